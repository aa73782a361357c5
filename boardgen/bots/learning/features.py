"""Feature extraction: turns a state between turns into numbers to weigh, whatever the game."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from boardgen.bots.learning.goals import goals_of, score_gauge
from boardgen.engine import Game, State
from boardgen.engine.language.names import PLAYERS

Facts = Iterator[tuple[str, float]]
AMOUNT, CURVE, COUNT, EXACTLY = "#", "^", "+", "="
"""The first letter of a fact's name: a number, its square, an item's copies, or one value."""
ORDER = "(order)"
SMALL = 12
"""A number that stays within this has a fact for each of its values."""
_MOST_ITEMS = 120


class Features:
    """Reads each seat's sources (state, goals, score, turn order). A fact is a feature of one."""

    def __init__(self, game: Game, players: int) -> None:
        self._game, rules = game, game.rules
        self._start = start = game.start(players)
        self.score = score_gauge(game)
        self.goals = goals_of(game, start)
        self._table, self._lasting = len(rules.under("table")), len(rules.under("table", "round"))
        self._absent = [None] * self._lasting
        turn = game.steps[rules.first_of_turn :]
        read = set().union(*(game.flow.live[step.index] for step in turn))
        read.update(
            *(step.when.reads for step in turn if step.when),
            *(rules.starts[name].reads for name in rules.under("turn")),
        )
        self._is_read = [name in read for name in rules.under("round")]
        shared = rules.shared[: self._lasting]
        self.sources = [
            *rules.own,
            *shared,
            *(f"{name} (next)" for name in shared * (players > 1)),
            *(f"(goal {index})" for index in range(len(self.goals))),
            "(score)",
            ORDER,
        ]
        scores = (ending.score.reads for ending in rules.endings if ending.score)
        reads = rules.check_reads.union(*scores)
        self._reads_round, self._reads_players = "round_number" in reads, PLAYERS in reads
        self._reads_passing = not reads.isdisjoint(rules.under("round", "turn"))
        self._orders: dict[tuple[Any, ...], list[str]] = {}

    def setting(self, state: State) -> Hashable:
        """A cache key for all that a seat's values depend on, apart from its own state."""
        return (
            state.first,
            state.waiting,
            state.in_play,
            state.closing,
            state.values[: self._lasting if state.waiting else self._table],
            self._reads_round and state.round_number,
            self._reads_players and state.players,
            self._reads_passing and state.values,
        )

    def values(self, state: State, seat: int) -> tuple[list[Any], float]:
        """The value of each source, and how far this seat is through the game, from -0.5 to 0.5."""
        if seat != state.actor:
            state = state.acted_by(seat)
        order = self._order(state)[seat]
        values = [*state.players[seat], *state.values[: self._table]]
        of_round = zip(state.values[self._table : self._lasting], self._is_read, strict=True)
        values += [value if is_read and state.waiting else None for value, is_read in of_round]
        if len(state.players) > 1:
            values += values[len(values) - self._lasting :] if order[0] == "0" else self._absent
        stage = 0.0
        for gauge, full_gap, _, is_ending in self.goals:
            values.append(gap := gauge(state))
            if is_ending:
                stage = max(stage, 1 - gap / full_gap)
        values += (self.score(state) if self.score else None, order)
        return values, stage - 0.5

    def _order(self, state: State) -> list[str]:
        """For each seat: how many play before it, and whether it has a turn left in the round."""
        key = (state.first, state.waiting, state.in_play, state.closing)
        if key not in self._orders:
            is_over = not state.in_play or (state.closing and not state.closing.left)
            due, seats = 0 if is_over else self._game.due(state).seat, len(state.players)
            left = state.closing.left if state.closing else None
            self._orders[key] = [
                f"{(seat - due) % seats} {seat in state.waiting} {left and seat in left}"
                for seat in range(seats)
            ]
        return self._orders[key]


def facts(value: Any, is_row: bool, name: str = "") -> Facts:
    """The named features of a value. With `is_row`, a list's items go by their position."""
    if isinstance(value, str | bool):
        yield f"{COUNT}{name} {value}", 1
    elif isinstance(value, int | float):
        yield AMOUNT + name, value
        yield CURVE + name, value * abs(value)
        if abs(value) <= SMALL and value == int(value):
            yield f"{EXACTLY}{name} {int(value)}", 1
    elif isinstance(value, dict):
        for key, item in list(value.items())[:_MOST_ITEMS]:
            yield from facts(item, False, f"{name}.{key}")
    elif value is not None:
        yield from _list_facts(value[:_MOST_ITEMS], is_row, name)


def _list_facts(items: Sequence[Any], is_row: bool, name: str) -> Facts:
    yield from facts(len(items), False, f"{name} length")
    for index, item in enumerate(items):
        if is_row:
            yield from facts(item, False, f"{name}[{index}]")
        elif isinstance(item, dict):
            yield from (fact for fact in facts(item, False, name) if fact[0][0] != EXACTLY)
        else:
            yield f"{COUNT}{name} {item}", 1
        if isinstance(item, int | float):
            yield f"{AMOUNT}{name} sum", item
