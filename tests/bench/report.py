"""Runs the benchmarks, prints them beside their targets and writes bench.json: report.py [PART]."""

import json
import os
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from films import films
from harness.kiosk import BINARY, BUILD, ROOT, Script, run, wait_until
from harness.pictures import blotches
from harness.players import WINNERS, Finger

# Half of the faster peer's time. At bottles that is Blend2D, which takes 0.3 of cairo's.
SCENE_TARGETS = {"tiles": 0.50, "cards": 0.50, "bottles": 0.15, "fade": 0.50, "world": 0.50}
BOUND_TARGETS = {"tiles": 1.3, "fade": 1.3}
VARIANT_TARGETS = {"rotated": 1.5, "rgb565": 1.5, "3840x2160": 4.5}
LESSONS = 3
LANGUAGES = sorted(path.stem for path in (ROOT / "config/lang").glob("*.ini"))


def judged(value, most):
    return f"{value:7.2f} ({'≤' if value <= most else 'MISSES'} {most:g})".ljust(22)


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
    print("\n" + " " * 22 + "Allocations, first visit  second visit         Frames while still")
    for game, variants in games.items():
        for name, got in variants.items():
            print(f"{game:7}{name:12}", *(judged(got[count], 0) for count in
                                          ("first_allocations", "allocations", "still_frames")))
    found["worst"] = {game: variants["1080p-alone"]["worst_ms"] / found["memcpy_ms"]
                      for game, variants in found["play"].items()}
    return found


def solvers():
    found = inside_process("solvers")
    print("\nFollowing 2048's hints on 4 × 4 wins {wins} of {games} games (at least 95), at "
          "{move_ms} ms a move; 99% of slices take under {slice_p99_ms} ms.".format(
              **found["hints_2048"]))
    return found


def status_field(pid, name):
    return sum(int(re.search(rf"^{name}:\s*(\d+)", path.read_text(), re.M)[1])
               for path in Path(f"/proc/{pid}/task").glob("*/status"))


def peak_megabytes(play_on, settings=(), env=None):
    kiosk = Script({"kiosk.idle_timeout": "off", **dict(settings)}, size="1920x1080", env=env)
    kiosk.do("wait 90000")
    for game in WINNERS:
        play_on(kiosk, game)
    peak = status_field(kiosk.process.pid, "VmHWM") * 1024 / 1e6
    kiosk.close()
    return peak


def win_a_large_board(kiosk, game):
    kiosk.do(f"open {game}", "tap language", "tap level", "wait 500",
             f"tap level.{'easy' if game == '2048' else 'expert'}", "settle")
    WINNERS[game](kiosk, Finger(kiosk))
    kiosk.settle()


def win_in_every_language(kiosk, game):
    kiosk.do(f"open {game}", *["tap language", "wait 300"] * len(LANGUAGES))
    win_a_large_board(kiosk, game)


def race(kiosk, game):
    kiosk.do(f"open {game}", "tap players", "tap players.race", "wait 6000", "tap players",
             "wait 500", "tap players.one", "wait 1000")


def fill_the_table(kiosk, game):
    for seat in range(4):
        kiosk.do(f"seat {seat}", f"open {game}", "wait 1000")


def write_full_deck(folder):
    """400 pictures with a photo's grain, and a long fact for each pair in each language."""
    grain = Image.effect_noise((335, 335), 40).convert("RGB")
    rows = [["picture", "picture 2", *(f"fact.{code}" for code in LANGUAGES)]]
    for number in range(400):
        Image.blend(blotches(number, grain.size), grain, 0.25).save(folder / f"{number}.jpg")
    rows += [[f"{pair}.jpg", f"{pair + 200}.jpg", *[f"{pair} " + "word " * 39] * len(LANGUAGES)]
             for pair in range(200)]
    (folder / "deck.csv").write_text("\n".join(map(",".join, rows)))


def memory():
    with tempfile.TemporaryDirectory() as photos:
        for number in range(24):
            blotches(number, (1600, 1200)).save(f"{photos}/{number}.jpg")
        full = Path(photos, "full")
        full.mkdir()
        write_full_deck(full)
        deck, languages = {"memory.deck": photos}, {"kiosk.languages": ",".join(LANGUAGES)}
        found = {
            "split for a race": peak_megabytes(race),
            "four seats": peak_megabytes(fill_the_table, {"table.seats": 4}),
            "photos": peak_megabytes(win_a_large_board, deck),
            "200 pairs of photos": peak_megabytes(win_a_large_board, {"memory.deck": full}),
            "languages": peak_megabytes(win_in_every_language, languages),
            "photos and languages": peak_megabytes(win_in_every_language, deck | languages),
            "and the system's fonts": peak_megabytes(win_in_every_language, deck | languages,
                                                     {"FONTCONFIG_FILE": "/etc/fonts/fonts.conf"})}
    print("\nPeak resident memory at 1920x1080, MB")
    for name, peak in found.items():
        print(f"{name:24}{judged(peak, 64)}")
    return {"memory": found}


class Headless:
    def __init__(self, folder):
        started = time.perf_counter()
        self.process = subprocess.Popen(
            [BINARY, "--headless", "--size", "1920x1080", "--config", os.devnull, "--socket",
             f"{folder}/socket"], stderr=subprocess.PIPE,
            env={**os.environ, "NOTIFY_SOCKET": f"{folder}/nobody", "WATCHDOG_USEC": "20000000"})
        self.process.stderr.readline()
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(f"{folder}/socket")
        while self.ask("state")["frames"] == 0:
            pass
        self.start_ms = (time.perf_counter() - started) * 1000

    def ask(self, command):
        self.socket.sendall(command.encode() + b"\n")
        return json.loads(self.socket.recv(65536))

    def wakes_a_second(self, seconds=20):
        self.ask("open sort")
        for _ in range(LESSONS):
            wait_until(lambda: self.ask("state")["coach"], "the coach to come")
            wait_until(lambda: not self.ask("state")["coach"], "the coach to go")
        wait_until(lambda: not self.ask("state")["animating"], "stillness")
        before = status_field(self.process.pid, "voluntary_ctxt_switches")
        time.sleep(seconds)
        return (status_field(self.process.pid, "voluntary_ctxt_switches") - before) / seconds

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()
        self.process.terminate()
        self.process.communicate()


def process():
    starts, copies = [], []
    frames = [memoryview(bytearray(b"x" * 1920 * 1080 * 4)) for _ in range(2)]
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(21):
            with Headless(folder) as daemon:
                starts.append(daemon.start_ms)
            for _ in range(9):
                began = time.perf_counter()
                frames[0][:] = frames[1]
                copies.append((time.perf_counter() - began) * 1000)
        with Headless(folder) as daemon:
            wakes = daemon.wakes_a_second()
    start, peak = statistics.median(starts), peak_megabytes(win_a_large_board)
    in_copies = start / statistics.median(copies)
    print(f"\nThe daemon at 1920x1080\nStart to first frame, in memcpys {judged(in_copies, 200)}"
          f"{start:.1f} ms\nPeak resident memory, MB         {judged(peak, 64)}\n"
          f"Wake-ups a second while still    {judged(wakes, 1)}")
    return {"process": {"start_ms": start, "start_memcpys": in_copies, "peak_mb": peak,
                        "still_wakes_a_second": wakes}}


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
