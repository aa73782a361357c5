"""Packs cells in order by next-fit shelf packing, so that cuts run straight across a sheet.

Shelves of cells that nest, such as hexagons, overlap instead.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from boardgen.draw.geometry.rects import TOLERANCE, Rect
from boardgen.press.imposition.cells import Cell


class PieceBatch(NamedTuple):
    """Pieces of one size, and the cells that any of them could take, best looking first."""

    size: int
    cells: tuple[Cell, ...]


class ShelfRun(NamedTuple):
    """Like cells side by side on a shelf."""

    sheet: int
    x: float
    y: float
    shelf_height: float
    cell: Cell
    size: int
    is_tucked: bool = False
    """Its shelf overlaps the one above, so nothing else can share it."""

    @property
    def right(self) -> float:
        return self.x + (self.size - 1) * self.cell.pitch + self.cell.width

    @property
    def bottom(self) -> float:
        return self.y + self.shelf_height


def fits(cell: Cell, room: Rect) -> bool:
    return cell.width <= room.width + TOLERANCE and cell.height <= room.height + TOLERANCE


def pack(batches: Sequence[PieceBatch], room: Rect, tightly: bool) -> list[ShelfRun] | None:
    """Pack the batches in order, or give None if one of them fits in no way.

    Each ends on the earliest sheet that it can and, with `tightly`, as high up that sheet as it
    can.
    """
    packed: list[ShelfRun] = []
    for batch in batches:
        if not (cells := [cell for cell in batch.cells if fits(cell, room)]):
            return None
        ways = [*((cell,) for cell in cells), *permutations((c for c in cells if c.cut), 2)]
        tries = (list(_lay(batch.size, way, packed[-1] if packed else None, room)) for way in ways)
        packed += min(tries, key=lambda laid: (laid[-1].sheet, tightly * laid[-1].bottom))
    return packed


def _lay(
    count: int, cells: Sequence[Cell], last: ShelfRun | None, room: Rect
) -> Iterator[ShelfRun]:
    """Lay `count` pieces after `last`. A second cell fills shelves too low for the first."""
    sheet: list[ShelfRun] = []
    while count:
        before, last = last, _next_run(count, cells, last, room)
        if not before or last.sheet > before.sheet:
            # Every sheet that holds only this batch is like the first such one.
            while sheet and count > (held := sum(run.size for run in sheet)):
                yield from (ShelfRun(last.sheet, *run[1:]) for run in sheet)
                count -= held
                last = last._replace(sheet=last.sheet + 1, size=min(count, last.size))
            sheet = [last]
        elif sheet:
            sheet.append(last)
        count -= last.size
        yield last


def _next_run(count: int, cells: Sequence[Cell], last: ShelfRun | None, room: Rect) -> ShelfRun:
    for spot in _spots(cells, last):
        cell = spot.cell
        across = int((room.width - spot.x - cell.width + TOLERANCE) // cell.pitch) + 1
        is_low_enough = cell.height <= spot.shelf_height + TOLERANCE
        if across > 0 and is_low_enough and spot.bottom <= room.height + TOLERANCE:
            return spot._replace(size=min(count, across))
    raise AssertionError("a cell that fits has room on a new sheet")


def _spots(cells: Sequence[Cell], last: ShelfRun | None) -> Iterator[ShelfRun]:
    """Where the next run could start, nearest first."""
    first = cells[0]
    if last:
        nesting = first.nesting if first is last.cell else None
        if nesting and (last.is_tucked or not last.x):
            is_staggered = last.x > 0
            x, y = 0 if is_staggered else nesting.stagger, last.y + nesting.drops[is_staggered]
            yield ShelfRun(last.sheet, x, y, first.height, first, 0, is_tucked=True)
        if not (nesting or last.is_tucked):
            yield ShelfRun(last.sheet, last.right, last.y, last.shelf_height, first, 0)
        yield from (ShelfRun(last.sheet, 0, last.bottom, cell.height, cell, 0) for cell in cells)
    yield ShelfRun(last.sheet + 1 if last else 0, 0, 0, first.height, first, 0)
