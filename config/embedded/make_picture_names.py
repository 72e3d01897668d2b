"""Makes words/pictures.ini, the names that speech gives to the built-in pictures: `make art`.

A file is named after its emoji, as CLDR has it in English, or else has a row in EMOJI or OWN.
"""

import re
import subprocess
import sys
from functools import cache

from make_names import BUILT_IN, HERE, write, xml

EMOJI = {
    "aeroplane": "airplane", "apple": "red-apple", "bee": "honeybee",
    "cable-car": "aerial-tramway", "cake": "shortcake", "car": "automobile",
    "cheer": "clapping-hands", "cheese": "cheese-wedge", "chick": "baby-chick",
    "chocolate": "chocolate-bar", "corn": "ear-of-corn", "fish": "tropical-fish",
    "fries": "french-fries", "gift": "wrapped-gift", "giggle": "musical-notes",
    "help": "backhand-index-pointing-up", "hen": "chicken", "herring": "fish",
    "kiwi": "kiwi-fruit", "ladybird": "lady-beetle", "leaves": "herb", "moped": "motor-scooter",
    "noodles": "steaming-bowl", "party": "party-popper", "puzzled": "thinking-face",
    "rickshaw": "auto-rickshaw", "scooter": "kick-scooter", "shell": "spiral-shell",
    "tram": "tram-car", "truck": "delivery-truck", "woman-merpeople": "mermaid",
    "young-chick": "baby-chick",
}
# CLDR 41 has no name for these, or not the one that the deck means. They are model-made.
OWN = {
    "bamboo": "en bamboo|ar خيزران|de Bambus|es bambú|fr bambou|he במבוק|hi बाँस|it bambù|ja たけ|"
              "ko 대나무|nl bamboe|pl bambus|pt bambu|ru бамбук|th ไผ่|tr bambu|uk бамбук|"
              "vi cây tre|zh 竹子|zh-Hant 竹子",
    "moose": "en moose|ar موظ|de Elch|es alce|fr élan|he אייל קורא|hi मूस|it alce|ja ヘラジカ|"
             "ko 말코손바닥사슴|nl eland|pl łoś|pt alce|ru лось|th กวางมูส|tr sığın|uk лось|"
             "vi nai sừng tấm|zh 驼鹿|zh-Hant 駝鹿",
    "jellyfish": "en jellyfish|ar قنديل البحر|de Qualle|es medusa|fr méduse|he מדוזה|hi जेलीफ़िश|"
                 "it medusa|ja クラゲ|ko 해파리|nl kwal|pl meduza|pt água-viva|ru медуза|"
                 "th แมงกะพรุน|tr denizanası|uk медуза|vi con sứa|zh 水母|zh-Hant 水母",
}
# Where a file's name is no plain English.
ENGLISH = {"full-moon-face": "full moon", "globe-showing-europe-africa": "globe", "herring": "fish",
           "fish": "tropical fish", "man-genie": "genie", "trident-emblem": "trident",
           "woman-fairy": "fairy", "woman-merpeople": "mermaid"}
# Where kakasi misreads the kanji, espeak-ng lacks a syllable, or CLDR's name is long.
JAPANESE = {"bullet-train": "しんかんせん", "cable-car": "ロープウエイ", "cow": "ウシ",
            "flying-saucer": "ユーフォー", "globe-showing-europe-africa": "ちきゅう",
            "glowing-star": "きらきらぼし", "help": "ゆび", "ice": "こおり", "jack-o-lantern": "かぼちゃ",
            "lobster": "ロブスター", "rickshaw": "さんりんタクシー", "ringed-planet": "わのあるわくせい",
            "shell": "まきがい", "sled": "そり", "snowman": "ゆきだるま", "t-shirt": "ティーシャツ"}


@cache
def annotations(code: str) -> dict[str, str]:
    """The name of each emoji."""
    return {node.attrib["cp"]: str(node.text)
            for node in xml("annotations/" + code.replace("-", "_")).iter("annotation")
            if node.get("type") == "tts" and str(node.text)[0] not in "↑∅"}


@cache
def emoji_by_file_name() -> dict[str, str]:
    return {re.sub(r"\W+", "-", name.lower().replace("’", "")): emoji
            for emoji, name in annotations("en").items()}


def in_kana(names: list[str]) -> list[str]:
    """espeak-ng cannot read kanji."""
    return subprocess.run(["kakasi", "-iutf8", "-outf8", "-JH"], input="\n".join(names),
                          capture_output=True, encoding="utf-8", check=True).stdout.splitlines()


def name_of(picture: str, code: str) -> str:
    if picture in OWN:
        return dict(row.split(" ", 1) for row in OWN[picture].split("|"))[code]
    emoji = emoji_by_file_name().get(EMOJI.get(picture, picture))
    if not emoji:
        sys.exit(f"{picture}.svg has no name: add a row for it to {__file__}")
    if code == "en":
        return ENGLISH.get(picture, picture.replace("-", " "))
    if code == "ja":
        return JAPANESE.get(picture, annotations(code)[emoji].removesuffix("の顔"))
    return annotations(code)[emoji]


def main() -> None:
    pictures = sorted({path.name.removesuffix(".svg.webp") for path in HERE.glob("*/*/*.svg.webp")}
                      - {"back"})
    names = {code: [name_of(picture, code) for picture in pictures] for code in BUILT_IN}
    names["ja"] = in_kana(names["ja"])
    write("pictures.ini", "; The name of each built-in picture. make_picture_names.py lists them.",
          {code: {picture: [name] for picture, name in zip(pictures, names[code], strict=True)}
           for code in BUILT_IN})


if __name__ == "__main__":
    main()
