"""Holds a finished map: the names of its cells, where they lie, and which of them touch."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from boardgen.base.problems import Place, error, suggest
from boardgen.layout.maps.outlines import HOLE, OutlineCell
from boardgen.layout.maps.tilings import Spot, Tiling

CellName = str | int
"""`C4` on a grid. A place goes by a word or a number."""
Links = Mapping[CellName, Mapping[CellName, float]]
"""For each cell, the length of the step to each of its neighbours, all in reading order."""
Centres = dict[CellName, tuple[float, float]]
_BETWEEN_PLACES = 2.0
"""The distance between the centres of the two nearest places, as a number of their widths."""


class GridCell(NamedTuple):
    spot: Spot
    column: int
    row: int
    letter: str
    place: Place | None
    """The row of the picture in which it was typed."""


class MapGeometry:
    """What grids and linked places share. A length on paper is in cells, from side to side."""

    names: tuple[CellName, ...]
    """In reading order. Places are in the order written."""
    cell_size: tuple[float, float] = (1, 1)

    @cached_property
    def order(self) -> dict[CellName, int]:
        return {name: index for index, name in enumerate(self.names)}

    @cached_property
    def links(self) -> Links:
        raise NotImplementedError

    @cached_property
    def centres(self) -> Centres:
        """The middle of each cell, across and down from the top left corner of the drawing."""
        points = self._points()
        left, top = (min(point[axis] for point in points.values()) for axis in (0, 1))
        width, height = self.cell_size
        return {
            name: (x - left + width / 2, y - top + height / 2) for name, (x, y) in points.items()
        }

    @cached_property
    def size(self) -> tuple[float, float]:
        """The width and height of the drawing."""
        right, bottom = (max(point[axis] for point in self.centres.values()) for axis in (0, 1))
        return right + self.cell_size[0] / 2, bottom + self.cell_size[1] / 2

    def hint_for(self, unknown: object) -> str:
        """Advice for someone who named a cell that is not on the map."""
        return suggest(str(unknown), self.names)

    def _points(self) -> Centres:
        raise NotImplementedError


class GridGeometry(MapGeometry):
    """Squares or hexes. Columns and rows are counted from the top left, holes included."""

    def __init__(
        self, tiling: Tiling, outline: Sequence[OutlineCell], place: Place, diagonals: bool = False
    ) -> None:
        if all(cell.letter == HOLE for cell in outline):
            raise error("this picture has no cells", place, "type some letters")
        left, top = (min(cell.spot[axis] for cell in outline) for axis in (0, 1))
        cells: list[GridCell] = []
        for (x, y), letter, typed_at in outline:
            if letter != HOLE:
                spot = x - left, y - top
                cells.append(GridCell(spot, *tiling.column_and_row(spot), letter, typed_at))
        cells.sort(key=lambda cell: (cell.row, cell.column))
        self.tiling, self.cell_size = tiling, tiling.cell_size
        self.cells: dict[CellName, GridCell] = {
            f"{column_name(cell.column)}{cell.row}": cell for cell in cells
        }
        self.names = tuple(self.cells)
        self.name_at = {cell.spot: name for name, cell in self.cells.items()}
        self.steps = (*tiling.sides.values(), *(tiling.corners.values() if diagonals else ()))
        """The steps that lead to a cell's neighbours."""

    @cached_property
    def links(self) -> Links:
        def around(x: int, y: int) -> list[CellName]:
            near = (self.name_at.get((x + dx, y + dy)) for dx, dy in self.steps)
            return sorted(filter(None, near), key=self.order.__getitem__)

        return {name: dict.fromkeys(around(*cell.spot), 1) for name, cell in self.cells.items()}

    def ray(self, name: CellName, step: Spot) -> tuple[CellName, ...]:
        """The cells in one direction, from the next one up to the edge or a hole."""
        (x, y), cells = self.cells[name].spot, []
        while following := self.name_at.get((x := x + step[0], y := y + step[1])):
            cells.append(following)
        return tuple(cells)

    def hint_for(self, unknown: object) -> str:
        if (meant := str(unknown).strip().upper()) in self.cells:
            return f"did you mean {meant}?"
        return f"its cells run from {self.names[0]} to {self.names[-1]}"

    def _points(self) -> Centres:
        across, down = self.tiling.pitch
        return {name: (x * across, y * down) for (x, y), name in self.name_at.items()}


class PlacesGeometry(MapGeometry):
    """Places joined by links. With no positions, they are drawn in a ring."""

    def __init__(self, links: Links, positions: Centres, is_one_way: bool) -> None:
        self.names, self.is_one_way = tuple(links), is_one_way
        self._links, self._positions = links, positions

    @cached_property
    def links(self) -> Links:
        return {
            name: {other: lengths[other] for other in sorted(lengths, key=self.order.__getitem__)}
            for name, lengths in self._links.items()
        }

    @cached_property
    def pairs(self) -> tuple[tuple[CellName, CellName], ...]:
        """The two ends of each link. One that leads both ways is listed once."""
        return tuple(
            (name, other)
            for name, others in self.links.items()
            for other in others
            if self.is_one_way or self.order[name] < self.order[other]
        )

    def _points(self) -> Centres:
        turn = math.tau / len(self.names)
        points = self._positions or {
            name: (math.sin(turn * index), -math.cos(turn * index))
            for name, index in self.order.items()
        }
        nearest = min((math.dist(*pair) for pair in combinations(points.values(), 2)), default=1)
        scale = _BETWEEN_PLACES / nearest
        return {name: (x * scale, y * scale) for name, (x, y) in points.items()}


def column_name(column: int) -> str:
    """The name of a column as a spreadsheet has it: Z is followed by AA."""
    rest, last = divmod(column - 1, 26)
    return (column_name(rest) if rest else "") + chr(ord("A") + last)
