"""All that a compiled expression can call: the language's functions, and guarded operators."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import length_hint
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.base.problems import Problem
from boardgen.engine.language import cards, odds
from boardgen.engine.language.maps import connections, patterns
from boardgen.engine.language.meter import LIGHT, METER, RuleError
from boardgen.engine.language.values import FrozenMap, Player, distinct, in_order, shown, worded

_MOST = limits.PLAY_NUMBER
_SINGLE = frozenset({int, str, bool, float, type(None)})
_SHORT = 32
"""A list of up to this length is copied or searched too quickly for the meter to count it."""
_SEARCHED = 64
"""A search of this many items counts on the meter as one round of a loop."""
_spend = METER.spend


def number(value: Any) -> Any:
    """Passes on the result of some arithmetic, unless it is over the limit."""
    if not -_MOST <= value <= _MOST:
        raise RuleError(f"this number is over the limit of {_MOST:,}")
    return value


def each(items: Any) -> Any:
    """Passes on the items of a loop, and counts its rounds on the meter."""
    if isinstance(items, int):
        raise RuleError(f"a loop needs a list, not the number {items}: write range({items})")
    METER.used += (work := len(items) + 1)
    if METER.used > LIGHT:
        METER.review(work)
        if work > LIGHT:
            return METER.timed(items)
    return items


def sized(value: Any) -> Any:
    """Passes on a list, map or text that was just made, unless it is over the limits."""
    if (work := len(value)) > limits.PLAY_ITEMS:
        _check_length(work)
    if not _SINGLE.issuperset(map(type, value.values() if isinstance(value, dict) else value)):
        work = _bulk(value)[0]
    elif work > _SHORT and value.__class__ is not str:
        work = _bulk(value)[0] if _has_long_text(value) else work
    METER.used += work
    if METER.used > LIGHT:
        METER.review(work)
    return value


def _has_long_text(value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return max(map(length_hint, items)) >= limits.PLAY_CHARACTERS_IN_ITEM


def _check_length(length: int) -> None:
    if length > limits.PLAY_ITEMS:
        raise RuleError(f"this is over the limit of {limits.PLAY_ITEMS:,} items")


def _bulk(value: Any) -> tuple[int, int]:
    """Counts the items of a list or map, nested ones included, and its levels of nesting."""
    weight, levels = len(value), 0
    for item in (*value, *value.values()) if isinstance(value, dict) else value:
        if item.__class__ is str:
            weight += len(item) // limits.PLAY_CHARACTERS_IN_ITEM
        elif item.__class__ not in _SINGLE and isinstance(item, (tuple, dict)):
            inner, depth = getattr(item, "bulk", None) or _bulk(item)
            weight, levels = weight + inner, depth if depth > levels else levels
            if weight > limits.PLAY_ITEMS_WITHIN:
                break
    if weight > limits.PLAY_ITEMS_WITHIN:
        most = f"{limits.PLAY_ITEMS_WITHIN:,} items"
        raise RuleError(f"with the lists and texts inside it, this is over the limit of {most}")
    if levels >= limits.PLAY_NESTING:
        limit = f"the limit of {limits.PLAY_NESTING} levels"
        raise RuleError(f"lists lie inside each other past {limit}")
    if isinstance(value, FrozenMap):
        value.bulk = weight, levels + 1
    return weight, levels + 1


def add(left: Any, right: Any) -> Any:
    total = left + right
    if total.__class__ is int and -_MOST <= total <= _MOST:
        return total
    return sized(total) if isinstance(total, (tuple, str)) else number(total)


def subtract(left: Any, right: Any) -> Any:
    difference = left - right
    return difference if -_MOST <= difference <= _MOST else number(difference)


def multiply(left: Any, right: Any) -> Any:
    if left.__class__ is right.__class__ is int:
        return number(left * right)
    for items, times in ((left, right), (right, left)):
        if isinstance(items, tuple | str) and isinstance(times, int):
            _check_length(len(items) * times)
            return sized(items * times)
    return number(left * right)


def power(base: Any, exponent: Any) -> Any:
    # A float overflows at once, where a whole number would fill memory first.
    number(abs(float(base)) ** exponent if isinstance(base, int | float) else base)
    return number(base**exponent)


def modulo(left: Any, right: Any) -> Any:
    if isinstance(left, str):
        raise RuleError("% works on numbers, not on text")
    return left % right


def sliced(items: Any) -> Any:
    """Passes on a slice, and counts the copying on the meter."""
    _spend(len(items))
    return items


def scanned(items: Any) -> Any:
    """Passes on items that Python itself goes through, which counts for less than a loop."""
    if len(items) > _SHORT:
        _spend(len(items) // 4)
    return items


def as_player(value: Any) -> Player:
    """Passes on the target of an assignment such as `foe.life = 0`, which must be a player."""
    if not isinstance(value, Player):
        raise RuleError("only a player, or what is under `state`, can be changed")
    return value


def replaced(whole: Any, key: Any, value: Any) -> Any:
    """Does `whole[key] = value`. A player is changed in place, and a list or map is copied."""
    if isinstance(whole, Player):
        if key == "seat" or key not in whole:
            raise RuleError(f"a player has no {worded(key)} that can be changed")
        whole[key] = value
        return whole
    if isinstance(whole, dict):
        if key in whole and value.__class__ in _SINGLE and length_hint(value) < _SHORT:
            # The map cannot have grown, so there is no need to go through it.
            _spend(len(whole) // _SHORT + 1)
            changed = FrozenMap(whole)
            changed[key] = value
            return changed
        return sized(FrozenMap({**whole, key: value}))
    if not isinstance(whole, tuple):
        raise RuleError(f"only a list or a map has parts to change, and this is {worded(whole)}")
    items = list(whole)
    items[key] = value
    return sized(tuple(items))


def _sum(items: Iterable[Any], start: Any = 0) -> Any:
    return reduce(add, items, start) if start != 0 else number(sum(items))


def _sorted(items: Iterable[Any], reverse: bool = False) -> tuple[Any, ...]:
    return in_order(each(items))[:: -1 if reverse else 1]


def _range(*bounds: int) -> tuple[int, ...]:
    numbers = range(*bounds)
    _check_length(len(numbers))
    return tuple(each(numbers))


def _count(items: Sequence[Any], item: Any) -> int:
    if len(items) > _SHORT:
        scanned(items)
    return (items if isinstance(items, tuple) else tuple(items)).count(item)


def _get(whole: Any, key: Any, default: Any = None) -> Any:
    if isinstance(whole, dict):
        return whole.get(key, default)
    if isinstance(whole, tuple):
        return whole[key] if 0 <= key < len(whole) else default
    raise RuleError(f"get needs a map, and this is {worded(whole)}")


def without(items: Iterable[Any], taken: Iterable[Any]) -> tuple[Any, ...]:
    left = list(items)
    taken = each(taken) if taken.__class__ is tuple else _listed(taken)
    if len(left) > _SHORT:
        return _without_from_long(left, taken)
    for item in taken:
        if item in left:
            left.remove(item)
    return tuple(left)


def _without_from_long(left: list[Any], taken: Iterable[Any]) -> tuple[Any, ...]:
    """Does `without` for a long list, where the searches add up and so go on the meter."""
    _spend(len(left))
    for item in taken:
        try:
            del left[searched := left.index(item)]
        except ValueError:
            searched = len(left)
        if searched > _SEARCHED:
            _spend(searched // _SEARCHED)
    return tuple(left)


def within(items: Sequence[Any], whole: Sequence[Any]) -> bool:
    return len(without(whole, items)) == len(whole) - len(items)


def _both(items: Any, others: Any) -> tuple[Any, ...]:
    """The items of the first list that the second has too, each as often as it is in both."""
    if not _SINGLE.issuperset(map(type, (*_listed(items), *_listed(others)))):
        # Players have no hash, and equal maps may differ in theirs.
        return without(tuple(items)[::-1], without(items, others))[::-1]
    spare, found = Counter(iter(others)), []
    for item in items:
        if spare.get(item):
            spare[item] -= 1
            found.append(item)
    return tuple(found)


def movable(source: Any, wanted: Any) -> tuple[Any, ...]:
    """What `move` takes from a list: the one item or, given a list, those of its items there."""
    if not isinstance(source, tuple):
        raise RuleError(f"move takes things out of a list, and this is {worded(source)}")
    if wanted in scanned(source):
        return (source[source.index(wanted)],)
    return _both(wanted, source) if isinstance(wanted, tuple) else ()


def _listed(items: Any) -> Any:
    if not isinstance(items, tuple | dict):
        raise RuleError(f"a list belongs here, not {worded(items)}: write it in [ ]")
    _spend(len(items) + 1)
    return items


@METER.remembered
def _subsets(items: Iterable[Any], size: int | None = None) -> tuple[tuple[Any, ...], ...]:
    """Lists each different way to take some of the items, sorted, with the shortest first."""
    copies = Counter(in_order(_listed(items)))
    left = copies.total()
    fewest, most = (0, left) if size is None else (size, size)
    found: list[tuple[Any, ...]] = [()] if fewest <= left and most >= 0 else []
    for item, count in copies.items():
        left -= count
        shorter, found = found, []
        for some in shorter:
            takes = range(max(0, fewest - left - len(some)), min(count, most - len(some)) + 1)
            _check_length(len(found) + len(takes))
            _spend(len(takes) * (len(some) + takes.stop) // 8 + 1)
            found += [some + (item,) * taken for taken in takes]
    return tuple(sized(tuple(sorted(in_order(found), key=len))))


def _subsets_of(items: Iterable[Any], size: int | None = None) -> tuple[tuple[Any, ...], ...]:
    items = tuple(_listed(items))
    if not (items and all(isinstance(item, Player) for item in items)):
        return _subsets(items, size)  # type: ignore[no-any-return]
    # Players change, so they cannot be cached or counted; their positions can.
    positions = _subsets(tuple(range(len(items))), size)
    return tuple(tuple(items[index] for index in some) for some in each(positions))


def _join(*values: Any, by: Any = None) -> Any:
    """Values as one text. With `by`, that stands between them, and between a list's items."""
    if by is not None:
        values = tuple(item for v in values for item in (each(v) if isinstance(v, tuple) else [v]))
    between, texts, length = "" if by is None else shown(by), [], 0
    for value in values:
        texts.append(shown(value))
        _check_length(length := length + len(texts[-1]) + len(between))
    return sized(between.join(texts))


