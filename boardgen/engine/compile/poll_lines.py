"""Writes the lines that take a step with `who` round its players."""

from collections.abc import Iterator

from boardgen.engine.compile.source_lines import indented, plain
from boardgen.engine.compile.step_lines import StepLines
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import Step


class PollLines(StepLines):
    """The step is entered once for each player, and once more to leave it.

    `poll` holds how far it has got. Between two players, the player in turn is the actor again.
    """

    def _poll(self, step: Step) -> Iterator[CodeLine]:
        """Lines that enter the step: they ask the next player, or carry out a move, or leave."""
        assert step.who
        if step.index != step.head:
            yield from self._arrival(step, ())
            return
        yield CodeLine(0, "if poll is None:")
        seats = "distinct({})" if step.is_together else "{}"
        yield from indented(self._using(step.who, f"seats = {seats}"))
        yield from plain(" poll = Poll(seats, seats)", "if poll.waiting:")
        yield from indented(self._asked(step))
        if step.is_together:
            yield CodeLine(0, "if poll.chosen:")
            yield from indented(self._chosen_part(step))
        last = self._rules.steps[step.last]
        yield from plain("is_taken, poll = poll.is_taken, None", f"at = {step.following}")
        if last.then:
            yield CodeLine(0, "if is_taken:")
            yield from indented(self._jumps(last.then, plain("pass")))
        yield from self._ask_for_checks(last)
        yield CodeLine(0, "continue")

    def _asked(self, step: Step) -> Iterator[CodeLine]:
        """Lines that ask the next player. One who is out misses the step, unless all are out."""
        yield from plain(
            "seat, poll = next_asked(poll)", "if v_in_play and seat not in v_in_play: continue"
        )
        yield from self._acted_by("seat")
        if step.is_together:
            otherwise = self._choice_kept(step, "None")
        else:
            otherwise = self._stuck_part(step) if step.stuck else self._part(step)
        yield from self._when(step, self._arrival(step, otherwise))
        if step.when:
            yield from self._handed_back(step)
            yield CodeLine(0, "continue")

    def _part_taken(self, step: Step) -> Iterator[CodeLine]:
        """Lines for the event of one player."""
        if step.index != step.last:
            return self._event(step)
        return self._choice_kept(step, "event") if step.is_together else self._part(step)

    def _choice_kept(self, step: Step, move: str) -> Iterator[CodeLine]:
        yield CodeLine(0, f"poll = with_choice(poll, v_seat, {move})")
        yield from self._handed_back(step)

    def _chosen_part(self, step: Step) -> Iterator[CodeLine]:
        """Lines that carry out the next of the moves that were chosen together."""
        yield CodeLine(0, "seat, event, poll = next_choice(poll)")
        yield from self._acted_by("seat")
        if step.stuck:
            yield CodeLine(0, "if event is None:")
            yield from indented(self._stuck_part(step))
            yield CodeLine(1, "continue")
        yield from self._part(step)
        yield CodeLine(0, "continue")

    def _part(self, step: Step) -> Iterator[CodeLine]:
        yield from self._carried_out(step)
        yield from self._do_then(step, plain("at = None"))
        yield CodeLine(0, "poll = taken(poll)")
        yield from self._part_done(step)

    def _stuck_part(self, step: Step) -> Iterator[CodeLine]:
        yield from self._stuck(step, plain("at = None"))
        yield from self._part_done(step)

    def _part_done(self, step: Step) -> Iterator[CodeLine]:
        """Lines that end a player's part. `at` is where their `then` has led, or None."""
        yield from self._traced(step)
        checks = list(self._ask_for_checks(step))
        yield from plain(
            f"if at is None: at = {step.head}",
            f"elif at == {step.head}: poll = asked_again(poll, v_seat)",
            "else:",
            " poll = None",
        )
        # Moves that are made one after another can end the game one after another.
        yield from indented(checks, step.is_together or not step.moves)
        yield from self._handed_back(step)

    def _handed_back(self, step: Step) -> Iterator[CodeLine]:
        """Lines that make the player in turn the actor again or, in an action, its caller."""
        return self._acted_by(
            "(calls[-1].actor if calls else in_turn)" if step.action else "in_turn"
        )
