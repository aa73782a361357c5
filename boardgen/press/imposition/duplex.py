"""Lays out the reverse of a duplex sheet, so that each back lies behind its front."""

from dataclasses import replace

from boardgen.draw.geometry.rects import Matrix, shift
from boardgen.press.paper import Job
from boardgen.press.sheet import FooterSpot, Placement, Sheet


def both_sides(front: Sheet, job: Job) -> tuple[Sheet, Sheet]:
    """A sheet and its reverse, which has no cut marks, as drift would put them on the pieces."""
    placements = tuple(filter(None, (_behind(spot, job) for spot in front.placements)))
    footer = None
    if placements and front.footer:
        matrix, width = front.footer
        footer = FooterSpot(_mirror(width).then(matrix).then(_flip(job)), width)
    reverse = Sheet(front.width, front.height, placements, footer=footer, side="reverse")
    return replace(front, side="front"), reverse


def _behind(front: Placement, job: Job) -> Placement | None:
    """Place a piece's back, or a document's next page. Every shape is its own mirror image."""
    piece, is_back = front.piece, front.piece.behind is None
    if piece.behind is not None:
        piece = piece._replace(number=piece.behind)
    elif not (piece.has_back and piece.is_duplex):
        return None
    mirror = _mirror(piece.width)
    matrix = mirror.then(front.matrix).then(_flip(job)).then(shift(*job.offset))
    return Placement(piece, is_back, matrix, mirror.bounds(front.window), front.clip)


def turns_sideways(job: Job) -> bool:
    """Whether the sheet turns like the page of a book, rather than of a wall calendar."""
    return (job.flip == "long") == (job.paper.height >= job.paper.width)


def _flip(job: Job) -> Matrix:
    if turns_sideways(job):
        return _mirror(job.paper.width)
    return Matrix(1, 0, 0, -1, 0, job.paper.height)


def _mirror(width: float) -> Matrix:
    return Matrix(-1, 0, 0, 1, width, 0)
