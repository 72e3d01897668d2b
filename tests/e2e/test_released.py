"""What was written against a release keeps working. Never change these fixtures to pass."""

import configparser
import json

from harness import released
from harness.kiosk import ROOT, KioskTest

RELEASES = [ROOT / "tests/fixtures" / commit for commit in ("690310d", "6e31f95")]
# What a release printed wrongly: it left out the staff's sliders and calibration.
CORRECTED_SETTINGS = {"hall.ini": {"display": {"brightness": "90"}, "sound": {"volume": "70"},
                                   "input": {"calibration": "1 0 0 0 1 0"}}}

# Wrong results that a release gave: its script, the commands' numbers, and the right fields.
CORRECTED = [("690310d/staff.script", range(40, 46), {"game": {"best": 0}})]  # after Reset

# Those of CHANGELOG.md that a script needs: this one follows Next past the second stage.
UPGRADE_STEPS = {"journey.script": ("--set", "kiosk.twists=no")}

# What the bar no longer shows. The scripts still tap these.
FOLDED = {"restart", "new", "level", "players", "mute", "lower", "language", "game.sort",
          "game.memory", "game.2048"}


def corrected(reply, script, number):
    for name, numbers, fields in CORRECTED:
        if script.match(name) and number in numbers:
            for key in fields.keys() & reply.keys():
                right = fields[key]
                reply[key] = {**reply[key], **right} if isinstance(right, dict) else right
    return reply


def files(pattern):
    found = [path for release in RELEASES for path in sorted(release.glob(pattern))]
    assert found, pattern
    return found


def settings_in(text):
    parser = configparser.ConfigParser(interpolation=None, delimiters="=")
    parser.read_string(text)
    return {name: dict(section) for name, section in parser.items()}


class Released(KioskTest):
    def assert_keeps(self, old, new, where):
        """New fields and new targets may stand beside the old ones."""
        if isinstance(old, dict):
            for key, value in old.items():
                self.assertIn(key, new, where)
                self.assert_keeps(value, new[key], f"{where}: {key}")
        elif where.endswith(": targets"):
            shown = [name for name in old if name in new or "menu" not in new or name not in FOLDED]
            order = sorted if "menu" in new else list
            self.assertEqual(order(name for name in new if name in old), order(shown), where)
        elif isinstance(old, list):
            self.assertEqual(len(new), len(old), where)
            for old_item, new_item in zip(old, new):
                self.assert_keeps(old_item, new_item, where)
        else:
            self.assertEqual(new, old, where)

    def test_a_seed_gives_the_same_deals(self):
        deals = released.deals()
        for path in files("deals.txt"):
            self.assertEqual(deals, path.read_text().splitlines())

    def test_scripts_get_the_same_replies(self):
        for script in files("*.script"):
            old = script.with_suffix(".replies").read_text().splitlines()
            commands, new = released.commands_of(script), released.replies(
                script, *UPGRADE_STEPS.get(script.name, ()))
            self.assertEqual((len(old), len(new)), (len(commands), len(commands)), script.name)
            for number, command in enumerate(commands):
                self.assert_keeps(corrected(json.loads(old[number]), script, number + 1),
                                  new[number],
                                  f"{script.name}, command {number + 1}, {command}")

    def test_settings_mean_the_same(self):
        for ini in files("*.ini"):
            old = settings_in(ini.with_suffix(".checked").read_text())
            for section, values in CORRECTED_SETTINGS.get(ini.name, {}).items():
                old[section].update(values)
            self.assert_keeps(old, settings_in(released.checked(ini)), ini.name)
