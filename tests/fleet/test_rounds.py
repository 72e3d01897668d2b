"""What a round takes from a share and when, with a local folder."""

import http.server
import itertools
import re
import shutil
import threading

from PIL import Image

from harness.kiosk import BUILD, run, same_picture, wait_until
from harness.members import FleetTest, kept_by
from harness.pictures import blotches, encoded
from harness.players import win_unaided

SLIDES = {"slides.folder": "slides"}
POWER_CUT = {"LD_PRELOAD": str(BUILD / "tests/tools/power_cut.so")}


def picture(seed):
    return encoded(blotches(seed, (200, 150)), "PNG")


class Changes(FleetTest):
    def test_the_later_change_wins_key_by_key(self):
        named = {"brand.title": "A", "brand.logo": "logo.png"}
        self.put("all/logo.png", picture(1))
        self.put("all/kiosk.ini", {**named, "sound.volume": 30})
        hall = self.member()
        self.assert_well(hall, **{"brand.title": "A"})
        hall.do("set brand.title=Staff", "set sound.volume=50", "set brand.logo=")
        hall = self.restart(hall)
        self.put("all/kiosk.ini", {**named, "sound.volume": 40})
        self.assert_well(hall, **{"brand.title": "Staff", "sound.volume": "40", "brand.logo": ""})
        self.put("all/logo.png", picture(2))
        self.assert_well(hall, **{"brand.title": "Staff", "brand.logo": "logo.png"})
        # A key that goes takes nothing away, and its return is no change.
        self.put("all/kiosk.ini", {"kiosk.coach": "no"})
        self.assert_well(hall, **{"sound.volume": "40", "brand.logo": "logo.png"})
        self.put("all/kiosk.ini", {"brand.title": "A"})
        self.assert_well(hall, **{"brand.title": "Staff"})

    def test_undoing_all_changes_keeps_the_kiosk_in_its_fleet(self):
        self.put("all/kiosk.ini", {"brand.title": "A"})
        self.link = {}
        hall = self.member()
        hall.do(f"set fleet.share={self.share}")
        self.assert_well(hall)
        hall.do("set brand.title=Staff")
        hall.open_menu()
        hall.choose("all_settings", "use_file", "yes")
        wait_until(lambda: hall.in_force()["brand.title"] == "", "the changes to go")
        hall.do("reload")
        self.assert_well(hall, **{"brand.title": "A"})

    def test_files_are_laid_over_one_another_and_old_copies_go(self):
        self.put("all/slides/a.png", picture(1))
        self.put("all/slides/b.png", picture(2))
        self.put("kiosks/Hall/Slides/B.png", picture(3))
        hall = self.member()
        for number in range(4):
            self.put("all/kiosk.ini", {**SLIDES, "brand.title": number})
            self.assert_well(hall)
        self.assertEqual({path.name for path in hall.folder.glob("saved/loaded-*")},
                         {"loaded-3", "loaded-4"})
        self.assertEqual(set(kept_by(hall)[1].values()), {picture(1), picture(3)})

    def test_a_saved_folder_serves_all_but_for_what_was_that_machines_own(self):
        first = self.write("first.ini", "[kiosk]\nname = First\ngames = 2048\n"
                           "[display]\nrotation = 90\n[fleet]\ngroup = Shop\nuser = first\n")
        run("--config", first, "--script", "-", input=f"export {self.folder}\n", check=True)
        saved = (self.folder / "First").rename(self.share / "all") / "kiosk.ini"
        hall = self.member()
        own = {"kiosk.name": "Hall", "fleet.group": "", "fleet.user": "",
               "fleet.share": str(self.share), "display.rotation": "auto"}
        self.assert_well(hall, **own, **{"kiosk.games": "2048"})
        self.put(saved, saved.read_text().replace("rotation = 90", "rotation = 180"))
        self.put("kiosks/Hall/kiosk.ini", {"fleet.group": "Ward"})
        self.put("groups/Ward/kiosk.ini", {"brand.title": "Ward"})
        self.assert_well(hall, **{"display.rotation": "180", "brand.title": "Ward"})

    def test_a_change_waits_for_the_visit_to_end(self):
        self.put("all/kiosk.ini", {"kiosk.games": "sort"})
        hall = self.member()
        hall.do("open 2048")
        self.assert_well(hall, **{"kiosk.games": "sort, memory, 2048"})
        self.assert_has(self.status(), waiting=True, screen="play")
        hall.do("set kiosk.idle_warning=1s", "set kiosk.idle_timeout=1s")
        wait_until(lambda: hall.in_force()["kiosk.games"] == "sort", "the change")

    def test_a_change_that_is_taken_back_while_it_waits(self):
        first = self.put("all/kiosk.ini", {"brand.title": "A"})
        hall = self.member()
        self.assert_well(hall)
        hall.do("open 2048")
        kept = first.rename(self.folder / "kept.ini")
        self.put("all/kiosk.ini", {"brand.title": "B"})
        self.assert_well(hall)
        kept.rename(first)
        self.assert_well(hall)
        hall.do("set kiosk.idle_warning=1s", "set kiosk.idle_timeout=1s")
        wait_until(lambda: "\nloaded 2\n" in (hall.folder / "saved/state").read_text(), "the Load")
        self.assertEqual(hall.in_force()["brand.title"], "A")

    def test_an_unchanged_share_costs_one_listing_and_no_write(self):
        self.put("all/kiosk.ini", {"brand.title": "A"})
        hall = self.member()
        self.assert_well(hall)

        def on_the_card():
            return {path: path.stat().st_ctime_ns for path in hall.folder.glob("saved/**/*")}
        before = on_the_card()
        self.put("all/Thumbs.db", "changes by itself")
        self.put("kiosks/Other/kiosk.ini", "is not this kiosk's")
        env = self.spy(f'echo "$@" >>{self.folder}/calls')
        self.assertIsNone(hall.sync(0, "--if-due", env=env))
        self.assertFalse((self.folder / "calls").exists())
        self.assertIsNone(hall.sync(env=env))
        self.assertEqual([next(word for word in line.split() if word.isalpha()) for line in
                          (self.folder / "calls").read_text().splitlines()], ["lsf", "cat", "copy"])
        self.assertEqual(on_the_card(), before)

    def test_the_share_moves_the_kiosk_only_to_where_it_is_reached(self):
        self.put("all/kiosk.ini", {"brand.title": "A"})
        hall = self.member()
        self.assert_well(hall)
        new = self.folder / "new"
        self.put("all/kiosk.ini", {"fleet.share": new, "brand.title": "B"})
        self.assert_trouble(hall, "fleet.went_back")
        self.assertEqual(self.status()["refused"], [f"{new}: The folder was not found"])
        self.assertEqual(self.status()["settings"]["brand.title"], "A")
        self.write("new/all/kiosk.ini", "[brand]\ntitle = C\n")
        self.put("all/kiosk.ini", {"fleet.share": new})
        self.assert_well(hall, **{"fleet.share": str(new), "brand.title": "C"})
        self.assertTrue((new / "status/Hall/status.json").exists())


