"""The staff menu, calibration, and what is saved."""

import json
import os

from harness.kiosk import ROOT, centre, run
from harness.staff import HOLD, PIN, StaffTest


class Menu(StaffTest):
    def test_it_takes_a_pin_and_a_whole_hold_in_the_corner(self):
        for kiosk, commands in ((self.start(), HOLD),
                                (self.saving(), ("down 0 8 8", "skip 2999", "up 0", "skip 9")),
                                (self.saving(), ("down 0 8 8", "move 0 300 8", "skip 4000"))):
            kiosk.do(*commands)
            self.assertEqual(kiosk.state()["screen"], "play")

    def test_wrong_tries_earn_a_growing_delay(self):
        kiosk = self.saving()
        kiosk.do(*HOLD)
        for delay in (2000, 4000, 8000):
            kiosk.key(*"000000")
            kiosk.do(f"skip {delay - 1}")
            kiosk.key(*PIN)
            self.assertEqual(kiosk.state()["dialog"], "pin")
            kiosk.do("skip 1")
        kiosk.key(*PIN)
        self.assert_has(kiosk.state(), screen="staff", dialog=None)
        self.assertNotIn(PIN, kiosk.log() + json.dumps([kiosk.state(), kiosk.do("stats")]))

    def test_it_closes_itself_asks_again_and_counts_as_no_visit(self):
        kiosk = self.enter(self.saving())
        kiosk.do("skip 60000")
        self.assertEqual(kiosk.state()["screen"], "attract")
        kiosk.do(*HOLD)
        self.assertEqual(kiosk.state()["dialog"], "pin")
        self.assertEqual(sum(day["visits"] for day in kiosk.do("stats")["days"]), 0)

    def test_it_opens_while_closed_and_from_the_keyboard(self):
        kiosk = self.enter(self.saving({"kiosk.hours": "Sun 09:00-10:00"}))
        kiosk.tap("close")
        self.assertEqual(kiosk.state()["screen"], "closed")
        kiosk.key(*["escape"] * 5, *PIN)
        self.assert_has(kiosk.state(), screen="staff", dialog=None)

    def test_a_keyboard_leaves_no_ring_on_the_games(self):
        kiosk = self.saving()
        kiosk.key(*["escape"] * 5, *PIN)
        self.assert_has(kiosk.state(), screen="staff", focus="staff.settings")
        kiosk.key("escape")
        self.assert_has(kiosk.state(), screen="attract", focus=None)

    def test_only_five_quick_escapes_open_it_and_they_are_no_visit(self):
        kiosk = self.saving()
        kiosk.key(*["escape"] * 6)
        self.assertEqual((kiosk.state()["screen"], kiosk.do("stats")["days"][0]["visits"]),
                         ("attract", 0))
        kiosk.do("open sort", *["tap level", "key escape"] * 5, *["skip 3000", "key escape"] * 5)
        self.assertEqual(kiosk.state()["screen"], "play")

    def test_a_choice_is_kept_until_the_file_says_something_new(self):
        kiosk = self.enter(self.saving())
        kiosk.tap("volume.up", "brightness.down")
        kiosk.close()
        self.assert_has(self.saving().state(), volume=50, brightness=90)
        self.assert_has(self.saving({"sound.volume": 20}).state(), volume=20, brightness=90)

    def test_resetting_best_scores_asks_first(self):
        kiosk = self.saving()
        score = self.score(kiosk)
        self.enter(kiosk).tap("staff.tools", "reset_scores", "no")
        self.assertEqual(kiosk.do("stats")["best"]["2048"], {"hard": score})
        kiosk.tap("reset_scores", "yes", "close")
        self.assertEqual(kiosk.do("stats")["best"]["2048"], {})
        self.assert_has(kiosk.game(), score=score, best=0)


