"""The rectangles that get packed: a face, or a fold-over pair, with its bleed and its marks."""

from functools import lru_cache
from typing import NamedTuple

from boardgen.draw.geometry import IDENTITY, Matrix, Point, Rect, shift, turn

MARK_ROOM = 1.5
"""Around a piece with bleed, for cut marks that stay outside the bleed."""


class Panel(NamedTuple):
    is_back: bool
    matrix: Matrix
    window: Rect


class Cell(NamedTuple):
    width: float
    height: float
    cut: Rect
    panels: tuple[Panel, ...]
    fold: tuple[Point, Point] | None = None

    def moved(self, matrix: Matrix, width: float, height: float) -> "Cell":
        panels = tuple(panel._replace(matrix=panel.matrix.then(matrix)) for panel in self.panels)
        fold = self.fold and (matrix.apply(*self.fold[0]), matrix.apply(*self.fold[1]))
        return Cell(width, height, matrix.bounds(self.cut), panels, fold)

    def turned(self) -> "Cell":
        return self.moved(turn(-90).then(shift(0, self.width)), self.height, self.width)


@lru_cache(maxsize=1024)
def single(width: float, height: float, bleed: float) -> tuple[Cell, ...]:
    face = Rect(0, 0, width, height)
    cell = _padded(face, bleed, (Panel(False, IDENTITY, face.grown(bleed)),))
    return cell, cell.turned()


@lru_cache(maxsize=1024)
def fold_over(width: float, height: float, bleed: float) -> tuple[Cell, ...]:
    """Like a book or like a tent. Either way, turning the piece over shows its back upright."""
    bled = Rect(0, 0, width, height).grown(bleed)
    beside = (
        Panel(False, IDENTITY, bled.inset(0, bleed, 0, 0)),
        Panel(True, shift(width, 0), bled.inset(0, 0, 0, bleed)),
    )
    below = (
        Panel(False, IDENTITY, bled.inset(0, 0, bleed, 0)),
        Panel(True, turn(180).then(shift(width, 2 * height)), bled.inset(0, 0, bleed, 0)),
    )
    book = _padded(Rect(0, 0, 2 * width, height), bleed, beside, ((width, 0), (width, height)))
    tent = _padded(Rect(0, 0, width, 2 * height), bleed, below, ((0, height), (width, height)))
    return book, tent, book.turned(), tent.turned()


def _padded(
    cut: Rect, bleed: float, panels: tuple[Panel, ...], fold: tuple[Point, Point] | None = None
) -> Cell:
    pad = bleed + MARK_ROOM if bleed else 0
    outer = cut.grown(pad)
    return Cell(0, 0, cut, panels, fold).moved(shift(pad, pad), outer.width, outer.height)
