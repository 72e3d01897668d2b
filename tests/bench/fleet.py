"""What a round costs, with many kiosks on one share: fleet.py [S3|Samba]. KIOSKS says how many."""

import collections
import concurrent.futures
import os
import random
import re
import resource
import statistics
import sys
import time

from PIL import Image

from harness import servers
from harness.members import FleetTest
from harness.pictures import encoded

KIOSKS = int(os.environ.get("KIOSKS", 200))
AT_ONCE = 4


def count_requests(connections):
    counts = collections.Counter()
    for sent in connections:
        counts["SMB"] += sent.count(b"\xfeSMB")
        for method, target in re.findall(rb"(GET|PUT|HEAD) (\S+) HTTP/1.1\r\n", sent):
            counts["LIST" if b"delimiter=" in target else method.decode()] += 1
    return +counts


def processor_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed_round(member):
    started = time.monotonic()
    assert member.sync() is None, member.said
    return time.monotonic() - started


def measure(name, server, members):
    server.wire.reset()
    started, used = time.monotonic(), processor_time()
    with concurrent.futures.ThreadPoolExecutor(AT_ONCE) as pool:
        seconds = list(pool.map(timed_round, members))
    counts = count_requests(server.wire.sent)
    kinds = ", ".join(f"{count / KIOSKS:g} {kind}" for kind, count in sorted(counts.items()))
    print(f"| {type(server).__name__} | {name} | {kinds} | "
          f"{server.wire.bytes / KIOSKS / 1000:.0f} | "
          f"{statistics.median(seconds):.1f} | {(processor_time() - used) / KIOSKS:.2f} | "
          f"{time.monotonic() - started:.0f} |", flush=True)


def run(kind, fleet):
    server = getattr(servers, kind)(fleet.folder)
    fleet.addCleanup(server.close)
    # Otherwise it reads a folder again for each name in it.
    server.remembers = "1h"
    fleet.share, fleet.link = server.share, server.settings()
    noise = Image.frombytes("RGB", (160, 100), random.Random(1).randbytes(48000))
    fleet.put("all/logo.png", encoded(noise, "PNG"))
    members = []
    for number in range(KIOSKS):
        fleet.put(f"groups/Ward {number % 10}/kiosk.ini", {"kiosk.coach": "no"})
        fleet.put(f"kiosks/K{number}/kiosk.ini", {"sound.volume": 40})
        # Closed, so that they draw nothing between rounds.
        members.append(fleet.member(f"K{number}", {
            "fleet.group": f"Ward {number % 10}", "kiosk.hours": "Mon 03:00-03:01"},
            size="160x120"))
    for name, title in (("First", "One"), ("Unchanged", None), ("kiosk.ini changed", "Two")):
        if title:
            fleet.put("all/kiosk.ini", {"brand.title": title, "brand.logo": "logo.png"})
            server.start()
        measure(name, server, members)
    assert all(fleet.status(f"K{number}")["settings"]["brand.title"] == "Two"
               for number in range(KIOSKS))


def main():
    print(f"{KIOSKS} kiosks, {AT_ONCE} rounds at a time; all but the last figure are for one\n"
          "| Server | Round | Requests | kB | Seconds | Processor, s | All kiosks, s |")
    for kind in sys.argv[1:] or ("S3", "Samba"):
        fleet = FleetTest()
        fleet.setUp()
        try:
            run(kind, fleet)
        finally:
            fleet.doCleanups()


if __name__ == "__main__":
    main()
