"""Derives from the endings what a player is after: a score, and a distance to each ending."""

import ast
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from boardgen.base.problems import InputError
from boardgen.bots.teams import is_cooperative
from boardgen.engine import Game, State
from boardgen.engine.rules import Expression
from boardgen.layout.yaml.tree import Scalar

Gauge = Callable[[State], float]


class EndCondition(NamedTuple):
    """An ending's `when`, or `out`."""

    gap: Gauge
    """How far the player in turn is from meeting it."""
    full_gap: float
    """The gap as the game starts."""
    worth: int
    """1 if meeting it wins, -1 if it loses, and otherwise 0."""
    is_ending: bool


def score_gauge(game: Game) -> Gauge | None:
    """A function for the first `highest` of the endings, or the first `lowest` negated."""
    ending = next((ending for ending in game.rules.endings if ending.score), None)
    if not ending or not ending.score:
        return None
    evaluate, sign = game.evaluator(ending.score), 1 if ending.winner == "highest" else -1

    def score(state: State) -> float:
        try:
            return sign * first_number(evaluate(state))
        except InputError:  # It may make sense only once the game is over.
            return 0

    return score


def first_number(score: object) -> float:
    """A score without its tie-breaks."""
    while isinstance(score, tuple) and score:
        score = score[0]
    return score if isinstance(score, int | float) else 0


def goals_of(game: Game, start: State) -> list[EndCondition]:
    rules = game.rules
    worths = {"me": 1, "named": 1, "nobody": -1, "in_play": int(is_cooperative(game))}
    tests = [(ending.when, worths.get(ending.winner, 0)) for ending in rules.endings]
    goals = []
    for test, worth in (*tests, (rules.out, -1)):
        if test and not test.reads <= {"in_play", "len(players)"}:
            with suppress(InputError, SyntaxError):
                gap = _Gaps(game, test, start).gauge()
                goals.append(EndCondition(gap, max(gap(start), 1), worth, test is not rules.out))
    return goals


class _Gaps:
    """Rewrites a condition as a distance: `pole == 10` as `abs(pole - 10)`."""

    def __init__(self, game: Game, test: Expression, start: State) -> None:
        self._game, self._test, self._start = game, test, start

    def gauge(self) -> Gauge:
        evaluate = self._compiled(self._gap(ast.parse(self._test.source, mode="eval").body))

        def gap(state: State) -> float:
            try:
                return evaluate(state)
            except InputError:
                return 0

        return gap

    def _compiled(self, source: str) -> Gauge:
        return self._game.expression(Scalar(source, self._test.place))

    def _gap(self, test: ast.expr, around: str = "{}") -> str:
        """The first form of the distance that can be evaluated. `around` is the loops around it."""
        for form in self._forms(test, around):
            with suppress(InputError):
                self._compiled(around.replace("{}", form, 1))(self._start)
                return form
        return f"(0 if {ast.unparse(test)} else 1)"

    def _forms(self, test: ast.expr, around: str) -> list[str]:
        match test:
            case ast.Name(name) if name in self._game.rules.functions:
                source = self._game.rules.functions[name].body.source
                return [self._gap(ast.parse(source, mode="eval").body, around)]
            case ast.BoolOp(operator, values):
                gaps = ", ".join(self._gap(value, around) for value in values)
                return [f"{'min' if isinstance(operator, ast.Or) else 'sum'}([{gaps}])"]
            case ast.UnaryOp(ast.Not(), operand):
                return [f"{size}({ast.unparse(operand)})" for size in ("len", "abs")]
            case ast.Call(
                ast.Name("any" | "all" as name), [ast.GeneratorExp() | ast.ListComp() as loop]
            ):
                loops = "".join(ast.unparse(each) for each in loop.generators)
                whole = f"min([{{}}{loops}], default=0)" if name == "any" else f"sum([{{}}{loops}])"
                return [whole.replace("{}", self._gap(loop.elt, around.replace("{}", whole, 1)), 1)]
            case ast.Compare(first, [comparison], [second]):
                left, right = f"({ast.unparse(first)})", f"({ast.unparse(second)})"
                return {
                    ast.Eq: [f"abs({left} - {right})", f"abs(len({left}) - len({right}))"],
                    ast.GtE: [f"max(0, {right} - {left})"],
                    ast.Gt: [f"max(0, {right} - {left} + 1)"],
                    ast.LtE: [f"max(0, {left} - {right})"],
                    ast.Lt: [f"max(0, {left} - {right} + 1)"],
                }.get(type(comparison), [])
        return []
