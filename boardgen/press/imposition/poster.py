"""Tiles a piece that is too large for the paper over sheets that overlap."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from boardgen.draw.color import WHITE
from boardgen.draw.geometry.outline import lines, named_shape, polyline, rectangle
from boardgen.draw.geometry.rects import IDENTITY, TOLERANCE, Matrix, Rect, shift, stretch, turn
from boardgen.draw.scene import CUT_LINE, FOLD_LINE, Group, Mark, Shape
from boardgen.press.imposition.captions import caption, footer_spot, phrase
from boardgen.press.imposition.guides import GREY, TICK
from boardgen.press.paper import Job
from boardgen.press.sheet import NET, Piece, Placement, Sheet

OVERLAP = 10.0
_KEY_HEIGHT = 15.0
_MARK = 2.0
_MAP_WIDTH = 24.0
_LINES_NEED = 120.0


class _Grid(NamedTuple):
    whole: Rect
    """The piece and its bleed, as it lies on the sheets."""
    turn: Matrix
    columns: int
    rows: int

    def tile(self, column: int, row: int) -> Rect:
        width = (self.whole.width + OVERLAP * (self.columns - 1)) / self.columns
        height = (self.whole.height + OVERLAP * (self.rows - 1)) / self.rows
        x, y = column * (width - OVERLAP), row * (height - OVERLAP)
        return Rect(self.whole.x + x, self.whole.y + y, width, height)


def tile_count(piece: Piece, job: Job) -> int:
    grid = _grid(piece, job)
    return grid.columns * grid.rows


def tiled(piece: Piece, is_back: bool, job: Job) -> Iterator[Sheet]:
    grid, room = _grid(piece, job), _room(job)
    back_to_face = turn(90) if grid.turn != IDENTITY else IDENTITY
    for row in range(grid.rows):
        for column in range(grid.columns):
            tile = grid.tile(column, row)
            spot = room.aligned(tile.width, tile.height, 0.5, 0)
            to_sheet = shift(spot.x - tile.x, spot.y - tile.y)
            matrix = grid.turn.then(to_sheet)
            cut = matrix.bounds(Rect(0, 0, piece.width, piece.height))
            guides = (
                Group(tuple(_edge(piece, matrix, job)), clip=rectangle(spot.grown(0.1))),
                *_trim_ticks(cut, spot),
                *_joins(grid, column, row, spot),
                *_key(grid, column, row, job),
            )
            placement = Placement(piece, is_back, matrix, back_to_face.bounds(tile))
            yield Sheet(job.paper.width, job.paper.height, (placement,), guides, footer_spot(job))


def _edge(piece: Piece, matrix: Matrix, job: Job) -> Iterator[Mark]:
    """The piece's cut line. A net has its own, and a rectangle with bleed has ticks instead."""
    if piece.shape != NET and (piece.shape != "rect" or not job.bleed):
        outline = named_shape(piece.shape, piece.width, piece.height)
        yield Shape(outline.transformed(matrix), None, CUT_LINE)


def _room(job: Job) -> Rect:
    return job.room().inset(0, 0, _KEY_HEIGHT, 0).grown(-_MARK)


def _grid(piece: Piece, job: Job) -> _Grid:
    room, face = _room(job), Rect(0, 0, piece.width, piece.height).grown(job.bleed)

    def needed(length: float, available: float) -> int:
        return max(1, math.ceil((length - OVERLAP - TOLERANCE) / (available - OVERLAP)))

    ways = ((matrix.bounds(face), matrix) for matrix in (IDENTITY, turn(-90)))
    grids = (
        _Grid(whole, matrix, needed(whole.width, room.width), needed(whole.height, room.height))
        for whole, matrix in ways
    )
    return min(grids, key=lambda grid: grid.columns * grid.rows)


def _name(column: int, row: int) -> str:
    letters = chr(ord("A") + column % 26) * (column // 26 + 1)
    return f"{letters}{row + 1}"


def _trim_ticks(piece: Rect, spot: Rect) -> Iterator[Mark]:
    """Crop marks beside the art, in line with the edges of the finished piece."""
    ends = []
    for x in (piece.x, piece.right):
        if spot.holds(Rect(x, spot.y, 0, 0)):
            ends += [((x, y), (x, y + _MARK - 0.4)) for y in (spot.y - _MARK, spot.bottom + 0.4)]
    for y in (piece.y, piece.bottom):
        if spot.holds(Rect(spot.x, y, 0, 0)):
            ends += [((x, y), (x + _MARK - 0.4, y)) for x in (spot.x - _MARK, spot.right + 0.4)]
    if ends:
        yield Shape(lines(ends), None, TICK)


def _joins(grid: _Grid, column: int, row: int, spot: Rect) -> Iterator[Mark]:
    """Triangles mark each edge to cut, and the dashed line that a neighbour's edge will cover."""
    lengthwise = turn(-90).then(shift(spot.x, spot.bottom))
    across = Matrix(1, 0, 0, 1, spot.x, spot.y)
    for matrix, length, depth, index, count in (
        (lengthwise, spot.height, spot.width, column, grid.columns),
        (across, spot.width, spot.height, row, grid.rows),
    ):
        marks: list[Mark] = []
        if index:
            marks += [*_triangles(0, length), Shape(lines([((0, 0), (length, 0))]), None, CUT_LINE)]
        if index < count - 1:
            y = depth - OVERLAP
            # Just under the neighbour's edge, so that it is hidden once the two are joined.
            dashes = Shape(lines([((0, y + 0.2), (length, y + 0.2))]), None, FOLD_LINE)
            marks += [*_triangles(y, length), dashes]
        yield Group(tuple(marks), matrix)


def _triangles(y: float, length: float) -> Iterator[Mark]:
    for tip, base in ((0.0, -_MARK), (length, length + _MARK)):
        corners = [(tip, y), (base, y - _MARK / 2), (base, y + _MARK / 2)]
        yield Shape(polyline(corners, closed=True), TICK.color)


def _key(grid: _Grid, column: int, row: int, job: Job) -> Iterator[Mark]:
    """The assembly map, with this sheet shaded, and what to do."""
    room = job.room()
    box = Rect(room.x, room.bottom - _KEY_HEIGHT + 2, _MAP_WIDTH, _KEY_HEIGHT - 2.5)
    scale = min(box.width / grid.whole.width, box.height / grid.whole.height)
    plan = box.aligned(grid.whole.width * scale, grid.whole.height * scale, 0, 0.5)
    to_plan = stretch(Rect(0, 0, grid.columns, grid.rows), plan)
    ends = [((x, 0), (x, grid.rows)) for x in range(grid.columns + 1)]
    ends += [((0, y), (grid.columns, y)) for y in range(grid.rows + 1)]
    yield Shape(rectangle(plan), WHITE)
    yield Shape(rectangle(to_plan.bounds(Rect(column, row, 1, 1))), GREY)
    yield Shape(lines(ends).transformed(to_plan), None, TICK)
    first, last = _name(0, 0), _name(grid.columns - 1, grid.rows - 1)
    part = phrase(job, "tile_part", bold=True, part=_name(column, row), first=first, last=last)
    yield from caption(part, plan.right + 3, box.y + 3.5)
    if room.width >= _LINES_NEED:
        steps = phrase(job, "tile_cut"), phrase(job, "tile_join", overlap=f"{OVERLAP:g}")
        for index, step in enumerate(steps):
            yield from caption(step, plan.right + 3, box.y + 7 + 3.5 * index)
