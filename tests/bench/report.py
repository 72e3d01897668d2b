"""Runs the benchmarks, prints them beside their targets and writes bench.json: report.py [PART]."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from films import films
from harness.kiosk import BUILD, run
from memory import memory
from process import process
from readings import judged

# Half of the faster peer's time. At bottles that is Blend2D, which takes 0.3 of cairo's.
SCENE_TARGETS = {"tiles": 0.50, "cards": 0.50, "bottles": 0.15, "fade": 0.50, "world": 0.50}
BOUND_TARGETS = {"tiles": 1.3, "fade": 1.3}
VARIANT_TARGETS = {"rotated": 1.5, "rgb565": 1.5, "3840x2160": 4.5}


def inside_process(part):
    return json.loads(subprocess.check_output([BUILD / "tests/bench/bench", part]))


def scenes():
    found = inside_process("scenes")
    print(f"\nScenes, {found['kernels']}  ours ms  cairo ms   bound ms  PSNR dB   ours ÷ cairo"
          "           ours ÷ bound")
    for name, scene in found["scenes"].items():
        print(f"{name:12}{scene['ours_ms']:9.3f}{scene['cairo_ms']:10.3f}{scene['bound_ms']:11.3f}"
              f"{scene['psnr']:9.1f}",
              judged(scene["ours_ms"] / scene["cairo_ms"], SCENE_TARGETS[name]),
              judged(scene["ours_ms"] / scene["bound_ms"], BOUND_TARGETS[name])
              if name in BOUND_TARGETS else "")
    return found


def play_verdicts(name, got, upright, found):
    """Of the median move, the 99th percentile and the slowest frame."""
    memcpy, nothing = found["memcpy_ms"], " " * 22
    if name in VARIANT_TARGETS:
        return [judged(got[measure] / upright[measure], VARIANT_TARGETS[name])
                for measure in ("move_ms", "p99_ms")]
    if name == "1080p-alone":
        return [judged(got[measure] / memcpy, most)
                for measure, most in (("move_ms", 0.8), ("p99_ms", 4), ("worst_ms", 8))]
    worst = got["worst_ms"] / found["memcpy_4k_ms"]
    return {"4k-alone": [nothing, nothing, judged(worst, 8)],
            "4k-table": [judged(got["move_ms"] / memcpy, 5), nothing, judged(worst, 12)]
            }.get(name, [])


def play():
    found = inside_process("play")
    print(f"\nPlay, on {found['threads']} threads unless alone or at the table. Those are in "
          f"memcpys of {found['memcpy_ms']:.3f} ms, or of {found['memcpy_4k_ms']:.3f} ms for the "
          "worst frame at 4K. The others are in 1920x1080s.\n"
          + " " * 19 + "move ms   p99 ms worst ms     move" + " " * 19 + "p99" + " " * 20 + "worst")
    games = {game: {name: got for name, got in variants.items() if got["frames"]}
             for game, variants in found["play"].items()}
    for game, variants in games.items():
        for name, got in variants.items():
            print(f"{game:7}{name:12}{got['move_ms']:7.3f}{got['p99_ms']:9.3f}"
                  f"{got['worst_ms']:9.3f} ",
                  *play_verdicts(name, got, variants.get("1920x1080", got), found))
    print("\n" + " " * 22 + "Allocations, first visit  second visit         Frames while still"
          "     Allocations at touches")
    for game, variants in games.items():
        for name, got in variants.items():
            print(f"{game:7}{name:12}", *(judged(got[count], 0) for count in
                                          ("first_allocations", "allocations", "still_frames")),
                  got["input_allocations"])
    found["worst"] = {game: variants["1080p-alone"]["worst_ms"] / found["memcpy_ms"]
                      for game, variants in found["play"].items()}
    return found


def solvers():
    found = inside_process("solvers")
    print("\nFollowing 2048's hints on 4 × 4 wins {wins} of {games} games (at least 95), at "
          "{move_ms} ms a move; 99% of slices take under {slice_p99_ms} ms.".format(
              **found["hints_2048"]))
    return found


def seconds_for(flags, commands):
    began = time.perf_counter()
    run(*flags, input=commands)
    return time.perf_counter() - began


def growth(make_run):
    """The two sizes take turns, so that both meet the same load on the machine."""
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        usual, tenfold = make_run(Path(small), 1), make_run(Path(large), 10)
        return statistics.median(seconds_for(*tenfold) / seconds_for(*usual) for _ in range(9))


def faulty_lines(folder, size):
    (folder / "a.ini").write_text("[kiosk]\n" + "gmaes=1\n" * 3000 * size)
    return ["--check-config", "--config", folder / "a.ini"], ""


def string_table(folder, size):
    (folder / "xx.ini").write_text("[key]\n" + "undo=a\n" * 3000 * size)
    (folder / "a.ini").write_text("[kiosk]\nlanguages = xx")
    return ["--check-config", "--config", folder / "a.ini"], ""


def commands(_, size):
    return ["--script", "-"], "open 2048\n" + "swipe left\ntap undo\nstate\n" * 1000 * size


def deck_folder(folder, size):
    for number in range(2000 * size):
        (folder / f"{number}.jpg").touch()
    return ["--script", "-", "--set", f"memory.deck={folder}"], "open memory\n"


def scaling():
    found = {make_run.__name__: growth(make_run)
             for make_run in (faulty_lines, string_table, commands, deck_folder)}
    print("\nTime for ten times the input")
    for name, ratio in found.items():
        print(f"{name:14}{judged(ratio, 10)}")
    return {"scaling": found}


if __name__ == "__main__":
    results = {}
    for measure in (scenes, play, process, memory, films, solvers, scaling):
        if measure.__name__ in sys.argv or len(sys.argv) == 1:
            results.update(measure())
            sys.stdout.flush()
    (BUILD / "bench.json").write_text(json.dumps(results, indent=1) + "\n")
