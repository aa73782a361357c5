"""Lays the children of a `stack` over each other, and turns content by a right angle."""

from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.container import Container
from boardgen.draw.elements.boxes.content import FLOOR, Content
from boardgen.draw.geometry.rects import Rect, turn
from boardgen.draw.paint.painter import Painter
from boardgen.layout.model.fields import ANCHORS
from boardgen.layout.units import within


class Stack(Container):
    """Children placed with `at` take no part in its size, and may hang over its edge."""

    def widths(self, scale: float) -> tuple[float, float]:
        least, natural = zip(
            (0.0, 0.0), *(box.widths(scale) for box in self._flowing()), strict=True
        )
        return max(least), max(natural)

    def height(self, width: float, scale: float, least: bool = False) -> float:
        heights = (box.height(box.width_in(width, scale), scale, least) for box in self._flowing())
        return max(heights, default=0)

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        for child in self.children:
            at, anchor = child.element.at, child.element.anchor
            if not (at or anchor):
                child.place_in(painter, rect, scale)
                continue
            width = child.width_in(rect.width, scale)
            if child.set_width is None:
                width = min(width, child.widths(scale)[1])
            height = child.height_in(rect.height, width, scale)
            if child.set_height is None:
                height = min(height, child.height(width, scale))
            around = rect
            if at:
                x, y = within(at[0], rect.width), within(at[1], rect.height)
                around = Rect(rect.x + x, rect.y + y, 0, 0)
            child.place(
                painter, around.aligned(width, height, *ANCHORS[anchor or "top-left"]), scale
            )

    def _flowing(self) -> list[Box]:
        return [child for child in self.children if not child.element.at]


class Sideways(Content):
    def __init__(self, inner: Box, degrees: float) -> None:
        self.inner, self.degrees = inner, degrees

    def widths(self, scale: float) -> tuple[float, float]:
        thickness = self.inner.height(self.inner.widths(scale)[1], scale)
        return thickness, thickness

    def height(self, width: float, scale: float, least: bool = False) -> float:
        return self.inner.widths(FLOOR)[0] if least else self.inner.widths(scale)[1]

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        with painter.group(turn(self.degrees, rect.center)):
            self.inner.place(painter, rect.aligned(rect.height, rect.width, 0.5, 0.5), scale)
