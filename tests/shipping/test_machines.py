"""What the disk images need for machines that differ from the usual."""

import re
import subprocess
import unittest

from harness.images import Pc, Pi3b, shows_invitation, shows_splash
from harness.kiosk import wait_until

# Properties that only name things.
NAMES = re.compile(r'model = |compatible = "raspberrypi,5-model-b|gpio-line-names = ')


def tree_lines(path):
    text = subprocess.check_output(["dtc", "--quiet", "--sort", "--out-format=dts", path]).decode()
    return [line for line in text.splitlines() if not NAMES.search(line)]


class DiskImageOnOtherMachines(unittest.TestCase):
    """QEMU has no Pi 5 and runs no Pi's firmware, so the tests of those only read the card."""

    def use(self, machine):
        self.addCleanup(machine.close)
        return machine

    def test_uefi32(self):
        machine = self.use(Pc("uefi32"))
        machine.power_on()
        wait_until(lambda: shows_splash(machine.screen()), "the boot's picture", 120)
        wait_until(lambda: shows_invitation(machine.screen()), "the invitation", 600)

    def test_raspi_firmware_is_told_to_leave_no_border(self):
        config = self.use(Pi3b()).boot_file("config.txt").read_text()
        self.assertIn("disable_overscan=1", config.splitlines())

    def test_raspi_5_with_the_later_chip_gets_the_kernels_tree_for_that(self):
        card = self.use(Pi3b())
        merged = card.folder / "merged.dtb"
        subprocess.run(["fdtoverlay", "--input", card.boot_file("bcm2712-rpi-5-b.dtb"), "--output",
                        merged, card.boot_file("overlays/bcm2712d0.dtbo")], check=True)
        self.assertEqual(tree_lines(merged), tree_lines(card.boot_file("bcm2712-d-rpi-5-b.dtb")))

    def test_raspi_5_has_drivers_for_its_card_screen_and_usb(self):
        card = self.use(Pi3b())
        kernel = re.search(r"boot/vmlinuz-(\S+)", card.root_listing("boot"))[1]
        drivers = card.root_file(f"usr/lib/modules/{kernel}/modules.alias")
        for name, pins in (("bcm2712", "brcm,bcm2712c0-pinctrl"),
                           ("bcm2712-d", "brcm,bcm2712d0-pinctrl")):
            tree = card.boot_file(f"{name}-rpi-5-b.dtb").read_bytes()
            for device in (pins, "brcm,bcm2712-sdhci", "brcm,bcm2712-vc6", "brcm,bcm2712-mip",
                           "snps,dwc3"):
                self.assertTrue(device.encode() in tree, f"{name} lacks {device}")
                self.assertTrue(f"C{device} " in drivers, f"no driver has {device}")
        early = card.boot_file("initrd.img").read_bytes()
        for module in ("sdhci-brcmstb", "pinctrl-brcmstb-bcm2712", "gpio-brcmstb", "gpio-regulator",
                       "fixed", "irq-bcm2712-mip", "rp1_pci", "clk-rp1", "pinctrl-rp1", "dwc3"):
            self.assertTrue(f"/{module}.ko".encode() in early, f"the initrd lacks {module}")
