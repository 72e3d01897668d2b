"""2048's twists, as a player meets them."""

import os

from harness.kiosk import centre, count_colour
from harness.players import Finger, ask_hint, win_2048, win_unaided
from harness.rewards import RewardTest, await_card, win
from harness.tile_listener import TileListener

QUIET = {"kiosk.coach": "no"}
LESSONS = {"rainbow": 3, "shapes": 7, "puzzle": 13, "ice": 19, "stones": 25}
# On the puzzle's lesson, the first of these spends the spare move and the rest lead nowhere.
ASTRAY = ("up", "down", "up", "down")


class TwistTest(RewardTest):
    def staged(self, stage, settings=None, first=(), **options):
        kiosk = self.start({**QUIET, **(settings or {})}, **options)
        kiosk.do("open 2048", *first, f"stage {stage}")
        return kiosk


class Lessons(TwistTest):
    def test_state_names_the_cells_of_each_twist_and_hints_win_its_lesson(self):
        fields = {"rainbow": {"rainbows": [5], "board": "0,0,0/4,0,0/0,0,0"},
                  "shapes": {"holes": [1, 4]}, "puzzle": {"moves_left": 4},
                  "ice": {"ice": [3, 5], "board": "16,0,16/32,0,32/0,0,0"},
                  "stones": {"stones": [1, 7]}}
        plain = {"rainbows": [], "holes": [], "ice": [], "stones": [], "moves_left": None}
        kiosk = self.staged(1)
        for twist, stage in LESSONS.items():
            kiosk.do(f"stage {stage}")
            self.assert_has(kiosk.game(), **{**plain, **fields[twist]}, twists=[twist], lesson=True)
            self.assertEqual(win(kiosk, hints=True)["game"]["status"], "won")

    def test_undo_puts_back_what_a_twist_did(self):
        kiosk = self.staged(1)
        for stage, way in ((3, "left"), (19, "left"), (25, "up")):
            before = kiosk.do(f"stage {stage}", "state")["game"]
            after = kiosk.do(f"swipe {way}", "state")["game"]
            self.assertNotEqual(after, before)
            self.assertEqual(kiosk.do("tap undo", "state")["game"], before)
            self.assertEqual(kiosk.do(f"swipe {way}", "state")["game"], after)

    def test_only_arrows_that_move_something_can_be_scanned(self):
        dimmed = set(self.staged(LESSONS["ice"]).state()["dimmed"])
        self.assertEqual(dimmed & {"left", "up", "right", "down"}, {"up", "down"})

    def test_a_theme_colours_the_pieces(self):
        self.write("ours/theme.ini", "[tiles]\nrainbow = #ff00ff\nice = #ff00ff\nstone = #ff00ff")
        config = self.write("kiosk.ini", "[brand]\ntheme = ours")
        kiosk = self.staged(1, {"kiosk.reduced_motion": "yes"}, flags=["--config", config])
        for stage, is_shown in ((3, True), (7, False), (19, True), (25, True)):
            kiosk.do(f"stage {stage}", "skip 1000")
            self.assertEqual(count_colour(kiosk.picture(), "ff00ff", 8) > 500, is_shown, stage)


class Puzzles(TwistTest):
    def test_it_stops_at_the_last_move_and_has_undo_whatever_the_setting(self):
        kiosk = self.staged(LESSONS["puzzle"], {"2048.undo": "no"})
        start = kiosk.game()["board"]
        kiosk.do(*(f"swipe {way}" for way in ASTRAY), "swipe left", "skip 3000")
        self.assert_has(kiosk.game(), moves=4, moves_left=0, status="lost")
        self.assertIsNone(kiosk.state()["dialog"])
        self.assert_has(kiosk.do("tap undo", "state")["game"], moves_left=1, status="playing")
        self.assert_has(kiosk.do("tap restart", "state")["game"], moves_left=4, board=start)

    def test_hint_says_undo_until_it_can_be_won_again(self):
        kiosk = self.staged(LESSONS["puzzle"], {"kiosk.coach": "yes"}, ["tap access.speech"])
        kiosk.do(*(f"swipe {way}" for way in ASTRAY[:3]), "tap hint", "skip 100")
        self.assertIn("try Undo", kiosk.state()["spoken"])
        self.assertIsNone(kiosk.game()["hint"])
        while kiosk.do("skip 3500", "state")["coach"] == ["undo"]:
            kiosk.tap("undo")
        self.assertLess(kiosk.game()["moves"], 3)
        win_2048(kiosk, Finger(kiosk))
        self.assertEqual(kiosk.game()["status"], "won")

    def test_moves_that_were_taken_back_cost_stars(self):
        kiosk = self.staged(14)
        way = ask_hint(kiosk, Finger(kiosk))
        for tries, stars in ((0, 3), (24, 2), (48, 1)):
            kiosk = self.staged(14)
            kiosk.do(*[f"swipe {way}", "tap undo"] * tries, "tap access.speech", "tap read")
            listener = TileListener(kiosk)
            listener.goal = kiosk.game()["target"]
            listener.win()
            self.assertEqual(kiosk.game()["stars"], stars)

    def test_the_chicks_wrong_move_runs_back(self):
        kiosk = self.start(QUIET)
        kiosk.do("tap game.2048", "tap who.little", "stage 14")
        self.assertIn("puzzle", kiosk.game()["twists"])
        for way in ("left", "right") * 6:
            game = kiosk.do(f"swipe {way}", "skip 1000", "state")["game"]
            self.assertEqual(game["status"], "playing")
            self.assertGreater(game["moves_left"], 0)


