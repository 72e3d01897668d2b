"""The disk images as they ship, seen from outside.

A script of the same program serves as a map: it says where the targets are and what to expect."""

import contextlib
import re

from PIL import ImageChops

from harness.images import (FIRST_PIN, GOLD, HEIGHT, WIDTH, Pc, PcWithAgent, Pi3b, PiWithScreen,
                            shows_invitation, shows_splash)
from harness.kiosk import BUILD, ROOT, KioskTest, centre, count_colour, same_picture, wait_until
from harness.pictures import blotches, encoded
from harness.qemu import debugfs
from harness.staff import digits, settings_of
from harness.sticks import Stick

PINK, PAPER, CONSOLE_GREY = "ff4fa0", "fffdfb", "aaaaaa"
# The size of QEMU's own words, before the guest has lit the screen.
PLACEHOLDER = (640, 480)
WHOLE = (0, 0, WIDTH, HEIGHT)
# The header is taken from after the visitor's animal, which is random.
HEADER, BAR = (110, 0, WIDTH, 90), (0, HEIGHT - 90, WIDTH, HEIGHT)
TOAST = (0, HEIGHT - 200, WIDTH, HEIGHT - 135)
LOGGING = "console=ttyS0 loglevel=7 systemd.journald.forward_to_console=1"


def looks_like(first, second):
    """The image's FreeType may round an edge differently from this machine's."""
    return max(high for _, high in ImageChops.difference(first, second).getextrema()) <= 32


