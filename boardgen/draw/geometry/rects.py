"""Defines rectangles and affine transforms."""

import math
from typing import NamedTuple

Point = tuple[float, float]
TOLERANCE = 0.01
"""Lengths closer than this many millimetres are equal."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Rect":
        x, y, width, height = self
        return Rect(x + left, y + top, width - left - right, height - top - bottom)

    def grown(self, by: float) -> "Rect":
        return self.inset(-by, -by, -by, -by)

    def holds(self, other: "Rect") -> bool:
        x, y, width, height = self
        return (
            x - TOLERANCE <= other.x
            and y - TOLERANCE <= other.y
            and other.x + other.width <= x + width + TOLERANCE
            and other.y + other.height <= y + height + TOLERANCE
        )

    def overlaps(self, other: "Rect") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return min(across, down) > TOLERANCE

    def aligned(self, width: float, height: float, across: float, down: float) -> "Rect":
        """A rectangle of that size in this one; 0 is left or top, 1 is right or bottom."""
        x, y = self.x + (self.width - width) * across, self.y + (self.height - height) * down
        return Rect(x, y, width, height)


class Matrix(NamedTuple):
    """The six numbers of a PDF or SVG transform."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, later: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = later
        return Matrix(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            *later.apply(self.e, self.f),
        )

    def apply(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def bounds(self, rect: Rect) -> Rect:
        corners = [self.apply(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]
        return bounding(corners)

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()


def shift(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def turn(degrees: float, about: Point = (0, 0)) -> Matrix:
    """The transform that rotates clockwise on the page."""
    cos, sin = (round(ratio(math.radians(degrees)), 12) for ratio in (math.cos, math.sin))
    return shift(-about[0], -about[1]).then(Matrix(cos, sin, -sin, cos, *about))


def stretch(source: Rect, target: Rect) -> Matrix:
    """The transform that maps one rectangle onto another."""
    across, down = target.width / source.width, target.height / source.height
    return Matrix(across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)


def bounding(points: list[Point]) -> Rect:
    xs, ys = zip(*points or [(0.0, 0.0)], strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
