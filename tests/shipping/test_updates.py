"""Updates of the images. The roots are as they ship, but trust the tests' key."""

import json
import shutil
import subprocess

from harness import servers, write_log
from harness.images import PATIENCE, SERVER, PcWithAgent, PiWithAgent, await_slowly
from harness.kiosk import BUILD
from harness.members import FleetTest, ini
from harness.staff import PIN
from harness.sticks import Stick
from harness.vm import copy_into

# A still screen leaves the emulator's time to the rest.
SETTINGS = {"kiosk.hours": "Mon 03:00-03:01"}


class UpdateTest(FleetTest):
    board = "pc"

    def bundle(self, name):
        return BUILD / f"{self.board}-test-bundles/{name}.raucb"

    def make_machine(self, firmware, files):
        return PcWithAgent(firmware, files=files, processors=1)

    def prepare(self, firmware="bios", settings=None, trial=PATIENCE):
        """A kiosk that has been in use."""
        self.pc = pc = self.make_machine(firmware, [self.bundle("good").with_name("keyring.pem")])
        self.addCleanup(pc.close)
        self.set_trial(trial)
        path = self.write("kiosk.ini", ini({**SETTINGS, **(settings or {})}))
        pc.copy("KIOSK", path, "::kiosk.ini")
        state = self.folder / "used/puzzle-kiosk"
        state.mkdir(parents=True)
        used = self.start(flags=["--config", path, "--state-dir", state])
        used.do("set kiosk.hours=always", "open 2048", *["swipe left", "swipe down"] * 8,
                "open memory", *["load aa", "tap card.0", "tap card.1", "skip 3000"] * 3,
                "set kiosk.name=Hall", f"set kiosk.pin={PIN}",
                "set input.calibration=1 0 0.01 0 1 0.01",
                f"set kiosk.hours={SETTINGS['kiosk.hours']}")
        used.close()
        self.kept = set((state / "state").read_text().splitlines()[:-1])
        self.assertLessEqual({"best", "day", "setting", "passport"},
                             {line.split()[0] for line in self.kept})
        copy_into(f"{pc.disk}?offset={pc.parts['state'][0]}", self.folder / "used")
        return pc

    def set_trial(self, seconds):
        self.pc.edit_boot_script(r"kiosk\.trial=\d+", f"kiosk.trial={seconds}")

    def plug(self, name):
        stick = Stick.blank(self.folder / f"{name.replace('_', '')}.img",
                            megabytes=(self.bundle(name).stat().st_size >> 20) + 40)
        stick.copy(self.bundle(name), "::An update.raucb")
        return stick.plug(self.pc)

    def await_rest(self):
        await_slowly(lambda: not self.pc.shell(
            "udevadm settle; systemctl list-units --no-legend --state=active,activating "
            "'puzzle-kiosk-update@*'"), "the end")

    def assert_plays(self, version=None):
        """With no version, the image's own."""
        pc = self.pc
        running = pc.shell("cat /usr/lib/puzzle-kiosk/version")
        self.assertRegex(running, f"^{version}$" if version else r"^0\..*\+")
        await_slowly(lambda: "screen" not in pc.shell(
            "systemctl show --value -p StatusText puzzle-kiosk"), "a screen")
        self.assertIn(pc.state()["screen"], ("closed", "attract"))
        # The next update needs these.
        pc.shell("ls /dev/loop-control /dev/mapper/control")
        state = pc.shell("cat /var/lib/puzzle-kiosk/state")
        self.assertEqual(self.kept - set(state.split("\n")), set())

    def look_at_status(self, name):
        self.pc.open_menu(PIN)
        self.pc.tap("staff.status")
        self.pc.settle()
        self.pc.screen().save(BUILD / f"image-test-update-{name}.png")
        self.pc.leave_menu()

    def update_from_a_stick(self, name, version):
        """The stick stays in."""
        self.plug(name)
        self.pc.await_update("updated", version)
        self.await_rest()
        self.assert_plays(version)

    def join_a_share(self, firmware=None):
        server = servers.Samba(self.folder)
        self.addCleanup(server.close)
        self.share = server.share
        pc = self.prepare(firmware, {
            "fleet.share": rf"\\{SERVER}\office\Our kiosks", "fleet.user": server.user,
            "fleet.password": server.password, "fleet.every": "1m"})
        pc.add_network(server)
        self.put("all/kiosk.ini", {"brand.title": "One"})
        self.put("updates/kiosk-9.9-toaster.raucb", "for another board")
        shutil.copy(self.bundle("good"), self.share / f"updates/kiosk-9.1-{self.board}.raucb")
        pc.boot()

    def update_from_the_share(self):
        pc = self.pc
        self.pc.await_update("updated")
        self.assert_plays("9.1")

        def is_reported():
            try:
                return (self.status()["update"] or {}).get("key") == "update.updated"
            except (OSError, json.JSONDecodeError):
                return False
        await_slowly(is_reported, "the report")
        self.assertEqual(self.status()["update"]["detail"], "9.1")
        pc.shell("test ! -e /var/lib/puzzle-kiosk-sync/update.raucb")
        self.assertIn("rauc.slot=B", pc.shell("cat /proc/cmdline"))
        self.assertEqual(pc.shell("grep -ls 'kiosk-[g]uard' /proc/*/cmdline; true"), "")

    def assert_comes_back(self, name, version, starts, running=None):
        """And leaves that bundle alone afterwards."""
        before, picture = self.pc.starts, "/var/lib/puzzle-kiosk/loaded-9/logo.png"
        self.pc.write(picture, "a picture")
        self.pc.shell("cd /var/lib/puzzle-kiosk; chown -R --reference=state loaded-9")
        stick = self.plug(name)
        self.pc.await_update("went_back", version)
        await_slowly(lambda: "manifest" in self.pc.shell(
            "ls /run/puzzle-kiosk-update"), "the stick to be read again")
        self.await_rest()
        self.assertEqual(self.pc.update_news(), "update.went_back")
        self.assertEqual(self.pc.starts - before, starts)
        self.assert_plays(running)
        self.assertEqual(self.pc.shell(f"cat {picture}"), "a picture")
        stick.pull()

    def refuse_bad_bundles(self):
        def digest():
            return [self.pc.checksum(part) for part in ("boot", "root", "other root")]
        before = digest()
        for name in ("unsigned", "foreign", "cut", "older", "other_board", "damaged"):
            stick = self.plug(name)
            self.pc.await_update("unsigned" if name == "cut" else name)
            self.await_rest()
            stick.pull()
        self.assertEqual(digest(), before)


