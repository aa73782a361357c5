"""Sets the text that the press adds: footers, and the labels on tiles and test sheets."""

from collections.abc import Iterator
from itertools import groupby

from boardgen.draw.color import Color
from boardgen.draw.fonts.shaper import GlyphRun, PlacedCluster, clusters_of, runs_of, shape_text
from boardgen.draw.fonts.theme_fonts import text_typeface
from boardgen.draw.geometry.rects import shift, turn
from boardgen.draw.scene import Group, Mark
from boardgen.draw.text.paragraph import one_line
from boardgen.draw.text.text_marks import text_marks
from boardgen.layout.units import PT
from boardgen.press.imposition.guides import GREY
from boardgen.press.paper import FOOTER, Job
from boardgen.press.sheet import FooterSpot

SMALL = 7.5 * PT
_BASELINE = FOOTER - 0.8


def caption(
    words: str | tuple[GlyphRun, ...],
    x: float,
    y: float,
    size: float = SMALL,
    color: Color = GREY,
    across: float = 0,
) -> Iterator[Mark]:
    """The marks for one line of text. `across` is the part of it that lies left of x."""
    runs = lettered(words) if isinstance(words, str) else words
    x -= across * _width(runs) * size
    for _, group in groupby(runs, lambda run: run.typeface):
        same = tuple(group)
        yield from text_marks(same, x, y, size, color)
        x += _width(same) * size


def lettered(words: str, bold: bool = False) -> tuple[GlyphRun, ...]:
    return shape_text(words, (text_typeface(bold),))


def phrase(job: Job, name: str, bold: bool = False, **values: object) -> tuple[GlyphRun, ...]:
    """One of boardgen's own phrases, in the kit's language."""
    words = one_line(job.language.say(name, **values))
    return shape_text(words, (text_typeface(bold), *job.fallbacks), 0, job.language.code)


def footer_spot(job: Job, at_side: bool = False) -> FooterSpot:
    room = job.room(at_side)
    if at_side:
        return FooterSpot(turn(-90).then(shift(room.right, room.bottom)), room.height)
    return FooterSpot(shift(room.x, room.bottom), room.width)


def footer(
    job: Job, spot: FooterSpot, title: tuple[GlyphRun, ...], revision: str, page: int, pages: int
) -> Mark:
    """A sheet's footer. If it is too long the title is cut, as the rest matters more."""
    number = phrase(job, "page", page=page, pages=pages)
    rules = phrase(job, "rules", revision=revision) if revision else ()
    suffix = (*lettered(" · "), *rules) if rules else ()
    room = spot.width / SMALL - _width(number) - _width(suffix) - 2
    if _width(title) > room:
        title = (*runs_of(_first_part(title, room - 1)), *lettered("…"))
    left = caption((*title, *suffix), 0, _BASELINE)
    return Group((*left, *caption(number, spot.width, _BASELINE, across=1)), spot.matrix)


def _first_part(runs: tuple[GlyphRun, ...], room: float) -> Iterator[PlacedCluster]:
    for placed in clusters_of(runs):
        if (room := room - placed[2]) < 0:
            return
        yield placed


def _width(runs: tuple[GlyphRun, ...]) -> float:
    return sum(run.width for run in runs)
