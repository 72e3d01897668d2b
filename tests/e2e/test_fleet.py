"""A fleet through a local folder. tests/fleet has the servers and the troubles."""

from PIL import Image

from harness.kiosk import count_colour, run
from harness.members import FleetTest
from harness.pictures import encoded


class Fleet(FleetTest):
    def test_layers_reach_the_kiosk_and_its_status_comes_back(self):
        self.put("all/kiosk.ini", {"brand.title": "All", "brand.background": "back.png",
                                   "kiosk.games": "sort", "kiosk.name": "Everybody"})
        self.put("all/back.png", encoded(Image.new("RGB", (64, 48), "#2080f0"), "PNG"))
        self.put("Groups/ward [3]/Kiosk.ini.txt", "[brand]\ntitle = Ward\ntitle.zh = 病房\n")
        self.put("Groups/ward [3]/Back.PNG", encoded(Image.new("RGB", (64, 48), "#10c040"), "PNG"))
        self.put("kiosks/Hall/kiosk.ini", {"kiosk.games": "2048"})
        self.put("kiosks/Other/kiosk.ini", "no settings")
        hall = self.member(settings={"fleet.group": "Ward [3]"})
        self.assert_well(hall, **{"brand.title": "Ward", "kiosk.games": "2048",
                                  "kiosk.name": "Hall"})
        status = self.status()
        self.assert_has(status, name="Hall", screen="attract", problems=[], refused=[])
        self.assert_has(status["settings"], **{"brand.title": "Ward", "brand.title.zh": "病房"})
        self.assertIn("kiosk,date", (self.share / "status/Hall/usage.csv").read_text())
        with Image.open(self.share / "status/Hall/screen.png") as screen:
            self.assertGreater(count_colour(screen.convert("RGB"), "10c040", within=60), 2000)

    def test_a_kiosk_with_no_share_is_left_alone(self):
        self.link = {}
        hall = self.member()
        self.assertIsNone(hall.sync())
        self.assertEqual(list(hall.folder.glob("saved/*")), [])

    def test_no_fault_repeats_a_password(self):
        for line in ("share = smb://me:hunter2@server/kiosks", "share = s3://key:hun/ter2@bucket",
                     "ping = https://me:hunter2@server/", "every = 5min password = hunter2",
                     "password hunter2: x", "pasword = hunter2", f"password = {'hunter2' * 40}"):
            result = run("--check-config", "--config", self.write("a.ini", f"[fleet]\n{line}\n"))
            self.assertEqual(result.returncode, 78, line)
            self.assertNotRegex(result.stdout + result.stderr, "hun.?ter", line)
