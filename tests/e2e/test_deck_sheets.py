"""Decks with a deck.csv, as spreadsheets save it."""

import re
import resource
from pathlib import Path

from PIL import Image

from harness.kiosk import ROOT, count_colour, native_only, run
from harness.pictures import blotches, encoded
from harness.transfer import TransferTest, contents

# LibreOffice saved these, as their make.sh says.
DECKS = ROOT / "tests/fixtures/decks"
COLOURS = {"red": "dc1414", "blue": "1414dc", "green": "14a014"}
HEADINGS = "picture,picture 2,name,fact\n"


class SheetTest(TransferTest):
    def setUp(self):
        super().setUp()
        for name, colour in COLOURS.items():
            self.write(f"deck/{name}.png", encoded(Image.new("RGB", (60, 60), f"#{colour}"), "PNG"))
        self.config = self.write("kiosk.ini", "[kiosk]\nlanguages = es\n[memory]\ndeck = deck\n")

    def play(self, sheet, board=None, **options):
        self.write("deck/deck.csv", sheet)
        kiosk = self.start(flags=["--config", self.config], **{"size": "480x320", **options})
        kiosk.do("open memory", *([f"load {board}"] if board else []), "skip 2000")
        return kiosk

    def faces(self, kiosk, first, second):
        """And then the fact."""
        kiosk.do(f"tap card.{first}", "skip 600")
        face = kiosk.picture_of(f"card.{first}")
        kiosk.do(f"tap card.{second}", "skip 500")
        seen = face, kiosk.picture(), kiosk.game()["fact"]
        kiosk.do("skip 9000")
        return seen

    def check(self, sheet, name="deck.csv", **options):
        self.write(f"deck/{name}", sheet)
        return run("--check-config", "--config", self.config, **options)


