"""Tells which names in `state` say what is on a map, and which picks are cells of one."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from boardgen.engine import Game, State, Turn
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.language.values import Seat
from boardgen.engine.rules import Expression, MoveRule
from boardgen.layout.maps.geometry import MapGeometry, PlacesGeometry
from boardgen.table.sample_games import values_in

PIECE = object()
"""What lies on a cell that is only named, as in a list of cells."""


class MapLayer(NamedTuple):
    """A name in `state` that says what is on the cells of a map."""

    name: str
    map: str
    blank: Any
    """The value that most cells start with, if it stands for nothing, such as 0 or -1."""
    owners: Mapping[Any, int]
    """The seat of each value, if each player always writes a value of their own."""


class MapZones:
    def __init__(self, game: Game, turns: Sequence[Turn], names: Iterable[str]) -> None:
        """`turns` are those of sample games, and `names` those that may be layers."""
        self._game = game
        self._states = [state for turn in turns for state in (turn.before, turn.after)]
        found = (self._layer(name, turns) for name in names if game.rules.maps and turns)
        self.layers = {layer.name: layer for layer in found if layer}
        self.undrawn = {name for name, layer in self.layers.items() if self._is_rest(layer)}
        """The layers that only list the cells on which nothing else is."""
        self.personal = {name for name in game.rules.maps if self._is_personal(name)}
        """The maps of which each player has a copy."""

    def contents(self, layer: MapLayer, value: Any) -> Iterator[tuple[Any, Any]]:
        """Each cell or link that is not blank, with one thing that is on it."""
        geometry = self._game.rules.maps[layer.map].geometry
        for spot, held in _placed(value, geometry):
            for item in held if isinstance(held, tuple) else (held,):
                is_blank = item is None or item is False or item in ("", layer.blank)
                if not is_blank and _is_on(spot, geometry):
                    yield spot, PIECE if item is True else item

    def sampled_words(self) -> set[str]:
        """The words that sample games have put on cells."""
        return {
            item
            for layer in self.layers.values()
            for value in self._sampled(layer.name)
            for _, item in self.contents(layer, value)
            if isinstance(item, str)
        }

    def _sampled(self, name: str) -> list[Any]:
        return values_in(self._game, self._states, name)

    def _layer(self, name: str, turns: Sequence[Turn]) -> MapLayer | None:
        game, values = self._game, self._sampled(name)
        moves = (move for step in game.steps for move in step.moves.values())
        picks = [pick for move in moves if name in move.do.inputs for pick in move.picks.values()]
        start = game.rules.starts.get(name)
        if not (town := _map_of(game, values, [start] if start else [], picks)):
            return None
        blank = _blank_of(values[0])
        layer = MapLayer(name, town, blank, {})
        return (
            layer if name in game.rules.own else layer._replace(owners=self._owners(layer, turns))
        )

    def _owners(self, layer: MapLayer, turns: Sequence[Turn]) -> dict[Any, int]:
        written = defaultdict[int, set[Any]](set)
        for turn in turns:
            states = [*(state for state, _ in turn.events), turn.after]
            for before, after in pairwise(states):
                old, new = (self._game.value(each, layer.name) for each in (before, after))
                if old != new:
                    added = {*self.contents(layer, new)} - {*self.contents(layer, old)}
                    written[before.actor] |= {item for _, item in added}
        owners = {item: seat for seat, items in written.items() for item in items}
        is_one_each = all(len(items) == 1 for items in written.values())
        return owners if is_one_each and len(owners) == len(written) > 1 else {}

    def _is_rest(self, layer: MapLayer) -> bool:
        game, cells = self._game, self._game.rules.maps[layer.map].geometry.order.keys()
        others = [one for one in self.layers.values() if one.map == layer.map and one is not layer]
        for state in self._states:
            if not isinstance(listed := game.value(state, layer.name), tuple):
                return False
            seats = [state.actor] if layer.name in game.rules.own else range(len(state.players))
            values = ((one, game.value(state, one.name, seat)) for one in others for seat in seats)
            taken = {spot for one, value in values for spot, _ in self.contents(one, value)}
            if {*listed} != cells - taken:
                return False
        return bool(others)

    def _is_personal(self, town: str) -> bool:
        """Players share a map if they are pawns on it, or if the rules keep their cells apart."""
        game, layers = self._game, [one for one in self.layers.values() if one.map == town]
        own = [
            layer
            for layer in layers
            if layer.name in game.rules.own
            and any(isinstance(value, tuple | dict) for value in self._sampled(layer.name))
        ]
        if not own:
            return False
        has_shared = any(game.rules.scopes[layer.name] == "table" for layer in layers)
        can_see_others = has_shared or PLAYERS in game.flow.all_reads
        has_pawns = len(own) < sum(layer.name in game.rules.own for layer in layers)
        return not can_see_others or (
            not has_pawns
            and all(any(self._overlaps(layer, state) for state in self._states) for layer in own)
        )

    def _overlaps(self, layer: MapLayer, state: State) -> bool:
        values = (self._game.value(state, layer.name, seat) for seat in range(len(state.players)))
        cells = [{spot for spot, _ in self.contents(layer, value)} for value in values]
        return sum(map(len, cells)) > len(set().union(*cells))


def map_of_pick(game: Game, rule: MoveRule, pick: str, options: Sequence[Any]) -> str | None:
    """The map whose cells a pick's options are: each one cell, or each a list of them."""
    if not game.rules.maps or len({isinstance(option, tuple) for option in options}) != 1:
        return None
    cells = [cell for one in options for cell in (one if isinstance(one, tuple) else (one,))]
    if not all(type(cell) in (str, int) for cell in cells):
        return None
    used = (*rule.do.inputs, *sorted(rule.legality_reads))
    starts = [game.rules.starts[name] for name in used if name in game.rules.starts]
    return _map_of(game, list(set(cells)), [rule.picks[pick]], starts)


