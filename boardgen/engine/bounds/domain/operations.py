"""Applies the operators and functions of the language to exact and abstract values alike."""

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from math import inf, prod
from typing import Any

from boardgen.engine.bounds.domain import lists, places, ranges
from boardgen.engine.bounds.domain.lattice import as_bag, is_equal, join, join_all, merged, truth
from boardgen.engine.bounds.domain.values import (
    ANY,
    ANY_BAG,
    ANY_NUMBER,
    OneOf,
    UnreachableError,
    entries_in,
    is_exact,
    is_list,
    is_number,
    items_in,
    numbers,
    options_of,
    record,
    row,
    three_valued,
)
from boardgen.engine.compile.runtime import others_clockwise, others_of
from boardgen.engine.language import functions
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.program import FAILURES

_MOST_COMBINATIONS = 64
Operation = Callable[..., Any]


def _negated(answer: bool | None) -> bool | None:
    return None if answer is None else not answer


def _add(left: Any, right: Any) -> Any:
    if is_number(left) or is_number(right):
        return ranges.add(left, right)
    return lists.concatenated(left, right) if is_list(left) or is_list(right) else ANY


def _multiply(left: Any, right: Any) -> Any:
    if is_number(left) and is_number(right):
        return ranges.multiply(left, right)
    if is_list(left):
        return lists.repeated(left, right)
    return lists.repeated(right, left) if is_list(right) else ANY


def _below(or_equal: bool, left: Any, right: Any) -> Any:
    are_numbers = is_number(left) or is_number(right)
    return three_valued(ranges.is_below(left, right, or_equal) if are_numbers else None)


def _others(players: Any, _: Any) -> Any:
    return lists.part_of(players, (0, len(players)), False)


def _some_of(rows: Any, *_: Any) -> Any:
    return lists.part_of(rows, (0, inf), False) if is_list(rows) else ANY_BAG


def _prizes(amounts: Any, offered: Any, ties: Any = None) -> Any:
    """The prizes of a majority. Each lies between nothing and the best, however ties are shared."""
    offers = lists.any_item(offered) if is_list(offered) and truth(offered) else offered
    span = ranges.as_range(join(offers, 0) if is_number(offers) else ANY)
    prize = numbers(span.low - (span.low < 0 and not span.stride), span.high, span.stride and 1)
    if (entries := entries_in(amounts)) is not None:
        return record(dict.fromkeys(entries, prize))
    return ANY if (items := items_in(amounts)) is None else row([prize] * len(items))


def _up_to_length(items: Any, *_: Any) -> Any:
    return numbers(0, as_bag(items).size[1])


_OPERATIONS: dict[str, tuple[Operation, Operation]] = {
    "add": (functions.add, _add),
    "subtract": (functions.subtract, ranges.subtract),
    "multiply": (functions.multiply, _multiply),
    "divide": (operator.truediv, ranges.divide),
    "floor_divide": (operator.floordiv, ranges.floor_divide),
    "modulo": (functions.modulo, ranges.modulo),
    "power": (functions.power, lambda *_: ANY_NUMBER),
    "negate": (operator.neg, ranges.negate),
    "not": (operator.not_, lambda value: three_valued(_negated(truth(value)))),
    "==": (operator.eq, lambda one, other: three_valued(is_equal(one, other))),
    "<": (operator.lt, partial(_below, False)),
    "<=": (operator.le, partial(_below, True)),
    "contains": (operator.contains, lists.contains),
    "item": (operator.getitem, lists.item_at),
    "slice": (lambda items, *ends: items[slice(*ends)], lists.sliced),
    "replaced": (functions.replaced, lists.replaced),
    "movable": (functions.movable, _some_of),
    "others_of": (others_of, _others),
    "others_clockwise": (others_clockwise, _others),
}
_FUNCTIONS: dict[str, Operation] = {
    "sum": lists.total,
    "min": partial(lists.extreme, min),
    "max": partial(lists.extreme, max),
    "abs": ranges.absolute,
    "len": lists.length,
    "any": lambda items: three_valued(lists.some(True, items)),
    "all": lambda items: three_valued(_negated(lists.some(False, items))),
    "list": lambda items: lists.parts_of(items).as_value(),
    "sorted": lists.in_order,
    "range": lists.number_range,
    "count": lists.count,
    "unique": lists.unique,
    "get": lists.item_or,
    "without": lists.without,
    "within": lists.within,
    "subsets": lists.subsets,
    "index": lambda items, _: lists.any_item(lists.number_range(lists.length(items))),
    "best": lists.any_item,
    **dict.fromkeys(("where", "both", "full"), _some_of),
    "prizes": _prizes,
    "sets": _up_to_length,
    "longest_run": _up_to_length,
    "cells_with": places.cells_with,
    "areas": places.areas,
    "placements": places.placements,
    **dict.fromkeys(("neighbours", "border", "route", "reach", "ray"), places.some_cells),
}
"""How each function treats abstract values. The result of one that is not here is ANY."""
_OPERATIONS |= {
    f"f_{name}": (functions.FUNCTIONS[name].run, run) for name, run in _FUNCTIONS.items()
}
_LOOK_UPS = {"item", "f_get", "replaced"}


def operate(name: str, arguments: Sequence[Any], keywords: Sequence[str] = ()) -> Any:
    """Apply an operation. `keywords` are the names of the last arguments, if they have any."""
    if name == "row":
        return row(arguments)
    if name not in _OPERATIONS:
        return ANY
    choices = list(map(options_of, arguments))
    if prod(map(len, choices)) > _MOST_COMBINATIONS:
        choices = [(argument,) for argument in arguments]
        if name in _LOOK_UPS and type(arguments[0]) is OneOf:
            choices[0] = (merged(arguments[0].options),)
    results = []
    for combination in product(*choices):
        with suppress(UnreachableError):
            results.append(_once(name, combination, keywords))
    return results[0] if len(results) == 1 else join_all(results)


def _once(name: str, arguments: tuple[Any, ...], keywords: Sequence[str]) -> Any:
    exactly, abstractly = _OPERATIONS[name]
    are_exact = all(is_exact(each) and type(each) is not lists.Parts for each in arguments)
    options = dict(zip(reversed(keywords), reversed(arguments), strict=False))
    arguments = arguments[: len(arguments) - len(options)]
    METER.used = 0
    try:
        return (exactly if are_exact else abstractly)(*arguments, **options)
    except RuleError:  # A limit, which a game may stay within, or a look inside a player.
        return ANY
    except FAILURES:
        if are_exact:
            raise UnreachableError from None
        return ANY
