"""Parses SVG path data. fontTools follows the commands and turns arcs into curves."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from boardgen.base import limits
from boardgen.draw.geometry.outline import Outline, Segment
from boardgen.draw.geometry.rects import Point
from boardgen.layout.error_messages import BadValueError

NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
FARTHEST = 1e7
"""PDF readers cannot be trusted with larger coordinates."""

_COMMAND = re.compile("([MZLHVCSQTAmzlhvcsqta])([^MZLHVCSQTAmzlhvcsqta]*)")
_GAP = r"[\s,]*"
# Atomic, so that "12" is never read as 1 and 2.
_NUMBER, _FLAG = f"{_GAP}((?>{NUMBER}))", f"{_GAP}([01])"
_ARGUMENTS = {
    verb: pattern
    for verbs, pattern in {
        "hv": _NUMBER,
        "mlt": _NUMBER * 2,
        "sq": _NUMBER * 4,
        "c": _NUMBER * 6,
        "a": _NUMBER * 3 + _FLAG * 2 + _NUMBER * 2,
    }.items()
    for verb in verbs
}
_MISREAD = re.compile(r"(?<![0-9.])0[0-9]|\.(?![0-9])")
"""fontTools takes 05 for two numbers, and 5.e3 as well."""


class PathData(NamedTuple):
    """Path data up to its first mistake, which is as much as a browser draws."""

    text: str
    segments: int
    is_whole: bool


class OutlinePen:
    """Collects segments. Its method names are the pen protocol of fontTools and HarfBuzz."""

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


class _PathPen(OutlinePen):
    def arcTo(
        self, rx: float, ry: float, rotation: float, large: bool, sweep: bool, end: Point
    ) -> None:
        from fontTools.svgLib.path.arc import EllipticalArc

        start = complex(*next(xy for _, xy in reversed(self.segments) if xy)[-2:])
        if rx and ry:
            EllipticalArc(start, abs(rx), abs(ry), rotation, large, sweep, complex(*end)).draw(self)
        else:
            self.lineTo(end)


def are_in_range(numbers: Iterable[float]) -> bool:
    return all(map(FARTHEST.__gt__, map(abs, numbers)))


@lru_cache(maxsize=1024)
def read_path_data(data: str) -> PathData:
    steps: list[str] = []
    for step in _steps(data.strip()):
        if step is None:
            return PathData("".join(steps), len(steps), False)
        steps.append(step)
        if len(steps) > limits.ART_SEGMENTS:
            raise BadValueError(f"this path is over the limit of {limits.ART_SEGMENTS:,} segments")
    return PathData("".join(steps), len(steps), True)


@cache
def _arguments_of(verb: str) -> re.Pattern[str]:
    return re.compile(_ARGUMENTS[verb.lower()])


def _steps(data: str) -> Iterator[str | None]:
    """Yield each segment in a form that fontTools reads rightly, and None at a mistake."""
    if data and data[0] not in "Mm":
        yield None
    for command in _COMMAND.finditer(data):
        verb, rest, position = command[1], command[2], 0
        if verb in "Zz":
            yield verb
        else:
            arguments = _arguments_of(verb)
            while match := arguments.match(rest, position):
                numbers = " ".join(match.groups())
                if _MISREAD.search(numbers):
                    numbers = " ".join(f"{float(number):.12g}" for number in match.groups())
                yield (" " if position else verb) + numbers
                position = match.end()
            if not position:
                yield None
        if rest[position:].strip(", \t\r\n"):
            yield None


@lru_cache(maxsize=1024)
def trace(text: str) -> Outline:
    """The outline of a `PathData`'s text. It is cached, as a set of icons repeats many paths."""
    from fontTools.svgLib.path.parser import parse_path

    pen = _PathPen()
    try:
        # SVG may draw on after Z; older releases of fontTools need a move first.
        parse_path(re.sub("([Zz])(?=[^MmZz])", r"\1m0 0", text), pen)
        if not are_in_range((outline := Outline(pen.segments)).numbers()):
            raise ValueError
    except (ValueError, TypeError, ArithmeticError):
        raise BadValueError(f"the numbers in '{text[:40]}' are too large") from None
    return outline


@lru_cache(maxsize=256)
def parse_path_data(data: str) -> Outline:
    if not (path := read_path_data(data)).is_whole:
        hint = 'path data looks like "M 10 90 C 40 90 20 10 90 10"'
        raise BadValueError(f"'{data[:40]}' is not SVG path data", hint)
    return trace(path.text)
