"""Each screen and dialog has exactly the pixels that it had. `make golden` renews them.

A file in tests/golden is named after the digest of those pixels, and holds a small preview.
"""

import hashlib
import os
import sys

from PIL import Image, ImageChops, ImageOps

from harness.kiosk import BUILD, ROOT
from harness.players import win_unaided
from harness.rewards import RewardTest, win

GOLDEN = ROOT / "tests/golden"
# The plain theme has no scenery, which keeps the files small.
SETTINGS = {"brand.theme": "plain", "kiosk.pin": "1234", "kiosk.hours": "Mon-Sun 09:00-17:00"}
SORT = "open sort; load abca,cab,bcab,c; settle"
RACE = "open memory; tap players; tap players.race"
TWO_SEATS = {"table.seats": 2, "memory.level": "tiny"}
SMALL = {"memory.level": "tiny", "reward.stars": 6}

# A name, its commands, and its own settings. "win" wins the game, and waits for its card.
SCENES = {
    "attract": ("wait 2500", {"brand.title": "Riverside"}),
    "attract-drifting": ("open memory; win; skip 90000; wait 20600", SMALL),
    "scenery": ("open 2048; settle", {"brand.theme": "worlds"}),
    "sort": (f"{SORT}; tap bottle.0; tap bottle.3; settle; tap hint; wait 1900", {}),
    "sort-stuck": ("open sort; load bcc,bba,caa,; tap bottle.0; tap bottle.3; wait 1500",
                   {"sort.rules": "match"}),
    "coach": (f"{SORT}; tap bottle.0; tap bottle.3; skip 10000; wait 800", {}),
    "memory": ("open memory; tap players; tap players.kiosk; tap card.0; tap mute; settle", {}),
    "2048": ("open 2048; load 512,128,32,32/64,16,8,8/8,4,2,0/2,0,0,0; swipe left; key tab; settle",
             {}),
    "trail": ("open sort; win; tap next; tap hint; skip 500; win; tap next; settle",
              {"sort.level": "tiny"}),
    "sort-twists": ("open sort; stage 30; wait 2500", {}),
    "memory-twists": ("open memory; stage 24; wait 1500", {}),
    "2048-twists": ("open 2048; stage 30; swipe left; settle", {}),
    "daily": ("open sort; tap daily; win; key escape; settle", {}),
    "map": ("open memory; win; tap map; settle", {}),
    "finale": ("open memory; stage 30; win; settle", {}),
    "album": ("open memory; win; tap next; win; tap next; win; tap next; tap album; settle",
              SMALL),
    "passport": ("tap game.sort; wait 1000; tap who.back; tap code.2; tap code.15; settle", {}),
    "contrast": (f"{SORT}; tap access; tap access.contrast; tap continue; settle", {}),
    "scan": ("open memory; key switch1; wait 2000", {}),
    "lowered": ("open sort; tap lower; settle", {"display.diagonal": 62}),
    "who": ("tap game.sort; wait 2500", {}),
    "little": ("tap game.2048; tap who.little; swipe left; settle", {}),
    "touched": ("tap game.sort; tap who.little; settle; tap 30 200; wait 300", {}),
    "gift": ("tap game.memory; tap who.child; win; tap next; win; tap next; gift; wait 480", {}),
    "menu": ("open sort; tap menu; settle", {}),
    "access": ("open sort; tap access; tap access.calm; settle", {}),
    "easier": (f"{SORT}; tap bottle.0; tap bottle.3; skip 50000; tap bottle.1; wait 500", {}),
    "confirm": ("open 2048; load 1024,512,0/0,0,0/0,0,0; swipe down; tap new; settle", {}),
    "level": ("open sort; tap level; key right; settle", {}),
    "players": ("open memory; tap players; settle", {}),
    "languages": ("open sort; tap languages; settle", {}),
    "result": ("open memory; win; settle", SMALL),
    "result-leaving": ("open memory; win; settle; key escape; wait 80", SMALL),
    "result-voucher": ("open memory; win; tap next; win; settle", SMALL),
    "voucher": ("open memory; win; tap next; win; tap next; tap voucher; settle", SMALL),
    "trail-prize": ("open memory; win; tap next; settle", SMALL),
    "result-gift": ("open memory; win; tap next; win; tap next; win; settle", SMALL),
    "result-lost": ("open 2048; load 2,4,2/4,2,4/2,4,2; settle", {}),
    "idle": ("open 2048; skip 62000; wait 500", {}),
    "turn-limit": ("open memory; skip 33000; wait 500", {"kiosk.turn_limit": "50s"}),
    "closing": ("open memory; clock 2027-01-04T17:00; skip 1000; wait 500", {}),
    "seconds-left": ("open memory; clock 2027-01-04T17:00; skip 1000; tap continue; wait 500", {}),
    "race-waiting": (f"{RACE}; wait 2000", TWO_SEATS),
    "race-invited": (f"seat 1; open sort; seat 0; {RACE}; wait 2000", TWO_SEATS),
    "race-countdown": ("open sort; tap language; tap players; tap players.race; wait 1600", {}),
    "race-won": (f"{RACE}; skip 3000; win; settle", SMALL),
    "closed": ("clock 2027-01-04T20:00; tap 90 90; wait 1000", {}),
    "calibrate": ("calibrate; settle", {}),
}


