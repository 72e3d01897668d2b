"""Holds the pixels of scripted visits still while the shell is rebuilt. RECORD=1 rewrites them."""

import hashlib
import os
import shutil

from harness import released
from harness.kiosk import ROOT, KioskTest, run

HASHES = ROOT / "tests/fixtures/frames.txt"


class Frames(KioskTest):
    def hashes_of(self, script):
        flags = script.read_text().splitlines()[0].lstrip("# ").split()
        folder = self.folder / script.stem
        folder.mkdir()
        if script.with_suffix(".state").exists():
            shutil.copy(script.with_suffix(".state"), folder / "state")
        commands = released.commands_of(script)
        lines = "".join(f"{command}\nwait 70\nscreenshot {folder}/{number}.png\n"
                        for number, command in enumerate(commands))
        run("--script", "-", "--state-dir", folder, *flags, cwd=script.parent, input=lines,
            env={**os.environ, "TZ": "UTC"})
        return [f"{script.stem} {number} "
                + hashlib.md5((folder / f"{number}.png").read_bytes()).hexdigest()[:12]
                for number in range(len(commands))]

    def test_frames_are_identical(self):
        scripts = sorted((ROOT / "tests/fixtures/690310d").glob("*.script"))
        hashes = [line for script in scripts for line in self.hashes_of(script)]
        if "RECORD" in os.environ:
            HASHES.write_text("\n".join(hashes) + "\n")
        self.assertEqual(hashes, HASHES.read_text().splitlines())
