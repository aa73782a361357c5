"""Writes the lines that leave a `do` for an action, and come back when the action is over."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from boardgen.engine.compile.poll_lines import PollLines
from boardgen.engine.compile.resumable import CallSite, Resumable
from boardgen.engine.compile.source_lines import indented, plain, unpacked
from boardgen.engine.language.names import variable
from boardgen.engine.language.statements import ARGUMENTS, CALL, CodeLine
from boardgen.engine.rules import TURN_END, Step


class ActionLines(PollLines):
    """A call puts a `Call` on the stack `calls`, and goes to the action as `then` would.

    When the action's step leads to TURN_END, the call is taken off, and its step is entered again.
    """

    @cached_property
    def _resumable(self) -> Resumable:
        return Resumable()

    def _with_calls(self, step: Step, lines: Iterable[CodeLine]) -> Iterable[CodeLine]:
        """The lines that enter a step, or those for its event, with the calls in them."""
        if not step.calls:
            return lines
        return self._resumable.rewritten(lines, lambda site: self._call(step, site))

    def _call(self, step: Step, site: CallSite) -> tuple[list[CodeLine], list[CodeLine]]:
        name, steps = site.line.code.removeprefix(CALL), self._rules.steps
        head = next(index for index in step.calls if steps[index].action == name)
        parameters = list(map(variable, self._rules.parameters[name]))
        working, outer = unpacked(site.kept), unpacked(parameters)
        kept = f"picked({working})" if self._shows_players else working
        call = f"({step.index}, {site.point}, v_seat, poll, {kept}, {outer})"
        going = [
            site.line._replace(code=f"calls = called(calls, new(Call, {call}))"),
            *plain(*[f"{outer} = {ARGUMENTS}"] * bool(parameters)),
            *plain(f"at, poll, has_changed = {head}, None, True"),
        ]
        kept = "as_shown(call.working, v_players)" if self._shows_players else "call.working"
        coming = [
            *[self._show] * self._shows_players,
            *[f"{working} = {kept}"] * bool(site.kept),
            *[f"{outer} = call.parameters"] * bool(parameters),
        ]
        return going, list(plain(*coming))

    def _return(self, last_of_events: int) -> Iterator[CodeLine]:
        """Lines that go back to a call. Those up to `last_of_events` were set off by an event."""
        yield from plain(
            f"if at == {TURN_END} and calls:",
            " call, calls = calls[-1], calls[:-1]",
            " at, resume, poll = call.step, call.point, call.poll",
            f" is_due = resume <= {last_of_events}",
        )
        yield from indented(self._acted_by("call.actor"))
        yield CodeLine(1, "continue")
