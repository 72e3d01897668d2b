"""Every control of a visit and every built-in picture has a name in each language."""

import configparser
import re
import subprocess
from functools import cache

from harness.kiosk import ROOT, KioskTest, centre
from harness.listener import hear
from harness.strings import CODES, UNSPOKEN, places, table
from harness.walk import walk

NOT_FOR_PLAYERS = ("fault.", "fleet.", "help.", "language.", "page.", "setting.", "stick.")
# Languages go by their own names, and a board's pieces differ only in their numbers.
PASSED_OVER = re.compile(r"language($|\.)|(bottle|card)\.([3-9]|\d\d)")
MARK = re.compile(r"§(\d+)‹([^‹›]*)›")
VOICES = {"zh": "cmn-latn-pinyin", "zh-Hant": "cmn-latn-pinyin", "pt": "pt-br"}
RESPELLED = str.maketrans({"熊": "xong2", "穷": "qong2"})


@cache
def picture_names():
    names = configparser.ConfigParser(interpolation=None)
    names.read(ROOT / "config/embedded/words/pictures.ini", encoding="utf-8")
    return names


@cache
def strings(code):
    return {**table(code), **{f"name.{file}": name for file, name in picture_names()[code].items()}}


KEYS = list(strings("en"))


def mark_for(key):
    arguments = places(strings("en")[key])
    slots = ["{}"] if arguments == {1} else [f"{{{number}}}" for number in sorted(arguments)]
    return f"§{KEYS.index(key)}‹{'¦'.join(slots)}›"


def translated(text, code):
    def fill(mark):
        key, arguments = KEYS[int(mark[1])], mark[2].split("¦")
        string = strings(code).get(key) or strings(code)[key.removesuffix(".one")]
        return re.sub(r"\{(\d?)\}", lambda place: arguments[int(place[1] or 1) - 1], string)
    while MARK.search(text):
        text = MARK.sub(fill, text)
    return text


class Names(KioskTest):
    def check_stop(self, kiosk, name):
        state = kiosk.state()
        if "speech" not in state["access"]:
            state = kiosk.do("headphones in", "state")
        targets = [target for target in state["targets"] if not PASSED_OVER.match(target["id"])]
        labels, said = [target["label"] for target in targets], []
        # A touch would answer a countdown.
        if state["dialog"] not in ("idle", "closing", "turn_limit"):
            said = [hear(kiosk, "down 9 %d %d" % centre(target), "cancel 9") for target in targets]
        for text in (state["spoken"], *labels, *said):
            self.assertIn("§", text, name)
            self.assertNotRegex(text.replace("English", ""), "[A-Za-z{}]",
                                f"{name} has words that no table gave")
        for code in CODES:
            for texts in (labels, said) if code not in UNSPOKEN else (labels,):
                words = [translated(text, code) for text in texts]
                self.assertEqual(len(set(words)), len(words), f"{name} in {code}: {words}")
        return [state["spoken"], *labels, *said]

    def test_each_control_of_a_visit_is_named_and_said_in_every_language(self):
        # One walk serves all, since its table has a mark for each string that tells its key.
        self.write("lang/en.ini", "".join(
            f"[{key.split('.')[0]}]\n{key.split('.', 1)[1]} = {mark_for(key)}\n"
            for key in KEYS if not key.startswith(NOT_FOR_PLAYERS)))
        met = set()
        for name, kiosk in walk(self, flags=["--config", self.write("kiosk.ini", "")],
                                first=["headphones in"]):
            met.update(self.check_stop(kiosk, name))
        self.assertGreater(len(met), 100)
        for code in ("ja", "ko", "zh", "zh-Hant"):
            self.assert_can_be_read(code, {translated(text, code) for text in met})

    def assert_can_be_read(self, code, texts):
        """espeak-ng names a letter that it has no sound for, in English."""
        text = re.sub("[A-Za-z{}]", "", "\n".join(texts)).translate(RESPELLED)
        phonemes = subprocess.check_output(["espeak-ng", "-qx", "-v", VOICES.get(code, code)],
                                           input=text, text=True)
        self.assertEqual([line for line in phonemes.splitlines() if "(en)" in line], [], code)

    def test_each_picture_has_a_name_that_no_other_of_its_deck_has(self):
        names = picture_names()
        files = {path.name.split(".")[0] for path in ROOT.glob("config/embedded/*/*/*.webp")}
        for code in CODES:
            self.assertEqual(set(names[code]), files - {"back"}, "run make art")
            for ini in ROOT.glob("config/decks/*/deck.ini"):
                cards = set(re.findall(r"([\w-]+)\.svg", ini.read_text("utf-8"))) - {"back"}
                said = sorted(names[code][card] for card in cards)
                self.assertEqual(said, sorted(set(said)), f"{ini.parent.name} in {code}")

    def test_espeak_has_sounds_for_all_that_is_only_spoken(self):
        for code in ("ja", "ko", "zh", "zh-Hant"):
            self.assert_can_be_read(code, [*picture_names()[code].values(), *(
                text for key, text in table(code).items() if key.startswith("say"))])
