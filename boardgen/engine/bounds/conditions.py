"""Narrows an abstract state to the part in which a condition is true, or false."""

from collections import defaultdict
from math import inf
from typing import Any

from boardgen.engine.bounds.domain import lists, ranges
from boardgen.engine.bounds.domain.lattice import as_bag, meet, other_than, truth, where_truth_is
from boardgen.engine.bounds.domain.values import (
    ANY,
    AbstractMap,
    AbstractTuple,
    Bag,
    Count,
    OneOf,
    OpenMap,
    PlayerRef,
    UnreachableError,
    is_exact,
    is_list,
    is_number,
    numbers,
    one_of,
)
from boardgen.engine.bounds.environments import FACTS, Env, joined, key_in
from boardgen.engine.bounds.linear import (
    Evaluate,
    Fact,
    Sum,
    added_up,
    is_whole,
    sum_of,
    whole_terms,
)
from boardgen.engine.bounds.terms import Term
from boardgen.engine.language.names import variable

_MOST_BRANCHES = 4
_MOST_THRESHOLDS = 64


def holding(item: Any, count: Count) -> Bag:
    """The bag that stands for every list that holds this item so many times."""
    return Bag({item: count}, ANY, (0, inf), False)


class Conditions:
    def __init__(self, evaluate: Evaluate) -> None:
        self._value = evaluate
        self.thresholds: defaultdict[str, set[float]] = defaultdict(set)
        """For each variable, the bounds that conditions have put on it, for widening."""
        self.compared: set[tuple[str, ...]] = set()
        """Lists whose counts are compared, so that a bound on one may hold for the others."""

    def note_bounds(self, term: Term, *bounds: float) -> None:
        for name in term.reads:
            if len(self.thresholds[name]) < _MOST_THRESHOLDS:
                self.thresholds[name].update(bound for bound in bounds if abs(bound) < inf)

    def learned_thresholds(self) -> dict[str, set[float]]:
        found = {name: set(bounds) for name, bounds in self.thresholds.items()}
        for names in self.compared:
            for name in names:
                found.setdefault(name, set()).update(*(self.thresholds[other] for other in names))
        return found

    def assume(self, term: Term, env: Env, wanted: bool = True) -> list[Env]:
        """Narrow a state to where a condition is as wanted. The result may be in several parts."""
        try:
            answer = truth(self._value(term, env))
            if answer is not None:
                return [env] if answer is wanted else []
            found = self._undecided(term, env, wanted)
        except UnreachableError:
            return []
        return found if len(found) <= _MOST_BRANCHES else [joined(found)]

    def _each(self, term: Term, envs: list[Env], wanted: bool) -> list[Env]:
        return [after for env in envs for after in self.assume(term, env, wanted)]

    def _undecided(self, term: Term, env: Env, wanted: bool) -> list[Env]:
        unknown = [name for name in term.reads if not is_exact(env.get(name, ANY))]
        if len(unknown) == 1 and type(env.get(unknown[0])) is OneOf:
            name = unknown[0]
            cases = env[name].options
            fitting = [each for each in cases if self.assume(term, {**env, name: each}, wanted)]
            return [{**env, name: one_of(fitting)}]
        term = term.body
        if term.kind == "not":
            return self.assume(term.parts[0], env, not wanted)
        if term.kind in ("and", "or"):
            goes_on, stopped, envs = term.kind == "and", list[Env](), [env]
            for part in term.parts:
                stopped += self._each(part, envs, wanted) if wanted is not goes_on else []
                envs = self._each(part, envs, goes_on)
            return envs if wanted is goes_on else stopped
        if term.kind == "if":
            test, then, otherwise = term.parts
            taken = self._each(then, self.assume(test, env, True), wanted)
            return taken + self._each(otherwise, self.assume(test, env, False), wanted)
        env = dict(env)
        self._narrow_to_answer(term, env, wanted)
        return [env]

    def _narrow_to_answer(self, term: Term, env: Env, wanted: bool) -> None:
        if term.kind not in ("<", "<=", "==", "contains", "f_within"):
            self.narrow(term, env, where_truth_is(self._value(term, env), wanted))
            return
        left, right = term.parts
        a, b = self._value(left, env), self._value(right, env)
        if term.kind == "contains":
            if is_list(a) and is_exact(b):
                self.narrow(left, env, holding(b, (1, inf) if wanted else (0, 0)))
            elif wanted and (is_list(a) or isinstance(a, dict | AbstractMap)):
                self.narrow(right, env, lists.any_item(a))
        elif term.kind == "f_within":
            if wanted and is_list(a) and is_list(b):
                needed = {item: (low, inf) for item, (low, _) in as_bag(a).counts.items() if low}
                self.narrow(right, env, Bag(needed, ANY, (0, inf), False))
        elif term.kind == "==":
            self._equality(left, right, env, wanted)
        elif is_number(a) and is_number(b):
            is_strict = (term.kind == "<") is wanted
            self._order(*((left, right) if wanted else (right, left)), env, is_strict)

    def _equality(self, left: Term, right: Term, env: Env, wanted: bool) -> None:
        for one, other in ((left, right), (right, left)):
            value = self._value(other, env)
            if isinstance(value, int):
                self.note_bounds(one, value - 1, value, value + 1)
            if wanted:
                self.narrow(one, env, value)
            elif is_exact(value):
                self.narrow(one, env, other_than(self._value(one, env), value))
        if wanted and is_whole(self._value(left, env)) and is_whole(self._value(right, env)):
            self.bound(sum_of(left).plus(sum_of(right), -1), env, 0)

    def _order(self, less: Term, more: Term, env: Env, is_strict: bool) -> None:
        difference = sum_of(more).plus(sum_of(less), -1)
        a, b = (ranges.as_range(self._value(side, env)) for side in (less, more))
        are_whole = a.stride is not None and b.stride is not None
        if not (are_whole and self.bound(difference, env, numbers(int(is_strict), inf))):
            self.narrow(less, env, numbers(-inf, b.high, None))
            self.narrow(more, env, numbers(a.low, inf, None))

    def bound(self, form: Sum, env: Env, allowed: Any) -> bool:
        """Narrow a sum's terms so that its value is allowed. False if they may not be whole."""
        if (values := whole_terms(form, env, self._value)) is None:
            return False
        fact = Fact(form, meet(added_up(form, values), allowed))
        for term, factor in form.terms:
            if not is_exact(values[term]):
                others = added_up(form.plus(Sum(((term, factor),)), -1), values)
                span = ranges.as_range(ranges.subtract(allowed, others))
                low, high = sorted((span.low / factor, span.high / factor))
                self.note_bounds(term, low - 1, low, high, high + 1)
                self.narrow(term, env, numbers(low, high))
        counted = (term.parts[0] for term, _ in form.terms if term.kind == "f_count")
        self.compared.add(tuple(name for items in counted for name in items.reads))
        env[FACTS] = (*env.get(FACTS, ()), fact)
        return True

    def narrow(self, term: Term, env: Env, allowed: Any) -> None:
        """Change `env` to hold only states in which the term has one of the allowed values."""
        term = term.body
        if term.kind == "name":
            env[term.detail] = meet(env.get(term.detail, ANY), allowed)
        elif term.kind in ("f_len", "f_count") and is_list(self._value(term.parts[0], env)):
            span = ranges.as_range(meet(self._value(term, env), allowed))
            if term.kind == "f_len":
                self.narrow(term.parts[0], env, Bag({}, ANY, (span.low, span.high), False))
            elif is_exact(item := self._value(term.parts[1], env)):
                self.narrow(term.parts[0], env, holding(item, (span.low, span.high)))
        elif term.kind == "item" and is_exact(key := self._value(term.parts[1], env)):
            whole, part = self._value(term.parts[0], env), meet(self._value(term, env), allowed)
            if type(whole) in (AbstractMap, OpenMap, AbstractTuple):
                self.narrow(term.parts[0], env, lists.replaced(whole, key, part))
            elif type(whole) is PlayerRef and key != "seat":
                env[key_in(env, whole.seat, variable(key))] = part
