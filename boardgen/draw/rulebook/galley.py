"""Sets a document's blocks as a galley: one long column of strips, not yet cut into pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgen.base.problems import InputError, error
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.expansion import report
from boardgen.draw.geometry.outline import lines
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.paint.painter import Painter
from boardgen.draw.rulebook.figure_rows import figure_strips
from boardgen.draw.rulebook.figures import Figures, options_of
from boardgen.draw.rulebook.prose import Compositor, Prose
from boardgen.draw.rulebook.strips import ContentsEntry, Strip, StripPanel, paneled
from boardgen.draw.rulebook.styles import DocumentStyles
from boardgen.draw.rulebook.tables import TableCell, TableSetter
from boardgen.draw.scene import Shape, Stroke
from boardgen.layout.markdown import document as doc
from boardgen.layout.values import AlreadyReportedError

_BULLETS = "•–"
_ABOVE_HEADING, _BELOW_HEADING, _BETWEEN_ITEMS = 0.95, 0.3, 0.25
"""The first is in ems of the heading, and the others in ems of the text."""
_FIGURE_IN_A_CELL = 16.0
_HAIRLINE = 0.2


class TextArea(NamedTuple):
    """Where lines are set, from the left edge of their column, and how they look."""

    left: float
    width: float
    look: Inherited
    full_width: float | None = None
    """The width of all columns. None in a list or a note, where nothing can span them."""
    lists: int = 0

    def inside(self, left: float, right: float, look: Inherited) -> "TextArea":
        return TextArea(self.left + left, self.width - left - right, look, None, self.lists)

    def widened(self) -> "TextArea":
        return self._replace(width=self.full_width or self.width)


class Galley:
    """Sets blocks as strips. `height` is a column's, and `gap` is that between paragraphs."""

    def __init__(
        self,
        compositor: Compositor,
        styles: DocumentStyles,
        figures: Figures,
        height: float,
        gap: float,
    ) -> None:
        self.compositor, self.styles = compositor, styles
        self._figures, self._height, self._gap = figures, height, gap

    def strips(self, blocks: Sequence[doc.Block], area: TextArea) -> list[Strip]:
        strips: list[Strip] = []
        previous = None
        for block in blocks:
            try:
                own = self._block(block, area)
            except (InputError, AlreadyReportedError) as mistake:
                report(mistake, self.compositor.problems)
                continue
            if own:
                above = self._space(previous, block, own[0].above, area)
                strips += [replace(own[0], above=above), *own[1:]]
                previous = block
        return strips

    def heading(self, level: int, prose: Prose, style: Box, area: TextArea) -> list[Strip]:
        """Set a heading, which stays with what follows. At level 1 it spans the columns."""
        is_wide = level == 1 and area.full_width is not None
        strips = self._boxed(prose, style, area.widened() if is_wide else area)
        strips = [replace(strip, keeps_next=True, is_wide=is_wide) for strip in strips]
        above = _ABOVE_HEADING * style.look.font_size
        return [replace(first, above=above) for first in strips[:1]] + strips[1:]

    def _space(
        self, before: doc.Block | None, block: doc.Block, wanted: float, area: TextArea
    ) -> float:
        """The space above a block: less under a heading, and more beside what is not text."""
        em = area.look.font_size
        if isinstance(before, doc.Heading):
            return _BELOW_HEADING * em if _is_text(block) else self._gap
        if area.lists and isinstance(block, doc.Listing):
            return _BETWEEN_ITEMS * em
        return max(wanted, self._gap * (1 if _is_text(block) and _is_text(before) else 1.5))

    def _block(self, block: doc.Block, area: TextArea) -> list[Strip]:
        match block:
            case doc.Paragraph():
                return self._paragraph(block, area)
            case doc.Heading():
                return self._heading(block, area)
            case doc.Listing():
                return self._listing(block, area)
            case doc.NoteBlock():
                return self._note(block, area)
            case doc.TableBlock():
                return self._table(block, area)
            case doc.CodeBlock(text):
                style = self.styles.of("code", area.look)
                return self._boxed(self._prose(text, style.look), style, area)
            case doc.Rule(place):
                return [self._rule(area, Strip(self._gap, place, keeps_next=True))]
        return [Strip(0, block.place, ends_page=True)]

    def _prose(self, text: doc.Paragraph, look: Inherited) -> Prose:
        return self.compositor.prose(text.phrases, look, text.place)

    def _paragraph(self, paragraph: doc.Paragraph, area: TextArea) -> list[Strip]:
        prose = self._prose(paragraph, area.look)
        strips = prose.strips(area.left, area.width)
        if strips and prose.plain.endswith((":", "\uff1a")):
            strips[-1] = replace(strips[-1], keeps_next=True)
        return strips + self._figure_rows(paragraph.figures, area)

    def _figure_rows(self, figures: Sequence[doc.FigureBlock], area: TextArea) -> list[Strip]:
        if not figures:
            return []
        is_wide = bool(area.full_width) and any(options_of(f).is_wide for f in figures)
        left, width, look, *_ = area.widened() if is_wide else area
        drawings = [self._figures.drawing(figure, look, width) for figure in figures]
        look = self.styles.of("caption", look).look
        captions = [self.compositor.caption(f, options_of(f).remark, look) for f in figures]
        rows = figure_strips(drawings, captions, left, width, self._height)
        return [replace(row, above=self._gap, is_wide=is_wide) for row in rows]

    def _heading(self, heading: doc.Heading, area: TextArea) -> list[Strip]:
        style = self.styles.of(f"h{min(heading.level, 4)}", area.look)
        prose = self._prose(heading.text, style.look)
        strips = self.heading(heading.level, prose, style, area)
        is_in_a_note_or_list = area.full_width is None
        if strips and prose.plain and not is_in_a_note_or_list:
            strips[0] = replace(strips[0], section=ContentsEntry(prose.plain, heading.level))
        return strips + self._figure_rows(heading.text.figures, area)

    def _boxed(self, prose: Prose, style: Box, area: TextArea) -> list[Strip]:
        strips = prose.strips(area.left + style.padding[3], area.width - style.pad_x)
        return paneled(strips, StripPanel(style, area.left, area.width))

    def _note(self, note: doc.NoteBlock, area: TextArea) -> list[Strip]:
        """Set a note in its panel. A short one is never split between columns."""
        style = self.styles.of("note", area.look)
        inside = area.inside(style.padding[3], style.padding[1], style.look)
        strips = self.strips(note.blocks, inside)
        if sum(strip.above + strip.height for strip in strips) < self._height / 3:
            strips[:-1] = [replace(strip, keeps_next=True) for strip in strips[:-1]]
        return paneled(strips, StripPanel(style, area.left, area.width))

    def _listing(self, listing: doc.Listing, area: TextArea) -> list[Strip]:
        em, look = area.look.font_size, self.styles.of("marker", area.look).look
        bullet = _BULLETS[area.lists % len(_BULLETS)]
        labels = (
            bullet if listing.start is None else f"{listing.start + index}."
            for index in range(len(listing.items))
        )
        markers = [self.compositor.words(label, look, listing.place) for label in labels]
        room = max(0.8 * em, *(marker.widths[1] for marker in markers))
        inside = area.inside(room + 0.55 * em, 0, area.look)._replace(lists=area.lists + 1)
        strips: list[Strip] = []
        for marker, item in zip(markers, listing.items, strict=True):
            first, *rest = self.strips(item, inside) or [Strip(marker.pitch, listing.place)]
            (mark,) = marker.strips(area.left, room)
            strips += [replace(_overlaid(first, mark), above=_BETWEEN_ITEMS * em), *rest]
        return strips

    def _table(self, table: doc.TableBlock, area: TextArea) -> list[Strip]:
        """Set a table, across all columns if it is too wide for one."""
        body = self.styles.of("table", area.look)
        header = self.styles.of("table-header", body.look)
        rows = [
            [
                self._cell(cell, (body if number else header).look, across, area.width)
                for cell, across in zip(row, table.alignments, strict=True)
            ]
            for number, row in enumerate(table.rows)
        ]
        setter = TableSetter(rows, body, header, self._stroke(body))
        is_wide = setter.least_width > area.width
        left, width, *_ = area.widened() if is_wide else area
        if setter.least_width > width:
            message = f"this table needs {setter.least_width:.0f} mm of width, and has {width:.0f}"
            raise error(message, table.place, "split it in two, or give it fewer columns")
        return [replace(strip, is_wide=is_wide) for strip in setter.strips(left, width)]

    def _cell(
        self, cell: doc.Paragraph, look: Inherited, across: float | None, room: float
    ) -> TableCell:
        """Set a table's cell. A figure in it is small, and has no caption."""
        look = look if across is None else look._replace(across=across)
        drawings = []
        for figure in cell.figures:
            most = self._height / 2 if options_of(figure).width else _FIGURE_IN_A_CELL
            drawings.append(self._figures.drawing(figure, look, room).within(room / 2, most))
        return TableCell(drawings, self._prose(cell, look))

    def _rule(self, area: TextArea, strip: Strip) -> Strip:
        stroke = self._stroke(self.styles.of("table", area.look))

        def draw(painter: Painter, x: float, y: float) -> None:
            x, y = x + area.left, y + strip.height / 2
            painter.marks.append(Shape(lines([((x, y), (x + area.width, y))]), None, stroke))

        return replace(strip, draw=draw)

    def _stroke(self, style: Box) -> Stroke | None:
        name, width = style.element.stroke, style.element.stroke_width
        color = name and self.compositor.resources.color(name)
        return Stroke(color, width or _HAIRLINE) if color and color.alpha else None


def _is_text(block: doc.Block | None) -> bool:
    is_plain = isinstance(block, doc.Paragraph) and not block.figures
    return is_plain or isinstance(block, doc.Listing)


def _overlaid(strip: Strip, other: Strip) -> Strip:
    def draw(painter: Painter, x: float, y: float) -> None:
        other.draw(painter, x, y)
        strip.draw(painter, x, y)

    return replace(strip, draw=draw)
