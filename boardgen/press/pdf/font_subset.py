"""Builds a small TrueType font with one glyph for each cluster that a PDF uses.

A cluster's glyphs are merged into one, so that any reader copies it as the text that was typed. The
tables are packed here because fontTools' FontBuilder adds a fifth of a second to every kit, and
half a second for each thousand ideographs.
"""

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import sub
from typing import Any, NamedTuple

from boardgen.base.problems import Place, error
from boardgen.draw.fonts.font_file import checksum
from boardgen.draw.fonts.typeface import PEN_UNITS, Cluster, Typeface
from boardgen.draw.geometry.rects import Point

ASCENT, DESCENT = 0.9, -0.25
_CURVE_ERROR = 1.5
"""How far a quadratic curve may stray from the cubic that it replaces, in PEN_UNITS."""
_FARTHEST = 2**14 - 1
"""The largest coordinate at which the step from one point to the next fits 16 bits."""
_VERSION, _MAGIC, _WHOLE_CHECKSUM = 0x10000, 0x5F0F3CF5, 0xB1B0AFBA
_MOST_POINTS = 2**16 - 1
_NAME_IDS = (1, 4, 6)
_ONE_BYTE, _SAME_OR_FORWARD = 0x02, 0x10
_DATE = 2_082_844_800
"""Every font is dated 1970, so that the same text always gives the same bytes."""


class Subset(NamedTuple):
    data: bytes
    bounds: tuple[float, ...]
    """Left, bottom, right and top of all its glyphs, in ems."""


class _Glyph(NamedTuple):
    advance: int = 0
    data: bytes = b""
    bounds: tuple[int, int, int, int] = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


class _QuadraticPen:
    """Gathers contours as TrueType stores them: points, each on the curve or off it."""

    def __init__(self) -> None:
        self.points: list[Point] = []
        self.on_curve = bytearray()
        self.ends: list[int] = []

    def lineTo(self, point: Point) -> None:
        self.points.append(point)
        self.on_curve.append(1)

    def moveTo(self, point: Point) -> None:
        self.lineTo(point)

    def qCurveTo(self, *points: Point) -> None:
        self.points += points
        self.on_curve += bytes(len(points) - 1) + b"\1"

    def curveTo(self, *points: Point) -> None:
        self.qCurveTo(*_to_quadratic()((self.points[-1], *points), _CURVE_ERROR)[1:])

    def closePath(self) -> None:
        self.ends.append(len(self.points) - 1)


@cache
def _to_quadratic() -> Any:
    from fontTools.cu2qu import curve_to_quadratic

    return curve_to_quadratic


def subset_font(typeface: Typeface, clusters: Sequence[Cluster], name: str) -> Subset:
    """A font whose codes 1, 2, 3... are these clusters. The OpenType standard has the fields."""
    glyphs = [_Glyph(), *(_glyph(typeface, cluster) for cluster in clusters)]
    advances, outlines, boxes, points, contours = zip(*glyphs, strict=True)
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    bounds, count = (min(lefts), min(bottoms), max(rights), max(tops)), len(glyphs)
    heights = round(ASCENT * PEN_UNITS), round(DESCENT * PEN_UNITS), 0
    extremes = max(advances), bounds[0], min(map(sub, advances, rights)), bounds[2]
    # The Macintosh table, through which a PDF's one-byte codes reach a symbolic font's glyphs.
    codes = _pack(f"5H{count}H", 6, 10 + 2 * count, 0, 0, count, *range(count))
    head = _VERSION, _VERSION, 0, _MAGIC, 3, PEN_UNITS, _DATE, _DATE, *bounds, 8, 2, 1
    tables = {
        b"cmap": _pack("4HI", 0, 1, 1, 0, 12) + codes,
        b"glyf": b"".join(outlines) or bytes(4),
        b"head": _pack("4I2H2q4h2x3h2x", *head),
        b"hhea": _pack("I8h14xH", _VERSION, *heights, *extremes, 1, count),
        b"hmtx": b"".join(_pack("Hh", *pair) for pair in zip(advances, lefts, strict=True)),
        b"loca": _pack(f"{count + 1}I", 0, *accumulate(map(len, outlines))),
        b"maxp": _pack("I3H4xH16x", _VERSION, count, max(points), max(contours), 2),
        b"name": _name_table(name.encode("utf-16-be")),
        b"post": _pack("I28x", 3 * _VERSION),
    }
    return Subset(_font_file(tables), tuple(edge / PEN_UNITS for edge in bounds))


