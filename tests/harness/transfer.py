"""A base for tests of Save and Load."""

import csv
import itertools
import os
from pathlib import Path
from typing import Iterator

from harness.kiosk import BUILD, Script, run
from harness.pictures import blotches, encoded
from harness.staff import StaffTest

STATUS_CUT = 99


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class TransferTest(StaffTest):
    decodes_once = True

    def setUp(self) -> None:
        super().setUp()
        self.stick = self.folder / "stick"
        self.stick.mkdir()

    def picture(self, name: str | Path, seed: int) -> Path:
        return self.write(name, encoded(blotches(seed), "PNG"))

    def save(self, kiosk: Script, stick: Path | None = None) -> Path:
        stick = stick or self.stick
        stick.mkdir(exist_ok=True)
        return stick / kiosk.do(f"export {stick}")["folder"]

    def report(self, kiosk: Script) -> list[dict[str, str]]:
        kiosk.do(f"report {self.folder}/a report.csv")
        return rows_of(self.folder / "a report.csv")

    def cut_at_each_write(self, command: str) -> Iterator[int]:
        """Runs it on machine a, and yields after each cut. It ends with a run that is not cut."""
        for write in itertools.count():
            result = run("--script", "-", "--size", "320x240", "--seed", ord("a"), "--config",
                         self.folder / "a/kiosk.ini", "--state-dir", self.folder / "a.state",
                         input=command,
                         env={**os.environ, "LD_PRELOAD": str(BUILD / "tests/tools/power_cut.so"),
                              "CUT_AT": str(write)})
            if result.returncode != STATUS_CUT:
                self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
                return
            yield write
