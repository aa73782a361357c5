"""Writes a spreadsheet's cells into a saved revision, which then needs no other file."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from boardgen.design.sheets.completion import words_in
from boardgen.design.sheets.sources import SAVED, file_names_in
from boardgen.layout.yaml.sheet_nodes import (
    COUNT_COLUMNS,
    NAME,
    SheetCell,
    Spreadsheet,
    column_key,
    sheets_in,
)
from boardgen.layout.yaml.tree import Map, Node, plain

_READERS = ("play", "measures", "shape")
"""The sections of a saved revision that may name a column, if only in a `because`."""


def saved_rules(layout: Map, played: Map | None) -> object:
    """A layout's `rules`, with only those columns that a saved revision can ask for.

    `played` is the rules as the engine has them, or None to keep every column.
    """
    rules = layout.get("rules", Map(layout.place))
    if not any(sheets_in(rules)):
        return rules
    words = set[str]().union(*(words_in(layout[key]) for key in _READERS if key in layout))
    for _, sheet in sheets_in(played):
        words.update(map(column_key, sheet.headings))
    return _saved(rules, words if played else None)


def with_printed_cells(values: dict[str, Any], played: Map | None, printed: Map | None) -> Any:
    """`values` with each spreadsheet as it is `played`, and its other cells as now `printed`.

    That is how the pieces are drawn for a game that began under an older revision.
    """
    values, current = deepcopy(values), dict(sheets_in(printed))
    for path, sheet in (current | dict(sheets_in(played))).items():
        rows: dict[str, object] = {"from": SAVED}
        for name, row in sheet.items():
            old, new = getattr(row, "whole", row), current.get(path, sheet).get(name)
            cells = {column_key(key): (key, plain(cell)) for key, cell in _cells(old, new)}
            read = {column_key(key) for key in row} if isinstance(row, Map) else set()
            for key, cell in _cells(old):
                if column_key(key) in read:
                    cells[column_key(key)] = key, _text(cell)
            rows[name] = dict(cells.values())
        reduce(getitem, path[:-1], values)[path[-1]] = rows
    return values


def _cells(*rows: Node | None) -> list[tuple[str, Node]]:
    return [cell for row in rows if isinstance(row, Map) for cell in row.items()]


def ordinary_from_keys(layout: Map) -> dict[str, str]:
    """Placeholders that read each `from` which is no spreadsheet, so that it stays that way."""
    paths = (".".join(path) for path, _ in file_names_in(layout.get("rules")))
    return {path: f"{{rules.{path}.from}}" for path in paths}


def _saved(node: Node, words: set[str] | None) -> object:
    if not isinstance(node, Map):
        return node
    if not isinstance(node, Spreadsheet):
        return {key: _saved(part, words) for key, part in node.items()}
    wanted = words and words | {*COUNT_COLUMNS}
    kept = [each for each in node.headings if not wanted or column_key(each) in wanted]
    rows = zip(node, node.rows, strict=True)
    return {"from": SAVED} | {name: {key: _text(row[key]) for key in kept} for name, row in rows}


def _text(cell: Node) -> object:
    """A workbook's number is saved without its format, but a name stays as it is shown."""
    if not isinstance(cell, SheetCell):
        return cell
    is_formatted = cell.number is not None and column_key(cell.place.heading) != NAME
    return f"{cell.number:.15g}" if is_formatted else str(cell)
