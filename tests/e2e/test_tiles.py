"""How 2048 looks."""

from PIL import Image, ImageChops, ImageFilter

from harness.kiosk import KioskTest, count_colour, same_picture
from harness.pictures import encoded

MAGENTA = "ff00ff"


class Look(KioskTest):
    def themed(self, tiles, board):
        self.write("ours/theme.ini", f"[tiles]\n{tiles}")
        config = self.write("kiosk.ini", "[brand]\ntheme = ours")
        kiosk = self.start(flags=["--config", config])
        kiosk.do("open 2048", f"load {board}", "settle")
        return kiosk

    def test_the_theme_colours_the_tray(self):
        kiosk = self.themed(f"board = #{MAGENTA}", "2,0,0/0,0,0/0,0,0")
        self.assertGreater(count_colour(kiosk.picture(), MAGENTA), 3000)

    def test_a_picture_shows_on_its_own_tile_and_leaves_the_number(self):
        self.write("ours/two.png", encoded(Image.new("RGB", (90, 90), f"#{MAGENTA}"), "PNG"))
        tiles = "pictures = two.png\ncolours = white, orange\nboard = #0000a0"
        with_two = self.themed(tiles, "2,0,0/0,0,0/0,0,0").picture()
        with_four = self.themed(tiles, "4,0,0/0,0,0/0,0,0").picture()
        self.assertGreater(count_colour(with_two, MAGENTA), 2000)
        self.assertEqual(count_colour(with_four, MAGENTA), 0)
        # A pale tile's digits have the board's colour.
        self.assertGreater(count_colour(with_two, "0000a0"), count_colour(with_four, "0000a0") + 30)

    def test_a_hint_covers_no_tile(self):
        kiosk = self.themed(f"colours = #{MAGENTA}", "2,2,2/2,2,2/2,2,2")
        before = kiosk.picture()
        _, green, blue = before.split()[:3]
        tiles = ImageChops.subtract(blue, green).point(lambda level: 255 * (level > 100))
        tiles = tiles.filter(ImageFilter.MinFilter(3))
        self.assertGreater(tiles.histogram()[255], 30000)
        kiosk.tap("hint")
        kiosk.await_hint()
        kiosk.settle()
        after = kiosk.picture()
        self.assertFalse(same_picture(after, before))
        self.assertTrue(same_picture(Image.composite(after, before, tiles), before))

    def test_a_blocked_swipe_shows_and_leaves_no_trace(self):
        kiosk = self.themed("", "2,0,0/0,0,0/0,0,0")
        before = kiosk.picture()
        board = (300, 0, 800, 480)
        kiosk.do("swipe up", "wait 80")
        self.assertFalse(same_picture(kiosk.picture().crop(board), before.crop(board)))
        kiosk.settle()
        self.assertTrue(same_picture(kiosk.picture(), before))
