"""Lays out the children of a `grid` in equal cells."""

import math

from boardgen.draw.elements.boxes.container import Container
from boardgen.draw.geometry.rects import TOLERANCE, Point, Rect
from boardgen.draw.paint.painter import Painter


class Grid(Container):
    """Cells stretch to fill the box, unless every child has a size of its own."""

    def widths(self, scale: float) -> tuple[float, float]:
        least, natural = super().widths(scale)
        columns = min(self.element.columns or len(self.children), len(self.children))
        return least, columns * (natural + self.gap_x) - self.gap_x

    def fits_across(self, width: float, scale: float) -> bool:
        return self.widths(scale)[0] <= width + TOLERANCE

    def height(self, width: float, scale: float, least: bool = False) -> float:
        columns, cell_width = self.columns(width, scale)
        rows = math.ceil(len(self.children) / columns)
        return rows * (self._cell_height(cell_width, scale, least) + self.gap_y) - self.gap_y

    def columns(self, width: float, scale: float) -> tuple[int, float]:
        """The number of columns, and the width of each."""
        least, natural = super().widths(scale)
        pitch = (least if self.element.columns else natural) + self.gap_x
        room_for = int((width + self.gap_x + TOLERANCE) / max(pitch, TOLERANCE))
        columns = max(1, min(room_for, self.element.columns or len(self.children)))
        if self.element.balance:
            columns = math.ceil(len(self.children) / math.ceil(len(self.children) / columns))
        if all(isinstance(child.set_width, float) for child in self.children) and least == natural:
            return columns, natural
        return columns, (width - self.gap_x * (columns - 1)) / columns

    def cells(self, rect: Rect, scale: float) -> list[list[Rect]]:
        columns, width = self.columns(rect.width, scale)
        rows = math.ceil(len(self.children) / columns)
        height = (rect.height - self.gap_y * (rows - 1)) / rows
        if all(isinstance(child.set_height, float) for child in self.children):
            height = min(height, self._cell_height(width, scale, False))
        lefts, gap = self.offsets([width] * columns, rect.width, self.gap_x, self.look.across)
        tops, _ = self.offsets([height] * rows, rect.height, self.gap_y, self.look.down)
        cells = [[Rect(rect.x + x, rect.y + y, width, height) for x in lefts] for y in tops]
        if vacant := rows * columns - len(self.children):
            nudge = vacant * (width + gap) * (0.5 if self.element.balance else self.look.across)
            cells[-1] = [cell._replace(x=cell.x + nudge) for cell in cells[-1][:-vacant]]
        return cells

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        rows = self.cells(rect, scale)
        for child, cell in zip(self.children, (cell for row in rows for cell in row), strict=True):
            self.draw_child(painter, child, cell, scale)
        self.draw_dividers(painter, self._dividers(rows))

    def _dividers(self, rows: list[list[Rect]]) -> list[tuple[Point, Point]]:
        x, y, full = self.gap_x / 2, self.gap_y / 2, rows[0]
        ends = [((full[0].x, row[0].y - y), (full[-1].right, row[0].y - y)) for row in rows[1:]]
        return ends + [((c.x - x, c.y), (c.x - x, c.bottom)) for row in rows for c in row[1:]]

    def _cell_height(self, width: float, scale: float, least: bool) -> float:
        return max(box.height(box.width_in(width, scale), scale, least) for box in self.children)
