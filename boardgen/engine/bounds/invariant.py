"""Finds a game's invariant: what holds in every state, however the game is played."""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from boardgen.base.problems import InputError
from boardgen.engine.bounds.closure import Closure, ClosureFinder
from boardgen.engine.bounds.domain.lattice import as_bag, join_all
from boardgen.engine.bounds.domain.ranges import as_range
from boardgen.engine.bounds.domain.values import ANY, UnreachableError, is_list, is_number
from boardgen.engine.bounds.environments import Env, Thresholds, joined, of_seat
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.phases.case_splits import TooOpenError
from boardgen.engine.bounds.phases.course import Course
from boardgen.engine.bounds.work import TooHardError, Work
from boardgen.engine.game import Game
from boardgen.engine.language.meter import RuleError
from boardgen.engine.language.names import IN_TURN, PLAYERS, variable

_FIRST_PASS_WORK, _WORK = 60_000, 250_000
_FIRST_PASS_ROUNDS = 4
_ROUNDS_APART, _WORK_FOR_ROUNDS_APART = 30, 50_000
GIVING_UP = (TooHardError, UnreachableError, RuleError, InputError, RecursionError, OverflowError)
"""The errors with which an analysis gives up, having proved nothing."""


class Invariant(NamedTuple):
    closure: Closure
    reached: Env
    """A state that holds all those between turns and at the end."""
    are_alike: bool
    """The rules treat all seats alike, so `closure` has the exits of seat 0 alone."""


class FirstPass(NamedTuple):
    """What a short first analysis learns. It overshoots, and so meets the conditions that bound."""

    thresholds: Thresholds
    """Where widening is to stop: the sizes of the decks, and the bounds in the conditions."""
    turn_cost: int
    """About how much work a turn takes if it may have any events."""


@lru_cache(maxsize=16)
def first_pass_of(game: Game, players: int) -> FirstPass:
    thresholds: defaultdict[str, set[float]] = defaultdict(set)
    interpreter = Interpreter(game, players, Work(_FIRST_PASS_WORK), thresholds)
    finder = ClosureFinder(interpreter, _are_seats_alike(interpreter))
    with suppress(*GIVING_UP):
        start = interpreter.state_of(game.start(players))
        for key, value in start.items():
            if is_list(value):
                counts = as_bag(value).counts.values()
                thresholds[key.rpartition(":")[2]].update(count for count, _ in counts)
        for pool, (deck, _) in interpreter.steps.relations.pools.items():
            thresholds[pool] = thresholds[deck]
        finder.closure(start, _FIRST_PASS_ROUNDS)
    for name, bounds in interpreter.evaluator.conditions.learned_thresholds().items():
        thresholds[name] |= bounds
    return FirstPass(dict(thresholds), interpreter.work.spent // max(1, finder.turns_played))


@lru_cache(maxsize=16)
def invariant_of(game: Game, players: int) -> Invariant | None:
    """Analyse a game's rules, or give None if that is too much work."""
    for is_rough in (False, True):
        interpreter = Interpreter(
            game, players, Work(_WORK), first_pass_of(game, players).thresholds
        )
        with suppress(*GIVING_UP):
            start = interpreter.state_of(game.start(players))
            are_alike = _are_seats_alike(interpreter)
            finder = ClosureFinder(interpreter, are_alike)
            closure = finder.closure(finder.forgetting(start) if is_rough else start)
            return Invariant(closure, joined([start, finder.reached(start, closure)]), are_alike)
    return None


def _are_seats_alike(interpreter: Interpreter) -> bool:
    rules = interpreter.game.rules
    tests = [step.when for step in rules.steps if step.when]
    tests += [rules.starts[name] for name in rules.under("round", "turn")]
    reads = set[str]().union(*interpreter.game.flow.live, *(test.reads for test in tests))
    return not interpreter.steps.checks.look_at_others and reads.isdisjoint(
        {"seat", IN_TURN, PLAYERS}
    )


@lru_cache(maxsize=16)
def _reached_in_own_order(game: Game, players: int) -> Env:
    """A state that holds all those between phases. In a short game, each round is played apart."""
    course, reached = Course(game, players, Work(_WORK)), Env()
    with suppress(*GIVING_UP, TooOpenError):
        for rounds in (0, _ROUNDS_APART):
            points = course.closure(course.start(), lambda _: course.any_events, rounds)
            reached = joined([course.between_turns(point.env) for point in points])
            if not game.rules.check_reads.isdisjoint(game.figures):
                break
            course.work.limit = course.work.spent + _WORK_FOR_ROUNDS_APART
    return reached


def figure_bounds(game: Game, players: int) -> dict[str, tuple[float, float]]:
    """The least and the most that each of `game.figures` can ever be, for any player.

    No legal game goes past these, though none may reach them. An unknown bound is infinite.
    """
    bounds = {}
    if game.rules.has_fixed_order:
        reached = invariant.reached if (invariant := invariant_of(game, players)) else {}
    else:
        reached = _reached_in_own_order(game, players)
    for name in game.figures:
        value = join_all(reached.get(of_seat(seat, variable(name)), ANY) for seat in range(players))
        span = as_range(value if is_number(value) else ANY)
        bounds[name] = span.low, span.high
    return bounds