class JoinedTest(FleetTest):
    def setUp(self):
        super().setUp()
        self.put("all/kiosk.ini", {**SLIDES, "brand.title": "Old"})
        self.put("all/slides/a.png", picture(1))
        self.put("kiosks/Hall/kiosk.ini", {"kiosk.coach": "no"})
        self.hall = self.member()
        self.assert_well(self.hall)


class Troubles(JoinedTest):
    def test_a_fault_is_told_with_its_file_and_line(self):
        for text, fault in (("[kiosk]\n\ngmaes = sort\n", 'kiosks/Hall/kiosk.ini:3: unknown'),
                            ("[brand]\nlogo = gone.png\n", "kiosks/Hall/kiosk.ini:2: logo"),
                            (f"[brand]\nlogo = {self.share}/all/slides/a.png\n", "outside")):
            self.put("all/kiosk.ini", {**SLIDES, "brand.title": "New"})
            self.put("kiosks/Hall/kiosk.ini", text)
            self.assert_trouble(self.hall, "stick.faults")
            self.assertIn(fault, self.status()["refused"][0])
        self.put("kiosks/Hall/kiosk.ini", "[kiosk]\n")
        self.assert_well(self.hall, **{"brand.title": "New"})
        self.assert_has(self.status(), refused=[], problems=[])

    def test_a_copy_that_is_going_on_or_has_stalled(self):
        slides = self.share / "all/slides"
        self.put("all/slides/b.png", picture(2))
        self.assert_trouble(self.hall, "fleet.copying", env=self.spy(
            f"case $* in *' copy --ignore'*) trap 'cp {slides}/a.png {slides}/c.png' EXIT; esac"))
        # Away and back again between the listings.
        self.assert_trouble(self.hall, "fleet.copying", env=self.spy(
            f"case $* in *' copy --ignore'*) mv {slides}/b.png {self.folder}; "
            f"trap 'mv {self.folder}/b.png {slides}' EXIT; esac"))

        self.put("all/slides/a.png", picture(1)[:2000])
        self.assert_trouble(self.hall, "stick.faults")
        self.put("all/slides/a.png", "")
        self.assert_trouble(self.hall, "fleet.emptied")
        shutil.rmtree(self.share / "all/slides")
        self.assert_trouble(self.hall, "stick.faults")
        shutil.rmtree(self.share / "all")
        self.assert_trouble(self.hall, "fleet.emptied")
        self.assertEqual(self.status()["problems"][0]["detail"], "all/kiosk.ini")

    def test_a_share_that_is_gone_too_large_or_full(self):
        with (self.share / "all/film.mp4").open("wb") as film:
            film.truncate(513 << 20)
        self.assert_trouble(self.hall, "stick.too_large")
        (self.share / "all/film.mp4").unlink()
        (self.share / "status/Hall/usage.csv").unlink()
        (self.share / "status/Hall/usage.csv").symlink_to("/dev/full")
        self.assert_trouble(self.hall, "fleet.full")
        self.assert_trouble(self.hall, "fleet.no_program", env={"PATH": str(self.folder)})
        shutil.rmtree(self.share)
        self.assert_trouble(self.hall, "fleet.no_folder")
        self.assertFalse(self.share.exists())


