"""Plays trial games that seek out the cards which random play seldom meets.

Draws give the cards that have been used least, and the players take any move that uses a card in
a new way. Every game is still a legal one, so a fault that it shows is a real fault.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import nsmallest
from random import Random
from typing import Any

from boardgen.base.problems import InputError
from boardgen.bots import PlayError
from boardgen.engine import Event, Game, Move, Played, State, Throw, Turn
from boardgen.engine.language.functions import without
from boardgen.engine.language.values import in_order
from boardgen.engine.state import BETWEEN

_MANY_ROWS = 30
"""Random games meet every row of a smaller table often enough, unless it has texts to run."""
_BIASED_EVENTS = 300
"""After so many, moves are chosen evenly, so that a game of saving up still gets to its end."""
_MOST_EVENTS = 3_000
_MOVE_BIAS = 6
_PATIENCE = 16
_EVENTS_FOR_A_FIND = 8
"""Players keep their likings for the next game while they meet new cards at least this often."""


def card_names(game: Game) -> set[object]:
    """The names of the rows under `rules` that hold a text to run, or are in a large table."""
    names: set[object] = set()
    for path in game.rules.texts:
        holder = game.values
        for key in path[:-1]:
            holder = holder[key]
        names.update(path[1:], _names_in(holder))
    for table in game.values.values() if isinstance(game.values, dict) else ():
        if isinstance(table, tuple | dict) and len(table) >= _MANY_ROWS:
            rows = table.items() if isinstance(table, dict) else enumerate(table)
            names.update(row.get("name", key) for key, row in rows if isinstance(row, dict))
    return names


def names_in_event(event: Event) -> Iterator[object]:
    """What a throw gave or a move picked, with each card by its name."""
    return _names_in(event.picks if isinstance(event, Move) else event or ())


def _names_in(value: Any) -> Iterator[object]:
    if isinstance(value, tuple):
        for item in value:
            yield from _names_in(item)
    else:
        yield value.get("name") if isinstance(value, dict) else value


class CardSeeker:
    """Plays game after game, and remembers how each card has been met so far."""

    def __init__(self, game: Game, cards: set[object]) -> None:
        self._game, self._cards = game, cards
        self._draws = Counter[object]()
        self._uses = defaultdict[object, set[tuple[int, str]]](set)
        """For each card, the steps and moves that have picked it."""
        self._likings: dict[str, float] = {}
        """The weight of each move. A strong liking for one makes players save up for dear cards."""
        self.events = self._discoveries = self._idle_games = 0

    @property
    def has_given_up(self) -> bool:
        """Whether it is some games since a card was met in a new way, or many if any is unused."""
        is_any_unused = any(not self._uses.get(name) for name in self._draws)
        return self._idle_games >= (_PATIENCE if is_any_unused else _PATIENCE // 4)

    def play(self, players: int, random: Random) -> None:
        """Play one game, or its first few thousand events. Raises PlayError."""
        known, events = self._discoveries, self.events
        if not self._likings:
            names = (name for step in self._game.steps for name in step.moves)
            self._likings = {name: random.random() ** _MOVE_BIAS for name in names}
        self._play(players, random)
        self._idle_games = 0 if self._discoveries > known else self._idle_games + 1
        if (self._discoveries - known) * _EVENTS_FOR_A_FIND < self.events - events:
            self._likings = {}

    def _play(self, players: int, random: Random) -> None:
        game, turns = self._game, list[Turn]()
        state, first = game.start(players), self.events
        while state.step == BETWEEN and self.events - first < _MOST_EVENTS:
            before, due, events = state, game.due(state), list[tuple[State, Event]]()
            try:
                state, self.events = game.apply(state, None), self.events + 1
                while state.step >= 0 and self.events - first < _MOST_EVENTS:
                    if game.steps[state.step].throw:
                        event: Event = self._faces(game.throw(state), random)
                    else:
                        event = self._move(state, self.events - first < _BIASED_EVENTS, random)
                    events.append((state, event))
                    state, self.events = game.apply(state, event), self.events + 1
                game.outcome(state)
            except InputError as mistake:
                fault = PlayError(*mistake.problems)
                turns.append(Turn(due.seat, due.phase, before, events, state))
                fault.played = Played(players, turns, state, None)
                raise fault from None
            turns.append(Turn(due.seat, due.phase, before, events, state))

    def _cards_in(self, event: Event) -> list[object]:
        return [name for name in names_in_event(event) if name in self._cards]

    def _faces(self, throw: Throw, random: Random) -> Event:
        faces = throw.sample(random.random)
        if throw.is_draw and self._cards_in(faces):
            rest = without(throw.faces, throw.certain) if throw.certain else throw.faces
            start, wanted = int(random.random() * len(rest)), throw.count - len(throw.certain)
            drawn = nsmallest(wanted, rest[start:] + rest[:start], key=self._familiarity)
            faces = in_order([*throw.certain, *drawn])
        for name in self._cards_in(faces):
            self._discoveries += name not in self._draws
            self._draws[name] += 1
        return faces

    def _familiarity(self, card: Any) -> tuple[int, int]:
        name = dict.get(card, "name") if isinstance(card, dict) else card
        return len(self._uses.get(name, ())), self._draws.get(name, 0)

    def _move(self, state: State, is_biased: bool, random: Random) -> Move:
        def new_cards(move: Move) -> list[object]:
            use = state.step, move.name
            return [name for name in self._cards_in(move) if use not in self._uses[name]]

        moves = self._game.moves(state)
        if new := list(filter(new_cards, moves)):
            move = new[int(random.random() * len(new))]
            for name in new_cards(move):
                self._uses[name].add((state.step, move.name))
                self._discoveries += 1
            return move
        weights = [self._likings[move.name] for move in moves] if is_biased else None
        return random.choices(moves, weights)[0]
