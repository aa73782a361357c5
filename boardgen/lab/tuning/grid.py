"""Reads `--vary` into the search space: an axis of values for each key, and their grid."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import isfinite, prod
from random import Random

from boardgen.base.problems import Place, error
from boardgen.design import Design
from boardgen.design.differences import shown
from boardgen.lab.runs.comparison import split_values
from boardgen.layout.yaml.sheet_nodes import column_key
from boardgen.layout.yaml.tree import plain

Point = tuple[int, ...]
"""A candidate: for each axis, the index of its value."""

_AS_WRITTEN = -1
"""The index of the layout's own value, on an axis that does not list it."""
_MOST_KEYS = 12
_MOST_CORNERS = 8
_MOST_LISTED = 4000
_EXAMPLES = "for example: --vary wound_boxes=2..6 or --vary solo.active=rightmost,all"


@dataclass(frozen=True)
class Axis:
    """One --vary: a key, and the values that it may take."""

    key: str
    values: Sequence[int | str]
    """The values to try. Numbers are in rising order."""
    current: str
    """The layout's own value, which may be none of them."""

    @cached_property
    def is_numeric(self) -> bool:
        return isinstance(self.values, range) or None not in map(_number, self.values)

    @cached_property
    def start(self) -> int:
        """The index of the value that is the least change."""
        now = _number(self.current)
        if isinstance(self.values, range):
            return min(max(round(now or 0) - self.values.start, 0), len(self.values) - 1)
        return min(range(len(self.values)), key=self.change)

    @property
    def unchanged(self) -> int:
        """The index that leaves the layout's own value."""
        return _AS_WRITTEN if self.change(self.start) else self.start

    def value(self, index: int) -> int | str:
        return self.current if index == _AS_WRITTEN else self.values[index]

    def change(self, index: int) -> float:
        """How far a value is from the layout's own, as a share of the range. For a word, 0 or 1."""
        if index == _AS_WRITTEN:
            return 0
        now, value = _number(self.current), self.values[index]
        if now is None or not self.is_numeric:
            return float(_bare(value) != _bare(self.current))
        return abs(float(value) - now) / (float(self.values[-1]) - float(self.values[0]) or 1)


