"""The kiosk and the machine under it: its disk, its clock and its power."""

import os
import random
import shutil
import time

from harness.kiosk import wait_until
from harness.vm import make_install
from harness.vm_test import PIN, STATE, VmTest

WITH_PIN = {"kiosk.pin": PIN, "sound.volume": "50", "kiosk.time_zone": "Asia/Shanghai"}
SHARE = "/srv/kiosks"


class Machine(VmTest):
    devices = ("virtio-vga,xres=640,yres=400",)

    @staticmethod
    def install(stage):
        make_install(stage)
        if "POWER_CUTS" in os.environ:
            shutil.copy(shutil.which("rclone"), stage / "usr/local/bin")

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

    def cut_power(self):
        self.vm.cut_power()
        self.vm.boot()
        self.await_log("is running")
        self.assertNotIn("state:", self.journal())

    def earn_sticker(self):
        count = len(self.vm.state()["stickers"])
        self.vm.do("open memory")
        for _ in range(3):
            self.vm.do("load aa", "tap card.0", "tap card.1")
            self.vm.await_state(status="won")
            wait_until(lambda: self.vm.state()["dialog"], "the win's card")
        wait_until(lambda: len(self.vm.state()["stickers"]) > count, "a sticker")
        return self.vm.state()

    def come_back(self, passport):
        self.vm.do("open 2048", "tap menu", "tap who.back")
        self.vm.tap(*passport)
        return self.vm.state()

    def cut_around_a_save(self, delay):
        """That many seconds after a tap was sent, over a game with a twist and an aid."""
        self.vm.do("open sort", "load abab:hidden,baba,:short=2,", "tap access.contrast",
                   "tap bottle.0", "tap bottle.3")
        first = self.vm.state()["volume"]
        step = "volume.down" if first > 50 else "volume.up"
        self.open_menu(step)
        old = self.vm.state()["volume"]
        wait_until(lambda: self.stored_volume() == str(old), "the save")
        self.vm.shell(f"sync {STATE}")
        new = old + (old - first)
        # The save begins at once, so it may be over before the tap is answered.
        self.vm.gadgets.socket.sendall(f"ctl tap {step}\n".encode())
        time.sleep(delay)
        self.cut_power()
        self.assertIn(self.vm.state()["volume"], (old, new))
        return "new" if self.vm.state()["volume"] == new else "old"

    def brightness(self):
        return self.vm.state()["brightness"]

    def change_share(self):
        old = self.brightness()
        self.vm.write(f"{SHARE}/all/kiosk.ini", f"[display]\nbrightness = {old - 1}\n")
        # A listing tells files of one size apart by whole seconds.
        self.vm.shell(f"touch -d @{1_700_000_000 + old} {SHARE}/all/kiosk.ini; sync; "
                      "systemctl start --no-block puzzle-kiosk-sync")
        return old, old - 1

    def cut_in_a_round(self, chance):
        """Between the end of the fetch and the end of the Load. A later round must finish it."""
        old, new = self.change_share()
        wait_until(lambda: self.vm.shell(
            f"grep -rqs 'brightness = {new}$' /var/lib/puzzle-kiosk-sync", check=False)[1] == 0,
            "the fetch", 300)
        cut_at = time.monotonic() + chance.uniform(0, 6)
        wait_until(lambda: self.brightness() == new or time.monotonic() > cut_at, "the cut")
        self.cut_power()
        found = self.brightness()
        self.assertIn(found, (old, new))
        wait_until(lambda: self.brightness() == new, "a round to finish the Load", 300)
        return "loaded" if found == new else "unloaded"

    def test_y_a_power_cut_leaves_the_old_state_or_the_new(self):
        """POWER_CUTS makes more of them, and every fourth then falls in a round with a share."""
        self.restart(WITH_PIN)
        left = self.earn_sticker()
        self.vm.shell("systemctl restart puzzle-kiosk; sync")
        chance = random.Random(1)
        outcomes = []
        # Each cut moves towards the moment when the save ends.
        delay = 0.05
        for cut in range(int(os.environ.get("POWER_CUTS", 1))):
            if cut % 4 == 1:
                self.vm.shell(f"install -d -m 777 {SHARE}")
                self.reload({**WITH_PIN, "fleet.share": SHARE, "fleet.every": "1min"})
                outcomes.append(self.cut_in_a_round(chance))
                self.reload(WITH_PIN)
                self.vm.shell("sync")
            else:
                outcomes.append(self.cut_around_a_save(delay))
                delay *= chance.uniform(1.2, 2) ** (1 if outcomes[-1] == "old" else -1)
            print("After the power cuts so far:", *outcomes, flush=True)
        if len(outcomes) >= 12:
            self.assertLessEqual({"old", "new"}, set(outcomes), "no cut was near the save")
        self.assertEqual(self.come_back(left["passport"])["stickers"], left["stickers"])

    def test_z_staff_shut_down(self):
        self.assert_staff_can_shut_down()
