"""Holds YAML values as typed, each with its place. The models decide what is a number."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

from boardgen.base.problems import Place


class Scalar(str):
    """A single value: its text, and where it stands."""

    place: Place
    lines_below: tuple[str, ...] = ()
    """The rest of its source, if it runs over several lines."""

    def __new__(cls, text: str, place: Place) -> "Scalar":
        scalar = super().__new__(cls, text)
        scalar.place = place
        return scalar

    def __getnewargs__(self) -> tuple[str, Place]:  # type: ignore[override]
        return str(self), self.place

    def place_at(self, offset: int) -> Place:
        """The place of one character, past any quotes, indents and folded line ends."""
        if not (places := self._places):
            return self.place
        return Place(*places[min(len("".join(self[:offset].split())), len(places) - 1)])

    @cached_property
    def _places(self) -> list[tuple[str, int, int, str]]:
        """The place of each character that is not a space, as far as they can be found."""
        file, line, column, source, _ = self.place
        places: list[tuple[str, int, int, str]] = []
        lines, row = [source, *self.lines_below], 0
        start = len(source) if source[column - 1 : column] in ("|", ">") else max(0, column - 1)
        for char in "".join(self.split()) if line else "":
            while (start := lines[row].find(char, start) + 1) == 0:
                if (row := row + 1) == len(lines):
                    return places
            places.append((file, line + row, start, lines[row]))
        return places


class Null(Scalar):
    """`null`, `~` or nothing at all. It keeps its spelling, as a data row may print it."""


class Stated(Scalar):
    """A value whose kind the layout's `shape` states, so that it is not guessed from its looks."""

    value: object


class Seq(list["Node"]):
    """A YAML list, and where it starts."""

    def __init__(self, place: Place) -> None:
        self.place = place


class Map(dict[str, "Node"]):
    """A YAML map, with the place of each key."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.key_places: dict[str, Place] = {}

    @classmethod
    def of(cls, key: str, value: "Node") -> "Map":
        """A map with one entry, at the place of its value."""
        entry = cls(value.place)
        entry.put(key, value, value.place)
        return entry

    def put(self, key: str, value: "Node", place: Place) -> None:
        self[key] = value
        self.key_places[key] = place

    def spelling(self, key: str) -> str:
        """The key under which this map has, or would have, an entry that a variant names."""
        return key

    def emptied(self) -> Self:
        """A map of the same kind at the same place, with no entries."""
        twin = type(self)(self.place)
        vars(twin).update(vars(self), key_places={})
        return twin

    def copy(self) -> Self:
        twin = self.emptied()
        twin.update(self)
        twin.key_places.update(self.key_places)
        return twin


Node = Scalar | Seq | Map


def plain(node: Node) -> object:
    """The same data as ordinary dicts, lists, strings and None."""
    if isinstance(node, Map):
        return {key: plain(value) for key, value in node.items()}
    if isinstance(node, Seq):
        return [plain(item) for item in node]
    return None if isinstance(node, Null) else str(node)


def is_given(tree: Map, key: str) -> bool:
    """Whether a key is there, and is neither blank nor `null`."""
    return key in tree and not isinstance(tree[key], Null)


def scalars(node: Node) -> Iterator[Scalar]:
    """Each single value in a tree."""
    if isinstance(node, Scalar):
        yield node
    else:
        for child in node.values() if isinstance(node, Map) else node:
            yield from scalars(child)


def locate(node: Node, path: tuple[str | int, ...], at_key: bool = False) -> Place:
    """The place of the value at `path`, or of the nearest thing above it that exists."""
    place = node.place
    for step in path:
        if isinstance(node, Map) and str(step) in node:
            place, node = node.key_places[str(step)], node[str(step)]
        elif isinstance(node, Seq) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = node.place
        else:
            return place
    return node.place if isinstance(node, Scalar) and not at_key else place
