"""Collects a face's marks, and minds what lies under each: bleed, low ink and contrast."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from boardgen.base.problems import Place, Problem
from boardgen.draw import low_ink
from boardgen.draw.color import WHITE, Color, contrast, luminance
from boardgen.draw.geometry import IDENTITY, TOLERANCE, Matrix, Rect, stretch
from boardgen.draw.outline import Outline, rectangle
from boardgen.draw.raster import Raster
from boardgen.draw.scene import Art, Group, Mark, Picture, Shape, Stamp
from boardgen.draw.svg_art import CURRENT_COLOR

WEAK_CONTRAST = 3
_INVISIBLE = 1.2
LOW_DPI = 150
_SEAM = 0.25
"""Mirrored art tucks under its original by this much, so no hairline shows between them."""


class Painter:
    def __init__(
        self, bounds: Rect, bleed: float, saves_ink: bool, problems: list[Problem]
    ) -> None:
        self.bounds, self.bleed, self.saves_ink = bounds, bleed, saves_ink
        self.problems = problems
        self.marks: list[Mark] = []
        self.to_face = IDENTITY
        self.backdrops: list[tuple[Rect, Color | None]] = []
        """What has been painted behind the current box. None is a picture, or a fill that low
        ink took away."""

    def warn(self, message: str, place: Place, hint: str) -> None:
        self.problems.append(Problem(message, place, hint, "warning"))

    @contextmanager
    def group(self, matrix: Matrix = IDENTITY, clip: Outline | None = None) -> Iterator[None]:
        outer, to_face = self.marks, self.to_face
        self.marks, self.to_face = [], matrix.then(to_face)
        yield
        outer.append(Group(tuple(self.marks), matrix, clip))
        self.marks, self.to_face = outer, to_face

    def shape(self, shape: Shape, rect: Rect) -> None:
        if isinstance(fill := shape.fill, Color):
            behind = self.behind(rect) if fill.alpha < 1 else WHITE
            backdrop = behind and fill.over(behind)
            if self.saves_ink and rect.width * rect.height > low_ink.LARGE_BOX:
                shape = low_ink.hollow(shape)
                backdrop = WHITE if luminance(fill) > low_ink.PALE else None
            self.backdrops.append((rect, backdrop))
        self.marks.append(shape)

    def behind(self, rect: Rect) -> Color | None:
        x, y = rect.center
        for (left, top, width, height), color in reversed(self.backdrops):
            if left <= x <= left + width and top <= y <= top + height:
                return color
        return WHITE

    def ink(self, color: Color, rect: Rect) -> Color:
        """The colour for text or an icon, allowing for a backdrop that low ink took away."""
        if not self.saves_ink:
            return color
        behind = self.behind(rect)
        is_lost = contrast(color, behind or WHITE) < (_INVISIBLE if behind else WEAK_CONTRAST)
        return low_ink.darkened(color) if is_lost else color

    def check_contrast(self, color: Color, rect: Rect, place: Place) -> None:
        if (behind := self.behind(rect)) and (ratio := contrast(color, behind)) < WEAK_CONTRAST:
            message = (
                f"this text has weak contrast: {color.hex} on {behind.hex} is {ratio:.1f} to 1"
            )
            self.warn(message, place, f"aim for {WEAK_CONTRAST} to 1 or more")

    def image(self, image: Art | Raster, rect: Rect, color: Color, place: Place) -> Mark:
        if isinstance(image, Raster):
            if (dpi := image.width * 25.4 / rect.width) < LOW_DPI:
                message = f"this image has a low resolution: it prints at {dpi:.0f} dpi"
                self.warn(message, place, "use one with more pixels; 300 dpi prints sharp")
            return Picture(image, rect)
        matrix, art = stretch(image.view, rect), _tinted(image, self.ink(color, rect))
        if self.saves_ink and max(rect.width, rect.height) > low_ink.LARGEST_ICON:
            art = low_ink.hollowed(art, round(matrix.scale, 5))
        return Stamp(art, matrix)

    def picture(self, mark: Mark, rect: Rect) -> None:
        """Where `rect` reaches the edge of the piece, the mark is mirrored into the bleed."""
        left, top, right, bottom = self._edges_reached(rect)
        if left or top or right or bottom:
            # The art's own edge is cut away, as smoothing would show it as a line.
            trim = (_SEAM * 0.8 * edge for edge in (top, right, bottom, left))
            mark = self.cropped(mark, rect.inset(*trim))
        across = [(-1, 2 * (rect.x + _SEAM))] * left + [(-1, 2 * (rect.right - _SEAM))] * right
        down = [(-1, 2 * (rect.y + _SEAM))] * top + [(-1, 2 * (rect.bottom - _SEAM))] * bottom
        for a, e in [*across, (1, 0)]:
            for d, f in [*down, (1, 0)]:
                self.marks.append(mark if a == d == 1 else Group((mark,), Matrix(a, 0, 0, d, e, f)))
        self.backdrops.append((rect, None))

    def cropped(self, mark: Mark, rect: Rect) -> Mark:
        return Group((mark,), clip=rectangle(rect))

    def bled(self, rect: Rect) -> Rect:
        left, top, right, bottom = (-self.bleed * edge for edge in self._edges_reached(rect))
        return rect.inset(top, right, bottom, left)

    def _edges_reached(self, rect: Rect) -> tuple[bool, bool, bool, bool]:
        if not self.bleed or self.to_face != IDENTITY:
            return False, False, False, False
        gaps = (rect.x, rect.y, self.bounds.right - rect.right, self.bounds.bottom - rect.bottom)
        left, top, right, bottom = (gap < 10 * TOLERANCE for gap in gaps)
        return left, top, right, bottom


@lru_cache(maxsize=2048)
def _tinted(art: Art, color: Color) -> Art:
    used = False

    def tint(paint: Color) -> Color:
        nonlocal used
        used |= paint[:3] == CURRENT_COLOR[:3]
        return color.faded(paint.alpha) if paint[:3] == CURRENT_COLOR[:3] else paint

    def paint(shape: Shape, scale: float) -> Shape:
        fill = tint(shape.fill) if isinstance(shape.fill, Color) else shape.fill
        stroke = shape.stroke and shape.stroke._replace(color=tint(shape.stroke.color))
        return shape._replace(fill=fill, stroke=stroke)

    tinted = art.repainted(paint)
    return tinted if used else art
