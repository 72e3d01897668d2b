"""The kiosk and the machine under it: its disk, its clock and its power."""

import os
import random
import time

from harness.kiosk import wait_until
from harness.vm_test import PIN, STATE, VmTest

WITH_PIN = {"kiosk.pin": PIN, "sound.volume": "50", "kiosk.time_zone": "Asia/Shanghai"}


class Machine(VmTest):
    devices = ("virtio-vga,xres=640,yres=400",)

    def stored_volume(self):
        return self.vm.shell(f"grep -s '^setting sound.volume' {STATE}/state | cut -d' ' -f4")

    def test_a_full_or_read_only_disk_costs_one_line_and_saving_resumes(self):
        self.restart(WITH_PIN, before=f"mount -t tmpfs -o size=64k tmpfs {STATE}")
        self.addCleanup(self.vm.shell, f"systemctl stop puzzle-kiosk; umount {STATE}")
        for spoil, mend, cause in (
                (f"cat /dev/zero >{STATE}/junk; true", f"rm {STATE}/junk", "No space"),
                (f"mount -o remount,ro {STATE}", f"mount -o remount,rw {STATE}", "Read-only")):
            self.vm.shell(spoil)
            self.open_menu("volume.up")
            self.await_metric("saving_fails", 1)
            self.vm.tap("volume.down", "close")
            self.vm.do("open sort", "load abab,baba,", "tap bottle.1", "tap bottle.2")
            self.await_screen()
            self.vm.shell(mend)
            self.open_menu("volume.up", "close")
            self.await_metric("saving_fails", 0)
            wait_until(lambda: self.stored_volume() == str(self.vm.state()["volume"]), "the save")
            self.await_log(cause)
            self.assertEqual(self.journal().count(cause), 1)

    def test_staff_set_the_clock_and_see_warnings(self):
        self.restart(WITH_PIN)
        year = int(self.vm.shell("TZ=Asia/Shanghai date +%Y"))
        self.open_menu("staff.status")
        self.assertNotIn("more", self.vm.targets())
        self.vm.tap("staff.tools", "clock", "year.up", "set_clock")
        self.await_log("the clock was set")
        self.assertEqual(int(self.vm.shell("TZ=Asia/Shanghai date +%Y")), year + 1)
        self.vm.write("/etc/puzzle-kiosk/kiosk.ini", "[kiosk]\n" + "nonsense = 1\n" * 9)
        self.vm.shell("systemctl reload puzzle-kiosk", check=False)
        self.await_log("nothing was changed")
        self.reload(WITH_PIN)
        self.open_menu("staff.status")
        wait_until(lambda: "more" in self.vm.targets(), "the warnings to fill the page")
        self.await_screen()

    def test_the_service_may_ask_systemd_for_nothing_else(self):
        self.restart()
        process = self.unit("MainPID")
        for action, allowed in (("timedate1.set-time", True), ("login1.power-off", True),
                                ("login1.power-off-multiple-sessions", True),
                                ("hostname1.set-hostname", False), ("login1.suspend", False),
                                ("systemd1.manage-units", False)):
            _, status = self.vm.shell(f"pkcheck -a org.freedesktop.{action} -p {process}", False)
            self.assertEqual(status == 0, allowed, action)

    def test_the_service_cannot_read_the_machines_logs(self):
        self.restart()
        groups = self.vm.shell(f"sed -n 's/^Groups://p' /proc/{self.unit('MainPID')}/status")
        names = self.vm.shell(f"getent group {groups} | cut -d: -f1")
        self.assertEqual(set(names.split()) - {"puzzle-kiosk"}, {"video", "input", "audio"})

    def test_y_a_power_cut_leaves_the_old_state_or_the_new(self):
        self.restart(WITH_PIN)
        self.vm.shell("sync")
        chance = random.Random(1)
        outcomes = []
        for _ in range(int(os.environ.get("POWER_CUTS", 1))):
            step = "volume.down" if self.vm.state()["volume"] > 50 else "volume.up"
            self.open_menu(step)
            old = self.vm.state()["volume"]
            wait_until(lambda: self.stored_volume() == str(old), "the save")
            self.vm.shell(f"sync {STATE}")
            self.vm.tap(step, "close")
            cut_at = time.monotonic() + chance.uniform(0.8, 1.2)
            new = self.vm.state()["volume"]
            # The save begins a second after the change, so the cut falls around it.
            self.vm.do("open 2048")
            while time.monotonic() < cut_at:
                self.vm.do(f"swipe {chance.choice(('left', 'up', 'right', 'down'))}")
            self.vm.cut_power()
            self.vm.boot()
            self.assertIn(self.vm.state()["volume"], (old, new))
            self.await_log("is running")
            self.assertNotIn("state:", self.journal())
            outcomes.append("new" if self.vm.state()["volume"] == new else "old")
            print("After the power cuts so far:", *outcomes, flush=True)

    def test_z_staff_shut_down(self):
        self.assert_staff_can_shut_down()
