"""Sets a document's table of contents. Its page numbers are read only when it is drawn."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen.base.problems import Place
from boardgen.draw.geometry.outline import lines
from boardgen.draw.paint.painter import Painter
from boardgen.draw.rulebook.galley import Galley, TextArea
from boardgen.draw.rulebook.strips import ContentsEntry, Strip
from boardgen.draw.scene import Shape, Stroke

_LEVELS = 2
_KEPT_WHOLE = 12
"""A list of this many entries is not split between columns."""
_NUMBER_ROOM, _INDENT, _CLEARANCE = 2.4, 1.2, 0.5
"""In ems."""


def with_contents(strips: list[Strip], title: str, galley: Galley, area: TextArea) -> list[Strip]:
    """Insert the table of contents before the first heading that is not the document's title."""
    headings = [(at, strip.section) for at, strip in enumerate(strips) if strip.section]
    if has_title([section for _, section in headings]):
        headings = headings[1:]
    if not headings:
        return strips
    levels = sorted({section.level for _, section in headings})[:_LEVELS]
    start = headings[0][0]
    style = galley.styles.of(f"h{min(levels[0], 4)}", area.look)
    prose = galley.compositor.words(title, style.look, strips[start].place)
    entries = [
        _entry(section, levels.index(section.level), strips[at].place, galley, area)
        for at, section in headings
        if section.level in levels
    ]
    if len(entries) <= _KEPT_WHOLE:
        entries[:-1] = [replace(entry, keeps_next=True) for entry in entries[:-1]]
    heading = galley.heading(levels[0], prose, style, area)
    return [*strips[:start], *heading, *entries, *strips[start:]]


def has_title(sections: Sequence[ContentsEntry]) -> bool:
    """Whether the first heading outranks all the others, and so is the document's title."""
    return len(sections) > 1 and all(later.level > sections[0].level for later in sections[1:])


def _entry(
    section: ContentsEntry, depth: int, place: Place, galley: Galley, area: TextArea
) -> Strip:
    em, look = area.look.font_size, area.look._replace(across=0, justify=False)
    prose = galley.compositor.words(section.title, look, place)
    left, right = depth * _INDENT * em, area.width - _NUMBER_ROOM * em
    own = prose.lines(right - left)
    dots = Stroke(look.color.faded(0.6), 0.08 * em, (0, 0.35 * em), "round")

    def draw(painter: Painter, x: float, y: float) -> None:
        prose.draw(painter, own, x + left, y, right - left)
        y += (len(own) - 1) * prose.pitch
        number = galley.compositor.words(str(section.page), look._replace(across=1), place)
        number.draw(painter, number.lines(area.width), x, y, area.width)
        start = x + left + (own[-1].width + _CLEARANCE) * em
        end = x + area.width - number.widths[1] - _CLEARANCE * em
        level = y + prose.pitch / 2 + 0.3 * em
        painter.marks.append(Shape(lines([((end, level), (start, level))]), None, dots))

    strip = Strip(len(own) * prose.pitch, place, draw)
    return strip if depth else replace(strip, above=0.2 * em)
