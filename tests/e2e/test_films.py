"""Slides that are films or PDFs."""

import json
import os
import signal
from pathlib import Path

from harness.daemon import DaemonTest
from harness.kiosk import KioskTest, count_colour, native_only, run, wait_until
from harness.media import FILMS, capped, children_of, endless_pdf, media, pdf_of
from harness.pictures import blotches, encoded
from harness.transfer import TransferTest

COLOURS = {"ff0000": "red", "00ff00": "green", "0000ff": "blue"}
PAGES = [(25 * page, 200, 250 - 25 * page) for page in range(10)]
PICTURE = encoded(blotches(1), "PNG")


def colour_of(picture):
    """Of the film, which fills a good part of the screen; else None."""
    return next((name for colour, name in COLOURS.items()
                 if count_colour(picture, colour, 12) > picture.width * picture.height / 12), None)


class SlideTest(KioskTest):
    def kiosk(self, files, size="480x320", **settings):
        """It is at the start of the first slide."""
        for path in self.folder.glob("slides/*"):
            path.unlink()
        for name, contents in files.items():
            self.write(f"slides/{name}", contents)
        kiosk = self.start({"slides.folder": self.folder / "slides", "slides.each": "1s",
                            "kiosk.cycle_every": "5s", **settings}, size)
        kiosk.do("skip 4999", "wait 1")
        return kiosk

    def check(self):
        return run("--check-config", "--config",
                   self.write("kiosk.ini", "[slides]\nfolder = slides"))


class Films(SlideTest):
    def test_each_kind_plays_upright_to_its_end_and_again_from_its_start(self):
        for name in FILMS:
            kiosk = self.kiosk({name: media(name)})
            seen = []
            for pause in (900, 200, 800, 200, 800):
                kiosk.do(f"wait {pause}")
                seen.append((kiosk.state()["slide"], colour_of(picture := kiosk.picture())))
            self.assertEqual(seen, [(name, colour) for colour in
                                    ("red", "green", "green", "blue", "blue")])
            blue = picture.point(lambda level: 255 * (level > 240) + 128 * (12 < level <= 240))
            places = [(x, y) for y in range(0, 320, 4) for x in range(0, 480, 4)
                      if blue.getpixel((x, y)) == (0, 0, 255)]
            (first_x, top), (right, bottom), left = places[0], places[-1], min(places)[0]
            self.assertAlmostEqual((right - left) / (bottom - top), 16 / 9, delta=0.1, msg=name)
            # The white square is at the top left.
            self.assertAlmostEqual(first_x - left, (bottom - top) / 3, delta=8, msg=name)
            kiosk.do("wait 200")
            self.assertIsNone(kiosk.state()["slide"], name)
            kiosk.do("skip 4800", "wait 1000")
            self.assertEqual((colour_of(kiosk.picture()), kiosk.log()), ("red", ""), name)

    def test_it_ends_before_a_picture_would(self):
        kiosk = self.kiosk({"a.mp4": media("h264.mp4")}, **{"slides.each": "1min"})
        kiosk.do("wait 3100")
        self.assertIsNone(kiosk.state()["slide"])

    def test_after_lost_time_it_shows_the_frame_that_is_due(self):
        for name in FILMS:
            kiosk = self.kiosk({name: media(name)})
            kiosk.do("wait 100", "skip 2400", "wait 50")
            self.assertEqual(colour_of(kiosk.picture()), "blue", name)

    def test_the_seats_of_a_table_show_it_together_and_a_touch_stops_it_at_one(self):
        kiosk = self.kiosk({"a.mp4": media("h264.mp4")}, "1280x720", **{"table.seats": 2})
        kiosk.do("wait 1500")
        both = count_colour(kiosk.picture(), "00ff00", 12)
        kiosk.do("tap 300 300", "wait 1200")
        self.assertAlmostEqual(count_colour(kiosk.picture(), "0000ff", 12) / both, 0.5, delta=0.02)

    def test_one_that_goes_bad_in_the_middle_ends_there_with_one_warning(self):
        film = media("h264.mp4")
        kiosk = self.kiosk({"a.mp4": film[:-5000] + bytes(5000), "b.png": PICTURE})
        seen = [kiosk.do("wait 500", "state")["slide"] for _ in range(50)]
        self.assertIn(seen.count("a.mp4"), (1, 2, 3, 4))
        self.assertIn("b.png", seen)
        self.assertRegex(kiosk.log(), "^.*a.mp4: .*damaged.*\n$")


class Pdfs(SlideTest):
    def test_each_page_is_a_slide_in_its_files_place(self):
        kiosk = self.kiosk({"a.pdf": pdf_of(PAGES), "b.png": PICTURE})
        for page in [*PAGES, None, PAGES[0]]:
            kiosk.do("wait 900")
            self.assertEqual(kiosk.state()["slide"], "a.pdf" if page else "b.png")
            if page:
                self.assertGreater(count_colour(kiosk.picture(), bytes(page).hex(), 4), 40000)
            kiosk.do("skip 5100")
        self.assertEqual(kiosk.log(), "")

    def test_a_presentation_that_libreoffice_exported_shows_its_text(self):
        kiosk = self.kiosk({"a.pdf": media("offers.pdf")})
        kiosk.do("wait 900")
        self.assertGreater(count_colour(kiosk.picture(), "c9211e", 8), 1000)

    def test_pages_past_the_limit_are_named(self):
        self.write("slides/a.pdf", pdf_of(PAGES * 11))
        result = run("--script", "-", "--size", "320x240", "--config", os.devnull, "--set",
                     f"slides.folder={self.folder}/slides", input="wait 1\n")
        self.assertRegex(result.stderr, "^.*a.pdf: warning: only the first 100 of its 110 .*\n$")

    def test_what_should_be_exported_says_how(self):
        for name in ("Offers.pptx", "~$Offers.pptx", "clip.WMV", "a.png"):
            self.write(f"slides/{name}", PICTURE if name == "a.png" else b"PK\3\4" + bytes(99))
        result = self.check()
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, "/Offers.pptx: warning: .*export it as PDF")
        self.assertRegex(result.stderr, "clip.WMV: warning: .*MP4")
        self.assertEqual(result.stderr.count("PDF"), 1)

    def test_a_pdf_is_no_card_and_no_logo(self):
        self.write("a.pdf", pdf_of(PAGES))
        result = run("--check-config", "--config", self.write("kiosk.ini", "[brand]\nlogo = a.pdf"))
        self.assertIn("not a JPEG", result.stderr)


