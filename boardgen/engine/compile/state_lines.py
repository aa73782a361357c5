"""Writes the lines that move a state in and out of a compiled function's local variables."""

from collections.abc import Iterator

from boardgen.engine.compile.source_lines import plain, unpacked
from boardgen.engine.language.names import PLAYERS, POSITION, variable
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import Expression, PlayRules
from boardgen.engine.state import Agenda, State

_LOCALS = {field: variable(name) for name, field in POSITION.items()}
"""The local variable that holds a field of `State`, where it has another name."""


class StateLines:
    """The actor's own values are in local variables, and go back into `boards` when needed."""

    def __init__(self, rules: PlayRules, shows_players: bool, is_traced: bool = False) -> None:
        """With `is_traced`, the function also lists the state after each step."""
        self._rules, self._shows_players, self._is_traced = rules, shows_players, is_traced
        self._own = unpacked(map(variable, rules.own))
        self._shared = unpacked(map(variable, rules.shared))
        self._agenda = "agenda" if rules.has_fixed_order else unpacked(Agenda._fields)
        self._boards = f"(boards[:v_seat] + ({self._own},) + boards[v_seat + 1:])"
        self._show = f"v_players = show_players({tuple(rules.own)!r}, {self._boards})"

    def _state(self, step: str, boards: str) -> str:
        agenda = self._agenda if self._rules.has_fixed_order else f"new(Agenda, {self._agenda})"
        return f"new(State, {self._fields(step, boards, agenda)})"

    def _fields(self, step: str, boards: str, agenda: str = "") -> str:
        """Code for a tuple of the fields of `State`, in their order."""
        codes = _LOCALS | {"step": step, "players": boards, "values": self._shared}
        codes["agenda"] = agenda or self._agenda
        return f"({', '.join(codes.get(field, field) for field in State._fields)})"

    def _using(self, expression: Expression, form: str) -> Iterator[CodeLine]:
        """A line with the expression in place of the form's braces."""
        if PLAYERS in expression.reads:
            yield CodeLine(0, self._show)
        yield CodeLine(0, form.replace("{}", expression.code), expression.place)

    def _acted_by(self, seat: str) -> Iterator[CodeLine]:
        """Lines that make the seat in this variable the actor."""
        yield from plain(
            f"if v_seat != {seat}:",
            f" boards, v_seat = {self._boards}, {seat}",
            f" {self._own} = boards[v_seat]",
        )
