"""Widens values (Cousot and Cousot, 1977), so that the analysis of a loop is sure to end."""

from collections.abc import Collection
from math import inf
from typing import Any

from boardgen.engine.bounds.domain.lattice import as_bag, count_in, join, merged
from boardgen.engine.bounds.domain.ranges import as_range
from boardgen.engine.bounds.domain.values import (
    ANY,
    Abstract,
    AbstractMap,
    AbstractTuple,
    Bag,
    Count,
    OneOf,
    OpenMap,
    bag,
    entries_in,
    is_number,
    items_in,
    known_entries,
    numbers,
    options_of,
    record,
    row,
)


def widen(old: Any, new: Any, thresholds: Collection[float]) -> Any:
    """Join two values, and push each bound that has moved on to the next threshold."""
    both = join(old, new)
    if both == old:
        return old
    if type(both) is type(old) is OneOf and (shape := merged(both.options)) is not ANY:
        old, both = merged(old.options), shape
    if is_number(both):
        was, now = as_range(old), as_range(both)
        low, high = _moved((was.low, was.high), (now.low, now.high), thresholds)
        return numbers(low, high, now.stride, now.offset)
    if type(both) is Bag:
        return _widen_bag(as_bag(old), both, thresholds)
    if type(both) is AbstractTuple:
        before = items_in(merged(options_of(old))) or both.items
        return row(widen(*pair, thresholds) for pair in zip(before, both.items, strict=True))
    if type(both) is AbstractMap:
        entries = entries_in(merged(options_of(old))) or both.entries
        return record({key: widen(entries[key], both.entries[key], thresholds) for key in entries})
    if type(both) is OpenMap:
        entries = known_entries(merged(options_of(old))) or both.entries
        return OpenMap({k: widen(entries[k], v, thresholds) for k, v in both.entries.items()})
    return both


def _moved(old: Count, new: Count, thresholds: Collection[float]) -> Count:
    low, high = new
    if low < old[0]:
        low = max((each for each in (0, *thresholds) if each <= low), default=-inf)
    if high > old[1]:
        high = min((each for each in (0, 1, *thresholds) if each >= high), default=inf)
    return low, high


def _widen_bag(old: Bag, both: Bag, thresholds: Collection[float]) -> Any:
    def moved(was: Count, now: Count) -> Count:
        return 0 if now[0] < was[0] else now[0], _moved(was, now, thresholds)[1]

    counts = {item: moved(count_in(old, item), count) for item, count in both.counts.items()}
    rest = widen(old.rest, both.rest, thresholds) if old.rest and both.rest else both.rest
    assert rest is None or isinstance(rest, Abstract)
    fewest = 0 if both.size[0] < old.size[0] else both.size[0]
    most = inf if both.size[1] > old.size[1] else both.size[1]
    return bag(counts, rest, (fewest, most), both.is_sorted)
