"""Holds what rows, columns, stacks and grids have in common: gaps, alignment and dividers."""

from collections.abc import Sequence
from dataclasses import dataclass

from boardgen.base.problems import Place
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.content import FLOOR, Content
from boardgen.draw.geometry.outline import lines
from boardgen.draw.geometry.rects import Point, Rect
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.paint.painter import Painter
from boardgen.draw.scene import Shape, Stroke
from boardgen.layout.model.element import Element

_GAP = (1.5, 1.5)


@dataclass(eq=False)
class Container(Content):
    children: list[Box]
    element: Element
    look: Inherited
    stroke: Stroke | None
    """For the dividers between the children, or for a track's route."""

    def __post_init__(self) -> None:
        self.gap_x, self.gap_y = self.element.gap or _GAP

    def widths(self, scale: float) -> tuple[float, float]:
        least, natural = zip(*(child.widths(scale) for child in self.children), strict=True)
        return max(least), max(natural)

    def culprit(self, width: float) -> tuple[str, Place] | None:
        """Blame the child that is taller than all the others together, if there is one."""
        heights = [child.height(width, FLOOR, least=True) for child in self.children]
        tallest = self.children[heights.index(max(heights))]
        if 2 * max(heights) <= sum(heights) or tallest.set_height is not None:
            return None
        return tallest.content.culprit(width - tallest.pad_x)

    def draw_child(self, painter: Painter, child: Box, slot: Rect, scale: float) -> None:
        depth = len(painter.backdrops)
        child.place_in(painter, slot, scale)
        del painter.backdrops[depth:]

    def draw_dividers(self, painter: Painter, ends: Sequence[tuple[Point, Point]]) -> None:
        if self.stroke and ends:
            painter.line(Shape(lines(ends), None, self.stroke))

    def offsets(
        self, sizes: Sequence[float], room: float, gap: float, alignment: float
    ) -> tuple[list[float], float]:
        """Where each of a line of things starts, and the gap that is left between them."""
        free = room - sum(sizes) - gap * (len(sizes) - 1)
        position = free * alignment
        if self.element.spread and len(sizes) > 1:
            position, gap = 0, gap + free / (len(sizes) - 1)
        starts = []
        for size in sizes:
            starts.append(position)
            position += size + gap
        return starts, gap


def share_out(room: float, floors: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Divide the room by weight, giving each at least its floor. No weight means just the floor."""
    sizes = list(floors)
    growing = [index for index, weight in enumerate(weights) if weight]
    room -= sum(floor for floor, weight in zip(floors, weights, strict=True) if not weight)
    total = sum(weights)
    for index in sorted(growing, key=lambda index: -floors[index] / weights[index]):
        sizes[index] = max(floors[index], room * weights[index] / max(total, weights[index]))
        room, total = room - sizes[index], total - weights[index]
    return sizes
