"""Debian in QEMU, with the kiosk installed by `make install` and enabled as a service."""

import base64
import io
import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from harness.kiosk import BUILD, ROOT, Driver, wait_until
from harness.qemu import Qemu, debugfs

GUEST = ROOT / "tests/vm/guest"
WANTED = "etc/systemd/system/multi-user.target.wants"
END = "--- status "


def make_install(stage):
    subprocess.run(["make", "-s", "install", f"DESTDIR={stage}", f"BUILD={BUILD}"], cwd=ROOT,
                   check=True, stdout=subprocess.DEVNULL, env={**os.environ, "MAKEFLAGS": ""})
    (stage / WANTED / "puzzle-kiosk.service").symlink_to(
        "/usr/local/lib/systemd/system/puzzle-kiosk.service")


def add_agent(stage):
    wanted = stage / WANTED
    tools = stage / "opt/test"
    quirks = stage / "etc/libinput"
    for folder in (wanted, tools, quirks):
        folder.mkdir(parents=True)
    shutil.copy(GUEST / "local-overrides.quirks", quirks)

    for path in (GUEST / "agent.sh", BUILD / "tests/vm/guest/gadgets",
                 BUILD / "tests/vm/guest/no_atomic.so"):
        shutil.copy(path, tools)
    shutil.copy(GUEST / "agent.service", wanted.parent)
    (wanted / "agent.service").symlink_to("../agent.service")


def copy_into(disk, stage):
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


class Guest(Driver):
    """An emulated machine that has the agent, seen from inside."""

    def add_agent_ports(self):
        self.command += ["-device", "virtio-serial-pci"]
        for name in ("shell", "gadgets"):
            self.command += ["-chardev", f"socket,id={name},path={name},server=on,wait=off",
                             "-device", f"virtserialport,chardev={name},name={name}"]

    def boot(self, into_kiosk=True):
        self.power_on()
        self.terminal, self.gadgets = self.connect("shell"), self.connect("gadgets")
        try:
            assert self.terminal.read() == "ready"
        except TimeoutError:
            console = (self.folder / "console.log").read_text(errors="replace")
            raise AssertionError(f"the machine did not boot:\n{console[-4000:]}") from None
        if into_kiosk:
            self.await_kiosk()

    def reboot(self, into_kiosk=True):
        self.terminal.socket.sendall(b"systemctl --no-block start poweroff.target\n")
        self.await_power_off()
        self.boot(into_kiosk)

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

    def picture(self):
        """What the kiosk says that it shows."""
        encoded = self.shell("cd /tmp && puzzle-kiosk --ctl screenshot s.png >/dev/null && "
                             "base64 -w0 s.png")
        return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGB")


class Machine(Guest, Qemu):
    def __init__(self, devices, kernel_flags="", install=make_install, kind="plain"):
        super().__init__()
        root = Path(subprocess.check_output([ROOT / "tests/vm/build-root.sh", kind],
                                            text=True).strip())
        disk = self.folder / "disk.img"
        subprocess.run(["cp", "--sparse=always", root / "root.img", disk], check=True)
        stage = self.folder / "stage"
        add_agent(stage)
        install(stage)
        copy_into(disk, stage)
        self.command += [
            "-kernel", root / "vmlinuz", "-initrd", root / "initrd.img", "-append",
            "root=/dev/vda rw quiet console=ttyS0 mitigations=off sysrq_always_enabled "
            # On a busy host the kernel's check of its timer fails, and it panics.
            "no_timer_check "
            # QEMU can reuse its translation of a library only at the same address.
            "norandmaps "
            f"systemd.mask=serial-getty@ttyS0.service {kernel_flags}",
            "-drive", "file=disk.img,if=virtio,format=raw",
            "-audiodev", "wav,id=speaker,path=sound.wav"]
        self.add_agent_ports()
        for device in ("virtio-keyboard-pci", *devices):
            self.command += ["-device", device]
