"""The built-in themes, and the operator's own."""

import shutil

from PIL import Image, ImageChops, ImageStat

from harness.daemon import DaemonTest
from harness.kiosk import ROOT, KioskTest, count_colour, run, same_picture
from harness.pictures import encoded

GAMES = ("sort", "memory", "2048")
GREEN, MAGENTA = "00ff00", "ff00ff"


def flat(colour, size=(64, 64)):
    return encoded(Image.new("RGB", size, f"#{colour}"), "PNG")


class Themes(KioskTest):
    is_long = decodes_once = True

    def shown(self, theme=None, game="sort", size="1280x720", **brand):
        if theme is not None:
            self.write("ours/theme.ini", theme)
            brand["theme"] = self.folder / "ours"
        kiosk = self.start({f"brand.{key}": value for key, value in brand.items()}, size)
        kiosk.do(f"open {game}", "settle")
        self.assertEqual(kiosk.log(), "")
        return kiosk.picture()

    def check(self, theme):
        self.write("ours/theme.ini", theme)
        return run("--check-config", "--config", self.write("kiosk.ini", "[brand]\ntheme = ours"))

    def test_what_a_theme_leaves_out_comes_from_worlds(self):
        for game in GAMES:
            self.assertTrue(same_picture(self.shown("", game), self.shown(game=game)), game)
        changed = "[memory]\nkeys = red\nscenery = none"
        self.assertTrue(same_picture(self.shown(changed, "sort"), self.shown(game="sort")))
        self.assertFalse(same_picture(self.shown(changed, "memory"), self.shown(game="memory")))

    def test_a_copy_of_the_built_in_folder_is_a_theme_that_looks_the_same(self):
        shutil.copytree(ROOT / "config/themes/worlds", self.folder / "ours")
        kiosks = [self.start(settings, "1280x720")
                  for settings in ({}, {"brand.theme": self.folder / "ours"})]
        for game in GAMES:
            for kiosk in kiosks:
                kiosk.do(f"open {game}", "settle")
            difference = ImageChops.difference(*(kiosk.picture() for kiosk in kiosks))
            self.assertLess(max(ImageStat.Stat(difference).mean), 2, game)
        self.assertEqual([kiosk.log() for kiosk in kiosks], ["", ""])

    def test_scenery_and_a_companion_are_files_in_the_folder(self):
        self.write("ours/Our Wall.png", flat(GREEN))
        self.write("ours/mascot.png", flat(MAGENTA))
        for game in GAMES:
            theme = f"\ufeff[{game}]\r\nScenery = our wall.PNG\r\ncompanion = mascot.png\r\n"
            picture = self.shown(theme, game)
            self.assertGreater(count_colour(picture, GREEN), 200000, game)
            self.assertGreater(count_colour(picture, MAGENTA), 5000, game)
            small = self.shown(theme, game, "320x320")
            self.assertGreater(count_colour(small, GREEN), 5000, game)
            self.assertEqual(count_colour(small, MAGENTA), 0, game)

    def test_an_upright_screen_has_its_own_scenery(self):
        self.write("ours/wide.png", flat(GREEN))
        self.write("ours/tall.png", flat(MAGENTA))
        theme = "[sort]\nscenery = wide.png\nscenery_upright = tall.png"
        for size, used, unused in (("800x480", GREEN, MAGENTA), ("480x800", MAGENTA, GREEN)):
            picture = self.shown(theme, size=size)
            self.assertGreater(count_colour(picture, used), 50000, size)
            self.assertEqual(count_colour(picture, unused), 0, size)

    def test_background_accent_and_palette_outrank_a_theme(self):
        self.write("ours/wall.png", flat(GREEN))
        theme = "[sort]\nscenery = wall.png\ncompanion = none\n[colours]\naccent = red"
        own = {"background": "#402010", "accent": "#ffc53d"}
        self.assertTrue(same_picture(self.shown(theme, **own),
                                     self.shown("[sort]\ncompanion = none", **own)))

    def test_one_file_may_be_scenery_and_then_a_darkened_background(self):
        sea = self.write("ours/sea.png", flat("ffffff"))
        self.write("ours/theme.ini", "[sort]\nscenery = sea.png")
        kiosk = self.start({"brand.theme": self.folder / "ours"}, "1280x720")
        kiosk.do(f"set brand.background={sea}", "open sort", "settle")
        self.assertEqual(kiosk.picture().getpixel((2, 300)),
                         self.shown(background=sea).getpixel((2, 300)))

    def test_plain_has_no_scenery_and_no_companion(self):
        for game in GAMES:
            kiosk = self.start({"brand.theme": "plain"}, "1920x1080")
            kiosk.do(f"open {game}", "settle")
            side = kiosk.picture().crop((0, 300, 100, 860))
            row_by_row = side.resize((1, side.height), Image.Resampling.BOX).resize(side.size)
            difference = ImageChops.difference(side, row_by_row).convert("L")
            self.assertLess(difference.getextrema()[1], 4, game)

    def test_each_mistake_is_a_fault_with_its_file_and_line(self):
        self.write("ours/broken.png", flat(GREEN)[:40])
        result = self.check("[colours]\nribbon = pinkish\n\n[sort]\nscenery = lost.png\n"
                            "companion = broken.png\ntune = jazz\nsceenery = x\n[chess]\n")
        self.assertEqual(result.returncode, 78)
        for line, word in ((2, "pinkish"), (5, "lost.png"), (6, "broken.png"), (7, "meadow"),
                           (8, "sceenery"), (9, "chess")):
            self.assertRegex(result.stderr, f"ours/theme.ini:{line}: .*{word}")

    def test_a_folder_without_a_theme_is_named(self):
        self.write("empty/picture.png", flat(GREEN))
        for name, cause in (("empty", "no theme.ini"), ("lost", "No such file")):
            result = run("--check-config", "--config",
                         self.write("kiosk.ini", f"[brand]\n\ntheme = {name}"))
            self.assertEqual(result.returncode, 78)
            self.assertRegex(result.stderr, f"kiosk.ini:3: .*{cause}")

    def test_nothing_bright_stays_put_while_nobody_plays(self):
        for games in ("sort, memory, 2048", *GAMES):
            kiosk = self.start({"kiosk.games": games, "brand.title": "Ward 3",
                                "display.max_fps": 5}, "640x360")
            darkest = lightest = kiosk.picture().convert("L")
            for _ in range(30):
                kiosk.do("wait 20500")
                picture = kiosk.picture().convert("L")
                darkest = ImageChops.darker(darkest, picture)
                lightest = ImageChops.lighter(lightest, picture)
            # A shape is an edge: an even sky wears a screen evenly.
            edges = ImageChops.subtract(darkest, ImageChops.offset(lightest, 3, 3))
            stuck = sum(edges.crop((3, 3, 640, 360)).histogram()[48:])
            self.assertLess(stuck, 50, games)


class ThemeInTheDaemon(DaemonTest):
    def test_a_faulty_theme_still_plays_and_a_reload_takes_the_mended_one(self):
        self.write("ours/theme.ini", "[sort]\nscenery = wall.png\n")
        daemon = self.daemon("[brand]\ntheme = ours")
        self.assert_refuses(daemon, "reload", "theme.ini:2")
        daemon.do("open sort")
        self.assertGreater(ImageStat.Stat(daemon.picture()).mean[2], 60)
        self.write("ours/wall.png", flat(GREEN))
        daemon.do("reload")
        self.assertGreater(count_colour(daemon.picture(), GREEN), 50000)
