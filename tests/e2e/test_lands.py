"""The lands, the map and the ending."""

import itertools
import wave

from PIL import Image, ImageChops, ImageFilter, ImageStat

from harness.kiosk import GameTest, centre, count_colour, run
from harness.pictures import encoded
from harness.players import Finger, Keyboard, win_memory

GAMES = ("sort", "memory", "2048")
GREEN, MAGENTA = "00ff00", "ff00ff"
SMALL = "480x320"
PLAIN_RULES = {"kiosk.twists": "no", "memory.level": "tiny"}


def named(kiosk, kind):
    return [int(name.split(".")[1]) for name in kiosk.targets() if name.startswith(f"{kind}.")]


def win(kiosk):
    win_memory(kiosk, Finger(kiosk))
    state = kiosk.settle()
    while state["dialog"] == "gift":
        kiosk.do("tap gift", "skip 6000")
        state = kiosk.settle()
    assert state["dialog"] == "result", state["dialog"]


def apart(first, second):
    return sum(ImageStat.Stat(ImageChops.difference(first, second)).mean) / 3


class Lands(GameTest):
    decodes_once = True

    def themed(self, theme, size=SMALL, **brand):
        for name, colour in (("green", GREEN), ("magenta", MAGENTA)):
            self.write(f"ours/{name}.png", encoded(Image.new("RGB", (64, 64), f"#{colour}"), "PNG"))
        self.write("ours/theme.ini", theme)
        settings = {f"brand.{key}": value for key, value in brand.items()}
        return self.play("sort", settings={"brand.theme": self.folder / "ours", **settings},
                         size=size)

    def lands_with(self, kiosk, colour, least=20000):
        found = []
        for land in range(5):
            kiosk.do(f"stage {land * 6 + 1}", "skip 2000")
            if count_colour(kiosk.picture(), colour, 6) > least:
                found.append(land + 1)
        return found

    def test_all_fifteen_differ_in_light_and_in_what_is_drawn(self):
        for size in (SMALL, "320x480"):
            kiosk = self.start(PLAIN_RULES, size)
            pictures = {}
            for game, land in itertools.product(GAMES, range(1, 6)):
                kiosk.do(f"open {game}", "tap map", f"tap land.{land}", "skip 2000")
                picture = kiosk.picture()
                pictures[game, land] = picture.crop((0, 50, picture.width, 150))
                kiosk.key("escape")
            for (one, first), (other, second) in itertools.combinations(pictures.items(), 2):
                self.assertGreater(apart(first, second), 12, (size, one, other))
                edges = [each.convert("L").filter(ImageFilter.FIND_EDGES)
                         .point(lambda value: 255 * (value > 12)) for each in (first, second)]
                self.assertGreater(ImageChops.difference(*edges).histogram()[255], 2000,
                                   (size, one, other))

    def test_a_game_s_section_holds_in_every_land_and_a_land_s_outranks_it(self):
        kiosk = self.themed("[sort]\nscenery = green.png\n[Sort 3]\nscenery = magenta.png")
        self.assertEqual(self.lands_with(kiosk, GREEN), [1, 2, 4, 5])
        self.assertEqual(self.lands_with(kiosk, MAGENTA), [3])
        kiosk = self.themed(f"[sort]\nkeys = #{GREEN}\n[sort 2]\nscenery = magenta.png", "320x480")
        self.assertEqual(self.lands_with(kiosk, GREEN, 300), [1, 2, 3, 4, 5])
        self.assertEqual(self.lands_with(kiosk, MAGENTA), [2])

    def test_the_background_outranks_every_land(self):
        kiosk = self.themed("[sort 2]\nscenery = green.png", background="#402010")
        self.assertEqual(self.lands_with(kiosk, "402010"), [1, 2, 3, 4, 5])

    def test_a_land_s_mistake_is_a_fault_with_its_line(self):
        self.write("ours/theme.ini", "[sort 2]\nprize = lost.png\nlast_prize = x\n[sort 6]\n")
        result = run("--check-config", "--config", self.write("kiosk.ini", "[brand]\ntheme = ours"))
        for line, word in ((2, "lost.png"), (3, r"\[sort\]"), (4, "sort_6")):
            self.assertRegex(result.stderr, f"ours/theme.ini:{line}: .*{word}")

    def test_the_map_works_on_an_operator_s_scenery_and_has_their_names(self):
        kiosk = self.themed("[sort]\nscenery = green.png\n[sort 2]\nname = Bakery\nname.zh = 面包房")
        kiosk.do("stage 8", "tap map", "settle")
        self.assertGreater(count_colour(kiosk.picture(), GREEN), 70000)
        self.assertEqual([kiosk.targets()[f"land.{land}"]["label"] for land in (1, 2)],
                         ["Firefly Wood", "Bakery"])
        kiosk.tap("stage.7", "language", "map")
        self.assertEqual((kiosk.game()["rung"], kiosk.targets()["land.2"]["label"]), (7, "面包房"))

    def test_a_land_has_its_own_tune_unless_the_theme_names_one_for_the_game(self):
        def heard(stage, theme):
            self.write("ours/theme.ini", theme)
            path = self.folder / "heard.wav"
            kiosk = self.start({"brand.theme": self.folder / "ours", **PLAIN_RULES}, SMALL,
                               flags=("--sound", path))
            kiosk.do("open sort", f"stage {stage}", "skip 3000")
            kiosk.close()
            with wave.open(str(path)) as sound:
                return sound.readframes(sound.getnframes())[-100000:]
        self.assertNotEqual(heard(1, ""), heard(7, ""))
        self.assertEqual(heard(1, "[sort]\ntune = reef"), heard(7, "[sort]\ntune = reef"))


