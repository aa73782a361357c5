"""Writes one match as the lines of a log."""

import datetime
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Self

from boardgen.design import Design
from boardgen.engine import Turn
from boardgen.referee.log_writer import continuation_line, turn_line
from boardgen.referee.notation.names import players_text
from boardgen.table.match import Correction, Match, MatchEntry, Participant, TableNote, VagueLine

BOTS = "# bots:"


class LogText:
    def __init__(self, design: Design, header: Sequence[str] = (), typed: str = "") -> None:
        """A game has either a `header` that the page writes, or `typed` lines to go on from."""
        self.design, self._header, self.typed = design, header, typed
        self._lines: dict[int, tuple[MatchEntry, str]] = {}

    @classmethod
    def begun(cls, design: Design, seats: Sequence[Participant]) -> Self:
        header = [
            f"game: {design.game_name}",
            f"players: {players_text(seat.name for seat in seats)}",
            f"date: {datetime.date.today()}",
            f"rules: {design.revision}",
        ]
        bots = ", ".join(seat.name for seat in seats if seat.is_bot)
        return cls(design, header + [f"{BOTS} {bots}"] * bool(bots))

    def keep(self, last: MatchEntry, line: str) -> None:
        """Fix the line for the turn that ends in this entry, so that it is not written again."""
        self._lines[id(last)] = last, line

    def is_empty(self, match: Match, notes: Sequence[TableNote]) -> bool:
        """Whether the game is no more than the header that the page wrote."""
        return not (self.typed or notes or any(entry.what is not None for entry in match.entries))

    def of(self, match: Match, notes: Sequence[TableNote]) -> str:
        """The text of a match and its notes, less the lines that were typed.

        Anyone may read the file, so it lacks the choices of a `together` step until all are made.
        """
        match = match.revealed
        names, lines = [seat.name for seat in match.seats], list(self._header)
        added = (note for note in notes if not note.is_typed)
        waiting = deque(sorted(added, key=lambda note: note.position))
        for start, entries in _turns_and_corrections(match):
            while waiting and waiting[0].position <= start + (entries[0].what is None):
                lines.append(f"note: {waiting.popleft().text}")
            if id(entries[-1]) not in self._lines:
                self.keep(entries[-1], self._line(match, names, entries))
            lines.append(self._lines[id(entries[-1])][1])
        lines += (f"note: {note.text}" for note in waiting)
        if outcome := match.game.outcome(match.state):
            lines.append(f"winner: {', '.join(names[seat] for seat in outcome.winners) or 'none'}")
        return "".join(f"{line}\n" for line in lines if line)

    def _line(self, match: Match, names: Sequence[str], entries: Sequence[MatchEntry]) -> str:
        before, what, after = entries[0].before, entries[0].what, entries[-1].after
        if isinstance(what, Correction):
            return f"set {names[what.seat]} {what.figure} {what.value}"
        events = [
            (entry.before, entry.what)
            for entry in entries
            if not isinstance(entry.what, Correction | VagueLine | None)
        ]
        if before.step >= 0:
            rest = Turn(before.in_turn, match.game.steps[before.step].phase, before, events, after)
            return continuation_line(self.design, names, rest)
        # With no line, the referee could take a phase of unwritten moves to have been played.
        if not events and after.step >= 0 and match.game.rules.has_fixed_order:
            return ""
        seat, phase, _ = match.game.due(before)
        return turn_line(self.design, names, Turn(seat, phase, before, events, after))


def _turns_and_corrections(match: Match) -> Iterator[tuple[int, Sequence[MatchEntry]]]:
    """The untyped entries in groups, one to a line of the log, each with its first index."""
    entries, first = match.entries, match.typed
    starts = [at for at in range(first, len(entries)) if at == first or entries[at].before.step < 0]
    for start, end in zip(starts, [*starts[1:], len(entries)], strict=False):
        yield start, entries[start:end]
