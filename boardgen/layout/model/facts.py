"""The keys of `define` and `examples`, which work things out for a kit to print."""

from typing import Annotated

from pydantic import Field

from boardgen.base import limits
from boardgen.layout.model import fields as f
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Node

_WISHES = {"type": "array", "items": {"type": ["object", "null"]}}


class WishSection(Section):
    """A throw or a move that an example should show. Anything but a map is the `wish`."""

    SHORT_FOR = "wish"

    wish: f.Name = Field(None, description="The faces, or the move and its picks.")
    so_that: f.Name = Field(None, description="A condition that should hold right after it.")


class ExampleSection(Section):
    """A worked example: some turns from the start of a game."""

    players: f.Names = Field(None, description="Their names, or how many. Default: two.")
    log: f.Name = Field(None, description="The turns, typed as the lines of a log.")
    turns: Annotated[int | None, f.whole_up_to(limits.EXAMPLE_TURNS)] = Field(
        None, description="How many turns bots play. Default: one, or one for each of the `wishes`."
    )
    wishes: Annotated[Node | None, f.ReadWith(lambda value: value, _WISHES)] = Field(
        None, description="For each turn, the throws and moves to show, by step."
    )
    bot: f.Name = Field(None, description="Who chooses. Default: your first bot, or `random`.")
    seed: Annotated[int | None, f.whole_up_to(10**9)] = Field(
        None, description="Another number gives other dice. Default: one that shows many moves."
    )
    when: f.Name = Field(None, description="A condition, without which the example is empty.")
