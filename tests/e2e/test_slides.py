"""The operator's slides, between the games of the attract loop."""

import re
from pathlib import Path

from PIL import Image

from harness.daemon import DaemonTest
from harness.kiosk import KioskTest, count_colour, native_only, run, wait_until
from harness.pictures import blotches, encoded

PICTURE = encoded(blotches(1), "PNG")


class Slides(KioskTest):
    decodes_once = True

    def kiosk(self, *names, size="480x320", **settings):
        for name in names:
            self.write(f"slides/{name}", PICTURE)
        return self.start({"slides.folder": self.folder / "slides", "slides.each": "5s",
                           "kiosk.cycle_every": "5s", **settings}, size)

    def turns(self, kiosk, count):
        """What shows in the middle of each of the next turns."""
        seen = []
        for _ in range(count):
            kiosk.do("wait 2500")
            state = kiosk.state()
            seen.append(state["slide"] or state["game"]["name"])
            kiosk.do("wait 2500")
        return seen

    def check(self):
        return run("--check-config", "--config",
                   self.write("kiosk.ini", "[slides]\nfolder = slides"))

    def test_one_follows_each_game_in_the_order_that_windows_lists_them(self):
        self.write("slides/Thumbs.db", "x")
        kiosk = self.kiosk("10.png", 'B "%s".png', "9.png", "a.png")
        self.assertEqual(self.turns(kiosk, 10), ["sort", "9.png", "memory", "10.png", "2048",
                                                 "a.png", "sort", 'B "%s".png', "memory", "9.png"])
        self.assertEqual(kiosk.log(), "")

    def test_dates_in_a_name_include_both_days(self):
        sale = "2027-02-01_2027-02-14 sale.png"
        for day, shows in (("2027-01-31", False), ("2027-02-01", True), ("2027-02-14", True),
                           ("2027-02-15", False), ("2028-02-07", False), ("1970-01-02", False)):
            kiosk = self.kiosk(sale, "2020-05-05 10.15.02.png")
            kiosk.do(f"clock {day}T23:00")
            seen = self.turns(kiosk, 4)
            self.assertEqual(sale in seen, shows, day)
            self.assertIn("2020-05-05 10.15.02.png", seen)

    def test_with_no_slide_for_today_the_games_follow_each_other(self):
        kiosk = self.kiosk("2027-02-01_2027-02-14.png")
        self.assertEqual(self.turns(kiosk, 3), ["sort", "memory", "2048"])

    def test_a_slide_is_whole_and_undimmed_on_any_screen(self):
        corners = ("ff0000", "00ff00", "0000ff", "ff00ff")
        slide = Image.new("RGB", (600, 400), "black")
        for i, colour in enumerate(corners):
            x, y = i % 2 * 540, i // 2 * 340
            slide.paste(f"#{colour}", (x, y, x + 60, y + 60))
        self.write("slides/code.png", encoded(slide, "PNG"))
        for size in ("480x320", "320x480", "1920x480", "1080x1920"):
            kiosk = self.kiosk(size=size)
            kiosk.do("skip 5000", "wait 1000")
            picture = kiosk.picture()
            counts = [count_colour(picture, colour) for colour in corners]
            self.assertGreater(min(counts), max(400, 0.9 * max(counts)), size)
            before = kiosk.state()["frames"]
            kiosk.do("wait 3000")
            self.assertEqual(kiosk.state()["frames"], before)

    def test_a_touch_on_a_slide_begins_a_visit(self):
        kiosk = self.kiosk("a.png")
        kiosk.do("wait 6000")
        self.assert_has(kiosk.state(), screen="attract", slide="a.png")
        kiosk.do("down 0 240 100", "up 0", "wait 20000")
        self.assert_has(kiosk.state(), screen="play", slide=None)
        self.assertEqual(kiosk.game()["moves"], 0)

    def test_mistakes_are_faults_that_name_the_file(self):
        self.write("slides/good.png", PICTURE)
        self.assertEqual(self.check().stderr, "")
        mistakes = {"2027-02-30_2027-03-01.png": "first date is not in the calendar",
                    "2027-03-02_2027-03-01.png": "comes before", "offer.jpg": "cannot be a slide",
                    "01-02-2027_05-03-2027.png": "2027-02-01 to 2027-03-05, or 2027-01-02 to",
                    "until 2027-02-14.png": "half a range"}
        for name in mistakes:
            self.write(f"slides/{name}", PICTURE if name.endswith("png") else "words")
        result = self.check()
        self.assertEqual(result.returncode, 78)
        for name, cause in mistakes.items():
            self.assertRegex(result.stderr, f"slides/{name}: .*{cause}")

    def test_a_broken_slide_is_passed_over_and_logged_once(self):
        self.write("slides/b.png", PICTURE[:60])
        kiosk = self.kiosk("a.png", "c.png")
        self.assertEqual(self.turns(kiosk, 8)[1::2], ["a.png", "c.png", "a.png", "c.png"])
        self.assertEqual(kiosk.log().count("b.png"), 1)

    def test_the_order_takes_no_account_of_accents_zeros_or_the_locale(self):
        names = ["1.png", "03.png", "10.png", "Äpfel.png", "apricot.png", "E\u0301clair.png",
                 "menu.png", "menu 2.png", "Zimt.png", "арбуз.png", "Яблоко.png"]
        self.assertEqual(self.turns(self.kiosk(*names), 2 * len(names))[1::2], names)

    def test_subfolders_show_on_the_days_of_their_names(self):
        for day, shown in (("02-01", ["a.png", "b.png"]), ("02-10", ["a.png", "b.png", "c.png"]),
                           ("02-15", ["a.png"])):
            kiosk = self.kiosk("Spring/deep/a.png", "Winter 1-14 Feb 2027/b.png",
                               "Winter 1-14 Feb 2027/late 10-20 Feb/c.png")
            kiosk.do(f"clock 2027-{day}T12:00")
            self.assertEqual(sorted(set(self.turns(kiosk, 6)[1::2])), shown)

    def test_what_is_no_picture_is_passed_over_and_named_once(self):
        strays = ("readme.txt", "~$Offers.pptx", "~$logo.png", "notes 2027-02-30_2027-01-01.docx")
        for name in strays:
            self.write(f"slides/{name}", "words, and more words")
        kiosk = self.kiosk("menu.png", "renamed")
        self.assertEqual(self.turns(kiosk, 6)[1::2], ["menu.png", "renamed", "menu.png"])
        result = self.check()
        self.assertEqual(result.returncode, 0)
        for log in (kiosk.log(), result.stderr):
            self.assertEqual([log.count(name) for name in strays], [1] * len(strays))

    def test_a_folder_with_no_picture_is_pointed_out(self):
        self.write("slides/unzipped/a.txt", "words")
        self.assertIn("there is no slide", run("--check-config", "--config", self.write(
            "kiosk.ini", "[slides]\nfolder = slides")).stderr)

    def test_a_missing_folder_is_a_fault_at_its_line(self):
        self.assertRegex(self.check().stderr, "kiosk.ini:2: .*No such file")

    @native_only
    def test_slides_that_have_shown_are_not_kept(self):
        kiosk = self.kiosk(*(f"{number}.png" for number in range(30)), size="1280x720")

        def kilobytes_after(slides):
            for _ in range(slides):
                kiosk.do("skip 10000", "wait 100")
            status = Path(f"/proc/{kiosk.process.pid}/status").read_text()
            return int(re.search(r"RssAnon:\s+(\d+)", status)[1])

        kiosk.do("skip 6000")
        early = kilobytes_after(4)
        # Each is 1,700 kB at this size.
        self.assertLess(kilobytes_after(24) - early, 5000)
        self.assertEqual(kiosk.state()["slide"], "28.png")


class SlidesInTheDaemon(DaemonTest):
    def test_a_reload_finds_new_slides(self):
        self.write("slides/old.png", PICTURE)
        daemon = self.daemon("[kiosk]\ncycle_every = 5s\n[slides]\nfolder = slides\neach = 1min")
        (self.folder / "slides/old.png").rename(self.folder / "slides/new.png")
        daemon.do("reload")
        wait_until(lambda: daemon.state()["slide"] == "new.png", "the slide")
