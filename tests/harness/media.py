"""Films, PDFs and music for tests to give the kiosk, and a way to find its decoders."""

import io
import resource
import zlib
from contextlib import suppress
from pathlib import Path

from PIL import Image

from harness.kiosk import ROOT

# Their make.sh says what each shows.
MEDIA = ROOT / "tests/fixtures/media"
FILMS = ("h264.mp4", "hevc-turned.mov", "vp9.webm", "live.webm")


def media(name: str) -> bytes:
    return (MEDIA / name).read_bytes()


def pdf_of(colours: list[tuple[int, int, int]]) -> bytes:
    """A page of each."""
    out = io.BytesIO()
    first, *rest = (Image.new("RGB", (32, 18), colour) for colour in colours)
    first.save(out, "PDF", save_all=True, append_images=rest)
    return out.getvalue()


def endless_pdf() -> bytes:
    """Its one page draws a form that draws the next twice, forty deep."""
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Count 1/Kids[3 0 R]>>",
               b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R"
               b"/Resources<</XObject<</F 5 0 R>>>>>>"]
    for number in range(4, 45):
        stream = zlib.compress(b"/F Do /F Do" if number < 44 else b"0 0 9 9 re f")
        objects.append(b"<</Subtype/Form/BBox[0 0 99 99]/Resources<</XObject<</F %d 0 R>>>>"
                       b"/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream"
                       % (min(number + 1, 44), len(stream), stream))
    return (b"%PDF-1.4\n"
            + b"".join(b"%d 0 obj\n%s\nendobj\n" % item for item in enumerate(objects, 1))
            + b"trailer<</Root 1 0 R>>\n%%EOF\n")


def capped() -> None:
    """For preexec_fn. The decoders inherit it."""
    resource.setrlimit(resource.RLIMIT_DATA, (160 << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (2, 2))


def children_of(pid: int) -> list[str]:
    children = []
    for path in Path(f"/proc/{pid}/task").iterdir():
        with suppress(FileNotFoundError, ProcessLookupError):  # Pango's threads are short.
            children += (path / "children").read_text().split()
    return children
