"""The language's functions for cells that touch, and for the ways between cells, on any map."""

import heapq
import math
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from boardgen.engine.language.maps.arguments import (
    cell_of,
    cells_of,
    described,
    geometry_of,
    in_reading_order,
    spend_on,
)
from boardgen.engine.language.maps.game_map import GameMap
from boardgen.engine.language.meter import METER, RuleError
from boardgen.layout.maps.geometry import CellName, Links, MapGeometry, PlacesGeometry

Cells = tuple[CellName, ...]
StepCost = Callable[[CellName, CellName], float | None]
"""Gives what the length of a step is multiplied by, or None if the step cannot be taken."""
_Found = TypeVar("_Found")
_FEW_CELLS = 64
_DIGITS = 9
"""Sums of lengths are rounded to this many decimals, so that 0.1 and 0.2 make 0.3."""


def _remembered_for_few(function: Callable[[Any, Any], _Found]) -> Callable[[Any, Any], _Found]:
    """Caches a function's answers for short lists of cells, as a move leaves most lists alone."""
    remembered = METER.remembered(function)

    def answer(town: Any, cells: Any) -> _Found:
        is_few = cells.__class__ is tuple and len(cells) <= _FEW_CELLS
        return (remembered if is_few else function)(town, cells)

    return answer


def cells_with(holder: Any, *values: Any) -> tuple[Any, ...]:
    """The keys of a map that hold one of these values, such as the cells of a player's woods."""
    if not isinstance(holder, dict) or holder.__class__ is GameMap:
        example = "cells_with(drawn, 'wood') or cells_with(town.kind, 'forest')"
        raise RuleError(f"cells_with needs a value for each cell, as in {example}")
    # A list stands for its items, unless the cells themselves hold lists.
    if len(values) == 1 and type(values[0]) is tuple and tuple not in map(type, holder.values()):
        values = values[0]
    spend_on(len(holder) * max(len(values), 1))
    return tuple([key for key, value in holder.items() if value in values])


def neighbours(town: Any, cell: Any) -> Cells:
    """The cells that touch a cell, or that its links lead to."""
    links = geometry_of("neighbours", town).links
    if cell.__class__ is tuple:
        raise RuleError("neighbours takes one cell: for the cells around several, use border")
    return tuple(links.get(cell) or links[cell_of(town, cell)])


@_remembered_for_few
def border(town: Any, cells: Any) -> Cells:
    """The cells that touch any of these, and are not among them."""
    geometry, inner = geometry_of("border", town), cells_of(town, cells)
    around = list(map(geometry.links.__getitem__, inner))
    spend_on(sum(map(len, around)))
    return in_reading_order(geometry, set[CellName]().union(*around) - inner)


@_remembered_for_few
def areas(town: Any, cells: Any) -> tuple[Cells, ...]:
    """These cells in connected groups."""
    geometry, left = geometry_of("areas", town), cells_of(town, cells)
    links, groups = geometry.links, []
    if isinstance(geometry, PlacesGeometry) and geometry.is_one_way:
        links = _both_ways(geometry)
    spend_on(sum(len(links[cell]) for cell in left))
    for first in in_reading_order(geometry, left):
        if first in left:
            left.remove(first)
            group = [first]
            for cell in group:
                group += (near := left.intersection(links[cell]))
                left -= near
            groups.append(in_reading_order(geometry, group))
    return tuple(groups)


def touching(town: Any, items: Any, cells: Any) -> tuple[Any, ...]:
    """Those of some cells, or of some areas, that have one of `cells` beside them."""
    surroundings, wanted = _surroundings("touching", town, items), cells_of(town, cells)
    return tuple([item for item, around in surroundings if not wanted.isdisjoint(around)])


def enclosed(town: Any, items: Any, cells: Any) -> tuple[Any, ...]:
    """Those of some cells, or of some areas, that have nothing but `cells` beside them."""
    surroundings, walls = _surroundings("enclosed", town, items), cells_of(town, cells)
    return tuple([item for item, around in surroundings if walls.issuperset(around)])


def _surroundings(function: str, town: Any, items: Any) -> list[tuple[Any, Cells]]:
    """Each cell or area of a list, with the cells that touch it."""
    geometry_of(function, town)
    if not isinstance(items, tuple):
        items = in_reading_order(town.geometry, cells_of(town, items))
    METER.spend(len(items))
    return [(it, (border if it.__class__ is tuple else neighbours)(town, it)) for it in items]


