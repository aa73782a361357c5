"""Collects a face's marks, and tracks the colour under each for bleed, low ink and contrast."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from boardgen.base.problems import Place, Problem
from boardgen.draw.bindings import Binding
from boardgen.draw.color import WHITE, Color, contrast, luminance
from boardgen.draw.geometry.outline import Outline, rectangle
from boardgen.draw.geometry.rects import IDENTITY, TOLERANCE, Matrix, Rect, stretch
from boardgen.draw.paint import low_ink
from boardgen.draw.paint.clear_corners import corner_filler
from boardgen.draw.pictures.raster import Raster, is_mostly_solid
from boardgen.draw.resources import Image
from boardgen.draw.scene import Art, Gradient, Group, Mark, Picture, Shape, Stamp
from boardgen.draw.svg import CURRENT_COLOR, RenderedArt
from boardgen.draw.text.shrunk_text import ShrunkText

WEAK_CONTRAST = 3
_INVISIBLE = 1.2
LOW_DPI = 150
_ROUNDING = 2.0
"""Cropping more than this from a picture takes its rounded corners away."""
_SEAM = 0.25
"""Mirrored art tucks under its original by this much, so no hairline shows between them."""


class Backdrop(NamedTuple):
    """An area that has been painted, and the colour that it gives to what lies on it."""

    rect: Rect
    color: Color | None
    """None if it varies, as a picture's does, or if low ink took a dark fill away."""
    is_removed: bool = False
    """Low ink has left white paper in its place."""


_PAPER = Backdrop(Rect(0, 0, 0, 0), WHITE)
_MOST_PAINTINGS = 32
Paintings = dict[Hashable, tuple[list[Mark], list[Backdrop]]]
"""A cache of what one box painted, keyed by its place and by what lay under it."""


