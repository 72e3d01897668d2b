"""The same story against each kind of server."""

import contextlib
import random
import shutil
import subprocess
from pathlib import Path

from harness import servers
from harness.kiosk import run
from harness.members import FleetTest, kept_by
from harness.pictures import blotches, encoded


def slide(seed):
    return encoded(blotches(seed, (200, 150)), "PNG")


class ServerTest(FleetTest):
    def setUp(self):
        super().setUp()
        self.server = self.SERVER(self.folder)
        self.addCleanup(self.server.close)
        self.share, self.link, self.env = self.server.share, self.server.settings(), self.server.env
        self.put("all/kiosk.ini", {"brand.title": "One", "slides.folder": "slides"})
        self.put("all/slides/été 1.png", slide(1))


class Story:
    is_long = True

    def test_changes_reach_the_right_kiosks_and_their_status_comes_back(self):
        hall, ward = self.member(), self.member("候诊 2", {"fleet.group": "Ward 3"})

        def assert_titles(*titles):
            for member, name, title in zip((hall, ward), ("Hall", "候诊 2"), titles):
                self.assertIsNone(member.sync(), member.said)
                self.assertEqual(self.status(name)["settings"]["brand.title"], title)
        assert_titles("One", "One")
        self.put("groups/Ward 3/kiosk.ini", {"brand.title": "Ward"})
        # Of the same size as before.
        self.put("all/kiosk.ini", {"brand.title": "Two", "slides.folder": "slides"})
        assert_titles("Two", "Ward")
        self.put("kiosks/候诊 2/kiosk.ini", {"brand.title": "Own"})
        assert_titles("Two", "Own")
        self.assertEqual({path.name for path in self.share.glob("status/Hall/*")},
                         {"status.json", "screen.png", "usage.csv", "rewards.csv"})
        self.assertEqual(set(kept_by(ward)[1].values()), {slide(1)})

    def test_each_trouble_has_its_cause_and_takes_nothing_away(self):
        hall = self.member()
        self.assert_well(hall, **{"brand.title": "One"})
        hall.do("open 2048", "swipe left")
        game = hall.game()

        hall.do("set fleet.password=wrong")
        self.assert_trouble(hall, "fleet.password")
        hall.do(f"set fleet.password={self.server.password}")
        away = self.share.rename(self.folder / "away")
        # On S3 a folder is only the start of its files' names.
        self.assert_trouble(hall, "fleet.empty" if self.SERVER is servers.S3 else "fleet.no_folder")
        self.share.mkdir(exist_ok=True)
        self.assert_trouble(hall, "fleet.empty")
        self.assertEqual(self.status()["problems"][0]["key"], "fleet.empty")
        shutil.rmtree(self.share)
        away.rename(self.share)
        self.server.start(read_only=True)
        self.assert_trouble(hall, "fleet.read_only")
        self.server.wire.close()
        self.assert_trouble(hall, "fleet.no_answer")
        self.assertEqual(hall.game(), game)

    def test_a_cut_at_any_step_leaves_the_old_or_the_new(self):
        hall, wire = self.member(), self.server.wire
        self.assert_well(hall)

        def change(number):
            self.put("all/kiosk.ini", {"brand.title": number, "slides.folder": "slides"})
            self.put("all/slides/été 1.png", slide(number))

        def has(number):
            settings, files = kept_by(hall)
            return settings["brand.title"] == str(number) and files[max(
                files, key=lambda path: int(path.parts[-3].split("-")[1]))] == slide(number)
        change(2)
        wire.reset()
        self.assert_well(hall)
        whole, last, chance = wire.bytes, 2, random.Random(1)
        for step in range(4):
            change(step + 3)
            wire.reset(limit=whole * (step + chance.random()) / 4.5)
            self.assertIsNotNone(hall.sync())
            last = step + 3 if has(step + 3) else last
            self.assertTrue(has(last), step)
        wire.reset()
        self.assert_well(hall, **{"brand.title": "6"})
        self.assertEqual(self.status()["problems"], [])

    def test_the_password_shows_nowhere(self):
        hall = self.member()
        process, seen = hall.start_round(), set()
        while process.poll() is None:
            for task in Path(f"/proc/{process.pid}/task").glob("*/children"):
                with contextlib.suppress(OSError):
                    seen |= {Path(f"/proc/{child}/{name}").read_bytes()
                             for child in task.read_text().split()
                             for name in ("cmdline", "environ")}
        self.assertIsNone(hall.end_round(process))
        self.assertTrue(any(b"lsf" in line for line in seen))
        self.server.wire.close()
        hall.sync()
        flags = ("--config", hall.folder / "kiosk.ini", "--state-dir", hall.folder / "saved")
        (self.folder / "stick").mkdir()
        saved = run(*flags, "--script", "-", input=f"export {self.folder}/stick\n", check=True)
        texts = [hall.said, hall.errors.read_text(), str(hall.state()), hall.metrics(),
                 run(*flags, "--check-config").stdout, saved.stderr]
        files = [*self.share.rglob("*"), *self.folder.glob("stick/**/*"),
                 *hall.folder.glob("saved/fleet/**/*")]
        for text in [*seen, *map(str.encode, texts),
                     *(path.read_bytes() for path in files if path.is_file())]:
            self.assertNotIn(self.server.password[7:11].encode(), text)


