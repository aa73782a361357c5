"""Evaluates a term in an abstract state."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from math import prod
from typing import Any

from boardgen.engine.bounds.conditions import Conditions
from boardgen.engine.bounds.domain.cases import cases_of
from boardgen.engine.bounds.domain.lattice import MOST_OPTIONS, join_all, truth, where_truth_is
from boardgen.engine.bounds.domain.lists import ONCE, Parts, parts_of
from boardgen.engine.bounds.domain.operations import operate
from boardgen.engine.bounds.domain.ranges import times
from boardgen.engine.bounds.domain.values import (
    ANY,
    Abstract,
    Bag,
    Count,
    OneOf,
    PlayerRef,
    UnreachableError,
    is_exact,
    items_in,
    options_of,
    record,
)
from boardgen.engine.bounds.environments import Env, joined, key_in
from boardgen.engine.bounds.terms import HOISTED, Loop, Target, Term, Terms
from boardgen.engine.bounds.work import TooHardError, Work
from boardgen.engine.language.functions import FUNCTIONS
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.names import variable
from boardgen.engine.language.program import FAILURES

_NO_ANSWER = object()
_LAZY = {f"f_{name}" for name, function in FUNCTIONS.items() if function.is_lazy}
_METER_PER_UNIT = 16
_ABSTRACT_COST = 3
_MOST_SHARED_CASES = 4
_MOST_WORK = 6_000
"""An expression that takes more work than this, such as a search of a board, can be anything."""


def unpacked(target: Target, value: Any) -> Iterator[tuple[str, Any]]:
    """Pair each name of an assignment's target with its part of the value."""
    if isinstance(target, str):
        yield target, value
        return
    if (items := items_in(value)) is not None and len(items) != len(target):
        raise UnreachableError
    for index, part in enumerate(target):
        is_row = items is not None or all(isinstance(each, tuple) for each in options_of(value))
        yield from unpacked(part, operate("item", [value, index]) if is_row else ANY)


