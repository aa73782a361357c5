"""The lattice of abstract values: `join` holds what either value does, and `meet` what both do."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import reduce
from math import inf
from typing import Any

from boardgen.engine.bounds.domain.ranges import as_range, hull, overlap, simplest
from boardgen.engine.bounds.domain.values import (
    ANY,
    ANY_BAG,
    Abstract,
    AbstractMap,
    AbstractTuple,
    Bag,
    Count,
    OneOf,
    OpenMap,
    PlayerRef,
    Range,
    UnreachableError,
    bag,
    is_exact,
    is_list,
    is_number,
    items_in,
    known_entries,
    numbers,
    one_of,
    open_map,
    options_of,
    record,
    row,
)
from boardgen.engine.language.maps.game_map import GameMap
from boardgen.engine.language.meter import RuleError
from boardgen.engine.language.values import in_order

MOST_OPTIONS = 24
"""With more alternatives than this, a `OneOf` is merged into a range, a bag or a map."""
_MOST_KINDS = 160
"""A bag keeps counts for this many different items."""
_MOST_PLACEMENTS = 5_000
"""The same for lists of cells, which are mostly the fixed placements of a shape on a map."""


def join(one: Any, other: Any) -> Any:
    # Only the hash tells maps apart whose keys are in another order.
    if one is other or (one == other and hash(one) == hash(other)):
        return one
    options = [*options_of(one), *options_of(other)]
    if is_exact(options[0]) and is_exact(options[-1]):
        distinct = dict.fromkeys(options)
        # As keys, 2 and 2.0 are one, though only 2 can be an index.
        if len(distinct) <= MOST_OPTIONS and float not in map(type, options):
            return one_of(distinct)
    return merged(options)


def join_all(values: Iterable[Any]) -> Any:
    values = list(values)
    if not values:
        raise UnreachableError
    if len(values) > MOST_OPTIONS:
        values = list(dict.fromkeys(option for value in values for option in options_of(value)))
    return merged(values) if len(values) > MOST_OPTIONS else reduce(join, values)


def merged(values: Collection[Any]) -> Any:
    """Join some values into one range, list, bag or map, and never into a `OneOf`."""
    if all(map(is_number, values)):
        return simplest(reduce(hull, map(as_range, values)))
    if all(map(is_list, values)):
        if _are_rows(values):
            rows = (items_in(value) or () for value in values)
            return row(map(join_all, zip(*rows, strict=True)))
        return reduce(_join_bags, map(as_bag, values))
    maps = [entries for entries in map(known_entries, values) if entries is not None]
    if len(maps) < len(values) or GameMap in map(type, values):
        return ANY
    keys = [key for key in maps[0] if all(key in entries for entries in maps)]
    shared = {key: join_all(entries[key] for entries in maps) for key in keys}
    is_closed = OpenMap not in map(type, values) and len(set(map(tuple, maps))) == 1
    return record(shared) if is_closed else open_map(shared)


def _are_rows(lists: Collection[Any]) -> bool:
    """Whether lists seem to keep each item in its place, as a board does and a hand does not."""
    rows = [items for items in map(items_in, lists) if items is not None]
    if len(rows) < len(lists) or len(set(map(len, rows))) > 1:
        return False
    if AbstractTuple in map(type, lists) or any(isinstance(item, tuple) for item in rows[0]):
        return True
    are_numbers = all(is_number(item) for items in rows for item in items)
    return are_numbers and not all(map(_is_sorted, rows))


def _is_sorted(items: tuple[Any, ...]) -> bool:
    try:
        return in_order(items) == items
    except RuleError:  # Players are sorted by their state.
        return False


def as_bag(value: Any) -> Bag:
    """The bag of what a loop over the value goes through: a list's items, or a map's keys."""
    if type(value) is Bag:
        return value
    if type(value) is OneOf:
        bags = [as_bag(each) for each in value.options if not isinstance(each, int | float | None)]
        if bags:
            return as_bag(reduce(_join_bags, bags))
    elif isinstance(value, tuple | dict | AbstractMap):
        items = tuple(value.entries if type(value) is AbstractMap else value)  # type: ignore[arg-type]
        counts = {item: (count, count) for item, count in Counter(items).items()}
        return Bag(counts, None, (len(items), len(items)), _is_sorted(items))
    elif type(value) is AbstractTuple:
        return as_bag(gathered([(item, (1, 1)) for item in value.items], (len(value.items),) * 2))
    elif value is ANY or isinstance(value, str | PlayerRef | OpenMap):
        return ANY_BAG
    raise UnreachableError


def gathered(parts: Iterable[tuple[Any, Count]], size: Count, is_sorted: bool = False) -> Any:
    """Build a bag from exact or abstract values, each given with how often it occurs."""
    counts: dict[Any, Count] = {}
    vague, fewest, most = [], 0.0, 0.0
    for value, (low, high) in parts:
        fewest, most = fewest + low, most + high
        if is_exact(value) or type(value) is OneOf:
            for item in options_of(value):
                had = counts.get(item, (0, 0))
                counts[item] = had[0] + (low if is_exact(value) else 0), had[1] + high
        elif high:
            vague.append((value, high))
    for value, high in vague:
        counts |= {item: (n[0], n[1] + high) for item, n in counts.items() if admits(value, item)}
    rest = _joined_rest(value for value, _ in vague)
    return _bounded(counts, rest, (max(size[0], fewest), min(size[1], most)), is_sorted)


def _joined_rest(values: Iterable[Any]) -> Abstract | None:
    values = list(values)
    rest = join_all(values) if values else None
    return rest if isinstance(rest, Abstract) or not values else ANY


def _bounded(counts: dict[Any, Count], rest: Abstract | None, size: Count, is_sorted: bool) -> Any:
    if len(counts) > _MOST_KINDS and (len(counts) > _MOST_PLACEMENTS or not are_places(counts)):
        counts, rest = {}, _joined_rest([*counts, *filter(None, [rest])])
    return bag(counts, rest, size, is_sorted)


def are_places(values: Iterable[Any]) -> bool:
    """Whether these could be the cells of a map, or placements on it."""
    cells = (cell for value in values for cell in (value if type(value) is tuple else [value]))
    return all(type(cell) is str for cell in cells)


def count_in(items: Bag, item: Any) -> Count:
    """The fewest and the most copies of an exact item that a bag can hold."""
    if count := items.counts.get(item):
        return count
    return 0, items.size[1] if items.rest and admits(items.rest, item) else 0


def _join_bags(one: Any, other: Any) -> Any:
    a, b = as_bag(one), as_bag(other)
    counts = {
        item: _either(count_in(a, item), count_in(b, item)) for item in {**a.counts, **b.counts}
    }
    rest = _joined_rest(filter(None, (a.rest, b.rest)))
    return _bounded(counts, rest, _either(a.size, b.size), a.is_sorted and b.is_sorted)


def _either(one: Count, other: Count) -> Count:
    return min(one[0], other[0]), max(one[1], other[1])


def _both(one: Count, other: Count) -> Count:
    return max(one[0], other[0]), min(one[1], other[1])


def admits(value: Any, exact: Any) -> bool:
    """Whether a value can be equal to an exact one."""
    kind = type(value)
    if kind is OneOf:
        return exact in value.options
    if kind is Range:
        is_within = isinstance(exact, int | float) and value.low <= exact <= value.high
        return is_within and not (value.stride and (exact - value.offset) % value.stride)
    if kind is AbstractTuple:
        is_alike = isinstance(exact, tuple) and len(exact) == len(value.items)
        return is_alike and all(map(admits, value.items, exact))
    if kind is AbstractMap:
        is_alike = isinstance(exact, dict) and exact.keys() == value.entries.keys()
        return is_alike and all(admits(value.entries[key], exact[key]) for key in exact)
    if kind is OpenMap:
        is_alike = isinstance(exact, dict) and exact.keys() >= value.entries.keys()
        return is_alike and all(admits(part, exact[key]) for key, part in value.entries.items())
    if kind is Bag:
        return isinstance(exact, tuple) and _bag_admits(value, exact)
    return value is ANY or bool(value == exact)


def _bag_admits(items: Bag, exact: tuple[Any, ...]) -> bool:
    if not items.size[0] <= len(exact) <= items.size[1]:
        return False
    held = Counter(exact)
    counts = ((held[item], count_in(items, item)) for item in {*held, *items.counts})
    return all(low <= count <= high for count, (low, high) in counts)


def meet(one: Any, other: Any) -> Any:
    """Narrow `one` to what can equal `other`. Raises UnreachableError if nothing is left."""
    if one is other or other is ANY:
        return one
    if is_exact(one) or type(one) is OneOf:
        return one_of(option for option in options_of(one) if admits(other, option))
    if type(one) is Range:
        fitting = meet(other, one) if type(other) is OneOf else other
        return overlap(one, as_range(fitting))
    if is_exact(other) or type(other) is OneOf:
        return meet(other, one)
    return other if one is ANY else _meet_parts(one, other)


def _meet_parts(one: Any, other: Any) -> Any:
    if type(one) is type(other) is AbstractTuple and len(one.items) == len(other.items):
        return row(map(meet, one.items, other.items))
    if type(one) is type(other) is AbstractMap and one.entries.keys() == other.entries.keys():
        return record({key: meet(value, other.entries[key]) for key, value in one.entries.items()})
    if type(one) is OpenMap and (limits := known_entries(other)):
        return OpenMap({key: meet(part, limits.get(key, ANY)) for key, part in one.entries.items()})
    if type(one) is type(other) is Bag:
        kinds = {**one.counts, **other.counts}
        counts = {item: _both(count_in(one, item), count_in(other, item)) for item in kinds}
        rest = other.rest and one.rest
        return bag(counts, rest, _both(one.size, other.size), one.is_sorted)
    return one


def is_equal(one: Any, other: Any) -> bool | None:
    """Whether two values are equal, or None if they may or may not be."""
    if is_exact(one) and is_exact(other):
        return bool(one == other)
    try:
        meet(one, other)
    except UnreachableError:
        return False
    return None


def truth(value: Any) -> bool | None:
    """Whether a value counts as true in a condition, or None if it may or may not."""
    if not isinstance(value, Abstract):
        return bool(value)
    if type(value) is OneOf:
        answers = set(map(bool, value.options))
        return answers.pop() if len(answers) == 1 else None
    if type(value) is Range:
        return None if admits(value, 0) else True
    if type(value) is Bag:
        return True if value.size[0] else None
    return None if value is ANY else True


def where_truth_is(value: Any, wanted: bool) -> Any:
    """Narrow a value to the part that counts as true, or as false."""
    if truth(value) is (not wanted):
        raise UnreachableError
    if type(value) is OneOf:
        return one_of(option for option in value.options if bool(option) is wanted)
    if type(value) is Range:
        return other_than(value, 0) if wanted else meet(value, 0)
    if type(value) is Bag:
        return meet(value, Bag({}, ANY, (1, inf), False)) if wanted else ()
    return value


def other_than(value: Any, exact: Any) -> Any:
    if is_exact(value) or type(value) is OneOf:
        return one_of(option for option in options_of(value) if option != exact)
    if type(value) is Range and value.stride:
        low, high = value.low + (value.low == exact), value.high - (value.high == exact)
        return numbers(low, high, value.stride, value.offset)
    return value
