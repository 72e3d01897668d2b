"""Days of visits on the virtual clock, and then rounds with a share. SOAK_DAYS makes it longer."""

import os
import random
import re
from datetime import date, timedelta
from pathlib import Path

from harness.kiosk import native_only
from harness.members import FleetTest, ini
from harness.players import Finger, win_memory, win_sort

DAYS = int(os.environ.get("SOAK_DAYS", 8))
VISITS_A_DAY = 15
ROUNDS = max(DAYS // 7, 3)
VISIT_SPACING = 40 * 60_000
DAYS_KEPT = 366
PASSPORTS_KEPT = 500
AIDS = ("access.contrast", "access.calm", "access.slow", "access.scan", "access.speech")
QUICK_WIN = ("load aa", "tap card.0", "skip 700", "tap card.1", "skip 3000")


def measure(process):
    process = Path(f"/proc/{process.pid}")
    return {"memory": int(re.search(r"RssAnon:\s*(\d+)", (process / "status").read_text())[1]),
            "descriptors": len(list((process / "fd").iterdir())),
            "written": int(re.search(r"wchar: (\d+)", (process / "io").read_text())[1])}


@native_only
class Soak(FleetTest):
    is_long = True

    def arrive(self, number):
        """One in five gets a passport, and one in five comes back with a recent one."""
        kiosk = self.kiosk
        kiosk.do("tap 200 150")
        if number % 5 == 1:
            state = kiosk.do("open memory", *QUICK_WIN * 3, "state")
            self.passports = [*self.passports[-50:], (state["passport"], state["stickers"])]
        elif number % 5 == 2:
            code, stickers = self.chance.choice(self.passports)
            kiosk.tap("who.back", *code)
            state = kiosk.state()
            self.assertEqual(state["passport"], code)
            self.assertLessEqual(set(stickers), set(state["stickers"]))

    def visit(self, number):
        kiosk = self.kiosk
        game = ("sort", "memory", "2048")[number % 3]
        # Painting costs more than all the rest, so only some visits are painted.
        frame = "wait 17" if number % 11 == 0 or number % 49 == 0 else "skip 17"
        self.arrive(number)
        kiosk.do(f"open {game}", *["tap language"] * (number % 4 == 0))
        if number % 5 == 0:
            kiosk.tap("level", f"level.{('easy', 'medium', 'hard')[number // 15 % 3]}")
        elif number % 5 == 3:
            kiosk.do(f"stage {self.chance.randrange(3, 31)}")
            self.assertTrue(kiosk.game()["twists"])
        kiosk.do("skip 600", frame)
        if game == "2048":
            kiosk.do(*["swipe left", "swipe down", "swipe right"] * (1 + number % 7))
        else:
            (win_sort if game == "sort" else win_memory)(kiosk, Finger(kiosk))
        if number % 7 == 0:
            kiosk.do(f"open {game}", f"tap {AIDS[number // 7 % len(AIDS)]}", "skip 2000")
        kiosk.do(frame, "skip 4000", frame, "skip 600000", frame, "skip 6000")
        self.assertEqual(kiosk.state()["screen"], "attract")
        kiosk.do(f"skip {VISIT_SPACING - 612_000}")

    def play_days(self, state):
        self.kiosk = self.start({"kiosk.hours": "Mon-Sun 08:00-21:00", "kiosk.cycle_every": "1min",
                                 "kiosk.time_zone": "Europe/Berlin"},
                                size="480x320", flags=["--state-dir", state])
        self.chance, self.passports = random.Random(1), []
        # The first visit runs across the wrap of a 32-bit count of milliseconds.
        self.kiosk.do(f"skip {2 ** 32 - 2000}")
        days = []
        for day in range(DAYS):
            self.kiosk.do(f"clock {date(2027, 1, 4) + timedelta(day)}T08:30")
            for visit in range(VISITS_A_DAY):
                self.visit(day * VISITS_A_DAY + visit)
            self.kiosk.do("skip 43000000")
            if day % 7 == 0:
                stick = self.write("stick/kiosk.ini", ini({"brand.title": f"Week {day // 7}"}))
                self.kiosk.do(f"import {stick.parent}")
            days.append({**measure(self.kiosk.process), "state": (state / "state").stat().st_size})
            days[-1]["written"] -= self.kiosk.replied

        counted = self.kiosk.do("stats")["days"]
        self.assertEqual([day["visits"] for day in counted], [VISITS_A_DAY] * min(DAYS, DAYS_KEPT))
        warm, last = days[DAYS // 4], days[-1]
        print(f"Soak, day {DAYS // 4 + 1}: {warm}\nSoak, day {DAYS}: {last}\n"
              f"Bytes saved on the last day: {last['written'] - days[-2]['written']}")
        self.assertLessEqual(last["memory"], warm["memory"] + 1024)
        self.assertEqual(last["descriptors"], days[0]["descriptors"])
        self.assertEqual(self.kiosk.log(), "settings: a folder was loaded\n" * len(days[::7]))
        if DAYS > DAYS_KEPT:
            self.assertLessEqual(last["state"], days[DAYS_KEPT - 1]["state"] * 1.01)
        self.assertEqual(self.kiosk.close(), 0)

    def test_nothing_keeps_growing(self):
        """A script has no fleet, so a daemon takes over its records for the rounds."""
        hall = self.member()
        hall.stop()
        self.play_days(hall.folder / "saved")
        hall = self.restart(hall)
        rounds = []
        for number in range(ROUNDS):
            self.put("all/kiosk.ini", {"brand.title": f"Round {number}"})
            self.assert_well(hall, **{"brand.title": f"Round {number}"})
            rounds.append({**measure(hall.process),
                           "files": len([*hall.folder.rglob("*"), *self.share.rglob("*")])})
        warm, last = rounds[ROUNDS // 2], rounds[-1]
        print(f"Soak, round {ROUNDS // 2 + 1}: {warm}\nSoak, round {ROUNDS}: {last}")
        self.assertLessEqual(last["memory"], warm["memory"] + 1024)
        self.assertEqual((last["descriptors"], last["files"]), (warm["descriptors"], warm["files"]))
        passports = (hall.folder / "saved/state").read_text().count("\npassport ")
        self.assertTrue(min(DAYS * VISITS_A_DAY // 5, PASSPORTS_KEPT) <= passports
                        <= PASSPORTS_KEPT, passports)
