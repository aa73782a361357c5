"""Cut and fold marks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from boardgen.draw.color import Color
from boardgen.draw.geometry import TOLERANCE, Point, Rect, bounding
from boardgen.draw.outline import Outline, lines, rectangle
from boardgen.draw.scene import Mark, Shape, Stroke
from boardgen.press.cells import MARK_ROOM, Cell

Ends = tuple[Point, Point]
GREY = Color(0.38, 0.4, 0.44)
CUT = Stroke(Color(0.55, 0.56, 0.6), 0.12)
TICK = Stroke(Color(0.15, 0.15, 0.18), 0.15)
FOLD = Stroke(Color(0.55, 0.56, 0.6), 0.25, (1.6, 1.2))
_TICK_GAP, _TICK_LENGTH = 0.8, 3.5


@lru_cache(maxsize=64)
def cutting_guides(cells: tuple[Cell, ...], room: Rect, bleed: float) -> tuple[Mark, ...]:
    """Without bleed each piece is outlined, so that no cut takes away the mark for the next."""
    cuts, folds = [cell.cut for cell in cells], [cell.fold for cell in cells if cell.fold]
    if bleed:
        ticks = [tick for cut in cuts for tick in _corner_ticks(cut, bleed + 0.1, MARK_ROOM - 0.1)]
        marks = [(lines(ticks), TICK)]
    else:
        outlines = Outline(segment for cut in cuts for segment in rectangle(cut).segments)
        marks = [(outlines, CUT), (lines(_outer_ticks(cuts, room)), TICK)]
    marks.append((lines(folds), FOLD))
    return tuple(Shape(outline, None, stroke) for outline, stroke in marks if outline.segments)


def _corner_ticks(cut: Rect, gap: float, length: float) -> Iterator[Ends]:
    for x, across in ((cut.x, -1), (cut.right, 1)):
        for y, down in ((cut.y, -1), (cut.bottom, 1)):
            yield (x + across * gap, y), (x + across * (gap + length), y)
            yield (x, y + down * gap), (x, y + down * (gap + length))


def _outer_ticks(cuts: Sequence[Rect], room: Rect) -> Iterator[Ends]:
    """Those outside the block of pieces, as long as the room allows."""
    block = bounding([corner for cut in cuts for corner in (cut[:2], (cut.right, cut.bottom))])
    inside = block.grown(TOLERANCE)
    for start, (x, y) in dict.fromkeys(
        tick for cut in cuts for tick in _corner_ticks(cut, _TICK_GAP, _TICK_LENGTH)
    ):
        if room.holds(Rect(*start, 0, 0)) and not inside.holds(Rect(*start, 0, 0)):
            yield start, (min(max(x, room.x), room.right), min(max(y, room.y), room.bottom))
