"""Fits pieces that are a half or a quarter of a sheet, such as A5 and A6 score sheets."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgen.draw.geometry.rects import TOLERANCE, Rect
from boardgen.layout.sizes import PAPER_SIZES, Size
from boardgen.press.imposition.cells import Cell, single
from boardgen.press.paper import Job
from boardgen.press.sheet import Piece

_MARGIN_STEP = 0.05


class Sharing(NamedTuple):
    """How more pieces of one size could go on a sheet."""

    now: int
    best: int
    margin: float
    """The widest margin at which `best` of them fit."""
    size: tuple[int, int]
    """The largest size at which `best` of them fit with the margin as it is."""


def is_paper_size(piece: Piece) -> bool:
    return piece.shape == "rect" and tuple(sorted(piece[1:3])) in PAPER_SIZES.values()


def inside_margin(job: Job) -> Rect:
    return Rect(0, 0, job.paper.width, job.paper.height).grown(-job.margin)


def needs_whole_paper(cells: Sequence[Cell], job: Job) -> bool:
    """True if more of them fit on a sheet that has no footer."""
    return _count(cells, inside_margin(job)) > _count(cells, job.room(), job.room(True))


def better_sharing(piece: Piece, copies: int, job: Job) -> Sharing | None:
    """How a narrower margin would put twice as many on a sheet and save paper, if it would."""
    if job.bleed or not is_paper_size(piece):
        return None
    cells = single(piece.width, piece.height, 0)

    def count_at(margin: float) -> int:
        return _count(cells, inside_margin(replace(job, margin=margin)))

    now, best = count_at(job.margin), count_at(0)
    if copies <= now or best < max(1, 2 * now):
        return None
    steps = round(job.margin / _MARGIN_STEP)
    margin = _MARGIN_STEP * _last(steps, lambda step: count_at(step * _MARGIN_STEP) == best)

    def scaled(percent: int) -> Size:
        return piece.width * percent // 100, piece.height * percent // 100

    def fits(percent: int) -> bool:
        return _count(single(*scaled(percent or 1), 0), job.room(), job.room(True)) >= best

    width, height = scaled(_last(100, fits))
    return Sharing(now, best, round(margin, 2), (int(width), int(height)))


def _last(most: int, holds: Callable[[int], bool]) -> int:
    """Find by binary search the last number, up to `most`, for which a test holds."""
    return bisect_left(range(most + 1), True, key=lambda number: not holds(number)) - 1


def _count(cells: Sequence[Cell], *rooms: Rect) -> int:
    return max(
        int((room.width + TOLERANCE) / cell.width) * int((room.height + TOLERANCE) / cell.height)
        for cell in cells
        for room in rooms
    )
