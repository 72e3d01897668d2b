"""The Debian package's life, in a machine that has nothing else of the checkout. OLDER names an
earlier version's package to begin with."""

import os
import shutil
import subprocess

from harness.kiosk import BUILD
from harness.panels import Panel
from harness.vm import Machine
from harness.vm_test import INI, VmTest, ini_text

# Stands in for a desktop's login screen.
DESKTOP = "[Service]\nExecStart=/bin/sleep infinity\n"


def bring_packages(stage):
    package = max(BUILD.glob("puzzle-kiosk_*_amd64.deb"), key=lambda path: path.stat().st_mtime)
    shutil.copy(os.environ.get("OLDER", package), stage / "opt/first.deb")
    tree = stage.parent / "unpacked"
    subprocess.run(["dpkg-deb", "--raw-extract", package, tree], check=True)
    subprocess.run(["sed", "-i", "/^Version:/s/$/+1/", tree / "DEBIAN/control"], check=True)
    for example in tree.rglob("kiosk.ini"):
        example.write_text(example.read_text() + "; A later version explains more.\n")
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Znone", "--build", tree,
                    stage / "opt/second.deb"], check=True, stdout=subprocess.DEVNULL)
    (stage / "etc/systemd/system/display-manager.service").write_text(DESKTOP)


class Package(VmTest):
    @classmethod
    def setUpClass(cls):
        cls.vm = Machine(["virtio-vga,xres=800,yres=480"], install=bring_packages)
        cls.addClassCleanup(cls.vm.close)
        cls.vm.boot(into_kiosk=False)

    def running(self):
        self.vm.shell("systemctl is-system-running --wait", check=False)
        return self.vm.shell("systemctl is-active display-manager puzzle-kiosk", False)[0].split()

    def test_install_boot_play_upgrade_and_purge(self):
        self.vm.shell("dpkg --install /opt/first.deb")
        self.assertEqual(self.running(), ["active", "inactive"])
        self.assertEqual(self.unit("UnitFileState"), "disabled")
        self.vm.shell(f"cmp {INI} /usr/share/puzzle-kiosk/kiosk.ini")

        edited = ini_text({"brand.title": "Ward 3", "sound.volume": 35})
        self.vm.write(INI, edited)
        self.vm.shell("systemctl enable puzzle-kiosk")
        self.vm.reboot()
        self.assertEqual(self.running(), ["inactive", "active"])
        self.assert_playable(Panel(self.vm).plug())
        self.vm.do("open 2048", *(f"swipe {way}" for way in ("left", "up", "right", "down") * 5))
        score, process = self.vm.game()["score"], self.unit("MainPID")

        self.vm.shell("dpkg --install /opt/second.deb")
        self.vm.await_kiosk()
        self.assertNotEqual(self.unit("MainPID"), process)
        days = self.vm.do("stats")["days"]
        self.assertEqual(sum(day["visits"] for day in days), 1)
        self.vm.do("open 2048")
        self.assertEqual((self.vm.game()["best"], self.vm.shell(f"cat {INI}"),
                          self.vm.state()["volume"], self.unit("UnitFileState")),
                         (score, edited.strip(), 35, "enabled"))
        self.assertEqual(self.vm.shell("systemctl is-active puzzle-kiosk-stick.socket"), "active")

        self.vm.shell("systemctl disable puzzle-kiosk")
        self.vm.reboot(into_kiosk=False)
        self.assertEqual(self.running(), ["active", "inactive"])

        self.vm.shell("systemctl enable --now puzzle-kiosk; dpkg --purge puzzle-kiosk")
        self.assertEqual(self.vm.shell("pgrep puzzle-kiosk; find /etc /usr /var -name '*kiosk*'"),
                         "")
        self.assertEqual(self.vm.shell("systemctl list-units --state=active --no-legend '*kiosk*'"),
                         "")
