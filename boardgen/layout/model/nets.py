"""Describes the pieces that are folded into shape: standees and tuck boxes."""

from typing import Annotated

from pydantic import Field

from boardgen.base import limits
from boardgen.layout.model import fields as f
from boardgen.layout.model.element import Element
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Map, Node


class Standee(Section):
    """A figure that folds over at its head and stands on two feet."""

    BINDABLE = frozenset({"depth"})

    depth: f.Length = Field(
        None, description="How far each foot reaches. Default: a quarter of the figure's height."
    )
    foot: Element | None = Field(None, description="The element that fills each foot.")

    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        """`true` is a standee with plain feet."""
        return Map(node.place) if f.is_yes(node) else node


class TuckBox(Section):
    """A box with a lid that tucks in. The component's `front` and `back` are its large faces."""

    SHORT_FOR = "holds"
    BINDABLE = frozenset({"holds", "cards", "thickness", "fill"})
    ESSENTIAL = frozenset({"holds", "cards"})

    holds: f.Names = Field(
        None, description="The component, or a list of them, whose size and count size the box."
    )
    cards: Annotated[int | None, f.whole_up_to(limits.PIECES)] = Field(
        None,
        description="How many cards to make room for. Without `holds`, the component's `size` is "
        "that of a card.",
    )
    thickness: f.Length = Field(None, description="Of one card. Default 0.4 mm.")
    fill: f.Name = Field(None, description="The colour of the flaps, and behind every face.")
    side: Element | None = Field(
        None, description="The element on both long sides, lying along them like a book's spine."
    )
    top: Element | None = Field(None, description="The element on the lid.")
    bottom: Element | None = Field(None, description="The element underneath. Default: `top`.")
