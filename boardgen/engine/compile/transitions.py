"""Compiles `start(player_count)`, and `advance(state, event)`, which gives the next state.

`advance` carries out the event, and then each step up to the next throw or choice. All steps are
in that one function, with the state in its local variables, as calls would cost more than the
rules do. docs/compiled-pig.md shows what is written for Pig, and explains its variables.

The writer is in layers: `StateLines`, `CheckLines`, `StepLines`, `PollLines`, `ActionLines` and
this one.
"""

from collections.abc import Iterator

from boardgen.base import limits
from boardgen.engine.compile.action_lines import ActionLines
from boardgen.engine.compile.source_lines import indented, plain
from boardgen.engine.language.names import variable
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import TURN_END
from boardgen.engine.state import BETWEEN, END, Phase


class Transitions(ActionLines):
    """Writes the source of those functions. Most methods yield the lines for one part."""

    def start(self) -> Iterator[CodeLine]:
        rules = self._rules
        yield from plain("def start(player_count):", " meter.used = 0")
        yield from plain(*(f" {variable(name)} = None" for name in rules.scopes))
        yield from plain(
            " v_seat = in_turn = v_first = v_round_number = 0",
            " v_in_play = f_range(player_count)",
            f" waiting, closing, boards = (), None, ({self._own},) * player_count",
        )
        yield from indented(self._afresh("table"))
        yield from plain(" for v_seat in v_in_play:")
        yield from indented(self._afresh("player"), 2)
        yield from plain(f"  boards = {self._boards}")
        for name in rules.under("round", "turn"):
            if not rules.starts[name].reads:
                yield from indented(self._using(rules.starts[name], f"{variable(name)} = {{}}"))
        if rules.has_fixed_order:
            yield from plain(" v_first = in_turn = v_seat", " agenda = Agenda()")
        else:
            phase = "SETUP" if rules.steps_in(Phase.SETUP) else None
            yield from plain(" v_seat = in_turn = 0", f" {self._agenda} = Agenda({phase})")
        yield from plain(f" state = {self._state(str(BETWEEN), 'boards')}")
        yield CodeLine(1, "hash(state)", rules.place)
        yield from plain(" return state")

    def advance(self) -> Iterator[CodeLine]:
        name = "traced(state, event, trace)" if self._is_traced else "advance(state, event)"
        yield CodeLine(0, f"def {name}:")
        yield from self._step_loop()

    def _step_loop(self) -> Iterator[CodeLine]:
        steps, is_fixed = self._rules.steps, self._rules.has_fixed_order
        yield from plain(
            f" {self._fields('at', 'boards')} = state",
            f" {self._own} = boards[v_seat]",
            " player_count = len(boards)",
            " meter.used = loops = 0",
            " is_due, must_check, has_changed = True, False, False",
            *[" is_closed = False"] * (not is_fixed),
            *[" resume, is_called = 0, False"] * self._rules.has_actions,
            " while True:",
            "  if is_due:",
            "   is_due = False",
            f"   if at == {BETWEEN}:",
        )
        yield from indented(self._begin() if is_fixed else self._begin_in_own_order(), 4)
        for step in steps:
            if step.throw or step.moves:
                yield CodeLine(3, f"elif at == {step.index}:")
                lines = self._part_taken(step) if step.who else self._event(step)
                yield from indented(self._with_calls(step, lines), 4)
        last_of_events = self._resumable.next_point - 1
        yield CodeLine(2, "if must_check:")
        yield from indented(self._checks(), 3)
        yield from plain("  loops += 1", f"  if loops > {limits.PLAY_STEPS_IN_TURN}:")
        for step in steps:
            yield CodeLine(3, f"if at == {step.index}: raise too_many_steps()", step.place)
        for step in steps:
            yield CodeLine(2, f"if at == {step.index}:")
            lines = self._poll(step) if step.who else self._entry(step)
            yield from indented(self._with_calls(step, lines), 3)
        if self._rules.has_actions:
            yield from indented(self._return(last_of_events), 2)
        yield from indented(self._turn_end(), 2)
        yield from plain(f" if has_changed: boards = {self._boards}")
        yield from plain(f" state = {self._state('at', 'boards')}")
        yield from plain(*[" if at < 0: state = ended(state)"] * (not is_fixed))
        if self._shows_players:  # This fails if a rule has stored a player under some name.
            yield CodeLine(1, "hash(state)", self._rules.place)
        yield from plain(" return state")

    def _begin(self) -> Iterator[CodeLine]:
        """Lines that begin the next turn, and a new round first if nobody is waiting."""
        rules = self._rules
        start = "(v_first + 1) % player_count" if rules.first_passes else "0"
        yield from plain(
            "if closing: waiting = among(waiting, closing.left)",
            "is_opening = False",
            "if not waiting:",
            " v_round_number += 1",
            f" waiting = round_order(v_in_play, {start})",
            " v_seat = in_turn = v_first = waiting[0]",
            " if closing: waiting = among(waiting, closing.left)",
            f" {self._own} = boards[v_seat]",
            f" is_opening = {rules.first_of_turn > 0}",
        )
        yield from indented(self._afresh("round"))
        yield from plain("if is_opening:", " at = 0")
        yield from indented(self._outside_turn())
        yield from plain(
            "else:",
            " v_seat = in_turn = waiting[0]",
            f" waiting, at = waiting[1:], {rules.first_of_turn}",
            " if closing: closing = closing._replace(left=less(closing.left, in_turn))",
            f" {self._own} = boards[v_seat]",
        )
        yield from indented(self._afresh("turn"))

    def _afresh(self, scope: str) -> Iterator[CodeLine]:
        """Lines that give each name of a scope its starting value."""
        yield from plain(*["pass"] * (not self._rules.under(scope)))
        for name in self._rules.under(scope):
            yield from self._using(self._rules.starts[name], f"{variable(name)} = {{}}")

    def _begin_in_own_order(self) -> Iterator[CodeLine]:
        """Lines that begin the phase that `TurnOrder` says is due."""
        yield from plain(
            f"{self._fields('at', 'boards')} = begun(state)",
            f"{self._own} = boards[v_seat]",
            "if v_round_number > state.round_number:",
        )
        yield from indented(self._afresh("round"))
        yield CodeLine(0, "if phase is TURN:")
        yield from indented(self._afresh("turn"))
        yield from plain("else:", " pass")
        yield from indented(self._outside_turn())

    def _outside_turn(self) -> Iterator[CodeLine]:
        """Lines that clear a turn's names. One whose starting value rests on others is null."""
        for name in self._rules.under("turn"):
            code, reads, place, _ = self._rules.starts[name]
            yield CodeLine(0, f"{variable(name)} = {None if reads else code}", place)

    def _turn_end(self) -> Iterator[CodeLine]:
        if self._rules.has_fixed_order:
            yield from plain(
                f"if at == {TURN_END}:",
                f" at = {END} if not v_in_play or closing and not closing.left else {BETWEEN}",
                "if at < 0: break",
            )
            return
        yield from plain(
            f"if at == {TURN_END} and not is_closed:",  # The last steps may have been skipped.
            " is_closed = must_check = True",
            " continue",
            "if at < 0: break",
        )
