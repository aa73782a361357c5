"""Puts a kit on one paper: plans its sheets, draws its faces, and joins the two as pages."""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import IO

from boardgen.base.problems import Place, error, has_errors
from boardgen.draw.digests import digest
from boardgen.draw.geometry.outline import rectangle
from boardgen.draw.geometry.rects import Rect, stretch
from boardgen.draw.paint.picture_resolution import downsampled
from boardgen.draw.scene import CUT_LINE, Face, Group, Mark, Shape
from boardgen.kit.model import Kit
from boardgen.kit.parts.listing import Part
from boardgen.kit.pieces import margin_advice, pieces_of
from boardgen.kit.placeholders.scope import PageNumbers, page_ranges
from boardgen.layout.sizes import Size
from boardgen.press.bookmarks import Bookmark
from boardgen.press.imposition.captions import footer
from boardgen.press.imposition.planner import impose, one_to_a_page
from boardgen.press.paper import Job
from boardgen.press.pdf.pictures import PictureStore
from boardgen.press.pdf.writer import write_pdf
from boardgen.press.sheet import Page, Placement, Sheet

_MOST_REFLOW = 0.85
"""A page may flow into this part of its usual size. On smaller paper it is tiled."""
_MOST_REFLOWS = 4
_window = lru_cache(maxsize=256)(rectangle)


