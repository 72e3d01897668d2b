"""The built-in string tables, as dictionaries with keys such as "staff.pin"."""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CODES = sorted(path.stem for path in (ROOT / "config/lang").glob("*.ini"))
UNSPOKEN = ("he", "th")


@cache
def table(code):
    strings = {}
    section = ""
    for line in (ROOT / f"config/lang/{code}.ini").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith(";"):
            key, text = line.split(" = ", 1)
            assert f"{section}.{key}" not in strings, f"{code}.ini has {section}.{key} twice"
            strings[f"{section}.{key}"] = text
    return strings


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


@cache
def only_english(code):
    """The words that English has, in its strings or the settings' help, and this language lacks."""
    comments = re.findall(r"(?m)^; .*", (ROOT / "config/kiosk.ini").read_text(encoding="utf-8"))
    english = words_of(" ".join([*table("en").values(), *comments]))
    return english - words_of(" ".join(table(code).values()))


def places(text):
    """The numbers of the arguments that a string has places for."""
    return {int(number or 1) for number in re.findall(r"\{(\d?)\}", text)}
