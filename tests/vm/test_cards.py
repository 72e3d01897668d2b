"""Two cards, bochs and cirrus, whose screens are both off at boot."""

import re

from harness.kiosk import centre, count_colour, same_picture, wait_until
from harness.vm_test import VmTest

BOCHS = {"display.device": "bochs-drm"}
CIRRUS = {"display.device": "cirrus"}


class Cards(VmTest):
    devices = ("cirrus-vga,id=cirrus", "bochs-display,id=bochs,xres=1368,yres=768")
    kernel_flags = "video=Virtual-1:d video=VGA-1:d"

    def set_screens(self, bochs, cirrus, announce=True):
        self.vm.shell(f"echo {bochs} >$(echo /sys/class/drm/card*-Virtual-*)/status; "
                      f"echo {cirrus} >$(echo /sys/class/drm/card*-VGA-*)/status"
                      + ("; udevadm trigger -s drm" if announce else ""))

    def setUp(self):
        if "test_0" not in self.id():
            self.set_screens("on", "on")

    def test_0_a_screen_that_is_off_at_boot_is_waited_for(self):
        self.await_log("waiting for a screen")
        self.assertEqual(self.unit("ActiveState"), "active")
        self.await_status("waiting for a screen")
        # The cards' drivers load while the kiosk starts, and each is a new reason to log.
        both = re.compile("(?=.*waiting for a screen)(?=.*Virtual-)(?=.*VGA-)")
        wait_until(lambda: both.search(self.journal()), "both cards to be tried")
        self.set_screens("on", "off", announce=False)
        self.await_invitation("bochs")
        self.assertEqual(self.unit("NRestarts"), "0")
        waits = [line for line in self.journal().splitlines() if "waiting for a screen" in line]
        self.assertEqual(len(waits), len(set(waits)), waits)

    def test_each_card_can_be_chosen_by_driver_or_connector(self):
        self.restart(BOCHS)
        panel = self.plug()
        self.await_log("(bochs-drm, atomic), XRGB8888")
        self.assert_playable(panel, "bochs")
        self.reload({"display.connector": "vga-1", "display.mode": "800x600"})
        self.await_log("VGA-1 800x600")
        self.assert_playable(panel, "cirrus")

    def test_rgb565_is_within_a_step_of_the_picture(self):
        self.restart({**CIRRUS, "display.colour_depth": 16, "display.rotation": 90})
        self.await_log("RGB565, rotation 90")
        self.vm.do("open memory")
        self.await_screen_in_16_bits("cirrus", 90)

    def test_a_driver_without_atomic_calls_works(self):
        self.change_unit("Environment=LD_PRELOAD=/opt/test/no_atomic.so")
        self.restart(BOCHS)
        self.await_log("(bochs-drm, legacy)")
        self.assert_playable(self.plug(), "bochs")

    def test_a_screen_swapped_mid_gesture_keeps_the_game(self):
        self.set_screens("on", "off")
        self.restart()
        panel = self.plug()
        self.vm.do("open sort", "load abab,baba,", "tap bottle.0", "tap bottle.2")
        self.vm.await_state(width=1368)
        panel.down(*centre(self.vm.targets()["bottle.1"]))
        self.set_screens("off", "off")
        self.await_metric("display_present", 0)
        self.set_screens("off", "on")
        wait_until(lambda: self.vm.state()["width"] != 1368, "the other screen's size")
        panel.up()
        self.await_screen("cirrus")
        game = self.vm.game()
        self.assertEqual((game["board"], game["selected"]), ("aba,baba,b", None))
        self.assert_playable(panel, "cirrus")

    def test_a_named_connector_is_used_though_it_reports_no_screen(self):
        self.set_screens("on", "off")
        self.restart({"display.connector": "VGA-1", "display.mode": "640x480"})
        self.await_log("VGA-1 640x480")
        self.assert_playable(self.plug(), "cirrus")

    def test_a_mode_that_the_screen_lacks_gives_its_own(self):
        self.restart({**BOCHS, "display.mode": "999x777"})
        self.await_log("does not take the mode that is set")
        self.vm.await_state(width=1368, height=768)

    def test_another_master_at_start_is_waited_out(self):
        card = self.vm.shell("cd /sys/class/drm; ls -d card*-Virtual-* | cut -d- -f1")
        self.vm.shell("systemctl stop puzzle-kiosk")
        self.vm.gadget(f"hold /dev/dri/{card}")
        self.restart(BOCHS)
        self.await_log("another program, such as a desktop or a boot splash, holds")
        self.vm.gadget("release")
        self.await_metric("display_present", 1)
        self.assert_playable(self.plug(), "bochs")
        self.assertEqual(self.journal().count("another program"), 1)

    def test_power_off_darkens_a_closed_screen_and_a_touch_wakes_it(self):
        def is_on():
            return self.vm.shell("cat /sys/class/drm/card*-Virtual-*/dpms") == "On"
        self.vm.shell("date -s '2027-01-04 12:00'")
        self.restart({**BOCHS, "kiosk.hours": "Tue 09:00-17:00", "display.power_off": "yes"})
        panel = self.plug()
        wait_until(lambda: not is_on(), "the screen to go off")
        self.await_status("^Closed until Tuesday 09:00$")
        wait_until(lambda: panel.tap_at(300, 300) or
                   is_on() and count_colour(self.vm.screen("bochs"), "ffffff") > 500, "the sign")
        self.vm.shell("date -s '2027-01-05 12:00'")
        self.vm.await_state(screen="attract")
        self.assert_playable(panel, "bochs")

    def test_z_a_card_that_goes_away_and_comes_back_is_followed(self):
        self.restart(BOCHS)
        self.vm.do("open sort")
        before = self.await_screen("bochs")
        pid = self.unit("MainPID")
        driver = "/sys/bus/pci/drivers/bochs-drm"
        slot = self.vm.shell(f"cd {driver}; echo 0000:*")
        self.vm.shell(f"echo {slot} >{driver}/unbind")
        self.await_metric("display_present", 0)
        self.vm.shell(f"echo {slot} >{driver}/bind")
        self.set_screens("on", "on")
        self.await_metric("display_present", 1)
        self.assertTrue(same_picture(self.await_screen("bochs"), before))
        self.assert_playable(self.plug(), "bochs")
        self.assertEqual(self.unit("MainPID"), pid)
