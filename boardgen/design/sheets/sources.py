"""Finds the spreadsheets that `rules` name, and puts their rows where the names stand."""

import re
from collections.abc import Iterator
from functools import cached_property

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, nearest
from boardgen.base.tables.rows import ShownNumber
from boardgen.layout.data_rows import SUFFIXES, DataFile, DataRow, FileSetting, read_data_rows
from boardgen.layout.files import Files, local_path
from boardgen.layout.repetition import placeholder_words
from boardgen.layout.yaml.overrides import merge
from boardgen.layout.yaml.sheet_nodes import (
    NAME,
    SheetCell,
    SheetPath,
    SheetRow,
    Spreadsheet,
    column_key,
)
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, is_given, scalars

SOURCE_KEYS = ("from", "sheet", "encoding")
SAVED = "(the rows below)"
"""What a saved revision has after `from`, as it needs no file."""
SheetCache = dict[tuple[object, ...], tuple[Spreadsheet, list[Problem]]]
"""The files that a design has read, with their warnings, so that --vary reads each only once."""


class SheetSources:
    """The spreadsheets of one layout. Raises InputError if one cannot be read."""

    def __init__(self, layout: Map, files: Files, cache: SheetCache, problems: list[Problem]):
        """`layout` has all its variants applied, so a file that one replaces is never opened."""
        self._layout, self._files, self._cache, self._problems = layout, files, cache, problems
        self._sheets: dict[SheetPath, Spreadsheet] = {}
        self._refuse_other_files(layout.get("rules"), "rules")
        for path, source in file_names_in(layout.get("rules")):
            if self._is_sheet(path, source):
                self._sheets[path] = sheet = self._read(source).copy()
                for key in SOURCE_KEYS:
                    if isinstance(source.get(key), Scalar):
                        sheet.put(key, source[key], source.key_places[key])

    def _refuse_other_files(self, node: Node | None, path: str) -> None:
        """Raise InputError if `deck_of` is given a `from` that names some other kind of file."""
        if not isinstance(node, Map):
            return
        name = node.get("from")
        if isinstance(name, Scalar) and not (_names_a_sheet(name) or name.isdigit()):
            call = re.compile(rf"\bdeck_of\(\s*{re.escape(path)}\s*[,)]")
            if any(map(call.search, scalars(self._layout.get("play", name)))):
                local_path(name, name.place)
                hint = "save it beside the layout as .csv or .xlsx, and give its whole name"
                raise error(f"{name or 'this'} is not a spreadsheet's file", name.place, hint)
        for key, part in node.items():
            self._refuse_other_files(part, f"{path}.{key}")

    def with_rows(self, layout: Map) -> Map:
        """A part-joined layout, with the rows laid under each `from` that has none yet."""
        for path, sheet in self._sheets.items():
            layout = self._laid_under(layout, ("rules", *path), sheet)
        return layout

    def _laid_under(self, node: Map, path: SheetPath, sheet: Spreadsheet) -> Map:
        if not path:
            is_new = "from" in node and not isinstance(node, Spreadsheet)
            return merge(sheet, node, self._problems) if is_new else node
        if isinstance(inner := node.get(path[0]), Map):
            node = node.copy()
            node[path[0]] = self._laid_under(inner, path[1:], sheet)
        return node

    def _is_sheet(self, path: SheetPath, source: Map) -> bool:
        """A `from` is an ordinary key if the layout reads it, as one from before sheets might."""
        name = source["from"]
        assert isinstance(name, Scalar)
        if name == SAVED:
            return True
        owner = re.escape(path[-1])
        reads_it = re.compile(rf"""(?<![\w-]){owner}(?:\.from\b|\[['"]from['"]\])""")
        if any(map(reads_it.search, self._texts)) or _repeats_over_from(self._layout):
            return False
        keys = (key for key, part in source.items() if _is_text(part))
        has_others = any(not nearest(key, SOURCE_KEYS) for key in keys)
        return not has_others or bool(self._files.find(name, name.place))

    @cached_property
    def _texts(self) -> list[Scalar]:
        return [text for text in scalars(self._layout) if "from" in text]

    @cached_property
    def _words(self) -> frozenset[str]:
        """The likely headings: the words of placeholders, and those after a dot in `play`."""
        play = scalars(self._layout["play"]) if "play" in self._layout else ()
        keys = {key.casefold() for text in play for key in re.findall(r"\.(\w+)", text)}
        spaced = {key.replace("_", " ") for key in keys}
        return placeholder_words(self._layout) | keys | spaced | {NAME}

    def _read(self, source: Map) -> Spreadsheet:
        name = source["from"]
        assert isinstance(name, Scalar)
        if name == SAVED:
            return Spreadsheet(name.place)
        path = self._files.require(name, name.place)
        stated = _setting(source, "encoding"), _setting(source, "sheet")
        if (key := (path, *stated)) not in self._cache:
            warnings: list[Problem] = []
            file = DataFile(path, name.place, *stated, self._words, self._words, "from")
            self._cache[key] = _sheet(read_data_rows(file, warnings), name.place), warnings
        sheet, warnings = self._cache[key]
        self._problems += warnings
        return sheet


