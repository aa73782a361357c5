"""What the referee asks of a game: to read its lines of a log, and to replay them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from boardgen.games.protocol import Outcome, Played

Span = tuple[int, int]
"""Where something starts and ends in the text after a line's colon."""
PART = re.compile(r"[^|,\s](?:[^|,]*[^|,\s])?")
"""One part of a turn, without the spaces around it."""


class Fault(NamedTuple):
    """A rule that a line breaks."""

    rule: str
    message: str
    hints: tuple[str, ...] = ()
    """Sentences: the state that made the move wrong, and the likely fix."""
    span: Span | None = None


class IllegalError(Exception):
    """A line that no legal game fits."""

    def __init__(
        self, rule: str, message: str, hints: tuple[str, ...] = (), span: Span | None = None
    ) -> None:
        super().__init__(message)
        self.fault = Fault(rule, message, hints, span)


class UnreadableError(Exception):
    """A line that cannot be understood, as opposed to one that breaks a rule."""

    def __init__(self, message: str, hint: str = "", span: Span | None = None) -> None:
        super().__init__(message)
        self.fault = Fault("syntax", message, (hint,) if hint else (), span)


@dataclass(slots=True)
class Entry:
    """A turn or a round line, as the game's notation read it."""

    line: int
    seat: int | None
    """None for a round line."""
    noted: Any
    next: "Entry | None" = None

    def following(self) -> Iterator["Entry"]:
        """Later entries, which often show what a slip in this one was."""
        entry = self.next
        while entry:
            yield entry
            entry = entry.next


class Replay(Protocol):
    """One game, played through from its log. After a fault it carries on as well as it can."""

    unchecked: dict[str, list[int]]
    """What the log left out, in words, and on which lines."""

    def play(self, entry: Entry) -> Sequence[Fault]:
        """Raises UnreadableError if the line says too little to go on."""

    def adopt(self, seat: int, checkpoint: str, figure: int) -> Sequence[Fault]:
        """Carry out a `set` line."""

    def could_end_with(self, winners: tuple[int, ...]) -> bool:
        """Whether these won, or would have but for a slip that was reported already."""

    def outcome(self) -> Outcome | None: ...

    def prospect(self) -> str:
        """A sentence on why the game is over, or is not."""

    def standing(self) -> list[dict[str, int]]:
        """Each seat's figures."""

    def position(self) -> str:
        """The state in one line, for a trace."""

    def played(self) -> Played: ...


class Notation(Protocol):
    """A game's part of the log notation, under one set of rules. Text comes in lower case."""

    @property
    def checkpoints(self) -> Sequence[str]: ...

    def read_turn(self, text: str) -> Any:
        """Raises UnreadableError."""

    def read_round(self, number: int | None, text: str) -> Any:
        """Raises UnreadableError."""

    def sheet_lines(self, cells: Mapping[str, str], above: Mapping[str, str]) -> list[str]:
        """A row of the log sheet as lines of text.

        Cells go by the first word of their column's heading. `above` holds the latest
        cell that was filled in each column.
        """

    def replay(self, names: Sequence[str]) -> Replay:
        """Raises UnreadableError if the game cannot seat them."""


class Tally:
    """How one of a player's figures, as kept at the table, has strayed from the referee's."""

    __slots__ = ("agreed_on", "drift", "forgiven", "unsure")

    def __init__(self) -> None:
        self.drift = 0
        """The table's figure less the referee's."""
        self.forgiven = {0}
        self.unsure = False
        """A slip has left the referee's own figure in doubt: adopt the next checkpoint."""
        self.agreed_on = 0

    def is_new_slip(self, ours: int, theirs: int, line: int) -> bool:
        self.drift = theirs - ours
        if not self.drift:
            self.agreed_on = line
        elif self.drift not in self.forgiven:
            self.forgiven.add(self.drift)
            return True
        return False

    def advice(self, name: str, checkpoint: str, theirs: int) -> str:
        since = f"The figures last agreed on line {self.agreed_on}. " if self.agreed_on else ""
        line = f"set {name} {checkpoint} {theirs}"
        return f"{since}If the table played on with {theirs}, drop it here and add `{line}`."
