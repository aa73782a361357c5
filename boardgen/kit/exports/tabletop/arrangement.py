"""Lays a kit out on the table in rows, with nothing on top of anything else."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from boardgen.kit.exports.tabletop.objects import UNIT, Item, ObjectState, new_object

_WIDTH, _DEPTH = 56 * UNIT, 36 * UNIT
"""The size of Tabletop Simulator's rectangular table."""
_GAP = 12.0
_BAG = (3 * UNIT, 3 * UNIT)
_FEW = 12


class Pile(NamedTuple):
    """The objects of one component, which stay together."""

    title: str
    items: list[Item]


def laid_out(piles: Sequence[Pile]) -> list[ObjectState]:
    """Place every object. If the table is too small, the largest piles go into bags."""
    piles = list(piles)
    while True:
        tallest_first = sorted(piles, key=lambda pile: -max(item.size[1] for item in pile.items))
        items = [item for pile in tallest_first for item in pile.items]
        centres, width, depth = _rows(items)
        fullest = max(piles, key=lambda pile: len(pile.items), default=None)
        if depth <= _DEPTH or not fullest or len(fullest.items) <= _FEW:
            break
        inside = [item.state for item in fullest.items]
        bag = Item(new_object("Bag", fullest.title, ContainedObjects=inside), _BAG)
        piles = [Pile(pile.title, [bag]) if pile is fullest else pile for pile in piles]
    for item, (x, y) in zip(items, centres, strict=True):
        place = {"posX": (x - width / 2) / UNIT, "posZ": (depth / 2 - y) / UNIT}
        item.state["Transform"] |= {axis: round(value, 3) for axis, value in place.items()}
    return [item.state for pile in piles for item in pile.items]


def _rows(items: list[Item]) -> tuple[list[tuple[float, float]], float, float]:
    """Fill rows with the items. Gives the centre of each, and the width and depth of them all."""
    area = sum((width + _GAP) * (height + _GAP) for _, (width, height) in items)
    room = min(_WIDTH, 1.6 * math.sqrt(area))
    centres = []
    x = y = widest = deepest = 0.0
    for _, (width, height) in items:
        if x and x + width > room:
            x, y = 0, deepest + _GAP
        centres.append((x + width / 2, y + height / 2))
        widest, deepest = max(widest, x + width), max(deepest, y + height)
        x += width + _GAP
    return centres, widest, deepest
