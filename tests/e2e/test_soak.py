"""Days of visits on the virtual clock. SOAK_DAYS makes it longer."""

import os
import re
from datetime import date, timedelta
from pathlib import Path

from harness.kiosk import KioskTest, native_only
from harness.players import Finger, win_memory, win_sort

DAYS = int(os.environ.get("SOAK_DAYS", 4))
VISITS_A_DAY = 100 if "SOAK_DAYS" in os.environ else 30
VISIT_SPACING = 7 * 60_000
DAYS_KEPT = 366
FRAME = "wait 17"


@native_only
class Soak(KioskTest):
    is_long = True

    def visit(self, number):
        kiosk = self.kiosk
        game = ("sort", "memory", "2048")[number % 3]
        kiosk.do("tap 200 150", f"open {game}", *["tap language"] * (number % 4 == 0))
        if number % 5 == 0:
            kiosk.tap("level", f"level.{('easy', 'medium', 'hard')[number // 15 % 3]}")
        kiosk.do("skip 600", FRAME)
        if game == "2048":
            kiosk.do(*["swipe left", "swipe down", "swipe right"] * (1 + number % 7))
        else:
            (win_sort if game == "sort" else win_memory)(kiosk, Finger(kiosk))
        kiosk.do(FRAME, "skip 4000", FRAME, "skip 90000", FRAME, "skip 6000")
        self.assertEqual(kiosk.state()["screen"], "attract")
        kiosk.do(f"skip {VISIT_SPACING - 102_000}")

    def measure(self):
        process = Path(f"/proc/{self.kiosk.process.pid}")
        return {"memory": int(re.search(r"RssAnon:\s*(\d+)", (process / "status").read_text())[1]),
                "descriptors": len(list((process / "fd").iterdir())),
                "state": (self.folder / "state").stat().st_size, "log": len(self.kiosk.log()),
                "written": int(re.search(r"wchar: (\d+)", (process / "io").read_text())[1])
                - self.kiosk.replied - len(self.kiosk.log())}

    def test_nothing_keeps_growing(self):
        self.kiosk = self.start({"kiosk.hours": "Mon-Sun 08:00-21:00", "kiosk.cycle_every": "1min",
                                 "kiosk.time_zone": "Europe/Berlin"},
                                size="480x320", flags=["--state-dir", self.folder])
        # The first visit runs across the wrap of a 32-bit count of milliseconds.
        self.kiosk.do(f"skip {2 ** 32 - 2000}")
        days = []
        for day in range(DAYS):
            self.kiosk.do(f"clock {date(2027, 1, 4) + timedelta(day)}T08:30")
            for visit in range(VISITS_A_DAY):
                self.visit(day * VISITS_A_DAY + visit)
            self.kiosk.do("skip 43000000")
            days.append(self.measure())

        counted = self.kiosk.do("stats")["days"]
        self.assertEqual([day["visits"] for day in counted], [VISITS_A_DAY] * min(DAYS, DAYS_KEPT))
        warm, last = days[DAYS // 4], days[-1]
        self.assertLessEqual(last["memory"], warm["memory"] + 1024)
        self.assertEqual((last["descriptors"], last["log"]), (days[0]["descriptors"], 0))
        if DAYS > DAYS_KEPT:
            self.assertLessEqual(last["state"], days[DAYS_KEPT - 1]["state"] * 1.01)
        print(f"Soak, day {DAYS // 4 + 1}: {warm}\nSoak, day {DAYS}: {last}\n"
              f"Bytes saved on the last day: {last['written'] - days[-2]['written']}")
