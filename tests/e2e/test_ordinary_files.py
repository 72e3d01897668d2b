"""Hours, zones and slides mean the same however they reach the kiosk."""

import os
import shutil

from harness.kiosk import ROOT
from harness.transfer import TransferTest, contents


class Hours(TransferTest):
    def test_set_and_load_read_them_in_the_kiosks_languages(self):
        kiosk = self.machine(ini="[kiosk]\nlanguages = es")
        kiosk.do("set kiosk.hours=Mar 9-14")
        self.assert_in_force({"kiosk.hours": "Tue 09:00-14:00"})
        for lines, hours in (("hours = Do 9-15", "Sun 09:00-15:00"),
                             ("hours = Do 9-16\nlanguages = de", "Thu 09:00-16:00")):
            self.write("stick/kiosk.ini", f"[kiosk]\n{lines}")
            kiosk.do(f"import {self.stick}")
            self.assert_in_force({"kiosk.hours": hours})

        kiosk.do("set kiosk.languages=de, es")
        self.assert_refuses(kiosk, "set kiosk.hours=Do 9-17", '"Thu 09:00-17:00" in de, and "Sun')
        self.assert_in_force({"kiosk.hours": "Thu 09:00-16:00"})

    def test_a_saturday_in_the_season_is_open(self):
        kiosk = self.machine(ini="[kiosk]\nhours = Apr-Oct: Mon-Fri 10-18, Sat 10-17\n"
                                 "        Nov-Mar: Mon-Fri 10-16, Sat closed")
        for day, screen in (("2027-07-10", "attract"), ("2027-12-11", "closed")):
            self.assert_has(kiosk.do(f"clock {day}T13:00", "wait 1000", "state"), screen=screen)


class Upgrading(TransferTest):
    """6e31f95 made each state beside its kiosk.ini, with `set` for the hours and the zone."""

    CHANGED = {"kiosk.hours": "Tue-Sun 10:00-17:00, Jul 1 to Aug 31 09:00-20:00, Dec 25 closed",
               "kiosk.time_zone": "Asia/Tokyo"}

    def upgrade(self, name, file_is_newer):
        shutil.copytree(ROOT / "tests/fixtures/6e31f95/changed" / name, self.folder,
                        dirs_exist_ok=True)
        os.utime(self.folder / "a.state/state", (2000, 2000))
        os.utime(self.folder / "a/kiosk.ini", (3000, 3000) if file_is_newer else (1000, 1000))
        kiosk = self.machine()
        self.assertEqual(kiosk.log(), "")
        kiosk.close()

    def test_changes_hold_against_a_file_that_reads_as_before(self):
        self.upgrade("read", file_is_newer=True)
        self.assert_in_force(self.CHANGED)

    def test_they_hold_against_a_file_that_was_misread_until_it_changes(self):
        self.upgrade("misread", file_is_newer=False)
        os.utime(self.folder / "a/kiosk.ini")
        self.assert_in_force(self.CHANGED)
        self.machine(ini="[kiosk]\nhours = 9-17\ntime_zone = EST").close()
        self.assert_in_force({**self.CHANGED, "kiosk.hours": "Mon-Sun 09:00-17:00"})

    def test_a_file_that_was_written_after_the_state_wins(self):
        self.upgrade("misread", file_is_newer=True)
        self.assert_in_force({"kiosk.time_zone": "America/New_York"})


class Strays(TransferTest):
    def test_they_stop_no_load_and_are_named_once(self):
        self.write("stick/kiosk.ini", "[slides]\nfolder = slides")
        slides = {name: self.picture(f"stick/{name}", seed).read_bytes() for seed, name in
                  enumerate(("slides/menu.png", "slides/Spring/tulips.jfif"))}
        strays = ("readme.txt", "~$Offers.pptx", "advert.mp4")
        for name in strays:
            self.write(f"stick/slides/{name}", "words, and more words")
        os.truncate(self.stick / "slides/advert.mp4", 600 << 20)
        os.truncate(self.write("stick/films/holiday.mp4", ""), 600 << 20)

        kiosk = self.machine(ini="[kiosk]\ncycle_every = 5s\n[slides]\neach = 5s")
        reply = str(kiosk.do(f"import {self.stick}"))
        self.assertEqual([reply.count(name) for name in (*strays, "holiday")], [1, 1, 1, 0])
        shown = {kiosk.do("wait 5000", "state")["slide"] for _ in range(6)}
        self.assertEqual(shown, {None, "menu.png", "tulips.jfif"})
        saved = contents(self.save(kiosk, self.folder / "another stick"))
        self.assertEqual({name: saved[name] for name in saved if "slides" in name}, slides)
