"""Finds the worlds after a line of `...`, which stands for any number of turns, or for none."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from boardgen.engine.bounds.closure import Closure, is_last_turn
from boardgen.engine.bounds.domain.lattice import as_bag
from boardgen.engine.bounds.domain.values import ANY, UnreachableError
from boardgen.engine.bounds.environments import (
    IN_PLAY,
    MARKS,
    ROUND,
    Env,
    joined,
    narrowed,
    of_seat,
)
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.order import Marks, Order, begun
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.state import BETWEEN, END, Closing
from boardgen.referee.proof.worlds import World, orders_after

Close = Callable[[Env], tuple[Closure, Env]]
"""Gives the closure of a state, and a state that also holds the games that have ended."""


def past_gap(interpreter: Interpreter, worlds: Sequence[World], close: Close) -> list[World]:
    going = [world for world in worlds if any(order.step == BETWEEN for order in world.orders)]
    if not going:
        return list(worlds)
    start = joined([world.env for world in going])
    orders = [order for world in going for order in world.orders if order.step == BETWEEN]
    gap = _Gap(interpreter, start, *close(start), {order.closing for order in orders})
    groups = defaultdict(list)
    for order in gap.orders_from(orders):
        groups[order.step, order.closing].append(order)
    found = list(worlds)
    for (step, closing), group in groups.items():
        with suppress(UnreachableError):
            found.append(World(gap.state(step, closing), tuple(group)))
    return found


class _Gap:
    def __init__(
        self,
        interpreter: Interpreter,
        start: Env,
        closure: Closure,
        reached: Env,
        closings: set[Closing | None],
    ) -> None:
        self._interpreter, self._start, self._closure = interpreter, start, closure
        self._reached = reached
        self._met_before = {(each.ending, each.seat) for each in closings if each}

    def orders_from(self, orders: Sequence[Order]) -> list[Order]:
        """List the orders of play that one or more turns can lead to from these."""
        game, found, pending = self._interpreter.game, dict[Order, None](), list(orders)
        kinds = {
            turn: {(end[MARKS], as_bag(end[IN_PLAY]).size): end for end in ends}.values()
            for turn, ends in self._closure.exits.items()
        }
        while pending:
            turn, order = begun(game, pending.pop())
            for end in kinds.get((turn.seat, turn.is_opening), ()):
                self._interpreter.work.spend(2)
                for after in orders_after(game, [order], end):
                    if after not in found:
                        found[after] = None
                        pending += [after] * (after.step == BETWEEN)
        return list(found)

    def state(self, step: int, closing: Closing | None) -> Env:
        """The state after the gap that goes with this step and closing. Raises UnreachableError."""
        interpreter, env = self._interpreter, self._reached
        if step != END:
            env = narrowed(env, self._closure.going)
        if not closing:
            env = narrowed(env, {ROUND: self._closure.open_round})
        for seat in range(interpreter.players if interpreter.are_boards_private else 0):
            if boards := self._boards(seat, closing):
                board = {of_seat(seat, name): value for name, value in joined(boards).items()}
                env = narrowed(env, board)
        return env

    def _boards(self, seat: int, closing: Closing | None) -> list[Env]:
        """Bound a player's variables, if the closing shows how their latest turn ended."""
        rules, own = self._interpreter.game.rules, self._interpreter.own

        def after(fits: Callable[[Marks], object]) -> list[Env]:
            ends = (end for end in self._closure.exits.get((seat, False), ()) if fits(end[MARKS]))
            return [{name: end.get(name, ANY) for name in own} for end in ends]

        if not closing or seat in closing.left:
            unplayed = {name: self._start.get(of_seat(seat, name), ANY) for name in own}
            played = after(lambda marks: not is_last_turn(marks._replace(out=frozenset()), seat))
            return [unplayed, *played]
        met = closing.ending, closing.seat
        is_in_own_turn = not can_be_met_out_of_turn(rules, rules.endings[closing.ending]) and all(
            met not in end[MARKS] for end in self._closure.exits.get((seat, True), ())
        )
        if seat == closing.seat and is_in_own_turn and met not in self._met_before:
            return after(lambda marks: met in marks)
        return []
