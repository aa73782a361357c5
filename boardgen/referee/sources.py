"""Where logs come from: files, folders, workbooks and standard input."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from boardgen.base import limits
from boardgen.base.lines import read_lines
from boardgen.base.problems import error
from boardgen.base.tables import is_workbook, read_sheets, split_rows
from boardgen.base.user_files import unreadable
from boardgen.referee.lines import Line, text_lines
from boardgen.referee.sheets import looks_like_a_sheet, sheet_lines

STANDARD_INPUT = Path("-")
_SHEETS = (".csv", ".tsv")
_SUFFIXES = (".log", ".txt", *_SHEETS, ".xlsx")
_SAMPLE_LINES = 50


class Source(NamedTuple):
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


def sources_in(path: Path) -> Iterator[Source]:
    """Raises InputError or OSError, here or as the lines are read."""
    if path == STANDARD_INPUT:
        yield _text(sys.stdin.buffer, path)
    elif is_workbook(path):
        for index, (title, rows) in enumerate(read_sheets(path)):
            yield Source(f"{path}[{title}]" if index else str(path), sheet_lines(rows), True)
    else:
        with path.open("rb") as file:
            yield _text(file, path)


def _text(file: BinaryIO, path: Path) -> Source:
    name = name_of(path)
    rest = read_lines(file, name, limits.LINE_CHARACTERS)
    sample = list(islice(rest, _SAMPLE_LINES))
    lines: Iterable[str] = chain(sample, rest)
    if path.suffix.lower() in _SHEETS or looks_like_a_sheet(sample):
        return Source(name, sheet_lines(split_rows(lines, name)), True)
    return Source(name, text_lines(lines), False)
