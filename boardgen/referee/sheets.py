"""The rows of a log sheet that was typed into a spreadsheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from boardgen.base.tables import Row
from boardgen.referee.lines import HEADERS, ROW, Line, read_line, word

_FIELDS = HEADERS | {"winner", "note"}
_NOTHING = frozenset({"", '"', "''", "-", "--", "\u3003", "\u201c", "\u201d"})  # Dashes and dittos.
_IGNORED_COLUMNS = ("turn", "note", "notes", "comment", "comments")
_HEADING = re.compile(r"(?:^|[,;\t])\s*\"?player\"?\s*(?:[,;\t]|$)", re.IGNORECASE)


def looks_like_a_sheet(lines: Iterable[str]) -> bool:
    """Whether some line is a row of column headings, as when cells are pasted into a text file."""
    return any(":" not in line and "#" not in line and _HEADING.search(line) for line in lines)


def sheet_lines(rows: Iterable[Row]) -> Iterator[Line]:
    columns: list[str] = []
    labels: list[str] = []
    winner: list[Line] = []
    """A Winner field at the head of a sheet is about the game below it."""
    in_header = False
    for number, typed in rows:
        cells = [_cell(cell) for cell in typed]
        filled = [cell for cell in cells if cell]
        if not filled or next(cell for cell in typed if cell.strip()).lstrip().startswith("#"):
            continue
        if _is_headings(filled):
            columns, labels = [re.split(r"\W", word(cell))[0] for cell in cells], []
            continue
        if len(filled) > 1 and all(_field(cell) and not _value(cell) for cell in filled):
            labels = cells if {"game", "players"} & set(map(_field, filled)) else []
            continue
        texts = (
            _under(labels, cells)
            if labels and not _field(filled[0])
            else _as_text(filled, bool(columns))
        )
        labels = []
        if texts is None:
            in_header = False
            yield Line(number, " | ".join(filled), ROW, 0, "", _by_column(columns, cells))
        for line in filter(None, (read_line(number, text) for text in texts or ())):
            if line.label in HEADERS and not in_header:
                yield from winner
                winner = []
            if line.label == "winner" and in_header:
                winner = [line]
            else:
                in_header = line.label in HEADERS
                yield line
    yield from winner


def _cell(text: str) -> str:
    text = " ".join(text.partition("#")[0].split())
    if word(text) in _NOTHING:
        return ""
    return text.removesuffix(".0") if re.fullmatch(r"[0-9]+\.0", text) else text


def _is_headings(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and "player" in map(word, cells) and not _field(cells[0])


def _field(cell: str) -> str:
    """The header field that a cell names, if it names one."""
    name = word(cell).partition(":")[0]
    return name if name in _FIELDS else ""


def _value(cell: str) -> str:
    return cell.partition(":")[2].strip()


def _under(labels: Sequence[str], cells: Sequence[str]) -> list[str]:
    """Fields whose names are in the row above."""
    pairs = zip_longest(labels, cells, fillvalue="")
    return _fields([cell for pair in pairs for cell in pair if cell])


def _as_text(cells: Sequence[str], has_columns: bool) -> list[str] | None:
    """The lines in a row, unless it is a turn under the sheet's columns."""
    if _field(cells[0]):
        return _fields(cells)
    first = word(cells[0])
    if first == "set" or (first.startswith("set ") and not (has_columns and len(cells) > 3)):
        return [" ".join(cells)]
    if not has_columns or (len(cells) == 1 and _value(cells[0])):
        return [", ".join(cells)]
    return None


def _fields(cells: Sequence[str]) -> list[str]:
    """Lines from cells such as "Players", "Ann", "Bob", "Date: today", bar blank fields."""
    fields: list[tuple[str, list[str]]] = []
    for cell in cells:
        if _field(cell) or not fields:
            fields.append((_field(cell), [_value(cell) if _field(cell) else cell]))
        else:
            fields[-1][1].append(cell)
    return [f"{name}: {', '.join(filter(None, parts))}" for name, parts in fields if any(parts)]


def _by_column(columns: Sequence[str], cells: Sequence[str]) -> dict[str, str]:
    by_column: dict[str, str] = {}
    for column, cell in zip_longest(columns, cells, fillvalue=""):
        if cell and column not in _IGNORED_COLUMNS:
            by_column[column] = f"{by_column.get(column, '')} {cell}".lstrip()
    return by_column
