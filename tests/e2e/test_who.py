"""The first touch, the little one's game, the bar and its menu, and how the stages adapt."""

from harness.kiosk import GameTest, centre, count_colour, same_picture
from harness.players import win_unaided
from harness.rewards import RewardTest, await_card, win

GAMES = ("sort", "memory", "2048")
PAPER = "fffdfb"
CARDS = ["who.little", "who.child", "who.grown"]
PIECES = ("bottle", "card", "left", "right", "up", "down")


def keys_of(kiosk):
    return [name for name in kiosk.targets() if name.split(".")[0] not in PIECES]


def follow_help(kiosk):
    while kiosk.do("skip 1500", "state")["game"]["status"] == "playing":
        kiosk.tap(*kiosk.do("tap hint", "skip 50", "state")["coach"])


class VisitTest(RewardTest):
    def visit(self, animal, game="sort", settings=None, **options):
        kiosk = self.rewarding(settings, **options)
        kiosk.tap(f"game.{game}", f"who.{animal}")
        return kiosk


class Who(VisitTest):
    def test_each_animal_starts_each_game_at_its_level(self):
        for animal, levels in (("little", ["tiny"] * 3), ("child", ["easy"] * 3),
                               ("grown", ["medium", "medium", "hard"])):
            kiosk = self.start()
            kiosk.do("tap 9 300")
            self.assertEqual(list(kiosk.targets()), [*CARDS, "who.back", "language", "access"])
            kiosk.do("skip 700", "tap %d %d" % centre(kiosk.targets()[f"who.{animal}"]),
                     "set brand.title=Ward 3")
            self.assertEqual([kiosk.do(f"tap game.{game}", "state")["game"]["level"]
                              for game in GAMES], levels)
            self.assertEqual(kiosk.state()["who"], animal)
            self.assert_has(kiosk.do("skip 100000", "open memory", "state"), who=None, dialog=None)
            self.assertEqual(kiosk.game()["level"], "medium")

    def test_no_answer_gives_the_deal_that_open_gives(self):
        board = self.play("sort").game()["board"]
        for steps in (["skip 4999", "skip 1"], ["skip 700", "tap 400 5"],
                      ["tap 400 5", "key escape"], ["skip 1", "open sort"]):
            kiosk = self.start()
            self.assertEqual(kiosk.do("key x", steps[0], "state")["dialog"], "who", steps)
            self.assert_has(kiosk.do(steps[1], "state"), dialog=None, who=None)
            self.assertEqual(kiosk.game()["board"], board)

    def test_it_is_asked_unless_the_operator_has_set_a_level_or_a_size(self):
        for settings, dialog in (({"sort.level": "easy", "sort.rules": "match"}, "who"),
                                 ({"memory.cards": 8}, None), ({"2048.size": 5}, None),
                                 ({"sort.level": "hard"}, None), ({"kiosk.ask_who": "no"}, None),
                                 ({"sort.level": "hard", "kiosk.ask_who": "yes"}, "who"),
                                 ({"sort.level": "hard", "kiosk.games": "memory"}, "who")):
            self.assertEqual(self.start(settings).do("tap 9 300", "state")["dialog"], dialog,
                             settings)

    def test_it_waits_for_the_language_and_for_access_and_the_menu_asks_again(self):
        kiosk = self.start()
        kiosk.do("tap 9 300", "tap language", "tap access", "skip 9000", "tap continue")
        self.assert_has(kiosk.state(), dialog="who", language="zh")
        self.assertEqual(kiosk.targets()["who.grown"]["label"], "大人")
        kiosk.tap("who.little", "menu", "who", "who.grown")
        self.assertEqual(kiosk.game()["level"], "medium")

    def test_on_a_tall_screen_a_child_can_reach_it_all(self):
        kiosk = self.start({"display.diagonal": 86}, size="1080x1920")
        reach = 1920 - 700 * 2203 / (86 * 25.4)
        for step in ("tap 9 900", "tap who.little", "tap menu"):
            kiosk.do(step)
            self.assertGreater(min(each["y"] for each in kiosk.targets().values()), reach, step)


