"""The values that expressions work on. Lists are tuples and maps are frozen, so none is shared."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

_WHOLE = re.compile(r"-?(?:0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"-?[0-9]{0,17}\.[0-9]{1,17}")
WORDS = {"true": True, "false": False, "null": None}
_NO_MORE = -1
"""Ends a list or map in a key to sort by, so that a shorter one comes first."""
_SWITCHES = {"yes": True, "on": True, "no": False, "off": False}


class FrozenMap(dict[Any, Any]):
    """A map that is never changed once it is made, so it can be part of a state.

    `==` ignores the order of keys, but loops and `best` do not. So the hash includes the order,
    which keeps caches and searches from taking one order for another.
    """

    __slots__ = ("_hash", "bulk", "rank")
    _hash: int
    rank: tuple[Any, ...]
    """Its place among values that are sorted. `in_order` caches it here."""
    bulk: tuple[int, int]
    """Its number of items, nested ones included, and its depth. `sized` caches them here."""

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return self._hash
        except AttributeError:
            self._hash = hash(tuple(self.items()))
            return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        # Text hashes differently in each process, so the kept hash must not travel.
        return FrozenMap, (dict(self),)


class Player(dict[str, Any]):
    """One player's state, as `players` and `others` show it. A `do` may change it."""

    __slots__ = ()


class Seat(int):
    """A player who was picked in a move."""

    __slots__ = ()


def typed(text: str) -> object:
    """The number, or true, false or null, that a word in YAML stands for; or else the word."""
    if _WHOLE.fullmatch(text.removeprefix("+")):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return WORDS.get(text.lower(), str(text))


def typed_entry(text: str) -> object:
    """Like `typed`, for the value of a key, where yes, no, on and off are also true or false."""
    return _SWITCHES[text.lower()] if text.lower() in _SWITCHES else typed(text)


def frozen(data: object) -> Any:
    """Converts plain data to tuples and frozen maps. A key such as "6" becomes a number."""
    if isinstance(data, FrozenMap):
        return data
    if isinstance(data, Mapping):
        return FrozenMap({map_key(key): frozen(value) for key, value in data.items()})
    return tuple(map(frozen, data)) if isinstance(data, list | tuple) else data


def map_key(key: object) -> object:
    return int(key) if isinstance(key, str) and _WHOLE.fullmatch(key) else key


def distinct(items: Iterable[Any]) -> tuple[Any, ...]:
    """Keeps the first of each item. Maps that differ only in the order of keys count as one."""
    kept = tuple(dict.fromkeys(items))
    if kept and isinstance(kept[0], FrozenMap):
        keys = [frozenset(item.items()) if isinstance(item, dict) else item for item in kept]
        firsts = dict(zip(reversed(keys), reversed(kept), strict=True))
        return tuple(firsts[key] for key in dict.fromkeys(keys))
    return kept


def in_order(items: Iterable[Any]) -> tuple[Any, ...]:
    """Sorts items, even where numbers, words and maps are mixed."""
    items = list(items)
    try:
        return tuple(sorted(items))
    except TypeError:
        return tuple(sorted(items, key=_rank))


def _rank(value: object) -> tuple[Any, ...]:
    """A key to sort by: a number for each kind, and then the contents, flat for speed."""
    if isinstance(value, FrozenMap):
        try:
            return value.rank
        except AttributeError:
            value.rank = _rank(dict(value))
            return value.rank
    if isinstance(value, int | float):
        return 0, value
    if isinstance(value, str):
        return 1, value
    if isinstance(value, tuple):
        return 2, *chain.from_iterable(map(_rank, value)), _NO_MORE
    if isinstance(value, dict):
        return 3, *chain.from_iterable(sorted(map(_rank, value.items()))), _NO_MORE
    return (4,)


def worded(value: object, is_inner: bool = False) -> str:
    """A value as a sentence shows it: like `shown`, but a map keeps its keys: `ore 1, wood 2`."""
    if isinstance(value, dict) and "name" not in value:
        entries = (f"{worded(key)} {worded(item, True) or 'none'}" for key, item in value.items())
        return f"({', '.join(entries)})" if is_inner else ", ".join(entries)
    if isinstance(value, tuple):
        return " ".join(worded(item, True) for item in value)
    return shown(value)


def shown(value: object) -> str:
    """A value as logs write it. A map with a name, such as a card, goes by that."""
    if isinstance(value, dict):
        return shown(value["name"] if "name" in value else tuple(value.values()))
    if isinstance(value, tuple):
        return " ".join(map(shown, value))
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return f"{value:.10g}" if isinstance(value, float) else str(value)
