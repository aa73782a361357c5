"""SVG path data as an outline. fontTools reads the syntax and turns arcs into curves."""

import re
from functools import lru_cache

from boardgen.draw.geometry import Point
from boardgen.draw.outline import Outline, Segment
from boardgen.layout.error_messages import BadValueError

_PATH_DATA = re.compile(r"\s*(?:[Mm][-+0-9.eE,\sMmZzLlHhVvCcSsQqTtAa]*)?")
_AFTER_CLOSE = re.compile(r"([Zz])\s*(?=[LlHhVvCcSsQqTtAa])")
FARTHEST = 1e7
"""PDF readers cannot be trusted with larger coordinates."""


class OutlinePen:
    """The pen protocol of fontTools and HarfBuzz, whose method names these are."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(("M", point))

    def lineTo(self, point: Point) -> None:
        self.segments.append(("L", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("C", (*first, *second, *end)))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        (x0, y0), (x, y), (x1, y1) = self.segments[-1][1][-2:], handle, end
        self.curveTo(
            ((x0 + 2 * x) / 3, (y0 + 2 * y) / 3), ((x1 + 2 * x) / 3, (y1 + 2 * y) / 3), end
        )

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def endPath(self) -> None:
        """An open subpath needs no mark."""


@lru_cache(maxsize=256)
def parse_path_data(data: str) -> Outline:
    from fontTools.svgLib.path.parser import parse_path

    pen = OutlinePen()
    try:
        if not _PATH_DATA.fullmatch(data):
            raise ValueError
        # SVG may draw on after Z; fontTools needs a move first.
        parse_path(_AFTER_CLOSE.sub(r"\1m0 0", data), pen)
        if not all(abs(value) < FARTHEST for _, numbers in pen.segments for value in numbers):
            raise ValueError
    except (ValueError, IndexError, TypeError, ArithmeticError):
        hint = 'path data looks like "M 10 90 C 40 90 20 10 90 10"'
        raise BadValueError(f"'{data[:40]}' is not SVG path data", hint) from None
    return Outline(pen.segments)
