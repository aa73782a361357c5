"""One match as the lines of a log."""

import datetime
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Self

from boardgen.design import Design
from boardgen.engine import Turn
from boardgen.referee.log_writer import turn_line
from boardgen.web.play.match import Correction, Entry, Match, Note, Seat

BOTS = "# bots:"


class LogText:
    def __init__(self, design: Design, header: Sequence[str]) -> None:
        self.design, self._header = design, header
        self._lines: dict[int, tuple[Entry, str]] = {}

    @classmethod
    def begun(cls, design: Design, seats: Sequence[Seat]) -> Self:
        header = [
            f"game: {design.game_name}",
            f"players: {', '.join(seat.name for seat in seats)}",
            f"date: {datetime.date.today()}",
            f"rules: {design.revision}",
        ]
        bots = ", ".join(seat.name for seat in seats if seat.is_bot)
        return cls(design, header + [f"{BOTS} {bots}"] * bool(bots))

    def keep(self, last: Entry, line: str) -> None:
        """The line of the turn that ends in this very entry. One from a file stays as typed."""
        self._lines[id(last)] = last, line

    def of(self, match: Match, notes: Sequence[Note]) -> str:
        names = [seat.name for seat in match.seats]
        lines, waiting = list(self._header), deque(sorted(notes, key=lambda note: note.position))
        for start, entries in _turns_and_corrections(match.entries):
            while waiting and waiting[0].position <= start + (entries[0].what is None):
                lines.append(_note_line(waiting.popleft()))
            if id(entries[-1]) not in self._lines:
                self.keep(entries[-1], self._line(match, names, entries))
            lines.append(self._lines[id(entries[-1])][1])
        lines += map(_note_line, waiting)
        if outcome := match.game.outcome(match.state):
            lines.append(f"winner: {', '.join(names[seat] for seat in outcome.winners) or 'none'}")
        return "".join(f"{line}\n" for line in lines if line)

    def _line(self, match: Match, names: Sequence[str], entries: Sequence[Entry]) -> str:
        (before, what, _), *rest = entries
        if isinstance(what, Correction):
            return f"set {names[what.seat]} {what.figure} {what.value}"
        if not rest and entries[-1].after.step >= 0:
            return ""
        seat, is_opening, _ = match.game.due(before)
        events = [(state, event) for state, event, _ in rest if not isinstance(event, Correction)]
        return turn_line(
            self.design, names, Turn(seat, is_opening, before, events, entries[-1].after)
        )


def _turns_and_corrections(entries: Sequence[Entry]) -> Iterator[tuple[int, Sequence[Entry]]]:
    """Each with the position of its first entry."""
    starts = [index for index, entry in enumerate(entries) if entry.before.step < 0]
    for start, end in zip(starts, [*starts[1:], len(entries)], strict=False):
        yield start, entries[start:end]


def _note_line(note: Note) -> str:
    return note.line or f"note: {note.text}"
