"""The keys that give the elements `map` and `hex_map` their cells, and values for those."""

from typing import Annotated

from pydantic import Field

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.layout import units
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.maps import outlines
from boardgen.layout.maps.geometry import GridGeometry
from boardgen.layout.maps.tilings import FLAT, POINTED, SQUARES, Tiling
from boardgen.layout.model import fields as f
from boardgen.layout.model.maps import is_picture
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Scalar

OUTLINES = ("rectangle", "hexagon", "picture")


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


def _squares(value: object) -> Scalar | tuple[int, int]:
    return value if isinstance(value, Scalar) and is_picture(value) else _counts(value)


def _coordinates(value: object) -> str:
    if f.is_yes(value) or f.is_no(value):
        return "edges" if f.is_yes(value) else "none"
    if str(value).strip().lower() != "cells":
        message = f"{units.described(value)} is not a choice here"
        raise BadValueError(message, "write true, false or cells")
    return "cells"


class PrintedCells(Section):
    """The keys that both elements have."""

    across: f.Length = Field(
        None, description="A cell's size from side to side. Default: as large as fits."
    )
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


class HexGrid(PrintedCells):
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
    coordinates: f.Flag = Field(None, description="Print each cell's name, such as `C4`.")

    def geometry(self) -> GridGeometry:
        if len([key for key in OUTLINES if getattr(self, key)]) != 1:
            hint = "for example, rectangle: [7, 5] or hexagon: 4"
            raise error("a hex map takes one of rectangle, hexagon and picture", self.place, hint)
        tiling = FLAT if self.top == "flat" else POINTED
        if self.rectangle:
            outline = outlines.rectangle(tiling, *self.rectangle)
        elif self.hexagon:
            outline = outlines.hexagon(tiling, self.hexagon)
        else:
            outline = outlines.pictured(tiling, outlines.picture_rows(self.picture or ()))
        return GridGeometry(tiling, outline, self.place_of("picture"))


class MapSource(PrintedCells):
    """What a `map` draws: a map of `play`, a shape, or squares that only the print has."""

    BINDABLE = frozenset({"name", "shape", "squares", "across", "coordinates"})
    ESSENTIAL = frozenset({"name", "shape", "squares", "legend", "data"})
    SHORT_FOR = "name"

    name: f.Name = Field(None, description="A name under `maps` in `play`.")
    shape: f.Name = Field(
        None, description='Draw a shape such as `"#./##"`. With `name`, in cells like that map\'s.'
    )
    squares: Annotated[
        Scalar | tuple[int, int] | None, f.ReadWith(_squares, f.of_types("array", "string"))
    ] = Field(None, description="Squares that no rule uses: `[columns, rows]`, or a picture.")
    coordinates: Annotated[str | None, f.ReadWith(_coordinates)] = Field(
        None,
        description="`true` (the default for a named map) or `false`: print the cells' names. "
        "Squares have them along the edges, or with `cells` in each.",
    )

    def own_geometry(self, tiling: Tiling) -> GridGeometry:
        """The cells of `shape`, in this tiling, or else those of `squares`."""
        if self.shape:
            outline = outlines.shape_cells(tiling, self.shape)
            return GridGeometry(tiling, outline, self.shape.place)
        assert self.squares
        if isinstance(self.squares, Scalar):
            outline = outlines.pictured(SQUARES, outlines.slashed_rows(self.squares))
        else:
            outline = outlines.rectangle(SQUARES, *self.squares)
        return GridGeometry(SQUARES, outline, self.place_of("squares"))
