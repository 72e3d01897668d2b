"""A base for tests that share one boot, and each start with a freshly started service."""

import re
import unittest

from PIL import ImageChops

from harness.kiosk import count_colour, same_picture, wait_until
from harness.panels import Panel
from harness.vm import Machine, make_install

INI = "/etc/puzzle-kiosk/kiosk.ini"
STATE = "/var/lib/private/puzzle-kiosk"
PIN = "1111"
GOLD = "ffc53d"
DROP_IN = "/run/systemd/system/puzzle-kiosk.service.d/test.conf"
# Emulation is slow: nothing may time out by itself, and sound plays only where a test wants it.
BASE = {"kiosk": {"idle_timeout": "off", "cycle_every": "1h", "reduced_motion": "no",
                  "coach": "no", "ask_who": "no"},
        "display": {"max_fps": "20"}, "sound": {"volume": "0"}}


def ini_text(settings):
    sections = {name: dict(values) for name, values in BASE.items()}
    for name, value in settings.items():
        section, key = name.split(".")
        sections.setdefault(section, {})[key] = value
    return "".join(f"[{name}]\n" + "".join(f"{key} = {value}\n" for key, value in values.items())
                   for name, values in sections.items())


class VmTest(unittest.TestCase):
    devices = ()
    kernel_flags = ""
    kind = "plain"
    install = staticmethod(make_install)

    @classmethod
    def setUpClass(cls):
        cls.vm = Machine(cls.devices, cls.kernel_flags, cls.install, cls.kind)
        cls.addClassCleanup(cls.vm.close)
        cls.vm.boot()

    def restart(self, settings=None, before="true"):
        self.vm.write(INI, ini_text(settings or {}))
        self.vm.shell("systemctl stop puzzle-kiosk; rm -rf /var/lib/puzzle-kiosk/*; "
                      f"{before}; systemctl start puzzle-kiosk")

    def reload(self, settings):
        self.vm.write(INI, ini_text(settings))
        self.vm.shell("systemctl reload puzzle-kiosk")

    def change_unit(self, lines):
        self.vm.write(DROP_IN, f"[Service]\n{lines}\n")
        self.vm.shell("systemctl daemon-reload")
        self.addCleanup(self.vm.shell, f"rm {DROP_IN}; systemctl daemon-reload")

    def plug(self, *arguments, **options):
        panel = Panel(self.vm, *arguments, **options).plug()
        self.addCleanup(panel.unplug, seen=False)
        return panel

    def unit(self, name):
        return self.vm.shell(f"systemctl show --value -p {name} puzzle-kiosk")

    def journal(self):
        """Of the present run of the service."""
        return self.vm.shell(
            f"journalctl -o cat _SYSTEMD_INVOCATION_ID={self.unit('InvocationID')}")

    def await_log(self, text):
        try:
            # A round with a share may wait 40 s for its timer.
            wait_until(lambda: text in self.journal(), f"the journal to say {text!r}", 180)
        except AssertionError as error:
            self.fail(f"{error}; it says:\n{self.journal()}")

    def await_status(self, pattern):
        wait_until(lambda: re.search(pattern, self.unit("StatusText")), f"the status {pattern!r}")

    def await_metric(self, name, value):
        wait_until(lambda: f"\npuzzle_kiosk_{name} {value}\n"
                   in self.vm.shell("puzzle-kiosk --metrics") + "\n", f"{name} to be {value}")

    def await_invitation(self, device=None):
        wait_until(lambda: count_colour(self.vm.screen(device), GOLD) > 5000, "the invitation")

    def await_screen(self, device=None, rotation=0):
        """Waits until QEMU shows just what the kiosk drew, and returns that."""
        def shown():
            self.vm.settle()
            picture = self.vm.picture()
            turned = picture.rotate(-rotation, expand=True)
            return same_picture(self.vm.screen(device), turned) and picture
        return wait_until(shown, "QEMU's screen to equal the kiosk's picture")

    def await_screen_in_16_bits(self, device=None, rotation=0):
        def is_close():
            self.vm.settle()
            difference = ImageChops.difference(self.vm.screen(device),
                                               self.vm.picture().rotate(-rotation, expand=True))
            return 0 < max(high for _, high in difference.getextrema()) <= 16
        wait_until(is_close, "the screen to show the picture in 16 bits")

    def open_menu(self, *taps):
        wait_until(lambda: self.vm.key("escape") or self.vm.state()["dialog"] == "pin",
                   "the keypad")
        self.vm.key(*PIN)
        self.vm.tap(*taps)

    def assert_staff_can_shut_down(self):
        self.restart({"kiosk.pin": PIN})
        self.open_menu("staff.tools", "shut_down")
        self.vm.gadgets.socket.sendall(b"ctl tap yes\n")
        self.vm.await_power_off()
        self.assertEqual(self.vm.process.returncode, 0)

    def assert_playable(self, panel, device=None, rotation=0):
        self.vm.do("open sort", "load abab,baba,")
        panel.press("bottle.1")
        panel.press("bottle.2")
        self.vm.await_state(board="abab,bab,a")
        self.await_screen(device, rotation)
