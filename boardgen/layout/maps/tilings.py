"""Describes the ways that cells fill a plane: squares, and hexes with pointed or flat tops."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

Spot = tuple[int, int]
"""Where a cell is, across and down. Hexes count in half cells along their straight lines, so a
cell and its neighbour in the next line differ by one in each number ("doubled coordinates")."""
_LINE_PITCH, _CORNER_TO_CORNER = math.sqrt(3) / 2, 2 / math.sqrt(3)
_DIAGONALS = {
    "north-west": (-1, -1),
    "north-east": (1, -1),
    "south-west": (-1, 1),
    "south-east": (1, 1),
}


@dataclass(frozen=True, eq=False)
class Tiling:
    """One kind of grid. Its lengths are in cells, measured from side to side."""

    name: str
    """`squares`, `pointed` or `flat`."""
    pitch: tuple[float, float]
    """How far a cell's centre moves for a change of one in each number of its spot."""
    cell_size: tuple[float, float]
    sides: Mapping[str, Spot]
    """The step to each cell that shares a side, by its direction."""
    corners: Mapping[str, Spot]
    """The same for the cells that share only a corner."""

    def __reduce__(self) -> str:
        # There is one of each, also in a worker process.
        return self.name.upper()

    def spot_at(self, column: int, row: int) -> Spot:
        """The spot at a column and row, from 0. Every second line of hexes is moved along."""
        if self is SQUARES:
            return column, row
        return (column, 2 * row + column % 2) if self is FLAT else (2 * column + row % 2, row)

    def column_and_row(self, spot: Spot) -> tuple[int, int]:
        """Where a spot is on the map, counted from 1."""
        x, y = spot
        return x // (2 if self is POINTED else 1) + 1, y // (2 if self is FLAT else 1) + 1

    def steps_between(self, one: Spot, other: Spot) -> int:
        """The number of steps from side to side, if nothing is in the way."""
        x, y = abs(one[0] - other[0]), abs(one[1] - other[1])
        if self is SQUARES:
            return x + y
        lines, halves = (x, y) if self is FLAT else (y, x)
        return lines + max(0, halves - lines) // 2

    def orientations(
        self, shape: Iterable[Spot], is_turned: bool, is_mirrored: bool
    ) -> set[tuple[Spot, ...]]:
        """Each different way that a shape can lie, as steps from one of its cells."""
        forms = [_from_first(shape)]
        if is_mirrored:
            forms.append(tuple((-x, y) for x, y in forms[0]))
        return {
            _from_first(turned)
            for form in forms
            for turned in (self._turns(form) if is_turned else [form])
        }

    def _turns(self, shape: tuple[Spot, ...]) -> Iterator[tuple[Spot, ...]]:
        for _ in self.sides:
            yield (shape := tuple(map(self._turned, shape)))

    def _turned(self, step: Spot) -> Spot:
        """A step after a quarter turn on squares, or a sixth of a turn on hexes."""
        x, y = step
        if self is SQUARES:
            return -y, x
        if self is FLAT:
            return (x + y) // 2, (y - 3 * x) // 2
        return (x - 3 * y) // 2, (x + y) // 2


def _from_first(shape: Iterable[Spot]) -> tuple[Spot, ...]:
    spots = sorted(shape)
    return tuple((x - spots[0][0], y - spots[0][1]) for x, y in spots)


SQUARES = Tiling(
    "squares",
    (1, 1),
    (1, 1),
    {"north": (0, -1), "west": (-1, 0), "east": (1, 0), "south": (0, 1)},
    _DIAGONALS,
)
POINTED = Tiling(
    "pointed",
    (0.5, _LINE_PITCH),
    (1, _CORNER_TO_CORNER),
    {"west": (-2, 0), "east": (2, 0), **_DIAGONALS},
    {},
)
FLAT = Tiling(
    "flat",
    (_LINE_PITCH, 0.5),
    (_CORNER_TO_CORNER, 1),
    {"north": (0, -2), "south": (0, 2), **_DIAGONALS},
    {},
)
