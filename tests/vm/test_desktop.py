"""A desktop machine, with Debian's own lightdm and Plymouth."""

import os
import re

from harness.kiosk import wait_until
from harness.vm_test import VmTest

BOOT_ORDERS = int(os.environ.get("BOOT_ORDERS", 6))


class Desktop(VmTest):
    kind = "desktop"
    devices = ("virtio-vga,xres=800,yres=480",)
    kernel_flags = "splash plymouth.ignore-serial-consoles"

    def processes(self):
        return set(self.vm.shell("ps -eo comm").split())

    def assert_kiosk_has_taken_over(self):
        self.await_invitation()
        self.assertEqual(self.vm.shell("timeout 120 systemctl is-system-running --wait"), "running")
        self.assertFalse(self.processes() & {"plymouthd", "lightdm", "Xorg"})
        self.assertEqual(self.vm.gadget("console /dev/tty7"), "graphics silent 7")

    def test_0_it_boots_through_the_splash_into_the_kiosk(self):
        self.assert_kiosk_has_taken_over()
        self.assertIn("Started plymouth-start", self.vm.shell("journalctl -b -u plymouth-start"))
        self.restart()
        self.assert_playable(self.plug())

    def test_a_splash_that_nothing_else_ends_is_ended(self):
        self.vm.shell("systemctl stop puzzle-kiosk; systemctl restart plymouth-start; "
                      "systemctl restart --no-block plymouth-quit-wait")
        self.assertIn("plymouthd", self.processes())
        self.vm.shell("timeout 60 systemctl start puzzle-kiosk")
        self.assert_kiosk_has_taken_over()

    def test_no_boot_order_leaves_the_kiosk_waiting_for_the_splash(self):
        # lightdm conflicts with both the kiosk and plymouth-quit, and systemd's choice is random.
        for _ in range(BOOT_ORDERS):
            dump = self.vm.shell("setpriv --reuid=65534 --regid=65534 --clear-groups "
                                 "/lib/systemd/systemd --test --system --unit=graphical.target | "
                                 r"grep -E '^\s+(\S+ Unit |After: |Action: )'")
            started = set(re.findall(r"Action: (\S+) -> start", dump))
            self.assertIn("puzzle-kiosk.service", started)
            self.assertNotIn("lightdm.service", started)
            self.assertNotIn("plymouth-quit-wait.service", waited_for(dump, started))

    def test_the_login_screen_comes_back_on_request_and_gives_way_again(self):
        self.vm.shell("systemctl start lightdm")
        wait_until(lambda: "lightdm-gtk-gre" in self.processes(), "the login screen", 180)
        self.assertEqual(self.unit("ActiveState"), "inactive")
        self.restart()
        self.assert_playable(self.plug())

    def test_z_staff_shut_down_while_somebody_is_logged_in(self):
        self.vm.shell("useradd -m visitor; openvt -c 3 -- login -f visitor")
        wait_until(lambda: "visitor" in self.vm.shell("loginctl list-sessions"), "the login")
        self.assert_staff_can_shut_down()


def waited_for(dump, started):
    """The started units that the kiosk is ordered after, directly or not."""
    after = {unit: set(re.findall(r"After: (\S+)", body)) & started
             for unit, body in re.findall(r" Unit (\S+):\n((?:\s+After: .*\n)*)", dump)}
    found, latest = set(), {"puzzle-kiosk.service"}
    while latest := set().union(*(after[unit] for unit in latest)) - found:
        found |= latest
    assert "basic.target" in found, "the dump was not understood"
    return found
