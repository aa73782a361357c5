"""Makes cells for pieces that are not rectangles. Hexagons and circles nest in a honeycomb."""

import math
from collections.abc import Iterator
from functools import lru_cache

from boardgen.draw.geometry.outline import Outline, named_shape, polyline
from boardgen.draw.geometry.rects import IDENTITY, Matrix, Point, Rect, shift
from boardgen.press.imposition.cells import Cell, Nesting, Panel, below, beside, fold_over, single

_ROW_PITCH = {"hexagon": 0.75, "circle": math.sqrt(3) / 2}
"""From one nested row to the next, as a part of a row's height."""
_SCISSOR_ROOM = 1.5
"""Left between circles when that costs no paper. Hexagons share their cuts instead."""
_HINGE = math.radians(20)
"""Half of the arc along which two circles stay joined."""
_ARC_STEPS = 120
_TRANSPOSE = Matrix(0, 1, 1, 0)


@lru_cache(maxsize=256)
def shaped_cells(
    shape: str, width: float, height: float, bleed: float, folds: bool
) -> tuple[Cell, ...]:
    """The cells that such a piece could take, best looking first."""
    if shape not in _ROW_PITCH:
        outline = named_shape(shape, width, height)
        cells = (fold_over if folds else single)(width, height, bleed)
        return tuple(c._replace(outline=outline.transformed(c.panels[0].matrix)) for c in cells)
    gaps = (_SCISSOR_ROOM, 0) if shape == "circle" and not bleed else (0,)
    return tuple(cell for gap in gaps for cell in _nested(shape, width, height, bleed, folds, gap))


def _nested(
    shape: str, width: float, height: float, bleed: float, folds: bool, gap: float
) -> Iterator[Cell]:
    """The cells for tiles that touch side to side in lines, across the sheet or down it."""
    runs_down = shape == "hexagon" and width > height
    along, across = (height, width) if runs_down else (width, height)
    step, thickness = along + 2 * bleed + gap, across + 2 * bleed + gap
    length = step * (1 + folds)
    if folds:
        # A pair has no bleed at its fold, so its halves sit nearer to the next line's tiles.
        thickness += (bleed + gap / 2) * thickness / step
    x, y = (length - along * (1 + folds)) / 2, (thickness - across) / 2
    cell = _unpadded(shape, width, height, bleed, folds, runs_down)
    if runs_down:
        upright = cell.moved(shift(y, x), thickness, length)
    else:
        upright = cell.moved(shift(x, y), length, thickness)
    tuck = _ROW_PITCH[shape] * thickness
    in_rows = Nesting(length, step / 2, (tuck, tuck))
    in_columns = Nesting(2 * tuck, tuck, (step / 2, length - step / 2))
    turned = upright.turned()
    yield upright._replace(nesting=in_columns if runs_down else in_rows)
    if shape == "circle" and width == height and not folds:
        yield upright._replace(nesting=in_columns)
    else:
        yield turned._replace(nesting=in_rows if runs_down else in_columns)
    # A few large tiles may fit better in a plain grid.
    yield from (upright, turned)


def _unpadded(
    shape: str, width: float, height: float, bleed: float, folds: bool, runs_down: bool
) -> Cell:
    bled = Rect(0, 0, width, height).grown(bleed)
    clip = named_shape(shape, bled.width, bled.height).transformed(shift(bled.x, bled.y))
    if not folds:
        panel = Panel(False, IDENTITY, bled, clip)
        return Cell(0, 0, None, (panel,), (), named_shape(shape, width, height))
    pair = (below if runs_down else beside)(width, height, bleed)
    along, across = (height, width) if runs_down else (width, height)
    half = _rim(shape, along, across)
    matrix = _TRANSPOSE if runs_down else IDENTITY
    fold = matrix.apply(along, half[0][1]), matrix.apply(along, half[-1][1])
    outline: Outline = polyline([*half, *((2 * along - x, y) for x, y in half[::-1])], closed=True)
    panels = tuple(panel._replace(clip=clip) for panel in pair)
    return Cell(0, 0, None, panels, (fold,), outline.transformed(matrix))


def _rim(shape: str, width: float, height: float) -> list[Point]:
    """The edge of a tile whose fold is on its right, from the top of the fold round to its foot."""
    if shape == "hexagon":
        corners = ((1, 0.25), (0.5, 0), (0, 0.25), (0, 0.75), (0.5, 1), (1, 0.75))
        return [(x * width, y * height) for x, y in corners]
    sweep = math.tau - 2 * _HINGE
    angles = (_HINGE + sweep * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
    return [(width * (1 + math.cos(a)) / 2, height * (1 - math.sin(a)) / 2) for a in angles]
