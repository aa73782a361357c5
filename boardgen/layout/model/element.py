"""Describes an element, which is one thing on a face: text, a picture, or a box of others."""

from functools import cached_property

from pydantic import Field

from boardgen.base.problems import InputError, Place, Problem
from boardgen.layout.model import fields as f
from boardgen.layout.model.map_elements import HexGrid, MapSource
from boardgen.layout.model.screen import Shows
from boardgen.layout.model.section import Section
from boardgen.layout.model.style import Style
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq

CONTAINERS = ("column", "row", "stack", "grid", "table", "track")
MAP_KINDS = ("map", "hex_map")
KINDS = ("text", "icon", "image", "die", "boxes", "lines", *CONTAINERS, *MAP_KINDS, "use")
CONTENT = "content"
"""In a fragment, `use: content` stands for the elements that its user passed."""


class Repeatable(Section):
    """The keys that repeat an element or a component, or leave it out."""

    each: f.Rows = Field(
        None,
        description="Repeat for each item of a list or map, each row of a CSV or xlsx file, or "
        "each number up to this one.",
    )
    sheet: f.Text = Field(
        None,
        description="The sheet of the `each` workbook. Default: the one that has the columns.",
    )
    encoding: f.Text = Field(
        None,
        description="How the `each` CSV file was saved, such as `windows-1251`. UTF-8, UTF-16 "
        "and Windows-1252 need none.",
    )
    item_name: f.Name = Field(
        None, alias="as", description="A name for the item. Without one, its keys are the names."
    )
    when: f.Text = Field(None, description="Leave this out unless the placeholder is true.")
    unless: f.Text = Field(None, description="Leave this out if the placeholder is true.")
    names: f.Definitions = Field(
        None, alias="with", description="Names for placeholders to use here and inside."
    )


class HexMap(HexGrid):
    """A map of hexagons."""

    cell: "Element | None" = Field(None, description="The element to draw in each cell.")


class MapDrawing(MapSource):
    """A map of squares, hexes or linked places."""

    kinds: "dict[str, Element]" = Field(
        {}, description="For each kind of land, the element to draw in its cells."
    )
    cell: "Element | None" = Field(
        None, description="The element to draw in each cell, over that of its kind."
    )
    link: "Element | None" = Field(
        None, description="The element to draw halfway along each link. Default: its length."
    )


class Element(Style, Repeatable):
    """One thing on a face. It has one kind, such as `text` or `column`, or is an empty box."""

    BINDABLE = Style.BINDABLE | {"icon", "image", "die", "boxes", "lines", "use", "style"}
    ESSENTIAL = frozenset({"each", "as", "with", "when", "unless", "sheet", "encoding"})

    text: f.Text = Field(
        None, description="Text with `{placeholders}`, `**bold**`, `*italic*` and `:icons:`."
    )
    icon: f.Names = Field(
        None, description="An image that is 6 mm square unless sized, drawn in `color`."
    )
    image: f.Names = Field(
        None,
        description="A name under `art`, or an SVG, PNG, JPEG, WebP, GIF or TIFF file. From a "
        "list, the first that exists is used.",
    )
    die: f.Count = Field(None, description="A die showing this face, 8 mm unless sized.")
    boxes: f.Count = Field(None, description="This many tick boxes, 7 mm unless sized.")
    lines: f.Count = Field(None, description="This many lines to write on, 8 mm apart or more.")
    column: "tuple[Element, ...] | None" = Field(None, description="Children from top to bottom.")
    row: "tuple[Element, ...] | None" = Field(None, description="Children from left to right.")
    stack: "tuple[Element, ...] | None" = Field(
        None, description="Children on top of each other, the first at the back."
    )
    grid: "tuple[Element, ...] | None" = Field(
        None, description="Children in equal cells, row by row."
    )
    table: "tuple[Element, ...] | None" = Field(
        None, description="Children that are rows, whose cells line up in columns."
    )
    track: "tuple[Element, ...] | None" = Field(
        None, description="Children spaced along a `path`, or else snaking to and fro."
    )
    map: MapDrawing | None = Field(
        None, description="A map of `play` by its name, a shape, or a grid of squares."
    )
    hex_map: HexMap | None = Field(
        None, description="A map of hexagons, with an element in each cell."
    )
    use: f.Name = Field(
        None, description="The name of a fragment. Style keys beside it override the fragment's."
    )
    content: "tuple[Element, ...] | None" = Field(
        None, description="With `use`: elements to put where the fragment says `use: content`."
    )
    style: f.Names = Field(
        None, description="Named styles. Later ones win, and the element's own keys win over all."
    )
    shows: Shows | None = Field(
        None, description="What `boardgen play` marks here during a game. It prints blank."
    )

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        given = self.origin if isinstance(self.origin, Map) else {}
        return tuple(key for key in given if key in KINDS and not isinstance(given[key], Null))

    @property
    def map_parts(self) -> "list[Element]":
        """The elements that a `map` or a `hex_map` draws in its cells and on its links."""
        parts = [*self.map.kinds.values(), self.map.cell, self.map.link] if self.map else []
        return [part for part in (*parts, self.hex_map and self.hex_map.cell) if part]

    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        """A bare string is text, and a bare list is a column."""
        if isinstance(node, Scalar):
            return Map.of("text", Scalar(node, node.place))
        return Map.of("column", node) if isinstance(node, Seq) else node


def made_element(place: Place, **keys: str) -> Element:
    """An element that boardgen adds itself, as if it had been typed at `place`."""
    node, problems = Map(place), list[Problem]()
    for key, value in keys.items():
        node.put(key, Scalar(value, place), place)
    element = Element.model_validate(node, context=problems)
    if problems:
        raise InputError(*problems)
    return element
