"""Imposes a saddle-stitched booklet: two pages to a side, in order once the pile is folded."""

from collections.abc import Iterator, Sequence

from boardgen.draw.geometry.outline import lines, rectangle
from boardgen.draw.geometry.rects import IDENTITY, TOLERANCE, Rect, shift, turn
from boardgen.draw.scene import CUT_LINE, FOLD_LINE, Group, Mark, Shape
from boardgen.layout.sizes import Size
from boardgen.press.paper import Job
from boardgen.press.sheet import Piece, Placement, Sheet

_FOLD_MARK = 4.0


def largest_page(job: Job) -> Size:
    """The largest size of a booklet's page, which is half of what the printer can reach."""
    short, long = sorted(job.printable[2:])
    return long / 2, short


def booklet_sheets(pages: Sequence[Piece], job: Job) -> Iterator[Sheet]:
    """The outer side of each sheet, from the cover inward. The pages come in fours."""
    width, height = pages[0].width, pages[0].height
    paper, window = Rect(0, 0, *job.paper[1:]), Rect(0, 0, width, height)
    lie = turn(-90) if paper.height > paper.width else IDENTITY
    to_sheet = shift(-width, -height / 2).then(lie).then(shift(*paper.center))
    guides = (Group(tuple(_guides(width, height, job)), to_sheet),)
    for index in range(0, len(pages) // 2, 2):
        left = pages[-1 - index]._replace(behind=pages[-2 - index].number)
        right = pages[index]._replace(behind=pages[index + 1].number)
        placements = (
            Placement(left, False, to_sheet, window),
            Placement(right, False, shift(width, 0).then(to_sheet), window),
        )
        yield Sheet(paper.width, paper.height, placements, guides)


def _guides(width: float, height: float, job: Job) -> Iterator[Mark]:
    """The fold marks, and a cut line unless the booklet fills the sheet."""
    ends = [((width, y), (width, y + _FOLD_MARK)) for y in (0, height - _FOLD_MARK)]
    yield Shape(lines(ends), None, FOLD_LINE)
    most_width, most_height = largest_page(job)
    if width < most_width - TOLERANCE and height < most_height - TOLERANCE:
        yield Shape(rectangle(Rect(0, 0, 2 * width, height)), None, CUT_LINE)
