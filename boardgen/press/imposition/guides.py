"""Draws a sheet's crop marks, cut lines and fold lines."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from boardgen.draw.color import Color
from boardgen.draw.geometry.outline import Outline, lines, rectangle
from boardgen.draw.geometry.rects import Rect, bounding
from boardgen.draw.scene import CUT_LINE, FOLD_GAPS, FOLD_LINE, Mark, Shape, Stroke
from boardgen.press.imposition.cells import MARK_ROOM, Cell, Ends

GREY = Color(0.38, 0.4, 0.44)
TICK = Stroke(Color(0.15, 0.15, 0.18), 0.15)
_FOLD_TICK = TICK._replace(dash=(0.7, 0.7))
_TICK_GAP, _TICK_LENGTH = 0.8, 3.5


@lru_cache(maxsize=64)
def cutting_guides(cells: tuple[Cell, ...], room: Rect, bleed: float) -> tuple[Mark, ...]:
    """A sheet's guides. Without bleed each piece is outlined, so no cut removes a later mark."""
    cuts = [cell.cut for cell in cells if cell.cut]
    folds = [fold for cell in cells for fold in cell.folds]
    block = _block(cells)
    gap = bleed + MARK_ROOM if bleed else _TICK_GAP
    ticks = list(
        _outside(block, room, (t for cut in cuts for t in _corner_ticks(cut, gap, _TICK_LENGTH)))
    )
    outlines = [cell.outline for cell in cells if cell.outline]
    if bleed:
        ticks += (tick for cut in cuts for tick in _corner_ticks(cut, bleed + 0.1, MARK_ROOM - 0.1))
    else:
        outlines += map(rectangle, cuts)
    straight = (fold for cell in cells if cell.cut for fold in cell.folds)
    fold_ticks = _outside(block, room, (tick for fold in straight for tick in _beyond(fold, gap)))
    marks = (
        (Outline(segment for outline in outlines for segment in outline.segments), CUT_LINE),
        (lines(ticks), TICK),
        (lines(folds), FOLD_LINE),
        (lines(folds), FOLD_GAPS),
        (lines(fold_ticks), _FOLD_TICK),
    )
    return tuple(Shape(outline, None, stroke) for outline, stroke in marks if outline.segments)


def _beyond(line: Ends, gap: float) -> Iterator[Ends]:
    """A tick that carries the line on from each of its ends."""
    for (x0, y0), (x, y) in (line, line[::-1]):
        across, down = (x - x0) / math.dist(*line), (y - y0) / math.dist(*line)
        start, end = ((x + across * far, y + down * far) for far in (gap, gap + _TICK_LENGTH))
        yield start, end


def _corner_ticks(cut: Rect, gap: float, length: float) -> Iterator[Ends]:
    for x, across in ((cut.x, -1), (cut.right, 1)):
        for y, down in ((cut.y, -1), (cut.bottom, 1)):
            yield (x + across * gap, y), (x + across * (gap + length), y)
            yield (x, y + down * gap), (x, y + down * (gap + length))


def _block(cells: Sequence[Cell]) -> Rect:
    """The box around all the pieces on a sheet."""
    rects = (cell.cut or cell.panels[0].matrix.bounds(cell.panels[0].window) for cell in cells)
    outlines = (cell.outline.bounds for cell in cells if cell.outline)
    return bounding([xy for r in (*rects, *outlines) for xy in (r[:2], (r.right, r.bottom))])


def _outside(block: Rect, room: Rect, ticks: Iterable[Ends]) -> Iterator[Ends]:
    """The ticks that lie outside the block of pieces, cut to the length that the room allows."""
    for start, (x, y) in dict.fromkeys(ticks):
        if room.holds(Rect(*start, 0, 0)) and not block.holds(Rect(*start, 0, 0)):
            yield start, (min(max(x, room.x), room.right), min(max(y, room.y), room.bottom))
