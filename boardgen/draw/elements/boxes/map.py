"""Lays out and paints the cells of a `map` or a `hex_map`."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from boardgen.base.problems import Place
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.content import Content
from boardgen.draw.geometry.outline import lines, named_shape
from boardgen.draw.geometry.rects import TOLERANCE, Point, Rect
from boardgen.draw.paint.painter import Painter
from boardgen.draw.scene import Shape, Stroke
from boardgen.layout.maps.geometry import CellName, GridGeometry, MapGeometry
from boardgen.layout.maps.tilings import FLAT, POINTED, SQUARES

_SMALLEST, _USUAL = 3.0, 20.0
_PADDING = {SQUARES: (0.06, 0.06), POINTED: (0.08, 0.21), FLAT: (0.21, 0.08)}
"""As parts of a cell's width and height, these leave a rectangle that lies inside it."""
_LABEL_DROP = {SQUARES: 0.02, POINTED: 0.1, FLAT: 0.02}
"""From the top of a cell to its name, as a part of its height."""
LABEL_GAP = 0.8


class CellBoxes(NamedTuple):
    boxes: list[Box]
    label: Box | None


class MapLook(NamedTuple):
    across: float | None
    gap: float
    stroke: Stroke | None
    description: str
    place: Place


class MapContent(Content):
    """A map. Its geometry's unit is a cell's width from side to side, which is `across` mm."""

    def __init__(
        self, geometry: MapGeometry, cells: Mapping[CellName, CellBoxes], look: MapLook
    ) -> None:
        self.geometry, self.cells, self.look, self.across = geometry, cells, look, look.across
        self.wide, self.tall = geometry.size

    def margins(self, scale: float) -> tuple[float, float, float, float]:
        """The room for names at the top, right, bottom and left, in millimetres."""
        return 0, 0, 0, 0

    def widths(self, scale: float) -> tuple[float, float]:
        _, right, _, left = self.margins(scale)
        least, usual = self.across or _SMALLEST, self.across or _USUAL
        return self.wide * least + left + right, self.wide * usual + left + right

    def fits_across(self, width: float, scale: float) -> bool:
        return self.widths(scale)[0] <= width + TOLERANCE

    def height(self, width: float, scale: float, least: bool = False) -> float:
        top, right, bottom, left = self.margins(scale)
        across = self.across or (_SMALLEST if least else (width - left - right) / self.wide)
        return self.tall * across + top + bottom

    def culprit(self, width: float) -> tuple[str, Place]:
        return self.look.description, self.look.place

    def slots(self, rect: Rect, scale: float) -> dict[CellName, Rect]:
        """The rectangle around each cell, less the gap, with the map in the middle of `rect`."""
        rect = rect.inset(*self.margins(scale))
        across = self.across or min(rect.width / self.wide, rect.height / self.tall)
        whole = rect.aligned(self.wide * across, self.tall * across, 0.5, 0.5)
        side = max(across - self.look.gap, TOLERANCE)
        width, height = (side * part for part in self.geometry.cell_size)
        return {
            name: Rect(whole.x + x * across, whole.y + y * across, 0, 0).aligned(
                width, height, 0.5, 0.5
            )
            for name, (x, y) in self.geometry.centres.items()
        }


class GridContent(MapContent):
    """Squares or hexes. `columns` and `rows` hold the names for the edges, by a cell in line."""

    def __init__(
        self,
        geometry: GridGeometry,
        cells: Mapping[CellName, CellBoxes],
        look: MapLook,
        columns: Mapping[CellName, Box],
        rows: Mapping[CellName, Box],
    ) -> None:
        super().__init__(geometry, cells, look)
        self.tiling, self.columns, self.rows = geometry.tiling, columns, rows

    def margins(self, scale: float) -> tuple[float, float, float, float]:
        heights = (natural_size(box, scale)[1] + LABEL_GAP for box in self.columns.values())
        widths = (natural_size(box, scale)[0] + 2 * LABEL_GAP for box in self.rows.values())
        return max(heights, default=0), 0, 0, max(widths, default=0)

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        slots = self.slots(rect, scale)
        for name, slot in slots.items():
            depth, cell = len(painter.backdrops), self.cells[name]
            draw_in_cell(painter, cell.boxes, slot, _PADDING[self.tiling], scale)
            if cell.label:
                room = slot.inset(_LABEL_DROP[self.tiling] * slot.height, 0, 0, 0)
                cell.label.place_in(painter, room, scale)
            del painter.backdrops[depth:]
        if stroke := self.look.stroke:
            shape = "rect" if self.tiling is SQUARES else "hexagon"
            edges = dict.fromkeys(edge for slot in slots.values() for edge in _edges(shape, slot))
            painter.line(Shape(lines(edges), None, stroke._replace(cap="round")))
        self._draw_edge_labels(painter, slots, scale)

    def _draw_edge_labels(
        self, painter: Painter, slots: dict[CellName, Rect], scale: float
    ) -> None:
        top, _, _, left = self.margins(scale)
        x, y = min(slot.x for slot in slots.values()), min(slot.y for slot in slots.values())
        for name, box in self.columns.items():
            box.place_in(painter, slots[name]._replace(y=y - top, height=top), scale)
        for name, box in self.rows.items():
            box.place_in(painter, slots[name]._replace(x=x - left, width=left), scale)


def draw_in_cell(
    painter: Painter, boxes: list[Box], slot: Rect, padding: Point, scale: float
) -> None:
    """Paints boxes on top of each other. `padding` is in parts of the cell's width and height."""
    x, y = padding
    for box in boxes:
        if fills_cell(box) and _wants_padding(box):
            box.padding = (y * slot.height, x * slot.width) * 2
            box.pad_x, box.pad_y = 2 * x * slot.width, 2 * y * slot.height
        box.place_in(painter, slot, scale)


def natural_size(box: Box, scale: float) -> Point:
    """The width and height of a box in which nothing wraps."""
    width = box.widths(scale)[1]
    return width, box.height(width, scale)


def fills_cell(box: Box) -> bool:
    return box.set_width is None and box.set_height is None


def _wants_padding(box: Box) -> bool:
    return box.element.padding is None and not {"stack", "image"} & set(box.element.kinds)


def _edges(shape: str, slot: Rect) -> Iterator[tuple[Point, Point]]:
    """A cell's edges, rounded and ordered so that an edge shared by two cells is equal."""
    (corners,) = named_shape(shape, slot.width, slot.height).polylines
    for start, end in pairwise((round(slot.x + x, 3), round(slot.y + y, 3)) for x, y in corners):
        yield min(start, end), max(start, end)
