"""The Python functions that one game's rules compile to. Most are compiled on first use."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Any

from boardgen.engine.compile.queries import Queries
from boardgen.engine.compile.runtime import GIVEN
from boardgen.engine.compile.source_lines import explained
from boardgen.engine.compile.transitions import Transitions
from boardgen.engine.compile.whole_turns import WholeTurns
from boardgen.engine.language.program import Program
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import Expression, MoveRule, PlayRules, Step
from boardgen.engine.state import Event, Move, State
from boardgen.engine.turn_order import TurnOrder

Evaluate = Callable[..., Any]
"""Takes a state and, if the expression has names of its own, a tuple of their values."""


class CompiledRules:
    """A game's compiled functions. Each raises InputError, at its YAML line, if a rule fails."""

    def __init__(self, rules: PlayRules, shows_players: bool) -> None:
        self._rules, self._shows_players = rules, shows_players
        self._queries = Queries(rules, shows_players)
        self._program = Program(GIVEN, rules.place)
        self._program.add(self._queries.lines(), rules.constants)
        names = self._program.names
        names["explain"] = self._program.explain
        names["starting_state"] = lambda players: self.start(players)
        self.order = TurnOrder(rules, lambda rule, state: self.evaluator(rule, (), None)(state))
        names["begun"], names["ended"] = self.order.begun, self.order.ended
        self.offers: list[Any] = [names.get(f"offer_{step.index}") for step in rules.steps]
        """For each step, a function from a state to its throw or its legal moves."""
        self.named_offers: list[dict[str, Callable[[State], tuple[Move, ...]]]] = [
            {name: names[f"offer_{step.index}_{at}"] for at, name in enumerate(step.moves)}
            for step in rules.steps
        ]
        """For each step and name of a move, a function that gives just those legal moves."""
        self._judges: list[dict[str, Callable[..., bool]]] = [{} for _ in rules.steps]
        self._evaluators: dict[tuple[Expression, tuple[str, ...]], Evaluate] = {}

    @cached_property
    def start(self) -> Callable[[int], State]:
        return self._define("start", Transitions(self._rules, self._shows_players).start())

    @cached_property
    def advance(self) -> Callable[[State, Event], State]:
        return self._define("advance", Transitions(self._rules, self._shows_players).advance())

    @cached_property
    def traced(self) -> Callable[[State, Event, list[State]], State]:
        transitions = Transitions(self._rules, self._shows_players, is_traced=True)
        return self._define("traced", transitions.advance())

    @cached_property
    def whole_turn(self) -> Callable[..., State]:
        return self._define("whole_turn", WholeTurns(self._rules, self._shows_players).advance())

    def judge(self, step: Step, name: str) -> Callable[..., bool]:
        """A function of a state and picks, which tells whether this move is legal with them."""
        judges = self._judges[step.index]
        if name not in judges:
            judges[name] = self._define("judge", self._queries.judge(step.moves[name]))
        return judges[name]

    def evaluator(
        self, expression: Expression, names: Collection[str], rule: MoveRule | None
    ) -> Evaluate:
        key = (expression, tuple(names))
        if key not in self._evaluators:
            lines = self._queries.value("value", expression, rule, names)
            self._evaluators[key] = self._define("value", lines)
        return self._evaluators[key]

    def _define(self, name: str, lines: Iterable[CodeLine]) -> Callable[..., Any]:
        self._program.add(explained(lines), self._rules.constants)
        function: Callable[..., Any] = self._program.names[name]
        return function
