"""The tab Reports."""

import re
import shutil
from collections import Counter

from harness.browser import in_each_browser
from harness.fleet import HEADER, write_year
from harness.members import Member
from harness.pictures import blotches, encoded
from harness.transfer import rows_of

MARKUP = "<img src=x onerror=troubles.push(1)>"


class Reports:

    def read(self, stick, page=None):
        page = page or self.open()
        page.click("tab.reports")
        page.evaluate("document.querySelector('.reports > *').id = 'old'")
        if self.kind == "chromium":
            page.give("stick", stick, until="!document.getElementById('old')")
        else:
            page.give("tables",
                      shutil.make_archive(stick, "zip", stick),
                      until="!document.getElementById('old')")
        return page

    def values(self, page, selector):
        return page.value(
            f"[...document.querySelectorAll('{selector} data')].map(e => Number(e.value))")

    def table(self, page):
        return page.value("[...document.querySelectorAll('.kiosks tr + tr')]"
                          ".map(row => [...row.cells].map(cell => cell.textContent))")

    def test_twelve_years_add_up_by_day_month_game_and_kiosk(self):
        rows = write_year(self.folder / "stick", [f"Ward {number}" for number in range(1, 13)])
        page = self.read(self.folder / "stick")
        self.assertEqual(self.values(page, ".totals"),
                         [sum(row[column] for row in rows) for column in range(3, 8)])
        self.assertEqual([row[0] for row in self.table(page)],
                         [f"Ward {number}" for number in range(1, 13)])
        page.click("total.minutes")
        for chart, key in (("day", lambda row: row[1]), ("month", lambda row: row[1][:7]),
                           ("game", lambda row: row[2]), ("kiosk", lambda row: row[0])):
            sums = Counter()
            for row in rows:
                sums[key(row)] += row[4]
            wanted = [sums[name] for name in sorted(sums)] if chart in ("day", "month") \
                else sorted(sums.values(), reverse=True)
            self.assertEqual(self.values(page, f"[data-chart={chart}]"), wanted, chart)
        merged = rows_of(page.download("merged"))
        self.assertEqual(sorted(tuple(row.values()) for row in merged),
                         sorted(tuple(map(str, row)) for row in rows))
        page.set("kiosk", "Ward 3")
        page.set("period", "2027-02")
        self.assertEqual(
            self.values(page, ".totals")[0],
            sum(row[3] for row in rows if row[0] == "Ward 3" and row[1].startswith("2027-02")))
        page.resize(360, 640)
        self.assertLessEqual(page.value("document.documentElement.scrollWidth"), 360)

    def visit_and_save(self, name, seed, stick, days):
        kiosk = self.start({"kiosk.name": name},
                           seed=seed,
                           flags=["--state-dir", self.folder / f"state{seed}"])
        for day in days:
            kiosk.do(f"clock {day}T12:00", "open sort", "skip 200000")
        stick.mkdir(exist_ok=True)
        folder = stick / kiosk.do(f"export {stick}")["folder"]
        kiosk.close()
        return folder

    def test_real_saves_count_once_and_their_names_stay_text(self):
        stick = self.folder / "stick"
        older = self.visit_and_save("=1+1", 1, stick, ["2027-03-01", "2027-03-20"])
        (older / "notes.txt").write_text("mine")
        self.visit_and_save("=1+1", 1, stick, ["2027-03-20"])
        self.visit_and_save(MARKUP, 2, stick, ["2027-03-02", "2020-01-01"])
        self.visit_and_save("Hall", 3, stick, ["2027-03-20"])
        twin = self.visit_and_save("Hall", 4, stick, ["2027-03-20"] * 2)
        self.write(twin / "screen.png", encoded(blotches(1), "PNG"))
        page = self.read(stick)
        self.read(stick, page)
        self.assertEqual([(row[0], row[3]) for row in self.table(page)], [(MARKUP, "2"),
                                                                          ("=1+1", "3"),
                                                                          ("Hall", "1"),
                                                                          ("Hall (Hall 2)", "2")])
        self.assertEqual(page.texts(".kiosks .faults li"), [
            "Nothing has been counted since Mar 2, 2027", "Days on which the clock was not set: 1"
        ])
        self.assertEqual(page.value("document.querySelectorAll('.reports img').length"), 1)
        merged = rows_of(page.download("merged"))
        self.assertEqual({row["kiosk"]
                          for row in merged}, {MARKUP, "'=1+1", "Hall", "Hall (Hall 2)"})
        self.assertIn("2020-01-01 (clock not set)", [row["date"] for row in merged])

    def test_a_table_that_a_spreadsheet_saved_reads_the_same_or_names_its_fault(self):
        plain = HEADER + "NAME,2027-01-02,sort,3,4,5,6,7\r\nNAME,2027-01-13,memory,10,0,0,0,0\r\n"
        tables = {
            "german":
            plain.replace(",", ";").replace("2027-01-02",
                                            "02.01.2027").replace("2027-01-13", "13.01.2027"),
            "american":
            plain.replace("2027-01-02", "1/2/2027").replace("2027-01-13", "1/13/27") +
            ",,,,,,,\r\n",
            "japanese":
            "A title\r\n" + plain[1:].replace("2027-01-02", "2027/1/2").replace("\r\n", "\n"),
            "unclear":
            plain.replace("2027-01-02", "1/2/2027").replace("2027-01-13", "1/3/2027"),
            "typo":
            plain.replace(",10,", ",1O,"),
            "other":
            "name,age\r\nAnn,4\r\n"
        }
        for name, text in tables.items():
            self.write(f"stick/{name}/usage.csv", text.replace("NAME", name))
        self.write("stick/unicode/usage.csv",
                   plain[1:].replace("NAME", "unicode").replace(",", "\t").encode("utf-16"))
        found = {row[0]: row[1:4] for row in self.table(self.read(self.folder / "stick"))}
        self.assertEqual(list(found)[:3], ["other", "typo", "unclear"])
        for name in ("german", "american", "japanese", "unicode"):
            self.assertEqual(found[name][1:], ["Jan 13, 2027", "13"], name)
        for name, cause in (("unclear", "1/2/2027"), ("typo", 'line 3: visits "1O"'),
                            ("other", "kiosk, date")):
            self.assertIn(cause, found[name][0])

    def test_a_fleets_status_has_what_is_wrong_first(self):
        share = self.folder / "share"
        self.write("share/all/kiosk.ini", "[brand]\ntitle = Clinic\n")
        self.write("share/kiosks/Ward 3/kiosk.ini", f"[kiosk]\ngames = {MARKUP}\n")
        for number, name in enumerate(("Hall", "Hall", "Shop", "Ward 3", "Yard")):
            member = Member(self.folder / str(number), size="640x400", settings={
                "kiosk.name": name, "fleet.share": share, "fleet.group": "North"})
            self.addCleanup(member.stop)
            if name == "Shop":
                member.do("open 2048")
            member.sync()
            member.stop()
        silent = share / "status/Yard/status.json"
        silent.write_text(re.sub(r'"time":"[^"]*"', '"time":"2025-03-04T12:00:00Z"',
                                 silent.read_text()))
        self.write("share/status/Cut/status.json", '{"name":"Cu')

        page = self.read(share / "status")
        rows = self.table(page)
        self.assertEqual([row[0].split(" (")[0] for row in rows],
                         ["Cut", "Ward 3", "Yard", "Hall", "Hall", "Shop"])
        for row, words in zip(rows, ("cannot be read", "kiosks/Ward 3/kiosk.ini:2: games",
                                     "No report since Mar", "All is wellNorth", "Nobody is playing",
                                     "Somebody is playing")):
            self.assertIn(words, row[1])
        self.assertEqual(page.value("[...document.querySelectorAll('.kiosks img')]"
                                    ".map(picture => picture.alt)"), [""] * 5)


in_each_browser(Reports, globals())
