"""Applies a `set` line to a world."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from boardgen.engine import Game, State
from boardgen.engine.bounds.domain.ranges import as_range
from boardgen.engine.bounds.environments import ACTIVE, ROUND, Env, of_seat
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.order import Order, order_of
from boardgen.engine.bounds.phases.case_splits import CaseSplitter
from boardgen.engine.bounds.relations import drift_of
from boardgen.engine.corrections import with_figure
from boardgen.engine.language.names import variable
from boardgen.engine.rules import Expression
from boardgen.referee.proof.worlds import World

_LATER_ROUND = 2
"""`with_figure` treats all rounds from this one on alike."""


def with_figure_set(
    interpreter: Interpreter, world: World, seat: int, name: str, figure: float
) -> World:
    env = world.env | {of_seat(seat, variable(name)): figure}
    env |= {of_seat(seat, drift_of(each)): None for each in interpreter.steps.relations.formulas}
    judge = _Judge(interpreter, env)
    after = (new for order in world.orders for new in judge.orders_after(order, seat, name))
    return World(env, tuple(dict.fromkeys(after)))


class _Judge:
    """A stand-in for `Game`, which answers `with_figure` in each way that the state allows."""

    def __init__(self, interpreter: Interpreter, env: Env) -> None:
        self._interpreter, self._env, self.rules = interpreter, env, interpreter.game.rules
        self._cases = CaseSplitter(interpreter.work)

    def orders_after(self, order: Order, seat: int, name: str) -> Iterator[Order]:
        rounds = as_range(self._env[ROUND])
        first, last = (int(min(bound, _LATER_ROUND)) for bound in (rounds.low, rounds.high))
        boards = ((None,) * len(self.rules.own),) * len(order.players)
        for number in range(first, last + 1):
            state = order._replace(round_number=number, players=boards)
            correct = partial(with_figure, cast(Game, self), state, seat, name, None)
            yield from map(order_of, self._cases.results(correct))

    def is_out(self, state: State, seat: int) -> bool:
        return bool(self.rules.out and self.evaluator(self.rules.out)(state.acted_by(seat)))

    def evaluator(self, test: Expression) -> Callable[[State], bool]:
        def holds(state: State) -> bool:
            env = self._interpreter.at_table(self._env, state.actor, state.first, state.in_play)
            env[ACTIVE] = state.in_turn
            assume = self._interpreter.steps.checks.assume
            answers = [wanted for wanted in (False, True) if assume(test, env, wanted)]
            return self._cases.choose((test, state.actor, state.in_play), answers)

        return holds
