"""Turns the referee's reading of an unfinished log into the match that the page goes on with."""

from collections import deque
from dataclasses import replace
from itertools import pairwise

from boardgen.engine import Kind, Phase, State, Turn
from boardgen.engine.state import BETWEEN
from boardgen.referee.game_logs import Log
from boardgen.referee.input.lines import Line
from boardgen.referee.notation.continued_turns import goes_on
from boardgen.referee.report.game_report import Report
from boardgen.table.choices import idle_move
from boardgen.table.logs.guesses import ROUND, unknown_values
from boardgen.table.logs.log_text import LogText
from boardgen.table.match import (
    Correction,
    Match,
    MatchEntry,
    Name,
    TableNote,
    Undo,
    VagueLine,
    forced_event,
)


def rebuilt_match(
    empty: Match, log: Log, report: Report, text: LogText, typed_lines: int
) -> tuple[Match, list[TableNote]]:
    """The match and its notes. Only what stands below the first `typed_lines` can be undone."""
    assert report.played
    assert report.played.state
    builder = _MatchBuilder(empty, text, typed_lines)
    # A phase that needs no line has the number of the next one, which may be a `set` line.
    told = zip(report.played.turns, report.sources, strict=True)
    turn_lines = {source.line for turn, source in told if turn.events or turn.is_guessed}
    turn_lines |= {line.number for line in log.body if line.label}
    # A turn that is written on several lines is known by the last of them.
    parts = {line.number for line, following in pairwise(log.body) if goes_on(following)}
    settings = deque(line for line in log.body if line.number not in turn_lines | parts)
    lines, notes = {line.number: line for line in log.body}, deque(report.notes)

    def catch_up(number: float, state: State) -> None:
        """Take the notes and the `set` lines above this line, which lead to this state."""
        above = []
        while settings and settings[0].number < number:
            above.append(settings.popleft())
        if above:
            builder.add_notes(notes, above[0].number)
        builder.correct_to(state, above, is_known=number > typed_lines)
        builder.add_notes(notes, number, is_turn_next=state.step == BETWEEN)

    for index, (turn, source) in enumerate(zip(report.played.turns, report.sources, strict=True)):
        catch_up(source.line, turn.before)
        is_shared = any(each.line == source.line for each in report.sources[index + 1 : index + 2])
        builder.play(turn, lines.get(source.line), is_shared, source.unknown)
    catch_up(float("inf"), report.played.state)
    match = replace(
        empty,
        entries=tuple(builder.entries),
        undo=builder.undo,
        typed=builder.typed,
        knows_round=ROUND not in report.unknown,
    )
    return match.settled(), builder.notes


class _MatchBuilder:
    def __init__(self, empty: Match, text: LogText, typed_lines: int) -> None:
        self._match, self._game, self._text = empty, empty.game, text
        self._typed_lines = typed_lines
        self._state = empty.state
        self._unknown = frozenset[Name]()
        self.entries: list[MatchEntry] = []
        self.notes: list[TableNote] = []
        self.undo: Undo | None = None
        self.typed = 0

    def add_notes(
        self, notes: deque[tuple[int, str]], before_line: float, is_turn_next: bool = False
    ) -> None:
        """Take the notes above a line. The page's own were made after the next turn began."""
        while notes and notes[0][0] < before_line:
            number, words = notes.popleft()
            is_typed = number <= self._typed_lines
            position = len(self.entries) + (is_turn_next and not is_typed)
            self.notes.append(TableNote(position, words, is_typed))

    def play(
        self, turn: Turn, line: Line | None, is_shared: bool, unknown: frozenset[Name]
    ) -> None:
        """Add a turn. With `is_shared`, its line also has the next turn, and is kept for that."""
        source = line.source if line and not is_shared else ""
        is_typed = line.number <= self._typed_lines if line else self.typed == len(self.entries)
        is_doubtful = turn.is_guessed or (self._unknown and turn.after.step < 0)
        self._unknown = unknown_values(self._game, turn.after, unknown)
        if is_doubtful:
            summary = VagueLine(turn.seat if turn.phase is Phase.TURN else None, source.strip())
            self._add(MatchEntry(turn.before, summary, turn.after, self._unknown))
        else:
            self._replay(turn, is_typed)
        if is_typed:
            self.typed = len(self.entries)
        elif turn.after.step < 0 and self._game.rules.has_fixed_order:
            self._text.keep(self.entries[-1], source)

    def _replay(self, turn: Turn, is_typed: bool) -> None:
        game, events, is_passing = self._game, list(turn.events), False
        first, *afters = [*(state for state, _ in events), turn.after]
        self._add(MatchEntry(turn.before, None, first))
        for (state, event), after in zip(events, afters, strict=True):
            if not is_typed:
                is_choice = game.kind(state) is Kind.CHOICE
                is_forced = forced_event(game, state) is not None
                if not (is_forced or is_passing) and self._match.is_undoable(state):
                    self.undo = Undo(len(self.entries), (), self.undo)
                is_passing = is_choice and not is_forced and event == idle_move(game, state)
            self._add(MatchEntry(state, event, after))

    def correct_to(self, state: State, lines: list[Line], is_known: bool) -> None:
        """Reach the state in which the next turn begins, by these `set` lines.

        `is_known` says that the page goes on from that state, which therefore holds no guess.
        """
        game, before, start = self._game, self._state, len(self.entries)
        if state == before and not lines:
            return
        figures = [(seat, name) for seat in range(len(state.players)) for name in game.figures]
        settled = self._unknown if is_known else frozenset()
        changed = [
            (seat, name)
            for seat, name in (figures if lines else ())
            if game.value(state, name, seat) != game.value(before, name, seat)
            or (seat, name) in settled
        ]
        self._unknown -= {*changed, *settled}
        for seat, name in changed:
            correction = Correction(seat, name, game.value(state, name, seat))
            self._add(MatchEntry(self._state, correction, state, self._unknown))
        if not changed:
            self._add(MatchEntry(before, VagueLine(None, ""), state, self._unknown))
        own = [line.source for line in lines if line.number > self._typed_lines]
        for entry in self.entries[start:]:
            self._text.keep(entry, "")
        if own and len(own) == len(lines):
            self._text.keep(self.entries[-1], "\n".join(own))
            self.undo = Undo(start, (), self.undo)
        else:
            self.typed = len(self.entries)

    def _add(self, entry: MatchEntry) -> None:
        self.entries.append(entry)
        self._state = entry.after
