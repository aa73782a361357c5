"""Reads the rows of a CSV file or a workbook as text, whichever way it was saved."""

import csv
import re
import zipfile
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from boardgen.base import limits
from boardgen.base.files.lines import read_lines
from boardgen.base.files.text_encoding import Decoder, NotTextError
from boardgen.base.files.user_files import check_file, unreadable
from boardgen.base.problems import InputError, Place, error
from boardgen.base.tables.rows import DataTable, TableRow

FENCE = re.compile(r"\s*`{3,}\w*\s*")
"""Chat programs put such a line above and below a table."""

_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_SAMPLE_LINES = 100
_LONGEST_LINE = limits.MB


def read_tables(
    path: Path, decoder: Decoder, named_at: Place | None = None, columns: Collection[str] = ()
) -> Generator[DataTable, None, None]:
    """A CSV or TSV file as one table, or each sheet of a workbook. Read each before the next.

    `columns` are names that the header is likely to hold, in lower case.
    """
    try:
        check_file(path, limits.DATA_BYTES, named_at)
        if is_workbook(path):
            with closing(read_sheets(path, as_shown=True)) as sheets:
                yield from sheets
            return
        with path.open("rb") as file:
            lines = read_lines(file, decoder, _LONGEST_LINE)
            yield DataTable(None, list(split_rows(lines, str(path), columns)))
    except NotTextError:
        raise not_a_table(str(path)) from None
    except OSError as cause:
        raise unreadable(path, cause, named_at) from None


def not_a_table(name: str) -> InputError:
    hint = "if it is damaged, an old .xls, or has a password, save it as plain .xlsx or as CSV"
    return error("this is not a text file or an .xlsx workbook", Place(name), hint)


def is_workbook(path: Path) -> bool:
    """Whether a file is a zip archive, whatever its name ends in. A pipe is never one."""
    return path.is_file() and zipfile.is_zipfile(path)


def read_sheets(path: Path, as_shown: bool = False) -> Generator[DataTable, None, None]:
    """Each sheet of a workbook, with each number as its value.

    With `as_shown`, a number has its cell's format, and a merged cell is in each row that it spans.
    """
    from boardgen.base.tables.workbooks import sheets

    for table in sheets(path, as_shown):
        yield replace(table, rows=_tidy(table.rows, str(path)))


def split_rows(
    lines: Iterable[str], name: str, columns: Collection[str] = ()
) -> Iterator[TableRow]:
    """The rows in lines of comma, semicolon or tab separated text."""
    lines = iter(lines)
    sample = list(islice(lines, _SAMPLE_LINES))
    filled = [line for line in sample if line.strip() and not FENCE.fullmatch(line)]
    if declared := filled and _DECLARED.fullmatch(filled[0]):
        delimiter, sample[sample.index(filled[0])] = declared[1], ""
        if delimiter in '"\r\n':
            raise error(f"{delimiter} cannot separate cells", Place(name, 1), "use sep=; or sep=,")
    else:
        marks = "\t,;" if name.lower().endswith(".tsv") else ",;\t"
        delimiter = max(marks, key=lambda mark: _header_fit(mark, filled or [""], columns))
    lines = chain(sample, lines)
    if delimiter == "\t":
        return _tidy(_split_at_tabs(list(islice(lines, limits.TABLE_ROWS + 1)), name), name)
    return _tidy(_split(lines, delimiter, name), name)


def _header_fit(mark: str, lines: Sequence[str], columns: Collection[str]) -> tuple[int, int]:
    """Count the columns that a delimiter finds in the header, and then the lines that use it.

    The header decides because card texts are full of commas, which mislead `csv.Sniffer`.
    """
    uses = sum(mark in line for line in lines)
    return max(
        (len({_name(cell) for cell in line.split(mark)} & {*columns}), uses if mark in line else 0)
        for line in lines
    )


def _name(cell: str) -> str:
    return " ".join(cell.strip('": ').casefold().split())


def _split_at_tabs(lines: Sequence[str], name: str) -> Iterable[TableRow]:
    """Split tab-separated lines. Excel quotes cells as in CSV; elsewhere a quote is just text."""
    with suppress(InputError):
        rows = list(_split(lines, "\t", name))
        if not any("\t" in cell and "\n" in cell for row in rows for cell in row.cells):
            return rows
    return (TableRow(number, tuple(line.split("\t"))) for number, line in enumerate(lines, 1))


def _split(lines: Iterable[str], delimiter: str, name: str) -> Iterator[TableRow]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    number = 1
    try:
        for cells in reader:
            yield TableRow(number, tuple(cells))
            number = reader.line_num + 1
    except csv.Error as cause:
        if "limit" in str(cause):
            message = f"a cell is over the limit of {csv.field_size_limit():,} characters"
            raise error(message, Place(name, number), "look for an unclosed quote") from None
        message = "a quoted cell in this row does not end with its closing quote"
        hint = 'put the whole cell in quotes, and write "" for each quote inside it'
        raise error(message, Place(name, number), hint) from None


def _tidy(rows: Iterable[TableRow], name: str) -> Iterator[TableRow]:
    """Cut each row after its last cell that is not blank, and leave out rows with none."""
    for number, typed in rows:
        if number > limits.TABLE_ROWS and typed:
            message = f"this table is over the limit of {limits.TABLE_ROWS:,} rows"
            raise error(message, Place(name, number))
        cells = list(typed)
        while cells and not cells[-1].strip():
            cells.pop()
        if not cells or (len(cells) == 1 and FENCE.fullmatch(cells[0])):
            continue
        if len(cells) > limits.TABLE_COLUMNS:
            message = f"this row is over the limit of {limits.TABLE_COLUMNS} columns"
            raise error(message, Place(name, number))
        yield TableRow(number, tuple(cells))
