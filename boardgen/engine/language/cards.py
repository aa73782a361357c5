"""The language's words for cards and scoring: decks, columns, majorities, sets and runs."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import suggest
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.values import FrozenMap, typed, worded

TIES = ("full", "split", "pool", "lower", "none")
"""What `prizes` can give to those who tie."""
_SPAN = re.compile(r"([0-9]{1,3})[-\u2013]([0-9]{1,3})")
_NO_FILTERS = FrozenMap()


class RowError(RuleError):
    """A value in a row of `deck_of` that cannot be used."""

    def __init__(self, message: str, path: tuple[object, ...]) -> None:
        super().__init__(message)
        self.path = path
        """The row's key or position, and the column if it has any."""


def _entries(rows: Any, function: str) -> Iterable[tuple[Any, Any]]:
    """Each item of a list with its position, or each value of a map with its key."""
    if not isinstance(rows, tuple | dict):
        raise RuleError(f"{function} needs a list or a map, and this is {worded(rows)}")
    METER.spend(len(rows) + 1)
    return rows.items() if isinstance(rows, dict) else enumerate(rows)


def _items(rows: Any, function: str) -> list[Any]:
    return [item for _, item in _entries(rows, function)]


def _listed(items: Any, function: str) -> list[Any]:
    if isinstance(items, dict):
        raise RuleError(f"{function} needs a list, and this is a map")
    return _items(items, function)


def _check_columns(rows: list[Any], columns: Iterable[Any]) -> None:
    for name in columns if rows else ():
        if not any(isinstance(row, dict) and name in row for row in rows):
            known = {key: None for row in rows if isinstance(row, dict) for key in row}
            hint = suggest(str(name), known)
            raise RuleError(f"there is no column {name}{f': {hint}' if hint else ''}")


def _fits(row: Any, filters: FrozenMap) -> bool:
    """Whether each column has the wanted value or, if a list is wanted, one of its items."""
    for name, wanted in filters.items():
        value = row.get(name) if isinstance(row, dict) else None
        if value != wanted and not (isinstance(wanted, tuple) and value in wanted):
            return False
    return True


def deck_of(rows: Any, filters: FrozenMap = _NO_FILTERS) -> tuple[Any, ...]:
    """The rows that fit the filters, each as often as its `copies`."""
    is_map = isinstance(rows, dict)
    cards = {key: _card(key, row) if is_map else row for key, row in _entries(rows, "deck_of")}
    _check_columns(list(cards.values()), filters)
    deck: list[Any] = []
    for key, card in cards.items():
        if _fits(card, filters):
            if isinstance(card, dict):
                copies = _copies(card.get("copies"), card.get("name", key), (key, "copies"))
            else:
                copies = _copies(rows[key], key, (key,)) if is_map else 1
            if len(deck) + copies > limits.PLAY_ITEMS:
                message = f"this deck is over the limit of {limits.PLAY_ITEMS:,} cards"
                raise RowError(message, (key, "copies") if isinstance(card, dict) else (key,))
            deck += [card] * copies
    METER.spend(len(deck))
    return tuple(deck)


def _card(key: Any, row: Any) -> Any:
    """The card for an entry of a map: its row, named by its key; or for a count, the key itself."""
    if not isinstance(row, dict):
        return key
    return row if "name" in row else FrozenMap({"name": key, **row})


def _copies(given: Any, name: Any, path: tuple[object, ...]) -> int:
    if given is None or given == "":
        return 1
    if not isinstance(given, int | float) or given < 0 or given != int(given):
        message = f"{worded(name)} cannot have {worded(given)} copies: write a whole number from 0"
        raise RowError(message, path)
    return int(given)


def where(rows: Any, filters: FrozenMap = _NO_FILTERS) -> tuple[Any, ...]:
    """The cards, or players, whose columns have these values."""
    items = _items(rows, "where")
    if other := next(([item] for item in items if not isinstance(item, dict)), None):
        raise RuleError(f"where needs cards with columns, and {worded(other[0])} has none")
    _check_columns(items, filters)
    return tuple([row for row in items if _fits(row, filters)])


