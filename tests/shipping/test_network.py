"""The image for PCs in a fleet. Its network has a DHCP server, the share, and no way out."""

from harness import servers
from harness.images import SERVER, PcWithAgent
from harness.kiosk import BUILD, ROOT, wait_until
from harness.members import FleetTest, ini
from harness.pictures import blotches, encoded
from harness.staff import PIN
from harness.sticks import Stick

WIFI, WIFI_PASSWORD = "Café 3", r" the \wifi's; key"
EMPTY_CAPTURE = 24


class NetworkTest(FleetTest):
    def boot(self, programs=()):
        self.server = servers.Samba(self.folder)
        self.addCleanup(self.server.close)
        self.share = self.server.share
        self.pc = pc = PcWithAgent(programs=programs)
        self.addCleanup(pc.close)
        # A still screen leaves the emulator's time to the rest.
        pc.copy("KIOSK", self.write("kiosk.ini", ini({
            "kiosk.pin": PIN, "kiosk.name": "Hall", "kiosk.hours": "Mon 03:00-03:01"})),
            "::kiosk.ini")
        pc.add_network(self.server)
        pc.command += ["-object", "filter-dump,id=capture,netdev=office,file=cable.pcap"]
        pc.boot()
        self.put("all/logo.png", encoded(blotches(1), "PNG"))
        self.put("all/kiosk.ini", {"brand.title": "One", "brand.logo": "logo.png"})

    def load(self, settings):
        stick = Stick.blank(self.folder / "stick.img")
        stick.copy(self.write("stick/kiosk.ini", ini({
            "fleet.share": rf"\\{SERVER}\office\Our kiosks", "fleet.user": self.server.user,
            "fleet.password": self.server.password, "fleet.every": "30s", **settings})),
            "::kiosk.ini")
        self.pc.open_menu(PIN)
        self.pc.use_stick(stick, "load")
        self.pc.tap("apply")
        self.pc.await_state(page="stick.loaded")
        stick.pull()
        self.close_menu()

    def close_menu(self):
        wait_until(lambda: self.pc.state()["screen"] != "staff" or self.pc.key("escape"), "the end")

    def await_that(self, condition, what):
        try:
            wait_until(condition, what, 400)
        except AssertionError as error:
            story = self.pc.shell("journalctl -b -o short-monotonic | grep -v ']:   ' | tail -n 80")
            raise AssertionError(f"{error}; {self.pc.state()['fleet']}\n{story}") from None

    def await_title(self, title):
        path = self.share / "status/Hall/status.json"
        self.await_that(lambda: path.exists() and f'"brand.title":"{title}"' in path.read_text(),
                        f"the title {title} in the status")

    def await_fleet(self, field, key):
        self.await_that(lambda: self.pc.state()["fleet"][field] == key, key)

    def change(self, title, settings=None):
        self.put("all/kiosk.ini", {"brand.title": title, **(settings or {})})
        self.await_title(title)

    def assert_silent(self):
        """After the time in which the timer would have begun a round."""
        self.await_that(lambda: self.pc.shell(
            "systemctl show --value -p ConditionTimestampMonotonic puzzle-kiosk-sync") != "0",
            "the timer")
        self.assertEqual(self.pc.shell("cat /sys/class/net/[ew]*/flags | sort -u"), "0x1002")
        self.assertEqual((self.pc.folder / "cable.pcap").stat().st_size, EMPTY_CAPTURE)

    def assert_keeps_secrets(self):
        log = self.pc.shell("journalctl -b --no-pager")
        self.assertIn("the share was loaded", log)
        self.assertNotRegex(log, "w0rd|wifi's")


class DiskImageOnACable(NetworkTest):
    def test_ethernet(self):
        self.boot()
        self.assert_silent()
        self.load({})
        self.await_title("One")
        self.change("Two")
        self.assert_keeps_secrets()
        self.assertEqual(self.status()["problems"], [])
        self.assertRegex(self.status()["devices"]["display"], r"^[ -~]*1024x768[ -~]*$")
        self.assertNotRegex(self.pc.shell("cat /proc/net/tcp /proc/net/tcp6"), " 0A ", "it listens")
        self.pc.shell("test -s /etc/resolv.conf")

        self.pc.qmp("set_link", name="cable", up=False)
        self.await_fleet("cause", "fleet.no_cable")
        self.pc.open_menu(PIN)
        self.pc.tap("staff.status")
        self.pc.settle()
        self.pc.screen().save(BUILD / "image-test-no-cable.png")
        self.pc.cut_power()
        self.pc.boot()
        self.change("Three")
        # The staff can still set the clock, and the share's user cannot reach the kiosk's commands.
        self.pc.shell("timedatectl set-time '2031-01-01 12:00'")
        self.assertIn("run this as root", self.pc.shell(
            "setpriv --reuid puzzle-kiosk-sync puzzle-kiosk --ctl state", check=False)[0])
        self.assertIn("no such command", self.pc.shell(
            "puzzle-kiosk --socket /run/puzzle-kiosk-fleet.sock --ctl state", check=False)[0])

        self.pc.do("set fleet.share=")
        self.await_that(lambda: self.pc.shell("cat /sys/class/net/e*/flags") == "0x1002",
                        "the link to go down")


class DiskImageOnWifi(NetworkTest):
    def test_wifi(self):
        self.boot(("hostapd", "iw", "ip"))
        self.pc.write("/run/hostapd.conf", f"ssid={WIFI}\nwpa=2\nwpa_key_mgmt=WPA-PSK\n"
                      f"rsn_pairwise=CCMP\nwpa_passphrase={WIFI_PASSWORD}\n")
        self.pc.shell((ROOT / "tests/shipping/access-point.sh").read_text())
        self.assertEqual(self.pc.shell("cat /sys/class/net/w*/flags"), "0x1002")

        self.pc.open_menu(PIN)
        self.pc.choose("all_settings", "section.network", "setting.wifi")
        # A key keeps the menu open meanwhile.
        self.await_that(lambda: self.pc.key("tab") or "value.Café_3" in self.pc.targets(),
                        "the Wi-Fi to be offered")
        self.pc.settle()
        self.pc.screen().save(BUILD / "image-test-wifi.png")
        self.close_menu()

        self.load({"network.wifi": WIFI, "network.wifi_password": f'"{WIFI_PASSWORD}"'})
        self.await_title("One")
        self.change("Two")
        self.put("all/kiosk.ini", {"brand.title": "Lost", "network.wifi_password": "not the key"})
        self.await_fleet("refusal", "fleet.went_back")
        self.await_that(lambda: "refuses the password" in
                        (self.share / "status/Hall/status.json").read_text(), "the refusal")
        self.change("Three")
        self.assert_keeps_secrets()
        self.pc.do("set network.wifi=Elsewhere")
        self.await_fleet("cause", "fleet.no_wifi")
