"""Peak resident memory at 1920x1080, with sound. Every row ends with a tour of all three games."""

import os
import tempfile
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from PIL import Image

from harness.kiosk import ROOT, Script
from harness.pictures import blotches
from harness.players import WINNERS, Finger
from readings import judged, peak_megabytes

MOST_MEGABYTES = 64
LANGUAGES = sorted(path.stem for path in (ROOT / "config/lang").glob("*.ini"))
STAGES, LANDS = 30, 5
# A frame in the middle of a wipe, and one after it.
LOOK = ("skip 100", "wait 20", "skip 1500", "wait 20")
# The card waits until a long fact has been read.
QUICK_WIN = ("load aa", "tap card.0", "tap card.1", *LOOK, *LOOK, "skip 30000", *LOOK)


def tour(kiosk: Script) -> None:
    """With speech: every stage, and so every land and twist; the map; the ending; the album."""
    kiosk.do("open sort", "tap access.speech")
    for game in WINNERS:
        kiosk.do(f"open {game}")
        for stage in range(1, STAGES + 1):
            kiosk.do(f"stage {stage}", *LOOK)
        kiosk.tap("map")
        for land in range(1, LANDS + 1):
            kiosk.do(f"tap land.{land}", *LOOK)
        kiosk.tap("continue")
    kiosk.do("open memory", *QUICK_WIN, "open memory", "stage 1", *QUICK_WIN * 3)
    assert kiosk.state()["stickers"] and kiosk.state()["spoken"]
    kiosk.do("key escape", "tap album", *LOOK, *("tap page.next", *LOOK) * 3, "tap passport", *LOOK)


def peak_in_play(play_on: Callable[[Script, str], None], settings: Mapping[str, object] = {},
                 env: dict[str, str] | None = None) -> float:
    with tempfile.NamedTemporaryFile() as sound:
        kiosk = Script({"kiosk.idle_timeout": "off", **settings}, size="1920x1080", env=env,
                       flags=["--sound", sound.name])
        kiosk.do("wait 90000")
        for game in WINNERS:
            play_on(kiosk, game)
        tour(kiosk)
        peak = peak_megabytes(kiosk.process.pid)
        kiosk.close()
    return peak


def win_a_large_board(kiosk: Script, game: str) -> None:
    kiosk.do(f"open {game}", "tap language", "tap level", "wait 500",
             f"tap level.{'easy' if game == '2048' else 'expert'}", "settle")
    WINNERS[game](kiosk, Finger(kiosk))
    kiosk.settle()


def win_in_every_language(kiosk: Script, game: str) -> None:
    kiosk.do(f"open {game}", *["tap language", "wait 300"] * len(LANGUAGES))
    win_a_large_board(kiosk, game)


def race(kiosk: Script, game: str) -> None:
    kiosk.do(f"open {game}", "tap players", "tap players.race", "wait 6000", "tap players",
             "wait 500", "tap players.one", "wait 1000")


def fill_the_table(kiosk: Script, game: str) -> None:
    for seat in range(4):
        kiosk.do(f"seat {seat}", f"open {game}", "wait 1000")


def write_full_deck(folder: Path) -> None:
    """400 pictures with a photo's grain, and a long fact for each pair in each language."""
    grain = Image.effect_noise((335, 335), 40).convert("RGB")
    rows = [["picture", "picture 2", *(f"fact.{code}" for code in LANGUAGES)]]
    for number in range(400):
        Image.blend(blotches(number, grain.size), grain, 0.25).save(folder / f"{number}.jpg")
    rows += [[f"{pair}.jpg", f"{pair + 200}.jpg", *[f"{pair} " + "word " * 39] * len(LANGUAGES)]
             for pair in range(200)]
    (folder / "deck.csv").write_text("\n".join(map(",".join, rows)))


def memory() -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as photos:
        for number in range(24):
            blotches(number, (1600, 1200)).save(f"{photos}/{number}.jpg")
        full = Path(photos, "full")
        full.mkdir()
        write_full_deck(full)
        deck, languages = {"memory.deck": photos}, {"kiosk.languages": ",".join(LANGUAGES)}
        fonts, calm = {"FONTCONFIG_FILE": "/etc/fonts/fonts.conf"}, {"kiosk.reduced_motion": "yes"}
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            row = partial(pool.submit, peak_in_play)
            rows = {
                "split for a race": row(race),
                "four seats": row(fill_the_table, {"table.seats": 4}),
                "calm": row(win_a_large_board, calm),
                "photos": row(win_a_large_board, deck),
                "200 pairs of photos": row(win_a_large_board, {"memory.deck": full}),
                "languages": row(win_in_every_language, languages),
                "photos and languages": row(win_in_every_language, deck | languages),
                "and the system's fonts": row(win_in_every_language, deck | languages, fonts),
                "and calm": row(win_in_every_language, deck | languages | calm, fonts)}
    found = {name: peak.result() for name, peak in rows.items()}
    print("\nPeak resident memory at 1920x1080, MB")
    for name, peak in found.items():
        print(f"{name:24}{judged(peak, MOST_MEGABYTES)}")
    return {"memory": found}
