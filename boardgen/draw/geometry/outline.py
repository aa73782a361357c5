"""Holds paths of lines and cubic Bézier curves, and makes the shapes that boxes take."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain, islice, pairwise

from boardgen.draw.digests import path_digest
from boardgen.draw.geometry.rects import Matrix, Point, Rect, bounding, stretch

Segment = tuple[str, tuple[float, ...]]
"""M, L, C or Z, with its coordinates."""

_ARC = 0.5523
"""How far a cubic's handles reach, to draw a quarter circle."""
_STEPS_IN_A_CURVE = 12
_CORNERS: dict[str, list[float]] = {
    "triangle": [1] * 3,
    "diamond": [1] * 4,
    "hexagon": [1] * 6,
    "star": [1, 0.45] * 5,
}
"""How far each corner lies from the centre."""


class Outline:
    """A path. It is never changed once made, so that writers can cache it by identity."""

    def __init__(self, segments: Iterable[Segment]) -> None:
        self.segments = tuple(segments)

    def __repr__(self) -> str:
        return self._digest

    @cached_property
    def _digest(self) -> str:
        return path_digest(self.segments)

    def numbers(self) -> list[float]:
        """The x and y of every point and handle, in turn."""
        return [number for _, numbers in self.segments for number in numbers]

    def transformed(self, matrix: Matrix) -> "Outline":
        numbers = self.numbers()
        moved = chain.from_iterable(map(matrix.apply, numbers[::2], numbers[1::2]))
        return Outline([(verb, tuple(islice(moved, len(own)))) for verb, own in self.segments])

    @cached_property
    def polylines(self) -> list[list[Point]]:
        """Each subpath, with its curves as short lines."""
        lines: list[list[Point]] = []
        for verb, numbers in self.segments:
            if verb == "M":
                lines.append(_points(numbers))
            elif verb == "C":
                lines[-1] += _along_curve(lines[-1][-1], *_points(numbers))
            else:
                lines[-1] += _points(numbers) or lines[-1][:1]
        return lines

    @cached_property
    def bounds(self) -> Rect:
        return bounding([point for line in self.polylines for point in line])

    @cached_property
    def area(self) -> float:
        """The area of the largest subpath, by the shoelace formula."""
        doubled = (
            sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*line, line[0]]))
            for line in self.polylines
        )
        return max(map(abs, doubled), default=0) / 2


def _points(numbers: tuple[float, ...]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _along_curve(*points: Point) -> Iterator[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = points
    for step in range(1, _STEPS_IN_A_CURVE + 1):
        t = step / _STEPS_IN_A_CURVE
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def polyline(points: Iterable[Point], closed: bool = False) -> Outline:
    segments: list[Segment] = [("L" if index else "M", xy) for index, xy in enumerate(points)]
    return Outline([*segments, ("Z", ())] if closed and segments else segments)


def lines(ends: Iterable[tuple[Point, Point]]) -> Outline:
    return Outline(segment for start, end in ends for segment in (("M", start), ("L", end)))


def rectangle(rect: Rect, across: float = 0, down: float = 0) -> Outline:
    """A rectangle whose corners are rounded with the radii `across` and `down`."""
    x, y, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    rx, ry = min(across, rect.width / 2), min(down, rect.height / 2)
    if rx <= 0 or ry <= 0:
        return polyline([(x, y), (right, y), (right, bottom), (x, bottom)], closed=True)
    kx, ky = rx * (1 - _ARC), ry * (1 - _ARC)
    return Outline(
        [
            ("M", (x + rx, y)),
            ("L", (right - rx, y)),
            ("C", (right - kx, y, right, y + ky, right, y + ry)),
            ("L", (right, bottom - ry)),
            ("C", (right, bottom - ky, right - kx, bottom, right - rx, bottom)),
            ("L", (x + rx, bottom)),
            ("C", (x + kx, bottom, x, bottom - ky, x, bottom - ry)),
            ("L", (x, y + ry)),
            ("C", (x, y + ky, x + kx, y, x + rx, y)),
            ("Z", ()),
        ]
    )


def ellipse(rect: Rect) -> Outline:
    corners = rectangle(rect, rect.width, rect.height).segments
    return Outline(segment for segment in corners if segment[0] != "L")


@lru_cache(maxsize=4096)
def named_shape(name: str, width: float, height: float, radius: float = 0) -> Outline:
    """A shape such as a hexagon, stretched to fill a box whose top left is at the origin."""
    rect = Rect(0, 0, width, height)
    if name == "circle":
        return ellipse(rect)
    if name in ("rect", "pill"):
        radius = min(radius if name == "rect" else math.inf, width / 2, height / 2)
        return rectangle(rect, radius, radius)
    reach = _CORNERS[name]
    start = math.pi / 6 if name == "hexagon" and width > height else 0
    angles = (start + math.tau * index / len(reach) for index in range(len(reach)))
    corners = [
        (far * math.sin(a), -far * math.cos(a)) for far, a in zip(reach, angles, strict=True)
    ]
    return polyline(corners, closed=True).transformed(stretch(bounding(corners), rect))
