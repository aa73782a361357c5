"""Finds the cells of a spreadsheet that do not fit their column, where play would trip on them.

A trial game may never draw the one card that is wrong, so these are found without playing.
"""

import re
from collections.abc import Iterator

from boardgen.base import limits
from boardgen.base.problems import Problem
from boardgen.engine.check.expression_uses import Role, Use
from boardgen.engine.check.misfits import NUMBER_ROLES, Certainty, RulesCheck
from boardgen.engine.check.value_sources import Written
from boardgen.layout.yaml.sheet_nodes import SheetCell

_NUMERALS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_MARKED_NUMBER = re.compile(r"[\W_]*\d[\W\d_]*")
"""Digits with marks but no letters, such as `3?`, `2,5`, `$4` or `50%`."""
_SUMS = NUMBER_ROLES - {Role.EQUALS_NUMBER}


def cell_mistakes(check: RulesCheck) -> list[Problem]:
    """An error for each such cell, however many of its uses it does not fit."""
    found: dict[object, Problem] = {}
    for use in check.uses:
        cells = [each for each in check.values_of(use) if isinstance(each.node, SheetCell)]
        for where, problem in _mistakes(use, cells, check) if cells else ():
            found.setdefault(where, problem)
        if len(found) >= limits.CELLS_REPORTED:
            break
    return list(found.values())[: limits.CELLS_REPORTED]


def _mistakes(
    use: Use, cells: list[Written], check: RulesCheck
) -> Iterator[tuple[object, Problem]]:
    filled = [each for each in cells if each.node]
    words = [each for each in filled if isinstance(each.value, str) and not check.is_named(each)]
    switches = [each for each in filled if isinstance(each.value, bool)]
    numbers = sum(not isinstance(each.value, str) for each in filled)
    is_of_numbers = 2 * numbers >= len(filled)
    is_sum = use.role in _SUMS or (use.role is Role.OPERAND and is_of_numbers)
    for cell in words if is_sum or use.role is Role.EQUALS_NUMBER else ():
        is_botched = _MARKED_NUMBER.fullmatch(cell.value) and not cell.value.isdigit()
        is_botched = is_botched or cell.value.casefold() in _NUMERALS
        is_unguarded = is_sum and is_of_numbers and check.certainty(cell, use) > Certainty.POSSIBLE
        if is_botched or is_unguarded:
            message = f'{cell.path[-2]} has "{cell.value[:40]}" here, but play needs a number'
            hint = f"{_fix(cell.value)}; play uses it at {use.place}"
            yield cell.path, Problem(message, cell.place, hint)
    for cell in words if use.role is Role.CONDITION and 2 * len(switches) >= len(filled) else ():
        message = f'{cell.path[-2]} has "{cell.value[:40]}" here, which would count as yes'
        hint = f"write yes or no; play tests it at {use.place}"
        yield cell.path, Problem(message, cell.place, hint)
    is_word = use.role is Role.EQUALS and isinstance(use.detail, str)
    for cell in switches if is_word else ():
        if str(cell.node).casefold() == use.detail.casefold():
            message = f"the column {cell.path[-1]} is of yes and no, so it never equals a text"
            hint = f"write {str(cell.value).lower()}, with no quotes, in place of '{use.detail}'"
            yield use.place, Problem(message, use.place, hint)


def _fix(text: str) -> str:
    """A hint on how to write a cell as a number."""
    if text.casefold() in _NUMERALS:
        return f"write {_NUMERALS.index(text.casefold())}"
    if re.fullmatch(r"-?[1-9]\d{0,2}(?:[,'\s]\d{3})+", text):
        return f"write {re.sub(r'[^0-9-]', '', text)}, with nothing between the thousands"
    if re.fullmatch(r"-?\d+,\d+", text):
        return f"write {text.replace(',', '.')}, with a point"
    if percent := re.fullmatch(r"(\d{1,9}) ?%", text):
        return f"write {int(percent[1]) / 100:g} or {percent[1]}, with no %"
    if len(digits := re.findall(r"-?\d+(?:\.\d+)?", text)) == 1:
        return f"write just {digits[0]}, and put any note in a column of its own"
    return "write a number in digits, or leave the cell blank for 0"
