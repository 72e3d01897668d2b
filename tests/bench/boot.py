"""Seconds from power to first picture and to play, under emulation: boot.py [OLDER_IMAGE]."""

import statistics
import sys
import time

from harness.images import Pc, PiWithScreen, shows_invitation, shows_splash
from harness.kiosk import wait_until

ROUNDS = 3


def measure(machine):
    seen = {}

    def is_playable():
        screen = machine.screen()
        if shows_splash(screen) or shows_invitation(screen):
            seen.setdefault("picture", time.monotonic() - began)
        # Looking more often would slow the machine down.
        time.sleep(0.2)
        return shows_invitation(screen)
    began = time.monotonic()
    machine.power_on()
    wait_until(is_playable, "the invitation", 600)
    seen["play"] = time.monotonic() - began
    machine.close()
    return seen


def main():
    machines = {name: lambda name=name: Pc(name) for name in ("bios", "uefi", "secure_boot")}
    machines["raspi, as virt"] = PiWithScreen
    if len(sys.argv) > 1:
        machines["older, uefi"] = lambda: Pc("uefi", sys.argv[1])
    runs = [{name: measure(make()) for name, make in machines.items()} for _ in range(ROUNDS)]
    print(f"{'':16} picture    play")
    for name in machines:
        print(f"{name:16}" + "".join(f"{statistics.median(run[name][event] for run in runs):8.1f}"
                                     for event in ("picture", "play")))


if __name__ == "__main__":
    main()
