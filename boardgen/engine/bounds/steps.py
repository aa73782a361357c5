"""Plays one step of a turn on an abstract state. Change it together with `StepLines`."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import product
from math import inf, prod
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.engine.bounds.blocks import Blocks
from boardgen.engine.bounds.checks import Arrival, Checks
from boardgen.engine.bounds.domain import lists
from boardgen.engine.bounds.domain.cases import cases_of
from boardgen.engine.bounds.domain.lattice import as_bag, gathered, meet
from boardgen.engine.bounds.domain.operations import operate
from boardgen.engine.bounds.domain.ranges import as_range
from boardgen.engine.bounds.domain.values import (
    ANY,
    Bag,
    UnreachableError,
    is_exact,
    is_list,
    is_number,
)
from boardgen.engine.bounds.environments import FACTS, MARKS, SEAT, Env
from boardgen.engine.bounds.evaluator import Evaluator
from boardgen.engine.bounds.linear import is_whole, sum_of
from boardgen.engine.bounds.moves import Option, PendingChoice
from boardgen.engine.bounds.relations import DRAWN, Relations, drift_of
from boardgen.engine.bounds.stock import CONTENTS, UNKNOWN, Stock
from boardgen.engine.game import Game
from boardgen.engine.language.names import local, variable
from boardgen.engine.language.statements import ARGUMENTS
from boardgen.engine.rules import TURN_END, Expression, Jumps, Step, ThrowRule
from boardgen.engine.throws import Throw

_MOST_CASES = 32
_MOST_SINGLE_FACES = 24


class PendingThrow(NamedTuple):
    """A step that waits for a throw or a draw."""

    step: Step
    env: Env
    number: int
    """How many dice are thrown, or items drawn."""
    faces: Any

    @property
    def is_draw(self) -> bool:
        return bool(self.step.throw and self.step.throw.removal)

    def widest(self) -> Throw | None:
        """A real throw with every outcome that this one has, or None if some faces are unknown."""
        faces = as_bag(self.faces)
        if faces.rest:
            return None
        most = self.number if self.is_draw else 1
        items = [face for face, n in faces.counts.items() for _ in range(int(min(n[1], most)))]
        return Throw(self.number, tuple(items), (), self.is_draw) if items else None


class Steps:
    def __init__(self, game: Game, evaluator: Evaluator, checks: Checks) -> None:
        self.game, self.evaluator, self.checks = game, evaluator, checks
        self.relations, self.stock = Relations(game, evaluator), Stock(game, evaluator)
        self.own = [*map(variable, game.rules.own), *map(drift_of, self.relations.formulas)]
        """The variables of which each player has their own."""
        self.blocks = Blocks(game, evaluator, self.relations, self.stock)

    def control(self, env: Env) -> tuple[int, Hashable]:
        """What states at one step must share to be joined, after a rank in which to take them."""
        return 0, env[MARKS]

    def value(self, expression: Expression, env: Env) -> Any:
        return self.evaluator.value(self.evaluator.terms.parsed(expression.code), env)

    def enter(self, step: Step, env: Env) -> Iterator[Arrival | PendingThrow | PendingChoice]:
        """Enter a step, and give where that leads: on to another, or to waiting for an event."""
        envs = [env]
        if step.when:
            skipping = self.checks.assume(step.when, env, False)
            yield from (Arrival(step.following, _tidied(each)) for each in skipping)
            envs = self.checks.assume(step.when, env, True)
        for each in envs:
            if step.throw:
                for dice in self._dice(step, each):
                    yield from [dice] if dice.number else self.thrown(dice, ())
            elif step.moves:
                for case in self._cases(step, each):
                    yield from self._choice(PendingChoice(self.evaluator, step, case))
            else:
                yield from self._rest(step, [each], ())

    def _dice(self, step: Step, env: Env) -> Iterator[PendingThrow]:
        """List the throws that a step can wait for, one for each number of dice."""
        throw = step.throw
        assert throw
        with suppress(UnreachableError):
            count = self.value(throw.count, env) if throw.count else 1
            span = as_range(count)
            for number in range(int(max(0, span.low)), int(min(span.high, limits.PLAY_DICE)) + 1):
                with suppress(UnreachableError):
                    meet(count, number)
                    case = dict(env)
                    if throw.count and not is_exact(count) and is_whole(count):
                        form = sum_of(self.evaluator.terms.parsed(throw.count.code))
                        self.evaluator.conditions.bound(form, case, number)
                    faces = self._faces(throw, case, number)
                    # A draw takes all there is, if that is less than its count.
                    size = as_bag(faces).size if throw.removal and throw.count else (inf, inf)
                    for drawn in range(int(min(size[0], number)), int(min(size[1], number)) + 1):
                        yield self._drawing(PendingThrow(step, case, drawn, faces), drawn < number)

    def _faces(self, throw: ThrowRule, env: Env, number: int) -> Any:
        """What can come up. Where a draw may reach several piles, that is any of their cards."""
        faces = self.value(throw.faces, env)
        if not (piles := self._other_piles(throw, env, number)):
            return faces
        whole = as_bag(reduce(lists.concatenated, piles, as_bag(faces)))
        counts = {item: (0.0, high) for item, (_, high) in whole.counts.items()}
        return Bag(counts, whole.rest, whole.size, False)

    def _other_piles(self, throw: ThrowRule, env: Env, number: int) -> list[Any]:
        """Those of a draw's `top` and `refill` that it may take cards from."""
        may_run_out = throw.refill and as_bag(self.value(throw.faces, env)).size[0] < number
        piles = filter(None, (throw.top, throw.refill if may_run_out else None))
        return [cards for pile in piles if (cards := self.value(pile, env)) != ()]

    def _drawing(self, dice: PendingThrow, takes_all: bool) -> PendingThrow:
        if not (takes_all and dice.step.throw and is_list(dice.faces)):
            return dice
        if self._other_piles(dice.step.throw, dice.env, dice.number + 1):
            return dice
        env, short = dict(dice.env), Bag({}, ANY, (dice.number, dice.number), False)
        with suppress(UnreachableError):
            term = self.evaluator.terms.parsed(dice.step.throw.faces.code)
            self.evaluator.conditions.narrow(term, env, short)
            return dice._replace(env=env, faces=meet(dice.faces, short))
        return dice

    def _cases(self, step: Step, env: Env) -> Iterator[Env]:
        """Split a state on the short lists of this turn that a `require` looks into.

        Moves with picks are split by those, which is costly enough.
        """
        scopes, cases = self.game.rules.scopes, {}
        if not any(move.picks for move in step.moves.values()):
            for name in sorted(step.legality_reads):
                value = env.get(variable(name), ANY)
                is_open = scopes.get(name) == "turn" and not (is_exact(value) or is_number(value))
                if is_open and (found := cases_of(value, _MOST_CASES)):
                    cases[variable(name)] = found
        while prod(map(len, cases.values())) > _MOST_CASES:
            del cases[min(cases, key=lambda n: as_bag(env[n]).size[0] if is_list(env[n]) else 1)]
        for values in product(*cases.values()):
            yield {**env, **dict(zip(cases, values, strict=True))}

    def _choice(self, choice: PendingChoice) -> Iterator[Arrival | PendingChoice]:
        step, stuck = choice.step, choice.step.stuck
        if not stuck or choice.options:
            yield choice
        if stuck and not any(option.is_certain for option in choice.options):
            yield from self._stuck(step, choice.env)

    def _stuck(self, step: Step, before: Env) -> Iterator[Arrival]:
        stuck = step.stuck
        assert stuck
        for env in self.blocks.run(stuck.do, [before]):
            if stuck.finish is None:
                arrivals = self._jumps(stuck.then, [env], step.following)
            else:
                arrivals = [self.checks.closed(stuck.finish, env[SEAT], Arrival(TURN_END, env))]
            yield from self._checked(step, arrivals)

    def outcomes(self, dice: PendingThrow, most: int) -> list[Any]:
        """The outcomes of a throw one by one if they are few, or else as one abstract list."""
        throw = dice.widest()
        is_followed = dice.is_draw and self.stock.is_tracked  # The stock ties its cards together.
        if throw and throw.size <= max(most, 0 if is_followed else _MOST_SINGLE_FACES):
            return [faces for faces, _ in throw.outcomes]
        size = dice.number, dice.number
        with suppress(UnreachableError):
            if dice.is_draw:
                return [lists.part_of(dice.faces, size, True)]
            parts = lists.parts_of(dice.faces).parts
            return [gathered([(face, (0, dice.number)) for face, _ in parts], size, True)]
        return []

    def thrown(self, dice: PendingThrow, faces: Any) -> list[Arrival]:
        step, throw, env = dice.step, dice.step.throw, dict(dice.env)
        assert throw
        envs = [env]
        with suppress(UnreachableError):
            shown = faces if throw.count else operate("item", [faces, 0])
            if throw.keep:
                shown = operate("f_sorted", [operate("add", [self.value(throw.keep, env), faces])])
            if throw.removal:
                if not self._other_piles(throw, env, dice.number):
                    self._needs(throw.faces, faces, env)
                envs = list(map(dict, self.blocks.run(throw.removal, [{**env, DRAWN: faces}])))
            for each in envs:
                contents = self.stock.note_draw(throw, faces, each) if throw.removal else UNKNOWN
                if throw.into:
                    self.blocks.assign(variable(throw.into), shown, each, None, contents)
            return self._rest(step, envs, ())
        return []

    def _needs(self, deck: Expression, drawn: Any, env: Env) -> None:
        """Narrow a deck to hold what was drawn from it."""
        if is_list(self.value(deck, env)):
            items = as_bag(drawn)
            counts = {item: (low, inf) for item, (low, _) in items.counts.items() if low}
            needed = Bag(counts, ANY, (items.size[0], inf), False)
            self.evaluator.conditions.narrow(self.evaluator.terms.parsed(deck.code), env, needed)

    def moved(self, step: Step, option: Option) -> list[Arrival]:
        return self._rest(step, self.blocks.run(option.rule.do, [option.env]), option.rule.then)

    def _rest(self, step: Step, envs: list[Env], first: Jumps) -> list[Arrival]:
        """Finish a step: run its `do`, then follow the jumps in `first`, or else its own `then`."""
        envs = self.blocks.run(step.do, envs)
        return self._checked(step, self._jumps([*first, *step.then], envs, step.following))

    def _jumps(self, jumps: Jumps, envs: list[Env], otherwise: int) -> list[Arrival]:
        arrivals, assume = list[Arrival](), self.checks.assume
        for target, test in jumps:
            if not test:
                return arrivals + [Arrival(target, env) for env in envs]
            arrivals += [Arrival(target, each) for env in envs for each in assume(test, env, True)]
            envs = [each for env in envs for each in assume(test, env, False)]
        return arrivals + [Arrival(otherwise, env) for env in envs]

    def _checked(self, step: Step, arrivals: Sequence[Arrival]) -> list[Arrival]:
        found = (each for arrival in arrivals for each in self.checks.after(step, arrival))
        return [Arrival(at, self.finished(env)) for at, env in found]

    def finished(self, env: Env) -> Env:
        """The state without what lasts for only one step."""
        return _tidied(self.stock.settled(env))


def _tidied(env: Env) -> Env:
    """Drop the variables that last for only one step."""
    passing = local(""), "value", ARGUMENTS, FACTS, CONTENTS
    return {name: value for name, value in env.items() if not name.startswith(passing)}
