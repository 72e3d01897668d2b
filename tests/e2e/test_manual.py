"""The manual's links, and what its pages for operators may say."""

import re
import unittest

from harness.kiosk import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("fonts/*.md"),
         *ROOT.glob("config/*/*.md")]
FOR_OPERATORS = [ROOT / f"docs/{name}.md" for name in (
    "buy", "try", "set-up", "change", "content", "report", "update", "fleet", "troubleshoot",
    "play")]


def links_of(page):
    """Each is a path and an anchor."""
    for name, anchor in re.findall(r"]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        yield (page.parent / name).resolve() if name else page, anchor


def anchors_of(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", page.read_text(), re.M)}


class Manual(unittest.TestCase):
    def test_every_link_leads_somewhere(self):
        self.assertEqual([(page.name, path.name, anchor)
                          for page in PAGES for path, anchor in links_of(page)
                          if not path.exists() or anchor and anchor not in anchors_of(path)], [])

    def test_the_readme_lists_every_page_and_every_picture_is_shown(self):
        listed = {path for path, _ in links_of(ROOT / "README.md")}
        self.assertEqual(set(ROOT.glob("docs/*.md")) - listed, set())
        linked = {path for page in PAGES for path, _ in links_of(page)}
        self.assertEqual(set(ROOT.glob("docs/pictures/*")) - linked, set())

    def test_operators_get_pictures_and_no_command_line(self):
        for page in FOR_OPERATORS:
            self.assertIn("](pictures/", page.read_text(), page.name)
            self.assertEqual(re.findall(r"sudo|systemctl|`make |--[a-z]+|```sh", page.read_text()),
                             [], page.name)

    def test_what_is_bold_for_operators_is_on_the_screen(self):
        shown = set(re.findall(r"^[\w.]+ = (.*)", (ROOT / "config/lang/en.ini").read_text(), re.M))
        for page in FOR_OPERATORS:
            bold = re.findall(r"\*\*(.+?)\*\*", page.read_text())
            self.assertEqual(set(bold) - shown, set(), page.name)
