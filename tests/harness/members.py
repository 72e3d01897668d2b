"""Headless kiosks that belong to a fleet."""

import itertools
import json
import os
import shutil
import subprocess

from harness.daemon import Daemon
from harness.kiosk import BUILD, PROGRAM, KioskTest, wait_until
from harness.staff import PIN, settings_of

SYNC = [*PROGRAM[:-1], BUILD / "puzzle-kiosk-sync"]
# A listing has whole seconds, so each file that a test puts on a share gets a second of its own.
SECONDS = itertools.count(1_700_000_000)


def ini(settings):
    return "".join("[{}]\n{} = {}\n".format(*name.split("."), value)
                   for name, value in settings.items())


class Member(Daemon):
    def __init__(self, folder, settings=None, env=None, size="320x240"):
        self.folder, self.env = folder, {**os.environ, **(env or {})}
        if settings:
            folder.mkdir()
            (folder / "kiosk.ini").write_text(ini(settings))
        super().__init__(folder, env, size)
        self.said = ""

    def start_round(self, pause=0, *flags, env=None):
        return subprocess.Popen(
            [*SYNC, "--config", self.folder / "kiosk.ini", "--state-dir", self.folder / "saved",
             "--socket", self.socket, *([] if pause is None else ["--pause", str(pause)]), *flags],
            env={**self.env, **(env or {})}, text=True, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT)

    def end_round(self, process):
        """Gives the key of what Status now shows, or None if all is well."""
        self.said += process.communicate(timeout=120)[0]
        fleet = self.state()["fleet"] or {}
        trouble = fleet.get("cause") or fleet.get("refusal")
        assert process.returncode == bool(trouble), (process.returncode, fleet, self.said)
        return trouble

    def sync(self, *arguments, **options):
        return self.end_round(self.start_round(*arguments, **options))

    def in_force(self):
        return settings_of(self.folder / "kiosk.ini", self.folder / "saved")

    def open_menu(self):
        self.do("down 0 8 8")
        wait_until(lambda: self.state()["dialog"] == "pin", "the keypad")
        self.do("up 0")
        self.key(*PIN)


class FleetTest(KioskTest):
    """The share is a local folder, unless a subclass has a server."""

    def setUp(self):
        super().setUp()
        self.share = self.folder / "share"
        self.share.mkdir()
        self.link, self.env = {"share": self.share}, {}

    def member(self, name="Hall", settings=None, folder=None, **options):
        member = Member(self.folder / (folder or name), env=self.env, **options, settings={
            "kiosk.name": name, "kiosk.pin": PIN, "display.max_fps": 10,
            **{f"fleet.{key}": value for key, value in self.link.items()}, **(settings or {})})
        self.addCleanup(member.stop)
        return member

    def restart(self, member, env=None):
        member.stop()
        again = Member(member.folder, env={**self.env, **(env or {})})
        self.addCleanup(again.stop)
        return again

    def put(self, name, contents):
        path = self.write(self.share / name,
                          ini(contents) if isinstance(contents, dict) else contents)
        os.utime(path, (next(SECONDS),) * 2)
        return path

    def spy(self, commands):
        """Gives the environment of a round in which these come before each run of rclone."""
        script = self.write("bin/rclone", f'#!/bin/sh\n{commands}\n{shutil.which("rclone")} "$@"\n')
        script.chmod(0o755)
        return {"PATH": f"{script.parent}:{os.environ['PATH']}"}

    def status(self, name="Hall"):
        return json.loads((self.share / "status" / name / "status.json").read_text())

    def assert_well(self, member, **expected):
        self.assertIsNone(member.sync(), member.said)
        self.assert_has(member.in_force(), **expected)

    def assert_trouble(self, member, key, *arguments, **options):
        """And that the kiosk keeps all that it had."""
        before = kept_by(member)
        self.assertEqual(member.sync(*arguments, **options), key, member.said)
        self.assertEqual(kept_by(member), before)


def kept_by(member):
    """Its settings, and the files of its Loads."""
    return member.in_force(), {path: path.read_bytes()
                               for path in (member.folder / "saved").glob("loaded-*/**/*.png")}
