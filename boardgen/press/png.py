"""Pages as PNG images. They are rendered from a PDF, so the two cannot differ."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2 as pdfium

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.draw.geometry import Matrix
from boardgen.draw.scene import Group
from boardgen.layout.units import PT
from boardgen.press.pdf import pdf_bytes
from boardgen.press.sheet import Page


def png_images(pages: Sequence[Page], dpi: int) -> Iterator[bytes]:
    with pdfium.PdfDocument(pdf_bytes([_in_pixels(page, dpi) for page in pages], "")) as document:
        for page in document:
            buffer = io.BytesIO()
            page.render().to_pil().save(buffer, "png", dpi=(dpi, dpi), compress_level=3)
            page.close()
            yield buffer.getvalue()


def _in_pixels(page: Page, dpi: int) -> Page:
    """The page scaled to a whole number of points, each of which becomes one pixel."""
    width, height = (max(1, round(side / 25.4 * dpi)) for side in (page.width, page.height))
    if width * height > limits.IMAGE_PIXELS:
        message = f"at {dpi} dpi a face would be over the limit of {limits.IMAGE_PIXELS:,} pixels"
        raise error(message, hint="lower --dpi")
    matrix = Matrix(width * PT / page.width, 0, 0, height * PT / page.height)
    return Page(width * PT, height * PT, (Group(page.marks, matrix),))
