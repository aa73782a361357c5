"""The back of a sheet: each face where its front will lie once the paper has turned over."""

from boardgen.draw.geometry import Matrix, shift
from boardgen.press.paper import Job
from boardgen.press.sheet import FooterSpot, Placement, Sheet


def reverse_of(front: Sheet, job: Job) -> Sheet:
    """It has no cut marks, as the printer's drift would leave them on the pieces."""
    flip = _flip(job)
    placements = tuple(
        Placement(
            piece,
            True,
            _mirror(piece.width).then(matrix).then(flip).then(shift(*job.offset)),
            _mirror(piece.width).bounds(window),
        )
        for piece, _, matrix, window in front.placements
        if piece.has_back
    )
    if not (placements and front.footer):
        return Sheet(front.width, front.height)
    matrix, width = front.footer
    footer = FooterSpot(_mirror(width).then(matrix).then(flip), width)
    return Sheet(front.width, front.height, placements, footer=footer)


def turns_sideways(job: Job) -> bool:
    """Like the page of a book, rather than of a wall calendar."""
    return (job.flip == "long") == (job.paper.height >= job.paper.width)


def _flip(job: Job) -> Matrix:
    if turns_sideways(job):
        return _mirror(job.paper.width)
    return Matrix(1, 0, 0, -1, 0, job.paper.height)


def _mirror(width: float) -> Matrix:
    return Matrix(-1, 0, 0, 1, width, 0)
