"""The string tables against the source, and against each other."""

import configparser
import re
import unittest

from harness.kiosk import KioskTest, run
from harness.strings import CODES, ROOT, UNSPOKEN, places, table

# Plural forms and capitals are for the languages that have them, and CLDR names the cities.
OPTIONAL = re.compile(r"\..+\.one$|\.capitals$|"
                      r"^value\.(shanghai|hong_kong|macau|taipei|urumqi|singapore)$")
SPOKEN_ONLY = re.compile(r"say(_\w+)?\.")
KEY = re.compile(r'\b(?:MESSAGE|WORDED)\(\s*"(\w+\.[\w.]+)"|"(fault\.\w+)"')
LITERAL = r'''"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*\''''


def count_arguments(rest):
    """`rest` follows the first argument of a call."""
    depth = count = 0
    for token in re.finditer(LITERAL + r"|[][(){},]", rest):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        count += token[0] == "," and depth == 0
        if depth < 0:
            break
    return count


def messages_in_source():
    """Gives each key, its count of arguments, and its file."""
    for path in sorted((ROOT / "src").rglob("*.[ch]")):
        source = re.sub(r"/\*.*?\*/|(" + LITERAL + ")", r"\1", path.read_text("utf-8"), flags=re.S)
        for found in KEY.finditer(source):
            before = source[max(found.start() - 200, 0):found.end()]
            has_arguments = re.search(r"MESSAGE\([^(),;]*$", before)
            count = count_arguments(source[found.end():]) if has_arguments else 0
            yield found[1] or found[2], count, path.name


class Strings(unittest.TestCase):
    def test_each_message_has_a_string_with_a_place_for_each_argument(self):
        english = table("en")
        used = set()
        for key, count, file in messages_in_source():
            used.add(key)
            self.assertIn(key, english.keys(), f"{file} needs a row in en.ini")
            # SYSTEM_ERROR gives it the system's own words.
            count += key == "fault.system_error"
            self.assertEqual(places(english[key]), set(range(1, count + 1)), f"{key} in {file}")
        self.assertEqual({key for key in english if key.startswith("fault.")} - used, set())

    def test_no_settings_check_words_its_own_fault(self):
        plain = re.compile(r'buffer_(add|printf)\(\s*(message|remark),\s*"\w')
        self.assertEqual([file.name for file in (ROOT / "src").rglob("*.c")
                          if plain.search(file.read_text())], [])

    def test_every_language_has_every_string_with_the_same_arguments(self):
        english = table("en")
        settings = configparser.ConfigParser(interpolation=None)
        # The reference has a setting as a comment if naming it would change it.
        settings.read_string(re.sub(r"(?m)^;(?=\w)", "", (ROOT / "config/kiosk.ini").read_text()))
        names = [f"{section}.{key}" for section in settings for key in settings[section]]
        self.assertEqual([name for name in names if f"setting.{name}" not in english], [])
        self.assertEqual(len(CODES), 20)
        for code in set(CODES) - {"en"}:
            strings = table(code)
            wanted = {key for key in english if not OPTIONAL.search(key)
                      and not (code in UNSPOKEN and SPOKEN_ONLY.match(key))}
            lacking = (wanted | {f"help.{name}" for name in names}) - strings.keys()
            self.assertEqual(sorted(lacking), [], f"{code}.ini lacks these")
            for key in wanted:
                self.assertEqual(places(strings[key]), places(english[key]), f"{key} in {code}.ini")
            letters = strings["language.letters"]
            self.assertEqual(len(strings.get("language.capitals", letters)), len(letters), code)


class Examples(KioskTest):
    def test_the_hours_that_each_language_gives_as_examples_can_be_typed(self):
        for code in set(CODES) - {"en"}:
            strings = table(code)
            quoted = [re.search("[\"“„«「](.*?)[\"”“»」]", strings[key])[1]
                      for key in ("fault.opening_hours", "fault.hours_unknown")]
            for hours in (re.split("[:：]", strings["page.hours_example"], 1)[1], *quoted):
                ini = self.write("kiosk.ini", f"[kiosk]\nlanguages = {code}\nhours = {hours}")
                self.assertEqual(run("--check-config", "--config", ini).stderr, "", code)
