"""Debian in QEMU, with the kiosk installed by `make install` and enabled as a service."""

import base64
import io
import json
import os
import shlex
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from harness.kiosk import BUILD, ROOT, Driver, wait_until

GUEST = ROOT / "tests/vm/guest"
END = "--- status "


def install_into(disk, stage):
    subprocess.run(["make", "-s", "install", f"DESTDIR={stage}", f"BUILD={BUILD}"], cwd=ROOT,
                   check=True, stdout=subprocess.DEVNULL, env={**os.environ, "MAKEFLAGS": ""})
    wanted = stage / "etc/systemd/system/multi-user.target.wants"
    tools = stage / "opt/test"
    wanted.mkdir(parents=True)
    tools.mkdir(parents=True)
    for path in (GUEST / "agent.sh", BUILD / "tests/vm/guest/gadgets",
                 BUILD / "tests/vm/guest/no_atomic.so"):
        shutil.copy(path, tools)
    shutil.copy(GUEST / "agent.service", wanted.parent)
    (wanted / "agent.service").symlink_to("../agent.service")
    (wanted / "puzzle-kiosk.service").symlink_to(
        "/usr/local/lib/systemd/system/puzzle-kiosk.service")

    commands = []
    for path in sorted(stage.rglob("*")):
        commands.append(f"cd /{path.parent.relative_to(stage)}")
        if path.is_symlink():
            commands.append(f"symlink {path.name} {os.readlink(path)}")
        elif path.is_dir():
            # debugfs damages the disk if told to make a folder that is there.
            probe = debugfs(disk, [f"stat /{path.relative_to(stage)}"])
            commands += [] if "Type: directory" in probe else [f"mkdir {path.name}"]
        else:
            commands.append(f"write {path} {path.name}")
    debugfs(disk, commands, "-w")


def debugfs(disk, commands, *flags):
    program = shutil.which("debugfs", path=os.environ["PATH"] + ":/usr/sbin:/sbin")
    return subprocess.run([program, *flags, "-f", "-", disk], input="\n".join(commands), text=True,
                          check=True, capture_output=True).stdout


class Channel:
    def __init__(self, path):
        self.socket = socket.socket(socket.AF_UNIX)
        wait_until(lambda: self.socket.connect_ex(str(path)) == 0, f"QEMU to listen at {path}")
        self.socket.settimeout(300)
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


class Machine(Driver):
    def __init__(self, devices, kernel_flags=""):
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name)
        root = Path(subprocess.check_output([ROOT / "tests/vm/build-root.sh"], text=True).strip())
        disk = self.folder / "disk.img"
        subprocess.run(["cp", "--sparse=always", root / "root.img", disk], check=True)
        install_into(disk, self.folder / "stage")
        self.command = [
            "qemu-system-x86_64", "-accel", "tcg", "-cpu", "max", "-m", "512", "-smp", "2",
            "-nodefaults", "-nic", "none", "-display", "none", "-serial", "file:console.log",
            "-kernel", root / "vmlinuz", "-initrd", root / "initrd.img", "-append",
            "root=/dev/vda rw quiet console=ttyS0 mitigations=off sysrq_always_enabled "
            f"systemd.mask=serial-getty@ttyS0.service {kernel_flags}",
            "-drive", "file=disk.img,if=virtio,format=raw", "-qmp", "unix:qmp,server,wait=off",
            "-audiodev", "wav,id=speaker,path=sound.wav", "-device", "virtio-serial-pci"]
        for name in ("shell", "gadgets"):
            self.command += ["-chardev", f"socket,id={name},path={name},server=on,wait=off",
                             "-device", f"virtserialport,chardev={name},name={name}"]
        for device in ("virtio-keyboard-pci", *devices):
            self.command += ["-device", device]
        self.process = None
        self.channels = []

    def boot(self):
        self.process = subprocess.Popen(self.command, cwd=self.folder, stdin=subprocess.DEVNULL)
        self.channels = [Channel(self.folder / name) for name in ("qmp", "shell", "gadgets")]
        self.monitor, self.terminal, self.gadgets = self.channels
        self.monitor.read()
        self.qmp("qmp_capabilities")
        assert self.terminal.read() == "ready"
        self.await_kiosk()

    def cut_power(self):
        if self.process:
            self.process.kill()
            self.process.wait()
        for channel in self.channels:
            channel.close()

    def reboot(self):
        self.terminal.socket.sendall(b"systemctl --no-block start poweroff.target\n")
        self.process.wait(timeout=180)
        self.cut_power()
        self.boot()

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

    def shell(self, command, check=True):
        """Returns what it printed; with check=False, its exit status as well."""
        lines = [self.terminal.ask(
            f"sh -c {shlex.quote(command)} </dev/null; printf '\\n%s\\n' \"{END}$?\"")]
        while not lines[-1].startswith(END):
            lines.append(self.terminal.read())
        output, status = "\n".join(lines[:-1]).strip(), int(lines[-1][len(END):])
        assert status == 0 or not check, f"{command}: {status}: {output}"
        return output if check else (output, status)

    def write(self, path, text):
        self.shell(f"mkdir -p {Path(path).parent}; printf %s {shlex.quote(text)} >{path}")

    def gadget(self, request):
        reply = self.gadgets.ask(request)
        assert "error" not in reply, f"{request}: {reply}"
        return reply

    def send(self, command):
        return json.loads(self.gadgets.ask(f"ctl {command}") or '{"error":"no reply"}')

    def await_kiosk(self):
        try:
            wait_until(lambda: "error" not in self.send("state"), "the kiosk to answer", 120)
        except AssertionError as error:
            story = self.shell("systemctl list-jobs; journalctl -b -o short-monotonic | tail -n 60")
            raise AssertionError(f"{error}\n{story}") from None

    def await_state(self, **expected):
        def arrived():
            state = self.state()
            fields = {**state["game"], **state}
            return all(fields.get(name) == value for name, value in expected.items()) and state
        return wait_until(arrived, f"a state with {expected}")

    def await_hint(self):
        return wait_until(lambda: self.game()["hint"], "a hint")

    def settle(self):
        return self.await_state(animating=False)

    def screen(self, device=None):
        """What QEMU's own display shows."""
        self.qmp("screendump", filename="screen.ppm", **({"device": device} if device else {}))
        with Image.open(self.folder / "screen.ppm") as picture:
            return picture.convert("RGB")

    def picture(self):
        """What the kiosk says that it shows."""
        encoded = self.shell("cd /tmp && puzzle-kiosk --ctl screenshot s.png >/dev/null && "
                             "base64 -w0 s.png")
        return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGB")

    def press(self, *keys):
        """Keys of the virtual keyboard, held together."""
        for down, order in ((True, keys), (False, keys[::-1])):
            for key in order:
                self.qmp("input-send-event", events=[{"type": "key", "data": {
                    "down": down, "key": {"type": "qcode", "data": key}}}])
