"""Summarises what any turn can do, from the invariant, where playing it would be too much work.

A summary takes almost no work, and keeps little but the figures.
"""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from math import inf

from boardgen.engine.bounds.closure import Closure, Exits
from boardgen.engine.bounds.domain import ranges
from boardgen.engine.bounds.domain.lattice import meet
from boardgen.engine.bounds.domain.values import ANY, UnreachableError, is_number, numbers
from boardgen.engine.bounds.environments import (
    MARKS,
    ROUND,
    SEAT,
    Env,
    distinct,
    joined,
    of_seat,
    seated,
)
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.invariant import Invariant, invariant_of
from boardgen.engine.bounds.order import DueTurn, Marks
from boardgen.engine.bounds.relations import gain_of
from boardgen.engine.game import Game
from boardgen.engine.language.names import variable
from boardgen.engine.state import Phase

_MOST_EXITS_APART = 16


class TurnSummary:
    """Stands in for turns. It is sound only within the invariant, which a `set` line may leave."""

    def __init__(self, interpreter: Interpreter, invariant: Invariant) -> None:
        self._interpreter, self.invariant = interpreter, invariant
        self._figures = list(map(variable, interpreter.game.figures))
        self._exits = _exits_of(interpreter.game, interpreter.players)

    def exits(self, env: Env, turn: DueTurn) -> list[Env]:
        """The ways in which a turn or an opening can end, once its round has begun."""
        interpreter, found = self._interpreter, []
        start, game = seated(env, turn.seat, interpreter.own), interpreter.game
        writes = game.flow.writes(Phase.ROUND if turn.is_opening else Phase.TURN)
        unchanged = set(map(variable, game.rules.scopes.keys() - writes))
        kept = {
            key: value
            for key, value in start.items()
            if key.rpartition(":")[2] in unchanged or (":" in key and not game.shows_players)
        }
        for end in self._exits.get((turn.seat, turn.is_opening), ()):
            interpreter.work.spend(4 * len(self._figures) + 4)
            with suppress(UnreachableError):
                after = end | kept | {ROUND: meet(start[ROUND], end[ROUND])}
                for name in self._figures:
                    if is_number(start.get(name, ANY)) and is_number(end.get(name, ANY)):
                        after[name] = meet(ranges.add(start[name], end[gain_of(name)]), end[name])
                found.append(after)
        return found

    def closure(self, start: Env) -> tuple[Closure, Env]:
        """Give the closure of a state, and a state that also holds the games that have ended."""
        closure, later = self.invariant.closure, numbers(ranges.as_range(start[ROUND]).low, inf)
        going, reached = (self._from(start, env) for env in (closure.going, self.invariant.reached))
        return Closure(going, meet(closure.open_round, later), self._exits), reached

    def _from(self, start: Env, env: Env) -> Env:
        interpreter = self._interpreter
        env = env | {
            k: v for k, v in start.items() if k.rpartition(":")[2] not in interpreter.changing
        }
        env[ROUND] = numbers(ranges.as_range(start[ROUND]).low, inf)
        for seat in range(interpreter.players if interpreter.are_boards_private else 0):
            for name in self._figures:
                key = of_seat(seat, name)
                if is_number(start.get(key, ANY)):
                    span = ranges.as_range(start[key])
                    ends = self._exits[seat, False]
                    gains = [ranges.as_range(end[gain_of(name)]) for end in ends]
                    low = span.low if all(gain.low >= 0 for gain in gains) else -inf
                    high = span.high if all(gain.high <= 0 for gain in gains) else inf
                    with suppress(UnreachableError):
                        env[key] = meet(env.get(key, ANY), numbers(low, high, None))
        return env


@lru_cache(maxsize=16)
def _exits_of(game: Game, players: int) -> Exits:
    """The invariant's exits, for every seat."""
    invariant = invariant_of(game, players)
    assert invariant
    names = [name for figure in map(variable, game.figures) for name in (figure, gain_of(figure))]
    exits = {turn: _fewer(ends, names) for turn, ends in invariant.closure.exits.items()}
    if not invariant.are_alike:
        return exits
    return {
        (seat, is_opening): [_as_for(seat, end) for end in ends]
        for (_, is_opening), ends in exits.items()
        for seat in range(players)
    }


def _fewer(ends: list[Env], names: list[str]) -> list[Env]:
    """Join exits that have the same marks, but keep these names' values apart if they are few."""
    groups = defaultdict(list)
    for end in ends:
        groups[end[MARKS]].append(end)
    found = []
    for group in groups.values():
        whole = joined(group)
        apart = distinct({name: end.get(name, ANY) for name in names} for end in group)
        found += [whole | each for each in apart] if len(apart) <= _MOST_EXITS_APART else [whole]
    return found


def _as_for(seat: int, end: Env) -> Env:
    """Rewrite an exit of seat 0 as one of another seat."""
    out, closing, last = end[MARKS]
    marks = Marks(
        frozenset(seat for _ in out),
        closing and closing._replace(seat=seat),
        last and last._replace(seat=seat),
    )
    others = {key: value for key, value in end.items() if not key.startswith(of_seat(seat, ""))}
    return others | {SEAT: seat, MARKS: marks}
