"""The disk image as it ships, on a USB stick under OVMF, seen only from outside.

A script of the same program serves as a map: it says where the targets are and what to expect."""

import collections
import contextlib
import json
import re
import subprocess

from harness.kiosk import BUILD, KioskTest, centre, count_colour, same_picture, wait_until
from harness.qemu import Qemu, debugfs, system_tool

FIRMWARE = "/usr/share/OVMF/OVMF_CODE.fd"
WIDTH, HEIGHT = 1024, 768
GOLD, PINK, PAPER = "ffc53d", "ff4fa0", "fffdfb"
HEADER, BAR = (0, 0, WIDTH, 90), (0, HEIGHT - 90, WIDTH, HEIGHT)
TOAST = (0, HEIGHT - 200, WIDTH, HEIGHT - 135)


class Stick(Qemu):
    def __init__(self):
        super().__init__(processors=2)
        self.disk = self.folder / "disk.img"
        subprocess.run(["cp", "--sparse=always", BUILD / "puzzle-kiosk.img", self.disk], check=True)
        table = json.loads(subprocess.check_output([system_tool("sfdisk"), "--json", self.disk]))
        self.parts = {part["name"]: (part["start"] * 512, part["size"] * 512)
                      for part in table["partitiontable"]["partitions"]}
        self.command += [
            "-machine", "q35", "-drive", f"if=pflash,format=raw,readonly=on,file={FIRMWARE}",
            "-device", "VGA,edid=off", "-device", "qemu-xhci", "-device", "usb-tablet",
            "-drive", "if=none,id=stick,format=raw,file=disk.img",
            "-device", "usb-storage,drive=stick"]

    def read(self, name):
        start, size = self.parts[name]
        with self.disk.open("rb") as disk:
            disk.seek(start)
            return disk.read(size)

    def saved_state(self):
        copy = self.folder / "state.part"
        copy.write_bytes(self.read("state"))
        subprocess.run([system_tool("e2fsck"), "-y", copy], capture_output=True)
        return debugfs(copy, ["cat /puzzle-kiosk/state"]).partition("\n")[2]

    def copy_settings(self, source, destination):
        subprocess.run(["mcopy", "-n", "-o", "-i", f"{self.disk}@@{self.parts['KIOSK'][0]}", source,
                        destination], check=True)

    def aim(self, x, y):
        self.point((x + 0.5) / WIDTH, (y + 0.5) / HEIGHT)

    def still_screen(self):
        seen = collections.deque(maxlen=10)

        def is_still():
            seen.append(self.screen())
            return len(seen) == seen.maxlen and all(same_picture(seen[0], one) for one in seen)
        wait_until(is_still, "the screen to be still")
        return seen[0]


class DiskImage(KioskTest):
    def await_part(self, box, what):
        self.map.settle()
        wanted = self.map.picture().crop(box)
        try:
            wait_until(lambda: same_picture(self.stick.screen().crop(box), wanted), what)
        except AssertionError:
            self.stick.screen().save(BUILD / "image-test-seen.png")
            self.map.picture().save(BUILD / "image-test-wanted.png")
            raise

    def press(self, *names):
        """Sees each key sink and rise, because libinput takes quicker clicks for a bounce."""
        for name in names:
            self.map.settle()
            self.stick.aim(*centre(self.map.targets()[name]))
            for down in (True, False):
                before = self.stick.still_screen()
                self.stick.button(down)
                wait_until(lambda: not same_picture(self.stick.screen(), before), f"{name} to move")
            self.map.tap(name)

    def boot(self, accent, *flags):
        self.stick.power_on()
        wait_until(lambda: count_colour(self.stick.screen(), accent) > 5000, "the invitation", 600)
        self.map = self.start(size=f"{WIDTH}x{HEIGHT}", flags=flags)
        self.map.do("open 2048", "settle")
        header = self.map.picture().crop(HEADER)

        def next_game_is_2048():
            self.stick.aim(*centre(self.map.targets()["next_game"]))
            self.stick.button(True, False)
            with contextlib.suppress(AssertionError):
                return wait_until(lambda: same_picture(self.stick.screen().crop(HEADER), header),
                                  "this one", 8)
        # The first touch only begins the visit, and the pointer may be found after the screen.
        wait_until(next_game_is_2048, "2048, with the best score that is saved", 180)

    def open_menu(self):
        self.stick.aim(9, 9)
        self.stick.button(True)
        self.map.do("down 0 9 9", "skip 3000", "up 0")
        self.await_part((0, 0, WIDTH, HEIGHT), "the keypad")
        self.stick.button(False)
        self.press(*(f"pin.{digit}" for digit in "2580"))

    def test_play_cut_the_power_edit_and_play_on(self):
        self.stick = stick = Stick()
        self.addCleanup(stick.close)
        root = stick.read("root")
        self.boot(GOLD)
        self.press(*["left", "down", "right", "up"] * 3)
        wait_until(lambda: "best 2048 hard" in stick.saved_state(), "the score to be saved", 300)
        stick.cut_power()
        self.write("saved/state", stick.saved_state())

        ini = self.folder / "kiosk.ini"
        stick.copy_settings("::kiosk.ini", ini)
        text = ini.read_text().replace(f"#{GOLD}", f"#{PINK}").replace("pin =", "pin = 2580")
        text = text.replace("time_zone = auto", "time_zone = Pacific/Kiritimati")
        ini.write_text(text, encoding="utf-8-sig", newline="\r\n")
        stick.copy_settings(ini, "::kiosk.ini")
        self.boot(PINK, "--config", ini, "--state-dir", self.folder / "saved")
        self.assertGreater(self.map.game()["best"], 0)

        self.open_menu()
        self.press("staff.status")
        self.await_part(BAR, "the status page")
        stick.screen().save(BUILD / "image-test-status.png")
        self.press("staff.tools", "clock", *["year.up"] * 3, "set_clock")
        wait_until(lambda: count_colour(stick.screen().crop(TOAST), PAPER) > 2000, "the answer")
        self.press("close", "close", "left", "down", "right")
        self.open_menu()
        self.press("staff.tools", "shut_down", "yes")
        stick.await_power_off()

        years = [int(year) for year in re.findall(r"^day (\d+)", stick.saved_state(), re.M)]
        self.assertGreaterEqual(years[-1], years[0] + 3)
        self.assertTrue(stick.read("root") == root, "the root was written to")

    def test_there_is_no_login_password_or_network_service(self):
        stick = Stick()
        self.addCleanup(stick.close)
        root = self.write("root.part", stick.read("root"))
        shadow = debugfs(root, ["cat /etc/shadow"]).splitlines()[1:]
        self.assertEqual({line.split(":")[1][:1] for line in shadow} - {"!", "*"}, set())
        self.assertIn("/dev/null", debugfs(root, ["stat /etc/systemd/system/getty@.service"]))
        wanted = debugfs(root, [f"ls /etc/systemd/system/{target}.target.wants"
                                for target in ("multi-user", "sockets", "sysinit")])
        self.assertIn("puzzle-kiosk.service", wanted)
        self.assertNotRegex(wanted, "ssh|network|resolved|timesync")