def _index(items: Any, item: Any) -> int:
    if item not in _listed(items):
        raise RuleError(f"{worded(item)} is not in this list")
    return tuple(items).index(item)


def _best(worths: Any) -> Any:
    if not (isinstance(worths, dict) and each(worths)):
        raise RuleError(f"best needs a map of worths, and this is {worded(worths) or 'empty'}")
    return max(worths, key=worths.__getitem__)


class TextError(RuleError):
    """Play has brought a text under `rules` to a place in which it makes no sense."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


def refused(problem: Problem) -> None:
    raise TextError(problem)


def is_blank(value: Any) -> bool:
    """Whether a cell is empty. In a column of numbers, or of yes and no, that is 0 or false."""
    return not (value.strip() if isinstance(value, str) else value)


def check_blank(value: Any) -> None:
    """What `run` does with anything but the texts that were checked as the layout loaded."""
    if not is_blank(value):
        raise RuleError(f"run takes a text that is kept under `rules`, and this is {worded(value)}")


def own_value(value: Any) -> Any:
    """What `value` gives for anything but the texts that were checked as the layout loaded."""
    if not isinstance(value, str | None):
        return value
    if not is_blank(value):
        raise RuleError(f"value takes a text that is kept under `rules`, and this is {value}")
    return 0


class Builtin(NamedTuple):
    """A function of the language, with how many values it takes and the names of its options."""

    run: Callable[..., Any]
    arguments: range
    keywords: tuple[str, ...] = ()
    is_lazy: bool = False
    """Whether it takes items one at a time, so that a comprehension need not become a list."""
    takes_columns: bool = False
    """Whether any options name columns. It gets them as one map, after its other values."""


_ONE, _TWO, _THREE, _ANY = range(1, 2), range(2, 3), range(3, 4), range(1, 101)
FUNCTIONS = {
    "sum": Builtin(_sum, range(1, 3), is_lazy=True),
    "min": Builtin(min, _ANY, ("default",), is_lazy=True),
    "max": Builtin(max, _ANY, ("default",), is_lazy=True),
    "abs": Builtin(abs, _ONE),
    "len": Builtin(len, _ONE),
    "any": Builtin(any, _ONE, is_lazy=True),
    "all": Builtin(all, _ONE, is_lazy=True),
    "list": Builtin(lambda items: tuple(each(items)), _ONE),
    "sorted": Builtin(_sorted, _ONE, ("reverse",)),
    "range": Builtin(_range, range(1, 4)),
    "count": Builtin(_count, _TWO),
    "unique": Builtin(lambda items: distinct(each(items)), _ONE),
    "get": Builtin(_get, range(2, 4)),
    "without": Builtin(without, _TWO),
    "within": Builtin(within, _TWO),
    "both": Builtin(_both, _TWO),
    "words": Builtin(lambda text, by=None: sized(cards.words(text, by)), _ONE, ("by",)),
    "subsets": Builtin(_subsets_of, range(1, 3)),
    "index": Builtin(_index, _TWO),
    "best": Builtin(_best, _ONE),
    "join": Builtin(_join, _ANY, ("by",)),
    "deck_of": Builtin(lambda *given: sized(cards.deck_of(*given)), _ONE, takes_columns=True),
    "where": Builtin(cards.where, _ONE, takes_columns=True),
    "column": Builtin(lambda rows, name: sized(cards.column(rows, name)), _TWO),
    "tally": Builtin(cards.tally, _ONE),
    "most": Builtin(cards.most, _ONE),
    "fewest": Builtin(cards.fewest, _ONE),
    "prizes": Builtin(cards.prizes, _TWO, ("ties",)),
    "sets": Builtin(cards.sets, _TWO),
    "longest_run": Builtin(cards.longest_run, _ONE),
    "chance": Builtin(odds.chance, _ONE),
    "mean": Builtin(odds.mean, _ONE),
    "throws": Builtin(odds.throws, range(2, 4)),
    "draws": Builtin(odds.draws, _TWO),
    "cells_with": Builtin(connections.cells_with, range(2, 101)),
    "neighbours": Builtin(connections.neighbours, _TWO),
    "border": Builtin(connections.border, _TWO),
    "areas": Builtin(connections.areas, _TWO),
    "touching": Builtin(connections.touching, _THREE),
    "enclosed": Builtin(connections.enclosed, _THREE),
    "full": Builtin(patterns.full, _TWO),
    "distance": Builtin(connections.distance, _THREE, ("through",)),
    "route": Builtin(connections.route, _THREE, ("through",)),
    "reach": Builtin(connections.reach, _THREE, ("through",)),
    "rays": Builtin(patterns.rays, _TWO),
    "ray": Builtin(patterns.ray, _THREE),
    "lines": Builtin(patterns.lines, _TWO),
    "placements": Builtin(patterns.placements, _TWO, ("turned", "mirrored", "inside", "covering")),
}
RUN, VALUE = "run", "value"
"""The functions that take a text under `rules`. A call is compiled to the code of such texts."""
FUNCTION_NAMES = (*FUNCTIONS, RUN, VALUE)
AVERAGES, OUTCOMES = ("chance", "mean"), ("throws", "draws")
"""The functions that weigh each round of a loop, and those that give such a loop its weights."""
GUARDS: dict[str, object] = {
    guard.__name__: guard
    for guard in (
        *(each, sized, sliced, scanned, number, replaced, as_player, odds.equally_likely),
        *(add, subtract, multiply, power, modulo),
        *(refused, check_blank, own_value, movable),
    )
}
"""What compiled code wraps around loops, new values and arithmetic, to enforce the limits."""