class PowerCuts(JoinedTest):
    is_long = True

    def cut_at_each_write(self, run_with_cut):
        """`run_with_cut` says whether the cut came. A table is a file that needs no decoder."""
        self.put("all/kiosk.ini", {"slides.folder": ""})
        self.assert_well(self.hall)
        old = "Old"
        for write in itertools.count():
            self.put("all/kiosk.ini", {"brand.title": write, "kiosk.languages": "en, xx"})
            self.put("all/xx.ini", f"[language]\nname = X{write}\n")
            was_cut = run_with_cut({**POWER_CUT, "CUT_AT": str(write)})
            title = self.hall.in_force()["brand.title"]
            self.assertIn(title, (old, str(write)))
            if title != "Old":
                state = (self.hall.folder / "saved/state").read_text()
                number = re.search(r"^files kiosk.languages (\d+)", state, re.M)[1]
                self.assertIn(f"X{title}\n",
                              (self.hall.folder / f"saved/loaded-{number}/xx.ini").read_text())
            if not was_cut:
                break
            old = title
        self.assertGreater(write, 5)
        self.assertEqual(title, str(write))

    def test_the_power_fails_at_each_write_of_the_round(self):
        def run_with_cut(env):
            process = self.hall.start_round(env=env)
            process.communicate()
            return process.returncode == 99
        self.cut_at_each_write(run_with_cut)

    def test_the_power_fails_at_each_write_of_the_load(self):
        def run_with_cut(env):
            self.hall = self.restart(self.hall, env)
            process = self.hall.start_round()
            process.communicate()
            return process.returncode != 0
        self.cut_at_each_write(run_with_cut)


class Status(FleetTest):
    def setUp(self):
        super().setUp()
        self.put("all/kiosk.ini", {"brand.title": "A"})

    def test_two_kiosks_of_one_name_keep_apart(self):
        first, second = self.member(), self.member(folder="second")
        second.do("set kiosk.coach=no")
        for member in (first, second, first, second):
            self.assert_well(member)
        folders = sorted(path.name for path in self.share.glob("status/*"))
        self.assertEqual(folders, ["Hall", f"Hall ({self.status(folders[1])['id']})"])
        self.assertEqual([self.status(name)["settings"]["kiosk.coach"] for name in folders],
                         ["yes", "no"])

    def screen(self):
        with Image.open(self.share / "status/Hall/screen.png") as screen:
            return screen.convert("RGB")

    def test_the_picture_never_has_the_staff_menu(self):
        hall = self.member()
        self.assert_well(hall)
        before = self.screen()
        hall.open_menu()
        self.assert_well(hall)
        self.assertEqual(self.status()["screen"], "staff")
        self.assertTrue(same_picture(self.screen(), before))
        self.assertNotIn("kiosk.pin", self.status()["settings"])

    def test_the_picture_never_has_a_voucher(self):
        voucher = self.write("voucher.png", picture(1))
        hall = self.member(settings={"reward.picture": voucher, "reward.stars": 1,
                                     "sort.level": "tiny"})
        self.assert_well(hall)
        before = self.screen()
        hall.do("open sort")
        win_unaided(hall)
        code = wait_until(lambda: hall.state()["voucher"], "the voucher")
        self.assert_well(hall)
        self.assertTrue(same_picture(self.screen(), before))
        self.assertIn(str(code), (self.share / "status/Hall/rewards.csv").read_text())

    def test_a_ping_follows_each_round_in_which_the_kiosk_is_well(self):
        pings = []

        class Switch(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                pings.append(self.path)
                self.send_response(200 if len(pings) == 1 else 404)
                self.end_headers()

            def log_message(self, *_):
                pass
        server = http.server.HTTPServer(("127.0.0.1", 0), Switch)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        hall = self.member(settings={"fleet.ping": f"http://127.0.0.1:{server.server_port}/a?b"})
        self.assert_well(hall)
        self.assert_trouble(hall, "fleet.no_ping")
        self.put("all/kiosk.ini", "[broken")
        self.assert_trouble(hall, "stick.faults")
        self.assertEqual(pings, ["/a?b"] * 2)
