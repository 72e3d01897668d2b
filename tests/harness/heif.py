"""HEIC files with the structures that phones write, all made of one coded picture."""

import struct

from harness.pictures import FIXTURES

TILE = (300, 240)
MAIN, LEFT_TILE, RIGHT_TILE, EXTRA, TONE_MAP, EXIF = range(1, 7)


def box(kind, *contents, full=False):
    body = bytes(4 * full) + b"".join(contents)
    return struct.pack(">I4s", 8 + len(body), kind.encode()) + body


def shorts(*numbers):
    return struct.pack(f">{len(numbers)}H", *numbers)


def size_box(size):
    return box("ispe", struct.pack(">II", *size), full=True)


def heic(extra_properties, extra_reference, brands=b""):
    """Red over blue, in a grid of two tiles, and one more picture that refers to it."""
    sample = (FIXTURES / "red-over-blue.heic").read_bytes()
    codec = box("hvcC", sample[sample.index(b"hvcC") + 4:sample.index(b"ispe") - 4])
    coded = sample[sample.index(b"mdat") + 4:]
    size = (320, 240)
    items = {MAIN: ("grid", bytes([0, 0, 0, 1]) + shorts(*size), [size_box(size)]),
             LEFT_TILE: ("hvc1", coded, [codec, size_box(TILE)]),
             RIGHT_TILE: ("hvc1", coded, [codec, size_box(TILE)]),
             EXTRA: ("hvc1", coded, [codec, *extra_properties])}
    if b"tmap" in brands:
        items[TONE_MAP] = ("tmap", bytes(62), [size_box(size)])
        items[EXIF] = ("Exif", bytes(4) + b"MM\0*\0\0\0\x08" + bytes(6), [])

    head = box("ftyp", b"heic", bytes(4), b"mif1heic", brands)
    data, places, kinds, properties, owners = b"", [], [], [], []
    for item, (kind, contents, own) in items.items():
        places.append(struct.pack(">3H2I", item, 0, 1, len(head) + 8 + len(data), len(contents)))
        data += contents
        hidden = item != MAIN
        kinds.append(box("infe", bytes([2, 0, 0, hidden]), shorts(item, 0), kind.encode(), b"\0"))
        first = len(properties) + 1
        owners.append(shorts(item) + bytes([len(own), *range(first, first + len(own))]))
        properties += own
    return head + box("mdat", data) + box(
        "meta",
        box("hdlr", bytes(4), b"pict", bytes(13), full=True),
        box("pitm", shorts(MAIN), full=True),
        box("iloc", b"\x44\0", shorts(len(items)), *places, full=True),
        box("iinf", shorts(len(items)), *kinds, full=True),
        box("iref", box("dimg", shorts(MAIN, 2, LEFT_TILE, RIGHT_TILE)), extra_reference,
            full=True),
        box("iprp", box("ipco", *properties),
            box("ipma", shorts(0, len(items)), *owners, full=True)), full=True)


def with_thumbnail(claimed_size=TILE):
    """The thumbnail is upside down, so that it shows if it is used."""
    return heic([size_box(claimed_size), box("irot", b"\2")], box("thmb", shorts(EXTRA, 1, MAIN)))


def as_of_ios_18(matte_owners, exif_owners):
    """Its matte and its EXIF data belong to these items."""
    matte = box("auxC", b"urn:com:apple:photo:2020:aux:semanticskymatte\0", full=True)
    references = (box("auxl", shorts(EXTRA, len(matte_owners), *matte_owners))
                  + box("cdsc", shorts(EXIF, len(exif_owners), *exif_owners)))
    return heic([size_box(TILE), matte], references, b"tmap")
