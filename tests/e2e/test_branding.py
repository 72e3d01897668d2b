"""The operator's own title, colours, pictures, font and languages."""

import io
import struct
import zlib

from PIL import Image

from harness.kiosk import ROOT, KioskTest, count_colour, run, same_picture

RED, BLUE = (220, 20, 20), (20, 20, 220)


def encoded(picture, kind, **options):
    out = io.BytesIO()
    picture.save(out, kind, **options)
    return out.getvalue()


def red_over_blue(size):
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


def png_claiming(width, height):
    small = encoded(Image.new("RGB", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


class Brand(KioskTest):
    def shown(self, text, command="wait 1000"):
        kiosk = self.start(flags=["--config", self.write("kiosk.ini", text)])
        kiosk.do(command, "wait 1000")
        self.log = kiosk.log()
        return kiosk.picture()

    def test_titles_show_without_further_set_up(self):
        plain = self.shown("")
        for title in ("Musée Łódź Ærø Ğüş Țară Việt", "鑫馨儿童医院", "臺灣兒童博物館"):
            self.assertFalse(same_picture(self.shown(f"[brand]\ntitle = {title}"), plain))
            self.assertEqual(self.log, "", title)

    def test_a_title_that_the_fonts_lack_is_reported(self):
        self.shown("[brand]\ntitle = متحف")
        self.assertIn("set font in [brand]", self.log)

    def test_logo_accent_and_background(self):
        self.write("art/our logo.png", encoded(Image.new("RGBA", (300, 200), "#ff00ff"), "PNG"))
        self.write("art/wall.png", encoded(Image.new("RGB", (90, 60), "#00ff00"), "PNG"))
        picture = self.shown("[brand]\nlogo = art/our logo.png\naccent = #0033aa\n"
                             "background = #402010")
        for colour in ("ff00ff", "0033aa", "402010"):
            self.assertGreater(count_colour(picture, colour), 1000, colour)
        red, green, _ = self.shown("[brand]\nbackground = art/wall.png").getpixel((2, 470))
        self.assertTrue(red < 20 and green > 200)

    def test_the_operators_font_comes_first(self):
        font = bytearray((ROOT / "fonts/nunito.ttf").read_bytes())
        head, = struct.unpack_from(">I", font, font.index(b"head") + 8)
        # A larger em makes the same outlines into smaller letters.
        struct.pack_into(">H", font, head + 18, 2048)
        self.write("small.ttf", font)
        self.assertFalse(same_picture(self.shown("[brand]\ntitle = 儿童"),
                                      self.shown("[brand]\nfont = small.ttf\ntitle = 儿童")))
        self.assertEqual(self.log, "")

    def test_a_new_language_is_one_file_and_falls_back_on_english(self):
        self.write("de.ini", "\ufeff[language]\r\nname = Deutsch\r\n[sort]\r\ntitle = Färben")
        english, german = "[kiosk]\nlanguages = en", "[kiosk]\nlanguages = de"
        self.assertFalse(same_picture(self.shown(german), self.shown(english)))
        self.assertTrue(same_picture(self.shown(german, "skip 31000"),
                                     self.shown(english, "skip 31000")))
        result = run("--check-config", "--config", self.write("kiosk.ini", english + ", fr"))
        self.assertEqual(result.returncode, 78)
        self.assertIn("fr.ini", result.stderr)


class Photos(KioskTest):
    def faces(self, board):
        """The colours near the top and the bottom of each card's face."""
        self.kiosk = self.start({"memory.deck": self.folder / "deck"})
        found = []
        for card in range(len(board) // 2):
            self.kiosk.do("open memory", f"load {board}", f"tap card.{card}", "settle")
            place, picture = self.kiosk.targets()[f"card.{card}"], self.kiosk.picture()
            found.append([picture.getpixel((place["x"] + place["w"] // 3,
                                            place["y"] + place["h"] * part // 4))
                          for part in (1, 3)])
        return found

    def is_upright(self, face):
        return all(abs(got - wanted) < 12 for got, wanted in zip(face[0] + face[1], RED + BLUE))

    def test_a_50_megapixel_phone_photo_is_turned_upright_and_strays_are_ignored(self):
        exif = Image.Exif()
        exif[0x0112] = 6
        sideways = red_over_blue((6144, 8192)).transpose(Image.Transpose.ROTATE_90)
        self.write("deck/小猫.JPG", encoded(sideways, "JPEG", exif=exif))
        for stray in ("Thumbs.db", "._小猫.JPG", ".DS_Store", "desktop.ini"):
            self.write(f"deck/{stray}", "junk")
        faces = self.faces("abab")
        self.assertEqual(sorted(map(self.is_upright, faces)), [False, True])
        self.assertEqual(self.kiosk.log(), "")

    def test_every_exif_orientation_and_kind_of_file(self):
        upright, turn = red_over_blue((300, 240)), Image.Transpose
        files = [encoded(upright, "JPEG", progressive=True),
                 encoded(upright.convert("CMYK"), "JPEG"), encoded(upright.quantize(), "PNG")]
        for tag, stored in enumerate((turn.FLIP_LEFT_RIGHT, turn.ROTATE_180, turn.FLIP_TOP_BOTTOM,
                                      turn.TRANSPOSE, turn.ROTATE_90, turn.TRANSVERSE,
                                      turn.ROTATE_270), 2):
            exif = Image.Exif()
            exif[0x0112] = tag
            files.append(encoded(upright.transpose(stored), "JPEG", exif=exif))
        for index, contents in enumerate(files):
            self.write("deck/photo.jpeg", contents)
            self.assertTrue(any(map(self.is_upright, self.faces("abab"))), index)

    def test_broken_and_oversized_files_are_skipped_by_name(self):
        good = encoded(red_over_blue((400, 400)), "JPEG")
        progressive = bytearray(encoded(Image.new("RGB", (8, 8)), "JPEG", progressive=True))
        struct.pack_into(">HH", progressive, progressive.index(b"\xff\xc2") + 5, 6000, 6000)
        bad = {"cut.jpg": (good[:len(good) // 2], ""), "empty.png": (b"", "empty"),
               "notes.txt": (b"hello", "not a PNG or JPEG"), "twin.jpg": (good, "copy"),
               "phone.jpg": (b"\0\0\0\x18ftypheic", "HEIC"),
               "huge.png": (png_claiming(20000, 20000), "110 megapixels"),
               "slow.jpg": (bytes(progressive), "25 megapixels")}
        self.write("deck/a.jpg", good)
        for name, (contents, _) in bad.items():
            self.write(f"deck/{name}", contents)
        self.assertEqual(sum(map(self.is_upright, self.faces("abcabc"))), 1)
        for name, (_, cause) in bad.items():
            self.assertRegex(self.kiosk.log(), f"{name}: skipped, because .*{cause}")
