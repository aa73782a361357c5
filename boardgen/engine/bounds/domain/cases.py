"""Lists the exact values that an abstract value stands for, where they are few."""

from collections.abc import Iterator
from itertools import islice, permutations, product
from math import inf, prod
from typing import Any

from boardgen.engine.bounds.domain.values import (
    AbstractMap,
    AbstractTuple,
    Bag,
    OneOf,
    Range,
    is_exact,
)
from boardgen.engine.language.values import FrozenMap, in_order

_LONGEST_UNSORTED = 4


def cases_of(value: Any, most: int) -> list[Any] | None:
    """List every exact value that this one can be, or give None if there are more than `most`."""
    found = _cases(value, most)
    cases = None if found is None else list(islice(found, most + 1))
    return cases if cases is not None and len(cases) <= most else None


def _cases(value: Any, most: int) -> Iterator[Any] | None:
    if is_exact(value):
        return iter([value])
    if type(value) is OneOf:
        return iter(value.options)
    if type(value) is Range and value.stride and value.high - value.low < inf:
        return iter(range(int(value.low), int(value.high) + 1, value.stride))
    if type(value) is AbstractTuple or type(value) is AbstractMap:
        parts = value.items if type(value) is AbstractTuple else value.entries.values()  # type: ignore[union-attr]
        choices = [cases for part in parts if (cases := cases_of(part, most))]
        if len(choices) < len(parts):
            return None
        if type(value) is AbstractMap:
            return (FrozenMap(zip(value.entries, each, strict=True)) for each in product(*choices))
        return product(*choices)
    return _lists(value, most) if type(value) is Bag else None


def _lists(items: Bag, most: int) -> Iterator[tuple[Any, ...]] | None:
    if items.rest or prod(high - low + 1 for low, high in items.counts.values()) > 16 * most:
        return None
    if not items.is_sorted and items.size[1] > _LONGEST_UNSORTED:
        return None
    copies = (
        [(item,) * count for count in range(int(low), int(high) + 1)]
        for item, (low, high) in items.counts.items()
    )
    choices = (sum(each, ()) for each in product(*copies))
    fitting = (each for each in choices if items.size[0] <= len(each) <= items.size[1])
    if items.is_sorted:
        return map(in_order, fitting)
    return (order for each in fitting for order in dict.fromkeys(permutations(each)))
