"""QEMU's log of a guest's writes. Replaying a part of it gives the disk after a power cut."""

import struct

SECTOR = 512
DISCARD = 4


def read_writes(path):
    """Each is a place on the disk, a place in the log, and a size."""
    writes = []
    with path.open("rb") as log:
        _, _, count = struct.unpack("<QQQ", log.read(24))
        place = SECTOR
        for _ in range(count):
            log.seek(place)
            sector, sectors, flags = struct.unpack("<QQQ", log.read(24))
            place += SECTOR
            if sectors and not flags & DISCARD:
                writes.append((sector * SECTOR, place, sectors * SECTOR))
                place += sectors * SECTOR
    return writes


def data_of(path, write):
    with path.open("rb") as log:
        log.seek(write[1])
        return log.read(write[2])


def replay(path, writes, disk):
    with disk.open("r+b") as file:
        for write in writes:
            file.seek(write[0])
            file.write(data_of(path, write))
