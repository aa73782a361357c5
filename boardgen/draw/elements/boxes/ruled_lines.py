"""Draws the ruled lines on which players write."""

from boardgen.draw.elements.boxes.content import Content
from boardgen.draw.geometry.outline import lines
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.paint.painter import Painter
from boardgen.draw.scene import Shape, Stroke

_WIDTHS = (10.0, 40.0)


class RuledLines(Content):
    def __init__(self, count: int, pitch: float, stroke: Stroke) -> None:
        self.count, self.pitch, self.stroke = count, pitch, stroke

    def widths(self, scale: float) -> tuple[float, float]:
        return _WIDTHS

    def height(self, width: float, scale: float, least: bool = False) -> float:
        return self.count * self.pitch

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        pitch = (rect.height - self.stroke.width / 2) / self.count
        levels = (rect.y + pitch * (index + 1) for index in range(self.count))
        ends = (((rect.x, y), (rect.right, y)) for y in levels)
        painter.line(Shape(lines(ends), None, self.stroke))
