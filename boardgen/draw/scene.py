"""Defines the scene graph: the marks that the PDF and SVG writers draw.

Every layout decision has been made by now. Equal drawings have the same repr.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple, TypeVar

from boardgen.draw.bindings import Binding
from boardgen.draw.color import WHITE, Color
from boardgen.draw.digests import digest
from boardgen.draw.fonts.shaper import GlyphRun
from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.rects import IDENTITY, Matrix, Rect
from boardgen.draw.pictures.raster import Raster


class Gradient(NamedTuple):
    points: tuple[float, ...]
    """x1, y1, x2, y2 for a linear gradient; cx, cy, r for a radial one."""
    stops: tuple[tuple[float, Color], ...]
    matrix: Matrix

    @property
    def mean(self) -> Color:
        """The average of its colours."""
        channels = zip(*(color for _, color in self.stops), strict=True)
        return Color(*(sum(channel) / len(self.stops) for channel in channels))


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = 4
    dash_offset: float = 0


CUT_LINE = Stroke(Color(0.55, 0.56, 0.6), 0.12)
FOLD_LINE = Stroke(Color(0.38, 0.4, 0.44), 0.2, (1.5, 1.5))
FOLD_GAPS = FOLD_LINE._replace(color=WHITE, dash_offset=1.5)
"""White in the gaps of FOLD_LINE, which shows a fold between two dark faces."""


class Shape(NamedTuple):
    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    x: float = 0
    y: float = 0
    even_odd: bool = False


class Text(NamedTuple):
    """Runs of one typeface, end to end along the baseline from (x, y)."""

    runs: tuple[GlyphRun, ...]
    x: float
    y: float
    size: float
    color: Color


class Picture(NamedTuple):
    raster: Raster
    rect: Rect


class Stamp(NamedTuple):
    """One use of a piece of art, placed by a transform."""

    art: "Art"
    matrix: Matrix


class Group(NamedTuple):
    marks: "tuple[Mark, ...]"
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    """The clipping path, in the same coordinates as the marks."""
    clip_even_odd: bool = False
    opacity: float = 1
    """It applies to the group as a whole, so its marks do not show through each other."""


class Shadow(NamedTuple):
    """The shape of some marks, in one colour and blurred. The marks themselves are not drawn."""

    marks: "tuple[Mark, ...]"
    rect: Rect
    """Holds all of it."""
    color: Color
    blur: float
    """The blur radius. As in CSS, it is twice the standard deviation."""


Mark = Shape | Text | Picture | Stamp | Group | Shadow
M = TypeVar("M", bound=Mark)


def map_marks(
    marks: Iterable[Mark], kind: type[M], change: Callable[[M, float], Mark], scale: float = 1
) -> tuple[Mark, ...]:
    """Replace each mark of one kind, in groups too. `change` also gets the scale around it."""

    def visit(mark: Mark) -> Mark:
        if isinstance(mark, Group):
            inner = scale * mark.matrix.scale
            return mark._replace(marks=map_marks(mark.marks, kind, change, inner))
        return change(mark, scale) if isinstance(mark, kind) else mark

    return tuple(map(visit, marks))


class Art:
    """Shapes that are stored once, however often they are stamped. Clipped to `view`."""

    def __init__(self, marks: Iterable[Mark], view: Rect) -> None:
        self.marks, self.view = tuple(marks), view

    def __repr__(self) -> str:
        return self._digest

    @cached_property
    def _digest(self) -> str:
        return digest((self.marks, self.view))

    def repainted(self, paint: Callable[[Shape, float], Mark], scale: float = 1) -> "Art":
        """A copy with each shape replaced. `paint` gets the shape and the scale around it."""
        return Art(map_marks(self.marks, Shape, paint, scale), self.view)


class Face(NamedTuple):
    """One side of a piece. Its marks may run past its size, into the bleed."""

    width: float
    height: float
    marks: tuple[Mark, ...]
    paper: Shape | None = None
    """The blank piece with its bleed, in white, unless that is a rectangle."""
    bindings: tuple[Binding, ...] = ()
