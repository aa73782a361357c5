"""Finds the moves that may be legal in an abstract state."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from boardgen.engine.bounds.conditions import holding
from boardgen.engine.bounds.domain.lattice import (
    MOST_OPTIONS,
    admits,
    are_places,
    meet,
    merged,
    truth,
)
from boardgen.engine.bounds.domain.lists import parts_of
from boardgen.engine.bounds.domain.values import (
    ANY,
    Bag,
    OneOf,
    UnreachableError,
    is_exact,
    is_list,
    options_of,
)
from boardgen.engine.bounds.environments import Env
from boardgen.engine.bounds.evaluator import Evaluator, unpacked
from boardgen.engine.bounds.stock import LEDGER, picked_from
from boardgen.engine.bounds.terms import Loop, Term
from boardgen.engine.language.names import local
from boardgen.engine.language.values import FrozenMap
from boardgen.engine.rules import MoveRule, Requirement, Step

_PLACES_IN_UNIT = 4
_MOST_CARDS = 8
"""In a game that has a stock, more cards than this that may be on offer are taken as one."""


class Option(NamedTuple):
    """A move that may be legal."""

    rule: MoveRule
    picks: tuple[Any, ...]
    env: Env
    """The states in which it is legal, with its picks among the variables."""
    is_certain: bool
    """Whether it is one exact move, and legal in every state."""


class PendingChoice:
    """A step that waits for a move."""

    def __init__(self, evaluator: Evaluator, step: Step, env: Env) -> None:
        self._evaluator, self.step, self.env = evaluator, step, env
        self._most_cards = _MOST_CARDS if LEDGER in env else inf

    @cached_property
    def options(self) -> list[Option]:
        return [option for name in self.step.moves for option in self.matching(name)]

    def matching(self, name: str, picks: Sequence[Any] | None = None) -> Iterator[Option]:
        """List the options for one move. With `picks`, only those that can have these picks."""
        rule = self.step.moves[name]
        wanted = [ANY] * len(rule.picks) if picks is None else picks
        return self._completed(Option(rule, (), self.env, True), rule.requirements, wanted)

    def _completed(
        self, option: Option, untested: Sequence[Requirement], wanted: Sequence[Any]
    ) -> Iterator[Option]:
        """Make an option's other picks, and test each `require` once those it reads are made."""
        evaluator, to_come = self._evaluator, list(option.rule.picks)[len(option.picks) :]
        later, options = [], [option]
        for requirement in untested:
            term = evaluator.terms.parsed(requirement.that.code)
            if any(local(name) in term.reads for name in to_come):
                later.append(requirement)
                continue
            tested, options = options, []
            for each in tested:
                for env in evaluator.conditions.assume(term, each.env):
                    is_certain = each.is_certain and truth(evaluator.value(term, each.env)) is True
                    options.append(each._replace(env=env, is_certain=is_certain))
        for each in options:
            if not to_come:
                yield each
                continue
            for longer in self.with_pick(each, wanted[len(each.picks)]):
                yield from self._completed(longer, later, wanted)

    def with_pick(self, option: Option, wanted: Any = ANY) -> Iterator[Option]:
        """Extend an option by each value that its next pick can have, legal or not.

        Many cells or cards are one option between them, as each would cost as much as a turn.
        """
        evaluator = self._evaluator
        name, listed = list(option.rule.picks.items())[len(option.picks)]
        try:
            term, sieve = self._source(evaluator.terms.parsed(listed.code), option.env)
            items = evaluator.value(term, option.env)
            offered = _offered(items)
        except UnreachableError:
            return
        if _are_many_places(offered):
            evaluator.work.spend(len(offered) // _PLACES_IN_UNIT)
            offered = {value: n for value, n in offered.items() if admits(wanted, value)}
        if _are_many_places(offered):
            env = option.env | {local(name): _any_place(offered)}
            yield Option(option.rule, (*option.picks, OneOf(offered)), env, False)
            return
        cards = [
            value for value, is_sure in offered.items() if not is_sure and admits(wanted, value)
        ]
        if len(cards) > self._most_cards and all(isinstance(card, FrozenMap) for card in cards):
            evaluator.work.spend(len(cards))
            offered = {value: True for value, is_sure in offered.items() if is_sure}
            env = option.env | {local(name): merged(cards)} | picked_from(term, local(name), cards)
            yield Option(option.rule, (*option.picks, OneOf(cards)), env, False)
        for value, is_offered in offered.items():
            evaluator.work.spend(1)
            with suppress(UnreachableError):
                pick, env = meet(value, wanted), dict(option.env)
                if is_exact(pick) and not is_offered and is_list(items):
                    evaluator.conditions.narrow(term, env, holding(pick, (1, inf)))
                is_certain = self._surely_passes(sieve, pick, env) and is_offered
                env[local(name)] = pick
                picks = *option.picks, pick
                yield Option(option.rule, picks, env, option.is_certain and is_certain)

    def _source(self, term: Term, env: Env) -> tuple[Term, Loop | None]:
        """Split `[cell for cell in cells if ...]`, so that only a picked cell need be tested."""
        body = term.body
        if body.kind == "list_of" and not all(is_exact(env.get(n, ANY)) for n in body.reads):
            (loop, *deeper), [item] = body.detail, body.parts
            is_sieve = not deeper and item.kind == "name" and item.detail == loop.target
            if is_sieve and _are_many_places(_offered(self._evaluator.value(loop.items, env))):
                return loop.items, loop
        return term, None

    def _surely_passes(self, sieve: Loop | None, pick: Any, env: Env) -> bool:
        """Whether a pick passes the tests in every state. Raises UnreachableError if in none."""
        if not sieve:
            return True
        inner = env | dict(unpacked(sieve.target, pick))
        answers = {truth(self._evaluator.value(test, inner)) for test in sieve.tests}
        if False in answers:
            raise UnreachableError
        return None not in answers


def _offered(items: Any) -> dict[Any, bool]:
    """Each value that a list may hold, and whether it surely does."""
    values: dict[Any, bool] = {}
    for value, (fewest, _) in parts_of(items).parts:
        for each in options_of(value):
            values[each] = values.get(each, False) or (fewest > 0 and is_exact(value))
    return values


def _are_many_places(values: Collection[Any]) -> bool:
    return len(values) > MOST_OPTIONS and are_places(values)


def _any_place(places: Collection[Any]) -> Any:
    sizes = [len(place) for place in places if type(place) is tuple]
    return Bag({}, ANY, (min(sizes), max(sizes)), False) if len(sizes) == len(places) else ANY
