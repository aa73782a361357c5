"""Pages as PNG images. They are rendered from a PDF, so the two cannot differ."""

import io
from collections.abc import Iterable, Iterator
from itertools import islice

import pypdfium2 as pdfium

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.draw.geometry import Matrix
from boardgen.draw.scene import Group
from boardgen.layout.units import PT
from boardgen.press.hairlines import with_pale_hairlines
from boardgen.press.pdf import write_pdf
from boardgen.press.pdf_pictures import PictureStore
from boardgen.press.sheet import Page

_PAGES_AT_ONCE = 12
"""Each PDF embeds the fonts anew, and the renderer keeps every picture of an open one."""


def png_images(pages: Iterable[Page], dpi: int, transparent: bool = False) -> Iterator[bytes]:
    """With `transparent`, what a page leaves unpainted is clear rather than white."""
    waiting, paper = iter(pages), (255, 255, 255, 0 if transparent else 255)
    with PictureStore() as pictures:
        while batch := [_in_pixels(page, dpi) for page in islice(waiting, _PAGES_AT_ONCE)]:
            with io.BytesIO() as pdf:
                write_pdf(pdf, batch, "", pictures=pictures)
                with pdfium.PdfDocument(pdf) as document:
                    yield from (_rendered(page, paper, dpi) for page in document)


def _rendered(page: pdfium.PdfPage, paper: tuple[int, ...], dpi: int) -> bytes:
    png, bitmap = io.BytesIO(), page.render(fill_color=paper)
    bitmap.to_pil().save(png, "png", dpi=(dpi, dpi), compress_level=3)
    bitmap.close()
    page.close()
    return png.getvalue()


def _in_pixels(page: Page, dpi: int) -> Page:
    """The page scaled to a whole number of points, each of which becomes one pixel."""
    width, height = (max(1, round(side / 25.4 * dpi)) for side in (page.width, page.height))
    if width * height > limits.IMAGE_PIXELS:
        message = f"at {dpi} dpi a face would be over the limit of {limits.IMAGE_PIXELS:,} pixels"
        raise error(message, hint="lower --dpi")
    matrix = Matrix(width * PT / page.width, 0, 0, height * PT / page.height)
    marks = with_pale_hairlines(page.marks, dpi / 25.4)
    return Page(width * PT, height * PT, (Group(marks, matrix),))
