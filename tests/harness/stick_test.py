"""A base for VM tests that plug in sticks, and use Save and Load."""

import tempfile
from pathlib import Path

from harness.kiosk import wait_until
from harness.sticks import Stick
from harness.vm_test import VmTest


class StickTest(VmTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def blank(self, *arguments, name="stick", **options):
        return Stick.blank(self.folder / f"{name}.img", *arguments, **options)

    def sticks_seen(self):
        return self.vm.shell("udevadm settle; lsblk -dnro TRAN,SIZE").count("usb")

    def insert(self, stick, **options):
        before = self.sticks_seen()
        stick.plug(self.vm, **options)
        self.addCleanup(self.remove, stick)
        wait_until(lambda: self.sticks_seen() > before, "the stick to be found")
        return stick

    def remove(self, stick):
        if stick.machine:
            before = self.sticks_seen()
            stick.pull()
            wait_until(lambda: self.sticks_seen() < before, "the stick to be missed")

    def outcome(self):
        page = wait_until(lambda: (page := self.vm.state()["page"]) != "stick.working" and page,
                          "the stick", 180)
        self.assertEqual(self.vm.shell("grep -c kiosk-stick /proc/mounts; true"), "0")
        return page

    def use_tool(self, name):
        if self.vm.state()["screen"] == "staff":
            self.vm.key("escape")
        self.open_menu("staff.tools", name)
        return self.outcome()
