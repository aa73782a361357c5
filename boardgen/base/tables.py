"""Rows of text from a CSV file or a workbook, as people save them."""

import csv
import re
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.lines import read_lines
from boardgen.base.problems import Place, error
from boardgen.base.user_files import unreadable

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DELIMITERS = "\t;,"  # In a tie the first wins: it is the least likely to be part of the text.
_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_SAMPLE_LINES = 100
_LONGEST_LINE = limits.MB


class Row(NamedTuple):
    number: int
    """The line on which the row starts, or its number in the sheet."""
    cells: tuple[str, ...]
    """Up to the last cell that is not blank. Rows with no such cell are left out."""


def read_tables(path: Path, named_at: Place | None = None) -> Generator[list[Row], None, None]:
    """The rows of a CSV or TSV file, or of each sheet of a workbook that has any."""
    try:
        if path.exists() and not path.is_file():
            raise error(f"{path} is not a file", named_at)
        if path.stat().st_size > limits.DATA_BYTES:
            limit = limits.DATA_BYTES // limits.MB
            raise error(f"{path} is over the limit of {limit} MB", named_at)
        if is_workbook(path):
            with closing(read_sheets(path)) as sheets:
                yield from (list(rows) for _, rows in sheets)
            return
        with path.open("rb") as file:
            yield list(split_rows(read_lines(file, str(path), _LONGEST_LINE), str(path)))
    except OSError as cause:
        raise unreadable(path, cause, named_at) from None


def is_workbook(path: Path) -> bool:
    """Judged by content, as a file's ending often lies. A pipe is never one."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(len(_ZIP))
    if start == _OLD_OFFICE:
        message = "this is an old .xls workbook, or one that has a password"
        raise error(message, Place(str(path)), "save it as .xlsx with no password, or as CSV")
    return start == _ZIP


def read_sheets(path: Path) -> Generator[tuple[str, Iterator[Row]], None, None]:
    """The title and rows of each visible sheet that has any. Read each before the next."""
    from boardgen.base.workbooks import sheets

    for title, numbered in sheets(path):
        rows = _tidy(numbered, str(path))
        if first := next(rows, None):
            yield title, chain([first], rows)


def split_rows(lines: Iterable[str], name: str) -> Iterator[Row]:
    """The rows in lines of comma, semicolon or tab separated text."""
    lines = iter(lines)
    sample = list(islice(lines, _SAMPLE_LINES))
    if declared := sample and _DECLARED.fullmatch(sample[0]):
        delimiter, sample[0] = declared[1], ""
        if delimiter in '"\r\n':
            raise error(f"{delimiter} cannot separate cells", Place(name, 1), "use sep=; or sep=,")
    else:
        delimiter = _find_delimiter(sample, "\t" if name.lower().endswith(".tsv") else ",")
    return _tidy(_split(chain(sample, lines), delimiter, name), name)


def _find_delimiter(sample: list[str], default: str) -> str:
    """The one that splits most rows, most evenly. A title above them does not count against it."""

    def merit(delimiter: str) -> tuple[int, int]:
        try:
            rows = csv.reader(sample, delimiter=delimiter, skipinitialspace=True)
            widths = [len(row) for row in rows if row]
        except csv.Error:
            return 0, 0
        split = [width for width in widths if width > 1]
        if not split:
            return 0, 0
        titles = widths.index(split[0])
        unsplit = len(widths) - titles - len(split)
        if len(split) <= unsplit or (titles and len(split) == 1):
            return 0, 0
        return len(split) - unsplit, max(Counter(split).values())

    best = max(_DELIMITERS, key=merit)
    return best if merit(best) > (0, 0) else default


def _split(lines: Iterable[str], delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    number = 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as cause:
        if "limit" in str(cause):
            message = f"a cell is over the limit of {csv.field_size_limit():,} characters"
            raise error(message, Place(name, number), "look for an unclosed quote") from None
        message = "a quoted cell in this row does not end with its closing quote"
        hint = 'put the whole cell in quotes, and write "" for each quote inside it'
        raise error(message, Place(name, number), hint) from None


def _tidy(rows: Iterable[tuple[int, list[str]]], name: str) -> Iterator[Row]:
    for number, cells in rows:
        while cells and not cells[-1].strip():
            cells.pop()
        if not cells:
            continue
        if len(cells) > limits.TABLE_COLUMNS:
            message = f"this row is over the limit of {limits.TABLE_COLUMNS} columns"
            raise error(message, Place(name, number))
        if number > limits.TABLE_ROWS:
            message = f"this table is over the limit of {limits.TABLE_ROWS:,} rows"
            raise error(message, Place(name, number))
        yield Row(number, tuple(cells))
