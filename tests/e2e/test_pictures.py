"""The operator's logo, background and photos, in the files that they really have."""

import ctypes
import json
import signal
import struct
from pathlib import Path

from PIL import Image, ImageDraw, PngImagePlugin

from harness import heif
from harness.daemon import DaemonTest
from harness.kiosk import KioskTest, count_colour, native_only, run, wait_until
from harness.media import children_of
from harness.pictures import BLUE, FIXTURES, RED, blotches, encoded, png_claiming, red_over_blue

SVG = ('<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 8">'
       '<rect width="10" height="8" fill="#1414dc"/><rect width="10" height="4" fill="#dc1414"/>'
       '</svg>')
# It takes many minutes to draw.
ENDLESS_SVG = ('<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><filter id="f">'
               + '<feTurbulence baseFrequency=".1" numOctaves="9"/>' * 20000
               + '</filter><rect width="400" height="400" filter="url(#f)"/></svg>')


def near(got, wanted, tolerance=12):
    return all(abs(a - b) <= tolerance for a, b in zip(got, wanted, strict=True))


def ring(colour, outline=None):
    art = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(art).ellipse((20, 20, 280, 280), fill=colour, outline=outline, width=12)
    return encoded(art, "PNG")


class PictureTest(KioskTest):
    def face(self, card=0, board="abab", size="800x480"):
        """A loaded board's letters are the deck's pictures in order."""
        kiosk = self.start({"memory.deck": self.folder / "deck"}, size)
        kiosk.do("open memory", f"load {board}", f"tap card.{card}", "settle")
        self.log = kiosk.log()
        return kiosk.picture_of(f"card.{card}")

    def colour_at(self, face, across, down):
        return face.getpixel((int(face.width * across), int(face.height * down)))

    def assert_red_over_blue(self, face, what):
        found = self.colour_at(face, 0.4, 0.25) + self.colour_at(face, 0.4, 0.75)
        self.assertTrue(near(found, RED + BLUE), f"{what}: {found} {self.log}")

    def check(self, **settings):
        lines = "".join(f"[{key.split('_')[0]}]\n{key.split('_')[1]} = {value}\n"
                        for key, value in settings.items())
        return run("--check-config", "--config", self.write("kiosk.ini", lines))


