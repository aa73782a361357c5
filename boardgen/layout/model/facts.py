"""The keys of `define` and `examples`, which work things out for a kit to print."""

from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from boardgen.base import limits
from boardgen.layout.model import fields as f
from boardgen.layout.model.play import Value
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Map, Node


class WishSection(Section):
    """A throw or a move that an example should show."""

    wish: f.Name = Field(None, description="The faces, or the move and its picks.")
    so_that: f.Name = Field(None, description="A condition that should hold right after it.")

    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        """Anything but a map is the `wish`."""
        if isinstance(node, Map):
            return node
        section = Map(node.place)
        section.put("wish", node, node.place)
        return section


class ExampleSection(Section):
    """A worked example: some turns from the start of a game."""

    players: f.Names = Field(None, description="Their names, or how many. Default: two.")
    log: f.Name = Field(None, description="The turns, typed as the lines of a log.")
    turns: Annotated[int | None, f.whole_up_to(limits.EXAMPLE_TURNS), f.SCALAR] = Field(
        None, description="How many turns bots play. Default: one, or one for each of the `wishes`."
    )
    wishes: Annotated[
        Node | None,
        PlainValidator(lambda value: value),
        WithJsonSchema({"type": "array", "items": {"type": ["object", "null"]}}),
    ] = Field(None, description="For each turn, the throws and moves to show, by step.")
    bot: f.Name = Field(None, description="Who chooses. Default: your first bot, or `random`.")
    seed: Annotated[int | None, f.whole_up_to(10**9), f.SCALAR] = Field(
        None, description="Another number gives other dice. Default: one that shows many moves."
    )
    when: f.Name = Field(None, description="A condition, without which the example is empty.")


DefineKey = dict[str, Value] | None
ExamplesKey = dict[str, ExampleSection] | None
