"""Turns the rows of a log sheet that was typed into a spreadsheet into the lines of a log."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice, pairwise, takewhile, zip_longest
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.tables.rows import TableRow
from boardgen.referee.input.lines import HEADERS, ROW, Line, in_plain_marks, read_line, word

_FIELDS = HEADERS | {"winner", "note"}
_NOTHING = frozenset({"", '"', "''", "-", "--", "\u3003", "\u201c", "\u201d"})  # Dashes and dittos.
_HEADER_ROWS = 50
_LONGEST_COMMENT = limits.LINE_CHARACTERS // 2
_IGNORED = ("turn", "note", "notes", "comment", "comments", "remark", "remarks")
_HEADING = re.compile(r"(?:^|[,;\t])\s*\"?player\"?\s*(?:[,;\t]|$)", re.IGNORECASE)


class _Cells(NamedTuple):
    number: int
    cells: list[str]
    filled: list[str]
    comment: str = ""


def looks_like_a_sheet(lines: Iterable[str]) -> bool:
    """Whether some line is a row of column headings, as when cells are pasted into a text file."""
    return any(":" not in line and "#" not in line and _HEADING.search(line) for line in lines)


def sheet_lines(rows: Iterable[TableRow]) -> Iterator[Line]:
    columns: list[str] = []
    labels: list[str] = []
    for number, cells, filled, comment in _without_captions(_without_remarks(_cleaned(rows))):
        if _is_headings(filled):
            columns, labels = _column_names(cells), []
            continue
        if _is_labels(filled):
            labels = cells if {"game", "players"} & set(map(_field, filled)) else []
            continue
        texts = (
            _under(labels, cells)
            if labels and not _field(filled[0])
            else _as_text(filled, bool(columns))
        )
        labels = []
        if comment and not texts and _field(filled[0]) == "note":
            texts = ["note:"]  # Its text starts with #.
        if texts is None:
            yield Line(number, " | ".join(filled), ROW, 0, "", _by_column(columns, cells))
        else:
            yield from filter(None, (read_line(number, text + comment) for text in texts))


def _cleaned(rows: Iterable[TableRow]) -> Iterator[_Cells]:
    for number, typed in rows:
        cells = [_cell(cell) for cell in typed]
        filled = [cell for cell in cells if cell]
        if filled and not "".join(typed).lstrip().startswith("#"):
            comments = (" #" + cell.partition("#")[2] for cell in typed if "#" in cell)
            comment = " ".join("".join(comments).splitlines())[:_LONGEST_COMMENT]
            yield _Cells(number, cells, filled, comment)


def _column_names(headings: Iterable[str]) -> list[str]:
    return [re.split(r"\W", word(cell))[0] for cell in headings]


def _without_remarks(rows: Iterator[_Cells]) -> Iterator[_Cells]:
    """Empty the ignored columns on every row, even on those above the headings."""
    top = list(islice(rows, _HEADER_ROWS))
    columns = next((_column_names(row.cells) for row in top if _is_headings(row.filled)), [])
    labels: list[str] = []
    for row in chain(top, rows):
        if _is_headings(row.filled):
            columns, cells = _column_names(row.cells), row.cells
        else:
            remarks = _remarks(row.cells, columns) - {i for i, label in enumerate(labels) if label}
            cells = ["" if index in remarks else cell for index, cell in enumerate(row.cells)]
        if filled := [cell for cell in cells if cell]:
            if _field(filled[-1]) == "winner" and not any(map(_field, filled[:-1])):
                filled.insert(0, filled.pop())  # Its column stands to the right of the name's.
            labels = cells if _is_labels(filled) else []
            yield row._replace(cells=cells, filled=filled)


def _remarks(cells: Sequence[str], columns: Sequence[str]) -> set[int]:
    """The cells in ignored columns, bar those of a field such as "Winner" typed across them."""
    filled = {index for index, cell in enumerate(cells) if cell}
    ignored = {index for index in filled if index < len(columns) and columns[index] in _IGNORED}
    own = filled - ignored
    is_turn = len(own) > 2 and any(columns[index : index + 1] == ["player"] for index in own)
    starts = [
        index
        for index in sorted(filled)
        if (_field(cells[index]) or _is_set(cells[index]))
        and (index == 0 or index in own or word(cells[index]).rstrip(":") in _FIELDS)
    ]
    if not ignored or not starts:
        return ignored
    start, field = starts[0], _field(cells[starts[0]])
    if start in ignored and own and field not in ("game", "players"):
        is_label = word(cells[start]).rstrip(":") in _FIELDS - {"note"} | {"set"}
        if not is_label or (is_turn and field):
            return ignored
    if field == "winner" and (own - {start} or _value(cells[start])):
        return ignored - {start}
    for start in starts:
        ignored -= set(takewhile(filled.__contains__, count(start)))
    return ignored


def _is_labels(cells: Sequence[str]) -> bool:
    """Whether a row holds only the names of fields, which have their values in the row below."""
    return len(cells) > 1 and all(_field(cell) and not _value(cell) for cell in cells)


def _without_captions(rows: Iterable[_Cells]) -> Iterator[_Cells]:
    """Drop the title of a table: a lone cell of plain words right above its column headings."""
    for row, below in pairwise(chain(rows, [_Cells(0, [], [])])):
        is_lone = len(row.filled) == 1 and ":" not in row.filled[0] and not _field(row.filled[0])
        if not (is_lone and _is_headings(below.filled) and not _is_set(row.filled[0])):
            yield row


def _is_set(cell: str) -> bool:
    return in_plain_marks(cell).split()[:1] == ["set"]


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
    if not has_columns and word(cells[0]) == "result" and cells[1:]:
        return [f"result: {', '.join(cells[1:])}"]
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
    previous = ""
    for column, cell in zip_longest(columns, cells, fillvalue=""):
        # Under no heading, three digits are the rest of a figure such as 1,000 that lacks quotes.
        follows_a_digit = by_column.get(previous, "")[-1:].isdigit()
        if not column and follows_a_digit and re.fullmatch("[0-9]{3}", cell):
            by_column[previous] += f",{cell}"
            continue
        if cell and column not in _IGNORED:
            by_column[column] = f"{by_column.get(column, '')} {cell}".lstrip()
        previous = column
    return by_column
