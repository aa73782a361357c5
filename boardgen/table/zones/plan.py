"""Decides which names in `state` are laid out on the table, and not listed as figures."""

from collections.abc import Collection, Sequence
from typing import Any

from boardgen.engine import Game, State
from boardgen.table.pictures import Pictures
from boardgen.table.sample_games import sample_turns, values_in
from boardgen.table.zones.cards import CardZones, items_in
from boardgen.table.zones.maps import MapZones
from boardgen.table.zones.seat_names import names_of_seats

_GAMES = 3
_COLORS = (
    *("#f2c14e", "#7fb8e6", "#8fcf8a", "#f0937c", "#c3a3e0", "#6fd0c5"),
    *("#f2a7c8", "#c9b38c", "#c4d65f", "#aab4c4"),
)
"""Dark text can be read on each."""


class ZonePlan:
    def __init__(
        self,
        game: Game,
        players: int,
        pictures: Pictures | None,
        unlisted: Collection[str],
        listed: Collection[str],
    ) -> None:
        """`listed` are the names that `screen` asks for, and `unlisted` those shown by default."""
        self._game, self._pictures, self._unlisted = game, pictures, unlisted
        self._listed = listed
        start = game.start(players)
        may_be_zones = [name for name in (*unlisted, *listed) if not _is_plain(game, start, name)]
        has_draws = any(step.throw and step.throw.removal for step in game.steps)
        is_plain = all(name in game.rules.own and name not in may_be_zones for name in unlisted)
        is_needed = game.rules.maps or has_draws or not is_plain
        turns = sample_turns(game, players, _GAMES) if is_needed else []
        self.seats = names_of_seats(game, turns, {*unlisted}.difference(game.rules.own))
        """The names whose numbers are seats."""
        self.cards = CardZones(game, turns, lambda name: bool(pictures and pictures.has(name)))
        names = [name for name in game.rules.scopes if not name.startswith("_")]
        self.maps = MapZones(game, turns, [name for name in names if name not in self.cards.decks])
        states = [start, *(turn.after for turn in turns)]
        sampled = {name: values_in(game, states, name) for name in may_be_zones}
        self._with_cards = {name for name in sampled if self._holds_cards(name, sampled[name])}
        cards = {card for name in self._with_cards for v in sampled[name] for card in items_in(v)}
        suits = filter(None, map(self.cards.suit_of, cards))
        lands = (kind for town in game.rules.maps.values() for kind in town["kind"].values())
        self._colors: dict[str, str] = {}
        for words in (self.maps.sampled_words(), {*filter(None, lands)}, {*suits}):
            for word in sorted(map(str, words)):
                self.color(word)

    def is_pile(self, name: str) -> bool:
        return name in self._unlisted and (name in self.cards.decks or name in self.cards.discards)

    def has_cards(self, state: State, name: str) -> bool:
        """Whether a name is a pile or a row. Once it has held cards it stays one, though empty."""
        is_candidate = name in self._unlisted or name in self._listed
        if is_candidate and self._holds_cards(name, values_in(self._game, [state], name)):
            self._with_cards.add(name)
        return name in self._with_cards or self.is_pile(name)

    def color(self, word: str) -> str:
        """The colour of a suit or a kind of land: the layout's own, or else the next free one."""
        if word not in self._colors:
            own = self._pictures and self._pictures.color(word)
            self._colors[word] = own or _COLORS[len(self._colors) % len(_COLORS)]
        return self._colors[word]

    def _holds_cards(self, name: str, values: Sequence[Any]) -> bool:
        if name in self.maps.layers:
            return False
        if name in self._listed:  # Words and small pictures stay where the designer has put them.
            values = [each for each in values if all(isinstance(i, dict) for i in items_in(each))]
        return any(map(self.cards.holds_cards, values))


def _is_plain(game: Game, start: State, name: str) -> bool:
    """Whether a name starts as a number or a switch, and so never holds cards."""
    return isinstance(game.value(start, name, 0), int | float)