class Map(GameTest):
    def memory(self, settings=None, size=SMALL):
        return self.play("memory", settings={**PLAIN_RULES, **(settings or {})}, size=size)

    def test_only_reached_stages_are_targets(self):
        for theme in ("worlds", "plain"):
            kiosk = self.memory({"brand.theme": theme})
            kiosk.tap("menu", "map")
            self.assertEqual((kiosk.state()["dialog"], named(kiosk, "stage")), ("map", [1]))
            self.assertLessEqual({"continue", "daily", "access"}, set(kiosk.targets()))
            self.assert_refuses(kiosk, "tap stage.2", "stage.2")
            kiosk.tap("land.2")
            self.assertEqual((named(kiosk, "stage"), named(kiosk, "land")), ([], [1, 2, 3, 4, 5]))
            kiosk.tap("continue")
            win(kiosk)
            kiosk.tap("map")
            self.assertEqual(named(kiosk, "stage"), [1, 2])
            kiosk.tap("continue")
            self.assertEqual(kiosk.state()["dialog"], "result")
            kiosk.tap("map", "stage.2")
            self.assertEqual((kiosk.state()["dialog"], kiosk.game()["rung"]), (None, 2))

    def test_a_stage_is_played_again_for_its_stars(self):
        kiosk = self.memory({"memory.level": "easy"})
        rung = kiosk.game()["rung"]
        board = kiosk.game()["board"]
        other = next(card for card, face in enumerate(board) if face != board[0])
        for _ in range(20):
            kiosk.do("tap card.0", f"tap card.{other}", "skip 3000")
        for stars in (1, 3):
            win(kiosk)
            kiosk.tap("map")
            self.assertEqual(kiosk.targets()[f"stage.{rung}"]["label"],
                             f"Stage {rung}, Stars: {stars}")
            kiosk.tap(f"stage.{rung}")
            self.assert_has(kiosk.game(), rung=rung, moves=0, status="playing")

    def test_the_present_stage_goes_on_and_another_asks_first(self):
        kiosk = self.memory({"memory.level": "easy"})
        board = kiosk.game()["board"]
        for card in sorted(range(len(board)), key=board.__getitem__)[:-4]:
            kiosk.tap(f"card.{card}")
        before = kiosk.settle()["game"]
        kiosk.tap("map", f"stage.{before['rung']}")
        self.assertEqual(kiosk.game()["board"], before["board"])
        kiosk.tap("map", "stage.1")
        self.assertEqual(kiosk.state()["dialog"], "confirm")

    def test_a_finger_opens_it_from_the_trail_and_swipes_between_lands(self):
        kiosk = self.play("sort", size=SMALL)
        kiosk.do("stage 7", "settle", "down 0 200 24", "up 0", "settle")
        self.assertEqual(named(kiosk, "stage"), [7])
        kiosk.do("down 0 100 90", "move 0 300 90", "up 0", "settle")
        self.assertEqual(named(kiosk, "stage"), [1, 2, 3, 4, 5, 6])
        kiosk.do("down 0 %d %d" % centre(kiosk.targets()["stage.3"]), "up 0")
        self.assertEqual(kiosk.game()["rung"], 3)

    def test_the_keyboard_reaches_every_stage(self):
        kiosk = self.memory()
        kiosk.do("stage 9")
        for name in ("map", "land.1", "stage.2"):
            Keyboard(kiosk).press(name)
        self.assertEqual(kiosk.game()["rung"], 2)

    def test_there_is_none_without_a_journey_or_in_a_race(self):
        for settings in ({"kiosk.journey": "no"}, {"memory.cards": 10}):
            self.assert_refuses(self.play("memory", settings=settings), "tap map", "map")
        kiosk = self.memory(size="1280x720")
        kiosk.do("tap players", "tap players.race", "skip 5000")
        self.assert_refuses(kiosk, "tap map", "map")

    def test_next_travels_into_a_new_land_only_for_a_player_with_an_age(self):
        for age, ending in ((None, None), ("who.child", "skip 2400"), ("who.child", "tap 240 90")):
            kiosk = self.start({**PLAIN_RULES, "kiosk.ask_who": "yes"}, SMALL)
            kiosk.do(*(["key x", f"tap {age}"] if age else []), "open memory", "stage 6")
            win(kiosk)
            kiosk.tap("next")
            self.assertEqual((kiosk.state()["dialog"], kiosk.game()["rung"]), (age and "map", 7))
            if age:
                kiosk.do("skip 500", ending)
                self.assertIsNone(kiosk.state()["dialog"])

    def test_the_last_stage_has_a_finale_that_leads_to_endless_deals(self):
        for calm in ("no", "yes"):
            kiosk = self.start({"kiosk.twists": "no", "kiosk.reduced_motion": calm}, "800x480")
            keys = {}
            for stage in (29, 30):
                kiosk.do("open memory", f"stage {stage}")
                win(kiosk)
                keys[stage] = kiosk.targets()
            self.assertEqual(keys[30]["next"]["y"], keys[30]["access"]["y"])
            self.assertNotEqual(keys[29]["next"]["y"], keys[29]["access"]["y"])
        kiosk = self.play("memory")
        kiosk.do("stage 31", "stage 30", "tap map", "tap stage.31")
        self.assertEqual(kiosk.game()["rung"], 31)
