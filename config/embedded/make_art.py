"""Makes the files that the program embeds from the SVG files of config/themes and config/decks.

An SVG of class "drawing" stays vectors, in the format of src/gfx/drawing.c. It may use g, use,
path and circle; translate, rotate and scale; and gradients of two stops, which run down a shape or
fade out from a circle's centre. It has its sky first. Then comes a group of class "land", which
the map shows higher by the root's data-lift, and last one of class "map", which only the map shows.
Any other SVG becomes a WebP picture.
"""
import io
import math
import re
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Scale, Transform
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageColor

EMBEDDED = Path(__file__).resolve().parent
CONFIG = EMBEDDED.parent
SIDES = {"themes/worlds": 640, "themes/lands": 384, "decks": 384}
INHERITED = ("fill", "stroke", "stroke-width", "opacity", "class")
FILL, STROKE, DISC, GLOW = range(4)
LAYERS = ("drawing", "land", "map")
STEPS = 8  # to a unit of the SVG file, since a drawing has only whole numbers

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class CurvePen(BasePen):
    """Keeps each segment as the four points of a cubic curve."""

    def __init__(self) -> None:
        super().__init__()
        self.points: list[Point] = []

    def _moveTo(self, to: Point) -> None:
        pass

    def _lineTo(self, to: Point) -> None:
        self._curveToOne(self._getCurrentPoint(), to, to)

    def _curveToOne(self, first: Point, second: Point, to: Point) -> None:
        self.points += [self._getCurrentPoint(), first, second, to]


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def transformed(outer: Transform, text: str) -> Transform:
    for name, arguments in re.findall(r"(\w+)\(([^)]*)\)", text):
        numbers = [float(word) for word in arguments.split()]
        outer = getattr(outer, name)(*(map(math.radians, numbers) if name == "rotate" else numbers))
    return outer


def argb(colour: str, opacity: float) -> int:
    return int.from_bytes(bytes([round(opacity * 255), *ImageColor.getrgb(colour)]), "big")


def paint_of(text: str, opacity: float, named: dict[str, Element]) -> tuple[int, int, bool]:
    """The first colour, the last, and whether it is a radial gradient."""
    if not text.startswith("url"):
        return argb(text, opacity), argb(text, opacity), False
    gradient = named[text[5:-1]]
    first, last = (argb(stop.attrib["stop-color"], opacity * float(stop.get("stop-opacity", 1)))
                   for stop in gradient)
    return first, last, tag_of(gradient) == "radialGradient"


def record(kind: int, layer: int, paint: tuple[int, int], box: Box, width: float,
           points: list[Point]) -> bytes:
    numbers = [round(number) for point in points for number in point]
    return struct.pack(f"<2BH2I4hI{len(numbers)}h", kind, layer, round(width), *paint,
                       *map(round, box), len(points) // 4, *numbers)


def shapes_of(element: Element, style: dict[str, str], place: Transform,
              named: dict[str, Element]) -> Iterator[bytes]:
    style = style | {key: element.attrib[key] for key in INHERITED if key in element.attrib}
    place = transformed(place, element.get("transform", ""))
    scale = math.hypot(place.xx, place.xy)
    opacity = float(style["opacity"])
    layer = LAYERS.index(style["class"])
    tag = tag_of(element)
    if tag in ("svg", "g", "use"):
        for child in [named[element.attrib["href"][1:]]] if tag == "use" else element:
            yield from shapes_of(child, style, place, named)
    elif tag == "circle":
        x, y = place.transformPoint((float(element.get("cx", 0)), float(element.get("cy", 0))))
        radius = float(element.attrib["r"]) * scale
        top, bottom, radial = paint_of(style["fill"], opacity, named)
        yield record(GLOW if radial else DISC, layer, (top, bottom),
                     (x - radius, y - radius, 2 * radius, 2 * radius), 0, [])
    elif tag == "path":
        pen = CurvePen()
        parse_path(element.attrib["d"], TransformPen(pen, place))
        xs, ys = zip(*pen.points)
        box = (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        for kind, paint in ((FILL, style["fill"]), (STROKE, style["stroke"])):
            if paint != "none":
                yield record(kind, layer, paint_of(paint, opacity, named)[:2], box,
                             float(style["stroke-width"]) * scale, pen.points)
    elif tag != "defs":
        raise ValueError(f"a drawing cannot have a {tag}")


def drawing_of(root: Element) -> bytes:
    named = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    style = {"fill": "#000", "stroke": "none", "stroke-width": "1", "opacity": "1"}
    header = (*root.attrib["viewBox"].split()[2:], root.attrib["data-lift"])
    return (struct.pack("<2hi", *(int(number) * STEPS for number in header))
            + b"".join(shapes_of(root, style, Scale(STEPS), named)))


def webp_of(source: Path, side: int) -> bytes:
    png = subprocess.check_output(["rsvg-convert", "-a", f"-w{side}", f"-h{side}", source])
    webp = io.BytesIO()
    # Method 0 makes a larger file, but its alpha decodes in two bytes a pixel, not five.
    method = 0 if side == max(SIDES.values()) else 4
    Image.open(io.BytesIO(png)).save(webp, "WEBP", quality=88, method=method)
    return webp.getvalue()


def main() -> None:
    for folder, side in SIDES.items():
        for old in (EMBEDDED / folder).rglob("*.*"):
            old.unlink()
        for source in sorted((CONFIG / folder).rglob("*.svg")):
            root = ElementTree.parse(source).getroot()
            is_drawing = root.get("class") == "drawing"
            made = EMBEDDED / f"{source.relative_to(CONFIG)}.{'drawing' if is_drawing else 'webp'}"
            made.parent.mkdir(parents=True, exist_ok=True)
            made.write_bytes(drawing_of(root) if is_drawing else webp_of(source, side))


if __name__ == "__main__":
    main()
