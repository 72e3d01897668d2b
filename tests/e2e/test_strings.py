"""The string tables against the source, and against each other."""

import re
import unittest

from harness.kiosk import KioskTest, run
from harness.strings import CODES, ROOT, places, table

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
        for found in re.finditer(r'\b(?:MESSAGE|WORDED)\(\s*"(\w+\.[\w.]+)"|"(fault\.\w+)"', source):
            is_argument = re.search(r'MESSAGE\([^(),;]*$', source[max(found.start() - 200, 0):found.end()])
            count = count_arguments(source[found.end():]) if is_argument else 0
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


class Examples(KioskTest):
    def test_the_hours_that_each_language_gives_as_examples_can_be_typed(self):
        for code in set(CODES) - {"en"}:
            strings = table(code)
            quoted = [re.search("[\"“„«「](.*?)[\"”“»」]", strings[key])[1]
                      for key in ("fault.opening_hours", "fault.hours_unknown")]
            for hours in (re.split("[:：]", strings["page.hours_example"], 1)[1], *quoted):
                ini = self.write("kiosk.ini", f"[kiosk]\nlanguages = {code}\nhours = {hours}")
                self.assertEqual(run("--check-config", "--config", ini).stderr, "", code)
