"""The rows of a CSV or xlsx file as maps from column names to cells."""

from collections import Counter
from pathlib import Path

from boardgen.base.problems import Place, error
from boardgen.base.tables import Row, read_rows

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_TITLE_ROWS = 20


class Record(dict[str, str]):
    """A data row, which knows where it was written."""

    __slots__ = ("place",)
    place: Place


def read_records(path: Path, named_at: Place, wanted: frozenset[str]) -> list[Record]:
    """`wanted` holds the words of the layout's placeholders, which help to find the header."""
    rows = [row for row in read_rows(path, named_at) if any(map(str.strip, row.cells))]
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
    header = rows[start].cells
    return [_record(row, names, path) for row in rows[start + 1 :] if row.cells != header]


def _header_index(rows: list[Row], wanted: frozenset[str]) -> int:
    """The first row that names the most placeholders; failing that, the first full one."""
    top = [
        [cell.strip().casefold() for cell in row.cells if cell.strip()]
        for row in rows[:_TITLE_ROWS]
    ]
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
