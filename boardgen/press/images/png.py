"""Pages as PNG images. They are rendered from a PDF, so the two cannot differ."""

import io
from collections.abc import Iterable, Iterator
from itertools import islice

import pypdfium2 as pdfium

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.draw.geometry.rects import Matrix
from boardgen.draw.scene import Group
from boardgen.layout.units import PT
from boardgen.press.images.hairlines import with_pale_hairlines
from boardgen.press.images.image_worker import rendered, save
from boardgen.press.pdf.pictures import PictureStore
from boardgen.press.pdf.writer import write_pdf
from boardgen.press.sheet import Page

_PAGES_AT_ONCE = 12
"""Each PDF embeds the fonts anew, and the renderer keeps every picture of an open one."""


def png_images(pages: Iterable[Page], dpi: int, transparent: bool = False) -> Iterator[bytes]:
    """With `transparent`, what a page leaves unpainted is clear rather than white."""
    waiting = (in_pixels(page, pixel_size(page, dpi)) for page in pages)
    with PictureStore() as pictures:
        while batch := list(islice(waiting, _PAGES_AT_ONCE)):
            with io.BytesIO() as pdf:
                write_pdf(pdf, batch, "", pictures=pictures)
                with pdfium.PdfDocument(pdf) as document:
                    for page in document:
                        save(rendered(page, transparent), png := io.BytesIO(), dpi)
                        yield png.getvalue()


def pixel_size(page: Page, dpi: int) -> tuple[int, int]:
    width, height = (max(1, round(side / 25.4 * dpi)) for side in (page.width, page.height))
    if width * height > limits.IMAGE_PIXELS:
        message = f"at {dpi} dpi a face would be over the limit of {limits.IMAGE_PIXELS:,} pixels"
        raise error(message, hint="lower --dpi")
    return width, height


def in_pixels(page: Page, size: tuple[int, int]) -> Page:
    """The page scaled to a whole number of points, each of which becomes one pixel."""
    width, height = size
    matrix = Matrix(width * PT / page.width, 0, 0, height * PT / page.height)
    marks = with_pale_hairlines(page.marks, width / page.width)
    return Page(width * PT, height * PT, (Group(marks, matrix),))
