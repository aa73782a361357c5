"""Flows a kit's documents into pages, which are then parts like any other."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from boardgen.base import limits
from boardgen.base.problems import InputError, Problem, error
from boardgen.draw.faces import FaceDrawer
from boardgen.draw.rulebook.pages import PageFormat, PageSetter
from boardgen.draw.rulebook.strips import ContentsEntry
from boardgen.draw.rulebook.styles import misnamed_styles
from boardgen.draw.scene import Face
from boardgen.kit.parts.listing import DocumentPage, Part
from boardgen.kit.parts.piece_figures import PieceFigures
from boardgen.kit.placeholders.scope import PageNumbers
from boardgen.layout.markdown.document import Block
from boardgen.layout.markdown.reader import read_document
from boardgen.layout.model.element import Element
from boardgen.layout.sizes import PageSize, Size
from boardgen.layout.values import AlreadyReportedError, Scope
from boardgen.layout.yaml.tree import Scalar
from boardgen.press.imposition.booklet import largest_page
from boardgen.press.imposition.cells import single
from boardgen.press.imposition.packer import fits
from boardgen.press.paper import Job

_PAGES_ON_A_SHEET = 4


class Documents:
    """The documents of a kit. `imprint` goes at the foot of booklet pages, which lack a footer."""

    def __init__(
        self, drawer: FaceDrawer, scope: Scope, imprint: str, problems: list[Problem]
    ) -> None:
        self._drawer, self._scope, self._imprint, self._problems = drawer, scope, imprint, problems
        self._blocks: dict[Path, tuple[Block, ...]] = {}
        self._flowed: dict[tuple[int, Size], list[Part]] = {}
        self.name_pages = False
        """True once a document has used `{pages...}`, and so must wait for the kit's plan."""
        problems += misnamed_styles(drawer.builder.expander.layout.styles)

    def flowed(self, parts: list[Part], job: Job | None, pages: PageNumbers) -> list[Part]:
        """The parts, with each document replaced by its pages. With no job, any size will do."""
        flowed: list[Part] = []
        for number, part in enumerate(parts):
            if not part.component.document:
                flowed.append(part)
                continue
            size = _fitted(part, job) if job else part.size
            if (leaves := self._flowed.get((number, size))) is None:
                pages.was_read = False
                leaves = self._leaves(part._replace(size=size), pages)
                self.name_pages |= pages.was_read
                if not pages.was_read:
                    self._flowed[number, size] = leaves
            flowed += leaves
        return flowed

    def _leaves(self, part: Part, pages: PageNumbers) -> list[Part]:
        try:
            faces = list(self._pages(part, pages))
        except InputError as mistake:
            self._problems += mistake.problems
            return []
        except AlreadyReportedError:
            return []
        if len(faces) * part.copies > limits.PAGES:
            message = f"{part.key} would be over the limit of {limits.PAGES:,} pages"
            raise InputError(*self._problems, Problem(message, part.component.place))
        return [
            part._replace(leaf=DocumentPage(number, *page)) for number, page in enumerate(faces, 1)
        ]

    def _pages(self, part: Part, pages: PageNumbers) -> Iterator[tuple[Face, list[ContentsEntry]]]:
        """Draw a document's covers and pages. A booklet's blank pages go before its back cover."""
        component, scope = part.component, {"pages": pages, **part.scope}
        assert component.document
        blocks = self._read(component.document)

        def cover(root: Element | None) -> list[tuple[Face, list[ContentsEntry]]]:
            draw = self._drawer.draw
            return [(draw(root, scope, part.size, False, self._problems), [])] if root else []

        front, back = cover(component.front), cover(component.back)
        form = PageFormat(
            part.size,
            _margins(part),
            component.columns or 1,
            bool(component.contents),
            len(front) + 1,
            self._imprint if component.booklet else "",
            component.place,
        )
        figures = PieceFigures(self._drawer, {"pages": pages, **self._scope}, self._problems)
        setter = PageSetter(form, self._drawer, scope, figures.find, self._problems)
        body = setter.pages(blocks)
        blanks = -len(front + body + back) % _PAGES_ON_A_SHEET if component.booklet else 0
        return chain(front, body, [(setter.page(), [])] * blanks, back)

    def _read(self, name: Scalar) -> tuple[Block, ...]:
        path = self._drawer.builder.resources.files.require(name, name.place)
        if path.suffix.lower() in (".doc", ".docx", ".odt", ".pdf", ".rtf"):
            raise error(f"{name} is not Markdown", name.place, "save it as a .md text file")
        if path not in self._blocks:
            self._blocks[path] = read_document(path, name.place, self._problems)
        return self._blocks[path]


def _fitted(part: Part, job: Job) -> Size:
    """The size of a document's pages on this paper. A document is never tiled or scaled."""
    width, height = part.size
    if part.component.booklet:
        across, down = largest_page(job)
    else:
        cells = single(width, height, 0 if part.is_page else job.bleed)
        if any(fits(cell, room) for cell in cells for room in (job.room(), job.room(True))):
            return part.size
        across, down = sorted(job.room()[2:], reverse=width > height)
    return PageSize((min(width, across), min(height, down)))


def _margins(part: Part) -> tuple[float, float]:
    """The margins above and beside the text. A whole page also has the printer's outside them."""
    side = min(part.size)
    if part.is_page:
        return side / 22, side / (18 if part.component.booklet or part.component.columns else 12)
    return side / 13, side / 13
