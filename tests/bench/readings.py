"""What the kernel counts for a process, and a figure beside its target."""

import re
from pathlib import Path


def judged(value: float, most: float) -> str:
    return f"{value:7.2f} ({'≤' if value <= most else 'MISSES'} {most:g})".ljust(22)


def status_field(status: Path, name: str) -> int:
    return int(re.findall(rf"^{name}:\s*(\d+)", status.read_text(), re.M)[0])


def peak_megabytes(pid: int | str) -> float:
    return status_field(Path(f"/proc/{pid}/status"), "VmHWM") * 1024 / 1e6


def wakes(pid: int) -> int:
    return sum(status_field(status, "voluntary_ctxt_switches")
               for status in Path(f"/proc/{pid}/task").glob("*/status"))


def processor_seconds(pid: int | str) -> float:
    """Of the threads that are still there."""
    return sum(int(times.read_text().split()[0])
               for times in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