def open_gift(kiosk):
    win_unaided(kiosk)
    kiosk.do("skip 2500", "tap gift")


STEPS = {"win": win, "gift": open_gift}


def preview(picture):
    return ImageOps.posterize(picture.reduce(2), 4)


def differences(old, new):
    marked = new.point(lambda level: level // 3)
    if old.size == new.size:
        changed = ImageChops.difference(old, new).point(lambda level: 255 * (level > 0))
        marked.paste("red", mask=changed.convert("L").point(lambda level: 255 * (level > 0)))
    return marked


def write_sheet(pairs, path):
    """A row for each picture: the old one, the new one, and what differs in red."""
    width, height = pairs[0][1].size
    sheet = Image.new("RGB", (3 * width, len(pairs) * height))
    for row, (old, new) in enumerate(pairs):
        for column, picture in enumerate((old, new, differences(old, new))):
            sheet.paste(picture, (column * width, row * height))
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path)


class Golden(RewardTest):
    def picture(self, name, size, languages):
        commands, settings = SCENES[name]
        start = self.rewarding if "reward.stars" in settings else self.start
        kiosk = start({**SETTINGS, "kiosk.languages": languages, **settings}, size=size)
        for command in commands.split("; "):
            STEPS[command](kiosk) if command in STEPS else kiosk.do(command)
        picture = kiosk.picture()
        kiosk.close()
        return picture

    def check(self, size, languages):
        changed = {}
        for name in SCENES:
            picture = self.picture(name, size, languages)
            digest = hashlib.sha256(picture.tobytes()).hexdigest()[:16]
            path = GOLDEN / size / f"{name}.{digest}.webp"
            if path.exists():
                continue
            new, stale = preview(picture), next(path.parent.glob(f"{name}.*"), None)
            old = Image.open(stale).convert("RGB") if stale else Image.new("RGB", new.size)
            changed[name] = (old, new)
            if "RENEW" in os.environ:
                path.parent.mkdir(parents=True, exist_ok=True)
                new.save(path, lossless=True)
                if stale:
                    stale.unlink()
        if changed:
            sheet = BUILD / f"golden-{size}.png"
            write_sheet(list(changed.values()), sheet)
            print(f"{sheet} shows {', '.join(changed)}", file=sys.stderr)
        self.assertTrue(not changed or "RENEW" in os.environ,
                        f"{list(changed)} changed; if that is meant, run make golden")


class Wide(Golden):
    def test_in_english(self):
        self.check("800x480", "en, zh, es")


class Upright(Golden):
    def test_in_arabic(self):
        self.check("360x640", "ar, en, es")
