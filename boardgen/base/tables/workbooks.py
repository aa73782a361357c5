"""Reads an xlsx workbook's cells, as values or as they are displayed. It is slow to import."""

import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import islice, repeat
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, error
from boardgen.base.tables.number_formats import UnknownFormatError, displayed
from boardgen.base.tables.rows import DataTable, ShownNumber, TableRow

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s[^<>]*?ref=["']([^"'<>]+)""")
_HIDDEN_ROW = re.compile(rb"""<(?:\w+:)?row(?=[^<>]*\shidden=["'][1t])[^<>]*?\sr=["'](\d+)""")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_BATCH_ROWS = 200


def sheets(path: Path, as_shown: bool) -> Iterator[DataTable]:
    place = Place(str(path))
    with ExitStack() as stack:
        with _guarded(place):
            has_formulas = _inspect(path, place)
            saved = _open(path, stack, data_only=True)
            # Only a second reading tells an empty cell from a formula that was never worked out.
            typed = _open(path, stack, data_only=False) if has_formulas else None
        for sheet in saved.worksheets:
            with _guarded(place):
                merges, hidden_rows = _merged_and_hidden(sheet)
            formulas = _cells(typed[sheet.title], place) if typed else repeat(())
            unknown: dict[tuple[int, str], int] = {}
            rows = _rows(_cells(sheet, place), formulas, place, unknown, as_shown)
            if as_shown and merges:
                rows = _filled(rows, merges)
            yield DataTable(sheet.title, rows, sheet.sheet_state != "visible", hidden_rows, unknown)


def _merged_and_hidden(sheet: Any) -> tuple[list[CellRange], frozenset[int]]:
    """Read merged cells and hidden rows from the XML, as openpyxl would load every cell first."""
    with sheet._get_source() as source:
        xml = source.read()
    merges = [CellRange(cells.decode()) for cells in _MERGE.findall(xml)]
    return merges, frozenset(map(int, _HIDDEN_ROW.findall(xml)))


def _filled(rows: Iterator[TableRow], merges: list[CellRange]) -> Iterator[TableRow]:
    """Repeat a merged cell in each row that it spans, but for rows that have nothing else."""
    starting = defaultdict(list)
    for merge in merges:
        starting[merge.min_row].append(merge)
    spans: dict[int, tuple[str, int]] = {}  # From a column to a value and the last row that has it.
    for number, own in rows:
        cells = dict(enumerate(own))
        spans = {column: span for column, span in spans.items() if span[1] >= number}
        if any(own):
            cells |= {column: value for column, (value, _) in spans.items()}
        for merge in starting.get(number, ()):
            if value := cells.get(merge.min_col - 1):
                spans[merge.min_col - 1] = value, merge.max_row
        yield TableRow(
            number, tuple(cells.get(index, "") for index in range(max(cells, default=0) + 1))
        )


@contextmanager
def _guarded(place: Place) -> Iterator[None]:
    """Silence openpyxl's warnings, and turn its many failures on a damaged file into one error."""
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
    saved: Iterator[tuple[Any, ...]],
    typed: Iterator[tuple[Any, ...]],
    place: Place,
    unknown: dict[tuple[int, str], int],
    as_shown: bool,
) -> Iterator[TableRow]:
    for number, (cells, formulas) in enumerate(zip(saved, typed, strict=False), 1):
        for cell, formula in zip(cells, formulas, strict=False):
            if formula.data_type == "f" and cell.value is None and cell.data_type != "str":
                raise error(
                    f"the formula in {formula.coordinate} has no saved value",
                    place._replace(line=number),
                    "open the workbook in a spreadsheet program and save it",
                )
        texts = (
            "" if cell.value is None else _text(cell, place, unknown, as_shown) for cell in cells
        )
        yield TableRow(number, tuple(texts))


def _text(cell: Any, place: Place, unknown: dict[tuple[int, str], int], as_shown: bool) -> str:
    if cell.data_type == "e":
        message = f"the cell {cell.coordinate} shows the error {cell.value}"
        raise error(message, place._replace(line=cell.row), "mend its formula")
    if isinstance(cell.value, str):
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), cell.value)
        return text.replace("\r\n", "\n")
    if not as_shown and type(cell.value) in (int, float):
        text = displayed(cell.value, "General")
        return f"{text}0" if text[-4:-3] == "." else text  # 1.125 could be read as thousands.
    if type(cell.value) not in (int, float):
        return _formatted(cell, unknown)
    shown = ShownNumber(_formatted(cell, unknown))
    shown.number = cell.value
    return shown


def _formatted(cell: Any, unknown: dict[tuple[int, str], int]) -> str:
    try:
        return displayed(cell.value, cell.number_format or "General")
    except UnknownFormatError:
        unknown.setdefault((cell.column - 1, cell.number_format), cell.row)
        return displayed(cell.value, "General")
    except IndexError:  # The cell names a style that the workbook lacks.
        return displayed(cell.value, "General")
