"""Keeps linear facts about sums of terms, by which a condition can bound a later assignment.

After `coins >= cost`, the fact that `coins - cost` is not negative is kept, so `coins -= cost`
leaves 0 or more even where neither number is known.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from boardgen.engine.bounds.domain import ranges
from boardgen.engine.bounds.domain.lattice import meet
from boardgen.engine.bounds.domain.values import UnreachableError, is_number
from boardgen.engine.bounds.environments import FACTS, Env
from boardgen.engine.bounds.terms import Term

Evaluate = Callable[[Term, Env], Any]
_WORTH_INLINING = {"add", "subtract", "negate", "multiply", "name", "constant", "f_count", "f_len"}


class Sum(NamedTuple):
    """A linear expression: terms, each with its factor, and a constant."""

    terms: tuple[tuple[Term, int], ...] = ()
    constant: int = 0

    def plus(self, other: "Sum", factor: int = 1) -> "Sum":
        factors = dict(self.terms)
        for term, own in other.terms:
            factors[term] = factors.get(term, 0) + own * factor
        terms = tuple(pair for pair in factors.items() if pair[1])
        return Sum(terms, self.constant + other.constant * factor)


class Fact(NamedTuple):
    sum: Sum
    value: Any


@lru_cache(maxsize=4096)
def sum_of(term: Term) -> Sum:
    """Rewrite a term as a sum, which equals it if each of the sum's terms is a whole number."""
    if term.kind == "call" and term.body.kind in _WORTH_INLINING:
        return sum_of(term.body)
    if term.kind == "constant" and isinstance(term.detail, int):
        return Sum((), term.detail)
    if term.kind == "negate":
        return Sum().plus(sum_of(term.parts[0]), -1)
    if term.kind in ("add", "subtract", "multiply"):
        left, right = map(sum_of, term.parts)
        if term.kind != "multiply":
            return left.plus(right, 1 if term.kind == "add" else -1)
        if not (left.terms and right.terms):
            scaled, factor = (left, right) if left.terms else (right, left)
            return Sum().plus(scaled, factor.constant)
    return Sum(((term, 1),))


def is_whole(value: Any) -> bool:
    return is_number(value) and ranges.as_range(value).stride is not None


def whole_terms(form: Sum, env: Env, evaluate: Evaluate) -> dict[Term, Any] | None:
    """The value of each term of a sum; None unless all are whole numbers."""
    with suppress(UnreachableError):
        values = {term: evaluate(term, env) for term, _ in form.terms}
        if all(map(is_whole, values.values())):
            return values
    return None


def added_up(form: Sum, values: Mapping[Term, Any]) -> Any:
    parts = (values[t] if n == 1 else ranges.multiply(values[t], n) for t, n in form.terms)
    return reduce(ranges.add, parts, form.constant)


def bounded(form: Sum, env: Env, evaluate: Evaluate) -> Any:
    """Evaluate a sum, narrowed by the known facts. None if its terms may not be whole numbers."""
    if (values := whole_terms(form, env, evaluate)) is None:
        return None
    found, factors = added_up(form, values), dict(form.terms)
    for fact in env.get(FACTS, ()):
        shared = (factors[term] // n for term, n in fact.sum.terms if term in factors)
        for factor in dict.fromkeys(filter(None, shared)):
            rest = form.plus(fact.sum, -factor)
            if (others := whole_terms(rest, env, evaluate)) is not None:
                known = ranges.multiply(fact.value, factor)
                found = meet(found, ranges.add(known, added_up(rest, others)))
    return found


def without_facts_on(env: Env, name: str) -> None:
    """Drop the facts that an assignment to this variable may make untrue."""
    if facts := env.get(FACTS):
        env[FACTS] = tuple(
            fact for fact in facts if all(name not in term.reads for term, _ in fact.sum.terms)
        )