class DiskImageUpdateRefusals(UpdateTest):
    def test_bios_refuses_bad_bundles_and_survives_a_pulled_stick(self):
        pc = self.prepare()
        # A flat battery has put the clock before the key was made.
        pc.command += ["-rtc", "base=2001-01-02T12:00:00"]
        pc.boot()
        self.refuse_bad_bundles()
        self.look_at_status("refused")

        stick = self.plug("good")
        self.pc.await_update("installing")
        stick.pull()
        self.pc.await_update("interrupted")
        self.assertEqual(pc.starts, 1)
        self.assert_plays()


class DiskImageUpdateFailures(UpdateTest):
    def test_bios_goes_back_from_a_hang_and_a_crash(self):
        self.prepare().boot()
        self.set_trial(30)
        self.assert_comes_back("hangs", "9.4", starts=4)
        self.assertIn("Hanging", self.pc.console())
        self.assertNotIn("Kernel panic - ", self.pc.console())
        self.set_trial(PATIENCE)
        self.assert_comes_back("crashes", "9.3", starts=2)
        self.look_at_status("went-back")


class DiskImageUpdateUnderBios(UpdateTest):
    """The power cuts begin with an update from a stick."""

    def test_bios_updates_from_the_share_once_the_staff_have_gone(self):
        self.join_a_share("bios")
        pc = self.pc
        pc.open_menu(PIN)
        await_slowly(lambda: pc.key("tab") or pc.state()["update"] == "update.ready",
                     "the update to be ready")
        self.look_at_status("ready")
        self.assertEqual(pc.starts, 1)
        self.update_from_the_share()


