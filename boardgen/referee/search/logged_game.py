"""Holds what is fixed for one logged game: its rules, its notation and its players."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from boardgen.engine import Game, Phase, State
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.state import BETWEEN
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.script import Entry, ScriptLine
from boardgen.referee.search.positions import Name, Position


@dataclass(frozen=True, slots=True)
class LoggedGame:
    game: Game
    notation: Notation
    names: Sequence[str]
    as_played: bool = False
    """Whether to go on with the table's figure where one was miscounted."""
    is_strict: bool = False
    """Whether events may be missing only where the log marks that, in a game that is not plain."""
    not_a_statement: Entry | None = None
    """A line of checkpoints alone that must be read as a turn, or as a part in one."""

    @property
    def is_plain(self) -> bool:
        """Whether each line is a whole turn or opening, and turns simply go round the table."""
        return self.game.rules.has_fixed_order

    def start(self) -> Position:
        return Position(self.game.start(len(self.names)))

    def is_due(self, state: State, entry: ScriptLine) -> bool:
        if state.step != BETWEEN or not isinstance(entry, Entry):
            return False
        seat, phase, number = self.game.due(state)
        return (
            phase is entry.phase and entry.seat in (None, seat) and entry.number in (None, number)
        )

    def seated(self, reads: Iterable[str], seat: int | None) -> frozenset[Name]:
        """Give names their seats: this one, or all if there is none or `players` is read."""
        reads = set(reads)
        seats = range(len(self.names)) if seat is None or PLAYERS in reads else [seat]
        own = {name for name in reads if self.game.rules.scopes.get(name) == "player"}
        shared = ((None, name) for name in reads - own - {PLAYERS})
        return frozenset({*shared, *((each, name) for name in own for each in seats)})

    def changed_by(self, is_opening: bool, seat: int | None) -> frozenset[Name]:
        """All that a turn, or an opening, can change."""
        return self.seated(self.game.flow.writes(Phase.ROUND if is_opening else Phase.TURN), seat)
