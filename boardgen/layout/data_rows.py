"""Reads the CSV or xlsx file of an `each` or `from`, with each row as a map of its cells."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from boardgen.base.files.text_encoding import Decoder, codec_named
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.base.tables.reader import read_tables
from boardgen.base.tables.rows import DataTable, ShownNumber, TableRow
from boardgen.layout.total_rows import totals_in_last_row

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_TITLE_ROWS = 20
_ROWS_LISTED = 10
_REMEDY = "save the file as UTF-8, or name its encoding beside {}:, as in encoding: windows-1251"


class FileSetting(NamedTuple):
    text: str
    place: Place


class DataFile(NamedTuple):
    """A data file, with all that the layout says about how to read it."""

    path: Path
    named_at: Place
    encoding: FileSetting | None
    sheet: FileSetting | None
    columns: frozenset[str]
    """The words of the placeholders that its rows are to fill, which pick the sheet."""
    words: frozenset[str]
    """The words of all of the layout's placeholders, which help to find the header."""
    key: str = "each"
    """The key that names the file."""


class DataRow(dict[str, str]):
    """A data row, which knows where it was written."""

    __slots__ = ("header", "place")
    place: Place
    header: Place


def read_data_rows(file: DataFile, warnings: list[Problem]) -> list[DataRow]:
    path, codec = file.path, codec_named(*file.encoding) if file.encoding else None
    decoder = Decoder(str(path), codec, _REMEDY.format(file.key), warnings.append)
    with closing(read_tables(path, decoder, file.named_at, file.words)) as tables:
        table = _named(tables, file.sheet) if file.sheet else _fitting(tables, file, warnings)
    if file.encoding and table.title is not None:
        message = "encoding has no effect on a workbook"
        warnings.append(Problem(message, file.encoding.place, "remove it", "warning"))
    if not (rows := list(table.rows)):
        raise error(f"{path} is empty", file.named_at, "it needs a header, then a row a piece")
    start = _header_index(rows, file.words)
    names, header = _column_names(rows[start], path), Place(str(path), rows[start].number)
    body = [row for row in rows[start + 1 :] if row.cells != rows[start].cells]
    if start == len(rows) - 1:
        raise error(f"{path} has a header but no rows", file.named_at, "add a row for each piece")
    body = _without_totals(body, path, warnings)
    warnings += _doubts(table, body, names, file)
    return [_record(row, names, header) for row in body]


def _named(tables: Iterable[DataTable], sheet: FileSetting) -> DataTable:
    titles = []
    for table in tables:
        if table.title is None:
            raise error("only a workbook has sheets", sheet.place, "remove sheet:")
        if table.title.strip().casefold() == sheet.text.strip().casefold():
            return replace(table, rows=list(table.rows))
        titles.append(table.title)
    raise error(f"there is no sheet {sheet.text}", sheet.place, suggest(sheet.text, titles))


def _fitting(tables: Iterable[DataTable], file: DataFile, warnings: list[Problem]) -> DataTable:
    """Choose the first visible sheet that has the most of the wanted columns."""
    best, most = DataTable(None, []), (-1, False)
    rivals: list[str] = []
    its_fault = None
    for table in (table for table in tables if not table.is_hidden):
        rows: list[TableRow] = []
        fault = None
        try:
            rows.extend(table.rows)
        except InputError as mistake:  # It matters only if this turns out to be the sheet.
            fault = mistake
        if not (rows or fault):
            continue
        top = _top(rows)
        fit = (
            max(len(file.columns.intersection(cells)) for cells in top or [[]]),
            any(file.words.intersection(cells) for cells in top),
        )
        if fit > most:
            best, most, rivals, its_fault = replace(table, rows=rows), fit, [], fault
        elif fit == most and any(fit):
            rivals.append(str(table.title))
    if its_fault:
        raise its_fault
    if rivals:
        message = f"the sheet {best.title} is read, but the same columns are on {', '.join(rivals)}"
        hint = f"name the one that you mean beside {file.key}:, as in sheet: {best.title}"
        warnings.append(Problem(message, file.named_at, hint, "warning"))
    return best


def _column_names(header: TableRow, path: Path) -> list[str]:
    names = [" ".join(cell.split()) for cell in header.cells]
    for name, times in Counter(name.casefold() for name in names if name).items():
        if times > 1:
            place = Place(str(path), header.number)
            raise error(f"two columns are called {name}", place, "rename one of them")
    return names


def _without_totals(rows: list[TableRow], path: Path, warnings: list[Problem]) -> list[TableRow]:
    if (verdict := totals_in_last_row(rows)) == "no":
        return rows
    if verdict == "yes":
        message = "this row holds the sums of the rows above, so it is not printed"
        hint = "if it is a piece, move it up a row"
    else:
        message = "this row is printed, but looks like the sums of the rows above"
        hint = "if it is no piece, delete it or call it Total; if it is one, move it up a row"
    place = Place(str(path), rows[-1].number, 0, " | ".join(rows[-1].cells))
    warnings.append(Problem(message, place, hint, "warning"))
    return rows[:-1] if verdict == "yes" else rows


def _doubts(
    table: DataTable, body: list[TableRow], names: list[str], file: DataFile
) -> Iterator[Problem]:
    """Warn of hidden rows and unknown formats, by which pieces may differ from the sheet."""
    if hidden := [row.number for row in body if row.number in table.hidden_rows]:
        listed = ", ".join(map(str, hidden[:_ROWS_LISTED])) + ", ..." * (len(hidden) > _ROWS_LISTED)
        message = f"hidden rows are printed too: {listed}"
        hint = "to leave a row out, delete it or give it 0 copies"
        yield Problem(message, Place(str(file.path), hidden[0]), hint, "warning")
    for (index, code), number in table.unknown_formats.items():
        if index < len(names) and names[index].casefold() in file.words:
            message = f"the format {code} is not understood, so {names[index]} has its plain value"
            hint = "choose a simpler format, or type the cells as text"
            yield Problem(message, Place(str(file.path), number), hint, "warning")


def _top(rows: list[TableRow]) -> list[list[str]]:
    return [
        [cell.strip().casefold() for cell in row.cells if cell.strip()]
        for row in rows[:_TITLE_ROWS]
    ]


def _header_index(rows: list[TableRow], wanted: frozenset[str]) -> int:
    """Find the header: the first row that names the most placeholders, or the first wide one."""
    top = _top(rows)
    widest = max(map(len, top))
    wide = [index for index, cells in enumerate(top) if len(cells) > 1 or widest == 1]
    named = [len(wanted.intersection(cells)) for cells in top]
    if max(named) > named[wide[0]]:
        return named.index(max(named))
    return wide[0]


def _record(row: TableRow, names: list[str], header: Place) -> DataRow:
    cells = map(_stripped, row.cells)
    record = DataRow(dict.fromkeys(filter(None, names), ""))
    record.place, record.header = Place(header.file, row.number), header
    for index, cell in enumerate(cells):
        if index < len(names) and names[index]:
            record[names[index]] = cell
        # A spreadsheet may number its rows in a first column with no name.
        elif cell and index:
            hint = "name its column in the header, or add quotes around text that holds a comma"
            raise error(f"the cell '{cell[:40]}' is in no column", record.place, hint)
    return record


def _stripped(cell: str) -> str:
    if not isinstance(cell, ShownNumber):
        return cell.strip()
    shown = ShownNumber(cell.strip())
    shown.number = cell.number
    return shown