def _map_of(
    game: Game, values: Collection[Any], own: Sequence[Expression], near: Sequence[Expression]
) -> str | None:
    """The map on which these values lie.

    Grids share the names of their cells. So a map that the values' `own` expression names comes
    first, then one that those `near` it name, and then the smallest.
    """
    found = []
    for name, town in game.rules.maps.items():
        spots = {spot for value in values for spot, _ in _placed(value, town.geometry)}
        is_named, is_near = _names(own, name), _names(near, name)
        # A number is rarely a place, even if a place has that number.
        is_likely = is_named or not any(isinstance(spot, int) for spot in spots)
        if spots and is_likely and all(_is_on(spot, town.geometry) for spot in spots):
            found.append((not is_named, not is_near, len(town.geometry.names), name))
    return min(found)[-1] if found else None


def _names(expressions: Sequence[Expression], name: str) -> bool:
    return any(re.search(rf"\b{re.escape(name)}\b", each.source) for each in expressions)


def _placed(value: Any, geometry: MapGeometry, is_inner: bool = False) -> Iterator[tuple[Any, Any]]:
    """What a value would put on a map: each would-be cell or link, with what lies there."""
    if isinstance(value, dict) and "name" not in value:
        if all(_is_on(key, geometry) for key in value):
            yield from value.items()
        else:
            for key, held in value.items():
                yield from ((spot, key) for spot, _ in _placed(held, geometry))
    elif isinstance(value, tuple) and not (is_inner and _is_on(value, geometry)):
        for item in value:
            yield from _placed(item, geometry, True)
    elif value is not None:
        yield value, PIECE


def _is_on(spot: Any, geometry: MapGeometry) -> bool:
    """Whether a value is a cell of the map or, on a map of places, a link."""
    if isinstance(spot, tuple):
        is_pair = isinstance(geometry, PlacesGeometry) and len(spot) == 2
        return is_pair and spot[1] in geometry.links.get(spot[0], ())
    return not isinstance(spot, bool | Seat) and spot in geometry.order


def _blank_of(start: Any) -> Any:
    if not (isinstance(start, dict) and start):
        return None
    (usual, count), *_ = Counter(start.values()).most_common(1)
    is_amount = isinstance(usual, int | float) and usual > 0
    return usual if 2 * count > len(start) and not is_amount else None
