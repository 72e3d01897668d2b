"""A PC whose graphics the kernel has no driver for, so that there is only the firmware's."""

from harness.kiosk import count_colour, same_picture, wait_until
from harness.vm_test import VmTest

NO_DRIVER = "modprobe.blacklist=bochs"


class Framebuffer(VmTest):
    devices = ("VGA",)
    kernel_flags = f"{NO_DRIVER} vga=0x343"  # 800x600, 32 bits

    def test_0_fbdev_alone_boots_into_the_attract_loop(self):
        self.await_log("display: 800x600 on /dev/fb0 (VESA VGA, fbdev), XRGB8888")
        self.await_invitation()
        self.assertEqual(self.vm.shell("ls /dev/dri/card*", check=False)[1], 2)
        self.assertIn("device = /dev/fb0  ; VESA VGA, fbdev, 32 bits",
                      self.vm.shell("puzzle-kiosk --list-devices"))

    def test_fbdev_plays_by_touch_at_each_rotation(self):
        self.restart()
        panel = self.plug()
        for panel.rotation in (90, 180, 270, 0):
            with self.subTest(rotation=panel.rotation):
                self.reload({"display.rotation": panel.rotation})
                self.await_log(f"XRGB8888, rotation {panel.rotation}")
                self.assert_playable(panel, rotation=panel.rotation)

    def test_fbdev_is_lent_to_the_console_on_chvt(self):
        self.restart()
        self.vm.do("open sort")
        ours = self.await_screen()
        self.vm.shell("timeout 30 chvt 2")
        wait_until(lambda: count_colour(self.vm.screen(), "000000") > 400000, "the console")
        self.vm.shell("timeout 30 chvt 7")
        self.assertTrue(same_picture(self.await_screen(), ours))

    def test_z_fbdev_gives_way_to_a_card_and_the_game_goes_on(self):
        self.restart()
        self.vm.do("open sort", "load abab,baba,", "tap bottle.0", "tap bottle.2")
        self.await_screen()
        process = self.unit("MainPID")
        self.vm.shell("modprobe bochs")
        self.await_log("(bochs-drm, atomic)")
        self.await_screen()
        self.assertEqual((self.vm.game()["board"], self.unit("MainPID")), ("aba,baba,b", process))
        self.assert_playable(self.plug())


class Framebuffer16(VmTest):
    devices = ("VGA",)
    kernel_flags = f"{NO_DRIVER} vga=0x311"  # 640x480, 16 bits

    def test_fbdev_plays_upright_in_rgb565(self):
        self.restart({"display.rotation": 270})
        self.await_log("fbdev), RGB565, rotation 270")
        panel = self.plug(rotation=270)
        self.vm.do("open sort", "load abab,baba,")
        panel.press("bottle.1")
        panel.press("bottle.2")
        self.vm.await_state(board="abab,bab,a")
        self.await_screen_in_16_bits(rotation=270)