class Sheets(SheetTest):
    def test_commas_semicolons_tabs_and_unicode_text_give_the_same_game(self):
        sheets = [(DECKS / f"{name}.csv").read_bytes()
                  for name in ("commas", "semicolons", "tabs", "utf-16")]
        sheets.append(b"\xef\xbb\xbfsep=;\r\n" + sheets[1].replace(b"\n", b"\r\n"))
        games = []
        for sheet in sheets:
            kiosk = self.play(sheet, "aabbccddee")
            self.assert_refuses(kiosk, "load aaff", "letters a to e")
            games.append([self.faces(kiosk, card, card + 1) for card in (0, 2, 4, 6, 8)])
            self.assertRegex(kiosk.log(),
                             r'^.*: warning: row \d, column G: the heading "Notes" .*\n$')
        self.assertEqual([fact for _, _, fact in games[0]],
                         ["Cavan y duermen.", "Salta ; nada.", None, None, None])
        self.assertGreater(count_colour(games[0][0][1], COLOURS["blue"]), 500)
        for game in games[1:]:
            self.assertEqual(game, games[0])

    def test_a_break_in_a_fact_is_a_space_and_quotes_and_separators_stay(self):
        self.write("kiosk.ini", "[memory]\ndeck = deck\n")
        kiosk = self.play((DECKS / "commas.csv").read_bytes(), "aabbcc")
        self.assertEqual([self.faces(kiosk, card, card + 1)[2] for card in (0, 2)],
                         ['They dig, dig; and "sleep".', "It hops and swims."])

    def test_headings_may_be_spelt_and_ordered_freely_and_files_named_as_on_windows(self):
        kiosk = self.play('Fact (es)\tPICTURE_2\t Picture 1\n5" de largo\tC:\\Cards\\BLUE.PNG\ta\n'
                          "Fact (es)\tPICTURE_2\t Picture 1\n'-1\t\tb\n", "aabb")
        _, screen, fact = self.faces(kiosk, 0, 1)
        self.assertEqual((fact, self.faces(kiosk, 2, 3)[2], kiosk.log()), ('5" de largo', "-1", ""))
        self.assertGreater(count_colour(screen, COLOURS["blue"]), 500)

    def test_the_fence_of_a_table_from_a_chat_is_no_card(self):
        kiosk = self.play(f"```csv\n{HEADINGS}a\nb\n```\n", "aabb")
        self.assertIn("error", kiosk.send("load aabbcc"))

    def test_each_mistake_is_named_by_row_and_column(self):
        rows = 'title\n\n' + HEADINGS + '"two\nlines"\n'
        for sheet, place, cause in (
                (rows + "a,gone.jpg", "5, column B", '"gone.jpg" cannot be used'),
                (rows + "red.png\n\nRed.png", "7, column A", "the same as a picture on line 5"),
                (rows + ",blue.png,Blue", "5, column A", "it is empty"),
                (rows + "a,,,Cut, by a comma", "5, column E", 'no heading above "by a comma"'),
                (rows + "a,," + "x" * 41, "5, column C", "41 characters; at most 40"),
                (rows + "a," + "x" * 61, "5, column B", "61 characters; at most 60"),
                (rows + 'a,"b\nc,d\n', "5, column B", "quotation marks"),
                (rows + 'a,,,"Hi" she said\nc,"d"\n', "5, column D", "quotation marks"),
                (rows + "".join(f"{n}\n" for n in range(200)), "204, column A", "at most 200"),
                ("picture,facts\na,b", "1, column B", 'did you mean "fact"'),
                ("picture,name,Name\na", "1, column C", "twice"),
                ("picture,fact.spanish\na,b", "1, column B", "not a language"),
                ("picture" + "," * 27 + "fact.jp\n" + ("a" + "," * 27 + "b\n") * 2, "1, column AB",
                 "ja"),
                ((DECKS / "windows-1252.csv").read_bytes(), "4, column E", '"CSV UTF-8"')):
            result = self.check(sheet)
            self.assertEqual(result.returncode, 78, cause)
            self.assertRegex(result.stderr, rf"^\S*deck.csv:\d+: row {place}: .*{cause}.*\n$")
        self.assertRegex(self.check(rows + "a,அ").stderr, "warning: row 5, column B: the fonts")
        self.assertIn('no row has the heading "picture"', self.check("cat,gato\n").stderr)

    def test_a_workbook_gets_told_how_to_save_it(self):
        workbook = (DECKS / "deck.xlsx").read_bytes()
        for name, status in (("Book1.xlsx", 0), ("deck.xlsx", 78), ("deck.csv", 78)):
            result = self.check(workbook, name)
            self.assertEqual(result.returncode, status)
            self.assertRegex(result.stderr, f'{name}: .*"CSV UTF-8" with the name deck.csv')
        self.assertEqual(self.check(HEADINGS + "a,b").stderr, "")

    def test_deck_ini_still_gives_the_back(self):
        self.write("deck/deck.ini", "[deck]\nback = green.png\n[old]\npictures = red.png\n")
        kiosk = self.play(HEADINGS + "a\nb\n")
        self.assertEqual(len(kiosk.game()["board"]), 4)
        self.assertGreater(count_colour(kiosk.picture_of("card.0"), COLOURS["green"]), 500)
        self.assertRegex(kiosk.log(), "deck.ini:3: warning: .*deck.csv has the pairs")

    def test_save_and_load_carry_the_table_and_the_pictures_that_it_names(self):
        self.write("deck/deck.csv", HEADINGS + "red.png,blue\n../kiosk,3/4\n")
        saved = self.save(self.start(flags=["--config", self.config]))
        self.assertEqual(sorted(contents(saved / "deck")), ["deck.csv", "red.png"])
        other = self.start(flags=["--state-dir", self.folder / "other"])
        other.do(f"import {saved}", "open memory")
        self.assertEqual(len(other.game()["board"]), 4)


