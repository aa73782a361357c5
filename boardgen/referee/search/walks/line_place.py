"""Tells where in a phase a line can begin and end, and which events belong on it."""

from functools import cached_property

from boardgen.engine import Phase, State
from boardgen.interfaces.reading import Reading
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.phase_lines import CLOSING_PHASES, writer_of
from boardgen.referee.notation.script import Entry, ScriptLine, Winners
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.walks.cursor import Stage, WalkCursor
from boardgen.referee.search.walks.together import asked_first

MAY_BE_LEFT_OUT = (Phase.SETUP, *CLOSING_PHASES)
"""The phases that may have no line, even though something happened in them."""


class LinePlace:
    """Answers for one line, from its label and its words, at any state and cursor of its walk."""

    def __init__(self, logged_game: LoggedGame, said: ScriptLine, own: Reading) -> None:
        self._game, self._shared = logged_game.game, logged_game.notation.shared_phases
        self._entry = said if isinstance(said, Entry) else None
        self._is_winners = isinstance(said, Winners)
        self._general = own if isinstance(own, GeneralReading) else None
        self.is_wordless = self._general is not None and not self._general.words.sure_end
        """Whether the line names no event: it is empty, or has only checkpoints or `...`."""
        self._is_bare = own.is_bare and self.is_wordless

    def as_asked(self, state: State, cursor: WalkCursor) -> State | None:
        """The state in which this line gives the next event, if it can in a shared phase."""
        entry = self._entry
        if not entry or cursor.phase not in self._shared:
            return None
        writer = writer_of(self._game, state)
        if entry.seat is not None:
            return state if writer == entry.seat else asked_first(self._game, state, entry.seat)
        is_own = writer is None and entry.phase is cursor.phase
        return state if is_own and entry.number in (None, state.round_number) else None

    def is_own(self, state: State, cursor: WalkCursor) -> bool:
        """Whether the event that is due belongs on this line, which has begun."""
        assert self._entry
        if cursor.phase not in self._shared or self._is_amid_parts(state, cursor):
            return True
        return writer_of(self._game, state) == self._entry.seat

    def _is_amid_parts(self, state: State, cursor: WalkCursor) -> bool:
        """Whether a phase's line has begun to give all the parts of the `who` step that is due."""
        if not (cursor.takes_parts and state.agenda.is_in_a_part):
            return False
        poll = state.agenda.poll
        return not poll or poll.is_taken or bool(poll.chosen) or cursor.stage is Stage.DUE

    def may_end(self, state: State, cursor: WalkCursor) -> bool:
        """Whether the line can end in mid-phase: just before or after a part of a `who` step."""
        is_border = cursor.stage is Stage.BEGUN and (cursor.may_break or state.agenda.is_in_a_part)
        if not (is_border and self._general and cursor.phase in self._shared):
            return False
        if self._is_amid_parts(state, cursor):
            return False
        return cursor.words.at in self._general.words.checkpoints

    def has_more(self, cursor: WalkCursor) -> bool:
        """Whether the rest of the line may tell of more events, or stand for some."""
        assert self._general
        return cursor.words.at < self._general.words.sure_end or self.is_at_gap(cursor)

    def is_at_gap(self, cursor: WalkCursor) -> bool:
        """Whether the line stands for any events here, by a `...` or by having only checkpoints."""
        if not self._general or not self._general.is_searched:
            return False
        return self._is_bare or cursor.words.at in self._general.words.tokens.gaps

    def may_go_on(self, state: State, cursor: WalkCursor) -> bool:
        """Whether the line's next words can be an event that comes after another player's part."""
        assert self._general
        assert self._entry
        steps = [step for step in self._game.steps if step.phase is cursor.phase]
        successors = self._game.flow.successors
        may_go_back = any(0 <= to < each.head for each in steps for to in successors(each))
        is_turn, is_players = cursor.phase is Phase.TURN, self._entry.seat is not None
        return self._general.words.starts_move(cursor.words.at) or any(
            step.throw and (is_turn or step.action or bool(step.who) == is_players)
            for step in steps
            if step.index > state.step or may_go_back
        )

    def may_skip(self, state: State, cursor: WalkCursor) -> bool:
        """Whether events of this phase may be missing before the line, with no mark."""
        entry, phase = self._entry, cursor.phase
        if not (entry or self._is_winners):
            return cursor.has_line
        if cursor.has_line or phase in MAY_BE_LEFT_OUT:
            return True
        if not entry or phase not in self._shared:
            return False
        if entry.seat is None:
            return entry.phase is phase and entry.number in (None, state.round_number)
        return (phase is Phase.TURN and entry.seat == state.in_turn) or phase in self._may_start_in

    @cached_property
    def _may_start_in(self) -> set[Phase]:
        """The phases with a `who` step whose kind of event the line's first words can be."""
        assert self._general
        words = self._general.words
        is_any = self.is_wordless or 0 in words.tokens.gaps
        return {
            step.phase
            for step in self._game.steps
            if (step.who or step.action)
            and (is_any or words.named(0, step.moves) or (step.throw and not words.starts_move(0)))
        }
