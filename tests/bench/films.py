"""Processor time and memory while the daemon plays a film in real time, at 1920x1080."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness.daemon import Daemon
from harness.kiosk import wait_until
from harness.media import children_of
from readings import peak_megabytes, processor_seconds

SECONDS = 8
# Size, codec, megabits a second, and the turn that a phone notes.
FILMS = {"720p H.264": ("1280x720", "libx264", 5, 0),
         "1080p H.264": ("1920x1080", "libx264", 12, 0),
         "1080p HEVC, upright": ("1920x1080", "libx265", 8, 90)}


def make_film(path: Path, size: str, codec: str, megabits: int, turn: int) -> None:
    """A second of a moving, noisy picture at 30 frames a second, repeated."""
    second = path.parent.parent / "second.mp4"
    ffmpeg = ["ffmpeg", "-v", "error", "-y"]
    subprocess.run([*ffmpeg, "-f", "lavfi", "-i", f"testsrc2={size}:30:1,noise=alls=12:allf=t",
                    "-c:v", codec, "-preset", "veryfast", "-b:v", f"{megabits}M", "-maxrate",
                    f"{megabits}M", "-bufsize", f"{megabits * 200}k", "-x265-params",
                    "log-level=none", second], check=True)
    # Without a limit, an encoder overshoots by several times in so short a film.
    assert 0.7 < second.stat().st_size * 8 / (megabits * 1e6) < 1.3, second.stat().st_size
    usage = subprocess.run(["ffmpeg", "-v", "error", "-h", "full"], capture_output=True).stdout
    before, after = ((["-display_rotation", str(turn)], []) if b"-display_rotation" in usage
                     else ([], ["-metadata:s:v", f"rotate={turn}"]))
    subprocess.run([*ffmpeg, "-stream_loop", str(SECONDS + 3), *before, "-i", second, "-c", "copy",
                    *after, path], check=True)


def measure(folder: Path) -> dict[str, float]:
    (folder / "kiosk.ini").write_text("[kiosk]\ncycle_every = 5s\n[slides]\nfolder = slides\n")
    daemon = Daemon(folder, size="1920x1080")
    try:
        wait_until(lambda: daemon.state()["slide"], "the film")
        time.sleep(1)
        pids = (daemon.process.pid, *children_of(daemon.process.pid))
        before = [daemon.state()["frames"], *map(processor_seconds, pids)]
        time.sleep(SECONDS)
        after = [daemon.state()["frames"], *map(processor_seconds, pids)]
        figures = [(late - early) / SECONDS for early, late in zip(before, after)]
        return dict(zip(("fps", "daemon_cores", "decoder_cores", "daemon_mb", "decoder_mb"),
                        [*figures, *map(peak_megabytes, pids)]))
    finally:
        daemon.stop()


def films() -> dict[str, dict[str, dict[str, float]]]:
    subprocess.run(["packaging/need.sh", "films"], check=True, stdout=sys.stderr)
    print("\nFilms at 1920x1080        fps   cores: daemon  decoder   MB: daemon (≤ 64)  decoder")
    found = {}
    for name, kind in FILMS.items():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "slides").mkdir()
            make_film(Path(folder, "slides/film.mp4"), *kind)
            found[name] = measure(Path(folder))
        print("{:22}{:7.1f}{:16.2f}{:9.2f}{:13.1f}{:16.1f}".format(name, *found[name].values()))
    return {"films": found}
