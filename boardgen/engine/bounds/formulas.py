"""Bounds the change in a figure that the rules work out afresh, as in `score = a + b`.

The new and the old value may both be wide ranges. But if the figure was equal to its formula
before, it changes only by what this turn's assignments do to that formula, which is often little.
"""

from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

from boardgen.engine.bounds.domain import ranges
from boardgen.engine.bounds.domain.cases import cases_of
from boardgen.engine.bounds.domain.lattice import join, join_all, truth
from boardgen.engine.bounds.domain.lists import ONCE, parts_of
from boardgen.engine.bounds.domain.operations import operate
from boardgen.engine.bounds.domain.values import ANY, UnreachableError, entries_in, is_exact
from boardgen.engine.bounds.environments import Env
from boardgen.engine.bounds.evaluator import Evaluator
from boardgen.engine.bounds.linear import is_whole, sum_of
from boardgen.engine.bounds.terms import Term, Terms
from boardgen.engine.game import Game
from boardgen.engine.language.names import PLAYER_COUNT, variable

_MOST_CASES = 12
_WHOLE_VARIABLE = object()


def formulas_of(game: Game, terms: Terms) -> dict[str, Term]:
    """Find the figures that a `do` sets from the player's other state, each with its formula."""
    if game.shows_players:
        return {}
    known, found = set(map(variable, [*game.rules.own, PLAYER_COUNT])), {}
    for block in (block for step in game.steps for block in step.blocks()):
        for line, following in zip(block.lines, block.lines[1:], strict=False):
            name, code = following.code.removesuffix(" = value"), line.code.removeprefix("value = ")
            if name in map(variable, game.figures) and code != line.code:
                term = terms.parsed(code)
                if term.reads and set(term.reads) <= known - {name}:
                    found[name] = term
    return found


class SingleChange(NamedTuple):
    """Two states that differ in one variable, or in one entry of a map, and in nothing else."""

    old: Env
    new: Env
    name: str
    key: Any

    def with_loop_variable(self, name: str, value: Any) -> "SingleChange":
        return self._replace(old={**self.old, name: value}, new={**self.new, name: value})


class Differences:
    """Bounds how much a formula changes. Raises UnreachableError where it cannot tell."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator, self._value = evaluator, evaluator.value
        self._known: dict[object, Any] = {}

    def on_assigning(self, part: Term, name: str, term: Term, env: Env) -> Any:
        """How much a part of a formula changes when a variable is set to a term."""
        inputs = {read: env.get(read, ANY) for read in (*part.reads, *term.reads)}
        if (key := (part, name, term, *inputs.values())) not in self._known:
            self._known[key] = self._by_cases(part, name, term, inputs)
        return self._known[key]

    def _by_cases(self, part: Term, name: str, term: Term, env: Env) -> Any:
        whole, key = env.get(name, ANY), _WHOLE_VARIABLE
        entries, old = entries_in(whole), whole
        if term.kind == "replaced" and term.parts[0].detail == name and entries is not None:
            place = self._value(term.parts[1], env)
            if is_exact(place) and place in entries:
                key, old = place, entries[place]
        found = []
        for case in cases_of(old, _MOST_CASES) or [old]:
            value = case if key is _WHOLE_VARIABLE else operate("replaced", [whole, key, case])
            before = {**env, name: value}
            after = {**env, name: self._value(term, before)}
            found.append(self._difference(part, SingleChange(before, after, name, key)))
        return join_all(found)

    def _difference(self, term: Term, change: SingleChange) -> Any:
        parts = (ranges.multiply(self._of_part(part, change), n) for part, n in sum_of(term).terms)
        return reduce(ranges.add, parts, 0)

    def _of_part(self, term: Term, change: SingleChange) -> Any:
        old, new = self._value(term, change.old), self._value(term, change.new)
        if not (is_whole(old) and is_whole(new)):
            raise UnreachableError
        if self._is_same(term := term.body, change):
            return 0
        if term.kind == "f_sum" and len(term.parts) == 1 and (rounds := self._rounds(term, change)):
            return reduce(ranges.add, (self._of_round(term.parts[0], each) for each in rounds), 0)
        return ranges.subtract(new, old)

    def _of_round(self, items: Term, change: SingleChange) -> Any:
        """The change in what one round of a comprehension adds to its sum."""
        tests, [item] = items.detail[0].tests, items.parts
        if all(self._is_as_true(test, change) for test in tests) and self._is_same(item, change):
            return 0
        old, new = (self._added(tests, item, env) for env in (change.old, change.new))
        return ranges.subtract(new, old)

    def _added(self, tests: tuple[Term, ...], item: Term, env: Env) -> Any:
        is_certain = True
        for test in tests:
            if (answer := truth(self._value(test, env))) is False:
                return 0
            is_certain &= bool(answer)
        return self._value(item, env) if is_certain else join(self._value(item, env), 0)

    def _rounds(self, call: Term, change: SingleChange) -> list[SingleChange]:
        """The rounds of the one loop in a function's argument, if they are known and unchanged."""
        items = call.parts[0]
        if items.kind != "list_of" or len(items.detail) > 1:
            return []
        target, listed, _ = items.detail[0]
        old, new = (parts_of(self._value(listed, env)) for env in (change.old, change.new))
        is_known = old == new and all(is_exact(item) and n == ONCE for item, n in old.parts)
        if not (is_known and isinstance(target, str)):
            return []
        return [change.with_loop_variable(target, item) for item, _ in old.parts]

    def _is_same(self, term: Term, change: SingleChange) -> bool:
        if change.name not in term.reads:
            return True
        try:
            return any(self._reasons_to_be_same(term.body, change))
        except UnreachableError:
            return False

    def _reasons_to_be_same(self, term: Term, change: SingleChange) -> Iterator[bool]:
        old, new = self._value(term, change.old), self._value(term, change.new)
        yield is_exact(old) and old == new
        is_entry = term.kind == "item" and term.parts[0].kind == "name"
        if is_entry and change.key is not _WHOLE_VARIABLE:
            key = self._value(term.parts[1], change.old)
            yield is_exact(key) and key != change.key and self._is_same(term.parts[1], change)
        if term.kind == "if":
            test, *branches = term.parts
            yield self._is_as_true(test, change) and all(self._is_same(b, change) for b in branches)
        elif term.kind in ("f_all", "f_any") and (rounds := self._rounds(term, change)):
            tests = *term.parts[0].detail[0].tests, *term.parts[0].parts
            yield all(self._is_as_true(test, each) for each in rounds for test in tests)
        elif term.parts and term.kind not in ("list_of", "map_of"):
            yield all(self._is_same(part, change) for part in term.parts)

    def _is_as_true(self, test: Term, change: SingleChange) -> bool:
        old, new = (truth(self._value(test, env)) for env in (change.old, change.new))
        return (old is not None and old == new) or self._is_same(test, change)
