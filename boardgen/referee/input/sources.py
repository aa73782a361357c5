"""Opens logs wherever they come from: files, folders, workbooks and standard input."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from boardgen.base import limits
from boardgen.base.files.lines import read_lines
from boardgen.base.files.text_encoding import Decoder, NotTextError
from boardgen.base.files.user_files import unreadable
from boardgen.base.problems import error
from boardgen.base.tables.reader import is_workbook, not_a_table, read_sheets, split_rows
from boardgen.referee.input.lines import Line, text_lines
from boardgen.referee.input.sheets import looks_like_a_sheet, sheet_lines

STANDARD_INPUT = Path("-")
_SHEETS = (".csv", ".tsv")
_SUFFIXES = (".log", ".txt", *_SHEETS, ".xlsx")
_SAMPLE_LINES = 50
_REMEDY = "save the file as UTF-8, or name its encoding, as in --encoding windows-1251"


class LogSource(NamedTuple):
    """A file, or one sheet of a workbook."""

    name: str
    lines: Iterator[Line]
    is_sheet: bool


def logs_in(path: Path) -> list[Path]:
    """The file itself, or the logs in and below a folder."""
    if path == STANDARD_INPUT:
        return [path]
    try:
        path.stat()
    except OSError as cause:
        raise unreadable(path, cause) from None
    if not path.is_dir():
        return [path]
    found = sorted(file for file in path.rglob("*") if _is_log(file, path))
    if not found:
        raise error(f"there are no logs in {path}", hint=f"a log ends in {', '.join(_SUFFIXES)}")
    return found


def _is_log(file: Path, folder: Path) -> bool:
    # Office keeps a lock file that starts with ~$ beside an open workbook.
    hidden = any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
    return file.suffix.lower() in _SUFFIXES and not hidden and file.is_file()


def name_of(path: Path) -> str:
    return "<stdin>" if path == STANDARD_INPUT else str(path)


def sources_in(path: Path, encoding: str | None = None) -> Iterator[LogSource]:
    """Open a file, or each sheet of a workbook. Reading may raise InputError or OSError."""
    if path == STANDARD_INPUT:
        yield _text(sys.stdin.buffer, path, encoding)
    elif is_workbook(path):
        yield from _sheets(path)
    else:
        with path.open("rb") as file:
            yield _text(file, path, encoding)


def _sheets(path: Path) -> Iterator[LogSource]:
    is_first = True
    for table in read_sheets(path):
        rows = iter(table.rows)
        if not table.is_hidden and (top := next(rows, None)):
            name = str(path) if is_first else f"{path}[{table.title}]"
            yield LogSource(name, sheet_lines(chain([top], rows)), True)
            is_first = False


def _text(file: BinaryIO, path: Path, encoding: str | None) -> LogSource:
    name = name_of(path)
    rest = read_lines(file, Decoder(name, encoding, _REMEDY), limits.LINE_CHARACTERS)
    try:
        sample = list(islice(rest, _SAMPLE_LINES))
    except NotTextError:
        raise not_a_table(name) from None
    lines: Iterable[str] = chain(sample, rest)
    if path.suffix.lower() in _SHEETS or looks_like_a_sheet(sample):
        rows = split_rows(lines, name, {"game", "players", "player"})
        return LogSource(name, sheet_lines(rows), is_sheet=True)
    return LogSource(name, text_lines(lines), False)
