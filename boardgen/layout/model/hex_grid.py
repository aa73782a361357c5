"""Lays out the cells of a hex map: a rectangle, a hexagon, or a picture typed in letters."""

from typing import Annotated, NamedTuple

from pydantic import Field

from boardgen.base import limits
from boardgen.base.problems import Place, error
from boardgen.layout import units
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.model import fields as f
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Scalar

HOLE = "."
OUTLINES = ("rectangle", "hexagon", "picture")


class Hex(NamedTuple):
    """A cell in doubled coordinates. Its `line` is a row, or a column if the tops are flat."""

    line: int
    half: int
    """How far along its line, in half cells. Neighbouring lines differ by an odd number."""
    letter: str = ""
    place: Place | None = None

    def steps_to(self, other: "Hex") -> int:
        lines, halves = abs(self.line - other.line), abs(self.half - other.half)
        return lines + max(0, halves - lines) // 2


def _counts(value: object) -> tuple[int, int]:
    try:
        columns, rows = units.pair(value)
    except BadValueError:
        raise BadValueError("a rectangle takes two numbers", "write [columns, rows]") from None
    return _count(columns), _count(rows)


def _count(value: object) -> int:
    if not (count := units.whole(value, limits.HEXES_ALONG_A_SIDE)):
        raise BadValueError("a map needs at least 1 cell each way")
    return count


class HexGrid(Section):
    """A hex map's outline. It takes one of `rectangle`, `hexagon` and `picture`."""

    BINDABLE = frozenset({*OUTLINES, "top", "across", "coordinates"})
    ESSENTIAL = frozenset({*OUTLINES, "legend", "data"})

    rectangle: Annotated[
        tuple[int, int] | None, f.ReadWith(_counts, f.of_types("array", "string"))
    ] = Field(None, description="A map of `[columns, rows]`.")
    hexagon: Annotated[int | None, f.ReadWith(_count)] = Field(
        None, description="A six-sided map with this many cells along each side."
    )
    picture: f.Names = Field(
        None, description="Rows of letters, one for each cell. A `.` leaves a hole."
    )
    top: Annotated[str | None, f.choice("pointed", "flat")] = Field(
        None, description="The top of each cell: `pointed` (the default) or `flat`."
    )
    across: f.Length = Field(
        None, description="A cell's size from side to side. Default: as large as fits."
    )
    coordinates: f.Flag = Field(None, description="Print each cell's name, such as `C4`.")
    legend: f.Rows = Field(
        None,
        description="What each letter of the picture stands for: a map, or rows with a `letter`.",
    )
    data: f.Rows = Field(
        None,
        description="Values for single cells: a map from names such as `C4`, or rows (a list, or "
        "a CSV or xlsx file) with such a name under `at`.",
    )
    sheet: f.Text = Field(None, description="The sheet of the `data` workbook, as for `each`.")
    encoding: f.Text = Field(None, description="How the `data` CSV file was saved, as for `each`.")

    @property
    def is_flat(self) -> bool:
        return self.top == "flat"

    def hexes(self) -> list[Hex]:
        """The cells in reading order. `line` and `half` count from the top left, holes too."""
        given = [key for key in OUTLINES if getattr(self, key)]
        if len(given) != 1:
            hint = "for example, rectangle: [7, 5] or hexagon: 4"
            raise error("a hex map takes one of rectangle, hexagon and picture", self.place, hint)
        if self.rectangle:
            columns, rows = self.rectangle
            cells = [self._offset(x, y) for y in range(rows) for x in range(columns)]
        else:
            cells = _hexagon(self.hexagon) if self.hexagon else self._pictured()
        if all(cell.letter == HOLE for cell in cells):
            raise error("this picture has no cells", self.place_of("picture"), "type some letters")
        line, half = min(cell.line for cell in cells), min(cell.half for cell in cells)
        cells = [cell._replace(line=cell.line - line, half=cell.half - half) for cell in cells]
        cells = [cell for cell in cells if cell.letter != HOLE]
        return sorted(cells, key=lambda cell: self.column_and_row(cell)[::-1])

    def column_and_row(self, cell: Hex) -> tuple[int, int]:
        """Where a cell is on the map, counted from 1."""
        line, along = cell.line + 1, cell.half // 2 + 1
        return (line, along) if self.is_flat else (along, line)

    def _offset(self, column: int, row: int) -> Hex:
        """The cell at a column and row. Every second line is moved along by half a cell."""
        line, along = (column, row) if self.is_flat else (row, column)
        return Hex(line, 2 * along + line % 2)

    def _pictured(self) -> list[Hex]:
        rows = [(text, place) for part in self.picture or () for text, place in _rows(part)]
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
                cell = self._offset((x - left) // (1 + is_aligned), y - top)
            elif (x + y - marks[0][0] - top) % 2:
                hint = "indent every second row by one space, or else none of them"
                raise error(f"the {letter} in this row is between two cells", place, hint)
            else:
                cell = Hex(x, y) if self.is_flat else Hex(y, x)
            cells.append(cell._replace(letter=letter, place=place))
        return cells


def _hexagon(side: int) -> list[Hex]:
    reach = side - 1
    return [
        Hex(line, half)
        for line in range(-reach, reach + 1)
        for half in range(abs(line) - 2 * reach, 2 * reach - abs(line) + 1, 2)
    ]


def _rows(part: Scalar) -> list[tuple[str, Place]]:
    """Each line of a text with its place, which is exact for a block that opens with `|`."""
    place, texts = part.place, part.splitlines()
    if place.source[place.column - 1 :][:1] != "|":
        return [(text, place) for text in texts]
    return [(text, Place(place.file, place.line + n, 0, text)) for n, text in enumerate(texts, 1)]