class Formats(PictureTest):
    def test_every_usual_format_shows(self):
        picture = red_over_blue((300, 240))
        files = {kind: encoded(picture, kind) for kind in ("PNG", "GIF", "TIFF", "BMP", "WEBP")}
        files |= {"progressive": encoded(picture, "JPEG", progressive=True), "SVG": SVG,
                  "no end marker": encoded(picture, "JPEG")[:-2],
                  "with a video after it": encoded(picture, "JPEG") + b"\0\0\0\x18ftypmp42" * 9,
                  "palette": encoded(picture.quantize(), "PNG")}
        files |= {path.name: path.read_bytes() for path in FIXTURES.glob("red-over-blue.*")}
        self.assertEqual(len(files), 12)
        for kind, contents in files.items():
            self.write("deck/photo[1].jpeg", contents)
            self.assert_red_over_blue(self.face(), kind)

    def test_a_heic_shows_its_picture_and_not_its_thumbnail(self):
        for claimed_size in (heif.TILE, (280, 224)):
            self.write("deck/a.heic", heif.with_thumbnail(claimed_size))
            self.assert_red_over_blue(self.face(size="480x320"), claimed_size)

    @native_only
    def test_a_heic_of_ios_18_shows_or_the_old_libheif_is_named(self):
        is_new = ctypes.CDLL("libheif.so.1").heif_get_version_number() >= 1 << 24 | 18 << 16
        main, tone_map = [heif.MAIN], [heif.TONE_MAP]
        for owners in ((main + tone_map, main), (tone_map, main), (main, main + tone_map)):
            self.write("deck/a.heic", heif.as_of_ios_18(*owners))
            face = self.face()
            if is_new:
                self.assert_red_over_blue(face, owners)
            else:
                self.assertRegex(self.log, "a.heic: skipped, because .*iOS 18.*libheif 1.18.*JPEG")

    def test_every_exif_orientation_comes_upright(self):
        turn = Image.Transpose
        for tag, stored in enumerate((turn.FLIP_LEFT_RIGHT, turn.ROTATE_180, turn.FLIP_TOP_BOTTOM,
                                      turn.TRANSPOSE, turn.ROTATE_90, turn.TRANSVERSE,
                                      turn.ROTATE_270), 2):
            exif = Image.Exif()
            exif[0x0112] = tag
            self.write("deck/a.jpg",
                       encoded(red_over_blue((300, 240)).transpose(stored), "JPEG", exif=exif))
            self.assert_red_over_blue(self.face(), tag)

    def test_the_largest_photos_of_phones_show(self):
        for contents in (encoded(Image.new("L", (16320, 12240), 128), "JPEG"),
                         (FIXTURES / "progressive.jpg").read_bytes()):
            self.write("deck/a.jpg", contents)
            self.assertTrue(near(self.colour_at(self.face(), 0.5, 0.5), (128, 128, 128)), self.log)

    def test_profiles_and_gamma_count_and_untagged_colours_stay(self):
        linear = PngImagePlugin.PngInfo()
        linear.add(b"gAMA", struct.pack(">I", 100000))
        size = (60, 45)
        for contents, wanted, tolerance in (
                # Full cyan and yellow with no profile, so as libvips's own press would print them.
                ((FIXTURES / "cmyk.jpg").read_bytes(), (0, 142, 65), 3),
                # At the edge of sRGB, the file's rounding to 8 bits is worth 7 steps of red.
                ((FIXTURES / "profile.jpg").read_bytes(), (0, 150, 70), 7),
                (encoded(Image.new("RGB", size, (55, 55, 255)), "PNG", pnginfo=linear),
                 (128, 128, 255), 2),
                (encoded(Image.new("RGB", size, (0, 150, 70)), "PNG"), (0, 150, 70), 0),
                (encoded(Image.new("L", size, 90), "JPEG"), (90, 90, 90), 1),
                (encoded(Image.new("LA", size, (90, 255)), "PNG"), (90, 90, 90), 1),
                (encoded(Image.new("I", size, 90 * 257), "PNG"), (90, 90, 90), 1)):
            self.write("deck/a", contents)
            found = self.colour_at(self.face(), 0.2, 0.25)
            self.assertTrue(near(found, wanted, tolerance), (found, wanted, self.log))


