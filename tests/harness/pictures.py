"""Pictures for tests to give the kiosk."""

import io
import random
import struct
import zlib

from PIL import Image

from harness.kiosk import ROOT

FIXTURES = ROOT / "tests/fixtures/pictures"
RED, BLUE = (220, 20, 20), (20, 20, 220)


def encoded(picture, kind, **options):
    out = io.BytesIO()
    picture.save(out, kind, **options)
    return out.getvalue()


def red_over_blue(size):
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


def png_claiming(width, height):
    small = encoded(Image.new("RGB", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def blotches(seed, size=(400, 300)):
    """Unlike that of any other seed."""
    return Image.frombytes("RGB", (8, 6), random.Random(seed).randbytes(144)).resize(size)
