"""Input past each stated limit is refused, and large input below it works, in little memory and
processor time."""

import json
import os
import resource

from harness.kiosk import KioskTest, native_only, run
from harness.pictures import FIXTURES, blotches

GIGABYTE = 1 << 30


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (96 << 20, 96 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


@native_only
class Limits(KioskTest):
    def huge(self, name, start=b""):
        path = self.write(name, start)
        os.truncate(path, 3 * GIGABYTE)
        return path

    def check(self, contents):
        return run("--check-config", "--config", self.write("kiosk.ini", contents),
                   preexec_fn=capped)

    def script(self, commands, *flags):
        return run("--script", "-", "--size", "320x240", "--config", os.devnull, *flags,
                   input=commands, preexec_fn=capped)

    def assert_fault(self, result, cause):
        self.assertEqual(result.returncode, 78)
        self.assertIn(cause, result.stderr)

    def test_a_settings_file_past_its_size(self):
        for path in (self.huge("huge.ini"), "/dev/zero"):
            self.assert_fault(run("--check-config", "--config", path, preexec_fn=capped), "256 KiB")
        self.assertEqual(self.check(";" * 256 * 1024).returncode, 0)
        self.assert_fault(self.check(";" * 256 * 1024 + "\n"), "256 KiB")

    def test_values_and_files_past_theirs(self):
        self.huge("xx.ini")
        self.huge("logo.png", b"\x89PNG")
        self.huge("font.ttf")
        for line, cause in (("[brand]\nlogo = " + "x" * 5000, "4,096"),
                            ("[brand]\ntitle = " + "x" * 81, "80 characters"),
                            ("[kiosk]\nlanguages = xx", "256 KiB"),
                            ("[kiosk]\nhours = " + "Mon 09:00-10:00, " * 200, "28 ranges"),
                            ("[sort]\npalette = " + "#123456, " * 13, "12 colours"),
                            ("[brand]\nlogo = logo.png", "100 MiB"),
                            ("[brand]\nfont = font.ttf", "32 MiB")):
            self.assert_fault(self.check(line), cause)

    def test_a_file_that_is_all_faults_names_each(self):
        result = self.check("[kiosk]\n" + "gmaes=1\n" * 32000)
        self.assertEqual((result.returncode, result.stderr.count("gmaes")), (78, 32000))

    def test_commands_past_their_limits(self):
        result = self.script("x" * 200_000_000 + "\nwait 86400001\nskip 34560000001\n"
                             "open memory\nload " + "ab" * 2000 + "\n")
        errors = [json.loads(line).get("error") for line in result.stdout.splitlines()]
        for error, cause in zip(errors, ("4096", "86400000", "34560000000", None, "48"),
                                strict=True):
            self.assertIn(str(cause), str(error))

    def test_a_huge_state_file_is_kept_aside(self):
        self.huge("saved/state", b"puzzle-kiosk state 1\n")
        result = self.script("stats\n", "--state-dir", self.folder / "saved")
        self.assertEqual((result.returncode, "damaged" in result.stderr), (0, True))
        self.assertEqual((self.folder / "saved/state.damaged").stat().st_size, 3 * GIGABYTE)

    def test_a_picture_that_needs_too_much_memory_costs_only_itself(self):
        self.write("deck/large.jpg", (FIXTURES / "progressive.jpg").read_bytes())
        result = run("--script", "-", "--size", "320x240", "--config", os.devnull, "--set",
                     f"memory.deck={self.folder}/deck", input="open memory\ntap card.0\nsettle\n",
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (56 << 20,) * 2))
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, "large.jpg: skipped, because .*more memory")

    def test_hours_of_music_and_a_folder_of_thousands_cost_no_memory(self):
        header = bytes.fromhex("52494646ffffffff57415645666d7420100000000100020044ac0000"
                               "10b102000400100064617461ffffffff")
        self.huge("music.wav", header)
        self.assertEqual(self.check("[sound]\nmusic = music.wav").returncode, 0)
        (self.folder / "deck").mkdir()
        for number in range(2400):
            blotches(number, (8, 6)).save(self.folder / f"deck/{number}.png")
        result = self.script("open memory\n", "--set", f"memory.deck={self.folder}/deck")
        self.assertEqual(result.returncode, 0)
        self.assertIn("2376 more files are not used", result.stderr)
