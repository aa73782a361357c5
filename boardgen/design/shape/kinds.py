"""The kinds of value that a shape can state, and fitting a value as it was typed to its kind."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, nearest, suggest
from boardgen.engine.check.step_reader import LOG_WORD
from boardgen.engine.language.values import shown, typed, typed_entry
from boardgen.layout.yaml.sheet_nodes import SheetCell, SheetRow
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq, Stated


def _number(text: str) -> object:
    if type(number := typed(text)) not in (int, float):
        raise ValueError(text)
    return number


SINGLE_KINDS: dict[str, Callable[[str], Any]] = {
    "whole number": TypeAdapter(int).validate_python,
    "number": _number,
    "yes or no": TypeAdapter(bool).validate_python,
    "text": str,
    "word": str,
}
"""How to read each kind of single value. Each raises ValueError for a text of another kind."""
NUMBERS = ("whole number", "number")
_MOST_MISSING = 100
_IN_A_SENTENCE = {
    "yes or no": "true or false",
    "text": "text",
    "list": "a list, such as [1, 2]",
    "map": "keys with values",
}


class ValueRange(NamedTuple):
    """The range of a number, or of a length. Both ends are in it."""

    low: float = -math.inf
    high: float = math.inf

    def holds(self, number: float) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        if self.high == math.inf:
            return f"at least {self.low:,}"
        if self.low == -math.inf:
            return f"at most {self.high:,}"
        return f"{self.low:,}" if self.low == self.high else f"from {self.low:,} to {self.high:,}"


@dataclass(frozen=True)
class ValueKind:
    """All that a shape says of one value."""

    base: str = "anything"
    """One of SINGLE_KINDS, or else anything, choice, list or map."""
    span: ValueRange = field(default_factory=ValueRange)
    choices: tuple[str, ...] = ()
    keys: "Mapping[str, ValueKind]" = field(default_factory=dict)
    is_open: bool = True
    """Whether a map may have other keys than `keys`."""
    item: "ValueKind | None" = None
    """The kind of each item of a list, or of each value of a map with free keys."""
    named_by: "ValueKind | None" = None
    default: Node | None = None
    is_optional: bool = False
    about: str = ""

    def part(self, key: str) -> "ValueKind | None":
        """The kind of a map's value under this key, if the shape states it."""
        return self.keys.get(key, self.item)

    @property
    def expected(self) -> str:
        """The kind as an error names it."""
        if self.choices:
            *others, last = self.choices
            return f"{', '.join(others)} or {last}" if others else last
        return _IN_A_SENTENCE.get(self.base, f"a {self.base}")

    def with_default_parts(self, node: Node) -> Node:
        """The value with the lists and maps that have only a default, to lay a change over."""
        if not isinstance(node, Map) or self.base != "map":
            return node
        node = node.copy()
        for key in {**self.keys, **node}:
            part = self.part(key) or ValueKind()
            if key in node:
                node[key] = part.with_default_parts(node[key])
            elif isinstance(part.default, Map | Seq) and (
                start := part.with_default_parts(part.default)
            ):
                node.put(key, start, start.place)
        return node


def fitted(node: Node, kind: ValueKind, name: str) -> Node:
    """The value with its defaults filled in and its parts `Stated`. Raises InputError."""
    fitter = _Fitter()
    whole = fitter.fit(node, kind, name, node.place)
    if fitter.problems:
        raise InputError(*fitter.problems)
    return whole


def _stated(text: str, place: Place, value: object) -> Stated:
    stated = Stated(text, place)
    stated.value = value
    return stated


def _spelt_as(row: SheetRow, kind: ValueKind) -> SheetRow:
    """A row with its headings spelt as the shape spells them."""
    spellings, spelt = {row.spelling(key): key for key in kind.keys}, row.emptied()
    for heading, cell in row.items():
        spelt.put(spellings.get(heading, heading), cell, cell.place)
    return spelt