class Calibration(StaffTest):
    def touch_marks(self, kiosk, last_off_by=0):
        for miss in (0, 0, 0, 0, last_off_by):
            x, y = centre(kiosk.targets()["mark"])
            kiosk.do(f"tap {800 - x + miss} {y}", "skip 500")

    def test_ask_runs_it_until_a_result_passes_its_check_and_is_saved(self):
        kiosk = self.saving({"input.calibration": "ask"})
        self.touch_marks(kiosk, last_off_by=80)
        kiosk.do("key escape", "skip 600000")
        self.assertEqual(kiosk.state()["screen"], "calibrate")
        self.touch_marks(kiosk)
        self.assertRegex(kiosk.log(), r"calibration = -1\.0000 -?0\.0000 1\.0000 -?0\.0000 1\.0")
        kiosk.close()
        self.assertEqual(self.saving({"input.calibration": "ask"}).state()["screen"], "attract")

    def test_each_new_ask_runs_it_again(self):
        for calibration in ("auto", "ask", "auto", "ask"):
            kiosk = self.saving({"input.calibration": calibration})
            self.assertEqual(kiosk.state()["screen"] == "calibrate", calibration == "ask")
            if calibration == "ask" or not (self.folder / "saved").exists():
                kiosk.do("calibrate")
                self.touch_marks(kiosk)
            kiosk.close()
            self.assertRegex((self.folder / "saved/state").read_text(), r"calibration \w+ -")
        self.saving({"input.calibration": "1 0 0 0 1 0"}).close()
        self.assertNotIn("calibration", (self.folder / "saved/state").read_text())

    def test_left_alone_it_gives_the_screen_back(self):
        kiosk = self.start()
        kiosk.do("calibrate", "skip 46000")
        self.assertEqual(kiosk.state()["screen"], "attract")


class Saving(StaffTest):
    def best(self):
        kiosk = self.saving()
        return kiosk.do("stats")["best"]["2048"].get("hard"), kiosk.log()

    def test_a_best_score_is_kept_by_level_and_loaded_boards_set_none(self):
        kiosk = self.saving()
        score = self.score(kiosk)
        kiosk.do("load 512,512,0/0,0,0/0,0,0", "swipe left")
        kiosk.close()
        kiosk = self.saving()
        kiosk.do("open 2048")
        self.assertEqual(kiosk.game()["best"], score)
        kiosk.tap("level", "level.easy")
        self.assertEqual(kiosk.game()["best"], 0)

    def test_a_script_saves_nothing_unasked(self):
        run("--config", os.devnull, "--script", "-", input="open sort\n", cwd=self.folder,
            env={**os.environ, "STATE_DIRECTORY": str(self.folder)})
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_damaged_file_is_kept_aside_and_the_last_good_one_used(self):
        good = (ROOT / "tests/fixtures/state-1").read_text()
        self.write("saved/state.previous", good)
        self.write("saved/state", good[:-9])
        best, log = self.best()
        self.assertEqual(best, 20480)
        self.assertIn("state is damaged", log)
        self.assertEqual((self.folder / "saved/state.damaged").read_text(), good[:-9])

    def test_records_belong_to_their_rules(self):
        state = ["--state-dir", self.folder / "saved"]
        large = self.start({"2048.size": 8}, flags=state)
        score = self.score(large)
        large.close()
        for settings, best in (({}, 0), ({"2048.size": 8, "2048.spawn": 2}, 0),
                               ({"2048.size": 8, "sound.volume": 0}, score)):
            kiosk = self.start(settings, flags=state)
            self.assertEqual(kiosk.do("open 2048", "state")["game"]["best"], best, settings)
            self.assertEqual(kiosk.do("stats")["best"]["2048"].get("hard", 0), best, settings)
            kiosk.close()

    def test_a_newer_versions_file_is_never_overwritten(self):
        path = self.write("saved/state", "puzzle-kiosk state 999\nwho knows")
        kiosk = self.saving()
        self.score(kiosk)
        self.assertIn("newer version", kiosk.log())
        kiosk.close()
        self.assertEqual([file.read_text() for file in path.parent.iterdir()],
                         ["puzzle-kiosk state 999\nwho knows"])

    def test_a_newer_versions_file_outlives_a_damaged_one_beside_it(self):
        path = self.write("saved/state", "puzzle-kiosk state 999\n")
        self.write("saved/state.previous", "junk")
        kiosk = self.saving()
        self.score(kiosk)
        kiosk.close()
        self.assertEqual(path.read_text(), "puzzle-kiosk state 999\n")

    def test_a_folder_that_cannot_be_written_costs_one_log_line(self):
        self.write("saved", "a file in its place")
        kiosk = self.saving()
        for _ in range(10):
            self.assertGreater(self.score(kiosk), 0)
            kiosk.do("skip 200000")
        self.assertEqual(kiosk.log().count("\n"), 1)
