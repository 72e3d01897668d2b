"""Machines that boot a copy of a disk image, each in its own way."""

import collections
import contextlib
import json
import re
import shutil
import subprocess
import time
import zlib
from pathlib import Path

from harness.kiosk import BUILD, ROOT, count_colour, same_picture, wait_until
from harness.qemu import PC, Qemu, debugfs, system_tool
from harness.staff import digits
from harness.vm import GUEST, Guest

WIDTH, HEIGHT = 1024, 768
GOLD, SPLASH = "ffc53d", "2f2373"
SERVER = "10.0.2.100"
FIRST_PIN = "2580"
# Long enough for an emulated machine on a busy host.
PATIENCE = 1800
UNDER_WAY = ("none", "installing", "ready", "trying")
OVMF = Path("/usr/share/OVMF")
USB = ("-device", "qemu-xhci", "-device", "usb-tablet")
DRIVE = "if=none,id=disk,format=raw,file=disk.img"


def await_slowly(condition, what):
    """Each question takes the emulator's time from its work."""
    wait_until(lambda: condition() or time.sleep(2), what, PATIENCE)


def shows_splash(screen):
    return count_colour(screen, SPLASH, within=8) > screen.width * screen.height * 0.7


def shows_invitation(screen, accent=GOLD):
    return count_colour(screen, accent) > 5000


class ImageMachine(Qemu):
    PARTS = ("KIOSK", "boot", "root", "state", "other root")

    def __init__(self, image, machine, processors=2):
        super().__init__(processors, machine)
        self.disk = self.folder / "disk.img"
        subprocess.run(["cp", "--sparse=always", image, self.disk], check=True)
        table = json.loads(subprocess.check_output([system_tool("sfdisk"), "--json", self.disk]))
        self.parts = {name: (part["start"] * 512, part["size"] * 512)
                      for name, part in zip(self.PARTS, table["partitiontable"]["partitions"])}
        # A real stick is larger than the image, and an emulated SD card's size is a power of two.
        with self.disk.open("r+b") as disk:
            disk.truncate(4 << 30)
        self.command += ["-drive", DRIVE]

    def checksum(self, name):
        start, size = self.parts[name]
        total = 0
        with self.disk.open("rb") as disk:
            disk.seek(start)
            for _ in range(size >> 20):
                total = zlib.crc32(disk.read(1 << 20), total)
        return total

    def root_file(self, path):
        return self.unsquash("-cat", path)

    def root_listing(self, path):
        return self.unsquash("-lls", path)

    def unsquash(self, action, path):
        return subprocess.check_output(["unsquashfs", "-offset", str(self.parts["root"][0]), action,
                                        self.disk, path], text=True)

    @contextlib.contextmanager
    def logging_writes(self):
        """For write_log."""
        log, usual = self.folder / "writes.log", self.command
        log.touch()
        self.command = [
            "if=none,id=disk,driver=blklogwrites,file.filename=disk.img,log.filename=writes.log,"
            "log-super-update-interval=1" if word == DRIVE else word for word in usual]
        yield log
        self.command = usual

    def state_part(self):
        """A copy, with its journal replayed."""
        copy = self.folder / "state.part"
        start, size = self.parts["state"]
        subprocess.run(["dd", f"if={self.disk}", f"of={copy}", "bs=1M", f"skip={start >> 20}",
                        f"count={size >> 20}", "conv=sparse", "status=none"], check=True)
        subprocess.run([system_tool("e2fsck"), "-y", copy], capture_output=True)
        return copy

    def saved_state(self):
        return debugfs(self.state_part(), ["cat /puzzle-kiosk/state"]).partition("\n")[2]

    def copy(self, part, source, destination):
        """A path that starts with :: is on that partition."""
        subprocess.run(["mcopy", "-s", "-n", "-o", "-i", f"{self.disk}@@{self.parts[part][0]}",
                        source, destination], check=True)

    def boot_file(self, name):
        path = self.folder / Path(name).name
        self.copy("boot", f"::{name}", path)
        return path

    def edit_boot_script(self, pattern, replacement):
        name = "EFI/debian/grub.cfg"
        script = self.boot_file(name)
        text, count = re.subn(pattern, replacement, script.read_text())
        assert count, f"{name} has no {pattern}"
        script.write_text(text)
        self.copy("boot", script, f"::{name}")

    def add_kernel_options(self, options):
        self.edit_boot_script(r"linux \S*/vmlinuz [^;\n]*", rf"\g<0> {options}")

    def console(self):
        return (self.folder / "console.log").read_text(errors="replace")

    def aim(self, x, y):
        self.point((x + 0.5) / WIDTH, (y + 0.5) / HEIGHT)

    def still_screen(self):
        seen = collections.deque(maxlen=10)

        def is_still():
            seen.append(self.screen())
            return len(seen) == seen.maxlen and all(same_picture(seen[0], one) for one in seen)
        wait_until(is_still, "the screen to be still")
        return seen[0]


