"""Makes PNG and JPEG files of one face or of a grid of them, on several cores.

Faces cannot be sent to another process, but a PDF of them can. So this process writes small PDFs,
which is quick, and the workers render and compress them, which is not.
"""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.files.atomic_write import unwritable
from boardgen.base.problems import error
from boardgen.base.workers import cores, map_in_workers
from boardgen.draw.geometry.rects import Matrix
from boardgen.draw.scene import Group
from boardgen.layout.units import PT
from boardgen.press.images.hairlines import with_pale_hairlines
from boardgen.press.images.image_worker import Encoding, Task, write_images
from boardgen.press.pdf.pictures import PictureStore
from boardgen.press.pdf.writer import write_pdf
from boardgen.press.sheet import Page

_FACES_IN_A_TASK = 12
_WORTH_A_WORKER = 16_000_000
"""Fewer pixels than this are rendered in the time that a worker takes to start."""


class ImageFile(NamedTuple):
    name: str
    """Its ending says whether it is a PNG or a JPEG."""
    pages: Sequence[Page]
    cell: tuple[int, int]
    """The size of each page in pixels."""
    dpi: float
    grid: tuple[int, int] = (1, 1)
    """Columns and rows."""
    is_transparent: bool = False


def encoded_images(files: Sequence[ImageFile], workers: int | None) -> Iterator[bytes]:
    """Yield each file's bytes, in order. A worker holds the pixels of one file at a time."""
    pixels = sum(len(file.pages) * file.cell[0] * file.cell[1] for file in files)
    batches = list(_batches(files))
    workers = max(1, min(workers or cores(), len(batches), pixels // _WORTH_A_WORKER))
    try:
        with tempfile.TemporaryDirectory(prefix="boardgen-") as folder, PictureStore() as pictures:
            tasks = (
                _task(batch, Path(folder, f"{number}.pdf"), pictures)
                for number, batch in enumerate(batches)
            )
            with closing(map_in_workers(write_images, tasks, workers)) as results:
                for path in (path for paths in results for path in paths):
                    yield path.read_bytes()
                    path.unlink()
    except OSError as cause:
        raise unwritable(Path(tempfile.gettempdir()), cause) from None


def _batches(files: Iterable[ImageFile]) -> Iterator[list[ImageFile]]:
    batch: list[ImageFile] = []
    for file in files:
        batch.append(file)
        if sum(len(file.pages) for file in batch) >= _FACES_IN_A_TASK:
            yield batch
            batch = []
    if batch:
        yield batch


def _task(batch: list[ImageFile], pdf: Path, pictures: PictureStore) -> Task:
    pages = (_in_pixels(page, file.cell) for file in batch for page in file.pages)
    with pdf.open("wb") as written:
        write_pdf(written, pages, "", pictures=pictures)
    encodings = [
        Encoding(Path(name).suffix, len(pages), cell, grid, dpi, is_transparent)
        for name, pages, cell, dpi, grid, is_transparent in batch
    ]
    return Task(pdf, encodings)


def pixel_size(page: Page, dpi: int) -> tuple[int, int]:
    """Measure a page in pixels. Raises InputError if the image would be too large."""
    width, height = (max(1, round(side / 25.4 * dpi)) for side in (page.width, page.height))
    if width * height > limits.IMAGE_PIXELS:
        message = f"at {dpi} dpi a face would be over the limit of {limits.IMAGE_PIXELS:,} pixels"
        raise error(message, hint="lower --dpi")
    return width, height


def _in_pixels(page: Page, size: tuple[int, int]) -> Page:
    """The page scaled to a whole number of points, each of which becomes one pixel."""
    width, height = size
    matrix = Matrix(width * PT / page.width, 0, 0, height * PT / page.height)
    marks = with_pale_hairlines(page.marks, width / page.width)
    return Page(width * PT, height * PT, (Group(marks, matrix),))
