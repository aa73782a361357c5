"""Applies the language's functions on lists and maps to abstract values."""

from collections.abc import Callable, Sequence
from functools import reduce
from math import gcd, inf
from typing import Any, NamedTuple

from boardgen.engine.bounds.domain import ranges
from boardgen.engine.bounds.domain.lattice import (
    admits,
    as_bag,
    count_in,
    gathered,
    is_equal,
    join,
    join_all,
    truth,
)
from boardgen.engine.bounds.domain.ranges import as_range, times
from boardgen.engine.bounds.domain.values import (
    ANY,
    ANY_NUMBER,
    Bag,
    Count,
    OneOf,
    OpenMap,
    UnreachableError,
    bag,
    entries_in,
    is_exact,
    is_list,
    is_number,
    items_in,
    known_entries,
    numbers,
    open_map,
    options_of,
    record,
    row,
    three_valued,
)

ONCE = 1, 1
_LONGEST_RANGE = 64


class Parts(NamedTuple):
    """The items of a list as a loop meets them: each value, with how often it can occur."""

    parts: Sequence[tuple[Any, Count]]
    size: Count
    is_ordered: bool
    """Whether each value occurs at most once, and in this order."""

    def as_value(self) -> Any:
        if self.is_ordered and all(count == ONCE for _, count in self.parts):
            return row(value for value, _ in self.parts)
        return gathered(self.parts, self.size)


def parts_of(value: Any) -> Parts:
    if type(value) is Parts:
        return value
    entries = entries_in(value)
    if (items := items_in(value) if entries is None else tuple(entries)) is not None:
        return Parts([(item, ONCE) for item in items], (len(items), len(items)), True)
    whole = as_bag(value)
    parts = [(item, count) for item, count in whole.counts.items() if count[1]]
    if whole.rest:
        parts.append((whole.rest, (0, whole.size[1])))
    return Parts(parts, whole.size, False)


def any_item(items: Any) -> Any:
    return join_all(value for value, _ in parts_of(items).parts)


def length(items: Any) -> Any:
    return numbers(*as_bag(items).size)


def total(items: Any, start: Any = 0) -> Any:
    parts, size, _ = parts_of(items)
    if not is_number(start):
        return ANY
    spans = [(as_range(value if is_number(value) else ANY), count) for value, count in parts]
    if any(span.stride is None for span, _ in spans):  # Rounding depends on the order.
        is_positive = all(span.low >= 0 for span, _ in spans)
        return ranges.add(start, numbers(0, inf, None) if is_positive else ANY_NUMBER)
    low = -_greatest_sum([(-span.low, count) for span, count in spans], size)
    high = _greatest_sum([(span.high, count) for span, count in spans], size)
    strides = (gcd(span.stride or 0, span.offset * (n[0] != n[1])) for span, n in spans)
    offset = sum(span.offset * int(count[0]) for span, count in spans)
    return ranges.add(start, numbers(low, high, gcd(*strides), offset))


def _greatest_sum(parts: list[tuple[float, Count]], size: Count) -> float:
    found = sum(times(value, low) for value, (low, _) in parts)
    taken = sum(low for _, (low, _) in parts)
    for value, (low, high) in sorted(parts, reverse=True):
        more = max(0, min(high - low, size[value > 0] - taken))
        found, taken = found + times(value, more), taken + more
        if found == inf:
            break
    return found


def extreme(choose: Callable[..., Any], *arguments: Any, **default: Any) -> Any:
    """Apply `min` or `max`, whichever `choose` is."""
    parts, size, _ = parts_of(arguments[0] if len(arguments) == 1 else row(arguments))
    values = [value for value, _ in parts]
    certain = [value for value, count in parts if count[0]]
    found = list(default.values()) if not (certain or size[0]) else []
    if values and certain and all(map(is_number, values)):
        best = reduce(lambda one, other: ranges.extreme(choose, one, other), certain)
        found += [ranges.extreme(choose, best, value) for value in values]
    else:
        found += values
    return join_all(found)


