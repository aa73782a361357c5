"""Applies the language's functions on the cells of a map to abstract values."""

from math import inf
from typing import Any

from boardgen.engine.bounds.domain.lattice import as_bag, count_in, is_equal
from boardgen.engine.bounds.domain.lists import part_of
from boardgen.engine.bounds.domain.values import (
    ANY,
    ANY_BAG,
    Bag,
    bag,
    entries_in,
    is_exact,
    is_list,
    known_entries,
)
from boardgen.engine.language.maps import patterns


def cells_with(holder: Any, *values: Any) -> Any:
    if (entries := known_entries(holder)) is None:
        return ANY_BAG
    counts = {}
    for cell, held in entries.items():
        answers = {is_equal(held, value) for value in values}
        counts[cell] = int(True in answers), int(answers != {False})
    return bag(counts, ANY if entries_in(holder) is None else None)


def areas(_: Any, cells: Any) -> Any:
    most = as_bag(cells).size[1] if is_list(cells) else 0
    if not most:
        return ANY_BAG
    area = part_of(cells, (1, most), False)
    return bag({area: (0, 1)}) if is_exact(area) else Bag({}, area, (0, most), False)


def some_cells(town: Any, *_: Any, **__: Any) -> Any:
    """The bag that stands for any list of a map's cells, each at most once."""
    return bag(dict.fromkeys(town["cells"], (0, 1))) if is_exact(town) else ANY_BAG


def placements(town: Any, shape: Any, inside: Any = ANY, covering: Any = ANY, **turns: Any) -> Any:
    """The placements that may lie inside some cells. Which of them cover others is left open."""
    if not all(map(is_exact, (town, shape, *turns.values()))):
        return Bag({}, some_cells(town), (0, inf), False)
    room = as_bag(inside) if is_list(inside) else ANY_BAG
    found = patterns.placements(town, shape, **turns)
    return bag({cells: (0, 1) for cells in found if all(count_in(room, c)[1] for c in cells)})
