"""The rows of a CSV or xlsx file as maps from column names to cells."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import zip_longest
from math import isclose
from pathlib import Path

from boardgen.base.problems import Place, error
from boardgen.base.tables import Row, read_tables

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_TITLE_ROWS = 20
_TOTALS = ("total", "totals", "grand total", "sum")


class Record(dict[str, str]):
    """A data row, which knows where it was written."""

    __slots__ = ("place",)
    place: Place


def read_records(path: Path, named_at: Place, wanted: frozenset[str]) -> list[Record]:
    """`wanted` holds the words of the layout's placeholders, which help to find the header."""
    with closing(read_tables(path, named_at)) as tables:
        rows = _fitting_table(tables, wanted)
    if not rows:
        raise error(f"{path} is empty", named_at, "it needs a header, then a row for each piece")
    start = _header_index(rows, wanted)
    names = [" ".join(cell.split()) for cell in rows[start].cells]
    for name, times in Counter(name.casefold() for name in names if name).items():
        if times > 1:
            place = Place(str(path), rows[start].number)
            raise error(f"two columns are called {name}", place, "rename one of them")
    if start == len(rows) - 1:
        raise error(f"{path} has a header but no rows", named_at, "add a row for each piece")
    body = [row for row in rows[start + 1 :] if row.cells != rows[start].cells]
    return [_record(row, names, path) for row in (body[:-1] if _ends_in_totals(body) else body)]


def _fitting_table(tables: Iterable[list[Row]], wanted: frozenset[str]) -> list[Row]:
    """The first that names a placeholder, as a workbook may open with notes. Or else the first."""
    first: list[Row] = []
    for rows in tables:
        if any(wanted.intersection(cells) for cells in _top(rows)):
            return rows
        first = first or rows
    return first


def _top(rows: list[Row]) -> list[list[str]]:
    return [
        [cell.strip().casefold() for cell in row.cells if cell.strip()]
        for row in rows[:_TITLE_ROWS]
    ]


def _ends_in_totals(rows: list[Row]) -> bool:
    """A last row is no piece if it is labelled so and holds the sum of a column."""
    if len(rows) < 3 or _top(rows[-1:])[0][0].rstrip(":") not in _TOTALS:
        return False
    for *cells, total in zip_longest(*(row.cells for row in rows), fillvalue=""):
        with suppress(ValueError):
            if isclose(float(total), sum(float(cell or 0) for cell in cells)):
                return True
    return False


def _header_index(rows: list[Row], wanted: frozenset[str]) -> int:
    """The first row that names the most placeholders; failing that, the first full one."""
    top = _top(rows)
    widest = max(map(len, top))
    wide = [index for index, cells in enumerate(top) if len(cells) > 1 or widest == 1]
    named = [len(wanted.intersection(cells)) for cells in top]
    if max(named) > named[wide[0]]:
        return named.index(max(named))
    return wide[0]


def _record(row: Row, names: list[str], path: Path) -> Record:
    cells = [cell.strip() for cell in row.cells]
    record = Record(dict.fromkeys(filter(None, names), ""))
    record.place = Place(str(path), row.number)
    for index, cell in enumerate(cells):
        if index < len(names) and names[index]:
            record[names[index]] = cell
        # A spreadsheet may number its rows in a first column with no name.
        elif cell and index:
            hint = "name its column in the header, or add quotes around text that holds a comma"
            raise error(f"the cell '{cell[:40]}' is in no column", record.place, hint)
    return record
