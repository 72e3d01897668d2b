"""`report`, `export` and `import`, which are the code of Save and Load."""

import os
import resource
import shutil
import signal
import subprocess

from harness.daemon import DaemonTest
from harness.kiosk import PROGRAM, ROOT, native_only, same_picture
from harness.players import WINNERS, Finger
from harness.staff import PIN, settings_of
from harness.transfer import TransferTest, contents, rows_of

RICH = f"""[kiosk]
name = Ward 3
pin = {PIN}
languages = de, xx
hours = Mon-Fri 9:00-17:00, Dec 25 closed
[brand]
title = "Zoë ; 儿童"
logo = Art\\LOGO.png
theme = {ROOT}/config/shop-theme
[input]
calibration = 1 0 0.1 0 1 0
[memory]
deck = cards
[slides]
folder = ../offers
"""


class RichTest(TransferTest):
    def rich_machine(self):
        for seed, name in enumerate(("a/art/logo.png", "a/cards/1.png", "a/cards/2.png",
                                     "a/shared.png", "offers/sale.png")):
            self.picture(name, seed)
        self.write("a/cards/deck.ini",
                   "[a]\npictures = 1.png, ../shared.png\n[b]\npictures = 2.png")
        self.write("a/lang/xx.ini", "[language]\nname = Xx\n")
        for copy in ("a/kiosk.ini.bak", "a/cards/kiosk.ini"):
            self.write(copy, RICH)
        return self.machine(ini=RICH)


class Report(TransferTest):
    def test_it_has_a_row_for_each_day_and_game_which_add_up(self):
        self.picture("a/voucher.png", 1)
        kiosk = self.machine(ini="[kiosk]\nname = 儿童, \"A\"\n[reward]\npicture = voucher.png\n"
                                 "stars = 1\n[memory]\nlevel = tiny\n")
        kiosk.do("open memory", "skip 40000")
        WINNERS["memory"](kiosk, Finger(kiosk))
        kiosk.do("skip 5000", "open 2048", "skip 50000", "swipe left", "swipe up", "skip 86400000")
        self.score(kiosk)
        self.assertEqual([list(row.values()) for row in self.report(kiosk)],
                         [['儿童, "A"', "2027-01-04", "memory", "1", "1", "1", "1", "1"],
                          ['儿童, "A"', "2027-01-04", "2048", "0", "1", "1", "0", "0"],
                          ['儿童, "A"', "2027-01-05", "2048", "1", "0", "1", "0", "0"]])
        self.assertEqual(kiosk.do("stats")["days"][0]["minutes"], 2)
        self.assertTrue((self.folder / "a report.csv").read_bytes().startswith(
            b"\xef\xbb\xbfkiosk,date,game,visits,minutes,games,wins,rewards\r\n"))
        self.assert_refuses(kiosk, "report /nowhere/a.csv", "No such")

    def test_a_releases_days_lose_nothing(self):
        self.write("a.state/state", (ROOT / "tests/fixtures/state-1").read_text())
        kiosk = self.machine()
        rows, days = self.report(kiosk), kiosk.do("stats")["days"]
        for column in ("visits", "minutes"):
            self.assertEqual(sum(int(row[column]) for row in rows),
                             sum(day[column] for day in days))
        self.assertEqual(rows[0]["kiosk"], os.uname().nodename)

    def test_no_name_makes_a_formula(self):
        kiosk = self.machine()
        self.score(kiosk)
        for name in ("=1+1", "+A1", "-2", "@SUM(A1)", '" =1"', "＝1", "a;=1", "a,=1"):
            kiosk.do(f"set kiosk.name={name}")
            self.assertNotRegex(self.report(kiosk)[0]["kiosk"], r"(^|[;,])\s*[=＝+@-]")


class ReportFromTheDaemon(DaemonTest):
    def test_the_client_writes_it_and_folders_are_for_scripts(self):
        daemon = self.daemon("[kiosk]\nname = Hall\n")
        daemon.do("open sort", f"report {self.folder}/use.csv")
        self.assert_has(rows_of(self.folder / "use.csv")[0], kiosk="Hall", game="sort", visits="1")
        for command in ("export", "import"):
            self.assert_refuses(daemon, f"{command} {self.folder}", "only in scripts")


