"""The abstract values of `value_uses.py`: where the result of an expression may come from."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from typing import Any, ClassVar, NamedTuple

from boardgen.base.problems import Place
from boardgen.engine.cards import Card
from boardgen.engine.language.values import FrozenMap, frozen, map_key, typed, typed_entry
from boardgen.layout.yaml.sheet_nodes import PlayedRow, SheetRow, column_key
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq, Stated

_DEEPEST = 4
"""Lists in lists are followed no further, or `hand = [hand]` would have no end."""


class Wildcard(Enum):
    """A step of a path that stands for several."""

    VALUE = "any value of a map or list"
    ITEM = "what a loop gives: any item of a list, or any key of a map"


class Computed(Enum):
    """A source that is not written down anywhere."""

    NUMBER = "a number"
    SEAT = "the seat of a player"
    PLAYER = "a player"
    UNKNOWN = "anything"


class Route(IntEnum):
    """How a value under `rules` gets to an expression."""

    DIRECT = 0
    STORED = 1
    """Through a name in `state` or in a `do`, which may hold something else at the time."""
    COMBINED = 2
    """Added to or multiplied by something, so that only its kind is left of it."""


@dataclass(frozen=True)
class RulesPath:
    """The values under `rules` that these steps lead to."""

    steps: tuple[object, ...] = ()
    route: Route = Route.DIRECT

    def then(self, step: object) -> "RulesPath":
        return RulesPath((*self.steps, step), self.route)

    @property
    def is_fixed(self) -> bool:
        """Whether it is one value, whatever happens in play."""
        return not (self.route or any(isinstance(step, Wildcard) for step in self.steps))


@dataclass(frozen=True)
class Literal:
    """A single value that is written in `play`."""

    value: object
    place: Place | None = field(default=None, compare=False)
    is_fixed: ClassVar = True


@dataclass(frozen=True)
class BuiltCollection:
    """A list or map that `play` makes. A list has no keys."""

    values: "Sources"
    keys: "Sources | None"
    depth: int
    place: Place | None = field(default=None, compare=False)
    is_fixed: ClassVar = True


Source = RulesPath | Literal | BuiltCollection | Computed
Sources = frozenset[Source]
NUMBER: Sources = frozenset({Computed.NUMBER})
UNKNOWN: Sources = frozenset({Computed.UNKNOWN})


def union(groups: Iterable[Sources]) -> Sources:
    return frozenset[Source]().union(*groups)


def container(values: Sources, keys: Sources | None = None, place: Place | None = None) -> Sources:
    """The source for a list or map that `play` builds from these values and keys."""
    inside = (each for each in values | (keys or frozenset()) if isinstance(each, BuiltCollection))
    depth = 1 + max((each.depth for each in inside), default=0)
    return UNKNOWN if depth > _DEEPEST else frozenset({BuiltCollection(values, keys, depth, place)})


def routed(sources: Sources, route: Route) -> Sources:
    """The same sources, marked as having been stored or combined on the way."""

    def moved(source: Source) -> Source:
        if isinstance(source, BuiltCollection):
            return replace(source, values=routed(source.values, min(route, Route.STORED)))
        if isinstance(source, RulesPath) and source.route < route:
            return RulesPath(source.steps, route)
        return source

    return frozenset(map(moved, sources))


def items_of(sources: Sources) -> Sources:
    """What a loop over these gives."""
    found: set[Source] = set()
    for source in sources:
        if isinstance(source, RulesPath):
            found.add(source.then(Wildcard.ITEM))
        elif isinstance(source, BuiltCollection):
            found |= source.values if source.keys is None else source.keys
        elif source != Literal(None):
            found |= UNKNOWN
    return frozenset(found)


def value_of(node: Node, read: Callable[[str], object] = typed) -> Any:
    """A part of `rules` as plain data. `read` guesses the kind of a value that no shape states."""
    if isinstance(node, Map):
        return {key: value_of(part, typed_entry) for key, part in node.items()}
    if isinstance(node, Seq):
        return list(map(value_of, node))
    return node.value if isinstance(node, Stated) else read(node)


def frozen_rules(node: Node, read: Callable[[str], object] = typed) -> Any:
    """A part of `rules` as expressions get it, with a `Card` for each row of a spreadsheet."""
    if not isinstance(node, Map):
        return frozen(value_of(node, read))
    items = {map_key(key): frozen_rules(part, typed_entry) for key, part in node.items()}
    row = node.whole if isinstance(node, PlayedRow) else node
    if not isinstance(row, SheetRow):
        return FrozenMap(items)
    cells = {column_key(key): frozen_rules(cell, typed_entry) for key, cell in row.items()}
    return Card(items, cells)


class Written(NamedTuple):
    """One value under `rules`, or one key of a map there."""

    path: tuple[object, ...]
    node: Node
    value: Any
    """As play gets it, if it is a single value. A list or a map is left as its node."""
    place: Place
    is_key: bool = False

    @property
    def name(self) -> str:
        return ".".join(["rules", *map(str, self.path)])

    @property
    def is_blank(self) -> bool:
        return isinstance(self.node, Null) or self.value in ("", None)

    def parts(self) -> Iterator["Written"]:
        """The values of a map, or the items of a list."""
        if isinstance(self.node, Map):
            yield from map(self._entry, self.node)
        for index, item in enumerate(self.node if isinstance(self.node, Seq) else ()):
            value = value_of(item) if isinstance(item, Scalar) else item
            yield Written((*self.path, index), item, value, item.place)

    def own_keys(self) -> Iterator["Written"]:
        for key, place in self.node.key_places.items() if isinstance(self.node, Map) else ():
            if key in self.node:
                value = map_key(key)
                yield Written((*self.path, value), Scalar(key, place), value, place, is_key=True)

    def follow(self, step: object) -> list["Written"]:
        """The values that one key, position or wildcard leads to from here."""
        if isinstance(step, Wildcard):
            is_keys = step is Wildcard.ITEM and isinstance(self.node, Map)
            return list(self.own_keys() if is_keys else self.parts())
        if isinstance(self.node, Map):
            key = self.node.spelling(str(step)) if isinstance(self.node, SheetRow) else str(step)
            return [self._entry(key)] if key in self.node else []
        parts = list(self.parts())
        return [parts[step]] if isinstance(step, int) and -len(parts) <= step < len(parts) else []

    def _entry(self, key: str) -> "Written":
        assert isinstance(self.node, Map)
        node, place = self.node[key], self.node.key_places[key]
        path = (*self.path, map_key(key))
        if not isinstance(node, Scalar):
            return Written(path, node, node, place)
        return Written(path, node, value_of(node, typed_entry), node.place if node else place)


class WrittenRules:
    """Looks up the values under `rules` that a path leads to, with their places."""

    def __init__(self, rules: Map | None) -> None:
        self._found: dict[tuple[object, ...], list[Written]] = {
            (): [Written((), rules, rules, rules.place)] if rules else []
        }

    def at(self, steps: tuple[object, ...]) -> list[Written]:
        if steps not in self._found:
            holders = self.at(steps[:-1])
            self._found[steps] = [part for holder in holders for part in holder.follow(steps[-1])]
        return self._found[steps]
