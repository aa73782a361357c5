"""Abstract values: each stands for a set of the values that an expression can have.

A value that is known exactly is held as itself. All others are instances of `Abstract`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any, NoReturn

from boardgen.engine.language.meter import RuleError
from boardgen.engine.language.values import FrozenMap, in_order

Count = tuple[float, float]
"""The fewest and the most of something. Both are whole, but the most may be infinite."""


class UnreachableError(Exception):
    """No game can get here: the set of values is empty, or the rules fail for all of them."""


class Abstract:
    """The base of the abstract values, which are immutable. By itself it stands for any value."""

    __slots__ = ("_hash", "_key")

    def __init__(self, key: object) -> None:
        self._key, self._hash = key, hash(key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and self._hash == other._hash and self._key == other._key

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._key})"


ANY = Abstract("any")


class Range(Abstract):
    """The numbers from `low` to `high` that differ from `offset` by a multiple of `stride`.

    With a stride of None, they need not be whole.
    """

    __slots__ = ("high", "low", "offset", "stride")

    def __init__(self, low: float, high: float, stride: int | None, offset: int = 0) -> None:
        self.low, self.high, self.stride, self.offset = low, high, stride, offset
        super().__init__((low, high, stride, offset))


class OneOf(Abstract):
    """One of a few exact values."""

    __slots__ = ("options",)

    def __init__(self, options: Iterable[Any]) -> None:
        self.options = tuple(options)
        super().__init__(frozenset(self.options))


class AbstractTuple(Abstract):
    """A list of known length, with some items abstract."""

    __slots__ = ("items",)

    def __init__(self, items: tuple[Any, ...]) -> None:
        self.items = items
        super().__init__(items)


class AbstractMap(Abstract):
    """A map with known keys in a known order, and some values abstract."""

    __slots__ = ("entries",)

    def __init__(self, entries: Mapping[Any, Any]) -> None:
        self.entries = entries
        super().__init__(tuple(entries.items()))


class OpenMap(Abstract):
    """A map that has at least these entries, as a board does after an unknown cell was marked."""

    __slots__ = ("entries",)

    def __init__(self, entries: Mapping[Any, Any]) -> None:
        self.entries = entries
        super().__init__(tuple(entries.items()))


class Bag(Abstract):
    """A list of which the order is not known, unless it is sorted.

    `counts` says how often it holds certain items. Any other item is a value of `rest`, which
    is None if there can be no other.
    """

    __slots__ = ("counts", "is_sorted", "rest", "size")

    def __init__(
        self, counts: Mapping[Any, Count], rest: Abstract | None, size: Count, is_sorted: bool
    ) -> None:
        self.counts, self.rest, self.size, self.is_sorted = counts, rest, size, is_sorted
        super().__init__((frozenset(counts.items()), rest, size, is_sorted))


@dataclass(frozen=True, slots=True)
class PlayerRef:
    """A stand-in for an item of `players`. Compiled code can pass it on, but not look inside."""

    seat: int

    def _refuse(self, *_: object) -> NoReturn:
        raise RuleError("only the interpreter can read a player's state")

    __getitem__ = __iter__ = __len__ = __contains__ = __lt__ = __gt__ = _refuse

    def __bool__(self) -> bool:
        return True


EITHER = OneOf((False, True))
ANY_NUMBER = Range(-inf, inf, None)
ANY_BAG = Bag({}, ANY, (0, inf), False)


def is_exact(value: Any) -> bool:
    return not isinstance(value, Abstract)


def three_valued(answer: bool | None) -> Any:
    return EITHER if answer is None else answer


def numbers(low: float, high: float, stride: int | None = 1, offset: int = 0) -> Any:
    """Make the simplest value for a range of numbers. A stride of 0 leaves only the offset."""
    if stride == 0:
        low, high = max(low, offset), min(high, offset)
    elif stride:
        offset %= stride
        if low > -inf:
            low = -int(-low // 1)
            low += (offset - low) % stride
        if high < inf:
            high = int(high // 1)
            high -= (high - offset) % stride
    if low > high:
        raise UnreachableError
    return low if low == high and stride is not None else Range(low, high, stride, offset)


def one_of(options: Iterable[Any]) -> Any:
    distinct = tuple(dict.fromkeys(options))
    if not distinct:
        raise UnreachableError
    return OneOf(distinct) if len(distinct) > 1 else distinct[0]


def row(items: Iterable[Any]) -> Any:
    items = tuple(items)
    return items if all(map(is_exact, items)) else AbstractTuple(items)


def record(entries: Mapping[Any, Any]) -> Any:
    return FrozenMap(entries) if all(map(is_exact, entries.values())) else AbstractMap(entries)


def open_map(entries: Mapping[Any, Any]) -> Any:
    return OpenMap(entries) if entries else ANY


def bag(
    counts: Mapping[Any, Count],
    rest: Abstract | None = None,
    size: Count = (0, inf),
    is_sorted: bool = False,
) -> Any:
    """Make the simplest value for a bag, with its counts and its size narrowed to agree."""
    fewest = sum(low for low, _ in counts.values())
    most = inf if rest else sum(high for _, high in counts.values())
    size = max(size[0], fewest), min(size[1], most)
    if size[0] > size[1] or any(low > high for low, high in counts.values()):
        raise UnreachableError
    spare = size[1] - fewest
    rest = rest if spare else None
    tight = {
        item: (max(low, size[0] - most + high) if most < inf else low, min(high, low + spare))
        for item, (low, high) in counts.items()
    }
    if not rest:
        tight = {item: count for item, count in tight.items() if count[1]}
        if (is_sorted or len(tight) < 2) and all(low == high for low, high in tight.values()):
            items = [item for item, (low, _) in tight.items() for _ in range(int(low))]
            return in_order(items) if len(tight) > 1 else tuple(items)
    return Bag(tight, rest, size, is_sorted)


def options_of(value: Any) -> tuple[Any, ...]:
    """The alternatives of a `OneOf`, or else the value alone."""
    return value.options if type(value) is OneOf else (value,)


def items_in(value: Any) -> tuple[Any, ...] | None:
    """The items of a list of known length, or None for any other value."""
    if type(value) is AbstractTuple:
        return value.items
    return value if isinstance(value, tuple) else None


def entries_in(value: Any) -> Mapping[Any, Any] | None:
    if type(value) is AbstractMap:
        return value.entries
    return value if isinstance(value, dict) else None


def known_entries(value: Any) -> Mapping[Any, Any] | None:
    """The entries that a map surely has, though it may have more. None for any other value."""
    return value.entries if type(value) is OpenMap else entries_in(value)


def is_number(value: Any) -> bool:
    return all(isinstance(option, int | float | Range) for option in options_of(value))


def is_list(value: Any) -> bool:
    return all(isinstance(option, tuple | AbstractTuple | Bag) for option in options_of(value))
