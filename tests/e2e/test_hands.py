"""Playing with fingers, as children do, and the coach."""

from harness.kiosk import GameTest, centre, same_picture
from harness.players import WINNERS

NO_COACH = {"kiosk.coach": "no"}


def place(kiosk, name):
    return "%d %d" % centre(kiosk.targets()[name])


class Hands(GameTest):
    def test_a_dragged_bottle_pours_on_release_or_goes_home(self):
        kiosk = self.play("sort", "abab,baba,", NO_COACH)
        kiosk.settle()
        at_rest = kiosk.picture()
        for to, ending in (("400 30", "up 0"), (place(kiosk, "bottle.2"), "cancel 0")):
            kiosk.do(f"down 0 {place(kiosk, 'bottle.1')}", f"move 0 {to}", "wait 400")
            self.assertFalse(same_picture(kiosk.picture(), at_rest))
            kiosk.do(ending, "settle")
            self.assertTrue(same_picture(kiosk.picture(), at_rest), ending)
        kiosk.do(f"down 0 {place(kiosk, 'bottle.1')}", f"move 0 {place(kiosk, 'bottle.2')}", "up 0")
        self.assert_has(kiosk.game(), board="abab,bab,a", moves=1, selected=None)

    def test_a_bottle_goes_home_when_another_finger_takes_over(self):
        kiosk = self.play("sort", "abab,baba,", NO_COACH)
        kiosk.settle()
        at_rest = kiosk.picture()
        second = [f"down 1 {place(kiosk, 'bottle.0')}", "move 1 300 30", "up 1"]
        for other in (second, ["tap level", "skip 400", "tap 400 5"], ["open 2048", "open sort"]):
            kiosk.do(f"down 0 {place(kiosk, 'bottle.1')}", "move 0 400 30", *other, "up 0")
            kiosk.do("settle")
            self.assertTrue(same_picture(kiosk.picture(), at_rest), other)

    def test_a_piece_answers_in_the_next_frame(self):
        for game, piece in (("sort", "bottle.0"), ("memory", "card.0")):
            kiosk = self.play(game, settings=NO_COACH)
            kiosk.settle()
            before = kiosk.picture_of(piece)
            kiosk.do(f"down 0 {place(kiosk, piece)}", "wait 17")
            self.assertFalse(same_picture(kiosk.picture_of(piece), before), game)

    def test_takers_are_marked_and_a_refusal_says_why(self):
        kiosk = self.play("sort", "abb,aa,abb", {**NO_COACH, "sort.rules": "match"})
        kiosk.tap("bottle.0", "bottle.1")
        self.assert_has(kiosk.state(), message="sort.wrong_colour")
        self.assert_has(kiosk.game(), selected=1, moves=0)
        kiosk = self.play("sort", "abab,baba,", NO_COACH)
        kiosk.settle()
        before = [kiosk.picture_of(f"bottle.{i}") for i in (1, 2)]
        kiosk.do("tap bottle.0", "settle")
        after = [kiosk.picture_of(f"bottle.{i}") for i in (1, 2)]
        self.assertEqual(list(map(same_picture, before, after)), [True, False])
        kiosk.tap("bottle.1")
        self.assert_has(kiosk.state(), message="sort.no_room")

    def test_eager_taps_leave_a_win_until_its_stars_have_landed(self):
        for is_on_key in (True, False):
            kiosk = self.play("sort", "aaaa,bbbb,ccc,c")
            kiosk.tap("bottle.3", "bottle.2")
            while not kiosk.state()["dialog"]:
                kiosk.do("skip 10")
            spot = place(kiosk, "next") if is_on_key else "4 240"
            for _ in range(3):
                kiosk.do(f"tap {spot}", "skip 400")
            self.assert_has(kiosk.state(), dialog="result")
            kiosk.do("skip 400", f"tap {spot}")
            self.assertNotEqual(kiosk.state()["dialog"], "result", spot)

    def test_a_finished_board_brings_its_card_back(self):
        kiosk = self.play("memory", "aa")
        kiosk.do("tap card.0", "tap card.1", "settle", "key escape", "settle", "tap 400 240")
        self.assert_has(kiosk.state(), dialog="result", stars=3)

    def test_a_palm_on_new_does_nothing(self):
        kiosk = self.play("sort", settings=NO_COACH)
        kiosk.tap("menu")
        board = kiosk.settle()["game"]["board"]
        at_rest = kiosk.picture()
        kiosk.do(f"down 0 {place(kiosk, 'new')}", "wait 1900")
        self.assertFalse(same_picture(kiosk.picture(), at_rest))
        kiosk.do("wait 200")
        self.assertTrue(same_picture(kiosk.picture(), at_rest))
        kiosk.do("wait 6000", "up 0")
        self.assert_has(kiosk.game(), board=board)

    def test_three_fingers_make_one_move(self):
        kiosk = self.play("2048", "2,2,4,8/0,0,0,0/0,0,0,0/0,0,0,0")
        kiosk.do(*(f"down {i} 480 {200 + 30 * i}" for i in range(3)),
                 *(f"move {i} 320 {200 + 30 * i}" for i in range(3)), "up 0", "up 1", "up 2")
        self.assert_has(kiosk.game(), moves=1)

    def test_a_double_tap_is_one_except_on_undo(self):
        kiosk = self.play("sort", "abab,baba,")

        def tap_twice(at):
            kiosk.do("skip 1000", f"tap {at}", "skip 200", f"tap {at}")

        tap_twice(place(kiosk, "bottle.0"))
        self.assert_has(kiosk.game(), selected=0)
        kiosk.tap("bottle.2", "bottle.1", "bottle.0")
        tap_twice(place(kiosk, "undo"))
        self.assert_has(kiosk.game(), moves=0)
        tap_twice(place(kiosk, "menu"))
        self.assert_has(kiosk.state(), dialog="menu")

        at = place(self.play("sort"), "bottle.1")
        kiosk = self.start()
        tap_twice(at)
        self.assert_has(kiosk.game(), selected=None)

    def test_a_third_card_only_settles_the_two_of_another_player(self):
        kiosk = self.play("memory", "abcabc", {"memory.players": "two"})
        kiosk.tap("card.0", "card.1", "card.2")
        self.assert_has(kiosk.game(), players="two", up=[])

    def test_lower_brings_everything_within_reach_until_the_visit_ends(self):
        self.assertNotIn("lower", self.play("sort", size="1080x1920").targets())
        kiosk = self.play("memory", settings={"display.diagonal": 55}, size="1080x1920")
        reach = 1920 - 700 * (1080 ** 2 + 1920 ** 2) ** 0.5 / (55 * 25.4)

        def top():
            return min(target["y"] for target in kiosk.targets().values())

        self.assertLess(top(), reach)
        for name in ("lower", "level", "level.expert", "next_game", "next_game"):
            kiosk.tap(name)
            self.assertGreaterEqual(top(), reach, name)
        kiosk.do("skip 210000", "open memory")
        self.assertLess(top(), reach)

    def test_fresh_ends_a_strangers_visit_and_begins_another(self):
        for way in ("finger", "name", "key"):
            kiosk = self.play("memory", "aa")
            kiosk.do("tap card.0", "tap card.1", "settle", "tap next", "tap language", "skip 62000")
            kiosk.do({"finger": f"tap {place(kiosk, 'fresh')}", "name": "tap fresh",
                      "key": "key f"}[way])
            self.assert_has(kiosk.state(), screen="play", dialog="who", stars=0, language="en")
            self.assert_has(kiosk.game(), name="memory", stage=1, moves=0)
            self.assert_has(kiosk.do("stats")["days"][0], visits=2, minutes=0)

    def test_the_attract_screen_offers_each_game_and_the_language(self):
        for game in WINNERS:
            kiosk = self.start()
            kiosk.do("wait 22000")
            kiosk.do(f"tap {place(kiosk, f'game.{game}')}")
            self.assert_has(kiosk.state(), screen="play")
            self.assert_has(kiosk.game(), name=game, moves=0)
        kiosk = self.start()
        kiosk.tap("language")
        self.assert_has(kiosk.state(), screen="play", language="zh")


