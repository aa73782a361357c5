"""Holds a table's rows, whichever kind of file they came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple


class ShownNumber(str):
    """A workbook's number as its cell shows it, such as `2 dice`, with the number itself."""

    __slots__ = ("number",)
    number: int | float


class TableRow(NamedTuple):
    number: int
    """The line on which the row starts, or its number in the sheet."""
    cells: tuple[str, ...]


@dataclass(frozen=True)
class DataTable:
    title: str | None
    """A sheet's name. A text file has none."""
    rows: Iterable[TableRow]
    is_hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()
    unknown_formats: dict[tuple[int, str], int] = field(default_factory=dict)
    """Filled as the rows are read: from a column's index and a format to the first row with it."""