def column(rows: Any, name: Any) -> tuple[Any, ...]:
    """The value in one column of each card, or player."""
    items = _items(rows, "column")
    _check_columns(items, [name])
    return tuple([row[name] for row in items])


def split_cell(text: str, by: str | None = None) -> list[str]:
    """The parts of a text between spaces and commas, or else between each `by`."""
    parts = text.split(by) if by else text.replace(",", " ").split()
    return [part.strip() for part in parts if part.strip()]


def words(cell: Any, by: Any = None) -> tuple[Any, ...]:
    """The list that a cell holds, such as `wood, field` or `2-4 7`. A blank holds nothing."""
    if isinstance(cell, dict) or not isinstance(by, str | None):
        raise RuleError("words takes a text, as in words(card.lands) or words(card.needs, by=',')")
    if not isinstance(cell, str):
        return cell if isinstance(cell, tuple) else (cell,) if cell else ()
    found: list[Any] = []
    for part in split_cell(cell, by):
        span = _SPAN.fullmatch(part)
        items = (span and range(int(span[1]), int(span[2]) + 1)) or [typed(part)]
        METER.spend(len(items))
        found += items
    return tuple(found)


def tally(items: Any) -> FrozenMap:
    """A map from each different item to how often it is there."""
    return FrozenMap(Counter(_listed(items, "tally")))


def most(amounts: Any) -> tuple[Any, ...]:
    """All the keys of a map, or positions in a list, that tie for the greatest value."""
    entries = dict(_entries(amounts, "most"))
    top = max(entries.values(), default=None)
    return tuple([key for key, amount in entries.items() if amount == top])


def fewest(amounts: Any) -> tuple[Any, ...]:
    """All the keys of a map, or positions in a list, that tie for the least value."""
    entries = dict(_entries(amounts, "fewest"))
    bottom = min(entries.values(), default=None)
    return tuple([key for key, amount in entries.items() if amount == bottom])


def prizes(amounts: Any, offered: Any, ties: Any = "full") -> Any:
    """What each entry wins in a majority, with a prize for each place. Nothing wins nothing."""
    if ties not in TIES:
        raise RuleError(f"ties cannot be {worded(ties)}: {suggest(str(ties), TIES)}")
    entries = dict(_entries(amounts, "prizes"))
    left = _listed(offered, "prizes") if isinstance(offered, tuple | dict) else [offered]
    won: dict[Any, Any] = {}
    for amount, group in groupby(sorted(entries.values(), reverse=True)):
        tied = len(list(group))
        # A list of amounts breaks ties, and its first item is what the majority is in.
        if amount[0] if isinstance(amount, tuple) else amount:
            won[amount] = _share((left + [0] * tied)[:tied], ties)
            left = left[tied:]
            METER.spend(len(left) // 8)
    found = {key: won.get(amount, 0) for key, amount in entries.items()}
    return FrozenMap(found) if isinstance(amounts, dict) else tuple(found.values())


def _share(places: list[Any], ties: str) -> Any:
    """What each gets of the prizes for the places that they fill together."""
    if len(places) == 1 or ties == "full":
        return places[0]
    if ties in ("split", "pool"):
        return (places[0] if ties == "split" else sum(places)) // len(places)
    return places[1] if ties == "lower" else 0


def sets(items: Any, wanted: Any) -> int:
    """How many complete sets of the wanted items there are. An item may be wanted twice."""
    held, needed = Counter(_listed(items, "sets")), Counter(_listed(wanted, "sets"))
    if not needed:
        raise RuleError("sets needs to know what a set holds, and this list is empty")
    return min(held[item] // count for item, count in needed.items())


def longest_run(numbers: Any) -> int:
    """The length of the longest run of numbers that follow each other, such as 3, 4, 5."""
    ordered = sorted(set(_listed(numbers, "longest_run")))
    runs = groupby(number - position for position, number in enumerate(ordered))
    return max((len(list(run)) for _, run in runs), default=0)