@METER.remembered
def _both_ways(places: PlacesGeometry) -> Links:
    links = {name: dict(others) for name, others in places.links.items()}
    for name, other in places.pairs:
        links[other].setdefault(name, links[name][other])
    return links


def distance(town: Any, start: Any, goal: Any, *, through: Any = ...) -> float | None:
    """The length of the shortest way, or None if there is no way. Either end may be a list."""
    geometry_of("distance", town)
    goals = cells_of(town, goal)
    return next(
        (far for cell, far, _ in _nearest_first(town, start, through) if cell in goals), None
    )


def route(town: Any, start: Any, goal: Any, *, through: Any = ...) -> Cells:
    """The cells of the shortest way, with both its ends. It is empty if there is no way."""
    geometry_of("route", town)
    goals, came_from = cells_of(town, goal), dict[CellName, CellName | None]()
    for cell, _, before in _nearest_first(town, start, through):
        came_from[cell] = before
        if cell in goals:
            cells = [cell]
            while (before := came_from[cells[-1]]) is not None:
                cells.append(before)
            return tuple(cells[::-1])
    return ()


def reach(town: Any, start: Any, most: Any, *, through: Any = ...) -> Cells:
    """The other cells that are no further away than `most`."""
    geometry, found = geometry_of("reach", town), []
    if not isinstance(most, int | float):
        raise RuleError(
            f"reach needs a distance, as in reach(town, cell, 2), not {described(most)}"
        )
    for cell, far, before in _nearest_first(town, start, through):
        if far > most:
            break
        if before is not None:
            found.append(cell)
    return in_reading_order(geometry, found)


def _nearest_first(
    town: GameMap, start: Any, through: Any
) -> Iterator[tuple[CellName, float, CellName | None]]:
    """Dijkstra's search: each cell with its distance, and the cell before it on its way.

    Cells that are equally far come in reading order, so the same way is always found.
    """
    geometry, cost_of = town.geometry, _step_cost(town, through)
    order, links, names = geometry.order, geometry.links, geometry.names
    best: dict[CellName, float] = dict.fromkeys(cells_of(town, start), 0)
    waiting: list[tuple[float, int, CellName | None]] = [(0, order[cell], None) for cell in best]
    heapq.heapify(waiting)
    while waiting:
        far, index, before = heapq.heappop(waiting)
        if far > best[cell := names[index]]:
            continue
        yield cell, far, before
        METER.spend(len(links[cell]) + 1)
        for other, length in links[cell].items():
            if (cost := cost_of(cell, other)) is None:
                continue
            if (further := round(far + length * cost, _DIGITS)) < best.get(other, math.inf):
                best[other] = further
                heapq.heappush(waiting, (further, order[other], cell))


def _step_cost(town: GameMap, through: Any) -> StepCost:
    """Reads `through`: cells that may be entered, the cost of entering each, or links to use."""
    if through is ...:
        return lambda cell, other: 1
    if isinstance(through, dict):
        cells_of(town, tuple(through))
        for cell, cost in through.items():
            if cost is not None and (cost.__class__ not in (int, float) or cost < 0):
                wanted = "through takes a list of cells, or a map of their costs from 0 up"
                raise RuleError(f"{wanted}, but {cell} has {described(cost)}")
        return lambda cell, other: through.get(other)
    if isinstance(through, tuple) and through and isinstance(through[0], tuple):
        usable = _usable_links(town, town.geometry, through)
        return lambda cell, other: 1 if (cell, other) in usable else None
    allowed = cells_of(town, through)
    return lambda cell, other: 1 if other in allowed else None


def _usable_links(town: GameMap, geometry: MapGeometry, links: tuple[Any, ...]) -> set[Any]:
    METER.spend(len(links))
    for link in links:
        is_pair = isinstance(link, tuple) and len(link) == 2
        if not (is_pair and cell_of(town, link[1]) in geometry.links[cell_of(town, link[0])]):
            raise RuleError(f"{described(link)} is not a link of {town['name']}")
    if isinstance(geometry, PlacesGeometry) and geometry.is_one_way:
        return set(links)
    return {*links, *(link[::-1] for link in links)}