@native_only
class BadFiles(SlideTest):
    def test_each_costs_one_warning_and_no_turn_in_little_memory_and_time(self):
        film, pdf = media("h264.mp4"), pdf_of(PAGES)
        self.write("slides/a.png", PICTURE)
        causes = {"cut.mp4": (film[:-900], "not copied whole"),
                  "cut.mov": (media("hevc-turned.mov")[:1500], "not copied whole"),
                  "cut.webm": (media("vp9.webm")[:2000], "not copied whole"),
                  "cut.pdf": (pdf[:-900], "not copied whole"),
                  "words.pdf": ("words", "damaged"),
                  "hollow.pdf": (b"%PDF-1.4\n%%EOF\n", "damaged"),
                  "locked.pdf": (media("locked.pdf"), "password"),
                  "endless.pdf": (endless_pdf(), "save a smaller copy"),
                  "huge.pdf": (pdf, "100 MiB"), "huge.mp4": (film, "500 MiB"),
                  "long.mp4": (media("long.mp4"), "10 minutes"),
                  "wide.mp4": (media("wide.mp4"), "4200 x 16 pixels; at most 4096 x 2304"),
                  "mjpeg.mov": (media("mjpeg.mov"), "H.264"),
                  "song.mp4": (media("aac.m4a"), "H.264"),
                  "list.mp4": ("ffconcat version 1.0\nfile a.png\n", "H.264")}
        for name, (contents, _) in causes.items():
            path = self.write(f"slides/{name}", contents)
            if name.startswith("huge"):
                os.truncate(path, 3 << 30)
        result = run("--script", "-", "--size", "320x240", "--config", os.devnull, "--set",
                     f"slides.folder={self.folder}/slides", "--set", "kiosk.cycle_every=5s",
                     input="skip 4999\nwait 9\nstate\nskip 7000\nwait 992\n" * 3,
                     preexec_fn=capped)
        states = [json.loads(line) for line in result.stdout.splitlines()][2::5]
        self.assertEqual([state["slide"] for state in states], ["a.png"] * 3)
        self.assertEqual(len(result.stderr.splitlines()), len(causes), result.stderr)
        for name, (_, cause) in causes.items():
            self.assertRegex(result.stderr, f"/{name}: it cannot be a slide, because .*{cause}")


@native_only
class SlidesInALoad(TransferTest):
    def test_it_decodes_only_what_is_doubtful_and_save_takes_films_and_pdfs(self):
        def decoders_run():
            """Each makes thousands of page faults."""
            stat = Path(f"/proc/{kiosk.process.pid}/stat").read_text()
            return int(stat.split()[10]) / 1500

        self.write("stick/kiosk.ini", "[slides]\nfolder = slides")
        for number in range(60):
            self.write(f"stick/slides/{number}.png", PICTURE)
        self.write("stick/slides/a.pdf", pdf_of(PAGES))
        self.write("stick/slides/b.mp4", media("h264.mp4"))
        cut = self.write("stick/slides/c.png", PICTURE[:-200])
        kiosk = self.start(flags=["--state-dir", self.folder / "state"])
        self.assert_refuses(kiosk, f"import {self.stick}", "c.png: it cannot be a slide")
        self.assertLess(decoders_run(), 12)
        cut.unlink()
        kiosk.do(f"import {self.stick}")
        saved = self.save(kiosk, self.folder / "other")
        self.assertEqual({path.name for path in saved.glob("slides/[a-z]*")}, {"a.pdf", "b.mp4"})


@native_only
class FilmsInTheDaemon(DaemonTest):
    def test_a_decoder_that_hangs_holds_up_no_touch_and_is_then_ended(self):
        self.write("slides/a.mp4", media("h264.mp4"))
        daemon = self.daemon("[kiosk]\ncycle_every = 5s\n[slides]\nfolder = slides")
        frames = wait_until(lambda: (state := daemon.state())["slide"] and state, "it")["frames"]
        [decoder] = children_of(daemon.process.pid)
        self.assertGreaterEqual(os.getpriority(os.PRIO_PROCESS, int(decoder)), 10)
        wait_until(lambda: daemon.state()["frames"] > frames + 5, "its frames")
        for pid in children_of(daemon.process.pid):
            os.kill(int(pid), signal.SIGSTOP)
        self.assertEqual(daemon.do("tap 320 150", "state")["screen"], "play")
        wait_until(lambda: not children_of(daemon.process.pid), "the decoder to go")
        self.assertEqual(daemon.stop(), 0)
        self.assertNotIn("slide", daemon.errors.read_text())
