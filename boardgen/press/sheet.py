"""Where each face goes. Sheets are planned from sizes alone, so a face can name a page."""

from dataclasses import dataclass
from typing import NamedTuple

from boardgen.draw.geometry import Matrix, Rect
from boardgen.draw.scene import Mark


class Piece(NamedTuple):
    number: int
    """Copies share a number."""
    width: float
    height: float
    has_back: bool
    is_page: bool


class Placement(NamedTuple):
    piece: Piece
    is_back: bool
    matrix: Matrix
    """From the face to the sheet."""
    window: Rect
    """The part of the face, and of its bleed, that is printed."""


class FooterSpot(NamedTuple):
    matrix: Matrix
    width: float


@dataclass(frozen=True)
class Sheet:
    """One side of a sheet of paper."""

    width: float
    height: float
    placements: tuple[Placement, ...] = ()
    guides: tuple[Mark, ...] = ()
    footer: FooterSpot | None = None
    trim: Rect | None = None


class Page(NamedTuple):
    """A sheet with its faces drawn."""

    width: float
    height: float
    marks: tuple[Mark, ...]
    bookmarks: tuple[str, ...] = ()
    trim: Rect | None = None
    """For a print shop: the finished piece. The rest of the page is bleed."""
