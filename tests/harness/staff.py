"""A base for tests of what the staff do, and of what is kept of it."""

import configparser

from harness.kiosk import KioskTest, run

PIN = "739184"
HOLD = ("down 0 8 8", "skip 3000", "up 0")


def digits(pin):
    return [f"pin.{digit}" for digit in pin]


def settings_of(ini, state=None):
    """What is in force, by names such as kiosk.games."""
    result = run("--check-config", "--config", ini, *(["--state-dir", state] if state else []))
    assert result.returncode == 0, result.stderr
    parser = configparser.ConfigParser(interpolation=None, delimiters="=")
    parser.read_string(result.stdout)
    return {f"{name}.{key}": value for name in parser for key, value in parser[name].items()}


class StaffTest(KioskTest):
    def saving(self, settings=None):
        return self.start({"kiosk.pin": PIN, **(settings or {})},
                          flags=["--state-dir", self.folder / "saved"])

    def machine(self, name="a", ini=None, **options):
        """A kiosk with a folder of settings and a state of its own."""
        path = self.folder / name / "kiosk.ini"
        if ini is not None or not path.exists():
            self.write(path, ini or "")
        return self.start(flags=["--config", path, "--state-dir", self.folder / f"{name}.state"],
                          **{"seed": ord(name[-1]), **options})

    def in_force(self, name="a"):
        return settings_of(self.folder / name / "kiosk.ini", self.folder / f"{name}.state")

    def assert_in_force(self, expected, name="a"):
        self.assert_has(self.in_force(name), **expected)

    def enter(self, kiosk, pin=PIN):
        kiosk.do(*HOLD)
        kiosk.tap(*digits(pin))
        self.assert_has(kiosk.state(), screen="staff", dialog=None)
        return kiosk

    def score(self, kiosk):
        kiosk.do("open 2048", *["swipe left", "swipe down", "swipe right"] * 8)
        return kiosk.game()["score"]
