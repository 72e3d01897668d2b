"""Decks with a deck.ini: unlike pairs, facts and backs."""

from collections import Counter

from PIL import Image

from harness.daemon import DaemonTest
from harness.kiosk import ROOT, centre, count_colour, native_only, run, same_picture, wait_until
from harness.pictures import encoded

COLOURS = {"red": "dc1414", "blue": "1414dc", "green": "14a014", "grey": "646464",
           "brown": "804010", "teal": "108080"}
FACT = "Badgers keep the same burrow for decades."
DECK = f"""[badger]
pictures = red.png, blue.png
name = Badger
fact = {FACT}
fact.es = Los tejones usan la misma madriguera durante décadas.
fact.zh_TW = 獾住在洞裡。

[apollo_1969]
pictures = green.png
fact.en = It flew in 1969: to the Moon.

[Plain one]
pictures = grey.png
"""


class DeckTest(DaemonTest):
    decodes_once = True

    def setUp(self):
        super().setUp()
        for name, colour in COLOURS.items():
            self.write(f"deck/{name}.png", encoded(Image.new("RGB", (60, 60), f"#{colour}"), "PNG"))
        self.write("deck/deck.ini", DECK)
        self.config = self.write("kiosk.ini", "[memory]\ndeck = deck\n")

    def play(self, board=None, settings=None, **options):
        kiosk = self.start(settings, flags=["--config", self.config], **options)
        kiosk.do("open memory", *([f"load {board}"] if board else []), "settle")
        return kiosk

    def card(self, kiosk, number):
        return kiosk.picture_of(f"card.{number}")

    def colour_on(self, kiosk, number):
        card = self.card(kiosk, number)
        return bytes(card.getpixel((card.width // 2, card.height // 2))).hex()

    def check(self):
        return run("--check-config", "--config", self.config)


class Pairs(DeckTest):
    def test_unlike_cards_make_a_pair(self):
        kiosk = self.play("abab")
        kiosk.do("tap card.0", "tap card.2", "wait 900")
        self.assertEqual([self.colour_on(kiosk, 0), self.colour_on(kiosk, 2)],
                         [COLOURS["red"], COLOURS["blue"]])
        self.assertEqual(kiosk.settle()["game"]["board"], ".b.b")
        self.assertEqual(kiosk.log(), "")

    def test_only_unlike_pairs_have_their_own_goal(self):
        def shows_that_goal(deck):
            pictures = []
            for table in ("", "[memory]\ngoal.unlike = Other words"):
                self.write("lang/en.ini", table)
                pictures.append(self.play(settings={"memory.deck": deck}).picture())
            return not same_picture(*pictures)

        self.assertEqual([shows_that_goal(deck) for deck in ("deck", "meals", "animals")],
                         [True, True, False])

    def test_the_board_shrinks_to_the_deck_and_sets_no_record(self):
        kiosk = self.play()
        for level in ("easy", "medium", "expert"):
            kiosk.tap("level", f"level.{level}")
            board = kiosk.settle()["game"]["board"]
            self.assertEqual(Counter(board), {"a": 2, "b": 2, "c": 2})
        for letter in "abc":
            kiosk.tap(f"card.{board.index(letter)}", f"card.{board.rindex(letter)}")
        self.assertEqual(kiosk.settle()["game"]["status"], "won")
        self.assertFalse(kiosk.do("stats")["best"].get("memory"))
        self.assert_refuses(kiosk, "load abcdabcd", "letters a to c")

    def test_a_deck_that_comes_after_the_deal_shrinks_the_board_too(self):
        self.write("kiosk.ini", "")
        kiosk = self.play()
        self.write("kiosk.ini", "[memory]\ndeck = deck\n")
        kiosk.do("reload")
        self.assertEqual(len(kiosk.settle()["game"]["board"]), 6)

    def test_without_pairs_in_the_file_the_folder_has_them(self):
        self.write("deck/deck.ini", "[deck]\nback = teal.png")
        kiosk = self.play(settings={"memory.level": "hard"})
        self.assertEqual((len(kiosk.game()["board"]), kiosk.log()), (10, ""))
        self.assertEqual(self.colour_on(kiosk, 0), COLOURS["teal"])

    def test_the_back_is_no_card_however_its_name_is_spelt(self):
        sizes = set()
        for name in ("red.png", "./red.png"):
            self.write("deck/deck.ini", f"[deck]\nback = {name}\n")
            sizes.add(len(set(self.play(settings={"memory.level": "expert"}).game()["board"])))
        self.assertEqual(sizes, {len(COLOURS) - 1})

    def test_a_loaded_board_keeps_its_pictures_through_a_reload(self):
        kiosk = self.play("abcabc")
        kiosk.do("reload", "tap card.1", "settle")
        self.assertEqual(self.colour_on(kiosk, 1), COLOURS["green"])

    def test_a_found_picture_stays_in_the_scene_whichever_way_up(self):
        for size in ("800x480", "480x800", "320x480"):
            kiosk = self.play("bcbc", size=size)
            kiosk.do("tap card.0", "tap card.2", "wait 12000")
            self.assertGreater(count_colour(kiosk.picture(), COLOURS["green"]), 50, size)

    def test_a_folder_named_as_a_newer_built_in_deck_is_still_used(self):
        self.write("kiosk.ini", "[memory]\ndeck = sea\nlevel = hard")
        self.assertEqual(len(self.play().game()["board"]), 20)
        (self.folder / "deck").rename(self.folder / "sea")
        self.assertEqual(len(self.play().game()["board"]), 6)


class Backs(DeckTest):
    def test_each_built_in_deck_has_its_own(self):
        backs = {self.card(self.play("abab", {"memory.deck": deck}), 0).resize((1, 1)).tobytes()
                 for deck in ("animals", "food", "vehicles", "sea", "meals")}
        self.assertEqual(len(backs), 5)

    def test_the_operators_deck_outranks_the_theme_which_outranks_a_built_in_deck(self):
        self.write("theme/theme.ini", "[cards]\nback = ../deck/brown.png")
        for deck, text, colour in (("food", "", "brown"), ("deck", "", "brown"),
                                   ("deck", "[deck]\nback = teal.png", "teal")):
            self.write("deck/deck.ini", DECK + text)
            kiosk = self.play("abab", {"memory.deck": deck, "brand.theme": "theme"})
            self.assertEqual(self.colour_on(kiosk, 0), COLOURS[colour])


class Facts(DeckTest):
    def fact_of(self, card, **settings):
        kiosk = self.play("abcabc", {f"kiosk.{key}": value for key, value in settings.items()})
        self.assertIsNone(kiosk.game()["fact"])
        kiosk.tap(f"card.{card}", f"card.{card + 3}")
        return kiosk.settle()["game"]["fact"]

    def test_a_match_shows_its_fact_in_the_players_language(self):
        self.assertEqual([self.fact_of(card) for card in range(3)],
                         [FACT, "It flew in 1969: to the Moon.", None])
        for language, start in (("es", "Los"), ("es-mx", "Los"), ("zh-Hant", "獾"), ("zh", "Bad")):
            self.assertTrue(self.fact_of(0, languages=language).startswith(start), language)

    def test_it_stays_long_enough_to_read_or_until_any_touch(self):
        for ending in (["wait 4000"], ["tap card.1"], ["tap 400 3"], ["down 0 400 3"], ["key up"]):
            kiosk = self.play("abcabc")
            kiosk.do("tap card.0", "tap card.3", "wait 4000")
            self.assertEqual(kiosk.game()["fact"], FACT)
            kiosk.do(*ending)
            self.assertIsNone(kiosk.game()["fact"], ending)

    def test_it_covers_no_card(self):
        for size, language in (("480x320", "en"), ("320x480", "ar"), ("720x720", "he")):
            settings = {"kiosk.languages": language, "kiosk.coach": "no"}
            kiosk = self.play("abcabc", settings, size=size)
            kiosk.do("tap card.0", "tap card.3", "settle")
            with_fact = [kiosk.picture(), *(self.card(kiosk, card) for card in (1, 2, 4, 5))]
            kiosk.do("wait 9000")
            without = [kiosk.picture(), *(self.card(kiosk, card) for card in (1, 2, 4, 5))]
            self.assertEqual(list(map(same_picture, with_fact, without)), [False] + [True] * 4)

    def test_the_result_card_waits_for_the_last_fact(self):
        kiosk = self.play("aa")
        kiosk.do("tap card.0", "tap card.1", "wait 5000")
        self.assertEqual((kiosk.game()["fact"], kiosk.state()["dialog"]), (FACT, None))
        self.assertEqual(kiosk.settle()["dialog"], "result")

    def test_the_museums_example_has_unlike_pairs_with_facts(self):
        kiosk = self.start(flags=["--config", ROOT / "config/museum.ini"])
        kiosk.do("clock 2027-01-05T12:00", "open memory")
        board = kiosk.settle()["game"]["board"]
        for card in (board.index("a"), board.rindex("a")):
            kiosk.tap("%d %d" % centre(kiosk.targets()[f"card.{card}"]))
        self.assertEqual((len(board), kiosk.log()), (12, ""))
        self.assertTrue(kiosk.game()["fact"])


class Files(DeckTest):
    def test_a_mistake_is_a_fault_with_its_line(self):
        self.write("deck/notes.txt", "no picture")
        good = "pictures = teal.png\n"
        for text, line, cause in (
                ("[x]\nname = X", 1, "has no pictures"),
                ("[x]\npictures = gone.png", 2, "gone.png.*No such file"),
                ("[x]\npictures = teal.png, notes.txt", 2, "notes.txt.*not a JPEG"),
                ("[x]\npictures = a, b, c", 2, "names 3 files"),
                ("[x]\npictures = blue.png", 2, "looks the same as a picture on line 2"),
                ("[x]\npictures = teal.png, grey.png ; two", 2, "comment needs a line of its own"),
                (f"[x]\n{good}fact.jp = y", 3, "did you mean ja"),
                (f"[x]\n{good}name.cn = y", 3, "did you mean zh"),
                (f"[x]\n{good}fact.ger = y", 3, "did you mean de"),
                (f"[Badger]\n{good}", 1, "on line 1 already"),
                (f"[x]\n{good}facts = y", 3, "did you mean fact"),
                (f"[x]\n{good}fact.spanish = y", 3, "not a language"),
                (f"[x]\n{good}fact = {'é' * 201}", 3, "201 characters; at most 200"),
                (f"[x]\n{good}name = {'n' * 41}", 3, "at most 40"),
                ("[deck]\nback = gone.png", 2, "No such file"),
                ("[deck]\ncolour = loud", 2, "colour cannot be")):
            self.write("deck/deck.ini", DECK + text)
            result = self.check()
            self.assertEqual((result.returncode, result.stderr.count("\n")), (78, 1), text)
            self.assertRegex(result.stderr, f"deck.ini:{DECK.count(chr(10)) + line}: .*{cause}")

    @native_only
    def test_the_kiosk_says_so_and_plays_the_other_pairs_or_else_animals(self):
        for rest, cards in ((DECK, 6), ("", 20)):
            self.write("deck/deck.ini", rest + "[x]\npictures = gone.png")
            daemon = self.daemon("[memory]\ndeck = deck")
            wait_until(lambda: "settings_faults 1\n" in daemon.metrics(), "the fault")
            self.assertEqual(daemon.state()["message"], "notice.settings")
            self.assertEqual(len(daemon.do("open memory", "state")["game"]["board"]), cards)
            self.assertEqual(daemon.stop(), 0)

    def test_a_fault_refuses_a_reload(self):
        kiosk = self.play()
        self.write("deck/deck.ini", "[x]\npictures = gone.png")
        self.write("kiosk.ini", "[memory]\ndeck = deck\n[kiosk]\nlanguages = es")
        self.assert_refuses(kiosk, "reload", "deck.ini:2")
        kiosk.tap("new")
        self.assertEqual((kiosk.state()["language"], len(kiosk.game()["board"])), ("en", 6))

    def test_a_letter_that_no_font_has_is_a_warning(self):
        self.write("deck/deck.ini", "[x]\npictures = red.png\nfact = அ\nfact.ta = அ")
        result = self.check()
        self.assertEqual((result.returncode, result.stderr.count("\n")), (0, 1))
        self.assertIn("deck.ini:3: warning: the fonts lack அ", result.stderr)

    def test_pairs_past_the_limit_are_refused(self):
        self.write("deck/deck.ini", "".join(f"[{n}]\npictures = red.png\n" for n in range(202)))
        self.assertRegex(self.check().stderr, r"^\S*deck.ini:401: .*at most 200 are accepted\n")

    def test_no_comment_follows_a_fact_and_pictures_may_be_quoted(self):
        self.write("deck/no # 1, red.png", (self.folder / "deck/red.png").read_bytes())
        for pictures, fact in (('"red.png", "blue.png"', "Il chasse la nuit ; il dort le jour."),
                               ("red.png ; blue.png", "Engine # 3 was the first."),
                               ("“no # 1, red.png”,'blue.png'", '"Big Boy", they called it "Jo"')):
            self.write("deck/deck.ini", DECK.replace("red.png, blue.png", pictures)
                       .replace(FACT, fact))
            kiosk = self.play("abab")
            kiosk.do("tap card.0", "tap card.2", "wait 900")
            self.assertEqual((kiosk.game()["fact"], kiosk.log()), (fact, ""))
            self.assertEqual([self.colour_on(kiosk, 0), self.colour_on(kiosk, 2)],
                             [COLOURS["red"], COLOURS["blue"]])

    def test_what_notepad_saves_reads_the_same(self):
        (self.folder / "deck/deck.ini").unlink()
        text = DECK.replace("\n", "\r\n").replace("red.png, blue.png", "“RED.PNG”，.\\Blue.png")
        for encoding in ("utf-8-sig", "utf-16"):
            self.write("deck/Deck.ini.txt", text.encode(encoding))
            kiosk = self.play("abab")
            kiosk.tap("card.0", "card.2")
            self.assertEqual((kiosk.game()["fact"], kiosk.log()), (FACT, ""))
