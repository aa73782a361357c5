"""Sums up what lies on a map, so that a bot learns about kinds of place and not about each cell."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from boardgen.engine.language.maps.game_map import KIND, GameMap

_MOST_REMEMBERED = 2_000


class Patterns(tuple[tuple[str, int], ...]):
    """How often each pattern occurs, by its name."""

    __slots__ = ()


class MapReader:
    """Counts what is on each kind of place, such as a corner, and which things lie side by side."""

    def __init__(self, game_map: GameMap) -> None:
        self._cells, links = game_map.geometry.names, game_map.geometry.links
        self._all, order = frozenset(self._cells), game_map.geometry.order
        own = {cell: (game_map[KIND][cell], len(links[cell])) for cell in self._cells}
        alike = [(own[cell], *sorted(own[near][1] for near in links[cell])) for cell in self._cells]
        self._places = _numbered(alike if "rows" in game_map else self._cells)
        pairs = {
            tuple(sorted((order[cell], order[near]))) for cell in links for near in links[cell]
        }
        self._sides = [[pair[side] for pair in sorted(pairs)] for side in (0, 1)]
        self.size = len(self._cells) + len(pairs)
        self._known = lru_cache(_MOST_REMEMBERED)(self._patterns)

    def summed_up(self, values: Sequence[Any]) -> list[Any]:
        """The values, with patterns in place of each list of cells or map from cells."""
        return [self._known(value) if self._fits(value) else value for value in values]

    def _fits(self, value: Any) -> bool:
        return isinstance(value, tuple | dict) and bool(value) and self._all.issuperset(value)

    def _patterns(self, value: Any) -> Patterns:
        held = value if isinstance(value, dict) else dict.fromkeys(value, True)
        things = list(map(held.get, self._cells))
        placed = Counter(zip(self._places, things, strict=True))
        touching = Counter(
            zip(*(map(things.__getitem__, side) for side in self._sides), strict=True)
        )
        return Patterns(
            [(_on(*key), times) for key, times in placed.items() if key[1] is not None]
            + [(_beside(*key), times) for key, times in touching.items()]
        )


def _numbered(keys: Sequence[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]


@lru_cache(maxsize=4096, typed=True)
def _on(place: int, thing: Any) -> str:
    return f"{_name(thing)} on {place}"


@lru_cache(maxsize=4096, typed=True)
def _beside(thing: Any, other: Any) -> str:
    return " beside ".join(sorted([_name(thing), _name(other)]))


def _name(thing: Any) -> str:
    return str(thing.get("name", thing) if isinstance(thing, dict) else thing)
