"""Follows the course of a game from point to point: one phase at a time, or any number of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

from boardgen.engine.bounds.checks import Arrival
from boardgen.engine.bounds.domain.lattice import join_all
from boardgen.engine.bounds.domain.values import UnreachableError, is_exact, numbers
from boardgen.engine.bounds.environments import (
    FIRST,
    IN_PLAY,
    MARKS,
    ROUND,
    Env,
    Thresholds,
    covers,
    joined,
    widened,
)
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.moves import Option, PendingChoice
from boardgen.engine.bounds.order import Marks, Met, Order
from boardgen.engine.bounds.phases.actions import HAS_ACTED, PHASE, Actions
from boardgen.engine.bounds.phases.checks import PERHAPS_MET, PhaseChecks
from boardgen.engine.bounds.phases.order import OrderAt, plain_order
from boardgen.engine.bounds.phases.polls import (
    PendingPoll,
    PollSteps,
    with_all_figures_met,
)
from boardgen.engine.bounds.steps import PendingThrow
from boardgen.engine.bounds.turns import Exit, Guide
from boardgen.engine.bounds.work import Work
from boardgen.engine.game import Game
from boardgen.engine.language.names import variable
from boardgen.engine.state import END, Phase, State

_PAUSED, _PAUSED_AT = -5, "paused at"
_MET_BEFORE = Met(-1, -1)
"""Stands in the marks of a phase for an ending that an earlier one has met."""
_VISITS_BEFORE_WIDENING, _VISITS_WITH_THRESHOLDS = 1, 6
_COST_OF_A_POINT = 12


class Point(NamedTuple):
    """A place in a game, with an abstract state and the orders of play that may go with it."""

    at: int
    """The step that is about to be entered, TURN_END in a phase with no steps, or END."""
    phase: Phase | None
    env: Env
    orders: tuple[Order, ...]
    is_paused: bool = False
    """Whether it lies inside its phase, and not at the start."""
    opens_round: bool = False


def paused(wait: PendingThrow | PendingChoice) -> Arrival:
    """Where a guide leads to stop a phase before this event, so that it can go on later."""
    return Arrival(_PAUSED, wait.env | {_PAUSED_AT: wait.step.index})


def is_paused(env: Env) -> bool:
    return _PAUSED_AT in env


def waits_together(game: Game, env: Env) -> bool:
    """Whether a state is paused before the moves of a `together` step."""
    return is_paused(env) and game.steps[env[_PAUSED_AT]].is_together


class PhaseGuide(Guide):
    """A guide that allows any events, in a game that may have `together` steps."""

    steps: PollSteps

    def any_event(self, wait: PendingThrow | PendingChoice) -> Iterable[Arrival]:
        if isinstance(wait, PendingPoll):
            return self.steps.carried_out(wait, self.moves)
        if isinstance(wait, PendingChoice):
            return (new for move in self.moves(wait) for new in self.steps.moved(wait.step, move))
        return super().any_event(wait)

    def moves(self, choice: PendingChoice) -> Iterable[Option]:
        return choice.options


class Course(Interpreter):
    """Interprets a game with its own order of play. Any method may raise TooHardError."""

    steps: PollSteps

    def __init__(self, game: Game, players: int, work: Work) -> None:
        thresholds = defaultdict[str, set[float]](set)
        super().__init__(game, players, work, thresholds)
        self.evaluator.conditions.thresholds = thresholds
        self.any_events = PhaseGuide(self.steps, 1)
        self.steps.blocks.call = Actions(self.steps, self.turns, self.any_events).called

    def _steps(self) -> PollSteps:
        self._checks = PhaseChecks(self.game, self.evaluator)
        return PollSteps(self.game, self.evaluator, self._checks)

    def start(self) -> list[Point]:
        state = self.game.start(self.players)
        self._learn_thresholds(self.state_of(state))
        return self.points_of(state)

    def points_of(self, state: State) -> list[Point]:
        """The points that follow a real state between turns."""
        return self._next(self.state_of(state), [plain_order(self.game.rules, state)])

    def _learn_thresholds(self, start: Env) -> None:
        """Ask each ending about numbers that can be anything, to note the bounds that it sets."""
        names = [ROUND, *map(variable, self.game.rules.scopes)]
        env = self.at_table(start, 0, 0, tuple(range(self.players)))
        env |= {name: numbers(-inf, inf) for name in names if type(env.get(name)) is int}
        rules = self.game.rules
        for test in filter(None, [rules.out, *(ending.when for ending in rules.endings)]):
            self._checks.assume(test, env, True)

    def exits_of(self, point: Point, guide: Guide) -> list[Exit]:
        """Play on from a point, to where the guide pauses or to the end of the phase."""
        assert point.phase
        groups = defaultdict(list)
        for env, cursor in self.turns.exits(Arrival(point.at, point.env), guide):
            groups[cursor, env.get(_PAUSED_AT), self.steps.control(env)].append(env)
        exits = list[Exit]()
        for (cursor, _, _), envs in groups.items():
            ends = [joined(envs)]
            if not is_paused(ends[0]):
                ends = list(with_all_figures_met(ends[0]))
                ends = [end for env in ends for end in self._checks.at_end(point.phase, env)]
            exits += (Exit(end, cursor) for end in ends)
        return exits

    def following(self, point: Point, end: Env) -> list[Point]:
        """The points that come after an exit from this one."""
        if is_paused(end):
            env = {name: value for name, value in end.items() if name != _PAUSED_AT}
            return [Point(end[_PAUSED_AT], point.phase, env, point.orders, is_paused=True)]
        order = OrderAt(self, end)
        after = dict.fromkeys(new for old in point.orders for new in order.ended(old))
        return self._next(self.between_turns(end), after)

    def _next(self, env: Env, orders: Iterable[Order]) -> list[Point]:
        """Begin each phase that may be due between turns."""
        order, points = OrderAt(self, env), []
        due: defaultdict[tuple[Any, ...], dict[Order, None]] = defaultdict(dict)
        for old in orders:
            if old.step == END:
                points.append(Point(END, None, env, (old,)))
                continue
            for new in order.begun(old):
                is_new = new.round_number > old.round_number
                group = due[new.step, new.agenda.phase, new.in_turn, is_new, bool(new.closing)]
                group[new._replace(round_number=min(new.round_number, 1))] = None
        for (at, phase, _, is_new, _), group in due.items():
            with suppress(UnreachableError):
                points.append(self._begun(Point(at, phase, env, (*group,), opens_round=is_new)))
        return points

    def _begun(self, point: Point) -> Point:
        """Give a point between turns the variables with which its phase begins."""
        env, order, rules = point.env, point.orders[0], self.game.rules
        first, in_play = _seating(point.orders).values()
        if point.opens_round:
            env = self.new_round(env, order.in_turn, in_play, first)
        env = self.at_table(env, order.in_turn, first, in_play)
        env |= {MARKS: Marks(closing=_MET_BEFORE if order.closing else None), PERHAPS_MET: ()}
        env |= {PHASE: point.phase, HAS_ACTED: False}
        for name in rules.under("turn"):
            is_unset = point.phase is not Phase.TURN and rules.starts[name].reads
            env[variable(name)] = None if is_unset else self.steps.value(rules.starts[name], env)
        return point._replace(env=env)

    def _key(self, point: Point, rounds_apart: int = 0) -> Hashable:
        """What points must share to be joined."""
        if point.at == END:
            return point.orders[0].closing
        number = point.env[ROUND]
        apart = number if is_exact(number) and number <= rounds_apart else None
        place = point.at, point.phase, point.is_paused, point.opens_round
        return place, self.steps.control(point.env), apart

    def merged(self, points: Iterable[Point]) -> list[Point]:
        groups = defaultdict(list)
        for point in points:
            groups[self._key(point)].append(point)
        return list(map(self._joined, groups.values()))

    def _joined(self, points: list[Point]) -> Point:
        self.work.spend(_COST_OF_A_POINT * len(points))
        orders = dict.fromkeys(order for point in points for order in point.orders)
        return points[0]._replace(env=joined([point.env for point in points]), orders=(*orders,))

    def closure(
        self,
        points: Iterable[Point],
        guide_for: Callable[[Point], Guide],
        rounds_apart: int = 0,
        may_enter: Callable[[Point], bool] = lambda _: True,
    ) -> list[Point]:
        """These points, and all that any number of phases lead to, as a fixed point with widening.

        The states of the first `rounds_apart` rounds are not joined with those of other rounds.
        Play does not go on to a point for which `may_enter` is false.
        """
        nodes: dict[Hashable, Point] = {}
        pending: dict[Hashable, None] = {}
        visits, exits = Counter[Hashable](), dict[Hashable, list[Exit]]()

        def admit(point: Point) -> None:
            old = nodes.get(key := self._key(point, rounds_apart))
            new = self._joined([old, point]) if old else point
            if old and covers(old.env, new.env):
                if len(new.orders) == len(old.orders):
                    return
                new = new._replace(env=old.env)
            elif old and exits.pop(key, None) is not None:
                visits[key] += 1
                new = self._widened(old, new, visits[key])
            nodes[key] = new
            pending.update({key: None} if new.phase else {})

        for point in points:
            admit(point)
        while pending:
            del pending[key := next(iter(pending))]
            point = nodes[key]
            if key not in exits:
                exits[key] = self.exits_of(point, guide_for(point))
            for after in filter(may_enter, self._all_following(point, exits[key])):
                admit(after)
        return list(nodes.values())

    def _all_following(self, point: Point, exits: list[Exit]) -> Iterator[Point]:
        return iter(self.merged(new for end, _ in exits for new in self.following(point, end)))

    def _widened(self, old: Point, new: Point, visits: int) -> Point:
        if visits <= _VISITS_BEFORE_WIDENING:
            return new
        stops: Thresholds = self.thresholds
        if visits > _VISITS_WITH_THRESHOLDS:
            stops = {name: [min(each), max(each)] for name, each in stops.items() if each}
        env = widened(old.env, new.env, stops)
        return new._replace(env=env if new.is_paused else env | _seating(new.orders))


def _seating(orders: tuple[Order, ...]) -> Env:
    return {
        FIRST: join_all(order.first for order in orders),
        IN_PLAY: join_all(order.in_play for order in orders),
    }
