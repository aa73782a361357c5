"""A small TrueType font with one glyph for each cluster that a PDF uses.

A cluster's glyphs are merged into one, so that any reader copies it as the text that was typed.
"""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphCoordinates
from fontTools.ttLib.tables.ttProgram import Program

from boardgen.draw.typeface import PEN_UNITS, Cluster, Typeface

ASCENT, DESCENT = 0.9, -0.25
_CURVE_ERROR = 1
"""How far a quadratic curve may stray from the cubic that it replaces, in PEN_UNITS."""
_WIDEST = 8 * PEN_UNITS


class Subset(NamedTuple):
    data: bytes
    bounds: tuple[float, ...]
    """Left, bottom, right and top of all its glyphs, in ems."""


class _Compiled(NamedTuple):
    data: bytes
    advance: int
    bounds: tuple[int, int, int, int]
    points: int
    contours: int


def subset_font(typeface: Typeface, clusters: Sequence[Cluster], name: str) -> Subset:
    """The clusters have the codes 1, 2, 3 and so on."""
    glyphs = {".notdef": _Compiled(b"", 0, (0, 0, 0, 0), 0, 0)}
    glyphs |= {f"c{code}": _compiled(typeface, one) for code, one in enumerate(clusters, 1)}
    lefts, bottoms, rights, tops = zip(*(glyph.bounds for glyph in glyphs.values()), strict=True)
    bounds = min(lefts), min(bottoms), max(rights), max(tops)
    builder = FontBuilder(PEN_UNITS)
    # Glyphs stay compiled, so what fontTools would work out from them is given instead.
    builder.font.recalcBBoxes = False
    corners = dict(zip(("xMin", "yMin", "xMax", "yMax"), bounds, strict=True))
    builder.updateHead(created=0, modified=0, **corners)
    builder.setupGlyphOrder(list(glyphs))
    outlines = builder.font["glyf"] = newTable("glyf")
    outlines.glyphs = {key: Glyph(glyph.data) for key, glyph in glyphs.items()}
    outlines.glyphOrder, builder.font["loca"] = list(glyphs), newTable("loca")
    builder.font["maxp"].maxPoints = max(glyph.points for glyph in glyphs.values())
    builder.font["maxp"].maxContours = max(glyph.contours for glyph in glyphs.values())
    builder.setupHorizontalMetrics({key: (g.advance, g.bounds[0]) for key, g in glyphs.items()})
    builder.setupHorizontalHeader(
        ascent=round(ASCENT * PEN_UNITS),
        descent=round(DESCENT * PEN_UNITS),
        advanceWidthMax=max(glyph.advance for glyph in glyphs.values()),
    )
    builder.font["cmap"] = _code_table(list(glyphs))
    builder.setupNameTable({"familyName": name, "psName": name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return Subset(file.getvalue(), tuple(edge / PEN_UNITS for edge in bounds))


@lru_cache(maxsize=20_000)
def _compiled(typeface: Typeface, cluster: Cluster) -> _Compiled:
    advance = min(max(round(cluster.width * PEN_UNITS), 0), _WIDEST)
    if cluster.is_blank:
        return _Compiled(b"", advance, (0, 0, 0, 0), 0, 0)
    if cluster.is_art:
        glyph = _two_points(advance)
    else:
        pen = TTGlyphPen(None)
        typeface.draw(cluster.glyphs, Cu2QuPen(pen, _CURVE_ERROR))
        glyph = pen.glyph()
    glyph.recalcBounds(None)
    bounds = glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax
    data = glyph.compile(None, recalcBBoxes=False)
    return _Compiled(data, advance, bounds, len(glyph.coordinates), glyph.numberOfContours)


def _two_points(width: int) -> Any:
    """A glyph that paints nothing but has a size, without which readers would not select it."""
    glyph = Glyph()
    glyph.numberOfContours, glyph.endPtsOfContours = 2, [0, 1]
    glyph.coordinates = GlyphCoordinates([(0, 0), (width, round(0.7 * PEN_UNITS))])
    glyph.flags, glyph.program = bytearray([1, 1]), Program()
    glyph.program.fromBytecode(b"")
    return glyph


def _code_table(names: list[str]) -> Any:
    """The Macintosh table, through which a PDF's one-byte codes reach a symbolic font's glyphs."""
    codes = CmapSubtable.newSubtable(6)
    codes.platformID, codes.platEncID, codes.language = 1, 0, 0
    codes.cmap = dict(enumerate(names))
    table = newTable("cmap")
    table.tableVersion, table.tables = 0, [codes]
    return table