class Pc(ImageMachine):
    """`firmware` is bios, or one of these, each with its code and its variables."""

    UEFIS = {"uefi": ("OVMF_CODE_4M.fd", "OVMF_VARS_4M.fd"),
             "uefi32": ("OVMF32_CODE_4M.secboot.fd", "OVMF32_VARS_4M.fd"),
             "secure_boot": ("OVMF_CODE_4M.ms.fd", "OVMF_VARS_4M.ms.fd")}

    def __init__(self, firmware, image=BUILD / "puzzle-kiosk.img", processors=2):
        super().__init__(image, PC, processors)
        needs_smm = firmware in ("uefi32", "secure_boot")
        self.command += ["-machine", f"q35,smm={'on' if needs_smm else 'off'}",
                         "-device", "VGA,edid=off", *USB, "-device", "usb-storage,drive=disk"]
        if firmware == "bios":
            return
        code, variables = self.UEFIS[firmware]
        shutil.copy(OVMF / variables, self.folder / "variables.fd")
        self.command += ["-drive", f"if=pflash,format=raw,readonly=on,file={OVMF / code}",
                         "-drive", "if=pflash,format=raw,file=variables.fd"]
        if needs_smm:
            self.command += ["-global", "driver=cfi.pflash01,property=secure,value=on"]


class WithAgent(Guest):
    """A second initial RAM disk brings the tests' agent, so that nothing depends on how fast the
    host is. It also puts these programs of the host's, and these files, in /opt/test."""

    SERIAL = "ttyS0"
    questions = 0

    def add_agent(self, programs=(), files=()):
        tools, disk = self.folder / "stage/test", self.folder / "stage/disk"
        for folder in (tools, disk / "conf"):
            folder.mkdir(parents=True)
        for path in (GUEST / "agent.sh", GUEST / "agent.service", BUILD / "tests/vm/guest/gadgets",
                     *files):
            shutil.copy(path, tools)
        for program in map(system_tool, programs):
            needs = subprocess.check_output(["ldd", program], text=True)
            for path in (program, *re.findall(r"=> (?!\S*/lib[cm]\.)(/\S+)", needs)):
                shutil.copy(path, tools)
        shutil.copy(ROOT / "tests/shipping/add-agent.sh", disk / "conf/param.conf")
        subprocess.run("tar -cf agent.tar -C .. test && find conf agent.tar | "
                       "cpio --quiet -o -H newc >../agent.cpio", shell=True, cwd=disk, check=True)
        self.copy("boot", disk.with_name("agent.cpio"), "::agent.cpio")
        self.edit_boot_script(r"/initrd\.img", "/initrd.img /agent.cpio")
        self.add_agent_ports()
        # On a busy host the kernel's check of its timer fails, and it panics.
        self.add_kernel_options("no_timer_check mitigations=off norandmaps nosoftlockup "
                                f"console={self.SERIAL} loglevel=6")

    def add_network(self, samba):
        """It has a DHCP server, the share, and no way out."""
        self.command += [
            "-netdev", f"user,id=office,restrict=on,ipv6=off,guestfwd=tcp:{SERVER}:445-cmd:"
            f"nc -N 127.0.0.1 {samba.wire.port}",
            "-device", "e1000,netdev=office,id=cable,romfile="]

    def await_kiosk(self):
        """Asks seldom, which leaves the emulator's time to the boot."""
        wait_until(lambda: "error" not in self.send("state") or time.sleep(1), "the kiosk", 900)

    @property
    def starts(self):
        return self.console().count("Linux version")

    def ask(self, command):
        """The one line that it prints, even if the machine restarts meanwhile."""
        self.questions += 1
        mark = f"answer-{self.questions}:"
        self.terminal.socket.sendall(f"echo {mark}$({command} 2>/dev/null)\n".encode())
        while not (line := self.terminal.read()).startswith(mark):
            # The question may have been lost, or its answer may still come.
            if line.endswith("ready"):
                return self.ask(command)
        return line[len(mark):]

    def update_news(self):
        """As Status has it; False while the kiosk is starting."""
        return json.loads(self.ask("puzzle-kiosk --ctl state") or "{}").get("update", False)

    def await_update(self, step, version=""):
        """Through any number of restarts. The file is much quicker to ask than the kiosk."""
        def read():
            return self.ask("cat /run/puzzle-kiosk-update/news").split()
        first = read()

        def has_come():
            words = read()
            assert words == first or words[:1] in ([], [step]) or words[0] in UNDER_WAY, words
            return (words[:1] == [step] and words[2].startswith(version)
                    and self.update_news() == f"update.{step}")
        try:
            await_slowly(has_come, f"the update to be {step}")
        except AssertionError as error:
            story = self.shell("journalctl -b -o short-monotonic | tail -n 60")
            raise AssertionError(f"{error}\n{story}") from None

    def set_up(self, *choices):
        """Boots for the first time. The choices answer the questions of language and place."""
        self.boot()
        self.await_state(screen="staff")
        self.choose(*choices, "next", "up", *[*digits(FIRST_PIN), "ok"] * 2)
        self.await_state(page="settings")

    def choose(self, *names):
        def turn_to(name):
            targets = self.targets()
            return name in targets or ("more" in targets and self.tap("more"))
        for name in names:
            wait_until(lambda: turn_to(name), name)
            self.tap(name)
            # No key works until a value is in force, and then its page closes.
            wait_until(lambda: not name.startswith("value.") or name not in self.targets(),
                       f"{name} to be taken", 180)

    def leave_menu(self):
        wait_until(lambda: self.state()["screen"] != "staff" or self.key("escape"), "the end")

    def open_menu(self, pin):
        if self.state()["screen"] != "staff":
            self.do("down 0 9 9")
            self.await_state(dialog="pin")
            self.do("up 0")
            self.key(*pin)

    def use_stick(self, stick, tool):
        """From the staff menu. Gives the page that follows."""
        stick.plug(self)
        wait_until(lambda: self.shell("udevadm settle; lsblk -dnro TRAN").count("usb") > 1,
                   "the stick to be found")
        self.tap("staff.tools", tool)
        return self.await_stick()

    def await_stick(self):
        return wait_until(lambda: (page := self.state()["page"]) != "stick.working" and page,
                          "the stick", 300)


