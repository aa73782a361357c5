"""Proposes the events that lead from the end of one line of a log to the end of the next.

First comes the lead-in: events that need no word, such as other players' passes or a round's end
that only adds up. Then come the line's own events, among which others may again be silent.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from boardgen.base import limits
from boardgen.engine import Event, Phase, State
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.state import BETWEEN, END
from boardgen.interfaces.reading import Candidates, Checkpoint, DeadEnd, Fault, Reading
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.phase_lines import CLOSING_PHASES
from boardgen.referee.notation.script import Entry, LogEnd, ScriptLine, SetLine, Winners
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Position
from boardgen.referee.search.turn_search import STAY, Aside, SpanningReading
from boardgen.referee.search.walks.cursor import Stage, WalkCursor
from boardgen.referee.search.walks.faults import WalkFaults
from boardgen.referee.search.walks.line_place import MAY_BE_LEFT_OUT, LinePlace

Steps = Iterator[tuple[Any, WalkCursor]]


class LineWalk(SpanningReading):
    """One line of a script, read from a position that may be in mid-turn.

    The first `Aside` among its events marks where the line begins, and the last where it ends.
    """

    def __init__(
        self, logged_game: LoggedGame, position: Position, said: ScriptLine, has_gaps: bool = False
    ) -> None:
        """With `has_gaps`, events may be missing where the log does not mark that."""
        self._logged_game, self._game = logged_game, logged_game.game
        self._position, self._said, self._has_gaps = position, said, has_gaps
        self._entry = said if isinstance(said, Entry) else None
        self._shared = logged_game.notation.shared_phases
        self._silence = logged_game.notation.silence(logged_game.names)
        own = self._entry.reading if self._entry else self._silence
        self.own = own.with_gaps() if has_gaps and isinstance(own, GeneralReading) else own
        """The reading of the line's own words."""
        self._general = self.own if isinstance(self.own, GeneralReading) else None
        self._place = LinePlace(logged_game, said, self.own)
        self.is_wordless = self._place.is_wordless
        self.is_bare = own.is_bare and (self.is_wordless or not self._general)
        self.is_searched = has_gaps or own.is_searched or position.is_in_gap
        self.is_in_progress = own.is_in_progress
        self.may_have_gaps = (own.may_have_gaps or not self._entry) and not logged_game.is_strict
        self._has_fit = False

    def start(self) -> WalkCursor:
        position = self._position
        if position.unfinished:
            return WalkCursor(self.own.start(), position.unfinished.turn.phase, has_line=True)
        latest = next((each.turns[-1].phase for each in position.back() if each.turns), None)
        return WalkCursor(self.own.start(), latest, has_line=True)

    def events(self, state: State, cursor: WalkCursor) -> Candidates:
        if cursor.stage is not Stage.LEAD_IN:
            return self._on_the_line(state, cursor)
        if state.step < 0 and (cursor.owes_line or (cursor.has_waited and self._has_fit)):
            return ()
        if cursor.has_skipped and self._ends_unwritten_round(state):
            return ()
        if self._entry:
            return self._to_the_line(self._entry, state, cursor)
        return self._to_a_pause(state, cursor)

    def _ends_unwritten_round(self, state: State) -> bool:
        """Whether a round is over that began after the line before this one."""
        if state.step >= 0 or state.round_number == self._position.state.round_number:
            return False
        if state.step == END:
            return True
        due = self._game.due(state)
        return due.phase is Phase.FINAL or due.round_number > state.round_number

    def _to_the_line(self, entry: Entry, state: State, cursor: WalkCursor) -> Steps:
        if state.step >= 0:
            # A last line of just `Ann: ...` begins her turn, if that can be reached in silence.
            # Checkpoints alone are likelier to follow a forced move than to stand for it.
            is_late = self.is_in_progress and self.is_wordless
            is_late |= self.is_bare and not self._is_a_choice(state)
            yield from self._silent(state, cursor) if is_late else ()
            if asked := self._place.as_asked(state, cursor):
                yield Aside(asked), cursor._replace(stage=Stage.DUE)
            yield from self._taking_parts(state, cursor)
            yield from () if is_late else self._silent(state, cursor)
            return
        states_figures = self.is_bare and cursor.phase in CLOSING_PHASES
        is_closing = states_figures and self._closes_by_itself(state)
        if is_closing:
            yield self._next_phase(state, cursor)
        may_state = states_figures or self._states_anothers_doing(entry, state, cursor)
        if may_state and entry is not self._logged_game.not_a_statement:
            yield STAY, cursor._replace(stage=Stage.DONE, is_statement=True)
        if state.step == END:
            return
        if self._logged_game.is_due(state, entry) and (
            self.is_wordless or entry.phase not in self._shared
        ):
            yield STAY, cursor._replace(stage=Stage.DUE)
        if is_closing or cursor.phases_begun >= limits.LOG_SILENT_TURNS:
            return
        begun = self._next_phase(state, cursor)[1]
        if states_figures and self._game.apply(state, None).step < 0:
            begun = begun._replace(phase=cursor.phase)  # The figures may follow an empty phase.
        yield None, begun

    def _states_anothers_doing(self, entry: Entry, state: State, cursor: WalkCursor) -> bool:
        """Whether checkpoints alone give a player's figures after a turn that may change them."""
        if not (self.is_bare and cursor.phase is Phase.TURN and cursor.has_line):
            return False
        if (
            state.agenda.phase
            or self._logged_game.is_due(state, entry)
            or self._follows_short_lines
        ):
            return False
        return PLAYERS in self._game.flow.writes(Phase.TURN)

    @cached_property
    def _follows_short_lines(self) -> bool:
        """Whether something was left out of the latest phase in which anything happened."""
        position = self._position
        turns = chain(
            [position.unfinished.turn] if position.unfinished else [],
            (turn for each in position.back() for turn in reversed(each.turns)),
        )
        return position.is_in_gap or next((each.is_guessed for each in turns if each.events), False)

    def _to_a_pause(self, state: State, cursor: WalkCursor) -> Steps:
        """Play on to where a `set` line, a `winner:` line or the end of the log stands."""
        said, done = self._said, (STAY, cursor._replace(stage=Stage.DONE))
        if state.step == END:
            outcome = self._game.outcome(state)
            if not isinstance(said, Winners) or (outcome and outcome.winners == said.seats):
                yield done
            return
        # A phase that the log does not speak of counts only if the game then ends by itself.
        may_stop = cursor.has_line and not isinstance(said, Winners)
        if state.step >= 0:
            last = self._position.state
            is_beyond = state.round_number > last.round_number and not last.closing
            silent = list(self._silent(state, cursor))
            if not (isinstance(said, LogEnd) and is_beyond and self._is_a_choice(state)):
                yield from silent
            if may_stop and (isinstance(said, SetLine) or not silent):
                yield done
        elif self._closes_by_itself(state):
            yield None, self._next_phase(state, cursor)[1]._replace(has_line=cursor.has_line)
        else:
            if not isinstance(said, SetLine) and cursor.phases_begun < limits.LOG_SILENT_TURNS:
                yield self._next_phase(state, cursor)
            if may_stop:
                yield done

    def _closes_by_itself(self, state: State) -> bool:
        """Whether a set-up, a round's end or the final scoring is due that has no event."""
        is_due = state.step == BETWEEN and state.agenda.phase in MAY_BE_LEFT_OUT
        return is_due and self._game.apply(state, None).step < 0

    def _next_phase(self, state: State, cursor: WalkCursor) -> tuple[None, WalkCursor]:
        count = cursor.phases_begun + (not self._position.is_in_gap)
        phase = self._game.due(state).phase
        return None, cursor._replace(phase=phase, has_line=False, phases_begun=count)

    def _taking_parts(self, state: State, cursor: WalkCursor) -> Steps:
        """Let a phase's line hold a whole `who` step, such as a deal, if no part can be silent."""
        entry, poll = self._entry, state.agenda.poll
        if not (entry and poll and entry.seat is None and entry.phase is cursor.phase):
            return
        is_next = not (poll.is_taken or poll.chosen) and entry.number in (None, state.round_number)
        may_pass = any(rule.is_unwritten for rule in self._game.steps[state.step].moves.values())
        has_words = self._general and cursor.words.at < self._general.words.sure_end
        if is_next and has_words and not may_pass:
            yield STAY, cursor._replace(stage=Stage.DUE, takes_parts=True)

    def _on_the_line(self, state: State, cursor: WalkCursor) -> Steps:
        done = STAY, cursor._replace(stage=Stage.DONE)
        if state.step == BETWEEN and cursor.stage is Stage.DUE:
            begun = self._next_phase(state, cursor)[1]
            begun = begun if self._general else begun._replace(before=state)
            yield None, begun._replace(stage=Stage.BEGUN, may_break=begun.phase in self._shared)
            return
        if state.step < 0 or self.is_in_progress:
            if self.own.is_complete(cursor.before or state, state, cursor.words):
                yield done
                return
            if state.step < 0:
                return
        is_own, may_end = self._place.is_own(state, cursor), self._place.may_end(state, cursor)
        is_over = may_end and not self._place.has_more(cursor)
        if is_own and not is_over:
            yield from self._own(state, cursor, self.own.events(state, cursor.words))
        elif not is_over and (asked := self._place.as_asked(state, cursor)):
            yield Aside(asked), cursor._replace(stage=Stage.DUE)
        elif not is_over:
            yield from self._taking_parts(state, cursor)
        if may_end:
            yield done
        if not (is_own or is_over):
            yield from self._silent(state, cursor)

    def _own(
        self, state: State, cursor: WalkCursor, candidates: Candidates, is_guess: bool = False
    ) -> Steps:
        """Those of the reading's events that can come now, each with the walk's cursor."""
        needs_word = cursor.stage is Stage.DUE and not (
            self.is_wordless or self._place.is_at_gap(cursor)
        )
        begun = cursor._replace(stage=Stage.BEGUN, may_break=state.agenda.is_in_a_part)
        for event, words in candidates:
            if not self._general:
                yield event, begun._replace(words=words)
                continue
            is_silent = words.at == cursor.words.at
            if is_silent and needs_word:
                continue
            past = begun._replace(words=words._replace(has_guessed=False))
            # Where some events are missing, silence may stand for a missing move too.
            is_doubtful = is_silent and self._has_gaps and self._is_a_choice(state)
            if is_guess or words.has_guessed or is_doubtful:
                past = past._replace(guessed=past.guessed | {(state.step, state.actor)})
            if is_silent:
                yield event, past._replace(silent=past.silent | {state.step})
            else:
                yield event, past._replace(written=past.written | {state.step})

    def _silent(self, state: State, cursor: WalkCursor) -> Steps:
        """The events that need no word: an unwritten move, the only move, or a certain draw."""
        events = [event for event, _ in self._silence.events(state, self._silence.start())]
        if not events:
            return
        past = cursor._replace(silent=cursor.silent | {state.step})
        if cursor.stage is not Stage.LEAD_IN:
            past = past._replace(may_break=state.agenda.is_in_a_part)
        elif self._entry and self._entry.seat == state.actor and not cursor.has_line:
            is_waiting = self._is_a_choice(state) and not self._position.is_in_gap
            past = past._replace(has_waited=cursor.has_waited or is_waiting)
        yield from ((event, past) for event in events)

    def _is_a_choice(self, state: State) -> bool:
        return not self._game.steps[state.step].throw and len(self._game.moves(state)) > 1

    def guesses(self, state: State, cursor: WalkCursor) -> Candidates:
        if state.step < 0 or cursor.stage is Stage.DONE:
            return
        if cursor.stage is not Stage.LEAD_IN and self._place.is_own(state, cursor):
            if not self._place.may_end(state, cursor) or self._place.has_more(cursor):
                yield from self._own(state, cursor, self.own.guesses(state, cursor.words), True)
        elif self.is_open(state, cursor):
            past, game = self._left_out(state, cursor), self._game
            if game.steps[state.step].throw:
                yield from ((faces, past) for faces, _ in game.throw(state).each_outcome())
            else:
                yield from ((move, past) for move in game.moves(state))

    def is_open(self, state: State, cursor: WalkCursor) -> bool:
        """Whether the log may have left out the event that is due, whatever it was."""
        if state.step < 0 or cursor.stage is Stage.DONE:
            return False
        if cursor.stage is Stage.LEAD_IN:
            if self._position.is_in_gap:
                return True
            return (
                self._has_gaps
                and self._lacks_event(state, cursor)
                and self._place.may_skip(state, cursor)
            )
        if self._place.is_at_gap(cursor):
            return True
        if self._place.may_end(state, cursor) or not (self._general and self.own.is_searched):
            return False
        if not self._place.is_own(state, cursor):
            return self._lacks_event(state, cursor) and self._place.may_go_on(state, cursor)
        return cursor.stage is Stage.BEGUN and self._general.lacks_event(state, cursor.words.at)

    def guessed(self, state: State, cursor: WalkCursor, event: Event) -> WalkCursor:
        """The cursor after any legal event, where `is_open` holds."""
        return self._left_out(state, cursor)

    def _left_out(self, state: State, cursor: WalkCursor) -> WalkCursor:
        past = cursor._replace(guessed=cursor.guessed | {(state.step, state.actor)})
        if cursor.stage is not Stage.LEAD_IN:
            return past._replace(stage=Stage.BEGUN, may_break=state.agenda.is_in_a_part)
        if cursor.phase in MAY_BE_LEFT_OUT or self._position.is_in_gap:
            return past._replace(owes_line=False)
        has_skipped = cursor.has_skipped or not self._is_partly_written(state)
        return past._replace(owes_line=not cursor.has_line, has_skipped=has_skipped)

    def _is_partly_written(self, state: State) -> bool:
        """Whether the event that is due is in an action, or in a step that the log has begun."""
        last = self._position.state
        if self._game.steps[state.step].action:
            return True
        poll = last.agenda.poll
        return state.step == last.step and poll is not None and (poll.is_taken or bool(poll.chosen))

    def _lacks_event(self, state: State, cursor: WalkCursor) -> bool:
        """Whether neither silence nor the line's next words can be the event that is due."""
        if any(self._silent(state, cursor)):
            return False
        asked = self._place.as_asked(state, cursor)
        return not (asked and self._general) or self._general.lacks_event(asked, cursor.words.at)

    def loosened(self, end: DeadEnd | None) -> Reading | None:
        if self._has_gaps:
            return None
        loose = LineWalk(self._logged_game, self._position, self._said, has_gaps=True)
        if self.is_bare:
            return loose
        if not end or end.event is not None or not self._knows_words():
            return None
        cursor = end.cursor
        if (
            cursor.stage is Stage.LEAD_IN
            or end.state.step < 0
            or not self._place.is_own(end.state, cursor)
        ):
            return loose if loose.is_open(end.state, cursor) else None
        return loose if self.own.loosened(end._replace(cursor=cursor.words)) else None

    def with_rest_left_out(self) -> "LineWalk | None":
        """For a `set` line or the log's end in mid-phase: the walk that may guess the phase's rest.

        A checkpoint on the line before may count events that come after the last written one.
        """
        is_pause = isinstance(self._said, LogEnd | SetLine) and self.may_have_gaps
        if not is_pause or not self._position.unfinished or self.is_searched:
            return None
        return LineWalk(self._logged_game, self._position, self._said, has_gaps=True)

    def _knows_words(self) -> bool:
        words = self._general and self._general.words
        return not words or words.context.knows(words.tokens.words)

    def is_complete(self, before: State, state: State, cursor: WalkCursor) -> bool:
        self._has_fit |= cursor.stage is Stage.DONE
        return cursor.stage is Stage.DONE

    def progress(self, state: State, cursor: WalkCursor) -> float:
        """A dead end on the line beats one before it. Of two alike, the earlier is the likelier."""
        if cursor.stage is Stage.LEAD_IN:
            return 0.1
        general, is_due = self._general, cursor.stage is Stage.DUE
        if is_due and (state.step < 0 or (general and general.lacks_event(state, cursor.words.at))):
            return 0.1 * self.is_wordless
        if cursor.takes_parts and not cursor.words.at:
            return 0
        if state.step >= 0 and not self._place.is_own(state, cursor):
            reached = cursor.words.at + 0.1
        else:
            reached = self.own.progress(state, cursor.words)
        return float(reached + 0.15 - cursor.phases_begun / limits.LOG_SILENT_TURNS / 100)

    def fault(self, end: DeadEnd) -> Fault:
        faults = WalkFaults(self._logged_game, self._position, self._said, self.own)
        state, cursor = end.state, end.cursor
        if cursor.stage is Stage.LEAD_IN:
            return faults.before_the_line(end, self._place.as_asked(state, cursor) is state)
        if state.step < 0 or self._place.is_own(state, cursor):
            return faults.on_the_line(end)
        return faults.past_the_part(end, self._place.may_go_on(state, cursor))

    def advice(self, state: State, topic: str) -> Sequence[str]:
        return self.own.advice(state, topic)

    def checkpoints(self, cursor: WalkCursor | None = None) -> Sequence[Checkpoint]:
        return self.own.checkpoints(cursor and cursor.words)

    def gaps(self, cursor: WalkCursor) -> Sequence[str]:
        if marked := self.own.gaps(cursor.words):
            return marked
        if not cursor.guessed:
            return ()
        return self.own.gaps(None) if self._general else ["some throws or moves are not written"]
