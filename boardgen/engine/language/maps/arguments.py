"""Checks what an expression passes to a function of maps, and says what is wrong with it."""

from typing import Any

from boardgen.engine.language.maps.game_map import GameMap
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.values import worded
from boardgen.layout.maps.geometry import CellName, GridGeometry, MapGeometry

_CELLS_AS_ONE_ROUND = 4
"""Python goes through this many cells in about the time of one round of a designer's loop."""


def spend_on(cells: int) -> None:
    """Counts a pass over so many cells on the meter."""
    METER.spend(cells // _CELLS_AS_ONE_ROUND + 1)


def described(value: Any) -> str:
    if isinstance(value, tuple | dict):
        return f"the list {worded(tuple(value)[:6])}" if value else "an empty list"
    if value is None:
        return "null"
    return f'"{value[:40]}"' if isinstance(value, str) else worded(value)


def geometry_of(function: str, town: Any) -> MapGeometry:
    if town.__class__ is not GameMap:
        raise RuleError(f"{function} takes a name from `maps` first, such as {function}(town, ...)")
    geometry: MapGeometry = town.geometry
    return geometry


def grid_of(function: str, town: Any) -> GridGeometry:
    if not isinstance(grid := geometry_of(function, town), GridGeometry):
        raise RuleError(f"{function} needs squares or hexes, and {town['name']} has places")
    return grid


def cell_of(town: GameMap, cell: Any) -> CellName:
    """Passes on a value that must be one cell of the map."""
    if isinstance(cell, tuple | dict):
        raise RuleError(f"one cell of {town['name']} belongs here, not {described(cell)}")
    if cell not in town.geometry.order:
        hint = town.geometry.hint_for(cell)
        raise RuleError(f"{town['name']} has no cell {described(cell)}: {hint}")
    name: CellName = cell
    return name


def cells_of(town: GameMap, cells: Any) -> set[CellName]:
    """The cells in a list, which must all be on the map. One cell stands for a list of it."""
    if not isinstance(cells, tuple | dict):
        return {cell_of(town, cells)}
    if isinstance(cells, dict) and _is_board(town, cells):
        hint = "for those that hold a value, write cells_with(drawn, 'wood')"
        raise RuleError(f"a list of cells belongs here, not a value for each cell: {hint}")
    spend_on(len(cells))
    if not town.geometry.order.keys() >= (found := set(cells)):
        for cell in cells:
            cell_of(town, cell)
    return found


def _is_board(town: GameMap, values: dict[Any, Any]) -> bool:
    """Whether a map has every cell as a key, even empty ones, so that its keys say nothing."""
    return values.keys() == town.geometry.order.keys() and not all(values.values())


def in_reading_order(geometry: MapGeometry, cells: Any) -> tuple[CellName, ...]:
    return tuple(sorted(cells, key=geometry.order.__getitem__))
