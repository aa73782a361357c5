"""Paints the effects on a whole element: its opacity, its shadow and its text's outline."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import NamedTuple

from boardgen.draw.color import BLACK, Color
from boardgen.draw.elements.boxes.frame import Frame
from boardgen.draw.geometry.outline import Outline, rectangle
from boardgen.draw.geometry.rects import Point, Rect, shift
from boardgen.draw.paint.painter import Painter
from boardgen.draw.paint.silhouette import extent, is_vector, silhouette
from boardgen.draw.resources import Resources
from boardgen.draw.scene import Group, Mark, Shadow, Stroke
from boardgen.layout.model.element import Element

_SHADOW = BLACK.faded(0.6)
_OFFSET, _BLUR, _LETTER_EDGE = (0.5, 0.5), 0.8, 0.3
_EDGE_IN_LOW_INK = 0.2
_REACH = 1.5
"""A shadow has faded to nothing this many times its blur from its edge."""
_OVERLAP = 0.05
"""A shadow tucks this far under its box, so that no hairline shows between them."""


class DropShadow(NamedTuple):
    color: Color
    offset: Point
    blur: float

    def of(self, marks: Sequence[Mark]) -> Group:
        if not self.blur and is_vector(marks):
            return Group(tuple(silhouette(marks, self.color)), shift(*self.offset))
        rect = extent(marks).grown(_REACH * self.blur + _OVERLAP)
        return Group((Shadow(tuple(marks), rect, self.color, self.blur),), shift(*self.offset))

    def around(self, frame: Frame, rect: Rect) -> Group:
        """The shadow of a frame, clipped so that it does not darken a see-through box."""
        shadow = self.of([frame.outline(rect)._replace(fill=BLACK)])
        hole = frame.outline(rect, _OVERLAP)
        inside = hole.outline.transformed(shift(hole.x, hole.y))
        room = rectangle(extent([shadow, hole]).grown(1))
        return Group((shadow,), clip=Outline(room.segments + inside.segments), clip_even_odd=True)


class Effects(NamedTuple):
    opacity: float
    shadow: DropShadow | None
    letter_edge: Stroke | None

    def paint(
        self, painter: Painter, rect: Rect, frame: Frame | None, draw_content: Callable[[], None]
    ) -> None:
        with painter.faded(self.opacity) if self.opacity < 1 else nullcontext():
            start = len(painter.marks)
            if frame:
                frame.paint(painter, rect, lambda: self._draw(painter, draw_content))
            else:
                self._draw(painter, draw_content)
            if self.shadow and not painter.saves_ink and (marks := painter.marks[start:]):
                if frame and (frame.fill or frame.background or frame.border):
                    painter.marks.insert(start, self.shadow.around(frame, rect))
                else:
                    painter.marks.insert(start, self.shadow.of(marks))

    def _draw(self, painter: Painter, draw_content: Callable[[], None]) -> None:
        if not (edge := self.letter_edge):
            draw_content()
            return
        if painter.saves_ink:
            edge = Stroke(edge.color._replace(alpha=1), min(edge.width, _EDGE_IN_LOW_INK))
        start, painter.letter_edge = len(painter.marks), edge.color
        draw_content()
        painter.letter_edge = None
        # All of the line goes behind all of the text, so that no letter loses any of its shape.
        painter.marks[start:start] = silhouette(painter.marks[start:], edge.color, edge.width)


def effects_of(element: Element, resources: Resources) -> Effects | None:
    is_outlined = element.stroke and element.text
    if element.opacity is None and not (element.shadow or is_outlined):
        return None
    shadow = edge = None
    if element.shadow:
        color = _SHADOW if element.shadow is True else resources.color(element.shadow)
        blur = _BLUR if element.shadow_blur is None else element.shadow_blur
        shadow = DropShadow(color, element.shadow_offset or _OFFSET, blur) if color.alpha else None
    if element.stroke and is_outlined and element.stroke_width != 0:
        color = resources.color(element.stroke)
        edge = Stroke(color, element.stroke_width or _LETTER_EDGE) if color.alpha else None
    return Effects(1 if element.opacity is None else element.opacity, shadow, edge)
