"""The built-in languages, the picker, and fonts of every kind."""

from itertools import dropwhile, takewhile
from pathlib import Path

from harness import fonts
from harness.kiosk import KioskTest, centre, run, same_picture

TWENTY = "en zh zh-Hant es fr de pt it nl pl uk ru tr vi ar he hi ja ko th".split()
TAMIL = "அ"


class Languages(KioskTest):
    def test_the_picker_offers_each_language_from_the_attract_screen_on(self):
        kiosk = self.start({"kiosk.languages": ", ".join(TWENTY), "kiosk.ask_who": "no"})
        kiosk.do("skip 45000")
        kiosk.do("down 0 {} {}".format(*centre(kiosk.targets()["languages"])), "up 0")
        self.assert_has(kiosk.settle(), screen="play", dialog="languages")
        self.assertEqual(list(kiosk.targets()),
                         [*(f"language.{code}" for code in TWENTY), "access"])
        for code in TWENTY:
            kiosk.tap(f"language.{code}")
            self.assert_has(kiosk.settle(), language=code, dialog=None, missing_glyphs=0,
                            direction="rtl" if code in ("ar", "he") else "ltr")
            kiosk.tap("languages")
        kiosk.key("escape")
        kiosk.tap("language", "language")
        self.assertEqual(kiosk.state()["language"], "zh")
        kiosk.tap("languages")
        kiosk.do("skip 61000", "tap continue", "skip 90000")
        self.assert_has(kiosk.state(), screen="attract", language="en")
        self.assertEqual(kiosk.log(), "")

    def test_the_play_arrow_points_the_way_of_reading(self):
        for code, way in (("en", 1), ("ar", -1)):
            kiosk = self.start({"kiosk.languages": code})
            kiosk.do("open sort", "skip 61000", "wait 2000")
            key = kiosk.picture_of("continue").convert("L")
            edge = key.height // 4
            white = [sum(key.getpixel((x, y)) > 240 for y in range(edge, key.height - edge))
                     for x in range(edge, key.width - edge)]
            # From the side where reading starts, the arrow comes first and narrows to its tip.
            arrow = list(takewhile(bool, dropwhile(lambda height: not height, white[::way])))
            self.assertGreater(arrow[len(arrow) // 4], arrow[len(arrow) * 3 // 4], code)

    def test_two_languages_need_no_picker(self):
        kiosk = self.start()
        self.assertNotIn("languages", kiosk.targets())
        kiosk.do("open sort")
        self.assertNotIn("languages", kiosk.targets())

    def test_right_to_left_mirrors_keys_but_not_boards_or_arrows(self):
        for game in ("sort", "memory", "2048"):
            kiosk = self.start({"kiosk.languages": "en, ar"})
            kiosk.do(f"open {game}")
            places = []
            for _ in range(2):
                bar = kiosk.targets()
                kiosk.tap("level")
                places.append({**bar, **kiosk.targets()})
                kiosk.key("escape")
                kiosk.tap("language")
            for name, english in places[0].items():
                on_board = name.split(".")[0] in ("bottle", "card", "left", "right", "up", "down")
                stays = on_board or name in ("menu", "next_game", "language", "access")
                wanted = english["x"] if stays else 800 - english["x"] - english["w"]
                self.assertAlmostEqual(places[1][name]["x"], wanted, delta=1, msg=name)

    def test_a_region_gets_its_languages_words(self):
        for region, base in (("pt_BR.UTF-8", "pt"), ("zh-TW", "zh-Hant")):
            pictures = [self.start({"kiosk.languages": code}).picture() for code in (region, base)]
            self.assertTrue(same_picture(*pictures), region)

    def test_an_endless_heading_is_an_unknown_string(self):
        self.write("lang/en.ini", f"[{'x' * 500}]\nx = y\n")
        result = run("--check-config", "--config", self.write("kiosk.ini", ""))
        self.assertIn("en.ini:2", result.stderr)

    def test_a_mark_of_direction_is_kept(self):
        pictures = [self.start({"brand.title": title}).picture()
                    for title in ("Kids!", "\u200fKids!")]
        self.assertFalse(same_picture(*pictures))


class Fonts(KioskTest):
    def title_in(self, font, title="HHH"):
        kiosk = self.start({"brand.title": title, "brand.font": self.write("font", font)})
        picture = kiosk.picture()
        self.assertEqual(kiosk.log(), "")
        return picture

    def test_every_kind_of_font_file_gives_its_bold_face(self):
        bold = self.title_in(fonts.saved(fonts.bar_font("H", weight=700)))
        thin = fonts.bar_font("H", 100, 100)
        self.assertFalse(same_picture(self.title_in(fonts.saved(thin)), bold))
        for kind, font in {
                "woff": fonts.saved(fonts.bar_font("H", weight=700), "woff"),
                "variable": fonts.saved(fonts.variable("H")),
                "collection": fonts.saved(fonts.collection(thin, fonts.bar_font("H", weight=700)))
        }.items():
            self.assertTrue(same_picture(self.title_in(font), bold), kind)

    def test_a_font_without_a_space_leaves_a_gap(self):
        font = fonts.saved(fonts.bar_font("H", weight=700))
        joined = self.title_in(font, "HH")
        for space in " \u00a0":
            self.assertFalse(same_picture(self.title_in(font, f"H{space}H"), joined))

    def test_a_missing_character_is_named_and_drawn_as_a_box(self):
        self.write("en.ini", f"[key]\n\nyes = {TAMIL}")
        result = run("--check-config", "--config", self.write("kiosk.ini", ""))
        self.assertEqual(result.returncode, 0)
        self.assertIn(f"en.ini:3: warning: the fonts lack {TAMIL} (U+0B85)", result.stderr)
        kiosk = self.start({"brand.title": TAMIL})
        self.assertEqual(kiosk.state()["missing_glyphs"], 1)
        plate = kiosk.picture().convert("L").crop((0, 400, 400, 480))
        plate = plate.crop(plate.point(lambda shade: shade == 255).getbbox())
        middle = plate.crop((10, 10, plate.width - 10, plate.height - 10))
        self.assertLess(middle.getextrema()[0], 100)

    def test_the_systems_fonts_come_last(self):
        self.write("system/bars.ttf", fonts.saved(fonts.bar_font(TAMIL + "H", weight=700)))
        config = self.write("fonts.conf", f"<fontconfig><dir>{self.folder}/system</dir>"
                                          f"<cachedir>{self.folder}/cache</cachedir></fontconfig>")
        system = {"FONTCONFIG_FILE": str(config)}
        kiosk = self.start({"brand.title": TAMIL}, env=system)
        self.assertEqual((kiosk.state()["missing_glyphs"], kiosk.log()), (0, ""))
        self.assertTrue(same_picture(self.start({"brand.title": "H"}, env=system).picture(),
                                     self.start({"brand.title": "H"}).picture()))

    def test_a_systems_font_is_not_opened_for_words_that_ours_can_draw(self):
        han = "".join(map(chr, range(0x4E00, 0xA000)))
        font = self.write("system/bars.ttf", fonts.saved(fonts.bar_font(han, weight=700)))
        config = self.write("fonts.conf", f"""<fontconfig><dir>{font.parent}</dir>
            <cachedir>{self.folder}/cache</cachedir><match><edit name="family" mode="append"
            binding="strong"><string>Bars</string></edit></match></fontconfig>""")
        kiosk = self.start({"kiosk.languages": "zh-Hant"}, env={"FONTCONFIG_FILE": str(config)})
        kiosk.do("open sort", "settle")
        self.assertNotIn("bars.ttf", Path(f"/proc/{kiosk.process.pid}/maps").read_text())
