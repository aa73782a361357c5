"""Draws a two-sided test sheet, from which a printer's duplex offset can be read."""

from collections.abc import Iterator, Sequence

from boardgen.base.problems import Place, error
from boardgen.draw.color import BLACK
from boardgen.draw.geometry.outline import ellipse, lines, polyline
from boardgen.draw.geometry.rects import Matrix, Rect, shift, turn
from boardgen.draw.scene import Group, Mark, Shape, Stroke
from boardgen.layout.units import PT
from boardgen.press.bookmarks import Bookmark
from boardgen.press.imposition.captions import caption, lettered
from boardgen.press.imposition.duplex import turns_sideways
from boardgen.press.paper import Job
from boardgen.press.sheet import Page

_ROOM_NEEDED = (125.0, 180.0)
_REACH = 10
"""The scales read this many millimetres each way."""
_SCALE_DISTANCE = 22.0
_RULER = 50
_TEXT, _HEADING = 10 * PT, 16 * PT
_FINE, _BOLD = Stroke(BLACK, 0.12), Stroke(BLACK, 0.25)


def calibration_pages(job: Job) -> list[Page]:
    width, height = job.paper[1:]
    if job.printable.width < _ROOM_NEEDED[0] or job.printable.height < _ROOM_NEEDED[1]:
        raise error("the test sheet needs paper of A5 or more", Place("--paper"))
    middle = shift(width / 2, height / 2)
    front = Group(tuple(_front(job)), middle)
    back = Group(tuple(_back(job)), middle.then(shift(*job.offset)))
    return [
        Page(width, height, (front,), (Bookmark((0, 0), "Front"),)),
        Page(width, height, (back,), (Bookmark((1, 0), "Back"),)),
    ]


def _front(job: Job) -> Iterator[Mark]:
    arm = _SCALE_DISTANCE + 12
    yield Shape(lines([((-arm, 0), (arm, 0)), ((0, -arm), (0, arm))]), None, _BOLD)
    yield Shape(ellipse(Rect(0, 0, 0, 0).grown(4)), None, _BOLD)
    yield _arrow(1)
    steps = (
        f"Print both pages on one sheet, at 100%, flipping on the {job.flip} edge.",
        "Then turn the sheet over and hold it up to a light.",
    )
    yield from _paragraph("Duplex test: front", steps, -72)
    ticks = [((x, 60), (x, 57 if x % 10 else 55)) for x in range(0, _RULER + 1, 5)]
    yield Shape(lines([((0, 60), (_RULER, 60)), *ticks]), None, _BOLD, x=-_RULER / 2)
    yield from caption(f"This ruler must measure {_RULER} mm.", 0, 66, _TEXT, BLACK, 0.5)


def _back(job: Job) -> Iterator[Mark]:
    yield _arrow(1 if turns_sideways(job) else -1)
    other = "short" if job.flip == "long" else "long"
    yield from _paragraph("Duplex test: back", ["The front's cross shows through the scales."], -72)
    yield from _scale("X", Matrix())
    yield from _scale("Y", turn(90))
    tried = "Add {:g} to X and {:g} to Y, the offset of this sheet.".format(*job.offset)
    steps = (
        "Read X where the upright line crosses the top scale,",
        "and Y where the level line crosses the side scale.",
        *([tried] if any(job.offset) else []),
        f"Then run: boardgen build --backs duplex --flip {job.flip} --offset=X,Y",
        f"If the two triangles do not meet, use --flip {other}.",
    )
    yield from _paragraph("X = ______     Y = ______", steps, 44)


def _scale(name: str, matrix: Matrix) -> Iterator[Mark]:
    halves = range(-2 * _REACH, 2 * _REACH + 1)
    lengths = (7 if half % 10 == 0 else 5 if half % 2 == 0 else 3 for half in halves)
    ticks = (
        ((half / 2, -_SCALE_DISTANCE), (half / 2, -_SCALE_DISTANCE - length))
        for half, length in zip(halves, lengths, strict=True)
    )
    yield Shape(lines(ticks).transformed(matrix), None, _FINE)
    for step in range(-_REACH, _REACH + 1, 5):
        x, y = matrix.apply(step, -_SCALE_DISTANCE - 10.5)
        yield from caption(str(step), x, y + 1, color=BLACK, across=0.5)
    x, y = matrix.apply(0, -_SCALE_DISTANCE + 5)
    yield from caption(lettered(name, bold=True), x, y + 1.2, _TEXT, BLACK, 0.5)


def _arrow(upward: int) -> Mark:
    corners = [(0, -88 * upward), (-5, -81 * upward), (5, -81 * upward)]
    return Shape(polyline(corners, closed=True), BLACK)


def _paragraph(heading: str, steps: Sequence[str], top: float) -> Iterator[Mark]:
    yield from caption(lettered(heading, bold=True), 0, top, _HEADING, BLACK, 0.5)
    for index, step in enumerate(steps):
        yield from caption(step, 0, top + 8 + 5.5 * index, _TEXT, BLACK, 0.5)