class TextCards(SheetTest):
    def test_long_text_in_any_script_stays_on_its_card_and_short_text_fills_it(self):
        texts = ("7", "Donaudampfschifffahrtsgesellschaft", "w " * 30, "العربية لغة جميلة", "ととろ",
                 "हाथी", "ช้าง", "코끼리", "大象", "פיל", '"a\nb\nc\nd\ne\nf"')
        board = "".join(2 * letter for letter in "abcdefghijk")
        kiosk = self.play("picture\n" + "\n".join(texts), board, size="1024x768")
        for number, text in enumerate(texts):
            face = self.faces(kiosk, 2 * number, 2 * number + 1)[0]
            inner = face.crop((face.width // 10, face.height // 10, face.width * 9 // 10,
                               face.height * 8 // 10))
            red = inner.split()[0].point(lambda level: 255 * (level < 200))
            left, top, right, bottom = red.getbbox()
            self.assertTrue(0 < left and right < red.width, text)
            self.assertGreater(max((right - left) / red.width, (bottom - top) / red.height), 0.4,
                               text)
        self.assertEqual(kiosk.log(), "")

    def test_sums_that_share_an_answer_are_never_dealt_together(self):
        sums = [(a, b) for a in range(1, 4) for b in range(1, 4)]
        kiosk = self.play("picture,picture 2,fact\n"
                          + "".join(f"{a} + {b},{a + b},{a + b}={a}+{b}\n" for a, b in sums))
        seen = set()
        for _ in range(3):
            kiosk.do("open sort", "open memory", "set memory.level=hard", "skip 2000")
            board = kiosk.game()["board"]
            facts = [self.faces(kiosk, board.index(letter), board.rindex(letter))[2]
                     for letter in sorted(set(board))]
            self.assertEqual(sorted(fact[0] for fact in facts), list("23456"))
            seen.update(facts)
            kiosk.do("skip 200000")
        self.assertGreater(len(seen), 5)


@native_only
class LargeSheets(SheetTest):
    def test_many_pictures_stay_sharp_in_the_memory_of_a_few(self):
        # Each picture takes a process, so only `make bench` has the 400 of a full deck.
        stripes = Image.new("RGBA", (256, 256))
        for x in range(0, 256, 8):
            stripes.paste("black", (x, 0, x + 4, 256))
        self.write("deck/0.png", encoded(stripes, "PNG"))
        for number in range(1, 48):
            self.write(f"deck/{number}.png", encoded(blotches(number, (8, 8)), "PNG"))
        found = []
        for count in (2, 48):
            rows = [f"{n}.png\n" for n in range(count)] + [f"{n}\n" for n in range(200 - count)]
            kiosk = self.play("picture\n" + "".join(rows), "aabb", size="1280x720")
            status = Path(f"/proc/{kiosk.process.pid}/status").read_text()
            found.append((int(re.findall(r"RssAnon:\s+(\d+)", status)[0]),
                          self.faces(kiosk, 0, 1)[0]))
            self.assertEqual(kiosk.log(), "")
        # As pixels, each is 260 kB.
        self.assertLess(found[1][0] - found[0][0], 4000)
        few, many = (count_colour(face, "000000", 60) for _, face in found)
        self.assertAlmostEqual(many / few, 1, delta=0.2)

    def test_a_large_screens_photos_are_packed_and_keep_their_colours(self):
        for number in range(24):
            self.write(f"photos/{number:02}.png", encoded(blotches(number, (340, 340)), "PNG"))
        self.write("photos/00.png", encoded(Image.new("RGB", (340, 340), "#dc1414"), "PNG"))
        kilobytes = []
        for settings in ({}, {"memory.deck": self.folder / "photos"}):
            kiosk = self.start(settings, size="1920x1080")
            kiosk.state()
            status = Path(f"/proc/{kiosk.process.pid}/status").read_text()
            kilobytes.append(int(re.findall(r"RssAnon:\s+(\d+)", status)[0]))
        # As pixels, they are 11 MB.
        self.assertLess(kilobytes[1] - kilobytes[0], 5000)
        kiosk.do("open memory", "load aabb", "tap card.0", "settle")
        self.assertGreater(count_colour(kiosk.picture_of("card.0"), "dc1414", 3), 40000)

    def test_a_table_past_its_limits_is_refused_in_little_memory_and_time(self):
        def capped():
            resource.setrlimit(resource.RLIMIT_DATA, (96 << 20,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

        for sheet, cause in ((HEADINGS + "a," * 900000, "20000 cells"), ("," * 2000000, "no row"),
                             (HEADINGS + '"' + "x" * 2000000, "quotation marks"),
                             (HEADINGS + 'x"' * 900000, "at most 60"),
                             ("x" * (2 << 20) + "x", "2 MiB")):
            result = self.check(sheet, preexec_fn=capped)
            self.assertEqual((result.returncode, cause in result.stderr), (78, True), cause)
