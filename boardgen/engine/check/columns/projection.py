"""Cuts each spreadsheet under `rules` down to the columns that `play` can read."""

from collections.abc import Iterator
from pathlib import PurePath

from boardgen.base.problems import InputError, Problem, nearest, suggest
from boardgen.engine.check.columns.abstract_values import AnyRow
from boardgen.engine.check.columns.play_reader import ColumnsRead
from boardgen.layout.yaml.sheet_nodes import (
    COPIES,
    COUNT_COLUMNS,
    NAME,
    PlayedRow,
    SheetCell,
    SheetRow,
    Spreadsheet,
    column_key,
    sheets_in,
)
from boardgen.layout.yaml.tree import Map, Node


def rules_as_played(rules: Map, play: Node) -> Map:
    """The rules with a `PlayedRow` for each row. Raises InputError for a column that is missing."""
    if not (any(sheets_in(rules)) and isinstance(play, Map)):
        return rules
    read = ColumnsRead(play, rules)
    if missing := list(_missing_columns(read)):
        raise InputError(*missing)
    return _projected(rules, {id(rows.sheet): rows for rows in read.sheets})


def _projected(node: Map, read: dict[int, AnyRow]) -> Map:
    result = node.copy()
    if isinstance(node, Spreadsheet):
        keys = _keys(read[id(node)])
        result.update({name: _played(row, keys) for name, row in zip(node, node.rows, strict=True)})
    else:
        parts = ((key, part) for key, part in node.items() if isinstance(part, Map))
        result.update({key: _projected(part, read) for key, part in parts})
    return result


def _keys(rows: AnyRow) -> dict[str, str]:
    """From each key that the engine's rows have, to the heading of its column.

    The order of the columns counts only if play can see it.
    """
    always = {NAME: rows.headings[NAME]} if rows.headings else {}
    counts = next((rows.headings[key] for key in COUNT_COLUMNS if key in rows.headings), None)
    if counts and all(_is_count(row[counts]) for row in rows.sheet.rows):
        always[COPIES] = counts
    if rows.is_read_whole:
        spelt = {heading: min(keys) for heading, keys in rows.spellings.items() if keys}
        spelt |= {heading: key for key, heading in always.items() if column_key(heading) == key}
        return {spelt.get(heading, heading): heading for heading in rows.sheet.headings} | always
    read = {key: heading for heading, keys in rows.spellings.items() for key in keys or [heading]}
    return always | dict(sorted(read.items()))


def _is_count(cell: Node) -> bool:
    return isinstance(cell, SheetCell) and type(cell.value) is int and cell.value >= 0


def _played(row: SheetRow, keys: dict[str, str]) -> PlayedRow:
    played = PlayedRow(row.place)
    played.whole = row
    for key, heading in keys.items():
        played.put(key, row[heading], row.key_places[heading])
    return played


def _missing_columns(read: ColumnsRead) -> Iterator[Problem]:
    """An error wherever only rows are asked for a key, and none of them can have it."""
    for request in read.requests:
        key, sheets = request.key, [rows for rows in read.sheets if rows in request.holders]
        others = (box for box in request.holders if box.is_map and not isinstance(box, AnyRow))
        if not sheets or any(others) or key in read.optional_keys or key.startswith("_"):
            continue
        if any(_may_have(rows, key) for rows in sheets) or not request.place.file:
            continue
        known = [name for rows in sheets for name in rows.headings]
        files = " or ".join(dict.fromkeys(PurePath(rows.sheet.place.file).name for rows in sheets))
        hint = suggest(key, known)
        if not nearest(key, known):
            hint = f"add it to the headings at {sheets[0].sheet.place}, or {hint}"
        yield Problem(f"there is no column {key} in {files}", request.place, hint)


def _may_have(rows: AnyRow, key: str) -> bool:
    is_counted = key == COPIES and not rows.headings.keys().isdisjoint(COUNT_COLUMNS)
    is_stored = key in rows.fields or bool(rows.keys)
    return column_key(key) in rows.headings or is_counted or is_stored or not rows.headings
