"""Lays out and paints the cells of a `hex_map`."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from boardgen.base.problems import Place
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.content import Content
from boardgen.draw.geometry.outline import lines, named_shape
from boardgen.draw.geometry.rects import TOLERANCE, Point, Rect
from boardgen.draw.paint.painter import Painter
from boardgen.draw.scene import Shape, Stroke
from boardgen.layout.model.hex_grid import Hex, HexGrid

_CORNER_TO_CORNER = 2 / math.sqrt(3)
_LINE_PITCH = math.sqrt(3) / 2
_SMALLEST, _USUAL = 3.0, 20.0
_SIDE_PADDING, _CORNER_PADDING = 0.08, 0.21
"""As parts of a cell's size, these leave a rectangle that lies inside the hexagon."""
_LABEL_DROP = {False: 0.1, True: 0.02}
"""From the top of a pointed or a flat cell to its name, as a part of its height."""


class HexCell(NamedTuple):
    hex: Hex
    boxes: list[Box]
    label: Box | None


class HexMapContent(Content):
    """A hex map. Its unit is a cell's width from side to side, which is `across` millimetres."""

    def __init__(
        self, grid: HexGrid, cells: list[HexCell], gap: float, stroke: Stroke | None
    ) -> None:
        self.grid, self.cells, self.gap, self.stroke = grid, cells, gap, stroke
        rows, halves = [cell.hex.line for cell in cells], [cell.hex.half for cell in cells]
        self.corner = Hex(min(rows), min(halves))
        along = (max(halves) - min(halves)) / 2 + 1
        over = (max(rows) - min(rows)) * _LINE_PITCH + _CORNER_TO_CORNER
        self.wide, self.tall = self._upright(along, over)

    def widths(self, scale: float) -> tuple[float, float]:
        across = self.grid.across
        return self.wide * (across or _SMALLEST), self.wide * (across or _USUAL)

    def fits_across(self, width: float, scale: float) -> bool:
        return self.widths(scale)[0] <= width + TOLERANCE

    def height(self, width: float, scale: float, least: bool = False) -> float:
        return self.tall * (self.grid.across or (_SMALLEST if least else width / self.wide))

    def culprit(self, width: float) -> tuple[str, Place]:
        return "this hex map", self.grid.place

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        across = self.grid.across or min(rect.width / self.wide, rect.height / self.tall)
        whole = rect.aligned(self.wide * across, self.tall * across, 0.5, 0.5)
        side = max(across - self.gap, TOLERANCE)
        size = self._upright(side, side * _CORNER_TO_CORNER)
        slots = []
        for cell in self.cells:
            along = (cell.hex.half - self.corner.half + 1) / 2
            over = (cell.hex.line - self.corner.line) * _LINE_PITCH
            x, y = self._upright(along * across, (over + _CORNER_TO_CORNER / 2) * across)
            slots.append(Rect(whole.x + x, whole.y + y, 0, 0).aligned(*size, 0.5, 0.5))
            self._draw_cell(painter, cell, slots[-1], scale)
        if self.stroke:
            edges = dict.fromkeys(edge for slot in slots for edge in _edges(slot))
            painter.line(Shape(lines(edges), None, self.stroke._replace(cap="round")))

    def _draw_cell(self, painter: Painter, cell: HexCell, slot: Rect, scale: float) -> None:
        depth = len(painter.backdrops)
        x, y = self._upright(_SIDE_PADDING, _CORNER_PADDING)
        for box in cell.boxes:
            if _wants_padding(box):
                box.padding = (y * slot.height, x * slot.width) * 2
                box.pad_x, box.pad_y = 2 * x * slot.width, 2 * y * slot.height
            box.place_in(painter, slot, scale)
        if cell.label:
            room = slot.inset(_LABEL_DROP[self.grid.is_flat] * slot.height, 0, 0, 0)
            cell.label.place_in(painter, room, scale)
        del painter.backdrops[depth:]

    def _upright(self, along: float, over: float) -> Point:
        """Turn distances along and across the lines of cells into x and y."""
        return (over, along) if self.grid.is_flat else (along, over)


def _wants_padding(box: Box) -> bool:
    element = box.element
    fills_cell = box.set_width is None and box.set_height is None
    return fills_cell and element.padding is None and not {"stack", "image"} & set(element.kinds)


def _edges(slot: Rect) -> Iterator[tuple[Point, Point]]:
    """A cell's edges, rounded and ordered so that an edge shared by two cells is equal."""
    (corners,) = named_shape("hexagon", slot.width, slot.height).polylines
    for start, end in pairwise((round(slot.x + x, 3), round(slot.y + y, 3)) for x, y in corners):
        yield min(start, end), max(start, end)