@lru_cache(maxsize=20_000)
def _glyph(typeface: Typeface, cluster: Cluster) -> _Glyph:
    advance, pen = min(max(round(cluster.width * PEN_UNITS), 0), _FARTHEST), _QuadraticPen()
    if cluster.is_art:
        # Two lone points paint nothing, but give the size without which readers skip a glyph.
        for point in ((0, 0), (advance, 0.7 * PEN_UNITS)):
            pen.moveTo(point)
            pen.closePath()
    else:
        typeface.draw(cluster.glyphs, pen)
    if not pen.ends:
        return _Glyph(advance)
    if len(pen.points) > _MOST_POINTS:
        message = f"this font's {cluster.text} is over the limit of {_MOST_POINTS:,} points"
        raise error(message, Place(str(typeface.path)), "use a simpler font")
    xs, ys = (_whole_numbers(values) for values in zip(*pen.points, strict=True))
    bounds, count = (min(xs), min(ys), max(xs), max(ys)), len(xs)
    x_flags, x_steps = zip(*map(_step, map(sub, xs, [0, *xs])), strict=True)
    y_flags, y_steps = zip(*map(_step, map(sub, ys, [0, *ys])), strict=True)
    flags = [on | x | y << 1 for on, x, y in zip(pen.on_curve, x_flags, y_flags, strict=True)]
    header = _pack(f"5h{len(pen.ends)}H2x", len(pen.ends), *bounds, *pen.ends)
    data = b"".join((header, bytes(flags), *x_steps, *y_steps))
    return _Glyph(advance, _padded(data), bounds, count, len(pen.ends))


@cache
def _step(distance: int) -> tuple[int, bytes]:
    """The flags and the bytes for a move along x. Those for y have the flags one bit higher."""
    if distance == 0:
        return _SAME_OR_FORWARD, b""
    if abs(distance) < 256:
        return _ONE_BYTE | _SAME_OR_FORWARD * (distance > 0), bytes([abs(distance)])
    return 0, _pack("h", distance)


def _whole_numbers(values: Sequence[float]) -> list[int]:
    numbers = list(map(round, values))
    if max(map(abs, numbers)) > _FARTHEST:  # Only a font that misstates a glyph's size gets here.
        return [min(max(number, -_FARTHEST), _FARTHEST) for number in numbers]
    return numbers


def _name_table(name: bytes) -> bytes:
    records = b"".join(_pack("6H", 3, 1, 0x409, name_id, len(name), 0) for name_id in _NAME_IDS)
    return _pack("3H", 0, len(_NAME_IDS), 6 + len(records)) + records + name


def _font_file(tables: dict[bytes, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    directory = _pack(
        "I4H", _VERSION, len(tables), 16 << power, power, 16 * len(tables) - (16 << power)
    )
    starts, body = {}, b""
    for tag, table in tables.items():
        starts[tag] = 12 + 16 * len(tables) + len(body)
        directory += _pack("4s3I", tag, checksum(table), starts[tag], len(table))
        body += _padded(table)
    font = bytearray(directory + body)
    struct.pack_into(">I", font, starts[b"head"] + 8, (_WHOLE_CHECKSUM - checksum(font)) % 2**32)
    return bytes(font)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _pack(layout: str, *values: int | bytes) -> bytes:
    return struct.pack(f">{layout}", *values)