class Painter:
    def __init__(
        self,
        bounds: Rect,
        bleed: float,
        saves_ink: bool,
        problems: list[Problem],
        safe_margin: float = 0,
    ) -> None:
        self.bounds, self.bleed, self.saves_ink = bounds, bleed, saves_ink
        self.problems, self.safe_margin = problems, safe_margin
        self.marks: list[Mark] = []
        self.bindings: list[Binding] = []
        self.to_face = IDENTITY
        self.backdrops: list[Backdrop] = []
        """What has been painted behind the current box."""
        self.letter_edge: Color | None = None
        """The colour of the line around the text that is being drawn."""
        self.shrunk: list[ShrunkText] = []
        self.paper: Shape | None = None
        """The blank piece, once a shaped box is found to fill it."""

    def warn(self, message: str, place: Place, hint: str) -> None:
        self.problems.append(Problem(message, place, hint, "warning"))

    def repeat(self, paintings: Paintings, spot: Hashable, paint: Callable[[], None]) -> None:
        """Call `paint`, or reuse its marks if it was called before in the same conditions."""
        marks, backdrops = self.marks, self.backdrops
        piece = self.bounds, self.bleed, self.safe_margin, self.saves_ink
        ground = piece, self.to_face, self.letter_edge
        if known := paintings.get(key := (spot, ground, not marks, *backdrops)):
            marks += known[0]
            backdrops += known[1]
            return
        start, depth, notes = len(marks), len(backdrops), self._notes()
        paint()
        if self._notes() == notes and len(paintings) < _MOST_PAINTINGS:
            paintings[key] = marks[start:], backdrops[depth:]

    def _notes(self) -> tuple[object, ...]:
        """A value that changes whenever painting leaves anything but marks and backdrops."""
        return len(self.problems), len(self.shrunk), len(self.bindings), id(self.paper)

    @contextmanager
    def group(self, matrix: Matrix = IDENTITY, clip: Outline | None = None) -> Iterator[None]:
        outer, to_face = self.marks, self.to_face
        self.marks, self.to_face = [], matrix.then(to_face)
        yield
        outer.append(Group(tuple(self.marks), matrix, clip))
        self.marks, self.to_face = outer, to_face

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        start, depth = len(self.marks), len(self.backdrops)
        yield
        self.marks[start:] = [Group(tuple(self.marks[start:]), opacity=opacity)]
        fresh = self.backdrops[depth:]
        del self.backdrops[depth:]
        for rect, color, is_removed in fresh:
            behind = self.behind(rect).color
            mixed = color and behind and color.faded(opacity).over(behind)
            self.backdrops.append(Backdrop(rect, mixed, is_removed))

    def shape(self, shape: Shape, rect: Rect) -> None:
        if self.saves_ink:
            shape = self._in_low_ink(shape, rect)
        elif isinstance(fill := shape.fill, Color):
            behind = self.behind(rect).color if fill.alpha < 1 else WHITE
            self.backdrops.append(Backdrop(rect, behind and fill.over(behind)))
        elif fill:
            self.backdrops.append(Backdrop(rect, None))
        self.marks.append(shape)

    def _in_low_ink(self, shape: Shape, rect: Rect) -> Shape:
        under = self.behind(rect)
        fill = shape.fill.mean if isinstance(shape.fill, Gradient) else shape.fill
        shape = shape._replace(fill=fill)
        is_bare = under.is_removed and bool(fill and fill.alpha < 1)
        if fill and rect.width * rect.height > low_ink.LARGE_BOX:
            shape, behind = low_ink.hollow(shape), WHITE if luminance(fill) > low_ink.PALE else None
            self.backdrops.append(Backdrop(rect, behind, is_bare or fill[:3] != WHITE[:3]))
        elif fill:
            behind = under.color if fill.alpha < 1 else WHITE
            self.backdrops.append(Backdrop(rect, behind and fill.over(behind), is_bare))
        color = fill or (shape.stroke.color if shape.stroke else None)
        is_shade = fill and fill.alpha < 1 and luminance(fill._replace(alpha=1)) < low_ink.PALE
        return (
            low_ink.outlined(shape, color) if color and under.is_removed and not is_shade else shape
        )

    def line(self, shape: Shape) -> None:
        """Paint a divider, a route or ruled lines, so that they still show in low ink."""
        if self.saves_ink and shape.stroke and self.behind(shape.outline.bounds).is_removed:
            shape = low_ink.outlined(shape, shape.stroke.color)
        self.marks.append(shape)

    def behind(self, rect: Rect) -> Backdrop:
        """The topmost backdrop under the centre of a rectangle."""
        x, y = rect.center
        for backdrop in reversed(self.backdrops):
            left, top, width, height = backdrop.rect
            if left <= x <= left + width and top <= y <= top + height:
                return backdrop
        return _PAPER

    def ink(self, color: Color, rect: Rect) -> Color:
        """The colour for text or an icon, allowing for a backdrop that low ink took away."""
        if not self.saves_ink:
            return color
        _, behind, is_removed = self.behind(rect)
        if not (behind or is_removed) or self._has_clear_edge(color, behind or WHITE):
            return color
        is_lost = contrast(color, behind or WHITE) < (_INVISIBLE if behind else WEAK_CONTRAST)
        return low_ink.darkened(color) if is_lost else color

    def check_contrast(self, color: Color, rect: Rect, place: Place) -> None:
        behind = self.behind(rect).color
        if not behind or (ratio := contrast(color, behind)) >= WEAK_CONTRAST:
            return
        if not self._has_clear_edge(color, behind):
            message = (
                f"this text has weak contrast: {color.hex} on {behind.hex} is {ratio:.1f} to 1"
            )
            self.warn(message, place, f"aim for {WEAK_CONTRAST} to 1 or more")

    def _has_clear_edge(self, color: Color, behind: Color) -> bool:
        """Whether the text has an outline that stands out from its letters or its backdrop."""
        if not (edge := self.letter_edge):
            return False
        return max(contrast(edge, behind), contrast(color, edge.over(behind))) >= WEAK_CONTRAST

    def image(self, image: Image, rect: Rect, color: Color, place: Place) -> Mark:
        if isinstance(image, RenderedArt):
            return Picture(image.raster(rect, self.ink(color, rect), self.problems), rect)
        if isinstance(image, Raster):
            if (dpi := image.width * 25.4 / rect.width) < LOW_DPI:
                message = f"this image has a low resolution: it prints at {dpi:.0f} dpi"
                self.warn(message, place, "use one with more pixels; 300 dpi prints sharp")
            return Picture(image, rect)
        matrix, art = stretch(image.view, rect), _tinted(image, self.ink(color, rect))
        if self.saves_ink and self.behind(rect).is_removed:
            art = low_ink.outlined_art(art, round(matrix.scale, 5))
        if self.saves_ink and max(rect.width, rect.height) > low_ink.LARGEST_ICON:
            art = low_ink.hollowed(art, round(matrix.scale, 5))
        return Stamp(art, matrix)

    def picture(self, mark: Mark, drawn: Rect, rect: Rect, place: Place) -> None:
        """Paint the part in `rect` of a mark that covers `drawn`, mirrored into any bleed."""
        top, right, bottom, left = edges = self._edges_reached(rect)
        if any(edges) and rect.grown(_ROUNDING).holds(drawn):
            self._check_corners(mark, place)
        # Low ink hollows vector art, and keeps pixels.
        is_bare = self.saves_ink and not (
            isinstance(mark, Picture) and is_mostly_solid(mark.raster)
        )
        if not rect.holds(drawn):
            mark = Group((mark,), clip=rectangle(rect))
        if any(edges):
            # The art's own edge is cut away, as smoothing would show it as a line.
            trim = (_SEAM * 0.8 * edge for edge in edges)
            mark = Group((mark,), clip=rectangle(rect.inset(*trim)))
        across = [(-1, 2 * (rect.x + _SEAM))] * left + [(-1, 2 * (rect.right - _SEAM))] * right
        down = [(-1, 2 * (rect.y + _SEAM))] * top + [(-1, 2 * (rect.bottom - _SEAM))] * bottom
        for a, e in [*across, (1, 0)]:
            for d, f in [*down, (1, 0)]:
                self.marks.append(mark if a == d == 1 else Group((mark,), Matrix(a, 0, 0, d, e, f)))
        self.backdrops.append(Backdrop(rect, None, is_bare))

    def _check_corners(self, mark: Mark, place: Place) -> None:
        if not self.backdrops and (color := corner_filler(mark)):
            message = "this image has transparent corners, which leave white holes in the bleed"
            hint = f'use one with square corners, or put fill: "{color.hex}" behind it'
            self.warn(message, place, hint)

    def bled(self, rect: Rect) -> Rect:
        """The rectangle, extended into the bleed wherever it reaches the edge of the piece."""
        return rect.inset(*(-self.bleed * edge for edge in self._edges_reached(rect)))

    def _edges_reached(self, rect: Rect) -> tuple[bool, ...]:
        """Whether the rectangle reaches the bleed at the top, right, bottom and left."""
        if not self.bleed or self.to_face != IDENTITY:
            return False, False, False, False
        gaps = (rect.y, self.bounds.right - rect.right, self.bounds.bottom - rect.bottom, rect.x)
        return tuple(gap < 10 * TOLERANCE for gap in gaps)


@lru_cache(maxsize=2048)
def _tinted(art: Art, color: Color) -> Art:
    """The art with this colour in place of SVG's `currentColor`."""
    used, current = False, CURRENT_COLOR[:3]

    def paint(shape: Shape, scale: float) -> Shape:
        nonlocal used
        fill, stroke = shape.fill, shape.stroke
        if isinstance(fill, Color) and fill[:3] == current:
            used, shape = True, shape._replace(fill=color.faded(fill.alpha))
        if stroke and stroke.color[:3] == current:
            stroke = stroke._replace(color=color.faded(stroke.color.alpha))
            used, shape = True, shape._replace(stroke=stroke)
        return shape

    tinted = art.repainted(paint)
    return tinted if used else art
