"""How long the daemon takes to start, and how often it wakes while nothing moves."""

import json
import os
import socket
import statistics
import subprocess
import tempfile
import time
from typing import Any

from harness.kiosk import BINARY, wait_until
from memory import MOST_MEGABYTES, peak_in_play, win_a_large_board
from readings import judged, processor_seconds, wakes

LESSONS = 3


class Headless:
    def __init__(self, folder: str) -> None:
        started = time.perf_counter()
        self.process = subprocess.Popen(
            [BINARY, "--headless", "--size", "1920x1080", "--config", f"{folder}/kiosk.ini",
             "--socket", f"{folder}/socket"], stderr=subprocess.PIPE,
            env={**os.environ, "NOTIFY_SOCKET": f"{folder}/nobody", "WATCHDOG_USEC": "20000000"})
        assert self.process.stderr and b"is running" in self.process.stderr.readline()
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(f"{folder}/socket")
        while self.ask("state")["frames"] == 0:
            pass
        self.start_ms = (time.perf_counter() - started) * 1000
        self.processor_ms = processor_seconds(self.process.pid) * 1000

    def ask(self, command: str) -> Any:
        self.socket.sendall(command.encode() + b"\n")
        return json.loads(self.socket.recv(65536))

    def wakes_a_second(self, seconds: int = 20) -> float:
        self.ask("open sort")
        for _ in range(LESSONS):
            wait_until(lambda: self.ask("state")["coach"], "the coach to come")
            wait_until(lambda: not self.ask("state")["coach"], "the coach to go")
        wait_until(lambda: not self.ask("state")["animating"], "stillness")
        before = wakes(self.process.pid)
        time.sleep(seconds)
        return (wakes(self.process.pid) - before) / seconds

    def __enter__(self) -> "Headless":
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()
        self.process.terminate()
        self.process.communicate()


def process() -> dict[str, dict[str, float]]:
    starts, work, copies = [], [], []
    frames = [memoryview(bytearray(b"x" * 1920 * 1080 * 4)) for _ in range(2)]
    with tempfile.TemporaryDirectory() as folder:
        open(f"{folder}/kiosk.ini", "w").close()
        for _ in range(21):
            with Headless(folder) as daemon:
                starts.append(daemon.start_ms)
                work.append(daemon.processor_ms)
            for _ in range(9):
                began = time.perf_counter()
                frames[0][:] = frames[1]
                copies.append((time.perf_counter() - began) * 1000)
        with Headless(folder) as daemon:
            still = daemon.wakes_a_second()
    start, busy, copy = map(statistics.median, (starts, work, copies))
    peak = peak_in_play(win_a_large_board)
    print(f"\nThe daemon at 1920x1080\nStart to first frame, in memcpys {judged(start / copy, 60)}"
          f"{start:.1f} ms, with {busy:.1f} ms of processor time\n"
          f"Peak resident memory, MB         {judged(peak, MOST_MEGABYTES)}\n"
          f"Wake-ups a second while still    {judged(still, 1)}")
    return {"process": {"start_ms": start, "start_memcpys": start / copy,
                        "start_processor_ms": busy, "peak_mb": peak,
                        "still_wakes_a_second": still}}
