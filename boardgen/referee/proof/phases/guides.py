"""Leads an abstract phase through a line of a log, or through silence."""

from collections.abc import Iterable, Iterator

from boardgen.engine import Phase
from boardgen.engine.bounds.checks import Arrival
from boardgen.engine.bounds.domain.values import is_exact
from boardgen.engine.bounds.environments import SEAT, Env
from boardgen.engine.bounds.moves import Option, PendingChoice
from boardgen.engine.bounds.phases.actions import HAS_ACTED
from boardgen.engine.bounds.phases.course import PhaseGuide, paused
from boardgen.engine.bounds.phases.polls import Chosen, PendingPoll, PollSteps, chosen_by
from boardgen.engine.bounds.steps import PendingThrow
from boardgen.engine.bounds.work import TooHardError
from boardgen.referee.notation.general.tokens import words_of
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.proof.general_guide import (
    GeneralGuide,
    GuideCursor,
    Successors,
    may_be_forced,
    silent_options,
)
from boardgen.referee.proof.line_guide import DeadEnds


class SilentGuide(PhaseGuide):
    """Allows just the events that may need no word."""

    def any_event(self, wait: PendingThrow | PendingChoice) -> Iterable[Arrival]:
        if isinstance(wait, PendingThrow) and not may_be_forced(wait):
            return ()
        return super().any_event(wait)

    def moves(self, choice: PendingChoice) -> Iterable[Option]:
        return silent_options(choice)


class OneStepGuide(PhaseGuide):
    """Allows any events, but only silent ones in the steps with `who` other than this one."""

    def __init__(self, steps: PollSteps, step: int) -> None:
        super().__init__(steps, 1)
        self._head, self._silent = steps.game.steps[step].head, SilentGuide(steps, 1)

    def any_event(self, wait: PendingThrow | PendingChoice) -> Iterable[Arrival]:
        if wait.step.who and wait.step.head != self._head:
            return self._silent.any_event(wait)
        return super().any_event(wait)


class PartGuide(PhaseGuide, GeneralGuide):
    """Follows a line that is a phase, or one player's part of it. The rest may be anything."""

    blames_whole_events = True

    def __init__(
        self, steps: PollSteps, reading: GeneralReading, seat: int | None, dead_ends: DeadEnds
    ) -> None:
        GeneralGuide.__init__(self, steps, 1, reading, dead_ends)
        self._seat, self._silent = seat, SilentGuide(steps, 1)
        self.has_gaps = True
        self.starts_late = False
        """Whether any events may come before the line's first."""
        self.may_pause = False
        """Whether the line may end before its phase does."""

    def start(self) -> GuideCursor:
        return GuideCursor(0, self.starts_late)

    def follow(self, wait: PendingThrow | PendingChoice, cursor: GuideCursor) -> Successors:
        at, words = cursor.at, self._words
        if wait.env[HAS_ACTED] is not False:
            again = Arrival(wait.step.index, wait.env | {HAS_ACTED: False})
            yield from ((again, each) for each in self.past_action(wait.env, cursor))
            return
        if self.may_pause and at in words.checkpoints:
            yield paused(wait), GuideCursor(at)
            if at == len(self._tokens):
                return
        if isinstance(wait, PendingPoll):
            yield from self._noted(wait, at)
            yield from ((arrival, cursor) for arrival in self.any_event(wait))
            return
        head = self.steps.game.steps[wait.step.head]
        is_on_players_line = bool(head.who) or head.phase is Phase.TURN
        if self._seat is not None and not (is_on_players_line and self._seat == wait.env[SEAT]):
            yield from ((arrival, cursor) for arrival in self.any_event(wait))
            return
        if isinstance(wait, PendingThrow):
            written = self.written_throws(wait, at)
            is_given = bool(written) and is_exact(wait.faces)
            for faces, end in written:
                yield from ((each, GuideCursor(end)) for each in self.steps.thrown(wait, faces))
        else:
            is_given = bool(words.named(at, wait.step.moves)) and not (words.omits_names and not at)
            for option, end in self._meant(wait, at):
                yield from (
                    (each, GuideCursor(end)) for each in self.steps.moved(wait.step, option)
                )
        is_given &= is_on_players_line == (self._seat is not None)
        if is_given and not (cursor.is_in_gap or words.is_at_end(at)):
            yield from ((arrival, cursor) for arrival in self._silent.any_event(wait))
        else:
            yield from ((arrival, GuideCursor(at, True)) for arrival in self.any_event(wait))

    def past_action(self, env: Env, cursor: GuideCursor) -> list[GuideCursor]:
        """Where the line may have got to, if an action has had events that its words may tell."""
        if env[HAS_ACTED] is False:
            return [cursor]
        if not self._may_tell_of_an_action(cursor.at):
            return [GuideCursor(cursor.at, True)]
        if self.may_pause:
            raise TooHardError  # A line may have ended inside the action.
        words, steps = self._words, self.steps.game.steps
        inner = {name for step in steps if step.action for name in step.moves}
        texts = {word for text in words.context.texts for word in words_of(text)}
        outer = [
            n for s in steps for n in s.moves if n not in inner and words_of(n)[0] not in texts
        ]
        last = max(cursor.at, words.sure_end)
        stop = next((at for at in range(cursor.at, last) if self._is_sure_move(at, outer)), last)
        return [GuideCursor(at, True) for at in range(cursor.at, stop + 1)]

    def _may_tell_of_an_action(self, at: int) -> bool:
        """Whether the words here may be an event of an action, or the line may end here."""
        words = self._words
        if at >= words.sure_end or words.is_at_end(at) or (words.omits_names and not at):
            return True
        steps = (step for step in self.steps.game.steps if step.action)
        return any(step.throw or words.named(at, step.moves) for step in steps)

    def _is_sure_move(self, at: int, names: list[str]) -> bool:
        """Whether one of these moves starts a part of the line, and so cannot be a pick."""
        is_first = not at or at in self._tokens.stops
        return is_first and not self._words.omits_names and bool(self._words.named(at, names))

    def _meant(self, choice: PendingChoice, at: int) -> Iterator[tuple[Option, int]]:
        """The moves that the words here may mean, with their picks or without."""
        yield from self.written_moves(choice, at)
        for name, after in self._words.named(at, choice.step.moves):
            if choice.step.moves[name].picks and self._words.may_lack_picks(after):
                yield from ((option, after) for option in choice.matching(name))

    def _noted(self, poll: PendingPoll, at: int) -> Successors:
        """Note a move that is chosen together with others, which the log may give in any order."""
        for seat, _ in poll.waiting:
            if self._seat in (None, seat) and chosen_by(seat) not in poll.env:
                env = self.steps.as_actor(poll.env, seat)
                choice = PendingChoice(self.steps.evaluator, poll.step, env)
                for option, end in self._meant(choice, at):
                    noted = poll.env | {chosen_by(seat): Chosen(option.rule.name, option.picks)}
                    yield Arrival(poll.step.index, noted), GuideCursor(end)
