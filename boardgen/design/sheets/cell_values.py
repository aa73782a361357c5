"""Gives a column's cells their values: numbers, true or false, or text."""

import re
from collections.abc import Sequence

from boardgen.base import limits
from boardgen.layout.yaml.sheet_nodes import SheetCell

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,30}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+][0-9]{1,2})?")
_WIDE_DIGITS = "".join(map(chr, range(0xFF10, 0xFF1A)))
_PLAIN_SIGNS = str.maketrans(f"\u2212\u2013\uff0d{_WIDE_DIGITS}", "---0123456789")
_YES = "true yes on ja oui sí sì sim wahr vrai verdadero vero verdadeiro waar"
_NO = "false no off nein nee non não falsch faux falso onwaar"
_SWITCHES = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
"""With the words that Excel saves for TRUE and FALSE in some other languages."""
_LETTERS = {"y": True, "n": False}


def number_in(cell: SheetCell) -> int | float | None:
    """The number that a cell holds. A spreadsheet does not tell 2.0 from 2."""
    text = cell.translate(_PLAIN_SIGNS) if cell.number is None else f"{cell.number:.15g}"
    if not _NUMBER.fullmatch(text) or abs(number := float(text)) > limits.PLAY_NUMBER:
        return None
    return int(number) if number.is_integer() else number


def give_values(cells: Sequence[SheetCell]) -> None:
    """Set the value of each cell. What most of the column holds decides what a blank means."""
    filled = [cell.casefold() for cell in cells if cell]
    switches = _SWITCHES | (_LETTERS if "y" in filled and "x" not in filled else {})
    numbers = list(map(number_in, cells))
    is_of_numbers = 2 * sum(number is not None for number in numbers) >= len(filled)
    is_of_switches = 2 * sum(text in switches for text in filled) >= len(filled) > 0
    for cell, number in zip(cells, numbers, strict=True):
        if number is not None:
            cell.value = number
        elif not cell:
            cell.value = 0 if is_of_numbers else False if is_of_switches else ""
        elif is_of_switches or cell.casefold() in ("true", "false"):
            cell.value = switches.get(cell.casefold(), str(cell))
        else:
            cell.value = str(cell)
