"""The keys of a map under `play`. Values stay as typed here, as they may come from `rules`."""

import re
from typing import Annotated, ClassVar

from pydantic import Field

from boardgen.layout.model import fields as f
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Map, Node

_PRINT_ONLY = {
    key: f"{key} is for print: put it in the element, as in map: {{name: town, {key}: ...}}"
    for key in ("across", "coordinates", "cell")
}

_READS_RULES = re.compile(r"\brules[.\[]")


def reads_rules(value: object) -> bool:
    return isinstance(value, str) and bool(_READS_RULES.search(value))


def is_picture(value: object) -> bool:
    """Whether a value is rows of letters, on lines of their own or with a / between them."""
    return isinstance(value, str) and ("\n" in value or "/" in value) and not reads_rules(value)


class HexesSection(Section):
    """The outline of a map of hexes. It takes one of `rectangle`, `hexagon` and `picture`."""

    MISPLACED: ClassVar = _PRINT_ONLY | {
        key: f"write {key} beside hexes, not inside it" for key in ("legend", "data")
    }

    rectangle: f.Value = Field(None, description="A map of `[columns, rows]`.")
    hexagon: f.Value = Field(None, description="A six-sided map with this many cells a side.")
    picture: f.Value = Field(
        None, description="Rows of letters, one for each cell. A `.` leaves a hole."
    )
    top: Annotated[str | None, f.choice("pointed", "flat")] = Field(
        None, description="The top of each cell: `pointed` (the default) or `flat`."
    )

    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        if isinstance(node, Map):
            return node
        return Map.of("picture" if is_picture(node) else "rectangle", node)


class MapSection(Section):
    """A map for the rules and for print. It takes one of `squares`, `hexes` and `places`."""

    MISPLACED: ClassVar = _PRINT_ONLY | {
        "rectangle": "write squares: [columns, rows], or hexes: {rectangle: [columns, rows]}",
        "hexagon": "write hexes: {hexagon: 4}",
        "picture": "type the picture after squares: |, or after hexes: |",
        "top": "write it inside hexes, as in hexes: {hexagon: 4, top: flat}",
    }

    squares: f.Value = Field(
        None, description="`[columns, rows]`, or a picture in letters. A `.` leaves a hole."
    )
    diagonals: f.Value = Field(None, description="`true`: squares also touch at their corners.")
    hexes: HexesSection | None = Field(
        None,
        description="`[columns, rows]`, a picture, or the keys `rectangle`, `hexagon`, `picture` "
        "and `top` of `hex_map`.",
    )
    legend: f.Value = Field(
        None, description="For each letter of the picture, a kind of land or a map of values."
    )
    data: f.Value = Field(
        None, description="For single cells, such as `C4`, a kind of land or a map of values."
    )
    places: f.Value = Field(
        None,
        description="A list of names; or for each name `[x, y]`, a kind, or a map of values.",
    )
    links: f.Value = Field(
        None,
        description="For each place, a list of those that it is joined to, or a map of them to "
        "lengths. Or rows with `from`, `to` and `length`.",
    )
    one_way: f.Value = Field(None, description="`true`: a link leads only the way it is written.")
