"""Lets a shorthand's reading look at an abstract state, through stand-ins for `Game` and `State`.

Where the reading asks for a value that is not known, each case of it is tried in turn.
"""

from dataclasses import dataclass, field
from typing import Any

from boardgen.engine import Move, Throw
from boardgen.engine.bounds.domain.cases import cases_of
from boardgen.engine.bounds.domain.values import ANY, is_exact, is_number
from boardgen.engine.bounds.environments import SEAT, Env, key_in
from boardgen.engine.bounds.moves import PendingChoice
from boardgen.engine.bounds.phases.case_splits import CaseSplitter, TooOpenError
from boardgen.engine.bounds.steps import PendingThrow, Steps
from boardgen.engine.game import Refusal
from boardgen.engine.language.names import PLAYER_COUNT, variable
from boardgen.referee.proof.line_guide import certain_refusal
from boardgen.referee.proof.pick_words import as_logged

_MOST_CASES, _MOST_NUMBERS = 500, 64


@dataclass(eq=False)
class CaseState:
    """A stand-in for `State`. No two are equal, so a reading never takes one for a repeat."""

    step: int
    env: Env
    wait: PendingThrow | PendingChoice | None = None
    cases: dict[str, list[Any] | None] = field(default_factory=dict)

    @property
    def actor(self) -> int:
        seat: int = self.env[SEAT]
        return seat

    in_turn = actor

    @property
    def players(self) -> tuple[object, ...]:
        return tuple(object() for _ in range(self.env[variable(PLAYER_COUNT)]))

    def __getattr__(self, name: str) -> Any:
        raise TooOpenError


class CaseGame:
    """A stand-in for `Game`. It raises TooOpenError for too many cases, or a method it lacks."""

    def __init__(self, steps: Steps) -> None:
        self.abstract_steps, game = steps, steps.game
        self.steps, self.values, self.figures = game.steps, game.values, game.figures
        self.splitter = CaseSplitter(steps.evaluator.work)

    def __getattr__(self, name: str) -> Any:
        raise TooOpenError

    def step_name(self, state: CaseState) -> str:
        return self.steps[state.step].name if state.step >= 0 else ""

    def value(self, state: CaseState, name: str, seat: int | None = None) -> Any:
        is_own = seat is not None and name in self.abstract_steps.game.rules.own
        key = key_in(state.env, seat or 0, variable(name)) if is_own else variable(name)
        if key not in state.cases:
            value = state.env.get(key, ANY)
            state.cases[key] = cases_of(value, _MOST_NUMBERS if is_number(value) else _MOST_CASES)
        return self.splitter.choose((state, key), state.cases[key])

    def throw(self, state: CaseState) -> Throw:
        dice = state.wait
        assert isinstance(dice, PendingThrow)
        assert dice.step.throw
        kept = self.abstract_steps.value(keep, dice.env) if (keep := dice.step.throw.keep) else ()
        if not (is_exact(dice.faces) and is_exact(kept)):
            raise TooOpenError
        return Throw(dice.number, dice.faces, kept, dice.is_draw)

    def moves(self, state: CaseState) -> list[Move]:
        assert isinstance(state.wait, PendingChoice)
        found: dict[Move, bool] = {}
        for option in state.wait.options:
            if not all(map(is_exact, option.picks)):
                raise TooOpenError
            found[Move(option.rule.name, as_logged(option.picks))] = option.is_certain
        return [
            move
            for move, is_certain in found.items()
            if is_certain or self.splitter.choose((state, move), (True, False))
        ]

    def refusal(self, state: CaseState, move: Move) -> Refusal:
        rule = self.steps[state.step].moves[move.name]
        if not (fault := certain_refusal(self.abstract_steps, rule, move.picks, state.env)):
            raise TooOpenError
        return Refusal(fault.rule, fault.message, frozenset())
