"""The language's functions for straight lines and shapes, on squares and hexes."""

from functools import partial
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, suggest
from boardgen.engine.language.maps.arguments import cell_of, cells_of, described, grid_of, spend_on
from boardgen.engine.language.meter import METER, RuleError
from boardgen.layout.maps.geometry import CellName, GridGeometry
from boardgen.layout.maps.outlines import HOLE, shape_cells
from boardgen.layout.yaml.tree import Scalar

Groups = tuple[tuple[CellName, ...], ...]


def rays(town: Any, cell: Any) -> Groups:
    """For each neighbour of a cell, the cells from that one straight on to the edge or a hole."""
    found: Groups = _rays(grid_of("rays", town), cell_of(town, cell))
    return found


@METER.remembered
def _rays(grid: GridGeometry, cell: CellName) -> Groups:
    found = list(filter(None, map(partial(grid.ray, cell), grid.steps)))
    spend_on(sum(map(len, found)))
    return tuple(sorted(found, key=lambda cells: grid.order[cells[0]]))


def ray(town: Any, cell: Any, direction: Any) -> tuple[CellName, ...]:
    """The cells in one direction, such as `north`. At the edge there are none."""
    grid = grid_of("ray", town)
    steps = {**grid.tiling.sides, **grid.tiling.corners}
    if direction not in steps:
        hint = suggest(str(direction), steps)
        raise RuleError(f"{town['name']} has no direction {described(direction)}: {hint}")
    cells = grid.ray(cell_of(town, cell), steps[direction])
    spend_on(len(cells))
    return cells


def lines(town: Any, length: Any) -> Groups:
    """Every straight run of so many cells, each from the end that is first in reading order."""
    grid = grid_of("lines", town)
    if length.__class__ is not int or length < 1:
        raise RuleError(f"lines needs a length of 1 or more, not {described(length)}")
    found: Groups = _lines(grid, length)
    return found


@METER.remembered
def _lines(grid: GridGeometry, length: int) -> Groups:
    found: set[tuple[int, ...]] = set()
    for dx, dy in (step for step in grid.steps if step > (0, 0)):
        for (x, y), name in grid.name_at.items():
            if (x - dx, y - dy) not in grid.name_at:
                whole = [grid.order[cell] for cell in (name, *grid.ray(name, (dx, dy)))]
                for start in range(len(whole) - length + 1):
                    run = tuple(whole[start : start + length])
                    found.add(run if run[0] < run[-1] else run[::-1])
                    _check_size(len(found), length, "lines")
    spend_on(len(grid.names) + len(found) * length)
    return _named(grid, found)


def full(groups: Any, cells: Any) -> Groups:
    """Those of some rows, lines or areas that lie wholly within `cells`."""
    are_groups = isinstance(groups, tuple) and all(isinstance(group, tuple) for group in groups)
    if not (are_groups and isinstance(cells, tuple)):
        example = "full(town.rows, cells_with(drawn, 'wood'))"
        raise RuleError(f"full takes a list of lists, and a list of cells, as in {example}")
    spend_on(len(cells) + sum(map(len, groups)))
    return tuple(filter(set(cells).issuperset, groups))


def placements(
    town: Any,
    shape: Any,
    *,
    turned: Any = True,
    mirrored: Any = True,
    inside: Any = ...,
    covering: Any = ...,
) -> Groups:
    """Every set of cells that a shape can cover: all `inside` some, and `covering` one of some."""
    grid = grid_of("placements", town)
    if not isinstance(shape, str):
        hint = 'type it in quotes, as in "#./##", since YAML takes a bare # for a comment'
        raise RuleError(f"a shape belongs here, not {described(shape)}: {hint}")
    found: Groups = _placements(grid, shape, bool(turned), bool(mirrored))
    if inside is not ...:
        spend_on(len(found))
        found = tuple(filter(cells_of(town, inside).issuperset, found))
    if covering is not ...:
        spend_on(len(found))
        misses = cells_of(town, covering).isdisjoint
        found = tuple([cells for cells in found if not misses(cells)])
    return found


@METER.remembered
def _placements(grid: GridGeometry, shape: str, is_turned: bool, is_mirrored: bool) -> Groups:
    METER.spend(len(shape))
    try:
        outline = shape_cells(grid.tiling, Scalar(shape, Place("")))
    except InputError as mistake:
        problem = mistake.problems[0]
        raise RuleError(f"{problem.message}: {problem.hint}") from None
    spots = [cell.spot for cell in outline if cell.letter != HOLE]
    index_at = {spot: grid.order[name] for spot, name in grid.name_at.items()}
    found: set[tuple[int, ...]] = set()
    for steps in grid.tiling.orientations(spots, is_turned, is_mirrored):
        spend_on(len(index_at) * len(steps))
        for x, y in index_at:
            covered = [index_at.get((x + dx, y + dy), -1) for dx, dy in steps]
            if -1 not in covered:
                found.add(tuple(sorted(covered)))
        _check_size(len(found), len(steps), "placements")
    return _named(grid, found)


def _named(grid: GridGeometry, groups: set[tuple[int, ...]]) -> Groups:
    """Turns the cells' positions in reading order into their names."""
    return tuple(tuple(map(grid.names.__getitem__, group)) for group in sorted(groups))


def _check_size(groups: int, cells_in_each: int, what: str) -> None:
    if groups > limits.PLAY_ITEMS:
        limit = f"{limits.PLAY_ITEMS:,} {what}"
    elif groups * (cells_in_each + 1) > limits.PLAY_ITEMS_WITHIN:
        limit = f"{limits.PLAY_ITEMS_WITHIN:,} cells in all its {what}"
    else:
        return
    raise RuleError(f"this is over the limit of {limit}: use a smaller map")
