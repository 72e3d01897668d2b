"""The operator's own title, colours, font and languages."""

import struct

from PIL import Image

from harness.kiosk import ROOT, KioskTest, count_colour, run, same_picture
from harness.pictures import encoded


class Brand(KioskTest):
    def shown(self, text, command="wait 1000"):
        kiosk = self.start(flags=["--config", self.write("kiosk.ini", text)])
        kiosk.do(command, "wait 1000")
        self.log = kiosk.log()
        return kiosk.picture()

    def test_titles_show_without_further_set_up(self):
        plain = self.shown("")
        for title in ("Musée Łódź Ærø Ğüş Țară Việt", "鑫馨儿童医院", "臺灣兒童博物館",
                      "متحف", "מוזיאון", "संग्रहालय", "Μουσείο", "こども病院", "박물관", "พิพิธภัณฑ์"):
            self.assertFalse(same_picture(self.shown(f"[brand]\ntitle = {title}"), plain))
            self.assertEqual(self.log, "", title)

    def test_a_title_that_the_fonts_lack_is_reported(self):
        self.shown("[brand]\ntitle = அரும்")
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
        self.write("sv.ini", "\ufeff[language]\r\nname = Svenska\r\n[sort]\r\ntitle = Färger")
        english, swedish = "[kiosk]\nlanguages = en", "[kiosk]\nlanguages = sv"
        self.assertFalse(same_picture(self.shown(swedish), self.shown(english)))
        self.assertTrue(same_picture(self.shown(swedish, "skip 31000"),
                                     self.shown(english, "skip 31000")))
        result = run("--check-config", "--config", self.write("kiosk.ini", english + ", fi"))
        self.assertEqual(result.returncode, 78)
        self.assertIn("fi.ini", result.stderr)