class DiskImageUpdateUnderUefi(UpdateTest):
    def test_uefi_updates_from_the_share_and_from_a_stick_though_the_kiosk_keeps_crashing(self):
        self.join_a_share("uefi")
        self.update_from_the_share()
        self.pc.write("/run/systemd/system/puzzle-kiosk.service.d/crash.conf",
                      "[Service]\nExecStart=\nExecStart=/bin/false\nRestartSec=5\n")
        self.pc.shell("systemctl daemon-reload; systemctl --no-block restart puzzle-kiosk")
        self.update_from_a_stick("better", "9.2")


class DiskImageUpdateUnderSecureBoot(UpdateTest):
    def test_secure_boot_updates_from_the_share_goes_back_and_updates_from_a_stick(self):
        self.join_a_share("secure_boot")
        self.update_from_the_share()
        self.assert_comes_back("panics", "9.5", starts=4, running="9.1")
        self.assertEqual(self.pc.console().count("Kernel panic - "), 3)
        self.update_from_a_stick("better", "9.2")
        self.assertIn("Secure boot enabled", self.pc.shell("dmesg"))


class DiskImageUpdateOnRaspberryPi(UpdateTest):
    board = "pi"
    is_long = True

    def make_machine(self, firmware, files):
        return PiWithAgent(files, processors=1)

    def test_raspi_updates_from_the_share_refuses_goes_back_and_updates_from_a_stick(self):
        self.join_a_share()
        self.update_from_the_share()
        self.refuse_bad_bundles()
        self.assert_comes_back("crashes", "9.3", starts=2, running="9.1")
        self.assert_comes_back("panics", "9.5", starts=4, running="9.1")
        self.assertEqual(self.pc.console().count("Kernel panic - "), 3)
        self.update_from_a_stick("better", "9.2")


def spread(items, count):
    return [items[(2 * index + 1) * len(items) // (2 * count)] for index in range(count)]


class DiskImageUpdatePowerCuts(UpdateTest):
    is_long = True

    def choose_cuts(self, writes, first, log):
        """Each is a count of writes, from `first` on: around each change of GRUB's variables, in
        the root's copy, and among those to the state."""
        def those_in(part):
            start, size = self.pc.parts[part]
            return [index for index in range(first, len(writes))
                    if 0 <= writes[index][0] - start < size]
        choices = [index for index in those_in("boot")
                   if write_log.data_of(log, writes[index]).startswith(b"# GRUB")]
        cuts = {*choices, *(index + 1 for index in choices), *spread(those_in("other root"), 5)}
        rest = [index for index in those_in("state") if index not in cuts]
        return sorted({*cuts, *spread(rest, 20 - len(cuts))}), those_in("other root")[0]

    def test_bios_plays_after_a_cut_at_each_of_20_points(self):
        pc = self.prepare()
        start = self.folder / "start.img"
        subprocess.run(["cp", "--sparse=always", pc.disk, start], check=True)
        with pc.logging_writes() as log:
            pc.boot()
            pc.shell("sync")
            first = len(write_log.read_writes(log))
            self.update_from_a_stick("good", "9.1")
            pc.cut_power()
        writes = write_log.read_writes(log)
        cuts, copy_begins = self.choose_cuts(writes, first, log)
        self.assertEqual(len(cuts), 20)
        seen = set()
        for done, cut in zip([0, *cuts], cuts):
            write_log.replay(log, writes[done:cut], start)
            subprocess.run(["cp", "--sparse=always", start, pc.disk], check=True)
            with self.subTest(cut=cut):
                pc.boot()
                news = self.pc.update_news()
                if news in ("update.ready", "update.trying"):
                    self.pc.await_update("updated")
                    news = self.pc.update_news()
                self.assertIn(news, ["update.interrupted", "update.updated",
                                     *[None] * (cut <= copy_begins)])
                self.assert_plays("9.1" if news == "update.updated" else None)
                print(f"After write {cut} of {len(writes)}: {news}", flush=True)
                seen.add(news)
            pc.cut_power()
        self.assertLessEqual({"update.interrupted", "update.updated"}, seen)
