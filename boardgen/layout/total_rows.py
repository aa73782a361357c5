"""Recognises a spreadsheet's closing row of sums, which is not a piece."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from boardgen.base.tables.rows import TableRow

_LABEL = re.compile(r"(grand |sub)?(totals?|sum)|summe|gesamt|totale|totaal|suma|итого|合計|合计")
_NUMBER = re.compile(r"[^\d-]{0,4}?(-?)\D?(\d(?:[\d.,'’\s]*\d)?)\D{0,10}")


def totals_in_last_row(rows: Sequence[TableRow]) -> Literal["yes", "maybe", "no"]:
    """Whether the last row is one of sums: it has a column's sum, and no text but a label."""
    if len(rows) < 3:
        return "no"
    last_row = rows[-1].cells
    is_full = all(map(str.strip, last_row)) and len(last_row) == max(len(row.cells) for row in rows)
    if is_full and not _LABEL.search(" ".join(last_row).casefold()):
        return "no"  # Whatever its sums, which are slow to add up.
    has_sum, has_gap, texts = False, False, []
    for *above, last in zip_longest(*(row.cells for row in rows), fillvalue=""):
        if not last.strip():
            has_gap |= all(any(map(str.isalpha, cell)) for cell in above)
        elif _is_sum(last, above):
            has_sum = True
        elif any(map(str.isalpha, last)) and not last.strip()[0].isdecimal():
            texts.append(" ".join(last.casefold().split()).rstrip(": "))
    if not has_sum or len(texts) > 1:
        return "no"
    if not texts:
        return "yes" if has_gap else "no"
    label = _LABEL.match(texts[0])
    if _LABEL.fullmatch(texts[0]) or (label and has_gap and texts[0][label.end()] == " "):
        return "yes"
    return "maybe" if has_gap or _LABEL.search(texts[0]) else "no"


def _is_sum(total: str, cells: Sequence[str]) -> bool:
    """Whether a cell adds up others, with a decimal point or comma, and allowing for rounding."""
    for point in ".,":
        if shown := _number(total, point):
            numbers = [number for cell in cells if (number := _number(cell, point))]
            slack = len(numbers) * 0.5 * 10 ** -shown[1] if shown[1] else 1e-9
            if numbers and abs(shown[0] - sum(value for value, _ in numbers)) <= slack:
                return True
    return False


def _number(cell: str, point: str) -> tuple[float, int] | None:
    """The value of a cell such as "1,200.50 €", and how many decimals it shows."""
    if not (found := _NUMBER.fullmatch(cell.strip())):
        return None
    whole, _, decimals = found[2].partition(point)
    if not re.fullmatch(r"\d+(\D\d{3})*", whole) or not re.fullmatch(r"\d*", decimals):
        return None
    digits = re.sub(r"\D", "", whole)
    return float(f"{found[1]}{digits}.{decimals}0"), len(decimals)
