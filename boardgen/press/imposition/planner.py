"""Plans the sheets for a list of pieces, from their sizes alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.draw.geometry.rects import Rect, shift
from boardgen.press.imposition.booklet import booklet_sheets
from boardgen.press.imposition.captions import footer_spot
from boardgen.press.imposition.cells import Cell, fold_over, single, standee
from boardgen.press.imposition.duplex import both_sides
from boardgen.press.imposition.guides import cutting_guides
from boardgen.press.imposition.packer import PieceBatch, ShelfRun, fits, pack
from boardgen.press.imposition.paper_sizes import inside_margin, is_paper_size, needs_whole_paper
from boardgen.press.imposition.poster import tile_count, tiled
from boardgen.press.imposition.shaped_cells import shaped_cells
from boardgen.press.paper import Job
from boardgen.press.sheet import NET, FooterSpot, Piece, Placement, Sheet

_MOST_HEADROOM = 8.0


class _Item(NamedTuple):
    piece: Piece
    cells: tuple[Cell, ...]
    """Empty if the piece must be tiled."""
    is_back: bool
    fills_paper: bool = False
    """It is a half or a quarter of the paper, and takes the footer's room too."""


class _SheetKind(NamedTuple):
    """What pieces must have in common to share a sheet."""

    is_page: bool
    is_tiled: bool
    is_duplex: bool
    fills_paper: bool
    booklet: int


def impose(pieces: Sequence[Piece], job: Job) -> list[Sheet]:
    """Lay pieces on sheets in the order given. Pages never share a sheet with cut-out pieces."""
    sheets: list[Sheet] = []
    items = _items(pieces, job)
    for kind, group in groupby(items, lambda item: _sheet_kind(item, job)):
        fronts = _fronts(list(group), kind, replace(job, bleed=0) if kind.is_page else job)
        for front in fronts:
            sheets += both_sides(front, job) if kind.is_duplex else (front,)
            _check_length(len(sheets))
    return sheets


def _sheet_kind(item: _Item, job: Job) -> _SheetKind:
    piece = item.piece
    is_duplex = piece.is_duplex or job.backs == "duplex"
    if piece.booklet:
        return _SheetKind(True, False, True, False, piece.booklet)
    return _SheetKind(piece.is_page, not item.cells, is_duplex, item.fills_paper, 0)


def _fronts(items: list[_Item], kind: _SheetKind, job: Job) -> Iterator[Sheet]:
    if kind.booklet:
        yield from booklet_sheets([item.piece for item in items], job)
    elif kind.is_tiled:
        _check_length(sum(tile_count(item.piece, job) for item in items))
        yield from (sheet for item in items for sheet in tiled(item.piece, item.is_back, job))
    elif kind.fills_paper:
        yield from _edge_to_edge(items, job)
    else:
        yield from _packed(items, job)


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


def _items(pieces: Sequence[Piece], job: Job) -> Iterator[_Item]:
    for _, alike in groupby(pieces, lambda piece: piece[1:]):
        first, *others = alike
        ways = _ways(first._replace(number=0, behind=None, booklet=0), job)
        for piece in (first, *others):
            piece = piece._replace(height=ways[0].piece.height) if piece.foot else piece
            for _, cells, is_back, fills_paper in ways:
                yield _Item(piece, cells, is_back, fills_paper)


@lru_cache(maxsize=256)
def _ways(piece: Piece, job: Job) -> list[_Item]:
    """What to pack for a piece: one item, or two if its back cannot be folded over."""
    bleed = 0 if piece.is_page else job.bleed
    folds = piece.has_back and not piece.is_duplex
    if folds and not piece.is_page and (pair := _fitted(piece, _cells(piece, bleed, True), job)):
        return [pair]
    # Too large to fold, the back follows its front and is glued to it.
    piece = piece._replace(height=piece.height + piece.foot)
    item = _fitted(piece, _cells(piece, bleed, False), job) or _Item(piece, (), False)
    return [item._replace(is_back=is_back) for is_back in (False, True)[: 1 + folds]]


