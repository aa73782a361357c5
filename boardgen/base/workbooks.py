"""The cells of an xlsx workbook, as its sheets display them. Slow to import."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import islice, repeat
from pathlib import Path
from typing import Any

import openpyxl

from boardgen.base import limits
from boardgen.base.number_formats import displayed
from boardgen.base.problems import InputError, Place, error

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_BATCH_ROWS = 200


def sheets(path: Path) -> Iterator[tuple[str, Iterator[tuple[int, list[str]]]]]:
    """The title and the numbered rows of each visible sheet."""
    place = Place(str(path))
    with ExitStack() as stack:
        with _guarded(place):
            has_formulas = _inspect(path, place)
            saved = _open(path, stack, data_only=True)
            # Only a second reading tells an empty cell from a formula that was never worked out.
            typed = _open(path, stack, data_only=False) if has_formulas else None
        for sheet in saved.worksheets:
            if sheet.sheet_state == "visible":
                formulas = _cells(typed[sheet.title], place) if typed else repeat(())
                yield sheet.title, _rows(_cells(sheet, place), formulas, place)


@contextmanager
def _guarded(place: Place) -> Iterator[None]:
    """openpyxl warns of features that it skips, and fails in many ways on a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception:
        message = "this workbook is damaged, or is not an .xlsx workbook"
        raise error(message, place, "open it and save it again, as .xlsx or as CSV") from None


def _inspect(path: Path, place: Place) -> bool:
    """Refuse what cannot be read or is too big, and tell whether there are formulas."""
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        if "content.xml" in names:
            raise error("OpenDocument files cannot be read", place, "save it as .xlsx or as CSV")
        if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            limit = limits.WORKBOOK_UNPACKED_BYTES // limits.MB
            raise error(f"this workbook is over the limit of {limit} MB unpacked", place)
        return any(_FORMULA.search(archive.read(name)) for name in names if "sheet" in name)


def _open(path: Path, stack: ExitStack, *, data_only: bool) -> Any:
    file = stack.enter_context(path.open("rb"))  # Given a path, openpyxl would judge its ending.
    book = openpyxl.load_workbook(file, read_only=True, data_only=data_only, keep_links=False)
    return stack.enter_context(closing(book))


def _cells(sheet: Any, place: Place) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # Some programs state a wrong size, which would hide rows.
    rows = sheet.iter_rows()
    cells = 0
    while True:
        with _guarded(place):
            batch = list(islice(rows, _BATCH_ROWS))
        if not batch:
            return
        cells += sum(len(row) or 1 for row in batch)
        if cells > limits.SHEET_CELLS:
            raise error(f"a sheet is over the limit of {limits.SHEET_CELLS:,} cells", place)
        yield from batch


def _rows(
    saved: Iterator[tuple[Any, ...]], typed: Iterator[tuple[Any, ...]], place: Place
) -> Iterator[tuple[int, list[str]]]:
    for number, (cells, formulas) in enumerate(zip(saved, typed, strict=False), 1):
        for cell, formula in zip(cells, formulas, strict=False):
            if formula.data_type == "f" and cell.value is None and cell.data_type != "str":
                raise error(
                    f"the formula in {formula.coordinate} has no saved value",
                    place._replace(line=number),
                    "open the workbook in a spreadsheet program and save it",
                )
        yield number, ["" if cell.value is None else _text(cell, place) for cell in cells]


def _text(cell: Any, place: Place) -> str:
    if cell.data_type == "e":
        message = f"the cell {cell.coordinate} shows the error {cell.value}"
        raise error(message, place._replace(line=cell.row), "mend its formula")
    if isinstance(cell.value, str):
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), cell.value)
        return text.replace("\r\n", "\n")
    try:
        return displayed(cell.value, cell.number_format or "General")
    except IndexError:  # The cell names a style that the workbook lacks.
        return displayed(cell.value, "General")
