"""Reads the entries of `maps` into the values that expressions see."""

import re
from collections.abc import Iterator
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.language.maps.arguments import described
from boardgen.engine.language.maps.game_map import KIND, GameMap
from boardgen.engine.language.meter import METER
from boardgen.engine.language.names import Names, check_name
from boardgen.engine.language.program import FAILURES, Program
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.language.values import typed_entry
from boardgen.layout.maps import outlines
from boardgen.layout.maps.geometry import (
    CellName,
    Centres,
    GridGeometry,
    MapGeometry,
    PlacesGeometry,
)
from boardgen.layout.maps.tilings import FLAT, POINTED, SQUARES, Tiling
from boardgen.layout.model.maps import HexesSection, MapSection, is_picture, reads_rules
from boardgen.layout.model.play import PlaySection
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, locate

_GOES_WITH = {
    "diagonals": ("squares",),
    "legend": ("squares", "hexes"),
    "links": ("places",),
    "one_way": ("places",),
}
_RULES_PATH = re.compile(r"rules(\.\w+)+")
_Path = tuple[Any, ...]
_Link = tuple[Any, Any, Any, list[Place]]
"""The two ends and the length of a link, and where each of the three is written."""


def read_maps(play: PlaySection, expressions: ExpressionReader) -> dict[str, Any]:
    """Each map by its name. Mistakes go to `expressions.problems`."""
    maps: dict[str, GameMap] = {}
    for name, section in play.maps.items():
        place = locate(play.origin, ("maps", name), at_key=True)
        with expressions.noting():
            check_name(name, place)
            if _is_readable(section):
                maps[name] = _MapReader(section, expressions.names).game_map(name, place)
        if name not in maps:
            expressions.names.excused.add(name)
        if sum(len(each.geometry.names) for each in maps.values()) > limits.MAP_CELLS_IN_ALL:
            raise error(f"the maps are over the limit of {limits.MAP_CELLS_IN_ALL:,} cells", place)
    return maps


def _is_readable(section: MapSection | HexesSection) -> bool:
    """Whether no key was refused. If one was, the others would only give false errors."""
    if not isinstance(node := section.origin, Map):
        return False
    given = {key for key, value in node.items() if not isinstance(value, Null)}
    hexes = section.hexes if isinstance(section, MapSection) else None
    return given <= section.model_fields_set and (not hexes or _is_readable(hexes))


