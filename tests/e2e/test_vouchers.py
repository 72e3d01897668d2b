"""A prize is offered, earned, kept within reach, and redeemed once."""

import csv

from PIL import Image

from harness.kiosk import count_colour
from harness.rewards import VOUCHER, RewardTest, win
from harness.staff import PIN, StaffTest

SETTINGS = {"memory.cards": 4, "reward.stars": 3, "kiosk.pin": PIN, "kiosk.name": "=Till"}
HIDDEN = "10d080"


class VoucherTest(RewardTest, StaffTest):
    def kiosk(self, state="state", settings=None, **options):
        return self.rewarding({**SETTINGS, **(settings or {})},
                              flags=["--state-dir", self.folder / state], **options)

    def earn(self, kiosk):
        kiosk.do("skip 90000", "open memory")
        return win(kiosk)["voucher"]

    def look_up(self, kiosk, code=""):
        self.enter(kiosk).tap("staff.use", "vouchers", *(f"digit.{digit}" for digit in str(code)))
        return self.listed(kiosk)

    def listed(self, kiosk):
        return [int(name[8:]) for name in kiosk.targets() if name.startswith("voucher.")]

    def redeem(self, kiosk, code):
        """Returns the message that the staff get."""
        self.assertEqual(self.look_up(kiosk, code), [code])
        kiosk.tap(f"voucher.{code}")
        if kiosk.state()["dialog"] == "confirm":
            kiosk.tap("yes")
        message = kiosk.state()["message"]
        kiosk.tap("back", "close")
        return message


class Prize(VoucherTest):
    def test_only_its_upper_half_shows_until_it_is_earned(self):
        picture = Image.new("RGB", (300, 300), f"#{VOUCHER}")
        picture.paste(f"#{HIDDEN}", (0, 160, 300, 300))
        picture.save(self.folder / "halves.png")
        for size in ("480x320", "1920x1080", "720x1280"):
            kiosk = self.kiosk(size, {"reward.picture": self.folder / "halves.png"}, size=size)
            for command in ("wait 500", "open memory"):
                kiosk.do(command, "wait 1000")
                self.assertGreater(count_colour(kiosk.picture(), VOUCHER), 100, size)
                self.assertEqual(count_colour(kiosk.picture(), HIDDEN), 0, size)
            win(kiosk)
            self.assertGreater(count_colour(kiosk.picture(), HIDDEN), 2000, size)

    def test_none_is_offered_once_the_days_are_gone(self):
        kiosk = self.kiosk(settings={"reward.per_day": 1})
        self.earn(kiosk)
        kiosk.do("skip 90000", "wait 1000")
        self.assertEqual(count_colour(kiosk.picture(), VOUCHER), 0)
        self.assertIsNone(self.earn(kiosk))
        kiosk.do("skip 86400000", "wait 1000")
        self.assertGreater(count_colour(kiosk.picture(), VOUCHER), 100)

    def test_the_voucher_stays_within_reach_until_the_visit_ends(self):
        kiosk = self.kiosk()
        code = self.earn(kiosk)
        kiosk.tap("next")
        kiosk.do("open sort", "settle", "tap voucher")
        self.assert_has(kiosk.settle(), dialog="voucher", voucher=code)
        self.assertGreater(count_colour(kiosk.picture(), VOUCHER), 5000)
        kiosk.do("skip 90000", "open sort")
        self.assertIsNone(kiosk.state()["voucher"])
        self.assertNotIn("voucher", kiosk.targets())

    def test_stars_that_suffice_between_cards_bring_it_at_once(self):
        kiosk = self.kiosk(settings={"reward.stars": 9})
        self.assertIsNone(self.earn(kiosk))
        kiosk.tap("next")
        kiosk.do("set reward.stars=3", "skip 3000")
        self.assertEqual((kiosk.state()["dialog"], self.vouchers(kiosk)), ("voucher", 1))


class Redeeming(VoucherTest):
    def test_a_code_is_found_and_redeemed_once_though_the_power_fails(self):
        kiosk = self.kiosk()
        first = self.earn(kiosk)
        kiosk.pull_plug()
        kiosk = self.kiosk()
        second = self.earn(kiosk)
        self.assertNotEqual(first, second)
        self.assertEqual(self.redeem(kiosk, first), "voucher.redeemed")
        kiosk.pull_plug()
        kiosk = self.kiosk()
        self.assertEqual([self.redeem(kiosk, code) for code in (first, second, second)],
                         ["voucher.used", "voucher.redeemed", "voucher.used"])

    def test_typing_narrows_the_list_and_no_is_no(self):
        kiosk = self.kiosk(size="1280x720")
        codes = [self.earn(kiosk) for _ in range(3)]
        self.assertEqual(self.look_up(kiosk), codes[::-1])
        kiosk.key(*str(codes[0])[:5], str((codes[0] + 1) % 10))
        self.assertEqual(self.listed(kiosk), [])
        kiosk.tap("erase", f"voucher.{codes[0]}", "no", "back", "close")
        self.assertEqual(self.redeem(kiosk, codes[0]), "voucher.redeemed")

    def test_save_lists_them_and_a_replacement_honours_each_once(self):
        kiosk = self.kiosk()
        used, unused = self.earn(kiosk), self.earn(kiosk)
        (self.folder / "stick").mkdir()
        self.redeem(kiosk, used)
        kiosk.do(f"export {self.folder}/stick")
        saved = next((self.folder / "stick").glob("*/rewards.csv"))
        with saved.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual(rows, [
            {"kiosk": "'=Till", "code": str(used), "number": "1", "game": "memory",
             "given": "2027-01-04 11:01", "redeemed": "2027-01-04 11:03"},
            {"kiosk": "'=Till", "code": str(unused), "number": "2", "game": "memory",
             "given": "2027-01-04 11:03", "redeemed": ""}])

        kiosk = self.kiosk("other", seed=2)
        kiosk.do(f"import {saved.parent} records")
        self.assertEqual([self.redeem(kiosk, code) for code in (used, unused)],
                         ["voucher.used", "voucher.redeemed"])
        kiosk.do(f"import {saved.parent} records")
        self.assertEqual(self.redeem(kiosk, unused), "voucher.used")
