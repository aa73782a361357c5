"""Defines pieces, sheets and pages. Sheets are planned from sizes, so a face can name a page."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.rects import Matrix, Rect
from boardgen.draw.scene import Mark
from boardgen.press.bookmarks import Bookmark

NET = "net"
"""The shape of a piece whose face has its own cut and fold lines."""


class Piece(NamedTuple):
    number: int
    """It identifies the piece's faces, so copies share it."""
    width: float
    height: float
    has_back: bool
    is_page: bool
    is_duplex: bool = False
    """Its back is printed on the reverse of its sheet, and not as a fold-over pair."""
    shape: str = "rect"
    """The name of a shape, or NET."""
    foot: float = 0
    """On a standee: the depth of the foot that is drawn under each face."""
    behind: int | None = None
    """On a leaf of a document: the number of the page on its other side."""
    booklet: int = 0
    """The leaves of one booklet share a number from 1."""


class Placement(NamedTuple):
    piece: Piece
    is_back: bool
    matrix: Matrix
    """The transform from the face to the sheet."""
    window: Rect
    """The part of the face, and of its bleed, that is printed."""
    clip: Outline | None = None
    """Trims it further, where shaped pieces nest."""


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
    side: Literal["front", "reverse"] | None = None
    """Set if the paper is printed on both sides."""


class Page(NamedTuple):
    """A sheet with its faces drawn."""

    width: float
    height: float
    marks: tuple[Mark, ...]
    bookmarks: tuple[Bookmark, ...] = ()
    trim: Rect | None = None
    """For a print shop: the finished piece. The rest of the page is bleed."""
