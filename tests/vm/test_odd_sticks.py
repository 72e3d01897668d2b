"""Sticks as a Mac or Windows leaves them, in a machine that also has an empty USB DVD drive."""

from harness.kiosk import wait_until
from harness.stick_test import StickTest
from harness.sticks import MEGABYTE, Stick, make_part, quietly
from harness.vm_test import INI, PIN, ini_text

EFI, APFS = "type=uefi", "type=7C3457EF-0000-11AA-AA11-00306543ECAC"
DATA = "type=EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"


class OddSticks(StickTest):
    devices = ("virtio-vga,xres=640,yres=400", "qemu-xhci", "usb-bot,id=dvd", "scsi-cd,bus=dvd.0")

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        wait_until(lambda: "usb rom" in cls.vm.shell("lsblk -dnro TRAN,TYPE"), "the DVD drive")
        cls.vm.write(INI, ini_text({"kiosk.pin": PIN, "kiosk.name": "hall",
                                    "kiosk.reduced_motion": "yes"}))
        cls.vm.shell("systemctl reload puzzle-kiosk")

    def test_a_dvd_drive_is_no_stick(self):
        self.assertEqual(self.use_tool("save"), "stick.none")

    def test_a_macs_efi_partition_is_never_used(self):
        efi = make_part(self.folder / "efi", "fat", 8)
        apfs = self.folder / "apfs"
        apfs.write_bytes(bytes(16 * MEGABYTE))
        for parts, outcome in (({apfs: APFS}, "stick.format"),
                               ({make_part(self.folder / "data", "fat", 4): DATA}, "stick.saved")):
            stick = self.insert(Stick(self.folder / "stick.img", {efi: EFI, **parts}, "gpt"))
            self.assertEqual(self.use_tool("save"), outcome)
            self.remove(stick)
            self.assertTrue(stick.path.read_bytes()[stick.start:].startswith(efi.read_bytes()),
                            "the EFI partition was written to")

    def test_ntfs_that_windows_left_in_use_is_named_and_can_be_read(self):
        part = make_part(self.folder / "ntfs", "ntfs", 4)
        for name, contents in (("kiosk.ini", b"[sort]\nlevel = hard\n"),
                               ("hiberfil.sys", b"HIBR" + bytes(4092))):
            (self.folder / name).write_bytes(contents)
            quietly("ntfscp", part, self.folder / name, name)
        self.insert(Stick(self.folder / "stick.img", {part: "type=7"}))
        self.assertEqual([self.use_tool("save"), self.use_tool("load")],
                         ["stick.unclean", "stick.checked"])

    def test_fat_that_turns_read_only_for_damage_is_not_called_locked(self):
        stick = self.blank(megabytes=2)
        (self.folder / "hall").mkdir()
        stick.copy(self.folder / "hall", "::")
        with stick.path.open("r+b") as file:
            file.seek(stick.start + 512)
            file.write(bytes(512))
        self.insert(stick)
        self.assertEqual(self.use_tool("save"), "stick.fails")
