"""An emulated machine, seen from outside: its power, screen, keyboard and pointer."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from harness.kiosk import wait_until

# Emulated, "fast" string copies go a byte at a time, and a fifth level of paging slows every miss.
PC = ("qemu-system-x86_64", "-cpu", "max,-erms,-fsrm,-la57", "-m", "512")


def system_tool(name):
    return shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin:/sbin")


def debugfs(disk, commands, *flags):
    return subprocess.run([system_tool("debugfs"), *flags, "-f", "-", disk], text=True, check=True,
                          input="\n".join(commands), capture_output=True).stdout


class Channel:
    def __init__(self, path):
        self.socket = socket.socket(socket.AF_UNIX)
        wait_until(lambda: self.socket.connect_ex(str(path)) == 0, f"QEMU to listen at {path}")
        self.socket.settimeout(900)
        self.lines = self.socket.makefile(errors="replace")

    def read(self):
        line = self.lines.readline()
        assert line, "QEMU ended"
        return line.rstrip("\n")

    def ask(self, line):
        self.socket.sendall(line.encode() + b"\n")
        return self.read()

    def close(self):
        self.lines.close()
        self.socket.close()


class Qemu:
    def __init__(self, processors=1, machine=PC):
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name)
        self.command = [
            *machine, "-accel", "tcg", "-smp", str(processors),
            "-nodefaults", "-nic", "none", "-display", "none", "-serial", "file:console.log",
            "-qmp", "unix:qmp,server,wait=off"]
        self.process = None
        self.channels = []

    def connect(self, name):
        self.channels.append(Channel(self.folder / name))
        return self.channels[-1]

    def power_on(self):
        self.process = subprocess.Popen(self.command, cwd=self.folder, stdin=subprocess.DEVNULL)
        self.monitor = self.connect("qmp")
        self.monitor.read()
        self.qmp("qmp_capabilities")

    def cut_power(self):
        if self.process:
            self.process.kill()
            self.process.wait()
        for channel in self.channels:
            channel.close()

    def await_power_off(self):
        self.process.wait(timeout=180)
        self.cut_power()

    def close(self):
        self.cut_power()
        self.temporary.cleanup()

    def qmp(self, command, **arguments):
        reply = json.loads(self.monitor.ask(json.dumps({"execute": command,
                                                        "arguments": arguments})))
        while "event" in reply:
            reply = json.loads(self.monitor.read())
        assert "return" in reply, reply
        return reply["return"]

    def screen(self, device=None):
        """What QEMU's own display shows."""
        self.qmp("screendump", filename="screen.ppm", **({"device": device} if device else {}))
        with Image.open(self.folder / "screen.ppm") as picture:
            return picture.convert("RGB")

    def press(self, *keys):
        """Keys of the virtual keyboard, held together."""
        for down, order in ((True, keys), (False, keys[::-1])):
            for key in order:
                self.qmp("input-send-event", events=[{"type": "key", "data": {
                    "down": down, "key": {"type": "qcode", "data": key}}}])

    def point(self, across, down):
        """Moves the tablet's pointer to these fractions of the screen."""
        self.qmp("input-send-event", events=[
            {"type": "abs", "data": {"axis": axis, "value": round(share * 32767)}}
            for axis, share in (("x", across), ("y", down))])

    def button(self, *states):
        for down in states:
            self.qmp("input-send-event",
                     events=[{"type": "btn", "data": {"button": "left", "down": down}}])
