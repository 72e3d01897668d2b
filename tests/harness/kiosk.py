"""Drives the real binary."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from functools import reduce
from pathlib import Path

from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("BUILD", "build")
BINARY = BUILD / "puzzle-kiosk"
# EMULATOR runs a binary that was built for another CPU.
PROGRAM = [*os.environ.get("EMULATOR", "").split(), BINARY]
native_only = unittest.skipIf("EMULATOR" in os.environ, "it would test the emulator or the host")
# Tests see only the fonts that they name.
os.environ["FONTCONFIG_FILE"] = str(ROOT / "tests/fixtures/fonts/none.conf")


def wait_until(condition, what, seconds=60):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


def flags_for(settings):
    return [flag for key, value in (settings or {}).items() for flag in ("--set", f"{key}={value}")]


def run(*flags, **options):
    return subprocess.run([*PROGRAM, *map(str, flags)], capture_output=True, text=True,
                          timeout=120, **options)


def centre(target):
    return target["x"] + target["w"] // 2, target["y"] + target["h"] // 2


def box_of(target):
    return target["x"], target["y"], target["x"] + target["w"], target["y"] + target["h"]


def same_picture(first, second):
    return first.size == second.size and ImageChops.difference(first, second).getbbox() is None


def count_colour(picture, colour, within=0):
    """A shaded thing has few pixels of its very colour: `within` allows that much a channel."""
    apart = ImageChops.difference(picture, Image.new("RGB", picture.size, f"#{colour}"))
    return sum(reduce(ImageChops.lighter, apart.split()).histogram()[:within + 1])


class Driver:
    """What every way of reaching a kiosk shares. A subclass brings send() and settle()."""

    def do(self, *commands):
        for command in commands:
            reply = self.send(command)
            assert "error" not in reply, f"{command}: {reply}"
        return reply

    def state(self):
        return self.do("state")

    def game(self):
        return self.state()["game"]

    def at(self, seat):
        """Chooses a seat for the commands that follow."""
        self.do(f"seat {seat}")
        return self

    def targets(self):
        return {target["id"]: target for target in self.state()["targets"]}

    def tap(self, *names):
        self.do(*(f"tap {name}" for name in names))

    def find(self, name):
        """Turns a staff page's sheets until it has the target."""
        for _ in range(40):
            if name in (targets := self.targets()):
                return targets[name]
            assert "more" in targets, f"no {name} among {list(targets)}"
            self.tap("more")
        raise AssertionError(f"no sheet has {name}")

    def choose(self, *names):
        for name in names:
            self.find(name)
            self.tap(name)

    def key(self, *names):
        self.do(*(f"key {name}" for name in names))


class Script(Driver):
    """puzzle-kiosk --script, a command at a time."""

    def __init__(self, settings=None, size="800x480", seed=1, flags=(), env=None):
        self.folder = tempfile.TemporaryDirectory()
        self.errors = Path(self.folder.name, "stderr")
        self.replied = 0
        config = [] if "--config" in flags else ["--config", os.devnull]
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*PROGRAM, "--script", "-", "--size", size, "--seed", str(seed), *config,
                 *flags_for(settings), *map(str, flags)],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, text=True,
                env={**os.environ, "TZ": "UTC", **(env or {})})

    def send(self, command):
        print(command, file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        assert line, f"it ended at {command!r}: {self.log()}"
        self.replied += len(line.encode())
        return json.loads(line)

    def settle(self):
        self.do("settle")
        return self.state()

    def await_hint(self):
        for _ in range(500):
            if hint := self.game()["hint"]:
                return hint
            self.do("skip 20")
        raise AssertionError(f"no hint came for {self.game()}")

    def picture(self):
        path = Path(self.folder.name, "screen.png")
        self.do(f"screenshot {path}")
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def picture_of(self, name):
        return self.picture().crop(box_of(self.targets()[name]))

    def log(self):
        return self.errors.read_text()

    def pull_plug(self):
        self.process.kill()
        self.close()
        self.process.returncode = 0

    def close(self):
        if self.process.returncode is None:
            self.process.communicate(timeout=60)
            self.folder.cleanup()
        return self.process.returncode


class KioskTest(unittest.TestCase):
    # For a class that opens the same pictures again and again, and does not watch the decoder.
    decodes_once = False

    @classmethod
    def setUpClass(cls):
        if not cls.decodes_once:
            return
        folder = Path(cls.enterClassContext(
            tempfile.TemporaryDirectory(dir=BUILD, ignore_cleanup_errors=True)))
        shutil.copy(ROOT / "tests/tools/decode-once.sh", folder / "puzzle-kiosk-decoder")
        (folder / "puzzle-kiosk-av-decoder").symlink_to(BUILD / "puzzle-kiosk-av-decoder")
        os.link(BINARY, folder / BINARY.name)
        PROGRAM[-1] = folder / BINARY.name
        cls.addClassCleanup(PROGRAM.__setitem__, -1, BINARY)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, *arguments, **options):
        kiosk = Script(*arguments, **options)
        self.addCleanup(lambda: self.assertIn(kiosk.close(), (0, 1)))
        return kiosk

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def assert_refuses(self, kiosk, command, cause):
        self.assertIn(cause, kiosk.send(command).get("error", "no error"), command)

    def assert_has(self, fields, **expected):
        self.assertEqual({name: fields[name] for name in expected}, expected)


class GameTest(KioskTest):
    def play(self, game, board=None, settings=None, **options):
        kiosk = self.start(settings, **options)
        kiosk.do(f"open {game}", *([f"load {board}"] if board else []))
        return kiosk
