"""Small fonts made for a test. Every glyph is a bar whose size shows which glyph it is."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

EM = 1000


def bar(pen, width, height):
    if width:
        pen.moveTo((0, 0))
        for corner in ((0, height), (width, height), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def glyph_name(char):
    return char if char.isascii() and char.isalpha() else f"u{ord(char):05X}"


def make_font(bars, cff=False, family="Bars", style="Regular", advances=None, **os2):
    """`bars` gives a width and a height for each character, or for each longer glyph name."""
    names = {key: glyph_name(key) if len(key) == 1 else key for key in bars}
    sizes = {".notdef": (0, 0)} | {names[key]: size for key, size in bars.items()}
    widths = dict.fromkeys(sizes, EM) | {names[key]: n for key, n in (advances or {}).items()}
    builder = FontBuilder(EM, isTTF=not cff)
    builder.setupGlyphOrder(list(sizes))
    builder.setupCharacterMap({ord(key): name for key, name in names.items() if len(key) == 1})
    if cff:
        pens = {name: bar(T2CharStringPen(widths[name], None), *sizes[name]) for name in sizes}
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: bar(TTGlyphPen(None), *sizes[name]).glyph() for name in sizes})
    builder.setupHorizontalMetrics({name: (width, 0) for name, width in widths.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable(
        {
            "familyName": family,
            "styleName": style,
            "fullName": f"{family} {style}",
            "psName": f"{family}-{style}".replace(" ", ""),
        }
    )
    builder.setupOS2(**{"fsType": 0, "usWeightClass": 400} | os2)
    builder.setupPost()
    return builder