class Evaluator:
    """Evaluates and caches terms. Raises UnreachableError where the rules fail in every state."""

    def __init__(self, terms: Terms, shows_players: bool, work: Work) -> None:
        self.terms, self.work, self._shows_players = terms, work, shows_players
        self.conditions = Conditions(self.value)
        self._known: dict[tuple[Term, tuple[Any, ...]], Any] = {}
        self._too_costly: set[Term] = set()
        self._is_nested = False

    def value(self, term: Term, env: Env) -> Any:
        if term.kind == "name":
            return env.get(term.detail, ANY)
        if term.kind == "constant":
            return term.detail
        inputs = tuple([env.get(name, ANY) for name in term.reads])
        self.work.spend(1)
        found = self._known.get((term, inputs), _NO_ANSWER)
        if found is _NO_ANSWER:
            found = self._by_cases(term, inputs)
            is_of_inputs = found is not _NO_ANSWER or not self._shows_players
            if found is _NO_ANSWER:
                self.work.spend(_ABSTRACT_COST)
                found = (self._interpreted if self._is_nested else self._within_limit)(term, env)
            if is_of_inputs:
                self._known[term, inputs] = found
        return found

    def _by_cases(self, term: Term, inputs: tuple[Any, ...]) -> Any:
        """Run the compiled code, if the inputs are exact or have few alternatives."""
        if any(isinstance(each, Abstract) and type(each) is not OneOf for each in inputs):
            return _NO_ANSWER
        choices = list(map(options_of, inputs))
        if prod(map(len, choices)) > MOST_OPTIONS:
            return _NO_ANSWER
        results = []
        for case in product(*choices):
            METER.used = 0
            try:
                results.append(term.run(*case))
            except (RuleError, NameError):
                return _NO_ANSWER
            except FAILURES:
                continue
            finally:
                self.work.spend(1 + METER.used // _METER_PER_UNIT)
        return join_all(results)

    def _within_limit(self, term: Term, env: Env) -> Any:
        if term in self._too_costly:
            return ANY
        self._is_nested = True
        try:
            with self.work.at_most(_MOST_WORK):
                return self._interpreted(term, env)
        except TooHardError:
            self.work.spend(0)  # This raises again if all the work is used up.
            self._too_costly.add(term)
            return ANY
        finally:
            self._is_nested = False

    def _interpreted(self, term: Term, env: Env) -> Any:
        match term.kind:
            case "call":
                return self._call(term, env)
            case "and" | "or":
                return join_all(self._operands(term, env))
            case "if":
                return join_all(self._branches(term, env))
            case "list_of":
                return self._items(term, env).as_value()
            case "map_of" | "map":
                return self._map(term, env)
        if term.kind in _LAZY and len(term.parts) - len(term.detail) == 1:
            first, *others = term.parts
            if term.kind == "f_sum" and not others and (sums := self._sums_by_cases(first, env)):
                return join_all(sums)
            if first.kind == "list_of":
                arguments = [self._items(first, env), *(self.value(part, env) for part in others)]
                return operate(term.kind, arguments, term.detail)
        return self._operation(term, [self.value(part, env) for part in term.parts], env)

    def _call(self, term: Term, env: Env) -> Any:
        names, body = self.terms.definition(term.detail)
        given = dict(zip(names, [self.value(part, env) for part in term.parts], strict=True))
        found = self.value(body, env | given if self._shows_players else given)
        if body.kind in ("f_min", "f_max", "if"):  # It may cap what is passed to it.
            for name, part in zip(names, term.parts, strict=True):
                self.conditions.note_bounds(part, *self.conditions.thresholds.get(name, ()))
        return found

    def _sums_by_cases(self, items: Term, env: Env) -> list[Any]:
        """Sum once for each value of a call that all items share, such as a bonus on each."""
        for shared, rest in items.hoisted if items.kind == "list_of" else ():
            with suppress(UnreachableError):
                value = self.value(shared, env)
                if not is_exact(value) and (cases := cases_of(value, _MOST_SHARED_CASES)):
                    return list(self._sums(rest, env, cases))
        return []

    def _sums(self, items: Term, env: Env, cases: list[Any]) -> Iterator[Any]:
        for case in cases:
            with suppress(UnreachableError):
                yield operate("f_sum", [self._items(items, {**env, HOISTED: case})])

    def _operation(self, term: Term, arguments: list[Any], env: Env) -> Any:
        if term.kind in ("f_min", "f_max"):
            self.conditions.note_bounds(term, *(each for each in arguments if type(each) is int))
        if term.kind == "item" and self._shows_players and is_exact(key := arguments[1]):
            players = options_of(arguments[0])
            if all(type(each) is PlayerRef for each in players):
                if key == "seat":
                    return join_all(each.seat for each in players)
                return join_all(env.get(key_in(env, p.seat, variable(key)), ANY) for p in players)
        return operate(term.kind, arguments, term.detail)

    def _operands(self, term: Term, env: Env) -> Iterator[Any]:
        """The values that an `and` or an `or` can give, one for each operand where it can stop."""
        goes_on = term.kind == "and"
        with suppress(UnreachableError):
            for part in term.parts[:-1]:
                if truth(value := self.value(part, env)) is not goes_on:
                    with suppress(UnreachableError):
                        yield where_truth_is(value, not goes_on)
                    if not (envs := self.conditions.assume(part, env, goes_on)):
                        return
                    env = joined(envs)
            yield self.value(term.parts[-1], env)

    def _branches(self, term: Term, env: Env) -> Iterator[Any]:
        for branch, wanted in zip(term.parts[1:], (True, False), strict=True):
            if envs := self.conditions.assume(term.parts[0], env, wanted):
                with suppress(UnreachableError):
                    yield self.value(branch, joined(envs))

    def parts(self, term: Term, value: Any, env: Env) -> Parts:
        """The items of a list that a term has given, in their order if that can be told."""
        if type(value) is not Bag:
            return parts_of(value)
        if term.body.kind == "list_of":
            return self._items(term.body, env)
        parts, size, _ = parts_of(value)
        are_single = all(type(item) is int and count[1] == 1 for item, count in parts)
        is_ordered = value.is_sorted and are_single
        return Parts(sorted(parts) if is_ordered else parts, size, is_ordered)

    def _items(self, term: Term, env: Env) -> Parts:
        """Evaluate the items of a comprehension. Those of a map are pairs of key and value."""

        def item(inner: Env) -> Any:
            values = [self.value(part, inner) for part in term.parts]
            return values if term.kind == "map_of" else values[0]

        rounds, size, is_ordered = self._rounds(term.detail, env)
        parts = []
        for inner, count in rounds:
            with suppress(UnreachableError):  # `any` or `all` may stop before it gets here.
                parts.append((item(inner), count))
        return Parts(parts, size, is_ordered)

    def _rounds(self, loops: Sequence[Loop], env: Env) -> Parts:
        """The state in each round of some nested loops, with how often that round is made."""
        if not loops:
            return Parts([(env, ONCE)], ONCE, True)
        target, items, tests = loops[0]
        parts, size, is_ordered = parts_of(self.value(items, env))
        rounds, sizes = list[tuple[Env, Count]](), list[Count]()
        for value, (low, high) in parts:
            self.work.spend(1)
            try:
                inner, is_certain = self._passing(tests, {**env, **dict(unpacked(target, value))})
                deeper = self._rounds(loops[1:], inner)
            except UnreachableError:
                sizes.append((0, 0))
                continue
            low *= is_certain
            rounds += [(e, (low * n[0], times(high, n[1]))) for e, n in deeper.parts]
            sizes.append((deeper.size[0] * is_certain, deeper.size[1]))
            is_ordered &= deeper.is_ordered
        fewest = size[0] * min((low for low, _ in sizes), default=0)
        most = times(size[1], max((high for _, high in sizes), default=0))
        return Parts(rounds, (fewest, most), is_ordered)

    def _passing(self, tests: Sequence[Term], env: Env) -> tuple[Env, bool]:
        """Narrow a state to where some tests pass, and say whether they pass in all of it."""
        is_certain = True
        for test in tests:
            if not (envs := self.conditions.assume(test, env)):
                raise UnreachableError
            is_certain &= truth(self.value(test, env)) is True
            env = joined(envs)
        return env, is_certain

    def _map(self, term: Term, env: Env) -> Any:
        if term.kind == "map":
            values = [self.value(part, env) for part in term.parts]
            pairs = list(zip(values, values[len(values) // 2 :], strict=False))
        else:
            parts, _, is_ordered = self._items(term, env)
            if not is_ordered or any(count != ONCE for _, count in parts):
                return ANY
            pairs = [pair for pair, _ in parts]
        return record(dict(pairs)) if all(is_exact(key) for key, _ in pairs) else ANY
