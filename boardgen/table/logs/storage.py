"""The storage that a table is handed for its log."""

from collections.abc import Sequence
from typing import Protocol

from boardgen.table.actions import Dice, Pace
from boardgen.table.logs.log_text import LogText
from boardgen.table.match import Match, TableNote


class LogStorage(Protocol):
    games: int
    """How many games the log has, the present one included."""
    trouble: str
    """What the players must be told about the last save. It is empty if all went well."""

    @property
    def name(self) -> str:
        """Where the log is kept, in words for the players."""

    def check_encoding(self, text: str) -> None:
        """Raise RefusedError if the log cannot hold this name or note."""

    def begin(self, text: LogText) -> None:
        """Start a new game in the log. `text.of` gives its lines at each save."""

    def save(self, match: Match, notes: Sequence[TableNote], dice: Dice, pace: Pace) -> None:
        """Store the game as it now stands. A failure is not raised, but told in `trouble`."""