def file_names_in(node: Node | None, path: SheetPath = ()) -> Iterator[tuple[SheetPath, Map]]:
    """Each map under `rules` whose `from` looks like the name of a spreadsheet."""
    for key, part in node.items() if isinstance(node, Map) else ():
        if isinstance(part, Map):
            name = part.get("from")
            if isinstance(name, Scalar) and _names_a_sheet(name):
                yield (*path, key), part
            elif not isinstance(part, Spreadsheet):
                yield from file_names_in(part, (*path, key))


def _names_a_sheet(name: str) -> bool:
    return name == SAVED or name.lower().endswith(SUFFIXES)


def _is_text(node: Node) -> bool:
    return isinstance(node, Scalar) and not isinstance(node, Null)


def _repeats_over_from(node: Node) -> bool:
    """Whether the layout has something like `each: "{deck.from}"`."""
    if isinstance(node, Scalar):
        return False
    each = node.get("each") if isinstance(node, Map) else None
    if isinstance(each, Scalar) and re.fullmatch(r"\{(?:\w+\.)?from\}", each):
        return True
    return any(map(_repeats_over_from, node.values() if isinstance(node, Map) else node))


def _setting(source: Map, key: str) -> FileSetting | None:
    text = source[key] if is_given(source, key) else None
    return FileSetting(str(text), text.place) if isinstance(text, Scalar) and text else None


def _sheet(records: list[DataRow], named_at: Place) -> Spreadsheet:
    if not records:
        raise error("this file has no cards", named_at, "add a row for each card")
    sheet, headings = Spreadsheet(records[0].header), list(records[0])
    if len(records) > limits.RULES_ROWS or len(records) * len(headings) > limits.RULES_CELLS:
        most = f"{limits.RULES_ROWS:,} rows or {limits.RULES_CELLS:,} cells"
        message = f"for the rules, this table is over the limit of {most}"
        raise error(message, named_at, "to print it only, name it after each:")
    name_column = _name_column(headings, sheet.place)
    problems = []
    for record in records:
        row = SheetRow(record.place)
        row.file_headings = tuple(headings)
        for heading, text in record.items():
            cell = _cell(text, record.place._replace(heading=heading))
            row.put(heading, cell, cell.place)
        name, place = record[name_column], row[name_column].place
        if not name:
            shown = place._replace(source=" | ".join(filter(None, record.values())))
            problems.append(Problem("this row has no name", shown, "name it, or delete the row"))
        elif name in sheet:
            hint = "rename one of them; for several of one card, add a column called copies"
            message = f"row {sheet[name].place.line} is called {name} too"
            problems.append(Problem(message, place, hint))
        elif name in (*SOURCE_KEYS, "<<"):
            message = f"a row cannot be called {name}, which has a meaning in a layout"
            problems.append(Problem(message, place, "rename it; a capital letter is enough"))
        else:
            sheet.put(str(name), row, place)
    if problems:
        raise InputError(*problems[: limits.CELLS_REPORTED])
    return sheet


def _name_column(headings: list[str], header: Place) -> str:
    keys: dict[str, str] = {}
    for heading in headings:
        if (twin := keys.setdefault(column_key(heading), heading)) != heading:
            message = f"the rules cannot tell the column {heading} from {twin}"
            raise error(message, header, "rename one of them")
    if NAME not in keys:
        alike = (heading for key, heading in keys.items() if NAME in key or key in ("title", "id"))
        meant = nearest(NAME, headings) or next(alike, headings[0])
        hint = f"logs and rules know a card by its name: add that column, or rename {meant} to name"
        raise error("there is no column name", header._replace(source=" | ".join(headings)), hint)
    return keys[NAME]


def _cell(text: str, place: Place) -> SheetCell:
    cell = SheetCell(text, place._replace(column=1 if text else 0, source=text.partition("\n")[0]))
    if isinstance(text, ShownNumber):
        cell.number = text.number
    return cell