class Samba(Story, ServerTest):
    SERVER = servers.Samba

    def test_an_address_and_a_user_as_windows_writes_them(self):
        self.assert_well(self.member(settings={
            "fleet.share": rf"\\127.0.0.1:{self.server.wire.port}\office\Our kiosks" + "\\",
            "fleet.user": rf"WORKGROUP\{self.server.user}"}), **{"brand.title": "One"})

    def test_a_disk_that_is_full(self):
        hall, status = self.member(), self.share / "status"
        status.mkdir()
        if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4k", "tmpfs", status],
                          capture_output=True).returncode != 0:
            self.skipTest("only root can make a disk that small")
        self.addCleanup(subprocess.run, ["umount", "--lazy", status])
        self.assertEqual(hall.sync(), "fleet.full", hall.said)
        self.assertEqual(hall.in_force()["brand.title"], "One")

    def test_no_such_server_or_share(self):
        # No resolver is asked about a name with an empty part.
        hall = self.member(settings={"fleet.share": "smb://no..name/office"})
        self.assert_trouble(hall, "fleet.no_name")
        hall.do(f"set fleet.share={self.server.address.replace('office', 'shop')}")
        self.assert_trouble(hall, "fleet.no_folder")


class WebDav(Story, ServerTest):
    SERVER = servers.WebDav

    def test_a_new_password_comes_by_the_share_before_the_server_wants_it(self):
        hall = self.member()
        self.put("all/kiosk.ini", {"fleet.password": "next year's", "brand.title": "Two"})
        self.assert_trouble(hall, "fleet.went_back")
        self.server.password = "next year's"
        self.server.start()
        self.assert_trouble(hall, "fleet.password")
        # In place of the hour.
        self.assert_well(self.restart(hall), **{"brand.title": "Two"})

    def test_a_certificate_that_is_not_trusted(self):
        self.env = {}
        self.assert_trouble(self.member(), "fleet.certificate")


class Sftp(Story, ServerTest):
    SERVER = servers.Sftp

    def test_the_first_key_is_pinned(self):
        hall = self.member()
        self.assert_well(hall)
        (self.folder / "host_key").unlink()
        self.server.start()
        hall = self.restart(hall)
        self.assert_trouble(hall, "fleet.host_key")
        hall.do(f"set fleet.share={self.server.address}/")
        self.assert_well(hall)


class S3(Story, ServerTest):
    SERVER = servers.S3


class Stalled(FleetTest):
    is_long = True

    def test_a_server_that_stops_answering_holds_up_no_game(self):
        rounds = []
        for kind in (servers.Samba, servers.WebDav, servers.Sftp):
            server = kind(self.folder / kind.__name__)
            self.addCleanup(server.close)
            self.share, self.link, self.env = server.share, server.settings(), server.env
            self.put("all/kiosk.ini", {"brand.logo": "logo.png"})
            self.put("all/logo.png", random.Random(1).randbytes(400_000))
            server.wire.reset(limit=200_000, stalls=True)
            member = self.member(f"On {kind.__name__}")
            rounds.append((member, member.start_round()))
            member.do("open 2048", "load 2,2,0/0,0,0/0,0,0", "swipe left")
            self.assertEqual(member.game()["score"], 4)
        for member, process in rounds:
            self.assertEqual(member.end_round(process), "fleet.no_answer", member.said)
            self.assertEqual(member.in_force()["brand.logo"], "")
