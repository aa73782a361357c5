"""Turns the events that a walk has found into the position after its line.

On the way it divides them into turns, compares the checkpoints, and notes what is left open.
"""

from collections.abc import Iterator

from boardgen.engine import Event, State, Turn
from boardgen.referee.notation.script import Entry, Gap, LogEnd, ScriptLine, SetLine, Winners
from boardgen.referee.search.checkpoints import WrongFigure, checked
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.open_names import CHOICE_NOTE, GAP_NOTE, open_after_gap
from boardgen.referee.search.positions import Name, PendingFigure, Position, Unfinished
from boardgen.referee.search.turn_search import Aside, Fit
from boardgen.referee.search.unchecked import past_set_line
from boardgen.referee.search.walks.cursor import WalkCursor
from boardgen.referee.search.walks.doubts import Doubts
from boardgen.referee.search.walks.line_walk import LineWalk
from boardgen.referee.search.walks.together import (
    has_move_waiting,
    in_engine_order,
    settles_figures,
)

_NOT_CARRIED_OUT = "a figure is not checked, as the move before it is not carried out yet"


def into_gap(logged_game: LoggedGame, position: Position, gap: Gap) -> Position:
    """The position after a line of `...`. The next line's walk plays what the gap stands for."""
    after = position.following(position.state, gap.line, notes=[GAP_NOTE])
    if unfinished := after.unfinished:  # Any of the missing events may have given such a figure.
        turn = unfinished.turn._replace(is_guessed=True)
        after = after._replace(unfinished=unfinished._replace(turn=turn, pending=()))
    return after._replace(is_in_gap=True).doubting(open_after_gap(logged_game))


def positions_after(
    logged_game: LoggedGame, position: Position, said: ScriptLine, fit: Fit
) -> Iterator[Position | WrongFigure]:
    """The positions to go on from after a line that a `LineWalk` fits, or else a wrong figure."""
    return _Outcome(logged_game, position, said, fit).positions()


