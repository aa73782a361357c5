"""Makes the cells that are packed on sheets: a face or a fold-over pair, with its bleed."""

from functools import lru_cache
from typing import NamedTuple

from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.rects import IDENTITY, Matrix, Point, Rect, shift, turn

Ends = tuple[Point, Point]
MARK_ROOM = 1.5
"""The room around a piece with bleed, for cut marks that stay outside the bleed."""


class Panel(NamedTuple):
    """Where one face lies in a cell, and the part of it that is printed."""

    is_back: bool
    matrix: Matrix
    window: Rect
    clip: Outline | None = None


class Nesting(NamedTuple):
    """How rows of like cells tuck into each other. Every second row is staggered."""

    pitch: float
    """From one cell of a row to the next."""
    stagger: float
    drops: tuple[float, float]
    """Down to a staggered row, and from that to the row after it."""


class Cell(NamedTuple):
    """One way to lay a piece on paper: the room that it takes, its faces, cuts and folds."""

    width: float
    height: float
    cut: Rect | None
    """None if the piece is not cut out as a rectangle."""
    panels: tuple[Panel, ...]
    folds: tuple[Ends, ...] = ()
    outline: Outline | None = None
    """The line to cut along round a shaped piece."""
    nesting: Nesting | None = None

    @property
    def pitch(self) -> float:
        return self.nesting.pitch if self.nesting else self.width

    def moved(self, matrix: Matrix, width: float, height: float) -> "Cell":
        return Cell(
            width,
            height,
            self.cut and matrix.bounds(self.cut),
            tuple(panel._replace(matrix=panel.matrix.then(matrix)) for panel in self.panels),
            tuple((matrix.apply(*start), matrix.apply(*end)) for start, end in self.folds),
            self.outline and self.outline.transformed(matrix),
        )

    def turned(self) -> "Cell":
        return self.moved(turn(-90).then(shift(0, self.width)), self.height, self.width)


@lru_cache(maxsize=1024)
def single(width: float, height: float, bleed: float) -> tuple[Cell, ...]:
    face = Rect(0, 0, width, height)
    cell = _padded(face, bleed, (Panel(False, IDENTITY, face.grown(bleed)),))
    return cell, cell.turned()


@lru_cache(maxsize=1024)
def fold_over(width: float, height: float, bleed: float) -> tuple[Cell, ...]:
    """The cells for a pair that folds like a book or a tent, with its back upright either way."""
    spine, ridge = ((width, 0), (width, height)), ((0, height), (width, height))
    book = _padded(Rect(0, 0, 2 * width, height), bleed, beside(width, height, bleed), spine)
    tent = _padded(Rect(0, 0, width, 2 * height), bleed, below(width, height, bleed), ridge)
    return book, tent, book.turned(), tent.turned()


@lru_cache(maxsize=1024)
def standee(width: float, height: float, foot: float, bleed: float) -> tuple[Cell, ...]:
    """The cells for a strip of foot, back, front and foot, whose faces meet head to head."""
    half = height + foot
    window = Rect(0, 0, width, half).grown(bleed).inset(bleed, 0, 0, 0)
    panels = (
        Panel(False, shift(0, half), window),
        Panel(True, turn(180).then(shift(width, half)), window),
    )
    folds = (((0, y), (width, y)) for y in (foot, half, half + height))
    cell = _padded(Rect(0, 0, width, 2 * half), bleed, panels, *folds)
    return cell, cell.turned()


def beside(width: float, height: float, bleed: float) -> tuple[Panel, Panel]:
    """A front, and its back to the right of it."""
    bled = Rect(0, 0, width, height).grown(bleed)
    return (
        Panel(False, IDENTITY, bled.inset(0, bleed, 0, 0)),
        Panel(True, shift(width, 0), bled.inset(0, 0, 0, bleed)),
    )


def below(width: float, height: float, bleed: float) -> tuple[Panel, Panel]:
    """A front, and its back upside down under it."""
    window = Rect(0, 0, width, height).grown(bleed).inset(0, 0, bleed, 0)
    return (
        Panel(False, IDENTITY, window),
        Panel(True, turn(180).then(shift(width, 2 * height)), window),
    )


def _padded(cut: Rect, bleed: float, panels: tuple[Panel, ...], *folds: Ends) -> Cell:
    pad = bleed + MARK_ROOM if bleed else 0
    outer = cut.grown(pad)
    return Cell(0, 0, cut, panels, folds).moved(shift(pad, pad), outer.width, outer.height)
