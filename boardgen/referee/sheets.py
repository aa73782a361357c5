"""The rows of a log sheet that was typed into a spreadsheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, zip_longest
from typing import NamedTuple

from boardgen.base.tables import Row
from boardgen.referee.lines import HEADERS, ROW, Line, read_line, word

_FIELDS = HEADERS | {"winner", "note"}
_NOTHING = frozenset({"", '"', "''", "-", "--", "\u3003", "\u201c", "\u201d"})  # Dashes and dittos.
_IGNORED_COLUMNS = ("turn", "note", "notes", "comment", "comments", "remark", "remarks")
_HEADING = re.compile(r"(?:^|[,;\t])\s*\"?player\"?\s*(?:[,;\t]|$)", re.IGNORECASE)


class _Cells(NamedTuple):
    number: int
    cells: list[str]
    filled: list[str]


def looks_like_a_sheet(lines: Iterable[str]) -> bool:
    """Whether some line is a row of column headings, as when cells are pasted into a text file."""
    return any(":" not in line and "#" not in line and _HEADING.search(line) for line in lines)


def sheet_lines(rows: Iterable[Row]) -> Iterator[Line]:
    columns: list[str] = []
    labels: list[str] = []
    for number, cells, filled in _without_captions(_cleaned(rows)):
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
            yield Line(number, " | ".join(filled), ROW, 0, "", _by_column(columns, cells))
        else:
            yield from filter(None, (read_line(number, text) for text in texts))


def _cleaned(rows: Iterable[Row]) -> Iterator[_Cells]:
    for number, typed in rows:
        cells = [_cell(cell) for cell in typed]
        filled = [cell for cell in cells if cell]
        if filled and not "".join(typed).lstrip().startswith("#"):
            yield _Cells(number, cells, filled)


def _without_captions(rows: Iterable[_Cells]) -> Iterator[_Cells]:
    """A lone cell of plain words right above the column headings is their title."""
    for row, below in pairwise(chain(rows, [_Cells(0, [], [])])):
        is_lone = len(row.filled) == 1 and ":" not in row.filled[0]
        if not (is_lone and _is_headings(below.filled) and not _is_set(row.filled[0])):
            yield row


def _is_set(cell: str) -> bool:
    return word(cell).partition(" ")[0] == "set"


def _cell(text: str) -> str:
    lines = (line.partition("#")[0] for line in text.strip().splitlines())
    # A line break in a cell parts two moves, unless it falls within a re-roll.
    text = re.sub(r", (?=-?[>\u2192])|(?<=[>\u2192]),", " ", ", ".join(filter(str.strip, lines)))
    text = " ".join(text.split())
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
    # A full row that starts so is the turn of someone with a name like Set Williams.
    if _is_set(cells[0]) and (word(cells[0]) == "set" or len(cells) <= 3 or not has_columns):
        return [" ".join(cells)]
    if not has_columns or (len(cells) == 1 and _value(cells[0])):
        return [", ".join(cells).replace(":, ", ": ", 1)]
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