class _Outcome:
    def __init__(
        self, logged_game: LoggedGame, position: Position, said: ScriptLine, fit: Fit
    ) -> None:
        assert isinstance(fit.reading, LineWalk)
        self._logged_game, self._game = logged_game, logged_game.game
        self._position, self._said, self._fit, self._walk = position, said, fit, fit.reading
        self._cursor: WalkCursor = fit.cursor
        self._doubts = Doubts(logged_game, position.open)
        unfinished = position.unfinished
        self._turn = unfinished and unfinished.turn
        """The phase under way, without `_events`."""
        self._events: list[tuple[State, Event]] = []
        self._pending = list(unfinished.pending if unfinished else ())
        self._turns: list[Turn] = []
        self._stated: list[Name] = []
        self._wrong: WrongFigure | None = None
        self._has_begun, self._lead_in = False, 0

    def positions(self) -> Iterator[Position | WrongFigure]:
        fit, said, walk, cursor = self._fit, self._said, self._walk, self._cursor
        self._play()
        notes = list(walk.gaps(cursor)) or [CHOICE_NOTE] * walk.own.hides_choices
        if self._turn:
            self._extend(fit.state)
            if isinstance(said, LogEnd) or walk.is_in_progress:
                self._close(fit.state)
                notes += [_NOT_CARRIED_OUT] * bool(self._pending)
        if self._wrong:
            yield self._wrong
            return
        after = self._position.following(fit.state, said.line, self._turns, notes)
        after = after._replace(open=frozenset(self._doubts.names), stated=self._stated)
        after = after._replace(lead_in=self._lead_in, is_statement=cursor.is_statement)
        if not isinstance(said, Entry):
            yield self._after_a_pause(after)
            return
        after, checkpoints = after._replace(is_in_gap=False), walk.checkpoints(cursor)
        if self._turn and said.seat is not None:
            self._pending += (PendingFigure(said.seat, each, said.source) for each in checkpoints)
        after = after._replace(unfinished=self._unfinished(said.line))
        if self._turn or said.seat is None:
            yield after
        else:
            yield from checked(self._logged_game, after, checkpoints, said.seat)

    def _after_a_pause(self, after: Position) -> Position:
        said, earlier = self._said, self._position.unfinished
        after = after._replace(unfinished=self._unfinished(earlier.line if earlier else said.line))
        if not isinstance(said, SetLine):
            return after._replace(is_in_gap=after.is_in_gap and not isinstance(said, Winners))
        corrected = past_set_line(self._logged_game, after, said)
        notes, turns = [*after.notes, *corrected.notes], list(after.turns)
        if unfinished := after.unfinished:
            unfinished = unfinished._replace(turn=unfinished.turn._replace(after=corrected.state))
        if unfinished and corrected.state.step < 0:  # The figure has cut the turn short.
            turns.append(in_engine_order(self._game, unfinished.turn)[0])
            unfinished = None
        return corrected._replace(
            previous=after.previous,
            turns=turns,
            lead_in=len(turns),
            notes=notes,
            unfinished=unfinished,
        )

    def _unfinished(self, line: int) -> Unfinished | None:
        return self._turn and Unfinished(self._turn, tuple(self._pending), line)

    def _play(self) -> None:
        events = self._fit.events
        following = [*(state for state, _ in events[1:]), self._fit.state]
        for (state, event), after in zip(events, following, strict=True):
            if isinstance(event, Aside):
                if not self._has_begun and isinstance(self._said, Entry | SetLine):
                    self._close(event.state or state, is_written=isinstance(self._said, Entry))
                self._has_begun = True
                continue
            if event is None:
                seat, phase, number = self._game.due(state)
                self._doubts.begin(state, phase, seat, number)
                self._turn = Turn(seat, phase, state, (), state)
            else:
                if self._has_begun and state.step in self._cursor.written:
                    self._close(state, is_written=True)
                self._events.append((state, event))
            if after.step < 0:
                self._extend(after)
                self._close(after)
                assert self._turn
                self._turns.append(in_engine_order(self._game, self._turn)[0])
                self._turn, self._lead_in = None, self._lead_in + (not self._has_begun)
                self._doubts.names -= {(None, name) for name in self._game.rules.under("turn")}

    def _extend(self, state: State) -> None:
        """Add the latest events to the phase under way, and spread the doubts that they bring."""
        turn, cursor, own, doubts = self._turn, self._cursor, self._walk.own, self._doubts
        assert turn
        guessed = cursor.guessed & {(each.step, each.actor) for each, _ in self._events}
        is_vague = self._has_begun and bool(own.gaps(cursor.words) or own.hides_choices)
        is_vague |= self._position.is_in_gap and not self._has_begun
        is_guessed = turn.is_guessed or is_vague or bool(guessed)
        events, self._events = [*turn.events, *self._events], []
        self._turn = turn = turn._replace(events=events, after=state, is_guessed=is_guessed)
        is_blank = self._has_begun and self._walk.is_wordless and bool(is_vague or guessed)
        if is_vague or is_blank:
            doubts.open_phase(turn)
        else:
            doubts.spread(turn, guessed, cursor.silent)
        # Such a line of a player's may be their own turn, or their part in another's.
        is_players = isinstance(self._said, Entry) and self._said.seat is not None
        if is_blank and is_players and self._logged_game.notation.shared_phases:
            doubts.names |= open_after_gap(self._logged_game)

    def _difference(self, state: State, figure: PendingFigure) -> float:
        name = figure.checkpoint.name
        ours = self._position._replace(state=state).figure(self._game, figure.seat, name)
        difference = round(figure.checkpoint.figure - ours, 9)
        miscount = self._position.miscounts.get((figure.seat, name))
        return 0 if miscount and difference in miscount.forgiven else difference

    def _may_change(self, figure: PendingFigure) -> bool:
        assert self._turn
        return figure.checkpoint.name in self._game.flow.writes(self._turn.phase)

    def _close(self, state: State, is_written: bool = False) -> None:
        """Settle the checkpoints of earlier lines, but for those whose move is not carried out."""
        pending, self._pending = self._pending, []
        for figure in pending:
            name = figure.seat, figure.checkpoint.name
            is_early = is_written and not settles_figures(self._game, state, figure.seat)
            if is_early or (has_move_waiting(state, figure.seat) and self._may_change(figure)):
                self._pending.append(figure)
            elif not (difference := self._difference(state, figure)):
                self._stated.append(name)
                self._doubts.names.discard(name)
            elif not self._wrong:
                assert self._turn
                before = self._position._replace(state=self._turn.before)
                after = before.following(state, figure.source.number, [self._turn])
                self._wrong = WrongFigure(
                    after, figure.checkpoint, difference, figure.seat, figure.source
                )
