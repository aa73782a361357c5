"""Planning the sheets for a list of pieces."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.draw.geometry import Rect, shift
from boardgen.press.captions import footer_spot
from boardgen.press.cells import Cell, fold_over, single
from boardgen.press.duplex import reverse_of
from boardgen.press.guides import cutting_guides
from boardgen.press.packer import Batch, Stretch, fits, pack
from boardgen.press.paper import Job
from boardgen.press.poster import tile_count, tiled
from boardgen.press.sheet import Piece, Placement, Sheet

_MOST_HEADROOM = 8.0


class _Item(NamedTuple):
    piece: Piece
    cells: tuple[Cell, ...]
    """Empty if the piece must be tiled."""
    is_back: bool


def impose(pieces: Sequence[Piece], job: Job) -> list[Sheet]:
    """In the order given. Pages never share a sheet with pieces that are cut out."""
    sheets: list[Sheet] = []
    items = (item for piece in pieces for item in _items(piece, job))
    for (is_page, is_tiled), group in groupby(items, lambda it: (it.piece.is_page, not it.cells)):
        own_job = replace(job, bleed=0) if is_page else job
        if is_tiled:
            large = list(group)
            _check_length(len(sheets) + sum(tile_count(item.piece, own_job) for item in large))
            sheets += (
                sheet for item in large for sheet in tiled(item.piece, item.is_back, own_job)
            )
        else:
            sheets += _packed(list(group), own_job)
    if job.backs == "duplex":
        _check_length(2 * len(sheets))
        return [side for front in sheets for side in (front, reverse_of(front, job))]
    _check_length(len(sheets))
    return sheets


def one_to_a_page(pieces: Sequence[Piece], bleed: float) -> list[Sheet]:
    """For a print shop: each front and then its back, on a page the size of its bleed."""
    _check_length(sum(1 + piece.has_back for piece in pieces))
    sheets = []
    for piece in pieces:
        window, matrix = Rect(0, 0, piece.width, piece.height).grown(bleed), shift(bleed, bleed)
        trim = Rect(bleed, bleed, piece.width, piece.height)
        for is_back in (False, True)[: 1 + piece.has_back]:
            placement = Placement(piece, is_back, matrix, window)
            sheets.append(Sheet(window.width, window.height, (placement,), trim=trim))
    return sheets


def _check_length(pages: int) -> None:
    if pages > limits.PAGES:
        message = f"the kit would be over the limit of {limits.PAGES:,} pages"
        raise error(message, hint="print fewer copies, use larger paper, or build it with --only")


def _items(piece: Piece, job: Job) -> list[_Item]:
    return [_Item(piece, *way) for way in _ways(piece._replace(number=0), job)]


@lru_cache(maxsize=256)
def _ways(piece: Piece, job: Job) -> list[tuple[tuple[Cell, ...], bool]]:
    bleed = 0 if piece.is_page else job.bleed
    folds = piece.has_back and job.backs == "fold"
    pairs = fold_over(piece.width, piece.height, bleed)
    if folds and not piece.is_page and _any_fits(pairs, job):
        return [(pairs, False)]
    cells = single(piece.width, piece.height, bleed)
    # Too large to fold, the back follows its front and is glued to it.
    return [(cells if _any_fits(cells, job) else (), back) for back in (False, True)[: 1 + folds]]


def _any_fits(cells: tuple[Cell, ...], job: Job) -> bool:
    return any(fits(cell, room) for room in (job.room(), job.room(True)) for cell in cells)


def _packed(items: list[_Item], job: Job) -> Iterator[Sheet]:
    batches = [Batch(len(list(run)), cells) for cells, run in groupby(items, lambda it: it.cells)]
    plans = [
        (stretches, at_side)
        for at_side in (False, True)
        for tightly in (False, True)[: min(2, len(batches))]
        if (stretches := pack(batches, job.room(at_side), tightly))
    ]
    if not plans:
        # One batch needs the footer below and another needs it at the side.
        yield from _packed(items[: len(items) // 2], job)
        yield from _packed(items[len(items) // 2 :], job)
        return
    stretches, at_side = min(plans, key=lambda plan: plan[0][-1].sheet)
    _check_length(stretches[-1].sheet + 1)
    waiting = iter(items)
    for _, on_sheet in groupby(stretches, lambda stretch: stretch.sheet):
        yield _sheet(list(on_sheet), waiting, job, at_side)


def _sheet(stretches: list[Stretch], waiting: Iterator[_Item], job: Job, at_side: bool) -> Sheet:
    room = job.room(at_side)
    cells = _spread(tuple(stretch._replace(sheet=0) for stretch in stretches), room)
    placements = tuple(
        Placement(item.piece, item.is_back or panel.is_back, panel.matrix, panel.window)
        for cell, item in zip(cells, waiting, strict=False)
        for panel in cell.panels
    )
    needs_cutting = len(cells) > 1 or not placements[0].piece.is_page
    guides = cutting_guides(cells, room, job.bleed) if needs_cutting else ()
    return Sheet(job.paper.width, job.paper.height, placements, guides, footer_spot(job, at_side))


@lru_cache(maxsize=64)
def _spread(stretches: tuple[Stretch, ...], room: Rect) -> tuple[Cell, ...]:
    """Each cell in its place on the sheet, the block centred across and near the top."""
    left = room.x + (room.width - max(stretch.right for stretch in stretches)) / 2
    top = room.y + min(_MOST_HEADROOM, (room.height - stretches[-1].bottom) / 2)
    return tuple(
        cell.moved(shift(left + x + index * cell.width, top + y), cell.width, cell.height)
        for _, x, y, _, cell, size in stretches
        for index in range(size)
    )