class Ladder(TwistTest):
    def test_a_short_plain_board_gives_way_to_a_twist(self):
        kiosk = self.play("2048", settings={**QUIET, "2048.level": "tiny"})
        for goal in ("64", "128"):
            win_unaided(kiosk, lambda game: goal in game["board"])
            await_card(kiosk)
            kiosk.tap("next")
        self.assert_has(kiosk.game(), rung=3, twists=["rainbow"], moves=0)

    def test_a_long_one_is_kept_once(self):
        kiosk = self.play("2048", "1024,1024,0,0/1024,0,0,0/1024,0,0,0/0,0,0,0", QUIET)
        kiosk.do("swipe left")
        won = await_card(kiosk)["game"]
        self.assert_has(kiosk.do("tap next", "state")["game"], board=won["board"], rung=6)
        win_unaided(kiosk, lambda game: "4096" in game["board"])
        await_card(kiosk)
        self.assert_has(kiosk.do("tap next", "state")["game"], rung=7, twists=["shapes"])

    def test_a_hinted_win_is_followed_by_a_shorter_way_and_then_by_the_same_stage(self):
        kiosk = self.play("2048", settings={**QUIET, "2048.level": "tiny"})
        won = win(kiosk, hints=True)["game"]
        self.assertNotIn("32", won["board"])
        self.assertRegex(kiosk.do("tap next", "state")["game"]["board"], "32,64|64,32")
        win_unaided(kiosk, lambda game: "128" in game["board"])
        self.assertLess(await_card(kiosk)["game"]["moves"] - won["moves"], won["moves"])
        self.assert_has(kiosk.do("tap next", "state")["game"], rung=1, target=64, moves=0)

    def test_an_operators_own_size_or_target_has_no_twists(self):
        for settings in ({"2048.size": 5}, {"2048.target": 256}):
            self.assertEqual(self.staged(3, settings).game()["twists"], [], settings)

    def test_racers_get_the_callers_twists(self):
        for stage, twists in ((9, ["rainbow", "shapes"]), (21, ["puzzle", "ice"])):
            kiosk = self.staged(stage, size="1280x720")
            kiosk.do("tap players", "tap players.race", "skip 4000")
            games = [kiosk.at(seat).game() for seat in (0, 1)]
            self.assertEqual([game["twists"] for game in games], [twists] * 2)
            self.assertEqual(games[0]["board"], games[1]["board"])


class Listening(TwistTest):
    def test_a_player_who_only_listens_wins_plain_and_each_twist(self):
        for stage, twists in ((1, []), (4, ["rainbow"]), (8, ["shapes"]), (14, ["puzzle"]),
                              (20, ["ice"]), (26, ["stones"])):
            kiosk = self.staged(stage, first=["tap access.speech"])
            listener = TileListener(kiosk)
            self.assertIn(f"You made {listener.goal}", listener.win())
            self.assert_has(kiosk.game(), status="won", twists=twists)
            if "FIGURES" in os.environ:
                print(f"2048 {twists}: {listener.presses} presses, {listener.seconds:.0f} s")

    def test_a_finger_hears_the_cell_under_it_and_a_refusal_and_a_hint_are_told(self):
        kiosk = self.staged(LESSONS["ice"], first=["tap access.speech"])
        self.assertIn("Ice stays put", kiosk.state()["spoken"])
        self.assertIn("Nothing moves", kiosk.do("key down", "state")["spoken"])
        self.assertIn("Try: Left", kiosk.do("tap hint", "skip 100", "state")["spoken"])
        _, middle = centre(kiosk.targets()["left"])
        heard = {kiosk.do(f"down 0 {x} {middle - 60}", "skip 600", "up 0", "state")["spoken"]
                 for x in range(220, 520, 50)}
        self.assertLessEqual({"32 in ice, row 2, column 1.", "empty, row 2, column 2."}, heard)
