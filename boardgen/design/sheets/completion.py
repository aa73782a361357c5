"""Checks a spreadsheet once variants have changed it, and gives each cell its value."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, nearest, suggest
from boardgen.design.sheets.cell_values import give_values, number_in
from boardgen.design.sheets.sources import SAVED, SOURCE_KEYS
from boardgen.engine.language.values import map_key
from boardgen.layout.yaml.sheet_nodes import (
    COPIES,
    COUNT_COLUMNS,
    NAME,
    SheetCell,
    SheetRow,
    Spreadsheet,
    column_key,
    sheets_in,
)
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq


def with_sheets_completed(layout: Map) -> Map:
    """The layout with only rows in its sheets, and a cell in every column. Raises InputError."""
    if not any(sheets_in(layout.get("rules"))):
        return layout
    completer, layout = _Completer(layout), layout.copy()
    layout["rules"] = completer.completed(layout["rules"])
    if completer.problems:
        raise InputError(*completer.problems[: limits.CELLS_REPORTED])
    return layout


def words_in(node: Node, has_keys: bool = True) -> set[str]:
    """The `column_key` of each word and phrase in a tree, which could name a column."""
    if isinstance(node, Scalar):
        phrases = re.findall(r"\w+", node) + re.findall(r"\w[\w -]*", node)
        return {column_key(phrase.strip()) for phrase in phrases}
    has_keys = has_keys and not isinstance(node, Spreadsheet)
    words = {column_key(key) for key in node} if has_keys and isinstance(node, Map) else set()
    parts = node.values() if isinstance(node, Map) else node
    return words.union(*(words_in(part, has_keys) for part in parts))


class _Completer:
    def __init__(self, layout: Map) -> None:
        self._layout = layout
        self.problems: list[Problem] = []

    def _refuse(self, message: str, place: Place, hint: str) -> None:
        self.problems.append(Problem(message, place, hint))

    def completed(self, node: Node) -> Node:
        if isinstance(node, Spreadsheet):
            return self._sheet(node)
        if isinstance(node, Map):
            node = node.copy()
            node.update({key: self.completed(part) for key, part in node.items()})
        return node

    def _sheet(self, changed: Spreadsheet) -> Spreadsheet:
        sheet, written = Spreadsheet(changed.place), dict(self._rows(changed))
        headings = self._headings(list(written.values()), changed.get("from") == SAVED)
        sheet.source = Map(changed.place)
        for key in filter(changed.__contains__, SOURCE_KEYS):
            sheet.source.put(key, changed[key], changed.key_places[key])
        seen: dict[str, Scalar] = {}
        for key, cells in written.items():
            row = SheetRow(cells.place)
            row.header = sheet.place
            given = {column_key(heading): cell for heading, cell in cells.items()}
            given.setdefault(NAME, Scalar(key, changed.key_places[key]))
            for column, heading in headings.items():
                cell = _as_cell(given.get(column, Null("", cells.place)))
                row.put(heading, cell, cell.place)
            if self._is_new_name(name := row[headings[NAME]], seen):
                sheet.put(str(name), row, name.place)
        counts = next((key for key in COUNT_COLUMNS if key in headings), None)
        for column, heading in headings.items():
            nodes = [row[heading] for row in sheet.rows]
            give_values(own := [cell for cell in nodes if isinstance(cell, SheetCell)])
            for cell in own if column == NAME else ():
                cell.value = map_key(str(cell))
            if column == counts:
                self._count(nodes, heading, is_sure=column == COPIES or self._has_decks)
        return sheet

    def _rows(self, sheet: Spreadsheet) -> Iterator[tuple[str, Map]]:
        """The rows of the file, and those that the layout adds."""
        names = [name for name, row in sheet.items() if isinstance(row, SheetRow)]
        for name, row in sheet.items():
            place = sheet.key_places[name]
            if not isinstance(row, Map):
                if name not in SOURCE_KEYS:
                    meant = nearest(name, SOURCE_KEYS)
                    hint = f"beside from go sheet, encoding and rows, such as {name}: {{copies: 2}}"
                    hint = f"did you mean {meant}?" if meant else hint
                    self._refuse(f"{name} is not a row of cells", place, hint)
                continue
            is_named = isinstance(row, SheetRow) or NAME in map(column_key, row)
            if not is_named and (meant := nearest(name, names)):
                hint = f"did you mean {meant}? To add a card, give it name: {name}"
                self._refuse(f"there is no row {name} in {sheet.place.file}", place, hint)
            yield name, row

    def _headings(self, rows: list[Map], is_saved: bool) -> dict[str, str]:
        """The columns of the file, and any more that a variant adds and something uses."""
        places = {heading: row[heading].place for row in rows for heading in row}
        own = {h: None for row in rows if isinstance(row, SheetRow) for h in row.file_headings}
        headings = {column_key(heading): heading for heading in own}
        for heading, place in places.items():
            if (key := column_key(heading)) not in headings:
                if own and not is_saved and key not in {*self._words, COPIES}:
                    self._refuse(f"there is no column {heading}", place, suggest(heading, own))
                headings[key] = heading
        return headings if NAME in headings else {NAME: NAME, **headings}

    @cached_property
    def _words(self) -> set[str]:
        """All the words by which the layout could ask for a column."""
        parts = (words_in(part, key in ("rules", "shape")) for key, part in self._layout.items())
        return set[str]().union(*parts)

    @cached_property
    def _has_decks(self) -> bool:
        return "play" in self._layout and "deck_of" in words_in(self._layout["play"])

    def _is_new_name(self, name: Node, seen: dict[str, Scalar]) -> bool:
        if not isinstance(name, Scalar) or not name:
            self._refuse("this row has no name", name.place, "write a word or two")
            return False
        is_logged = "play" in self._layout
        twin = seen.setdefault(_as_logged(name) if is_logged else str(name), name)
        if twin is not name:
            message = f"a log cannot tell {name} from {twin}, at {twin.place._replace(heading='')}"
            hint = "rename one of them: capitals, # and a full stop make no difference in a log"
            self._refuse(message, name.place, hint)
        return twin is name

    def _count(self, cells: list[Node], heading: str, is_sure: bool) -> None:
        """A blank is one copy, as in print. A column called `count` may mean other things."""
        wrong = [cell for cell in cells if not _is_count(cell)]
        for cell in wrong if is_sure else ():
            shown = f'"{cell[:40]}"' if isinstance(cell, Scalar) else "a list"
            message = f"{heading} must be a whole number from 0 to {limits.PIECES:,}, not {shown}"
            self._refuse(message, cell.place, "write just digits, or leave it blank for one copy")
        for cell in () if wrong else cells:
            if isinstance(cell, SheetCell) and not cell:
                cell.value = 1


def _is_count(cell: Node) -> bool:
    number = (number_in(cell) if cell else 1) if isinstance(cell, SheetCell) else None
    return isinstance(number, int) and 0 <= number <= limits.PIECES


def _as_cell(node: Node) -> Node:
    """A cell of its own, as designs share the file's cells but may give them other values."""
    if isinstance(node, Map | Seq):
        return node
    cell = SheetCell("" if isinstance(node, Null) else node.strip(), node.place)
    cell.lines_below = node.lines_below
    cell.number = node.number if isinstance(node, SheetCell) else None
    return cell


def _as_logged(name: str) -> str:
    text = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(text.replace("#", " ").split()).rstrip(". ")
