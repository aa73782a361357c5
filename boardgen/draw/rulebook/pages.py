"""Lays out and draws a document's pages, with their columns and footers."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.base.problems import Place, Problem, error
from boardgen.draw.faces import FaceDrawer
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.paint.painter import Painter
from boardgen.draw.rulebook.contents_list import with_contents
from boardgen.draw.rulebook.figures import Figures, PieceFinder
from boardgen.draw.rulebook.galley import Galley, TextArea
from boardgen.draw.rulebook.pagination import PageColumn, paginate
from boardgen.draw.rulebook.prose import Compositor
from boardgen.draw.rulebook.strips import ContentsEntry, draw_column, paint_around
from boardgen.draw.rulebook.styles import DocumentStyles
from boardgen.draw.scene import Face
from boardgen.layout.language import language_of
from boardgen.layout.markdown.document import Block
from boardgen.layout.values import Scope

_COLUMN_GAP = 7.0
_PARAGRAPH_GAP, _FOOTER_ROOM, _NARROWEST = 0.65, 2.2, 8
"""In ems."""


class PageFormat(NamedTuple):
    size: tuple[float, float]
    margins: tuple[float, float]
    """Above and below the text, and beside it."""
    columns: int
    has_contents: bool
    first_number: int
    imprint: str
    """Words for the foot of each page, beside its number."""
    place: Place


class PageSetter:
    """Draws the pages of one document. Mistakes are added to `problems`."""

    def __init__(
        self,
        form: PageFormat,
        drawer: FaceDrawer,
        scope: Scope,
        find_piece: PieceFinder,
        problems: list[Problem],
    ) -> None:
        self._form, self._drawer, self._problems = form, drawer, problems
        builder, self._language = drawer.builder, language_of(scope)
        builder.expander.start_face(problems)
        self._styles = DocumentStyles(builder, scope, form.place)
        self._compositor = Compositor(builder.resources, scope, problems)
        self._figures = Figures(builder, scope, find_piece)
        self._page = page = self._styles.page(drawer.look(scope), form.size[0], form.margins)
        em = page.look.font_size
        self._gaps = page.element.gap or (_COLUMN_GAP, _PARAGRAPH_GAP * em)
        self._inner = Rect(0, 0, *form.size).inset(*page.padding)
        self._text = self._inner.inset(0, 0, _FOOTER_ROOM * em, 0)
        self._width = (self._text.width + self._gaps[0]) / form.columns - self._gaps[0]
        if min(self._width, self._text.height) < _NARROWEST * em:
            hint = "give it a larger size, one column, or less padding"
            raise error("this document's pages leave too little room for text", form.place, hint)

    def pages(self, blocks: Sequence[Block]) -> list[tuple[Face, list[ContentsEntry]]]:
        """Each page, and the sections that start on it."""
        form, height = self._form, self._text.height
        galley = Galley(self._compositor, self._styles, self._figures, height, self._gaps[1])
        area = TextArea(0, self._width, self._page.look._replace(down=0), self._text.width)
        strips = galley.strips(blocks, area)
        if form.has_contents:
            strips = with_contents(strips, self._language.say("contents"), galley, area)
        pages = paginate(strips, height, form.columns, self._problems)
        starting = [
            [strip.section for column in page for _, strip in column.strips if strip.section]
            for page in pages
        ]
        for number, sections in enumerate(starting, form.first_number):
            for section in sections:
                section.page = number
        is_numbered = len(pages) > 1 or form.first_number > 1 or form.has_contents or form.imprint
        faces = (
            self.page(page, number if is_numbered else None)
            for number, page in enumerate(pages, form.first_number)
        )
        return list(zip(faces, starting, strict=True))

    def page(self, columns: Sequence[PageColumn] = (), number: int | None = None) -> Face:
        bounds = Rect(0, 0, *self._form.size)
        painter = self._drawer.painter(bounds, self._problems)

        def draw_text() -> None:
            for column in columns:
                x = self._text.x + column.number * (self._width + self._gaps[0])
                draw_column(painter, x, [(self._text.y + y, strip) for y, strip in column.strips])
            if number:
                self._draw_footer(painter, number)

        paint_around(painter, self._page, bounds, draw_text)
        return Face(*self._form.size, tuple(painter.marks))

    def _draw_footer(self, painter: Painter, number: int) -> None:
        """Draw the page number, with the imprint beside it if there is room."""
        form, inner = self._form, self._inner
        look = self._styles.of("footer", self._page.look).look._replace(down=0)
        prose = self._compositor.words(str(number), look, form.place)
        if form.imprint:
            full = self._compositor.words(f"{form.imprint} · {number}", look, form.place)
            prose = full if full.widths[1] <= inner.width else prose
        y = inner.bottom - prose.pitch
        prose.draw(painter, prose.lines(inner.width), inner.x, y, inner.width)
