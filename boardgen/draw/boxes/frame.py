"""A box's fill, background and border."""

from collections.abc import Callable
from typing import NamedTuple

from boardgen.draw.boxes.image import ImageContent
from boardgen.draw.color import WHITE, Color
from boardgen.draw.geometry import Rect, shift
from boardgen.draw.outline import named_shape
from boardgen.draw.painter import Painter
from boardgen.draw.scene import CUT_LINE, Shape, Stroke

_BORDER_THAT_BLEEDS = 1.0
_WIDEST_IN_LOW_INK = 0.6


class Frame(NamedTuple):
    shape: str = "rect"
    radius: float = 0
    fill: Color | None = None
    border: Stroke | None = None
    background: ImageContent | None = None
    clips: bool = False

    def paint(self, painter: Painter, rect: Rect, draw_content: Callable[[], None]) -> None:
        if min(rect.width, rect.height) <= 0:
            return
        outer = self._paint_bleed(painter, rect) if painter.bleed else self._outline(rect)
        background = None if painter.saves_ink else self.background
        if self.border and not (self.background or self.clips or outer[3:5] != rect[:2]):
            painter.shape(self._edge(painter, rect, self.fill), rect)
            draw_content()
            return
        if self.fill:
            painter.shape(outer._replace(fill=self.fill), rect)
        if self.background and not background:
            painter.backdrops.append((rect, None))
        if background and (self.radius or self.shape != "rect"):
            self._clipped(painter, outer, lambda: background.draw(painter, rect, 1))
        elif background:
            background.draw(painter, rect, 1)
        if self.clips:
            self._clipped(painter, outer, draw_content)
        else:
            draw_content()
        if self.border:
            painter.shape(self._edge(painter, rect, None), rect)
        if self._loses_its_outline(painter, rect):
            painter.marks.append(self._outline(rect)._replace(stroke=CUT_LINE))

    def _loses_its_outline(self, painter: Painter, rect: Rect) -> bool:
        """Cut marks show a rectangle. Any other shape needs a line once its paint hides it."""
        if self.shape == "rect" or (self.border and self.border.width < _BORDER_THAT_BLEEDS):
            return False
        if painter.saves_ink and self.background and not (self.fill or self.border):
            return True
        return bool(painter.bleed) and painter.bled(rect) == rect.grown(painter.bleed)

    def _outline(self, rect: Rect, shrunk_by: float = 0) -> Shape:
        x, y, width, height = rect.grown(-shrunk_by) if shrunk_by else rect
        radius = max(0, self.radius - shrunk_by) if self.radius else 0
        return Shape(named_shape(self.shape, width, height, radius), None, None, x, y)

    def _edge(self, painter: Painter, rect: Rect, fill: Color | None) -> Shape:
        assert self.border
        border = self.border
        if painter.saves_ink:
            border = border._replace(width=min(border.width, _WIDEST_IN_LOW_INK))
        inset = min(border.width, rect.width, rect.height) / 2
        outline, _, _, x, y, _ = self._outline(rect, inset * 0.999)
        return Shape(outline, fill, border, x, y)

    def _paint_bleed(self, painter: Painter, rect: Rect) -> Shape:
        """Paint a heavy border into the bleed. Returns the outline for the fill to take."""
        bled = painter.bled(rect)
        whole_piece = bled == rect.grown(painter.bleed)
        if self.shape != "rect" and not whole_piece:
            return self._outline(rect)
        outer = self._replace(radius=0 if whole_piece else self.radius)._outline(bled)
        heavy = self.border and self.border.width >= _BORDER_THAT_BLEEDS
        if not (self.border and heavy and whole_piece and not painter.saves_ink):
            return outer
        painter.marks.append(outer._replace(fill=self.border.color))
        inside = self._outline(rect, min(self.border.width, *rect[2:]) / 2)
        painter.marks.append(inside._replace(fill=WHITE))
        return inside

    def _clipped(self, painter: Painter, shape: Shape, draw: Callable[[], None]) -> None:
        with painter.group(clip=shape.outline.transformed(shift(shape.x, shape.y))):
            draw()
