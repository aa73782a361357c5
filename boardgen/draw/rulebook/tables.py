"""Sets a document's tables, with columns as wide as their text needs and a strip per row."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.geometry.outline import lines
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.paint.painter import Painter
from boardgen.draw.rulebook.figures import ScalableDrawing
from boardgen.draw.rulebook.prose import Prose
from boardgen.draw.rulebook.strips import Strip, paint_around
from boardgen.draw.scene import Shape, Stroke

_LONGEST_WHOLE_WORD = 12
"""In ems. A column need not be wider than this for the sake of one word."""


class TableCell(NamedTuple):
    drawings: list[ScalableDrawing]
    prose: Prose

    @property
    def widths(self) -> tuple[float, float]:
        least, natural = self.prose.widths
        drawn = max((drawing.width for drawing in self.drawings), default=0)
        least = min(least, _LONGEST_WHOLE_WORD * self.prose.look.font_size)
        return max(least, drawn), max(natural, drawn)

    def height(self, width: float) -> float:
        text = len(self.prose.lines(width)) * self.prose.pitch
        return sum(drawing.height for drawing in self.drawings) + text

    def draw(self, painter: Painter, rect: Rect) -> None:
        for drawing in self.drawings:
            drawing.draw(painter, rect.aligned(*drawing[:2], self.prose.look.across, 0))
            rect = rect.inset(drawing.height, 0, 0, 0)
        self.prose.draw(painter, self.prose.lines(rect.width), rect.x, rect.y, rect.width)


class TableSetter:
    """Sets one table. Its first row is the header, which is left out if it is empty."""

    def __init__(
        self, rows: list[list[TableCell]], body: Box, header: Box, rule: Stroke | None
    ) -> None:
        self._rows, self._body, self._header, self._rule = rows, body, header, rule
        columns = [[cell.widths for cell in column] for column in zip(*rows, strict=True)]
        self._least = [max(least for least, _ in cells) + body.pad_x for cells in columns]
        self._natural = [max(natural for _, natural in cells) + body.pad_x for cells in columns]

    @property
    def least_width(self) -> float:
        return sum(self._least)

    def strips(self, left: float, width: float) -> list[Strip]:
        """A strip for each row. The header stays with the first, and repeats in later columns."""
        widths = self._widths(width)
        header, *rows = (
            self._row(cells, left, widths, self._body if number else self._header)
            for number, cells in enumerate(self._rows)
        )
        if not any(cell.drawings or cell.prose.spans for cell in self._rows[0]):
            return rows
        later = [replace(row, header=header) for row in rows[1:]]
        return [replace(header, keeps_next=bool(rows)), *rows[:1], *later]

    def _widths(self, room: float) -> list[float]:
        """The columns' widths. Short ones keep to one line, and long ones share what is left."""
        least, natural = self._least, self._natural
        if sum(natural) <= room:
            return [width * room / sum(natural) for width in natural]
        modest = [n if n <= room / len(natural) else w for w, n in zip(least, natural, strict=True)]
        floors = modest if sum(modest) <= room else least
        part = (room - sum(floors)) / (sum(natural) - sum(floors))
        return [low + (high - low) * part for low, high in zip(floors, natural, strict=True)]

    def _row(
        self, cells: list[TableCell], left: float, widths: Sequence[float], style: Box
    ) -> Strip:
        pairs, body = list(zip(cells, widths, strict=True)), self._body
        height = max(cell.height(width - body.pad_x) for cell, width in pairs)
        height = max(height, cells[0].prose.pitch) + body.pad_y
        down = 0.5 if any(cell.drawings for cell in cells) else 0

        def draw_cells(painter: Painter, x: float, y: float) -> None:
            for cell, width in pairs:
                room = Rect(x, y, width, height).inset(*body.padding)
                cell.draw(painter, room.aligned(room.width, cell.height(room.width), 0, down))
                x += width

        def draw(painter: Painter, x: float, y: float) -> None:
            rect = Rect(x + left, y, sum(widths), height)
            paint_around(painter, style, rect, partial(draw_cells, painter, rect.x, y))
            if self._rule:
                ends = (rect.x, rect.bottom), (rect.right, rect.bottom)
                painter.marks.append(Shape(lines([ends]), None, self._rule))

        return Strip(height, cells[0].prose.place, draw)
