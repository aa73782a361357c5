"""Sets the figures of one paragraph side by side, each over its caption."""

import math
from collections.abc import Sequence

from boardgen.draw.geometry.rects import Rect
from boardgen.draw.paint.painter import Painter
from boardgen.draw.rulebook.figures import ScalableDrawing
from boardgen.draw.rulebook.prose import Prose
from boardgen.draw.rulebook.strips import Strip

_GAP, _ABOVE_CAPTION = 3.0, 1.2
_MOST_IN_A_ROW = 6
_TALLEST = 0.7
"""The most of a column that a figure takes, which leaves room for a heading and a caption."""


def figure_strips(
    drawings: Sequence[ScalableDrawing],
    captions: Sequence[Prose],
    left: float,
    width: float,
    height: float,
) -> list[Strip]:
    """A strip for each row of figures. All shrink alike, so pieces keep their relative sizes."""
    count = math.ceil(len(drawings) / math.ceil(len(drawings) / _MOST_IN_A_ROW))
    rows = [slice(start, start + count) for start in range(0, len(drawings), count)]
    widest = max(sum(drawing.width for drawing in drawings[row]) for row in rows)
    tallest = max(drawing.height for drawing in drawings)
    scale = min(1, max(1, width - _GAP * (count - 1)) / widest, _TALLEST * height / tallest)
    scaled = [drawing.scaled(scale) for drawing in drawings]
    return [_row(scaled[row], captions[row], left, width) for row in rows]


def _row(
    drawings: Sequence[ScalableDrawing], captions: Sequence[Prose], left: float, width: float
) -> Strip:
    """One row of figures. A caption may be wider than its figure, if there is room to spare."""
    spare = (width - sum(drawing.width + _GAP for drawing in drawings) + _GAP) / len(drawings)
    slots = [
        max(drawing.width, min(caption.widths[1], drawing.width + spare))
        for drawing, caption in zip(drawings, captions, strict=True)
    ]
    lines = [caption.lines(slot) for caption, slot in zip(captions, slots, strict=True)]
    tall = max(drawing.height for drawing in drawings)
    text = max(map(len, lines)) * captions[0].pitch

    def draw(painter: Painter, x: float, y: float) -> None:
        x += left + (width - sum(slots) - _GAP * (len(slots) - 1)) / 2
        for drawing, caption, own, slot in zip(drawings, captions, lines, slots, strict=True):
            drawing.draw(painter, Rect(x, y, slot, tall).aligned(*drawing[:2], 0.5, 1))
            caption.draw(painter, own, x, y + tall + _ABOVE_CAPTION, slot)
            x += slot + _GAP

    return Strip(tall + text + _ABOVE_CAPTION, captions[0].place, draw)
