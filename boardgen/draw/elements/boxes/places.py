"""Paints a `map` of places: the links, then the places over them, and a name by each."""

import cmath
import math
from collections.abc import Iterator, Mapping

from boardgen.draw.color import WHITE
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.map import (
    LABEL_GAP,
    CellBoxes,
    MapContent,
    MapLook,
    draw_in_cell,
    fills_cell,
    natural_size,
)
from boardgen.draw.geometry.outline import ellipse, lines
from boardgen.draw.geometry.rects import Point, Rect
from boardgen.draw.paint.painter import Painter
from boardgen.draw.scene import Shape
from boardgen.layout.maps.geometry import CellName, PlacesGeometry

_PADDING = (0.15, 0.15)
_ARROW_LENGTH, _ARROW_ANGLE = 2.2, 0.45
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
"""Where a name can stand beside its place, across and down, with the best first."""
_SAMPLES, _ROUND_CORNER = 24, 0.15
_NAME_OVERHANG = 0.3
"""The room at each side for a name that is wider than its place, as a part of the name's width."""


class PlacesContent(MapContent):
    def __init__(
        self,
        geometry: PlacesGeometry,
        cells: Mapping[CellName, CellBoxes],
        look: MapLook,
        links: Mapping[tuple[CellName, CellName], list[Box]],
    ) -> None:
        super().__init__(geometry, cells, look)
        self.links, self.is_one_way = links, geometry.is_one_way

    def margins(self, scale: float) -> tuple[float, float, float, float]:
        sizes = [natural_size(cell.label, scale) for cell in self.cells.values() if cell.label]
        side = _NAME_OVERHANG * max((width for width, _ in sizes), default=0)
        end = max((height + LABEL_GAP for _, height in sizes), default=0)
        return end, side, end, side

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        slots, stroke = self.slots(rect, scale), self.look.stroke
        if stroke and self.links:
            strokes = (part for start, end in self.links for part in self._line(slots, start, end))
            painter.line(Shape(lines(strokes), None, stroke._replace(cap="round")))
        for (start, end), boxes in self.links.items():
            # Links that run both ways, each with a length of its own, must not share the middle.
            part = 0.6 if (end, start) in self.links else 0.5
            middle = _part_way(slots[start], slots[end], part)
            for box in boxes:
                _draw_around(
                    painter, box, middle.aligned(*natural_size(box, scale), 0.5, 0.5), scale
                )
        for name, slot in slots.items():
            self._draw_place(painter, self.cells[name].boxes, slot, scale)
        near: dict[CellName, list[Rect]] = {name: [] for name in slots}
        for start, end in self.links:
            near[start].append(slots[end])
            near[end].append(slots[start])
        for name, slot in slots.items():
            if label := self.cells[name].label:
                room = _room_for_name(natural_size(label, scale), slot, near[name], rect)
                _draw_around(painter, label, room, scale)

    def _line(
        self, slots: dict[CellName, Rect], start: CellName, end: CellName
    ) -> Iterator[tuple[Point, Point]]:
        """A link's line, and the two strokes of its arrowhead if it leads one way."""
        yield slots[start].center, slots[end].center
        if self.is_one_way:
            centre = complex(*slots[end].center)
            back = cmath.phase(complex(*slots[start].center) - centre)
            tip = centre + cmath.rect(slots[end].width / 2, back)
            for angle in (back - _ARROW_ANGLE, back + _ARROW_ANGLE):
                barb = tip + cmath.rect(_ARROW_LENGTH, angle)
                yield (tip.real, tip.imag), (barb.real, barb.imag)

    def _draw_place(self, painter: Painter, boxes: list[Box], slot: Rect, scale: float) -> None:
        """A place is a white disc with a rim, unless its first element has a shape of its own."""
        depth = len(painter.backdrops)
        shape = boxes[0].element.shape if boxes else None
        is_disc = shape is None or (shape == "circle" and fills_cell(boxes[0]))
        if is_disc:
            painter.shape(Shape(ellipse(slot), WHITE, None), slot)
        draw_in_cell(painter, boxes, slot, _PADDING, scale)
        del painter.backdrops[depth:]
        if is_disc and self.look.stroke:
            painter.line(Shape(ellipse(slot), None, self.look.stroke._replace(dash=())))


def _part_way(start: Rect, end: Rect, part: float) -> Rect:
    """A point on the line between two centres, as a rectangle with no size."""
    (x0, y0), (x1, y1) = start.center, end.center
    return Rect(x0 + (x1 - x0) * part, y0 + (y1 - y0) * part, 0, 0)


def _room_for_name(size: Point, slot: Rect, linked: list[Rect], bounds: Rect) -> Rect:
    """The first side of a place at which its name hides the least of its links and neighbours."""
    (width, height), (x, y) = size, slot.center
    on_links = [
        _part_way(slot, other, step / _SAMPLES).grown(LABEL_GAP / 2)
        for other in linked
        for step in range(_SAMPLES)
    ]
    rooms = []
    for across, down in _SIDES:
        reach = (slot.width / 2 + LABEL_GAP) / math.hypot(across, down)
        left = x + across * (reach + width / 2) - width / 2
        left = max(bounds.x, min(left, bounds.right - width))
        rooms.append(Rect(left, y + down * (reach + height / 2) - height / 2, width, height))
    places = [each.grown(-_ROUND_CORNER * each.width) for each in (slot, *linked)]
    return min(
        rooms,
        key=lambda room: (sum(map(room.overlaps, places)), sum(map(room.overlaps, on_links))),
    )


def _draw_around(painter: Painter, box: Box, room: Rect, scale: float) -> None:
    """Paints a box that stands alone, so that it is no backdrop to those that follow."""
    depth = len(painter.backdrops)
    box.place(painter, room, scale)
    del painter.backdrops[depth:]
