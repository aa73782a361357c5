"""Finds the spots that a grid covers: a rectangle, a hexagon, a typed picture or a shape."""

from collections.abc import Iterable
from typing import NamedTuple

from boardgen.base.problems import Place, error
from boardgen.layout.maps.tilings import FLAT, SQUARES, Spot, Tiling
from boardgen.layout.yaml.tree import Scalar

HOLE, SOLID = ".", "#"
PictureRow = tuple[str, Place]


class OutlineCell(NamedTuple):
    """A cell or a hole of an outline. One that was typed has its letter, and its row's place."""

    spot: Spot
    letter: str = ""
    place: Place | None = None


def rectangle(tiling: Tiling, columns: int, rows: int) -> list[OutlineCell]:
    return [OutlineCell(tiling.spot_at(x, y)) for y in range(rows) for x in range(columns)]


def hexagon(tiling: Tiling, side: int) -> list[OutlineCell]:
    reach = side - 1
    return [
        OutlineCell((line, half) if tiling is FLAT else (half, line))
        for line in range(-reach, reach + 1)
        for half in range(abs(line) - 2 * reach, 2 * reach - abs(line) + 1, 2)
    ]


def picture_rows(parts: Iterable[Scalar]) -> list[PictureRow]:
    """Each line of some texts with its place, which is exact for a block that opens with `|`."""
    rows = []
    for part in parts:
        place = part.place
        is_block = place.source[place.column - 1 :][:1] == "|"
        for number, text in enumerate(part.splitlines(), 1):
            rows.append(
                (text, Place(place.file, place.line + number, 0, text) if is_block else place)
            )
    return rows


def slashed_rows(text: Scalar) -> list[PictureRow]:
    """The rows of a picture that may be typed on one line, with a / between them."""
    if "\n" in text:
        return picture_rows([text])
    return [(row, text.place) for row in text.split("/")]


def pictured(tiling: Tiling, rows: list[PictureRow]) -> list[OutlineCell]:
    """A cell or a hole for each character of a picture."""
    return _squares(rows) if tiling is SQUARES else _hexes(tiling, rows)


def shape_cells(tiling: Tiling, text: Scalar) -> list[OutlineCell]:
    """The cells and gaps of a shape such as `#./##`."""
    hint = f'type {SOLID} for a cell, {HOLE} for a gap and / between rows, as in "#./##"'
    if odd := next((char for char in "".join(text.split()) if char not in f"{SOLID}{HOLE}/"), ""):
        raise error(f'the shape "{text[:40]}" cannot have "{odd}" in it', text.place, hint)
    if SOLID not in text:
        raise error(f'the shape "{text[:40]}" has no cells', text.place, hint)
    rows = [(row, text.place) for line in text.splitlines() for row in line.split("/")]
    if tiling is SQUARES and " " not in text:  # Then the gaps that end a row can be left out.
        return _unspaced(rows)
    return pictured(tiling, rows)


def _unspaced(rows: list[PictureRow]) -> list[OutlineCell]:
    return [
        OutlineCell((x, y), letter, place)
        for y, (text, place) in enumerate(rows)
        for x, letter in enumerate(text)
    ]


def _squares(rows: list[PictureRow]) -> list[OutlineCell]:
    """Spaces between the letters are passed over, so each row must have as many as the first."""
    rows = [("".join(text.split()), place) for text, place in rows if text.strip()]
    for text, place in rows:
        if len(text) != len(rows[0][0]):
            message = f"this row is {len(text)} wide, but the first is {len(rows[0][0])}"
            raise error(message, place, f"type a {HOLE} for each hole, also at the end of a row")
    return _unspaced(rows)


def _hexes(tiling: Tiling, rows: list[PictureRow]) -> list[OutlineCell]:
    marks = [
        (x, y, letter, place)
        for y, (text, place) in enumerate(rows)
        for x, letter in enumerate(text)
        if not letter.isspace()
    ]
    if not marks:
        return []
    left, top = min(x for x, *_ in marks), marks[0][1]
    is_spaced = all(len(word) == 1 for text, _ in rows for word in text.split())
    is_aligned = is_spaced and all((x - left) % 2 == 0 for x, *_ in marks)
    cells = []
    for x, y, letter, place in marks:
        if is_aligned or not is_spaced:
            spot = tiling.spot_at((x - left) // (1 + is_aligned), y - top)
        elif (x + y - marks[0][0] - top) % 2:
            hint = "indent every second row by one space, or else none of them"
            raise error(f"the {letter} in this row is between two cells", place, hint)
        else:
            spot = x, y
        cells.append(OutlineCell(spot, letter, place))
    return cells
