"""Small fonts whose letters are bars, so that a test can tell which font drew them."""

import io

from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.varLib import build


def bar_font(characters, height=700, weight=400, family="Bars"):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, height), (1000, height), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap({ord(character): "bar" for character in characters})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": f"W{weight}"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return builder.font


def variable(characters):
    """Thin by default, and at its boldest the same as bar_font's."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=700)
    for weight in (100, 700):
        space.addSourceDescriptor(font=bar_font(characters, weight, weight),
                                  location={"Weight": weight})
        space.addInstanceDescriptor(styleName=f"W{weight}", location={"Weight": weight})
    return build(space)[0]


def collection(*fonts):
    made = TTCollection()
    made.fonts = list(fonts)
    return made


def saved(font, flavor=None):
    font.flavor = flavor
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
