"""What a passer-by cannot get: the set-up, the PIN, or more rewards than the day has."""

import shutil

from harness.kiosk import same_picture
from harness.rewards import RewardTest, win
from harness.staff import HOLD, PIN, digits
from harness.transfer import TransferTest

ASK = "[kiosk]\nsetup = ask\n"


class SetUp(TransferTest):
    def test_it_opens_only_in_the_first_five_minutes_after_a_start(self):
        for wait, screen in ((296000, "staff"), (297000, "play"), (3600000, "play")):
            kiosk = self.machine(ini=ASK)
            self.assertEqual(kiosk.do(f"skip {wait}", *HOLD, "state")["screen"], screen, wait)
            kiosk.close()
        kiosk = self.machine()
        kiosk.do("skip 300000", *["key escape"] * 5)
        self.assertEqual(kiosk.state()["screen"], "play")

    def test_it_does_not_wait_behind_a_calibration(self):
        kiosk = self.machine(ini=f"{ASK}[input]\ncalibration = ask\n")
        kiosk.do("skip 3600000", *["tap mark", "skip 500"] * 5)
        self.assertEqual(kiosk.state()["screen"], "attract")

    def test_it_saves_nothing_until_it_has_a_pin(self):
        self.write("a/kiosk.ini", ASK)
        before = self.in_force()
        for ending in ("tap close", "skip 60000", "key escape", "open sort", None):
            kiosk = self.machine()
            if kiosk.state()["screen"] != "staff":
                kiosk.do(*HOLD)
            kiosk.choose("value.de", "value.Asia", "value.Tokyo", "next", "right", "yes")
            self.assert_has(kiosk.state(), page="new_pin", language="de")
            self.assertEqual(self.in_force(), before)
            if ending:
                self.assertEqual(kiosk.do(ending, "state")["language"], "en", ending)
            kiosk.close()
            self.assertEqual(self.in_force(), before)

    def test_a_rotation_that_is_refused_leaves_the_earlier_steps(self):
        kiosk = self.machine(ini=ASK)
        kiosk.choose("value.de", "next", "next", "right", "no", "up", *[*digits(PIN), "ok"] * 2)
        self.assert_in_force({"kiosk.languages": "de, en", "display.rotation": "auto"})


class Keypad(TransferTest):
    def keypad(self, pin=PIN, name="a"):
        kiosk = self.machine(name, f"[kiosk]\npin = {pin}\n", seed=1)
        kiosk.do(*HOLD)
        return kiosk

    def test_it_looks_the_same_whatever_the_pins_length(self):
        keypads = [self.keypad(pin, pin) for pin in ("2580", "258014", "258014736925")]
        steps = [*["tap pin.7"] * 5, "skip 2000", *["tap pin.7"] * 8, "key backspace"]
        for step in ("state", *steps, "key escape", *HOLD, "skip 4000", *steps[:4], "tap ok"):
            first, *others = [kiosk.do(step, "skip 100") and kiosk.picture() for kiosk in keypads]
            self.assertTrue(all(same_picture(first, other) for other in others), step)

    def assert_opens(self, kiosk, opens, *keys):
        for key in keys:
            kiosk.tap(key)
        self.assertEqual(kiosk.state()["dialog"], None if opens else "pin")

    def test_a_restart_does_not_end_the_wait(self):
        kiosk = self.keypad()
        for wait in (0, 2000, 4000, 8000):
            kiosk.do(f"skip {wait}", *["key 0"] * 6)
        # As a power cut leaves it, with no chance to save at the end.
        shutil.copytree(self.folder / "a.state", self.folder / "b.state")
        kiosk = self.keypad(name="b")
        kiosk.do("skip 12999")
        self.assert_opens(kiosk, False, *digits(PIN))
        kiosk.do("skip 1")
        self.assert_opens(kiosk, True, *digits(PIN))
        kiosk.close()
        self.assert_opens(self.keypad(name="b"), True, *digits(PIN))

    def test_erasing_and_closing_give_no_free_guess(self):
        kiosk = self.keypad()
        self.assert_opens(kiosk, False, *digits(PIN[:-1] + "0"), "pin.erase", f"pin.{PIN[-1]}")
        kiosk.do("tap close", *["key escape"] * 5)
        self.assert_opens(kiosk, False, *digits(PIN))
        self.assert_opens(kiosk, False, "ok")

    def test_staff_who_mistype_or_type_slowly_get_in(self):
        kiosk = self.keypad()
        self.assert_opens(kiosk, True, *digits(PIN[:-1] + "0"), "pin.erase", f"pin.{PIN[-1]}", "ok")
        kiosk.do("tap close", *HOLD, "tap pin.1", "tap ok")
        for digit in PIN:
            kiosk.do("skip 3000", f"key {digit}")
        self.assert_opens(kiosk, True)


class Clock(TransferTest):
    def test_days_on_a_clock_that_cannot_be_right_are_marked(self):
        kiosk = self.machine()
        kiosk.do("open sort", "skip 100000", "clock 2019-02-14T10:00", "open sort")
        self.assertEqual([row["date"] for row in self.report(kiosk)],
                         ["2019-02-14 (clock not set)", "2027-01-04"])
        self.assertEqual([day.get("unsure") for day in kiosk.do("stats")["days"]], [True, None])


class PerDay(RewardTest):
    def test_it_holds_when_the_date_is_changed_and_changed_back(self):
        for number, other in enumerate(("2027-03-02", "2027-02-28", "2031-03-01", "2019-03-01")):
            kiosk = self.rewarding({"memory.cards": 4, "reward.stars": 3, "reward.per_day": 1},
                                   flags=["--state-dir", self.folder / str(number)])
            counts = []
            for date in ("2027-03-01", other, "2027-03-01"):
                kiosk.do(f"clock {date}T12:00", "skip 90000", "open memory")
                win(kiosk)
                counts.append(sum(day.get("rewards", 0) for day in kiosk.do("stats")["days"]))
            self.assertEqual(counts, [1, 2, 2], other)