class PrintRun:
    """A kit on one paper. Making it draws each part, and raises InputError with all mistakes."""

    def __init__(self, kit: Kit, job: Job, advance: Callable[[], None] = lambda: None) -> None:
        job = replace(job, language=kit.language, fallbacks=kit.caption_fonts)
        self.kit, self.job = kit.flowed(job), job
        self.name = "print-shop" if kit.options.print_shop else job.paper.name
        self._title = kit.title_runs
        self.sheets, sizes, pages = self._laid_out()
        # A document that names pages may change its own length by doing so.
        for _ in range(_MOST_REFLOWS if kit.documents_name_pages else 0):
            self.kit, named = kit.flowed(job, pages), pages
            self.sheets, sizes, pages = self._laid_out()
            if pages == named:
                break
        self._check_paper()
        self.faces = self.kit.draw_all(sizes, pages, advance)
        if kit.options.image_dpi:
            self.faces = downsampled(self.faces, kit.options.image_dpi)

    def write_pdf(
        self,
        file: IO[bytes],
        pictures: PictureStore,
        numbers: Iterable[int] | None = None,
        advance: Callable[[], None] = lambda: None,
    ) -> None:
        """Write the whole kit, or the pages with these numbers, from 0."""
        numbers = range(len(self.sheets)) if numbers is None else list(numbers)
        pages = self.pages(numbers, advance)
        flip = self.job.flip if all(self.sheets[number].side for number in numbers) else None
        title, language = self.kit.design.title, self.kit.language.code
        write_pdf(file, pages, title, flip, pictures=pictures, language=language)

    def pdf(self, advance: Callable[[], None] = lambda: None) -> bytes:
        with io.BytesIO() as file, PictureStore() as pictures:
            self.write_pdf(file, pictures, advance=advance)
            return file.getvalue()

    def pages(
        self, numbers: Iterable[int], advance: Callable[[], None] = lambda: None
    ) -> Iterator[Page]:
        design, marked = self.kit.design, set[str | int]()
        revision, count = design.revision if design.has_rules else "", len(self.sheets)
        for number in numbers:
            sheet = self.sheets[number]
            marks, bookmarks = self._content(sheet), tuple(self._bookmarks(sheet, marked))
            if sheet.footer:
                marks += (footer(self.job, sheet.footer, self._title, revision, number + 1, count),)
            yield Page(sheet.width, sheet.height, marks, bookmarks, sheet.trim)
            advance()

    def digests(self) -> list[str]:
        """A hash of each page without its footer. The two sides of a sheet change together."""
        digests = [digest(self._content(sheet)) for sheet in self.sheets]
        for number, sheet in enumerate(self.sheets):
            if sheet.side == "front":
                front, reverse = digests[number : number + 2]
                digests[number : number + 2] = f"{front}>{reverse}", f"{front}<{reverse}"
        return digests

    def both_sides(self, numbers: Iterable[int] | None = None) -> str:
        """Which pages of a PDF of these sheets are duplex, unless all or none of them are."""
        sheets = self.sheets if numbers is None else [self.sheets[number] for number in numbers]
        duplex = _duplex_pages(sheets)
        return page_ranges(duplex) if len(duplex) < len(sheets) else ""

    def _check_paper(self) -> None:
        options = self.kit.options
        if any(self.job.offset) and self.job.backs != "duplex" and not _duplex_pages(self.sheets):
            raise error("only duplex backs can be moved", Place("--offset"), "add --backs duplex")
        if options.format == "pdf" and not options.print_shop:
            self.kit.problems += margin_advice(self.kit.parts, self.job)

    def _bookmarks(self, sheet: Sheet, marked: set[str | int]) -> Iterator[Bookmark]:
        """Bookmark each component and heading that is not yet in `marked`, and add it there."""
        for number in sorted({spot.piece.number for spot in sheet.placements} - marked):
            part = self.kit.parts[number]
            if part.key not in marked:
                yield Bookmark((number, 0), str(part.component.title or part.key))
            for index, section in enumerate(part.leaf.sections if part.leaf else (), 1):
                yield Bookmark((number, index), section.title, section.level)
            marked |= {part.key, number}

    def _content(self, sheet: Sheet) -> tuple[Mark, ...]:
        return (*map(self._placed, sheet.placements), *sheet.guides)

    def _placed(self, spot: Placement) -> Mark:
        face = self.faces[spot.piece.number][spot.is_back]
        marks, is_at_home = face.marks, not self.kit.options.print_shop
        if face.paper and self.job.bleed and is_at_home and spot.piece.shape == "rect":
            marks += _hidden_edge(face, face.paper)
        if spot.clip:
            marks = (Group(marks, clip=spot.clip),)
        return Group(marks, spot.matrix, _window(spot.window))

    def _laid_out(self) -> tuple[list[Sheet], list[Size], PageNumbers]:
        kit = self.kit
        sizes = [self._reflowed(part) for part in kit.parts]
        sheets, pages = self._plan(sizes)
        # A page that cannot flow into the smaller room keeps its size, and is tiled.
        kept = [
            part.size if size != part.size and has_errors(kit.draw(part, size, pages)[1]) else size
            for part, size in zip(kit.parts, sizes, strict=True)
        ]
        if kept != sizes:
            sheets, pages = self._plan(kept)
        return sheets, kept, pages

    def _reflowed(self, part: Part) -> Size:
        options = self.kit.options
        if part.leaf or not part.is_page or options.print_shop or options.format != "pdf":
            return part.size
        (width, height), room = part.size, self.job.room()
        short, long = sorted(room[2:])
        across, down = (long, short) if width > height else (short, long)
        if min(across / width, down / height) < _MOST_REFLOW:
            return part.size
        return min(width, across), min(height, down)

    def _plan(self, sizes: list[Size]) -> tuple[list[Sheet], PageNumbers]:
        kit = self.kit
        pieces = pieces_of(kit.parts, sizes, self.job, kit.options.print_shop)
        if kit.options.print_shop:
            sheets = one_to_a_page(pieces, self.job.bleed)
        else:
            sheets = impose(pieces, self.job)
        pages: dict[str, list[int]] = {key: [] for key in kit.layout.components}
        for page, sheet in enumerate(sheets, 1):
            for key in {kit.parts[spot.piece.number].key for spot in sheet.placements}:
                pages[key].append(page)
        return sheets, PageNumbers(pages, _duplex_pages(sheets), len(sheets))


def _hidden_edge(face: Face, paper: Shape) -> tuple[Mark, ...]:
    """A line to cut along, for a shape inside a stack that has bled past its own edge."""
    if not paper.fill:
        return ()
    unbled = stretch(paper.outline.bounds, Rect(0, 0, face.width, face.height))
    return (Shape(paper.outline.transformed(unbled), None, CUT_LINE),)


def _duplex_pages(sheets: Iterable[Sheet]) -> list[int]:
    return [page for page, sheet in enumerate(sheets, 1) if sheet.side]