class _Fitter:
    """Notes each mistake and reads on, so that one run finds them all."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._count = 0

    def fit(self, node: Node, kind: ValueKind, name: str, place: Place) -> Node:
        """`place` is where the key stands, which is blamed for a list or map as a whole."""
        self._count += 1
        if self._count > limits.YAML_NODES:
            limit = f"the limit of {limits.YAML_NODES:,} values"
            raise error(f"with their defaults, the rules are over {limit}", place)
        is_unset = not node if isinstance(node, SheetCell) else isinstance(node, Null) and node
        if is_unset and kind.default is not None:
            node = kind.default
        if kind.is_optional and (isinstance(node, Null) or node == ""):
            return _stated("", node.place, None)
        if kind.base == "anything":
            return node
        if isinstance(node, Scalar) and not isinstance(node, Null):
            with suppress(ValueError):
                read = self._cell if isinstance(node, SheetCell) else self._single
                return read(node, kind, name)
        elif isinstance(node, Seq) and kind.item and kind.base == "list":
            self._check_length(node, kind, name, place)
            items = Seq(node.place)
            items += (self.fit(item, kind.item, f"each of {name}", item.place) for item in node)
            return items
        elif isinstance(node, Map) and kind.base == "map":
            self._check_length(node, kind, name, place)
            return self._map(node, kind, name, place)
        found = f", not {node[:40]}" if isinstance(node, Scalar) and node else ""
        at = node.place if isinstance(node, Scalar) else place
        self._refuse(f"{name} must be {kind.expected}{found}", at, f"write {kind.expected}")
        return node

    def _refuse(self, message: str, place: Place, hint: str = "") -> None:
        self.problems.append(Problem(message, place, hint))

    def _check_length(self, node: Node, kind: ValueKind, name: str, place: Place) -> None:
        if not kind.span.holds(len(node)):
            unit = "letters" if isinstance(node, Scalar) else "items"
            message = f"the number of {unit} in {name} must be {kind.span}, not {len(node):,}"
            self._refuse(message, place)

    def _cell(self, cell: Any, kind: ValueKind, name: str) -> SheetCell:
        """A spreadsheet's cell keeps its text, which is printed. Raises ValueError."""
        is_text = kind.base in ("text", "word") or cell in kind.choices
        typed_as = cell if is_text else Scalar(shown(cell.value), cell.place)
        fitted_cell: SheetCell = copy(cell)
        fitted_cell.value = self._single(typed_as, kind, name).value
        return fitted_cell

    def _single(self, node: Scalar, kind: ValueKind, name: str) -> Stated:
        """Raises ValueError if the value is of another kind."""
        if node in kind.choices:
            return _stated(node, node.place, typed(node))
        if kind.base not in SINGLE_KINDS:
            raise ValueError(node)
        value = SINGLE_KINDS[kind.base](str(node))
        if isinstance(value, str):
            self._check_length(node, kind, name, node.place)
            if kind.base == "word" and not LOG_WORD.fullmatch(node):
                hint = "start with a letter, and use only letters, digits, - and _"
                self._refuse(f'"{node}" cannot be written in a log as one word', node.place, hint)
            return _stated(node, node.place, value)
        for span in (kind.span, ValueRange(-limits.PLAY_NUMBER, limits.PLAY_NUMBER)):
            if not span.holds(value):
                self._refuse(f"{name} must be {span}, not {node[:40]}", node.place, kind.about)
                break
        is_as_typed = repr(typed_entry(node)) == repr(value)  # 1.50 is printed so, but 05 as 5.
        return _stated(node if is_as_typed else shown(value), node.place, value)

    def _map(self, node: Map, kind: ValueKind, name: str, place: Place) -> Map:
        if isinstance(node, SheetRow):  # It may have more columns, for the print.
            node, kind, meant = _spelt_as(node, kind), replace(kind, is_open=True), set()
        else:
            meant = {self._slip(key, node, kind) for key in node if not kind.part(key)}
        whole, seen = node.emptied(), dict[str, str]()
        # A map that has only the stated keys has them in the order of the shape.
        for key in {**node, **kind.keys} if kind.is_open else kind.keys:
            part, at = kind.part(key) or ValueKind(), node.key_places.get(key, place)
            if (value := node.get(key, part.default)) is None and part.is_optional:
                value = Null("", at)
            if value is not None:
                spelling = self._key(key, at, kind.named_by, name, seen) if kind.named_by else key
                whole.put(spelling, self.fit(value, part, key, at), at)
            elif key not in meant and len(self.problems) < _MOST_MISSING:
                self._missing(key, node, place)
        return whole

    def _missing(self, key: str, node: Map, place: Place) -> None:
        if isinstance(node, SheetRow):
            hint = "the shape asks for it: add it to the headings"
            self._refuse(f"there is no column {key}", node.header, hint)
        else:
            self._refuse(f"{key} is missing here", place, f"add {key}: and its value")

    def _key(self, key: str, place: Place, kind: ValueKind, name: str, seen: dict[str, str]) -> str:
        """A free key, checked against `named_by` and against the keys that were `seen` before."""
        spelling = str(self.fit(Scalar(key, place), kind, f"each key of {name}", place))
        twin = seen.setdefault(spelling.casefold() if kind.base == "word" else spelling, key)
        if twin != key:
            self._refuse(f"a log cannot tell {key} from {twin}", place, "rename one of them")
        return spelling

    def _slip(self, key: str, node: Map, kind: ValueKind) -> str | None:
        """Refuse a key that the shape lacks, if it is a mistake. Returns the key that was meant."""
        meant, place = nearest(key, kind.keys), node.key_places[key]
        # Side by side in one file, bonus_1 and bonus_2 are two keys, and neither is a slip.
        is_beside = meant and meant in node and node.key_places[meant].file == place.file
        if not kind.is_open:
            self._refuse(f"unknown key {key}", place, suggest(key, kind.keys))
        elif meant and not is_beside:
            hint = f"did you mean {meant}? If not, add {key} to the shape"
            self._refuse(f"unknown key {key}", place, hint)
        return meant