@dataclass(frozen=True)
class ValueGrid:
    axes: Sequence[Axis]

    @property
    def size(self) -> int:
        return prod(len(axis.values) for axis in self.axes)

    @property
    def start(self) -> Point:
        return tuple(axis.start for axis in self.axes)

    @property
    def unchanged(self) -> Point:
        return tuple(axis.unchanged for axis in self.axes)

    def undone(self, point: Point, number: int) -> Point:
        """The point with the layout's own value on one axis."""
        return _moved(point, number, self.axes[number].unchanged)

    def values(self, point: Point) -> dict[str, int | str]:
        return {axis.key: axis.value(i) for axis, i in zip(self.axes, point, strict=True)}

    def changed(self, point: Point) -> list[tuple[Axis, int]]:
        return [(axis, i) for axis, i in zip(self.axes, point, strict=True) if axis.change(i)]

    def settings(self, point: Point) -> list[str]:
        """The values that a point changes, as --set takes them."""
        return [f"{axis.key}={axis.values[index]}" for axis, index in self.changed(point)]

    def change(self, point: Point) -> float:
        """The size of a point's change. Of two that go equally far, fewer keys is a little less."""
        return round(sum(axis.change(index) + 0.001 for axis, index in self.changed(point)), 9)

    def outline(self) -> list[Point]:
        """The points that a search begins with: the start, the ends of each axis, some corners."""
        ends = [(0, len(axis.values) - 1) for axis in self.axes]
        points = [self.start]
        for number, axis in enumerate(self.axes):
            indices = ends[number] if axis.is_numeric else range(len(axis.values))
            points += [_moved(self.start, number, index) for index in indices]
        random = Random(0)
        if 2 ** len(ends) <= _MOST_CORNERS:
            points += product(*ends)
        else:
            points += [tuple(e[random.random() < 0.5] for e in ends) for _ in range(_MOST_CORNERS)]
        return list(dict.fromkeys(points))

    def around(self, centres: Sequence[Point]) -> list[Point]:
        """All points or, in a large grid, a sample and those that are in line with a centre."""
        sizes = [len(axis.values) for axis in self.axes]
        if self.size <= _MOST_LISTED:
            return list(product(*map(range, sizes)))
        random = Random(0)
        points = [tuple(int(random.random() * n) for n in sizes) for _ in range(_MOST_LISTED // 4)]
        for centre, (number, size) in product([self.start, *centres], enumerate(sizes)):
            points += [_moved(centre, number, index) for index in _outwards(centre[number], size)]
        return list(dict.fromkeys(points))


def _moved(point: Point, axis: int, index: int) -> Point:
    return (*point[:axis], index, *point[axis + 1 :])


def _outwards(centre: int, size: int) -> Iterator[int]:
    """Indices on both sides of a centre, in steps that grow by a tenth."""
    step = 1
    while step < size:
        yield from (min(max(index, 0), size - 1) for index in (centre - step, centre + step))
        step += 1 + step // 10


def read_grid(texts: Sequence[str], design: Design) -> ValueGrid:
    if len(texts) > _MOST_KEYS:
        raise error(f"--vary names {len(texts)} keys, over the limit of {_MOST_KEYS}")
    axes = [_read_axis(text, design) for text in texts]
    paths = [_steps(axis.key, design) for axis in axes]
    for (first, outer), (second, inner) in product(enumerate(paths), repeat=2):
        if first != second and inner[: len(outer)] == outer:
            hint = "give all of its values in one --vary"
            raise error(f"--vary names {axes[first].key} twice", hint=hint)
    return ValueGrid(axes)


def _read_axis(text: str, design: Design) -> Axis:
    place = Place("--vary", source=text)
    key, _, wanted = (part.strip() for part in text.partition("="))
    values: Sequence[int | str]
    if ends := re.fullmatch(r"([-+]?\d{1,15})\s*\.\.\s*([-+]?\d{1,15})", wanted):
        values = range(int(ends[1]), int(ends[2]) + 1)
        if not values:
            raise error("this range runs backwards", place, "write the lower end first")
    elif re.search(r"\d\s*\.\.+\s*[-+]?\d", wanted):
        hint = "list any other values, such as 0.5,1,1.5"
        raise error("a range is two whole numbers, LO..HI", place, hint)
    else:
        values = list(dict.fromkeys(split_values(wanted)))
        if len(values) < 2 or not all(values):
            raise error("--vary takes KEY=LO..HI, or KEY=A,B,C", place, _EXAMPLES)
        if None not in map(_number, values):
            values.sort(key=float)
    if not _steps(key, design)[1:]:
        raise error("--vary takes the key of a value, before the =", place, _EXAMPLES)
    return Axis(key, values, _current(key, design))


def _steps(key: str, design: Design) -> list[str]:
    steps = re.findall(r"[^.\[\]]+", key)
    return steps if steps[1:] and steps[0] in design.tree else ["rules", *steps]


def _current(key: str, design: Design) -> str:
    section, *steps = _steps(key, design)
    node = design.values if section == "rules" else plain(design.tree[section])
    for step in steps:
        items = enumerate(node) if isinstance(node, list) else ()
        children = node.items() if isinstance(node, dict) else items
        found = {str(name): child for name, child in children}
        alike = (child for name, child in found.items() if column_key(name) == column_key(step))
        node = found[step] if step in found else next(alike, None)
    return shown(node)


def _number(value: int | str) -> float | None:
    with suppress(ValueError):
        if isfinite(number := float(value)):
            return number
    return None


def _bare(value: int | str) -> str:
    return re.sub(r"[\s\"']", "", str(value))