class Export(RichTest):
    def test_the_folder_stands_alone_and_has_no_pin(self):
        kiosk = self.rich_machine()
        kiosk.do("set sort.level=hard", "set kiosk.pin=55667788")
        self.enter(kiosk, "55667788").tap("volume.up", "close")
        saved = self.save(kiosk)
        wanted = {**self.in_force(), "kiosk.pin": "", "brand.logo": "art/logo.png",
                  "brand.theme": "theme-shop-theme", "slides.folder": "folder-offers",
                  "sound.volume": "50"}
        for gone in ("a", "offers"):
            shutil.rmtree(self.folder / gone)
        self.assertEqual((saved.name, settings_of(saved / "kiosk.ini")), ("Ward 3", wanted))
        self.assertNotRegex(b"".join(contents(self.stick).values()), f"{PIN}|55667788".encode())
        self.assertIn(b"\r\n;accent = ", (saved / "kiosk.ini").read_bytes())

    def test_twelve_kiosks_share_a_stick_even_with_one_name(self):
        for number in range(12):
            kiosk = self.machine(f"k{number}", "[kiosk]\nname = Hall\n", seed=number)
            self.assertEqual(self.save(kiosk), self.save(kiosk))
            kiosk.close()
        self.assertEqual(self.save(self.machine("k4", seed=99)).name, "Hall 5")
        self.assertEqual(len(list(self.stick.iterdir())), 12)

    def test_any_name_makes_a_folder_that_windows_opens(self):
        kiosk = self.machine()
        for name, folder in (("../up", "_up"), ('a:b*"c"?. ', "a_b__c__"), ("NUL", "kiosk_NUL"),
                             ("..", "kiosk_"), ("儿" * 60, "儿" * 56)):
            kiosk.do(f"set kiosk.name={name}")
            self.assertEqual(self.save(kiosk).name, folder)

    def test_saving_again_drops_old_pictures(self):
        self.picture("a/cards/1.png", 1)
        old = self.picture("a/cards/2.png", 2)
        kiosk = self.machine(ini="[memory]\ndeck = cards\n")
        self.save(kiosk)
        old.unlink()
        self.assertEqual(set(contents(self.save(kiosk))),
                         {"kiosk.ini", "usage.csv", "records.backup", "cards/1.png"})

    @native_only
    def test_a_write_that_fails_leaves_the_last_save_whole(self):
        kiosk = self.rich_machine()
        self.save(kiosk)
        kiosk.close()
        before = contents(self.stick)

        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (20 << 20, 20 << 20))
        os.truncate(self.picture("offers/z.png", 9), 21 << 20)
        result = subprocess.run(
            [*PROGRAM, "--script", "-", "--config", self.folder / "a/kiosk.ini", "--state-dir",
             self.folder / "a.state"], input=f"export {self.stick}", text=True, capture_output=True,
            preexec_fn=limit_files)
        self.assertIn("offers/z.png: cannot be written", result.stdout)
        self.assertEqual(contents(self.stick), before)
        self.assert_refuses(self.machine(), f"export {self.folder}/nowhere", "No such")


