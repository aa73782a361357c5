"""Asks the engine's `TurnOrder` what follows a phase, in each way that an abstract state allows.

An order is a `State` with no values in it. Its round number only tells whether a round has begun.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine.bounds.domain import ranges
from boardgen.engine.bounds.domain.lattice import as_bag, truth
from boardgen.engine.bounds.domain.values import UnreachableError
from boardgen.engine.bounds.environments import ACTIVE, IN_PLAY, MARKS, ROUND, Env
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.order import Met, Order
from boardgen.engine.bounds.phases.case_splits import CaseSplitter
from boardgen.engine.bounds.phases.checks import perhaps_met
from boardgen.engine.bounds.phases.polls import seats_among
from boardgen.engine.rules import Expression, PlayRules
from boardgen.engine.state import Closing, State
from boardgen.engine.turn_order import TurnOrder, among, less


def plain_order(rules: PlayRules, state: State) -> Order:
    """The order of a state between turns, without what cannot matter to the rest of the game."""
    if closing := state.closing:
        is_named = rules.endings[closing.ending].winner == "me"
        closing = Closing(closing.ending, closing.seat if is_named else 0, closing.left)
    boards, number = ((),) * len(state.players), min(state.round_number, 1)
    order = state._replace(round_number=number, closing=closing, players=boards, values=())
    return order.in_turn_of(0)


class OrderAt:
    """Moves orders of play on from one abstract state."""

    def __init__(self, interpreter: Interpreter, env: Env) -> None:
        self._interpreter, self._env, self._rules = interpreter, env, interpreter.game.rules
        self._order = TurnOrder(self._rules, self._answer)
        self._cases, self._round = CaseSplitter(interpreter.work), 0
        self._answers: dict[object, list[Any]] = {}

    def begun(self, order: Order) -> Iterator[Order]:
        """The orders once the next phase has begun. A new round adds 1 to the round number."""
        return self._each(self._order.begun, order)

    def ended(self, order: Order) -> Iterator[Order]:
        """The orders after a phase that began in this one, and that has come to this state."""
        env, marks = self._env, self._env[MARKS]
        in_play = tuple(seat for seat in order.in_play if seat not in marks.out)
        fewest, most = as_bag(env[IN_PLAY]).size
        if not fewest <= len(in_play) <= most:
            return
        order = order._replace(in_play=in_play, waiting=among(order.waiting, in_play))
        if marks.end:
            closings: list[Closing | None] = [Closing(marks.end.ending, marks.end.seat, ())]
        elif order.closing:
            closings = [order.closing._replace(left=among(order.closing.left, in_play))]
        else:
            met = dict.fromkeys([marks.closing, *perhaps_met(env)])
            closings = [each and self._closing(each, order) for each in met]
        for closing in closings:
            last = order.in_turn_of(env[ACTIVE])._replace(closing=closing)
            yield from (plain_order(self._rules, o) for o in self._each(self._order.ended, last))

    def _closing(self, met: Met, order: Order) -> Closing:
        is_for_others = self._rules.endings[met.ending].after == "others"
        left = less(order.in_play, met.seat) if is_for_others else order.waiting
        return Closing(met.ending, met.seat, left)

    def _each(self, move_on: Callable[[State], State], order: Order) -> Iterator[Order]:
        self._round = order.round_number
        return filter(None, list(self._cases.results(partial(_unless_failing, move_on, order))))

    def _answer(self, rule: Expression, state: State) -> Any:
        key = rule, state.actor, state.first, state.in_play, state.round_number - self._round
        if key not in self._answers:
            self._answers[key] = []
            with suppress(UnreachableError):
                self._answers[key] = self._possible(rule, state)
        if not self._answers[key]:
            raise UnreachableError
        return self._cases.choose(key, self._answers[key])

    def _possible(self, rule: Expression, state: State) -> list[Any]:
        interpreter = self._interpreter
        env = interpreter.at_table(self._env, state.actor, state.first, state.in_play)
        env[ROUND] = ranges.add(env[ROUND], state.round_number - self._round)
        term = interpreter.evaluator.terms.parsed(rule.code)
        if term.kind == "seat_in":
            return seats_among(interpreter.evaluator.value(term.parts[0], env), interpreter.players)
        answer = truth(interpreter.evaluator.value(term, env))
        return [False, True] if answer is None else [answer]


def _unless_failing(move_on: Callable[[State], State], order: Order) -> Order | None:
    with suppress(UnreachableError, InputError):
        return move_on(order)
    return None
