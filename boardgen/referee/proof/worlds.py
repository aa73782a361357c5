"""Works on worlds, which between them hold every way a game may stand between two lines."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from boardgen.engine import Game
from boardgen.engine.bounds.domain.lattice import as_bag, join_all
from boardgen.engine.bounds.domain.values import UnreachableError
from boardgen.engine.bounds.environments import IN_PLAY, MARKS, ROUND, Env, joined
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.order import DueTurn, Order, begun, finished
from boardgen.engine.bounds.turns import Exit, Guide
from boardgen.engine.state import BETWEEN


class World(NamedTuple):
    """An abstract state between turns, and the orders of play that may go with it."""

    env: Env
    orders: tuple[Order, ...]


class TurnStart(NamedTuple):
    """A turn or an opening as it begins in some world."""

    turn: DueTurn
    env: Env
    """The state, in which the turn's round has begun."""
    orders: tuple[Order, ...]

    @property
    def first(self) -> Any:
        return join_all(order.first for order in self.orders)

    @property
    def in_play(self) -> Any:
        return join_all(order.in_play for order in self.orders)

    def exits(self, interpreter: Interpreter, guide: Guide) -> list[Exit]:
        return interpreter.exits(self.env, self.turn, self.first, self.in_play, guide)


def starts_of(interpreter: Interpreter, worlds: Iterable[World]) -> Iterator[TurnStart]:
    """What may come next in the worlds in which the game goes on."""
    for env, orders in worlds:
        by_turn = defaultdict(list)
        for order in orders:
            if order.step == BETWEEN:
                turn, after = begun(interpreter.game, order)
                by_turn[turn].append(after)
        for turn, group in by_turn.items():
            start = TurnStart(turn, env, tuple(group))
            if turn.starter is None:
                yield start
                continue
            with suppress(UnreachableError):
                yield start._replace(env=interpreter.new_round(env, turn.starter, start.in_play))


def joined_starts(starts: Iterable[TurnStart]) -> list[TurnStart]:
    """Join the starts of each seat into one. They must be all of turns, or all of openings."""
    by_seat = defaultdict(list)
    for start in starts:
        by_seat[start.turn.seat].append(start)
    return [
        TurnStart(
            group[0].turn,
            joined([start.env for start in group]),
            tuple(dict.fromkeys(order for start in group for order in start.orders)),
        )
        for group in by_seat.values()
    ]


def orders_after(game: Game, orders: Iterable[Order], end: Env) -> Iterator[Order]:
    """The orders of play after a turn that began in one of these and ended in this state."""
    fewest, most = as_bag(end[IN_PLAY]).size
    after = (finished(game, order, end[MARKS]) for order in orders)
    return (order for order in after if fewest <= len(order.in_play) <= most)


def world_after(interpreter: Interpreter, start: TurnStart, end: Env) -> World:
    interpreter.work.spend(4 + len(start.orders))
    orders = tuple(orders_after(interpreter.game, start.orders, end))
    return World(interpreter.between_turns(end), orders)


def merged_worlds(worlds: Iterable[World], width: int) -> list[World]:
    """Join worlds to leave at most `width` for each stage: not begun, going on, or each ending."""
    groups: defaultdict[object, dict[object, tuple[Env, dict[Order, None]]]] = defaultdict(dict)
    for env, orders in worlds:
        key = frozenset(env.items())
        for order in orders:
            stage = order.step, order.closing, env[ROUND] == 0
            groups[stage].setdefault(key, (env, {}))[1][order] = None
    found = []
    for group in groups.values():
        apart = [World(env, tuple(orders)) for env, orders in group.values()]
        if len(apart) > width:
            every = dict.fromkeys(order for world in apart for order in world.orders)
            apart = [World(joined([world.env for world in apart]), tuple(every))]
        found += apart
    return found
