"""Gives each cell of a printed map its placeholders: where it is, and its values."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardgen.base.problems import InputError, Place, Problem, suggest
from boardgen.layout.maps.geometry import CellName, GridGeometry, MapGeometry
from boardgen.layout.maps.outlines import SOLID
from boardgen.layout.model.element import Repeatable
from boardgen.layout.model.map_elements import HexGrid, PrintedCells
from boardgen.layout.repetition import Repeater
from boardgen.layout.values import Labelled, Scope, as_text
from boardgen.layout.yaml.tree import Scalar

MAPS = "\0maps"
"""The key under which a scope holds the maps of `play`, each a NamedMap."""
CellValues = Mapping[str, object]


class NamedMap(NamedTuple):
    geometry: MapGeometry
    data: Mapping[CellName, CellValues]
    """The kind and the other values that the rules give each cell."""


def cell_scopes(
    grid: PrintedCells, named: NamedMap, repeater: Repeater, scope: Scope
) -> dict[CellName, Scope]:
    """The scope of each cell. A name that only others have is empty, so `when` can test it."""
    problems: list[Problem] = []
    geometry = named.geometry
    legend = _keyed(grid, "legend", "letter", repeater, scope, problems)
    data = _keyed(grid, "data", "at", repeater, scope, problems)
    known = {str(name).upper() for name in geometry.names}
    for key, (_, place) in data.items():
        if key not in known:
            problems.append(Problem(f"this map has no cell {key}", place, geometry.hint_for(key)))
    if grid.legend is not None:
        problems += _legend_problems(grid, geometry, legend)
    if problems:
        raise InputError(*problems)
    blank = {key: "" for values, _ in (*legend.values(), *data.values()) for key in values}
    nothing: tuple[CellValues, Place] = ({}, grid.place)
    scopes: dict[CellName, Scope] = {}
    for name, position in zip(geometry.names, _positions(geometry), strict=True):
        letter = as_text(position.get("letter"))
        values = {
            **blank,
            **named.data.get(name, {}),
            **legend.get(letter, nothing)[0],
            **{k: v for k, v in data.get(str(name).upper(), nothing)[0].items() if v != ""},
        }
        if isinstance(grid, HexGrid):
            scopes[name] = {**scope, **values, "hex": position}
        else:
            kinds = map(as_text, (values.get("kind"), values.get("item"), letter.strip(SOLID)))
            position["kind"] = kind = next(filter(None, kinds), "")
            scopes[name] = {**scope, **values, "kind": kind, "cell": position}
    return scopes


def _legend_problems(
    grid: PrintedCells, geometry: MapGeometry, legend: Mapping[str, object]
) -> Iterator[Problem]:
    cells = geometry.cells.values() if isinstance(geometry, GridGeometry) else ()
    first_places = {cell.letter: cell.place for cell in reversed([*cells]) if cell.letter}
    if not first_places:
        yield Problem("a legend goes with a picture", grid.place_of("legend"))
    for letter, place in first_places.items():
        if letter not in legend and (letter != SOLID or isinstance(grid, HexGrid)):
            hint = suggest(letter, legend)
            yield Problem(f"the legend has no letter {letter}", place or grid.place, hint)


def _positions(geometry: MapGeometry) -> Iterator[Labelled]:
    """What `{cell}` holds for each cell, or `{hex}` in a hex map."""
    grid = geometry if isinstance(geometry, GridGeometry) else None
    middle = grid and _middle(grid)
    for number, name in enumerate(geometry.names, 1):
        position = Labelled(number=number)
        position.label = str(name)
        if grid and middle:
            cell = grid.cells[name]
            ring = grid.tiling.steps_between(cell.spot, middle)
            position.update(column=cell.column, row=cell.row, ring=ring, letter=cell.letter)
        yield position


def _middle(grid: GridGeometry) -> tuple[int, int]:
    """The spot of the cell that is nearest to the middle of the map."""
    spots = list(grid.name_at)
    x, y = ((min(numbers) + max(numbers)) / 2 for numbers in zip(*spots, strict=True))
    # The squares of the pitches, as whole numbers, so that rounding cannot break a tie.
    across, down = (round(4 * pitch**2) for pitch in grid.tiling.pitch)
    return min(spots, key=lambda spot: across * (spot[0] - x) ** 2 + down * (spot[1] - y) ** 2)


def _keyed(
    grid: PrintedCells,
    key: str,
    column: str,
    repeater: Repeater,
    scope: Scope,
    problems: list[Problem],
) -> dict[str, tuple[CellValues, Place]]:
    """The values under `key`, by a map's keys or by each row's `column`."""
    stated = {"sheet": grid.sheet, "encoding": grid.encoding} if key == "data" else {}
    # Read as if by an `each` that uses this column, by which a file's header is found.
    uses = Scalar(f"{{{column}}}", grid.place)
    source = Repeatable.model_construct().model_copy(
        update={"each": getattr(grid, key), "origin": uses, **stated}
    )
    items = repeater.items(source, scope)
    found: dict[str, tuple[CellValues, Place]] = {}
    pairs = items.items() if isinstance(items, Mapping) else ((None, row) for row in items)
    for name, item in pairs:
        place = getattr(items, "key_places", {}).get(name) or getattr(item, "place", grid.place)
        values = item if isinstance(item, Mapping) else {"item": item}
        if name is None:
            name = next((as_text(v) for k, v in values.items() if k.lower() == column), "")
        name = str(name).strip().upper() if column == "at" else str(name).strip()
        if not name:
            example = "at: C4" if column == "at" else "letter: F"
            problems.append(Problem(f"this row has no {column}", place, f"add {example}"))
        elif name in found:
            problems.append(Problem(f"{name} has two rows", place, "join them into one"))
        else:
            found[name] = values, place
    return found
