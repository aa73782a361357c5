"""Cut and fold marks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from boardgen.draw.color import WHITE, Color
from boardgen.draw.geometry import Point, Rect, bounding
from boardgen.draw.outline import Outline, lines, rectangle
from boardgen.draw.scene import CUT_LINE, Mark, Shape, Stroke
from boardgen.press.cells import MARK_ROOM, Cell

Ends = tuple[Point, Point]
GREY = Color(0.38, 0.4, 0.44)
TICK = Stroke(Color(0.15, 0.15, 0.18), 0.15)
FOLD = Stroke(GREY, 0.2, (1.5, 1.5))
_FOLD_GAPS = FOLD._replace(color=WHITE, dash_offset=1.5)
"""Shows the fold between two dark faces."""
_FOLD_TICK = TICK._replace(dash=(0.7, 0.7))
_TICK_GAP, _TICK_LENGTH = 0.8, 3.5


@lru_cache(maxsize=64)
def cutting_guides(cells: tuple[Cell, ...], room: Rect, bleed: float) -> tuple[Mark, ...]:
    """Without bleed each piece is outlined, so that no cut takes away the mark for the next."""
    cuts, folds = [cell.cut for cell in cells], [cell.fold for cell in cells if cell.fold]
    gap = bleed + MARK_ROOM if bleed else _TICK_GAP
    ticks = list(
        _outside(cuts, room, (t for cut in cuts for t in _corner_ticks(cut, gap, _TICK_LENGTH)))
    )
    outlines = Outline([])
    if bleed:
        ticks += (tick for cut in cuts for tick in _corner_ticks(cut, bleed + 0.1, MARK_ROOM - 0.1))
    else:
        outlines = Outline(segment for cut in cuts for segment in rectangle(cut).segments)
    fold_ticks = _outside(cuts, room, (tick for fold in folds for tick in _beyond(fold, gap)))
    marks = (
        (outlines, CUT_LINE),
        (lines(ticks), TICK),
        (lines(folds), FOLD),
        (lines(folds), _FOLD_GAPS),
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


def _outside(cuts: Sequence[Rect], room: Rect, ticks: Iterable[Ends]) -> Iterator[Ends]:
    """The ticks that lie outside the block of pieces, cut to the length that the room allows."""
    block = bounding([corner for cut in cuts for corner in (cut[:2], (cut.right, cut.bottom))])
    for start, (x, y) in dict.fromkeys(ticks):
        if room.holds(Rect(*start, 0, 0)) and not block.holds(Rect(*start, 0, 0)):
            yield start, (min(max(x, room.x), room.right), min(max(y, room.y), room.bottom))
