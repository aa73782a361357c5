"""Finds all states that any number of turns can lead to, as a fixed point with widening."""

from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

from boardgen.engine.bounds.domain.lattice import as_bag, meet
from boardgen.engine.bounds.domain.ranges import as_range
from boardgen.engine.bounds.domain.values import (
    ANY,
    Range,
    UnreachableError,
    bag,
    is_list,
    is_number,
    numbers,
    one_of,
)
from boardgen.engine.bounds.environments import (
    MARKS,
    ROUND,
    Env,
    covers,
    joined,
    of_seat,
    widened,
)
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.order import DueTurn, Marks
from boardgen.engine.bounds.turns import Guide

_OPEN_ROUND = f"open:{ROUND}"
_ROUNDS_WITH_THRESHOLDS = 5
_MOST_TURNS_COUNTED = 40
Exits = dict[tuple[int, bool], list[Env]]
"""The states in which a turn can end, by its seat and whether it is an opening."""


class Closure(NamedTuple):
    going: Env
    """A state that holds all those between turns, once a round has begun and before the end."""
    open_round: Any
    """What the round number can be after a turn or an opening, if no ending has been met."""
    exits: Exits
    """The ends of turns from `going` or from the start. If seats are alike, only seat 0's."""


class ClosureFinder:
    """Finds closures. With `are_alike`, the rules treat seats alike, so one is played for all."""

    def __init__(self, interpreter: Interpreter, are_alike: bool = False) -> None:
        self._interpreter, self._are_alike = interpreter, are_alike
        self._rules = rules = interpreter.game.rules
        self._guide, self._seats = Guide(interpreter.steps, 1), range(interpreter.players)
        self._starters = self._seats if rules.first_passes or rules.out else range(1)
        self.turns_played = 0
        self._in_play: Any = tuple(self._seats)
        if rules.out:
            self._in_play = bag({}, Range(0, self._seats[-1], 1), (1, len(self._seats)), True)

    def closure(self, env: Env, most_rounds: float = inf) -> Closure:
        """Play turns until no new state comes up. Raises UnreachableError if no round can begin.

        With `most_rounds` it may stop short of the fixed point, and then holds only some states.
        """
        env = self._spread(env) | {_OPEN_ROUND: env[ROUND]}
        first = Exits()
        if env[ROUND] == 0:  # A round's state is null until then, which no turn ever sees.
            if not (begun := self._rounds_begun(env, first)):
                raise UnreachableError
            env = joined(begun)
        rounds = 0
        while True:
            exits, before = Exits(), env
            thresholds = self._interpreter.thresholds
            if rounds >= _ROUNDS_WITH_THRESHOLDS:
                thresholds = {name: [min(n), max(n)] for name, n in thresholds.items() if n}
            for seat in (None, *self._seats[: 1 if self._are_alike else None]):
                if seat is None:
                    after = self._rounds_begun(env, exits)
                else:
                    after = self._played(env, seat, exits)
                if not covers(env, new := self._spread(joined([env, *after]))):
                    env = widened(env, new, thresholds)
            rounds += 1
            if env is before or rounds >= most_rounds:
                exits |= {turn: ends + exits.get(turn, []) for turn, ends in first.items()}
                return Closure(self._interpreter.between_turns(env), env[_OPEN_ROUND], exits)

    def forgetting(self, env: Env) -> Env:
        """Forget all but numbers of what turns can change, so that a closure is quick to find."""
        changing = self._interpreter.changing
        return {
            key: value if is_number(value) or key.rpartition(":")[2] not in changing else ANY
            for key, value in env.items()
        }

    def _spread(self, env: Env) -> Env:
        """If the seats are alike, give each the values that any of them can have."""
        if not self._are_alike:
            return env
        own = self._interpreter.own
        boards = [{n: env.get(of_seat(seat, n), ANY) for n in own} for seat in self._seats]
        return env | {
            of_seat(s, n): value for n, value in joined(boards).items() for s in self._seats
        }

    def _rounds_begun(self, env: Env, exits: Exits) -> list[Env]:
        has_more_rounds = any(ending.after == "others" for ending in self._rules.endings)
        last = env if has_more_rounds else env | {ROUND: env[_OPEN_ROUND]}
        found = []
        for starter in self._starters[: 1 if self._are_alike else None]:
            try:
                begun = self._interpreter.new_round(last, starter, self._in_play)
            except UnreachableError:
                continue
            begun[_OPEN_ROUND] = env[_OPEN_ROUND]
            has_opening = self._rules.first_of_turn > 0
            found += self._played(begun, starter, exits, True) if has_opening else [begun]
        return found

    def any_turn(self, env: Env, seat: int, is_opening: bool = False) -> list[Env]:
        turn, env = DueTurn(seat, is_opening, None), self._interpreter.between_turns(env)
        first = one_of(self._starters)
        self.turns_played += not is_opening
        exits = self._interpreter.exits(env, turn, first, self._in_play, self._guide)
        return [each.env for each in exits]

    def _played(self, env: Env, seat: int, exits: Exits, is_opening: bool = False) -> list[Env]:
        """Play any turn, record its exits, and give the states in which the game goes on."""
        exits[seat, is_opening] = ends = self.any_turn(env, seat, is_opening)
        return [
            self._interpreter.between_turns(end)
            | {_OPEN_ROUND: env[_OPEN_ROUND] if end[MARKS].closing else end[ROUND]}
            for end in ends
            if not end[MARKS].end
        ]

    def with_ends(self, closure: Closure) -> Env:
        """Join the states of the closure with those in which the game has ended."""
        ends = (end for each in closure.exits.values() for end in each if end[MARKS].end)
        return self._spread(joined([closure.going, *map(self._interpreter.between_turns, ends)]))

    def reached(self, start: Env, closure: Closure) -> Env:
        """Like `with_ends`, but tighter where players have only so many turns after `start`."""
        env = self.with_ends(closure)
        if not self._interpreter.are_boards_private:
            return env
        start, counted = self._spread(start), None
        for seat in self._seats:
            if not (seat and self._are_alike):
                counted = self._counted(start, closure.going, seat)
            for name, value in (counted or {}).items():
                with suppress(UnreachableError):
                    env[of_seat(seat, name)] = meet(env.get(of_seat(seat, name), ANY), value)
        return env

    def _counted(self, start: Env, going: Env, seat: int) -> Env | None:
        """Bound a player's variables by counting their turns, or give None if those never run out.

        The turns are played one by one for as long as the rounds, or some list, are running out.
        """
        own = self._interpreter.own
        board = {name: start.get(of_seat(seat, name), ANY) for name in own}
        boards, has_last_round = [board], as_range(going[ROUND]).high < inf
        first_round = max(1, as_range(start[ROUND]).low)
        for turns in range(_MOST_TURNS_COUNTED):
            env = going | {of_seat(seat, name): board.get(name, ANY) for name in own}
            try:
                env[ROUND] = meet(going[ROUND], numbers(first_round + turns, inf))
            except UnreachableError:
                return joined(boards)
            ends = self.any_turn(env, seat)
            boards += [{name: end[name] for name in own if name in end} for end in ends]
            if not (ends := [end for end in ends if not is_last_turn(end[MARKS], seat)]):
                return joined(boards)
            earlier, board = board, joined([{n: end[n] for n in own if n in end} for end in ends])
            if not (has_last_round or any(_has_shrunk(earlier.get(n), board[n]) for n in board)):
                break
        return None


def is_last_turn(marks: Marks, seat: int) -> bool:
    """Whether a player whose turn ended with these marks will not play again."""
    return bool(marks.end or seat in marks.out or (marks.closing and marks.closing.seat == seat))


def _has_shrunk(before: Any, after: Any) -> bool:
    return is_list(before) and is_list(after) and as_bag(after).size[1] < as_bag(before).size[1]
