"""Renders a PDF's pages as image files. A worker process needs no other part of the press."""

from collections.abc import Callable, Generator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from PIL import Image

_PAGES_AT_ONCE = 4
"""The PDF is reopened this often, as the renderer keeps all its pictures decoded."""
_JPEG: dict[str, Any] = {"format": "jpeg", "quality": 92, "subsampling": 0}
_PNG: dict[str, Any] = {"format": "png", "compress_level": 3}


class Encoding(NamedTuple):
    """How the next pages of a PDF become one file."""

    suffix: str
    pages: int
    cell: tuple[int, int]
    grid: tuple[int, int]
    dpi: float
    is_transparent: bool


class Task(NamedTuple):
    pdf: Path
    encodings: list[Encoding]


def write_images(task: Task, is_stopped: Callable[[], bool]) -> list[Path]:
    """Write a task's image files beside its PDF, and remove the PDF."""
    paths = []
    is_transparent = any(encoding.is_transparent for encoding in task.encodings)
    with closing(_pages(task.pdf, is_transparent)) as pages:
        for number, (suffix, count, (width, height), grid, dpi, _) in enumerate(task.encodings):
            if is_stopped():
                break
            if grid == (1, 1):
                image = next(pages)
            else:
                image = Image.new("RGB", (width * grid[0], height * grid[1]), "white")
                for slot, page in enumerate(islice(pages, count)):
                    image.paste(page, (slot % grid[0] * width, slot // grid[0] * height))
            paths.append(task.pdf.with_suffix(f".{number}{suffix}"))
            image.save(paths[-1], dpi=(dpi, dpi), **(_JPEG if suffix == ".jpg" else _PNG))
            del image
    task.pdf.unlink()
    return paths


def _pages(pdf: Path, is_transparent: bool) -> Generator[Image.Image, None, None]:
    start, count = 0, 1
    while start < count:
        with pdfium.PdfDocument(pdf) as document:
            count = len(document)
            for number in range(start, min(count, start + _PAGES_AT_ONCE)):
                yield _rendered(document[number], is_transparent)
        start += _PAGES_AT_ONCE


def _rendered(page: pdfium.PdfPage, is_transparent: bool) -> Image.Image:
    """Render a page at a pixel for each point, and close it."""
    bitmap = page.render(fill_color=(255, 255, 255, 0 if is_transparent else 255))
    image: Image.Image = bitmap.to_pil()
    bitmap.close()
    page.close()
    return image
