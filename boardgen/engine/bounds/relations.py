"""Tracks ghost variables, which keep the relations between values that ranges alone would lose.

A *gain* is how much a figure has changed since the turn began. A *pool* is the most that a deck
and a list of this turn can hold between them, as when cards are drawn into a basket. A *drift* is
how far a figure's formula has moved since the figure was last set to it: see `formulas`.
"""

from dataclasses import dataclass
from typing import Any

from boardgen.engine.bounds.domain import lists, ranges
from boardgen.engine.bounds.domain.lattice import as_bag, join, meet
from boardgen.engine.bounds.domain.values import (
    ANY,
    ANY_NUMBER,
    UnreachableError,
    is_list,
    is_number,
)
from boardgen.engine.bounds.environments import Env
from boardgen.engine.bounds.evaluator import Evaluator
from boardgen.engine.bounds.formulas import Differences, formulas_of
from boardgen.engine.bounds.linear import Sum, bounded, is_whole, sum_of
from boardgen.engine.bounds.terms import Term
from boardgen.engine.game import Game
from boardgen.engine.language.names import local, variable

DRAWN = local("_drawn")


def gain_of(name: str) -> str:
    return f"gain of {name}"


def drift_of(name: str) -> str:
    """The name of a figure's drift. It is part of a player's state, as it outlasts a turn."""
    return f"drift of {name}"


@dataclass(frozen=True, slots=True)
class Drift:
    """A drift that is known. The interpreter takes it as exact, though `amount` may not be."""

    amount: Any = 0
    changed: frozenset[Term] = frozenset()
    """The parts of the formula that have changed. Each is followed through one change only, as
    it may fail to have a value between two."""


class Relations:
    def __init__(self, game: Game, evaluator: Evaluator) -> None:
        self._evaluator, rules, parsed = evaluator, game.rules, evaluator.terms.parsed
        self._figures = list(map(variable, game.figures))
        self.formulas = formulas_of(game, evaluator.terms)
        self._differences = Differences(evaluator)
        draws = [step.throw for step in rules.steps if step.throw and step.throw.removal]
        sources = (parsed(draw.faces.code) for draw in draws if not (draw.top or draw.refill))
        decks = dict.fromkeys(term.detail for term in sources if term.kind == "name")
        self.pools = {
            f"pool of {deck} and {other}": (deck, other)
            for deck in decks
            for other in map(variable, rules.under("turn"))
            if other != deck
        }

    def begin(self, env: Env) -> None:
        env |= dict.fromkeys(map(gain_of, self._figures), 0)
        for pool, names in self.pools.items():
            if all(is_list(env.get(name, ANY)) for name in names):
                env[pool] = lists.at_most(lists.concatenated(*(env[name] for name in names)))

    def after_assigning(self, name: str, value: Any, term: Term | None, env: Env) -> Env:
        """The ghost variables that change when `name` gets this value, which is that of `term`."""
        ghosts = {}
        if (gain := gain_of(name)) in env:
            change = self._change(name, value, term, env)
            ghosts[gain] = ranges.add(env[gain], change)
        for figure, formula in self.formulas.items():
            if name == figure:
                ghosts[drift_of(figure)] = Drift() if term is formula else None
            elif name in formula.reads:
                ghosts[drift_of(figure)] = self._drift(figure, name, value, term, env)
        for pool, names in self.pools.items():
            if name in names and pool in env:
                other = names[names[0] == name]
                ghosts[pool] = self._pool(env[pool], name, other, value, term, env)
        return ghosts

    def _drift(
        self, figure: str, name: str, value: Any, term: Term | None, env: Env
    ) -> Drift | None:
        drift = env.get(drift_of(figure))
        if type(drift) is not Drift or term is None:
            return None
        amount, changed = drift.amount, drift.changed
        try:
            for part, factor in sum_of(self.formulas[figure]).terms:
                if part.kind == "name" and part.detail == name:
                    step = self._change(name, value, term, env)
                elif name not in part.reads:
                    continue
                elif part in changed:
                    return None
                else:
                    step = self._differences.on_assigning(part, name, term, env)
                    changed |= {part}
                amount = ranges.add(amount, ranges.multiply(step, factor))
        except UnreachableError:
            return None
        return Drift(amount, changed)

    def _change(self, name: str, value: Any, term: Term | None, env: Env) -> Any:
        old, evaluate = env.get(name, ANY), self._evaluator.value
        if not (is_number(old) and is_number(value)):
            return ANY_NUMBER
        change = ranges.subtract(value, old)
        if term is None or not (is_whole(old) and is_whole(value)):
            return change
        if term is self.formulas.get(name) and type(drift := env.get(drift_of(name))) is Drift:
            return meet(change, drift.amount)
        term = term.body if term.body.kind in ("f_min", "f_max") else term
        if term.kind in ("f_min", "f_max") and len(term.parts) == 2 and not term.detail:
            sides = (self._change(name, evaluate(part, env), part, env) for part in term.parts)
            return meet(change, ranges.extreme(min if term.kind == "f_min" else max, *sides))
        itself = Sum(((self._evaluator.terms.parsed(name), 1),))
        added = bounded(sum_of(term).plus(itself, -1), env, evaluate)
        return change if added is None else meet(added, change)

    def _pool(
        self, pool: Any, name: str, other: str, value: Any, term: Term | None, env: Env
    ) -> Any:
        if pool is ANY or not (is_list(value) and is_list(env.get(other, ANY))):
            return ANY
        apart = lists.at_most(lists.concatenated(value, env[other]))
        while term and term.kind in ("f_sorted", "f_list"):
            term = term.parts[0]
        if not term or term.kind not in ("add", "f_without"):
            return apart
        names = [part.detail if part.kind == "name" else "" for part in term.parts]
        values = [self._evaluator.value(part, env) for part in term.parts]
        if term.kind == "add" and name in names:
            pool = lists.concatenated(pool, values[names[0] == name])
        elif term.kind == "f_without" and names[0] == name:
            pool = lists.without(pool, values[1]) if names[1] == DRAWN else pool
        elif term.kind == "f_without" and names[1] == other:
            pool = join(as_bag(values[0]), as_bag(env[other]))
        else:
            return apart
        return meet(lists.at_most(pool), apart)

    def narrow(self, env: Env) -> None:
        """Keep each list within its pools."""
        for pool, names in self.pools.items():
            if env.get(pool, ANY) is not ANY:
                most = lists.at_most(env[pool])
                held = [name for name in names if is_list(env.get(name, ANY))]
                env |= {name: meet(env[name], most) for name in held}