class Little(VisitTest):
    def test_the_first_stages_are_short(self):
        kiosk = self.start()
        for _ in range(30):
            for animal, most in (("little", 3), ("child", 5)):
                kiosk.do("skip 100000", "tap game.sort", f"tap who.{animal}", "skip 100")
                self.assertIn(kiosk.game()["par"], range(2, most + 1))
        for way in ("left", "right", "up", "down"):
            kiosk.do("skip 100000", "tap game.2048", "tap who.little", f"swipe {way}")
            self.assertEqual(kiosk.state()["stars"], 1)

    def test_help_wins_each_game_and_costs_no_star_but_earns_no_voucher(self):
        for game in GAMES:
            kiosk = self.visit("little", game, {"reward.stars": 1, "kiosk.coach": "no"})
            self.assertEqual(keys_of(kiosk), ["menu", *["undo"] * (game != "memory"), "hint",
                                              "access"])
            follow_help(kiosk)
            self.assertEqual(await_card(kiosk)["stars"], 3)
            self.assertEqual(keys_of(kiosk), ["next", "next_game", "album", "access"])
            self.assertEqual((self.vouchers(kiosk), kiosk.do("stats")["best"][game]), (0, {}))

    def test_help_stays_until_the_move_is_made(self):
        kiosk = self.visit("little")
        source, target = kiosk.do("tap hint", "skip 50", "state")["coach"]
        self.assertEqual(kiosk.do(f"tap {source}", "skip 50", "state")["coach"], [target])
        self.assertIsNone(kiosk.do(f"tap {target}", "skip 2000", "state")["coach"])

    def test_a_dead_end_is_taken_back_and_a_full_board_makes_room(self):
        kiosk = self.visit("little", settings={"sort.rules": "match"})
        kiosk.do("load bcc,bba,caa,", "tap bottle.0", "tap bottle.3")
        self.assert_has(kiosk.game(), status="playing", board="b,bba,caa,cc")
        self.assert_has(kiosk.do("skip 4000", "state")["game"], board="bcc,bba,caa,")
        kiosk.do("open 2048", "load 2,4,2/4,2,4/2,4,2")
        self.assertEqual(kiosk.game()["status"], "playing")
        self.assert_has(kiosk.do("skip 4000", "state"), dialog=None)
        self.assertEqual(kiosk.game()["board"], "0,4,0/4,0,4/2,4,2")

    def test_a_menu_that_she_has_opened_goes_away_by_itself(self):
        kiosk = self.visit("little")
        self.assertEqual(kiosk.do("tap menu", "skip 7900", "state")["dialog"], "menu")
        self.assertIsNone(kiosk.do("skip 100", "state")["dialog"])


class Touches(VisitTest):
    def test_the_scene_answers_and_then_is_still_again(self):
        kiosk = self.play("memory", "aabb", {"kiosk.coach": "no"})
        kiosk.do("tap card.0", "tap card.1", "settle")
        still = kiosk.picture()
        # The water, the dolphin's speech bubble, and the creature in its own bubble.
        for x, y, within in ((740, 160, (620, 0, 800, 260)), (720, 340, (600, 150, 800, 430)),
                             (66, 160, (10, 105, 120, 215))):
            kiosk.do(f"tap {x} {y}", "wait 450")
            picture = kiosk.picture()
            self.assertFalse(same_picture(picture, still), (x, y))
            self.assertEqual(count_colour(picture.crop(within), PAPER) > 500, y == 340)
            picture.paste(still.crop(within), within)
            self.assertTrue(same_picture(picture, still), (x, y))
            frames = kiosk.settle()["frames"]
            self.assertTrue(same_picture(kiosk.picture(), still))
            self.assertEqual(kiosk.do("wait 3000", "state")["frames"], frames)

    def win_three(self, kiosk):
        for _ in range(2):
            win(kiosk)
            kiosk.tap("next")
        win_unaided(kiosk)
        while not kiosk.do("skip 100", "state")["dialog"]:
            pass

    def test_the_gift_waits_for_a_tap_and_then_opens_itself(self):
        for tap in (True, False):
            kiosk = self.visit("little", "memory")
            self.win_three(kiosk)
            self.assert_has(kiosk.do("skip 2000", "tap 3 3", "state"), dialog="gift")
            self.assertEqual(list(kiosk.targets()), ["gift", "access"])
            kiosk.do(*(["tap gift", "skip 400", "tap continue"] if tap else ["skip 4000"]))
            self.assertEqual(list(kiosk.targets()), ["continue", "access"])
            self.assertEqual(kiosk.do("skip 3700", "state")["dialog"], "result")

    def test_without_an_answer_to_who_the_gift_waits_on_the_card(self):
        for step in ("tap gift", "skip 1100"):
            kiosk = self.play("memory", settings={"memory.level": "tiny"})
            self.win_three(kiosk)
            kiosk.do("skip 4900")
            self.assertIn("gift", kiosk.targets())
            self.assertEqual(kiosk.do(step, "state")["dialog"], "result")
            self.assertNotIn("gift", kiosk.targets())


