"""Measures how far a state is from meeting a condition of the rules, such as an ending.

This is the branch distance of search-based testing (Korel, 1990): `pole == 10` is 3 away at 7.
"""

import ast
from collections.abc import Mapping
from functools import lru_cache
from math import log1p
from typing import Any, NamedTuple

from boardgen.base.problems import InputError
from boardgen.engine import Game, Move, State
from boardgen.engine.language.names import variable
from boardgen.engine.rules import Expression, MoveRule
from boardgen.referee.completion.drafts import is_number

Shortfalls = Mapping[tuple[int, str], float]
"""For a seat and a figure, how much the figure is below what it should be."""
NO_SHORTFALLS: Shortfalls = {}
_STEPS_FOR_A_PICK = 3


class Distance(NamedTuple):
    steps: float
    shortfalls: Shortfalls = NO_SHORTFALLS

    @property
    def cost(self) -> float:
        """How bad it is to be this far off. Past a point, each step counts for less."""
        return 0.5 + min(0.3 * self.steps, 3 + log1p(self.steps))


def distance_to_out(game: Game, state: State, seat: int) -> Distance:
    out = game.rules.out
    return _Condition(game, out, state.acted_by(seat)).distance() if out else Distance(1)


def distance_to_legal(game: Game, state: State, move: Move) -> float:
    """How far a move is from being legal, by its `require`s and the picks that are not on offer."""
    rule = game.steps[state.step].moves[move.name]
    tests = (_Condition(game, each.that, state, rule, move.picks) for each in rule.requirements)
    steps = sum(test.distance().steps for test in tests)
    for at, pick in enumerate(move.picks):
        if pick not in game.options(state, move.name, move.picks[:at]):
            return steps + _STEPS_FOR_A_PICK
    return steps


def distances_to_endings(game: Game, state: State, winners: tuple[int, ...]) -> list[Distance]:
    """Measure the distance to each way in which the game could end with these winners."""
    found = []
    for ending in game.rules.endings:
        if not (when := ending.when) or (ending.winner == "nobody") == bool(winners):
            continue
        seats = winners if ending.winner == "me" else range(len(state.players))
        if "in_play" not in when.reads:
            found += [_Condition(game, when, state.acted_by(seat)).distance() for seat in seats]
    if game.rules.out:
        losers = [distance_to_out(game, state, s) for s in state.in_play if s not in winners]
        found += [_total(losers)] if losers else []
    return found


def _total(parts: list[Distance]) -> Distance:
    shortfalls = {key: value for part in parts for key, value in part.shortfalls.items()}
    return Distance(sum(part.steps for part in parts), shortfalls)


@lru_cache(maxsize=256)
def _parsed(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body


_code_of = lru_cache(maxsize=1024)(ast.unparse)


class _Condition:
    def __init__(
        self,
        game: Game,
        condition: Expression,
        state: State,
        rule: MoveRule | None = None,
        picks: tuple[Any, ...] = (),
    ) -> None:
        self._rule, self._picks = rule, picks
        self._game, self._condition, self._state = game, condition, state

    def distance(self) -> Distance:
        try:
            return self._distance(_parsed(self._condition.code))
        except InputError:
            return Distance(1)

    def _value(self, node: ast.expr) -> Any:
        part, rule = self._condition._replace(code=_code_of(node)), self._rule
        return self._game.evaluator(part, rule.picks if rule else (), rule)(
            self._state, self._picks
        )

    def _distance(self, node: ast.expr) -> Distance:
        if self._value(node):
            return Distance(0)
        match node:
            case ast.BoolOp(ast.And(), parts):
                return _total([self._distance(part) for part in parts])
            case ast.BoolOp(ast.Or(), parts):
                return min(map(self._distance, parts), key=lambda each: each.steps)
            case ast.UnaryOp(ast.Not(), operand):
                items = self._value(operand)
                return Distance(len(items) if isinstance(items, tuple) else 1)
            case ast.Compare(left, [operator], [right]):
                return self._apart(left, operator, right)
        return Distance(1)

    def _apart(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> Distance:
        ours, theirs = self._value(left), self._value(right)
        if not (is_number(ours) and is_number(theirs)):
            return Distance(1)
        shortfall = theirs - ours + isinstance(operator, ast.Gt) - isinstance(operator, ast.Lt)
        named = (name for name in self._game.figures if variable(name) == _code_of(left))
        shortfalls = {(self._state.actor, name): shortfall for name in named}
        return Distance(abs(shortfall) or 1, shortfalls)
