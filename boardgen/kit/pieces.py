"""Turns a kit's parts into the pieces that the press lays out, and advises on margins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest

from boardgen.base.problems import Problem
from boardgen.kit.parts.listing import Part
from boardgen.layout.sizes import Size
from boardgen.press.imposition.paper_sizes import better_sharing
from boardgen.press.paper import Job
from boardgen.press.sheet import NET, Piece


def pieces_of(parts: Sequence[Part], sizes: Sequence[Size], job: Job, is_flat: bool) -> list[Piece]:
    """A piece for each copy of each part. `is_flat` leaves documents as single pages."""
    pieces: list[Piece] = []
    for number, (part, size) in enumerate(zip(parts, sizes, strict=True)):
        if not part.leaf:
            pieces += [_piece(number, part, size, job)] * part.copies
        elif part.leaf.number == 1:
            later = takewhile(lambda page: page.leaf and page.leaf.number > 1, parts[number + 1 :])
            numbers = range(number, number + 1 + len(list(later)))
            for _ in range(part.copies):
                pieces += _leaves(numbers, part, job, is_flat, len(pieces) + 1)
    return pieces


def _leaves(numbers: range, part: Part, job: Job, is_flat: bool, copy: int) -> list[Piece]:
    """One whole copy of a document. `copy` tells it from the others."""
    page = _piece(0, part, part.size, job)
    if part.component.booklet and not is_flat:
        return [page._replace(number=number, booklet=copy) for number in numbers]
    if is_flat or (part.component.backs or job.backs) != "duplex":
        return [page._replace(number=number) for number in numbers]
    pairs = zip_longest(numbers[::2], numbers[1::2])
    return [page._replace(number=odd, behind=even, is_duplex=True) for odd, even in pairs]


def _piece(number: int, part: Part, size: Size, job: Job) -> Piece:
    backs = part.component.backs or job.backs
    is_duplex = part.has_back and backs == "duplex" and not part.foot
    shape = NET if part.net else part.shape
    return Piece(number, *size, part.has_back, part.is_page, is_duplex, shape, part.foot)


def margin_advice(parts: Sequence[Part], job: Job) -> Iterator[Problem]:
    """A warning for each component of A5 or A6 sheets that a narrower margin would double up."""
    copies: Counter[str] = Counter()
    for part in parts:
        copies[part.key] += part.copies
    for part in {part.key: part for part in parts}.values():
        piece = _piece(0, part, part.size, job)
        if part.leaf or (piece.has_back and not piece.is_duplex):
            continue
        if sharing := better_sharing(piece, copies[part.key], job):
            now, best, margin, (width, height) = sharing
            message = (
                f"{best} of {part.key} would fit on one {job.paper.name} page with "
                f"--margin {margin:g}mm; a margin of {job.margin:g} mm leaves room for {now}"
            )
            hint = f"if your printer needs its margin, size: [{width}mm, {height}mm] fits {best}"
            yield Problem(message, part.component.place_of("size"), hint, "warning")