def _cells(piece: Piece, bleed: float, folds: bool) -> tuple[Cell, ...]:
    width, height = piece.width, piece.height
    if piece.foot and folds:
        return standee(width, height, piece.foot, bleed)
    if piece.shape == NET:
        # A little bleed keeps its neighbours clear of its own cut line.
        return tuple(cell._replace(cut=None) for cell in single(width, height, bleed or 0.5))
    if piece.shape != "rect":
        return shaped_cells(piece.shape, width, height, bleed, folds)
    return (fold_over if folds else single)(width, height, bleed)


def _fitted(piece: Piece, cells: tuple[Cell, ...], job: Job) -> _Item | None:
    """The piece as an item to pack, or None if none of its cells fits on the paper."""
    if is_paper_size(piece) and needs_whole_paper(cells, job):
        return _Item(piece, cells, False, fills_paper=True)
    rooms = (job.packing_room(), job.packing_room(True))
    is_small_enough = any(fits(cell, room) for room in rooms for cell in cells)
    return _Item(piece, cells, False) if is_small_enough else None


def _batches(items: list[_Item]) -> list[PieceBatch]:
    return [PieceBatch(len(list(run)), cells) for cells, run in groupby(items, lambda it: it.cells)]


def _edge_to_edge(items: list[_Item], job: Job) -> Iterator[Sheet]:
    room = inside_margin(job)
    return _sheets(pack(_batches(items), room, True) or [], items, job, room, None)


def _packed(items: list[_Item], job: Job) -> Iterator[Sheet]:
    batches = _batches(items)
    plans = [
        (runs, at_side)
        for at_side in (False, True)
        for tightly in (False, True)[: min(2, len(batches))]
        if (runs := pack(batches, job.packing_room(at_side), tightly))
    ]
    if not plans:
        # One batch needs the footer below and another needs it at the side.
        yield from _packed(items[: len(items) // 2], job)
        yield from _packed(items[len(items) // 2 :], job)
        return
    runs, at_side = min(plans, key=lambda plan: plan[0][-1].sheet)
    room = job.room(at_side)
    if any(it.right > room.width or it.bottom > room.height for it in runs):
        room = job.packing_room(at_side)
    yield from _sheets(runs, items, job, room, footer_spot(job, at_side))


def _sheets(
    runs: list[ShelfRun], items: list[_Item], job: Job, room: Rect, footer: FooterSpot | None
) -> Iterator[Sheet]:
    _check_length(runs[-1].sheet + 1)
    waiting = iter(items)
    for _, on_sheet in groupby(runs, lambda run: run.sheet):
        cells = _spread(tuple(run._replace(sheet=0) for run in on_sheet), room)
        placements = tuple(
            Placement(item.piece, item.is_back or is_back, matrix, window, clip)
            for cell, item in zip(cells, waiting, strict=False)
            for is_back, matrix, window, clip in cell.panels
        )
        needs_cutting = len(cells) > 1 or not placements[0].piece.is_page
        guides = cutting_guides(cells, room, job.bleed) if needs_cutting else ()
        yield Sheet(job.paper.width, job.paper.height, placements, guides, footer)


@lru_cache(maxsize=64)
def _spread(runs: tuple[ShelfRun, ...], room: Rect) -> tuple[Cell, ...]:
    """Each cell in its place on the sheet, the block centred across and near the top."""
    left = room.x + (room.width - max(run.right for run in runs)) / 2
    top = room.y + min(_MOST_HEADROOM, (room.height - runs[-1].bottom) / 2)
    return tuple(
        cell.moved(shift(left + x + index * cell.pitch, top + y), cell.width, cell.height)
        for _, x, y, _, cell, size, _ in runs
        for index in range(size)
    )
