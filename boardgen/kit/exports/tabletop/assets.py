"""Collects the files that a saved object refers to, each once."""

from collections.abc import Callable, Iterable, Sequence
from urllib.parse import quote

from boardgen.draw.digests import digest
from boardgen.draw.scene import Face, Group, Mark, Picture
from boardgen.press.images.image_files import ImageFile
from boardgen.press.sheet import Page

LONGEST_SIDE = 4096
"""In pixels."""


class Assets:
    """The images and PDFs of an export. Each name ends in a digest of what the file shows, as
    Tabletop Simulator never fetches an address again once it has cached it.
    """

    def __init__(self, base_url: str, dpi: int) -> None:
        self.base_url, self.dpi = base_url.rstrip("/"), dpi
        self.images: dict[str, ImageFile] = {}
        self.others: list[tuple[str, Callable[[], bytes]]] = []
        self._sheets = 0

    def url(self, name: str) -> str:
        return f"{self.base_url}/{quote(name)}"

    def next_sheet_number(self) -> int:
        """The program mixes up the cards of two decks whose sheets have the same number."""
        self._sheets += 1
        return self._sheets

    def image(self, stem: str, faces: Sequence[Face], grid: tuple[int, int] = (1, 1)) -> str:
        """The name of a file with these faces, which are of one size, along the rows of a grid."""
        (width, height), (columns, rows) = faces[0][:2], grid
        scale = min(self.dpi / 25.4, LONGEST_SIDE // columns / width, LONGEST_SIDE // rows / height)
        cell = max(1, round(width * scale)), max(1, round(height * scale))
        pages = tuple(Page(width, height, face.marks) for face in faces)
        look = digest((pages, cell, grid))
        if look not in self.images:
            # Paintings would make a PNG too large for players to fetch.
            suffix = "jpg" if any(_has_painting(page.marks) for page in pages) else "png"
            name = f"{stem}-{look[:8]}.{suffix}"
            self.images[look] = ImageFile(name, pages, cell, scale * 25.4, grid)
        return self.images[look].name


def _has_painting(marks: Iterable[Mark]) -> bool:
    return any(
        _has_painting(mark.marks)
        if isinstance(mark, Group)
        else isinstance(mark, Picture) and not mark.raster.has_alpha
        for mark in marks
    )
