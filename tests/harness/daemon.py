"""The daemon in real time, without devices."""

import json
import os
import signal
import socket
import subprocess

from PIL import Image

from harness.kiosk import PROGRAM, Driver, KioskTest, run, wait_until


class Daemon(Driver):
    def __init__(self, folder, env=None, size="640x400"):
        self.socket, self.errors = folder / "socket", folder / "log"
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*PROGRAM, "--headless", "--size", size, "--seed", "1", "--config",
                 folder / "kiosk.ini", "--socket", self.socket, "--state-dir", folder / "saved"],
                stderr=errors, env={**os.environ, **(env or {})})
        wait_until(lambda: "is running" in self.errors.read_text(), "the daemon to start")

    def send(self, command):
        result = run("--socket", self.socket, "--ctl", *command.split())
        reply = json.loads(result.stdout)
        assert result.returncode == ("error" in reply), result
        return reply

    def metrics(self):
        return run("--socket", self.socket, "--metrics", check=True).stdout

    def settle(self):
        wait_until(lambda: not self.state()["animating"], "stillness")

    def picture(self):
        """Once nothing moves."""
        self.settle()
        path = self.socket.with_name("a shot.png")
        self.do(f"screenshot {path}")
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(timeout=60)


class DaemonTest(KioskTest):
    def daemon(self, text="", env=None):
        if text is not None:
            self.write("kiosk.ini", text)
        daemon = Daemon(self.folder, env)
        self.addCleanup(daemon.stop)
        return daemon

    def connect(self, daemon):
        client = socket.socket(socket.AF_UNIX)
        self.addCleanup(client.close)
        client.connect(str(daemon.socket))
        return client