class Decks(PictureTest):
    def test_broken_and_oversized_files_are_skipped_by_name_and_strays_in_silence(self):
        good = encoded(red_over_blue((400, 400)), "JPEG")
        noisy = blotches(1, (1600, 1200))
        bad = {"empty.png": (b"", "empty"), "notes.txt": (b"hello", "not a JPEG, PNG"),
               "paper.pdf": (encoded(noisy, "PDF"), "not a JPEG, PNG"),
               "twin.jpg": (good, "copy"), "huge.png": (png_claiming(20000, 20000), "260 megapix")}
        for name, whole in (("cut.jpg", encoded(noisy, "JPEG")), ("cut.png", encoded(noisy, "PNG")),
                            ("cut2.jpg", encoded(noisy, "JPEG", progressive=True)),
                            ("cut.webp", encoded(noisy, "WEBP")),
                            ("cut.tif", encoded(noisy, "TIFF")), ("cut.bmp", encoded(noisy, "BMP")),
                            ("cut.gif", encoded(noisy, "GIF")),
                            ("cut.heic", (FIXTURES / "red-over-blue.heic").read_bytes())):
            bad[name] = (whole[:len(whole) * 4 // 5], "not copied whole")
        self.write("deck/a 小猫.JPG", good)
        for stray in ("Thumbs.db", "._a.JPG", ".DS_Store", "desktop.ini", "__MACOSX/a.jpg"):
            self.write(f"deck/{stray}", "junk")
        for name, (contents, _) in bad.items():
            self.write(f"deck/{name}", contents)
        self.assert_red_over_blue(self.face(), "the good one")
        for name, (_, cause) in bad.items():
            self.assertRegex(self.log, f"{name}: skipped, because .*{cause}")
        self.assertEqual(self.log.count("\n"), len(bad))

    def test_a_resized_or_resaved_copy_is_skipped_but_a_like_card_is_not(self):
        photo = blotches(1, (1600, 1200))
        ImageDraw.Draw(photo).rectangle((333, 222, 777, 555), "white", "black", width=9)
        self.write("deck/a.png", encoded(photo, "PNG"))
        self.write("deck/copy1.jpg", encoded(photo.resize((200, 150)), "JPEG", quality=40))
        self.write("deck/copy2.webp", encoded(photo.resize((801, 600)), "WEBP"))
        for dots in range(1, 4):
            card = Image.new("RGB", (400, 300), "white")
            for dot in range(dots):
                ImageDraw.Draw(card).ellipse((90 * dot + 90, 135, 90 * dot + 120, 165), fill="red")
            self.write(f"deck/dots{dots}.png", encoded(card, "PNG"))
        skipped = self.check(memory_deck="deck").stderr.splitlines()
        self.assertEqual([("/copy" in line, "a copy" in line) for line in skipped],
                         [(True, True)] * 2)

    def test_subfolders_make_up_the_number_before_animals_do(self):
        self.write("deck/z.png", encoded(blotches(1), "PNG"))
        self.write("deck/Summer/Beach/a.png", encoded(red_over_blue((400, 300)), "PNG"))
        self.write("deck/Summer/b.png", encoded(blotches(2), "PNG"))
        (self.folder / "deck/Summer/.again").symlink_to("..")
        self.assert_red_over_blue(self.face(2, "abcabc"), "the deepest")
        self.assertEqual(self.log, "")

    def test_a_photo_keeps_its_top_whatever_the_screen_and_the_rest_of_the_deck(self):
        portrait = Image.new("RGB", (300, 533), BLUE)
        portrait.paste(RED, (0, 0, 300, 70))
        self.write("deck/a.png", encoded(portrait, "PNG"))
        for others in range(3):
            for size in ("800x480", "480x800"):
                face = self.face(size=size)
                self.assertGreater(count_colour(face, "dc1414"), count_colour(face, "1414dc") / 10)
                self.assertTrue(others or face.height > face.width * 1.2)
            self.write(f"deck/b{others}.png", encoded(blotches(others), "PNG"))

    def test_art_on_transparency_gets_a_face_that_shows_it(self):
        for art, dark in ((ring("white"), True), (ring("#fff8c0"), True), (ring("black"), False),
                          (ring("white", outline="black"), False)):
            self.write("deck/a.png", art)
            self.assertEqual(max(self.colour_at(self.face(), 0.17, 0.17)) < 100, dark)


class Brand(PictureTest):
    def test_a_white_logo_gets_a_dark_plate(self):
        plates = []
        for colour in ("white", "red"):
            kiosk = self.start({"brand.logo": self.write("logo.png", ring(colour))})
            plates.append(count_colour(kiosk.picture(), "2a2440"))
        self.assertGreater(plates[0], plates[1] + 2000)

    def test_check_config_and_reload_say_what_a_start_would(self):
        whole = encoded(blotches(1, (1600, 1200)), "JPEG")
        self.write("half.jpg", whole[:len(whole) // 2])
        self.write("deck/notes.txt", "no picture")
        kiosk = self.start(flags=["--config", self.write("kiosk.ini", "")])
        kiosk.do("state")
        for key in ("logo", "background"):
            result = self.check(**{f"brand_{key}": "half.jpg"})
            self.assertEqual(result.returncode, 78)
            self.assertRegex(result.stderr, f"kiosk.ini:2: {key} cannot be .*not copied whole")
            self.assert_refuses(kiosk, "reload", "not copied whole")
        result = self.check(memory_deck="deck", brand_title="அரும்")
        self.assertEqual(result.returncode, 0)
        for said in (result.stderr, str(kiosk.do("reload")["warnings"])):
            for cause in ("notes.txt: skipped", "no picture could be used", "fonts lack"):
                self.assertIn(cause, said)


@native_only
class Loading(DaemonTest):
    def decoders(self, daemon):
        return children_of(daemon.process.pid)

    def decoding_work(self, daemon):
        """The page faults of its children that have ended."""
        return int(Path(f"/proc/{daemon.process.pid}/stat").read_text().split()[10])

    def test_a_load_holds_up_no_frame_save_reload_or_stop(self):
        self.write("deck/endless.svg", ENDLESS_SVG)
        daemon = self.daemon("[memory]\ndeck = deck")
        first = wait_until(lambda: self.decoders(daemon), "the decoder")
        daemon.do("open 2048", *["swipe left", "swipe down"] * 3)
        wait_until((self.folder / "saved/state").exists, "a save")
        self.assertEqual(self.decoders(daemon), first)

        self.write("kiosk.ini", "[kiosk]\nlanguages = zh\n[memory]\ndeck = deck")
        daemon.process.send_signal(signal.SIGHUP)
        wait_until(lambda: daemon.state()["language"] == "zh", "the reload")
        second = wait_until(lambda: set(self.decoders(daemon)) - set(first), "the next decoder")
        score = daemon.do(*["swipe right", "swipe up"] * 5, "state")["game"]["score"]
        self.assertEqual(daemon.stop(), 0)
        self.assertFalse(Path("/proc", second.pop()).exists())
        self.assertNotIn("skipped", daemon.errors.read_text())
        self.assertEqual(self.daemon().do("stats")["best"]["2048"], {"hard": score})

    def test_a_reload_decodes_only_what_has_changed(self):
        for name, seed in (("deck/a", 1), ("deck/b", 2), ("deck/copy", 2), ("logo", 3)):
            self.write(name, encoded(blotches(seed), "PNG"))
        self.write("deck/notes", "no picture")
        daemon = self.daemon("[brand]\nlogo = logo\nbackground = logo\n[memory]\ndeck = deck")
        warnings = daemon.do("reload")["warnings"]
        work = self.decoding_work(daemon)
        self.assertEqual((daemon.do("reload")["warnings"], len(warnings)), (warnings, 2))
        self.assertEqual(self.decoding_work(daemon), work)
        (self.folder / "deck/b").unlink()
        self.assertEqual(len(daemon.do("reload")["warnings"]), 1)
        self.assertLess(0, self.decoding_work(daemon) - work)
        self.assertLess(self.decoding_work(daemon) - work, work / 3)

    def test_a_bad_logo_is_a_fault_at_the_start_and_refuses_a_reload(self):
        self.write("logo", "junk")
        daemon = self.daemon("[brand]\nlogo = logo")
        wait_until(lambda: "settings_faults 1\n" in daemon.metrics(), "the fault")
        self.assert_has(daemon.state(), screen="attract", message="notice.settings")
        self.write("kiosk.ini", "[brand]\nlogo = logo\n[kiosk]\nlanguages = zh")
        client = self.connect(daemon)
        client.sendall(b"reload\nstate\n")
        with client.makefile() as replies:
            self.assertIn("logo cannot be", json.loads(replies.readline())["error"])
            self.assertEqual(json.loads(replies.readline())["language"], "en")
        self.write("logo", SVG)
        self.assertEqual(daemon.do("reload", "state")["language"], "zh")
