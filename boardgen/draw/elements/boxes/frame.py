"""Paints a box's fill, background and border, and runs them into the bleed."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from boardgen.draw.color import WHITE, Color
from boardgen.draw.elements.boxes.image import ImageContent
from boardgen.draw.geometry.outline import named_shape
from boardgen.draw.geometry.rects import Rect, shift
from boardgen.draw.paint.blend import GradientFill
from boardgen.draw.paint.painter import Backdrop, Painter
from boardgen.draw.scene import CUT_LINE, Gradient, Shape, Stroke

_BORDER_THAT_BLEEDS = 1.0
_WIDEST_IN_LOW_INK = 0.6
_UNDER_THE_EDGE = 0.1
"""The paper stops this far short of a shape's edge, or it would show as a white fringe."""


class Frame(NamedTuple):
    shape: str = "rect"
    radius: float = 0
    fill: Color | GradientFill | None = None
    border: Stroke | None = None
    background: ImageContent | None = None
    clips: bool = False

    def paint(self, painter: Painter, rect: Rect, draw_content: Callable[[], None]) -> None:
        if min(rect.width, rect.height) <= 0:
            return
        if (self.radius or self.shape != "rect") and not painter.marks and rect == painter.bounds:
            painter.paper = _paper(self.shape, self.radius, rect, painter.bleed)
        outer = self._paint_bleed(painter, rect) if painter.bleed else self.outline(rect)
        background = None if painter.saves_ink else self.background
        if self.border and not (self.background or self.clips or outer[3:5] != rect[:2]):
            painter.shape(_edge(self, rect, painter.saves_ink, is_filled=True), rect)
            draw_content()
            return
        if self.fill:
            painter.shape(outer._replace(fill=self.fill_at(outer.x, outer.y, rect)), rect)
        if self.background and not background:
            painter.backdrops.append(Backdrop(rect, None, is_removed=True))
        if background and (self.radius or self.shape != "rect"):
            self._clipped(painter, outer, lambda: background.draw(painter, rect, 1))
        elif background:
            background.draw(painter, rect, 1)
        if self.clips:
            self._clipped(painter, outer, draw_content)
        else:
            draw_content()
        if self.border:
            painter.shape(_edge(self, rect, painter.saves_ink, is_filled=False), rect)
        if self._loses_its_outline(painter, rect):
            painter.marks.append(self.outline(rect)._replace(stroke=CUT_LINE))

    def _loses_its_outline(self, painter: Painter, rect: Rect) -> bool:
        """A shape that only its background showed needs a line in low ink, but not in a bleed."""
        is_bare = painter.saves_ink and self.background and not (self.fill or self.border)
        return bool(is_bare) and self.shape != "rect" and painter.bled(rect) == rect

    def fill_at(self, x: float, y: float, rect: Rect) -> Color | Gradient | None:
        """The fill for a shape at (x, y). A gradient spans `rect`, without bleed or border."""
        if isinstance(self.fill, GradientFill):
            return self.fill.across(Rect(rect.x - x, rect.y - y, rect.width, rect.height))
        return self.fill

    def outline(self, rect: Rect, shrunk_by: float = 0) -> Shape:
        x, y, width, height = rect.grown(-shrunk_by) if shrunk_by else rect
        radius = max(0, self.radius - shrunk_by) if self.radius else 0
        return Shape(named_shape(self.shape, width, height, radius), None, None, x, y)

    def _paint_bleed(self, painter: Painter, rect: Rect) -> Shape:
        """Paint a heavy border into the bleed. Returns the outline for the fill to take."""
        bled = painter.bled(rect)
        whole_piece = bled == rect.grown(painter.bleed)
        if self.shape != "rect" and not whole_piece:
            return self.outline(rect)
        outer = self._replace(radius=0 if whole_piece else self.radius).outline(bled)
        heavy = self.border and self.border.width >= _BORDER_THAT_BLEEDS
        if not (self.border and heavy and whole_piece and not painter.saves_ink):
            return outer
        painter.marks.append(outer._replace(fill=self.border.color))
        inside = self.outline(rect, min(self.border.width, *rect[2:]) / 2)
        painter.marks.append(inside._replace(fill=WHITE))
        return inside

    def _clipped(self, painter: Painter, shape: Shape, draw: Callable[[], None]) -> None:
        with painter.group(clip=shape.outline.transformed(shift(shape.x, shape.y))):
            draw()


@lru_cache(maxsize=256)
def _edge(frame: Frame, rect: Rect, saves_ink: bool, is_filled: bool) -> Shape:
    """Draw a frame's border, just inside its box. The cards of a deck share one such shape."""
    assert frame.border
    border = frame.border
    if saves_ink:
        border = border._replace(width=min(border.width, _WIDEST_IN_LOW_INK))
    inset = min(border.width, rect.width, rect.height) / 2
    outline, _, _, x, y, _ = frame.outline(rect, inset * 0.999)
    return Shape(outline, frame.fill_at(x, y, rect) if is_filled else None, border, x, y)


@lru_cache(maxsize=64)
def _paper(shape: str, radius: float, piece: Rect, bleed: float) -> Shape | None:
    """The blank piece in white, or None if it is a rectangle, as a bleed squares its corners."""
    if bleed and shape == "rect":
        return None
    return Frame(shape, radius).outline(piece.grown(bleed), _UNDER_THE_EDGE)._replace(fill=WHITE)