def some(wanted: bool, items: Any) -> bool | None:
    """Whether any item's truth is as wanted, or None if that is not known."""
    parts, size, _ = parts_of(items)
    answers = [(truth(value), count) for value, count in parts]
    if any(answer is wanted and count[0] for answer, count in answers):
        return True
    if size[0] and all(answer is wanted for answer, _ in answers):
        return True
    return False if all(answer is (not wanted) for answer, _ in answers) else None


def count(items: Any, item: Any) -> Any:
    whole = as_bag(items)
    if is_exact(item) or type(item) is OneOf:
        return join_all(numbers(*count_in(whole, option)) for option in options_of(item))
    most = [count[1] for kind, count in whole.counts.items() if is_equal(item, kind) is not False]
    return numbers(0, whole.size[1] if whole.rest else max(most, default=0))


def contains(items: Any, item: Any) -> Any:
    if any(each is ANY or isinstance(each, str) for each in options_of(items)):
        return three_valued(None)  # It may be a text, in which `in` looks for a part.
    return three_valued(truth(count(items, item)))


def concatenated(left: Any, right: Any) -> Any:
    first, second = items_in(left), items_in(right)
    if first is not None and second is not None:
        return row(first + second)
    a, b = as_bag(left), as_bag(right)
    counts = {}
    for item in {**a.counts, **b.counts}:
        here, there = count_in(a, item), count_in(b, item)
        counts[item] = here[0] + there[0], here[1] + there[1]
    rest = join(a.rest, b.rest) if a.rest and b.rest else a.rest or b.rest
    return bag(counts, rest, (a.size[0] + b.size[0], a.size[1] + b.size[1]))


def repeated(items: Any, copies: Any) -> Any:
    span, whole = as_range(copies), as_bag(items)

    def scaled(count: Count) -> Count:
        return times(count[0], max(0, span.low)), times(count[1], max(0, span.high))

    counts = {item: scaled(n) for item, n in whole.counts.items()}
    return bag(counts, whole.rest, scaled(whole.size))


def in_order(items: Any, reverse: Any = False) -> Any:
    whole = as_bag(items)
    return bag(whole.counts, whole.rest, whole.size, truth(reverse) is False)


def unique(items: Any) -> Any:
    whole = as_bag(items)
    counts = {item: (min(low, 1), min(high, 1)) for item, (low, high) in whole.counts.items()}
    return bag(counts, whole.rest, (min(whole.size[0], 1), whole.size[1]), whole.is_sorted)


def without(items: Any, taken: Any) -> Any:
    whole, gone = as_bag(items), as_bag(taken)
    counts, removed = {}, 0.0
    for item, (low, high) in whole.counts.items():
        fewest, most = count_in(gone, item)
        counts[item] = max(0, low - most), max(0, high - fewest)
        removed += min(low, fewest)
    size = max(0, whole.size[0] - gone.size[1]), whole.size[1] - removed
    return bag(counts, whole.rest, size, whole.is_sorted)


def within(items: Any, whole: Any) -> Any:
    part, everything = as_bag(items), as_bag(whole)
    pairs = [(count, count_in(everything, item)) for item, count in part.counts.items()]
    if part.size[0] > everything.size[1] or any(need[0] > there[1] for need, there in pairs):
        return False
    is_certain = not part.rest and all(need[1] <= there[0] for need, there in pairs)
    return three_valued(is_certain or None)


def part_of(items: Any, size: Count, is_sorted: bool) -> Any:
    """The bag that stands for every choice of `size` of the items."""
    whole = as_bag(items)
    counts = {item: (0, high) for item, (_, high) in whole.counts.items()}
    return bag(counts, whole.rest, (max(0, size[0]), min(size[1], whole.size[1])), is_sorted)


