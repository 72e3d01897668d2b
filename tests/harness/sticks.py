"""USB sticks for an emulated machine, each a file."""

import subprocess

from harness.kiosk import wait_until
from harness.qemu import system_tool

MAKERS = {"fat": ("mkfs.fat",), "exfat": ("mkfs.exfat",), "ntfs": ("mkntfs", "-F", "-Q"),
          "ext4": ("mke2fs", "-t", "ext4")}
MEGABYTE = 1 << 20


def quietly(tool, *arguments, **options):
    subprocess.run([system_tool(tool), *map(str, arguments)], check=True, capture_output=True,
                   **options)


def make_part(path, kind, megabytes, *options):
    path.unlink(missing_ok=True)
    with path.open("wb") as file:
        file.truncate(megabytes * MEGABYTE)
    quietly(*MAKERS[kind], *options, path)
    return path


class Stick:
    """`parts` are files, with their lines for sfdisk. With no `table` there is just one."""

    def __init__(self, path, parts, table="dos"):
        self.path, self.start, self.machine = path, MEGABYTE if table else 0, None
        with path.open("wb") as file:
            file.seek(self.start)
            for part in parts:
                file.write(part.read_bytes())
            file.write(bytes(self.start))
        if table:
            lines = [f"size={part.stat().st_size // 512}, {line}" for part, line in parts.items()]
            quietly("sfdisk", path, input=f"label: {table}\nstart=2048, ".encode()
                    + "\n".join(lines).encode())

    @classmethod
    def blank(cls, path, kind="fat", megabytes=32, table="dos"):
        return cls(path, {make_part(path.with_suffix(".part"), kind, megabytes): "type=7"}, table)

    def copy(self, source, destination):
        """Of FAT. A path that starts with :: is on the first part."""
        quietly("mcopy", "-s", "-n", "-o", "-i", f"{self.path}@@{self.start}", source, destination,
                env={"LC_ALL": "C.UTF-8"})

    def plug(self, machine, locked=False):
        self.machine = machine
        machine.qmp("blockdev-add", **{
            "driver": "raw", "node-name": self.path.stem, "read-only": locked,
            "file": {"driver": "file", "filename": str(self.path)}})
        machine.qmp("device_add", driver="usb-storage", drive=self.path.stem, id=self.path.stem)
        return self

    def block(self):
        return next((block for block in self.machine.qmp("query-blockstats")
                     if block.get("node-name") == self.path.stem), None)

    def slow_down(self, bytes_a_second):
        self.machine.qmp("block_set_io_throttle", id=self.block()["qdev"], bps=bytes_a_second,
                         bps_rd=0, bps_wr=0, iops=0, iops_rd=0, iops_wr=0)

    def pull(self):
        if self.machine:
            self.machine.qmp("device_del", id=self.path.stem)
            wait_until(lambda: not self.block(), "the stick to be out")
            self.machine.qmp("blockdev-del", **{"node-name": self.path.stem})
        self.machine = None