class _MapReader:
    """Reads one map. Each method raises InputError at its first mistake."""

    def __init__(self, section: MapSection, names: Names) -> None:
        self._section, self._rules, self._texts = section, names.rules, names.texts
        self._data: dict[CellName, dict[str, Any]] = {}

    def game_map(self, name: str, place: Place) -> GameMap:
        section = self._section
        forms = [key for key in ("squares", "hexes", "places") if getattr(section, key) is not None]
        if len(forms) != 1:
            hint = "for example, squares: [5, 5] or hexes: {hexagon: 4}"
            raise error("a map takes one of squares, hexes and places", place, hint)
        for key, wanted in _GOES_WITH.items():
            if getattr(section, key) is not None and forms[0] not in wanted:
                message = f"{key} goes with {' or '.join(wanted)}"
                raise error(message, section.origin.key_places[key], "remove it")
        geometry = self._places() if forms == ["places"] else self._grid(place)
        self._read_data(geometry)
        return GameMap(name, geometry, self._filled_in(geometry))

    def _value(self, node: Node) -> Any:
        """Works out a key, which may use `rules` but nothing that changes in play."""
        reader = ExpressionReader(self._rules, problems := list[Problem]())
        expression = reader.value(node)
        if expression.reads or any(each.message.startswith("nothing is") for each in problems):
            named = (each for each in problems if each.hint.startswith("did you mean rules."))
            hint = "a map is the same in every game: use numbers, or values such as rules.width"
            raise InputError(next(named, Problem("a map can use only `rules`", node.place, hint)))
        if problems:
            raise InputError(*problems)
        program = Program({}, node.place)
        program.add([CodeLine(0, f"def value(): return {expression.code}")], reader.names.constants)
        METER.used = 0
        try:
            return program.names["value"]()
        except FAILURES as failure:
            raise program.explain(failure) from None

    def _flag(self, node: Node | None) -> bool:
        if node is None:
            return False
        is_word = isinstance(node, Scalar) and not reads_rules(node)
        value = typed_entry(str(node)) if is_word else self._value(node)
        if not isinstance(value, bool):
            raise error(f"{described(value)} is neither true nor false", node.place)
        return value

    def _keyed(self, key: str, example: str) -> dict[Any, Any]:
        node = getattr(self._section, key)
        if not isinstance(value := {} if node is None else self._value(node), dict):
            raise error(f"{key} takes keys with values", node.place, f"for example: {example}")
        return value

    def _place(self, key: str, *path: Any, at_key: bool = False) -> Place:
        """Where a part of a key's value is written."""
        node = getattr(self._section, key)
        return self._under_rules(node, path) or locate(self._section.origin, (key, *path), at_key)

    def _under_rules(self, node: Node, path: _Path = ()) -> Place | None:
        """If the node just names a value under `rules`, such as a sheet, where that is written."""
        if not (self._texts and isinstance(node, Scalar) and _RULES_PATH.fullmatch(node)):
            return None
        return self._texts.place_of((*node.split(".")[1:], *path))

    # Squares and hexes.

    def _grid(self, place: Place) -> GridGeometry:
        section = self._section
        if section.squares is not None:
            tiling, outline = SQUARES, self._outline(SQUARES, section.squares)
        else:
            assert section.hexes
            tiling = FLAT if section.hexes.top == "flat" else POINTED
            outline = self._hex_outline(tiling, section.hexes)
        grid = GridGeometry(tiling, outline, place, self._flag(section.diagonals))
        self._read_legend(grid)
        return grid

    def _hex_outline(self, tiling: Tiling, hexes: HexesSection) -> list[outlines.OutlineCell]:
        given = [
            node for node in (hexes.rectangle, hexes.hexagon, hexes.picture) if node is not None
        ]
        if len(given) != 1:
            hint = "for example, rectangle: [7, 5] or hexagon: 4"
            raise error("hexes takes one of rectangle, hexagon and picture", hexes.place, hint)
        node = given[0]
        if hexes.hexagon is not None:
            side = self._count(self._value(node), node.place)
            _check_size(3 * side * (side - 1) + 1, node.place)
            return outlines.hexagon(tiling, side)
        if hexes.picture is not None and not reads_rules(node):
            rows = node if isinstance(node, list) else [node]
            if not all(isinstance(row, Scalar) for row in rows):
                raise error("a picture is rows of letters", node.place, "write picture: |")
            return _pictured(tiling, Scalar("\n".join(map(str, rows)), node.place))
        return self._outline(tiling, node)

    def _outline(self, tiling: Tiling, node: Node) -> list[outlines.OutlineCell]:
        hint = "write [columns, rows], or a | with rows of letters on the lines below it"
        refusal = error("a size or a picture belongs here", node.place, hint)
        is_typed = isinstance(node, Scalar) and not reads_rules(node) and node[:1] != "["
        if is_picture(value := node if is_typed else self._value(node)):
            return _pictured(tiling, Scalar(str(value), self._under_rules(node) or node.place))
        if not (isinstance(value, tuple) and len(value) == 2):
            raise refusal
        columns, rows = (
            self._count(value[at], self._under_rules(node, (at,)) or locate(node, (at,)))
            for at in (0, 1)
        )
        _check_size(columns * rows, node.place)
        return outlines.rectangle(tiling, columns, rows)

    def _count(self, value: Any, place: Place) -> int:
        if type(value) is not int or value < 1:
            hint = f"did you mean rules.{value}?" if value in self._rules else ""
            raise error(f"{described(value)} is not a whole number from 1 up", place, hint)
        return value

    def _read_legend(self, grid: GridGeometry) -> None:
        legend = {str(key): item for key, item in self._keyed("legend", "{F: forest}").items()}
        for name, cell in grid.cells.items():
            if legend and not cell.letter:
                raise error(
                    "a legend goes with a picture", self._section.origin.key_places["legend"]
                )
            if legend and cell.letter not in legend and cell.letter != outlines.SOLID:
                hint = suggest(cell.letter, legend)
                raise error(f"the legend has no letter {cell.letter}", cell.place, hint)
            if cell.letter in legend or cell.letter not in ("", outlines.SOLID):
                self._note(name, typed_entry(cell.letter))
            if cell.letter in legend:
                self._note(name, legend[cell.letter])

    # What each cell holds.

    def _note(self, name: CellName, entry: Any) -> None:
        """Adds a kind, or a map of values, to what is known of a cell. A blank changes nothing."""
        values = dict(entry) if isinstance(entry, dict) else {KIND: entry}
        self._data.setdefault(name, {}).update({k: v for k, v in values.items() if v != ""})

    def _read_data(self, geometry: MapGeometry) -> None:
        for name, entry in self._keyed("data", "{C4: well}").items():
            if name not in geometry.order:
                place = self._place("data", name, at_key=True)
                raise error(f"this map has no cell {name}", place, geometry.hint_for(name))
            self._note(name, entry)

    def _filled_in(self, geometry: MapGeometry) -> dict[CellName, dict[str, Any]]:
        """Gives every cell each value that any has: 0 for a number, and otherwise null."""
        blank: dict[str, Any] = {}
        for values in self._data.values():
            for key, value in values.items():
                is_number = type(value) in (int, float) and blank.get(key, 0) == 0
                blank[key] = 0 if is_number else None
        if len(blank) * len(geometry.names) > limits.PLAY_ITEMS_WITHIN:
            limit = f"the limit of {limits.PLAY_ITEMS_WITHIN:,} values"
            raise error(f"the cells of this map are over {limit}", self._section.place)
        return {name: {KIND: None, **blank, **self._data.get(name, {})} for name in geometry.names}

    # Places and links.

    def _places(self) -> PlacesGeometry:
        entries = self._place_entries()
        positions = self._positions(entries)
        for name, entry in entries.items():
            if isinstance(entry, dict):
                self._note(name, {k: v for k, v in entry.items() if k not in ("x", "y")})
            elif not isinstance(entry, tuple):
                self._note(name, entry)
        is_one_way = self._flag(self._section.one_way)
        links: dict[CellName, dict[CellName, float]] = {name: {} for name in entries}
        for count, (start, end, length, places) in enumerate(self._links(), 1):
            start_place, place, length_place = places
            if count > limits.MAP_LINKS:
                raise error(f"this is over the limit of {limits.MAP_LINKS:,} links", place)
            for name, at in ((start, start_place), (end, place)):
                if name not in links:
                    raise error(f"there is no place {name}", at, suggest(str(name), links))
            if start == end:
                raise error(f"a link cannot lead from {start} to itself", place)
            if type(length) not in (int, float) or length <= 0:
                message = f"a link's length is a number over 0, not {described(length)}"
                raise error(message, length_place)
            if links[start].setdefault(end, length) != length:
                raise error(f"the link of {start} and {end} has two lengths", place, "remove one")
            if not is_one_way:
                links[end][start] = length
        return PlacesGeometry(links, positions, is_one_way)

    def _place_entries(self) -> dict[Any, Any]:
        node = self._section.places
        assert node is not None
        if not (isinstance(listed := self._value(node), tuple | dict) and listed):
            raise error("places takes some names", node.place, "for example: [Ely, Rye, Hythe]")
        if len(listed) > limits.MAP_PLACES:
            raise error(f"this is over the limit of {limits.MAP_PLACES:,} places", node.place)
        entries: dict[Any, Any] = {}
        for index, name in enumerate(listed):
            if type(name) not in (str, int) or name == "":
                raise error(f"a place cannot be called {described(name)}", locate(node, (index,)))
            if name in entries:
                raise error(f"two places are called {name}", locate(node, (index,)))
            entries[name] = listed[name] if isinstance(listed, dict) else None
        return entries

    def _positions(self, entries: dict[Any, Any]) -> Centres:
        points: dict[Any, Any] = {
            name: (entry.get("x"), entry.get("y")) if isinstance(entry, dict) else entry
            for name, entry in entries.items()
        }
        if all(not isinstance(point, tuple) or point == (None, None) for point in points.values()):
            return {}
        first_at: dict[Any, CellName] = {}
        for name, point in points.items():
            place = self._place("places", name)
            is_pair = isinstance(point, tuple) and len(point) == 2
            if not (is_pair and all(type(number) in (int, float) for number in point)):
                hint = f"give every place a position, as in {name}: [20, 35], or else none"
                raise error(f"{name} needs two numbers, x and y", place, hint)
            if first_at.setdefault(point, name) != name:
                raise error(f"{name} is in the same position as {first_at[point]}", place)
        return points

    def _links(self) -> Iterator[_Link]:
        hint = "for example, links: {Ely: [Rye, Hythe]}, or with lengths, links: {Ely: {Rye: 3}}"
        if (node := self._section.links) is None:
            raise error("places need links", self._section.origin.key_places["places"], hint)
        if not isinstance(listed := self._value(node), tuple | dict):
            raise error(f"links cannot be {described(listed)}", node.place, hint)
        for key, entry in listed.items() if isinstance(listed, dict) else enumerate(listed):
            whole = self._place("links", key, at_key=True)
            if isinstance(entry, dict) and ("from" in entry or "to" in entry):
                if not ("from" in entry and "to" in entry):
                    raise error("this link needs both from and to", whole, "add the other")
                keys = ("from", "to", "length")
                places = [self._place("links", key, at) if at in entry else whole for at in keys]
                yield entry["from"], entry["to"], entry.get("length", 1), places
            elif isinstance(listed, dict):
                yield from self._links_from(key, entry, whole)
            elif isinstance(entry, tuple) and len(entry) in (2, 3):
                yield entry[0], entry[1], (*entry, 1)[2], [whole] * 3
            else:
                raise error("a link needs its two ends", whole, hint)

    def _links_from(self, start: Any, ends: Any, place: Place) -> Iterator[_Link]:
        """The links under one place: a map of lengths, a list of places, or a single one."""
        if isinstance(ends, dict):
            for end, length in ends.items():
                end_place = self._place("links", start, end, at_key=True)
                yield start, end, length, [place, end_place, end_place]
        elif isinstance(ends, tuple):
            for index, end in enumerate(ends):
                yield start, end, 1, [place, self._place("links", start, index), place]
        elif ends is not None:
            yield start, ends, 1, [place] * 3


def _pictured(tiling: Tiling, text: Scalar) -> list[outlines.OutlineCell]:
    _check_size(len("".join(text.replace("/", "").split())), text.place)
    return outlines.pictured(tiling, outlines.slashed_rows(text))


def _check_size(cells: int, place: Place) -> None:
    if cells > limits.MAP_CELLS:
        message = f"this map has {cells:,} cells, which is over the limit of {limits.MAP_CELLS:,}"
        raise error(message, place)
