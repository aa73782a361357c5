"""Finds the moves that may be legal in an abstract state."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from boardgen.engine.bounds.conditions import holding
from boardgen.engine.bounds.domain.lattice import meet, truth
from boardgen.engine.bounds.domain.lists import parts_of
from boardgen.engine.bounds.domain.values import (
    ANY,
    UnreachableError,
    is_exact,
    is_list,
    options_of,
)
from boardgen.engine.bounds.environments import Env
from boardgen.engine.bounds.evaluator import Evaluator
from boardgen.engine.language.names import local
from boardgen.engine.rules import MoveRule, Requirement, Step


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
        """Extend an option by each value that its next pick can have, legal or not."""
        evaluator = self._evaluator
        name, listed = list(option.rule.picks.items())[len(option.picks)]
        term = evaluator.terms.parsed(listed.code)
        try:
            items = evaluator.value(term, option.env)
            parts = parts_of(items).parts
        except UnreachableError:
            return
        values: dict[Any, bool] = {}
        for value, (fewest, _) in parts:
            for each in options_of(value):
                values[each] = values.get(each, False) or (fewest > 0 and is_exact(value))
        for value, is_offered in values.items():
            evaluator.work.spend(1)
            with suppress(UnreachableError):
                pick, env = meet(value, wanted), dict(option.env)
                if is_exact(pick) and not is_offered and is_list(items):
                    evaluator.conditions.narrow(term, env, holding(pick, (1, inf)))
                env[local(name)] = pick
                picks = *option.picks, pick
                yield Option(option.rule, picks, env, option.is_certain and is_offered)
