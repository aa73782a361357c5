"""Packing cells on shelves, in order, so that every cut can run straight across a sheet."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from boardgen.draw.geometry import TOLERANCE, Rect
from boardgen.press.cells import Cell


class Batch(NamedTuple):
    """Pieces of one size, and the cells that any of them could take, best looking first."""

    size: int
    cells: tuple[Cell, ...]


class Stretch(NamedTuple):
    """Like cells side by side on a shelf."""

    sheet: int
    x: float
    y: float
    shelf_height: float
    cell: Cell
    size: int

    @property
    def right(self) -> float:
        return self.x + self.size * self.cell.width

    @property
    def bottom(self) -> float:
        return self.y + self.shelf_height


def fits(cell: Cell, room: Rect) -> bool:
    return cell.width <= room.width + TOLERANCE and cell.height <= room.height + TOLERANCE


def pack(batches: Sequence[Batch], room: Rect, tightly: bool) -> list[Stretch] | None:
    """Each batch ends on the earliest sheet that it can; `tightly`, as high up it as it can."""
    packed: list[Stretch] = []
    for batch in batches:
        if not (cells := [cell for cell in batch.cells if fits(cell, room)]):
            return None
        ways = [*((cell,) for cell in cells), *permutations(cells, 2)]
        tries = (list(_lay(batch.size, way, packed[-1] if packed else None, room)) for way in ways)
        packed += min(tries, key=lambda laid: (laid[-1].sheet, tightly * laid[-1].bottom))
    return packed


def _lay(count: int, cells: Sequence[Cell], last: Stretch | None, room: Rect) -> Iterator[Stretch]:
    """A second cell fills the shelves that are too low for the first."""
    while count:
        last = _next_stretch(count, cells, last, room)
        count -= last.size
        yield last


def _next_stretch(count: int, cells: Sequence[Cell], last: Stretch | None, room: Rect) -> Stretch:
    spots = [(0, 0.0, 0.0, cells[0].height, cells[0])]
    if last:
        spots = [
            (last.sheet, last.right, last.y, last.shelf_height, cells[0]),
            *((last.sheet, 0.0, last.bottom, cell.height, cell) for cell in cells),
            (last.sheet + 1, 0.0, 0.0, cells[0].height, cells[0]),
        ]
    for sheet, x, y, shelf, cell in spots:
        across = int((room.width - x + TOLERANCE) / cell.width)
        if across and cell.height <= shelf + TOLERANCE and y + shelf <= room.height + TOLERANCE:
            return Stretch(sheet, x, y, shelf, cell, min(count, across))
    raise AssertionError("a cell that fits has room on a new sheet")
