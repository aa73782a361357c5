"""Gives each cell of a hex map its placeholders: where it is, and its values from the data."""

from collections.abc import Iterator, Mapping

from boardgen.base.problems import InputError, Place, Problem, suggest
from boardgen.layout.model.element import Repeatable
from boardgen.layout.model.hex_grid import Hex, HexGrid
from boardgen.layout.repetition import Repeater
from boardgen.layout.values import Labelled, Scope, as_text
from boardgen.layout.yaml.tree import Scalar

CellValues = Mapping[str, object]


def cell_scopes(grid: HexGrid, hexes: list[Hex], repeater: Repeater, scope: Scope) -> list[Scope]:
    """The scope of each cell. A name that only others have is empty, so `when` can test it."""
    problems: list[Problem] = []
    spots = list(_spots(grid, hexes))
    legend = _keyed(grid, "legend", "letter", repeater, scope, problems)
    data = _keyed(grid, "data", "at", repeater, scope, problems)
    names = {spot.label for spot in spots}
    for name, (_, place) in data.items():
        if name not in names:
            hint = f"its cells run from {spots[0].label} to {spots[-1].label}"
            problems.append(Problem(f"this map has no cell {name}", place, hint))
    if grid.legend is not None and not grid.picture:
        problems.append(Problem("a legend goes with a picture", grid.place_of("legend")))
    elif grid.legend is not None:
        first_places = {cell.letter: cell.place or grid.place for cell in hexes[::-1]}
        for letter, place in first_places.items():
            if letter not in legend:
                hint = suggest(letter, legend)
                problems.append(Problem(f"the legend has no letter {letter}", place, hint))
    if problems:
        raise InputError(*problems)
    blank = {key: "" for values, _ in (*legend.values(), *data.values()) for key in values}
    nothing: tuple[CellValues, Place] = ({}, grid.place)
    return [
        {
            **scope,
            **blank,
            **legend.get(cell.letter, nothing)[0],
            **{k: v for k, v in data.get(spot.label, nothing)[0].items() if v != ""},
            "hex": spot,
        }
        for cell, spot in zip(hexes, spots, strict=True)
    ]


def _spots(grid: HexGrid, hexes: list[Hex]) -> Iterator[Labelled]:
    lines, halves = [cell.line for cell in hexes], [cell.half for cell in hexes]
    line, half = (min(lines) + max(lines)) / 2, (min(halves) + max(halves)) / 2
    middle = min(hexes, key=lambda c: 3 * (c.line - line) ** 2 + (c.half - half) ** 2)
    for number, cell in enumerate(hexes, 1):
        column, row = grid.column_and_row(cell)
        ring = cell.steps_to(middle)
        spot = Labelled(column=column, row=row, number=number, ring=ring, letter=cell.letter)
        spot.label = f"{_letters(column)}{row}"
        yield spot


def _letters(column: int) -> str:
    """The name of a column as a spreadsheet has it: Z is followed by AA."""
    rest, last = divmod(column - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)


def _keyed(
    grid: HexGrid, key: str, column: str, repeater: Repeater, scope: Scope, problems: list[Problem]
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