class Import(RichTest):
    def logo_of(self, kiosk):
        saved = self.save(kiosk)
        return (saved / settings_of(saved / "kiosk.ini")["brand.logo"]).read_bytes()

    def test_another_kiosk_becomes_the_same_but_for_what_is_its_own(self):
        first = self.rich_machine()
        self.score(first)
        saved, stats = self.save(first), first.do("stats")
        wanted = settings_of(saved / "kiosk.ini")
        second = self.machine("b", "[kiosk]\nname = Hall\npin = 1111\n[sort]\nlevel = hard\n")
        second.do(f"import {saved}")
        self.assertEqual(second.do("stats")["days"], [])
        third = self.machine("c")
        third.do(f"import {saved} records", f"import {saved}/ records")
        self.assertEqual((third.do("stats"), self.in_force("c")), (stats, wanted))
        first.close()
        second.close()
        shutil.rmtree(saved)
        self.assertEqual(self.in_force("b"), {**wanted, "kiosk.name": "Hall", "kiosk.pin": "****",
                                              "input.calibration": "auto"})
        pictures = []
        for name in "ab":
            kiosk = self.machine(name, seed=1)
            pictures.append(kiosk.picture())
            kiosk.do("open memory", "tap card.0", "settle")
            pictures.append(kiosk.picture())
        self.assertTrue(all(map(same_picture, pictures[:2], pictures[2:])))
        self.enter(kiosk, "1111")
        self.assertEqual(settings_of(self.save(kiosk) / "kiosk.ini"),
                         {**wanted, "kiosk.name": "Hall", "input.calibration": "auto"})
        self.assertLessEqual(len(list(self.folder.glob("b.state/loaded-*"))), 2)

    def test_the_later_change_wins_between_a_load_and_the_file(self):
        self.picture("a/logo.png", 1)
        loaded = self.picture("stick/logo.png", 2)
        self.write("stick/KIOSK.INI.txt", "[brand]\r\nlogo = logo.png\r\n[sort]\r\nlevel = tiny\r\n"
                   "[2048]\r\nsize = 5\r\n[kiosk]\r\npin = 2468".encode("utf-16"))
        kiosk = self.machine(ini="[brand]\nlogo = logo.png\n")
        kiosk.do(f"import {self.stick}")
        self.enter(kiosk, "2468")
        self.write("a/kiosk.ini", "[brand]\nlogo = logo.png\n[sort]\nlevel = hard\n")
        kiosk.do("reload")
        self.assert_in_force({"sort.level": "hard", "2048.size": "5"})
        self.assertEqual(self.logo_of(kiosk), loaded.read_bytes())
        newer = self.picture("a/logo.png", 3)
        kiosk.do("reload")
        self.assertEqual(self.logo_of(kiosk), newer.read_bytes())

    def test_a_fault_anywhere_is_named_and_nothing_is_changed(self):
        outside = self.picture("outside.png", 1)
        self.picture("good/logo.png", 2)
        self.write("good/kiosk.ini", "[brand]\nlogo = logo.png\n")
        kiosk = self.machine()
        kiosk.do(f"import {self.folder}/good")
        before = contents(self.folder / "a.state")
        self.write("stick/bad.png", "no picture")
        self.write("stick/slides/bad.png", "no picture")
        self.write("stick/deck/deck.ini", f"[a]\npictures = \"{outside}\", x.png\n")
        self.write("stick/theme/theme.ini", "[pictures]\ncheer = ../../../outside.png\n")
        (self.stick / "link.png").symlink_to(outside)
        os.mkfifo(self.stick / "pipe.png")
        for text, cause in (("[sort]\nlevel = hrad", "kiosk.ini:4: level cannot"),
                            ("[brand]\nlogo = bad.png", "logo cannot"),
                            ("[brand]\nlogo = link.png", "not a plain file"),
                            ("[brand]\nlogo = pipe.png", "not a plain file"),
                            ("[slides]\nfolder = slides", "cannot be a slide"),
                            ("[table]\nseats = 4", "only 2 fit"),
                            (f"[brand]\nlogo = {outside}", "kiosk.ini:4: it names a file outside"),
                            ("[memory]\ndeck = ..", "outside"),
                            ("[memory]\ndeck = deck", "deck/deck.ini:2: it names a file outside"),
                            ("[brand]\ntheme = theme", "theme.ini:2: it names a file outside")):
            self.write("stick/kiosk.ini", f"[2048]\nsize = 6\n{text}\n")
            self.assert_refuses(kiosk, f"import {self.stick}", cause)
            self.assertEqual(contents(self.folder / "a.state"), before, text)

        self.write("stick/kiosk.ini", "[2048]\nsize = 6\n")
        self.assert_refuses(kiosk, f"import {self.stick} records", "no records")
        self.write("stick/records.backup", "junk")
        self.assert_refuses(kiosk, f"import {self.stick} records", "damaged")
        os.truncate(self.stick / "bad.png", 513 << 20)
        self.write("stick/kiosk.ini", "[brand]\nlogo = bad.png\n")
        self.assert_refuses(kiosk, f"import {self.stick}", "at most 512 MiB")
        self.assert_refuses(kiosk, f"import {self.stick}/deck", "No kiosk.ini")
        self.assert_refuses(self.start(), f"import {self.stick}", "--state-dir")
        self.assertEqual(contents(self.folder / "a.state"), before)

    def test_restoring_loses_no_score_or_day_of_the_kiosks_own(self):
        first, second = self.machine("a"), self.machine("b")
        best = max(self.score(first), second.do("skip 86400000") and self.score(second))
        second.do(f"import {self.save(first)} records")
        stats = second.do("stats")
        self.assertEqual(([day["date"] for day in stats["days"]], stats["best"]["2048"]["hard"]),
                         (["2027-01-04", "2027-01-05"], best))
