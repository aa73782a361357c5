"""Makes the tabletop objects for tiles, boards, standees and rulebooks."""

import math
from collections.abc import Sequence
from functools import partial

from boardgen.draw.digests import digest
from boardgen.draw.geometry.outline import rectangle
from boardgen.draw.geometry.rects import IDENTITY, Rect, stretch, turn
from boardgen.draw.scene import Face, Group
from boardgen.kit.exports.manifest import ManifestRow, manifest_row
from boardgen.kit.exports.tabletop.assets import Assets
from boardgen.kit.exports.tabletop.objects import (
    BOOK_HEIGHT,
    FIGURE_HEIGHT,
    TILE_SIDE,
    Item,
    ObjectState,
    new_object,
)
from boardgen.kit.model import Faces
from boardgen.kit.parts.listing import Part
from boardgen.press.pdf.writer import pdf_bytes
from boardgen.press.sheet import Page

_BOX, _HEXAGON, _CIRCLE, _ROUNDED = range(4)
_TILE_TYPES = {"hexagon": _HEXAGON, "circle": _CIRCLE, "pill": _ROUNDED}
_ACROSS_FLATS = math.sqrt(3) / 2
_LARGEST_TILE = 130
"""In millimetres. Anything larger is a board, whose corners the program would round too much."""
_THICKNESS = 0.1


def piece(
    part: Part, faces: Faces, stem: str, title: str, assets: Assets
) -> tuple[list[Item], ManifestRow]:
    """An object for each copy of a tile, a board or a standee."""
    shown = [_on_hexagon(face) for face in faces] if part.shape == "hexagon" else faces
    sides = zip(("front", "back"), shown, strict=False)
    names = [assets.image(f"{stem}-{side}", [face]) for side, face in sides]
    urls = {"ImageURL": assets.url(names[0]), "ImageSecondaryURL": assets.url(names[-1])}
    paper = faces[0].paper
    make = _figure if part.foot else partial(_tile, is_rounded=bool(paper and paper.fill))
    items = [make(part, part.name or title, urls) for _ in range(part.copies)]
    return items, manifest_row(part, *names)


def _tile(part: Part, name: str, urls: ObjectState, is_rounded: bool) -> Item:
    """A tile. Its image is squeezed onto a square, which the two scales then pull into shape."""
    width, height = part.size
    is_small = max(part.size) <= _LARGEST_TILE
    is_rounded &= is_small and part.shape == "rect"
    kind = _TILE_TYPES.get(part.shape, _ROUNDED if is_rounded else _BOX)
    is_turned = kind == _HEXAGON and width <= height
    if kind == _HEXAGON:
        width, height = max(part.size), min(part.size) / _ACROSS_FLATS
    tile = {"Type": kind, "Thickness": _THICKNESS, "Stackable": False, "Stretch": False}
    scale = (width / TILE_SIDE, 1, height / TILE_SIDE)
    state = new_object("Custom_Tile", name, scale, CustomImage=urls | {"CustomTile": tile})
    state["Transform"]["rotY"] -= 90 * is_turned
    return Item(state, part.size)


def _on_hexagon(face: Face) -> Face:
    """Fit a face to a tabletop hexagon, whose corners are at the sides of a square image."""
    bounds, side = Rect(0, 0, face.width, face.height), max(face.width, face.height)
    matrix = turn(90) if face.width <= face.height else IDENTITY
    room = Rect(0, 0, side, side).aligned(side, side * _ACROSS_FLATS, 0.5, 0.5)
    matrix = matrix.then(stretch(matrix.bounds(bounds), room))
    return Face(side, side, (Group(face.marks, matrix, rectangle(bounds)),))


def _figure(part: Part, name: str, urls: ObjectState) -> Item:
    scale = part.size[1] / FIGURE_HEIGHT
    state = new_object("Figurine_Custom", name, (scale, scale, scale), CustomImage=urls)
    return Item(state, (max(part.size), max(part.size)))


def book(
    leaves: Sequence[tuple[Part, Faces]], stem: str, title: str, assets: Assets
) -> tuple[Item, ManifestRow]:
    """A rulebook as one object, whose pages turn."""
    first = leaves[0][0]
    pages = tuple(Page(*face[:3]) for _, faces in leaves for face in faces)
    name = f"{stem}-{digest(pages)[:8]}.pdf"
    assets.others.append((name, partial(pdf_bytes, pages, title)))
    link = {"PDFUrl": assets.url(name), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    scale = first.size[1] / BOOK_HEIGHT
    state = new_object("Custom_PDF", title, (scale, 1, scale), CustomPDF=link)
    return Item(state, first.size), manifest_row(first, name)._replace(name=title)