class DiskImage(KioskTest):
    def use(self, machine):
        self.stick = machine
        self.addCleanup(machine.close)
        return machine

    def await_part(self, box, what):
        self.map.settle()
        wanted = self.map.picture().crop(box)
        try:
            wait_until(lambda: looks_like(self.stick.screen().crop(box), wanted), what)
        except AssertionError:
            self.stick.screen().save(BUILD / "image-test-seen.png")
            self.map.picture().save(BUILD / "image-test-wanted.png")
            raise

    def press_at(self, target):
        """Sees the key sink and rise, because libinput takes quicker clicks for a bounce."""
        self.stick.aim(*centre(target))
        for down in (True, False):
            before = self.stick.still_screen()
            self.stick.button(down)
            wait_until(lambda: not same_picture(self.stick.screen(), before), f"{target} to move")

    def press(self, *names):
        for name in names:
            self.map.settle()
            self.press_at(self.map.targets()[name])
            self.map.tap(name)

    def watch_the_boot(self, accent):
        """A PC shows its picture for most of the way, and no machine shows a console."""
        if isinstance(self.stick, Pc):
            wait_until(lambda: shows_splash(self.stick.screen()), "the boot's picture", 120)
        splashes = []

        def has_started():
            screen = self.stick.screen()
            splashes.append(shows_splash(screen))
            if screen.size != PLACEHOLDER and (splashes[-1] or screen.getcolors(16)):
                self.assertEqual(count_colour(screen, CONSOLE_GREY, within=2), 0, "there is text")
            return shows_invitation(screen, accent)
        wait_until(has_started, "the invitation", 600)
        if isinstance(self.stick, Pc):
            self.assertGreater(sum(splashes), len(splashes) * 0.7)

    def boot_into_set_up(self, *flags):
        self.stick.power_on()
        self.watch_the_boot(GOLD)
        self.map = self.start({"kiosk.setup": "ask"}, size=f"{WIDTH}x{HEIGHT}", flags=flags)
        self.await_part(WHOLE, "the first set-up")
        at_rest = self.stick.still_screen()

        def key_sinks():
            self.stick.aim(*centre(self.map.targets()["next"]))
            self.stick.button(True)
            try:
                return wait_until(lambda: not same_picture(self.stick.screen(), at_rest), "it", 3)
            except AssertionError:
                return False
            finally:
                self.stick.aim(WIDTH // 2, 9)
                self.stick.button(False)
        # The pointer may be found after the screen.
        wait_until(key_sinks, "the pointer", 50)
        self.await_part(WHOLE, "the key to rise")

    def boot(self, accent, *flags):
        self.stick.power_on()
        self.watch_the_boot(accent)
        self.begin_2048(*flags)

    def begin_2048(self, *flags):
        self.map = self.start(size=f"{WIDTH}x{HEIGHT}", flags=flags)
        self.map.do("open 2048", "settle")
        header = self.map.picture().crop(HEADER)

        def next_game_is_2048():
            self.stick.aim(*centre(self.map.targets()["next_game"]))
            self.stick.button(True, False)
            with contextlib.suppress(AssertionError):
                return wait_until(lambda: looks_like(self.stick.screen().crop(HEADER), header),
                                  "this one", 8)
        # The first touch only begins the visit, and the pointer may be found after the screen.
        wait_until(next_game_is_2048, "2048, with the best score that is saved", 180)

    def open_menu(self):
        self.stick.aim(9, 9)
        self.stick.button(True)
        self.map.do("down 0 9 9", "skip 3000", "up 0")
        self.await_part(WHOLE, "the keypad")
        self.stick.button(False)
        self.press(*digits("2580"))

    def play_cut_the_power_edit_and_play_on(self):
        stick = self.stick
        root = stick.checksum("root")
        self.boot_into_set_up()
        set_up = self.map.picture().crop(BAR)
        wait_until(lambda: not looks_like(stick.screen().crop(BAR), set_up),
                   "the first set-up to give way", 120)
        self.begin_2048()
        self.press(*["left", "down", "right", "up"] * 3)
        wait_until(lambda: "best 2048 hard" in stick.saved_state(), "the score to be saved", 300)
        stick.cut_power()
        self.write("saved/state", stick.saved_state())

        ini = self.folder / "kiosk.ini"
        stick.copy("KIOSK", "::kiosk.ini", ini)
        text = ini.read_text().replace(f"#{GOLD}", f"#{PINK}").replace("pin =", "pin = 2580")
        text = text.replace("time_zone = auto", "time_zone = Pacific/Kiritimati")
        ini.write_text(text, encoding="utf-8-sig", newline="\r\n")
        stick.copy("KIOSK", ini, "::kiosk.ini")
        self.boot(PINK, "--config", ini, "--state-dir", self.folder / "saved")
        self.assertGreater(self.map.game()["best"], 0)
        self.assertEqual(stick.checksum("root"), root, "the root was written to")

    def assert_has_no_way_in(self):
        shadow = self.stick.root_file("etc/shadow").splitlines()
        self.assertEqual({line.split(":")[1][:1] for line in shadow} - {"!", "*"}, set())
        self.assertIn("/dev/null", self.stick.root_listing("etc/systemd/system/getty@.service"))
        wanted = "".join(self.stick.root_listing(f"etc/systemd/system/{target}.target.wants")
                         for target in ("multi-user", "sockets", "sysinit"))
        self.assertIn("puzzle-kiosk.service", wanted)
        self.assertNotRegex(wanted, "ssh|network|resolved|timesync|iwd")

    def set_the_clock_and_shut_down(self):
        stick = self.stick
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


class DiskImageForBios(DiskImage):
    def test_bios(self):
        self.use(Pc("bios"))
        self.assert_has_no_way_in()
        self.play_cut_the_power_edit_and_play_on()

    def test_bios_with_the_drive_of_a_release(self):
        ini = ROOT / "tests/fixtures/690310d/museum.ini"
        self.use(Pc("bios")).copy("KIOSK", ini, "::kiosk.ini")
        self.stick.add_kernel_options(LOGGING)
        self.stick.power_on()
        wait_until(lambda: "rotation 90" in self.stick.console(), "the turned screen", 600)
        self.assertNotRegex(self.stick.console(), "kiosk.ini:|Fontconfig")


class DiskImageForUefi(DiskImage):
    def test_uefi(self):
        self.use(Pc("uefi"))
        self.play_cut_the_power_edit_and_play_on()
        self.set_the_clock_and_shut_down()


class DiskImageUpgrade(DiskImage):
    """Through the agent: on a busy host, a pointer takes longer than the menu waits."""

    def kept(self, name):
        """Cuts the power, and gives the settings, the counts and the pictures that are left."""
        self.stick.cut_power()
        drive = self.folder / name
        drive.mkdir()
        self.stick.copy("KIOSK", "::*", drive)
        debugfs(self.stick.state_part(), [f"rdump /puzzle-kiosk {drive}"])
        kiosk = self.start(flags=["--config", drive / "kiosk.ini", "--state-dir",
                                  drive / "puzzle-kiosk"])
        stats = kiosk.do("stats")
        pictures = [kiosk.picture(), kiosk.do("open memory", "tap card.0", "settle")
                    and kiosk.picture()]
        return settings_of(drive / "kiosk.ini", drive / "puzzle-kiosk"), stats, pictures

    def test_a_released_image_is_set_up_and_a_stick_carries_it_all_to_this_one(self):
        stick = Stick.blank(self.folder / "stick.img")
        first = self.use(PcWithAgent("bios", image=BUILD / "6e31f95/build/puzzle-kiosk.img"))
        for seed, name in enumerate(["logo.png", *(f"cards/{number}.png" for number in range(4))]):
            first.copy("KIOSK", self.write(f"files/{name}", encoded(blotches(seed), "PNG")),
                       f"::{name}")
        first.set_up("value.zh", "value.Europe", "value.Athens")
        first.choose("all_settings", "section.brand", "setting.logo", "value.logo.png", "back",
                     "section.memory", "setting.deck", "value.cards", "back", "back", "close")
        first.do("open 2048", *["swipe left", "swipe down", "swipe right", "swipe up"] * 3)
        first.open_menu(FIRST_PIN)
        self.assertEqual(first.use_stick(stick, "save"), "stick.saved")
        stick.pull()
        settings, stats, pictures = self.kept("first")
        name = re.search(r"kiosk-\w+", debugfs(self.stick.state_part(), ["cat /hostname"]))[0]
        self.assert_has(settings, **{"kiosk.time_zone": "Europe/Athens", "memory.deck": "cards"})
        self.assertGreater(stats["best"]["2048"]["hard"], 0)

        second = self.use(PcWithAgent("uefi"))
        second.set_up("next", "next")
        second.use_stick(stick, "load")
        second.tap("records", "apply")
        second.await_state(page="stick.loaded_all")
        loaded = self.kept("second")
        self.assertEqual(loaded[:2], ({**settings, "kiosk.name": name}, stats))
        self.assertTrue(all(map(same_picture, loaded[2], pictures)))


class DiskImageForSecureBoot(DiskImage):
    def test_secure_boot(self):
        self.use(Pc("secure_boot"))
        self.play_cut_the_power_edit_and_play_on()

    def test_secure_boot_is_on_in_the_guest(self):
        self.use(Pc("secure_boot")).add_kernel_options(LOGGING)
        self.stick.power_on()
        wait_until(lambda: "Run /init" in self.stick.console(), "the kernel to start", 600)
        self.assertIn("Secure boot enabled", self.stick.console())


class DiskImageForRaspberryPi(DiskImage):
    def test_raspi_on_a_machine_with_a_screen(self):
        self.use(PiWithScreen())
        self.assert_has_no_way_in()
        self.play_cut_the_power_edit_and_play_on()

    def test_raspi_5_starts_without_a_boot_loader(self):
        self.use(PiWithScreen(is_pi5=True)).power_on()
        self.watch_the_boot(GOLD)


class DiskImageOnRaspberryPi3(DiskImage):
    def test_raspi3b_starts_the_service_with_the_settings_of_its_card_and_feeds_its_watchdog(self):
        # QEMU has no HDMI for the board.
        machine = self.use(Pi3b())
        machine.add_kernel_options("console=ttyAMA0 console=tty3 loglevel=7 printk.devkmsg=on "
                                   "systemd.journald.forward_to_kmsg=1 maxcpus=2 "
                                   "systemd.journald.max_level_kmsg=info module_blacklist=vc4")
        machine.copy("KIOSK", self.write("kiosk.ini", "[kiosk]\r\ngmaes = sort\r\n"), "::kiosk.ini")
        machine.power_on()
        wait_until(lambda: re.search(r"puzzle-kiosk \S+ is running", machine.console()),
                   "the service", 900)
        self.assertIn("/etc/puzzle-kiosk/kiosk.ini:2: ", machine.console())
        self.assertIn("EXT4-fs (mmcblk0p6): mounted", machine.console())
        # The first ones may come before systemd has set its time.
        wait_until(lambda: len(machine.watchdog_seconds()) > 5, "the watchdog to be fed", 120)
        self.assertEqual(set(machine.watchdog_seconds()), {15})