def at_most(items: Any) -> Any:
    """The bag that stands for every list that holds no item more often than this one can."""
    whole = as_bag(items)
    return bag({item: (0, high) for item, (_, high) in whole.counts.items()}, whole.rest, (0, inf))


def subsets(items: Any, size: Any = None) -> Any:
    span = ANY_NUMBER if size is None or not is_number(size) else as_range(size)
    try:
        return gathered([(part_of(items, (span.low, span.high), True), (0, inf))], (0, inf))
    except UnreachableError:
        return ()


def number_range(*bounds: Any) -> Any:
    if len(bounds) == 3:
        return Bag({}, numbers(-inf, inf), (0, inf), False)
    start, stop = map(as_range, (0, *bounds)[-2:])
    size = max(0, stop.low - start.high), max(0, stop.high - start.low)
    if size[1] > _LONGEST_RANGE:
        return bag({}, numbers(start.low, stop.high - 1), size, True)
    found = range(int(start.low), int(stop.high)) if size[1] else ()
    return bag({n: (int(start.high <= n < stop.low), 1) for n in found}, None, size, True)


def _places(whole: Any, key: Any) -> dict[Any, Any] | None:
    """The entries of a map, or of a list of known length, that a key can mean."""
    entries, items = entries_in(whole), items_in(whole)
    if items is not None:
        entries = {index: items[index] for index in range(-len(items), len(items))}
    if entries is None:
        return None
    if is_exact(key):
        return {key: entries[key]} if key in entries else {}
    return {place: value for place, value in entries.items() if is_equal(key, place) is not False}


def item_at(whole: Any, key: Any) -> Any:
    if type(whole) is OpenMap:
        return whole.entries.get(key, ANY) if is_exact(key) else ANY
    if (places := _places(whole, key)) is not None:
        return join_all(places.values())
    return any_item(whole) if type(whole) is Bag else ANY


def item_or(whole: Any, key: Any, default: Any = None) -> Any:
    """Apply the language's `get`: the item at a key, or else the default."""
    entries = entries_in(whole)
    if entries is not None and is_exact(key):
        return entries.get(key, default)
    try:
        return join(item_at(whole, key), default)
    except UnreachableError:
        return default


def sliced(items: Any, start: Any, stop: Any, step: Any) -> Any:
    if not is_list(items):
        return ANY
    are_exact = all(map(is_exact, (start, stop, step)))
    if (known := items_in(items)) is not None and are_exact:
        return row(known[start:stop:step])
    whole = as_bag(items)
    size = 0.0, whole.size[1]
    if are_exact and step is None:
        if stop is None and start is not None:
            low, high = (max(0, n - start) if start >= 0 else min(n, -start) for n in whole.size)
            size = low, high
        elif start is None and stop is not None and stop >= 0:
            size = min(whole.size[0], stop), stop
    return part_of(whole, size, whole.is_sorted and step is None)


def replaced(whole: Any, key: Any, value: Any) -> Any:
    """`whole` after `whole[key] = value`."""
    entries, items = known_entries(whole), items_in(whole)
    if entries is not None:
        make = open_map if type(whole) is OpenMap else record
        if is_exact(key):
            return make({**entries, key: value})
        if not all(is_exact(each) and each in entries for each in options_of(key)):
            make = open_map
        changed = {each: join(old, value) for each, old in entries.items() if admits(key, each)}
        return make({**entries, **changed})
    if items is not None:
        places = {index % len(items) for index in _places(whole, key) or ()}
        if not places:
            raise UnreachableError
        new = {at: value if len(places) == 1 else join(items[at], value) for at in places}
        return row(new.get(at, item) for at, item in enumerate(items))
    if type(whole) is not Bag:
        return ANY
    others = without(whole, gathered([(ANY, ONCE)], ONCE))
    grown = as_bag(concatenated(others, row([value])))
    return bag(grown.counts, grown.rest, whole.size)
