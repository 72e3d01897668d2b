"""Kiosks that give vouchers, and winning up to the result card."""

from PIL import Image

from harness.kiosk import GameTest, count_colour
from harness.players import WINNERS, Finger, win_unaided

VOUCHER = "d01080"
RIBBON = "f0559a"


def await_card(kiosk):
    for _ in range(100):
        if kiosk.do("skip 200", "state")["dialog"] == "result":
            return kiosk.do("skip 3000", "state")
    raise AssertionError("no result card came")


def win(kiosk, hints=False):
    if hints:
        WINNERS[kiosk.game()["name"]](kiosk, Finger(kiosk))
    else:
        win_unaided(kiosk)
    return await_card(kiosk)


def is_celebrating(kiosk):
    """Whether the result card has the ribbon of a win or a record."""
    kiosk.do("skip 2000")
    return count_colour(kiosk.picture(), RIBBON) > 1000


class RewardTest(GameTest):
    decodes_once = True

    def rewarding(self, settings=None, **options):
        Image.new("RGB", (300, 300), f"#{VOUCHER}").save(self.folder / "voucher.png")
        return self.start({"reward.picture": self.folder / "voucher.png", **(settings or {})},
                          **options)

    def vouchers(self, kiosk):
        return sum(day.get("rewards", 0) for day in kiosk.do("stats")["days"])