class Bar(GameTest):
    def test_it_has_six_keys_and_the_menu_has_the_rest(self):
        kiosk = self.play("sort", settings={"kiosk.languages": "en, zh, es"})
        self.assertEqual(keys_of(kiosk), ["menu", "next_game", "undo", "hint", "languages",
                                          "access"])
        kiosk.tap("menu")
        self.assertEqual(keys_of(kiosk), [*(f"game.{game}" for game in GAMES), "restart", "new",
                                          "map", "daily", "album", "level", "players", "who",
                                          "mute", "continue", "access"])
        kiosk.do("skip 400", "tap %d %d" % centre(kiosk.targets()["game.2048"]))
        self.assertEqual((kiosk.state()["dialog"], kiosk.game()["name"]), (None, "2048"))

    def test_folded_keys_answer_their_ids_and_letters_but_not_under_a_dialog(self):
        kiosk = self.play("sort", "abab,baba,", {"table.seats": 2}).at(1)
        kiosk.do("open sort", "load abab,baba,")
        for restart, mute, level in (("tap restart", "tap mute", "tap level"),
                                     ("key r", "key m", "key l")):
            muted = kiosk.state()["muted"]
            state = kiosk.do("tap bottle.0", "tap bottle.2", restart, mute, level, "state")
            self.assertEqual((state["game"]["moves"], state["muted"], state["dialog"]),
                             (0, not muted, "level"))
            self.assert_refuses(kiosk, "tap new", "no target")
            kiosk.key("escape")

    def test_the_aids_are_one_seats_and_end_with_the_visit(self):
        kiosk = self.start({"table.seats": 2, "kiosk.coach": "no"}, size="1280x720")
        kiosk.do("seat 1", "open sort", "seat 0", "open sort", "load abab,baba,", "tap access")
        self.assertEqual(keys_of(kiosk),
                         ["access.speech", "lower", "access.contrast", "access.slow",
                          "access.scan", "access.calm", "access.music", "continue"])
        kiosk.tap("lower", "access.calm", "access.music", "continue")
        self.assertEqual(kiosk.settle()["access"], ["lower", "calm", "music"])
        self.assertGreater(kiosk.targets()["bottle.0"]["y"], 216)
        self.assertFalse(kiosk.do("tap bottle.0", "tap bottle.2", "wait 500", "state")["animating"])
        self.assertEqual(kiosk.at(1).state()["access"], [])
        self.assertEqual(kiosk.at(0).do("skip 210000", "state")["access"], [])


class Adapting(GameTest):
    def test_a_hinted_win_is_followed_by_a_stage_no_harder(self):
        kiosk = self.play("sort")
        for _ in range(4):
            win(kiosk, hints=True)
            game = kiosk.do("tap next", "state")["game"]
            self.assertEqual((game["board"].count(","), game["level"]), (3, "easy"))

    def test_so_is_a_win_with_one_star(self):
        kiosk = self.play("memory", settings={"memory.level": "easy"})
        board = kiosk.game()["board"]
        other = next(card for card, face in enumerate(board) if face != board[0])
        kiosk.do(*["tap card.0", f"tap card.{other}", "skip 1500"] * 12)
        self.assertEqual(win(kiosk)["game"]["stars"], 1)
        self.assertEqual(len(kiosk.do("tap next", "state")["game"]["board"]), 8)

    def test_three_perfect_wins_skip_a_stage(self):
        kiosk = self.play("memory", settings={"memory.level": "easy", "kiosk.twists": "no"})
        cards = [win(kiosk) and len(kiosk.do("tap next", "state")["game"]["board"])
                 for _ in range(4)]
        self.assertEqual(cards, [10, 12, 16, 20])

    def test_easier_is_offered_after_two_fresh_starts_two_losses_or_a_long_time(self):
        pour = ("load abab,baba,", "tap bottle.0", "tap bottle.2")
        for game, first, steps in (
                ("sort", (), (*pour, "tap restart")),
                ("2048", (), ("tap new", "load 2,4,2/4,2,4/2,4,2", "skip 3000")),
                ("sort", pour, ("skip 23000", "tap bottle.1"))):
            kiosk = self.play(game, settings={"sort.level": "medium", "2048.size": 3})
            kiosk.do(*first, *steps)
            self.assertNotIn("easier", kiosk.targets())
            kiosk.do(*steps)
            self.assertIn("easier", kiosk.targets(), steps)
            self.assertLessEqual(len(keys_of(kiosk)), 6)
            kiosk.tap("easier")
            self.assert_has(kiosk.game(), level="easy", moves=0)
            self.assertNotIn("easier", kiosk.targets())