class Coach(GameTest):
    def test_at_tiny_it_shows_a_first_move_after_three_seconds_and_later_ones_after_ten(self):
        for game in WINNERS:
            kiosk = self.play(game, settings={f"{game}.level": "tiny"})
            for wait in (3000, 10000):
                before = kiosk.do(f"skip {wait - 100}", "state")
                self.assertIsNone(before["coach"], game)
                after = kiosk.do("skip 300", "state")
                self.assertEqual(after["game"], before["game"])
                kiosk.tap(*after["coach"])
                self.assertIsNone(kiosk.state()["coach"])
            self.assertEqual(kiosk.game()["moves"], 2, game)

    def test_after_three_lessons_the_kiosk_sleeps(self):
        for game in WINNERS:
            kiosk = self.play(game, size="480x320")
            shown = [bool(kiosk.do("skip 250", "state")["coach"]) for _ in range(120)]
            self.assertEqual(sum(now > before for before, now in zip(shown, shown[1:])), 3)
            frames = kiosk.settle()["frames"]
            self.assert_has(kiosk.do("wait 20000", "state"), frames=frames, coach=None)

    def test_it_keeps_out_of_dialogs_and_can_be_switched_off(self):
        for settings, command in ((NO_COACH, "state"), (None, "tap level")):
            kiosk = self.play("sort", settings=settings)
            self.assertIsNone(kiosk.do(command, "skip 3500", "state")["coach"])

    def test_it_points_at_undo_in_a_dead_end(self):
        kiosk = self.play("sort", "bcc,bba,caa,", {"sort.rules": "match"})
        kiosk.do("tap bottle.0", "tap bottle.3", "skip 10500")
        self.assertEqual(kiosk.state()["coach"], ["undo"])

    def test_in_2048_it_takes_an_opening_merge(self):
        for board in ("2,0,0,2/0,0,0,0/0,0,0,0/0,0,0,0", "0,2,0,0/0,0,0,0/0,2,0,0/0,0,0,0",
                      "0,0,0,0/0,2,2,0/0,0,0,0/0,0,0,0", "0,0,0,0/0,0,0,0/0,0,0,4/0,0,0,4"):
            kiosk = self.play("2048", board)
            kiosk.tap(*kiosk.do("skip 3500", "state")["coach"])
            self.assertGreater(kiosk.game()["score"], 0, board)