class PcWithAgent(WithAgent, Pc):
    def __init__(self, firmware="bios", programs=(), files=(), **options):
        super().__init__(firmware, **options)
        self.add_agent(programs, files)


class Pi(ImageMachine):
    PARTS = ("boot", "KIOSK", "root", "extended", "other root", "state")

    def __init__(self, machine, processors):
        super().__init__(BUILD / "puzzle-kiosk-pi.img", ("qemu-system-aarch64", *machine),
                         processors)

    def config(self, board):
        """QEMU cannot run a Pi's firmware, so the tests load the files that config.txt names."""
        named, applies = {}, True
        for line in self.boot_file("config.txt").read_text().splitlines():
            if line.startswith("["):
                applies = line == f"[{board}]"
            elif applies and line and line[0] != "#":
                name, value = line.replace("=", " ").split()[:2]
                named[name] = value
        return named


class PiWithScreen(Pi):
    """On `virt`, with the U-Boot that is built for it. A Pi 5 starts the kernel directly."""

    def __init__(self, is_pi5=False, processors=2):
        super().__init__(("-machine", "virt", "-cpu", "cortex-a53", "-m", "1024"), processors)
        # A screen that told its size would get other keys than a script's.
        self.command += ["-device", f"virtio-gpu-pci,xres={WIDTH},yres={HEIGHT},edid=off", *USB]
        # Debian 12's U-Boot for this machine has no driver for USB 3, or for a card.
        self.command += ["-device", "usb-ehci,id=old", "-device",
                         "usb-storage,drive=disk,bus=old.0"]
        if is_pi5:
            named = self.config("pi5")
            self.command += ["-kernel", self.boot_file(named["kernel"]),
                             "-initrd", self.boot_file(named["initramfs"]),
                             "-append", self.boot_file("cmdline.txt").read_text().strip()]
        else:
            self.command += ["-bios", "/usr/lib/u-boot/qemu_arm64/u-boot.bin",
                             "-drive", f"if=pflash,index=1,format=raw,file={self.make_flash()}"]

    def make_flash(self):
        """With the card's own commands for U-Boot, moved to where this machine has memory."""
        variables = self.boot_file("uboot.env").read_bytes()[4:].replace(b" 0x1", b" 0x41")
        variables = variables.ljust((256 << 10) - 4, b"\xff")
        path = self.folder / "flash.img"
        with path.open("wb") as flash:
            flash.write(zlib.crc32(variables).to_bytes(4, "little") + variables)
            flash.truncate(64 << 20)
        return path


class PiWithAgent(WithAgent, PiWithScreen):
    SERIAL = "ttyAMA0"

    def __init__(self, files=(), **options):
        super().__init__(**options)
        self.add_agent(files=files)

    def send(self, command):
        """The gadgets are built for the host's processor."""
        return json.loads(self.ask(f"puzzle-kiosk --ctl {command}") or '{"error":"no reply"}')


class Pi3b(Pi):
    """QEMU takes starting the board's watchdog for a reset. So the kernel is told that it lies at
    a device which QEMU lacks, and of which it only logs the use."""

    WATCHDOG, UNUSED_DEVICE = 0x7E100000, 0x7E600000

    def __init__(self):
        super().__init__(("-machine", "raspi3b"), 4)
        tree = self.boot_file("bcm2837-rpi-3-b.dtb")
        tree.write_bytes(tree.read_bytes().replace(self.WATCHDOG.to_bytes(4, "big"),
                                                   self.UNUSED_DEVICE.to_bytes(4, "big")))
        self.command += ["-kernel", self.boot_file(self.config("pi3")["kernel"]), "-dtb", tree,
                         "-device", "sd-card,drive=disk", "-d", "unimp", "-D", "devices.log"]

    def watchdog_seconds(self):
        """What the driver has given the hardware, at each ping so far."""
        writes = re.findall(r"bcm2835-smi: .* write .*offset 0x0*24, value (\w+)",
                            (self.folder / "devices.log").read_text())
        return [(int(value, 16) & 0xFFFFF) / 65536 for value in writes]
