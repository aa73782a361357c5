"""Playing any line of one script from any state. Both ways of searching are built on this."""

from collections.abc import Sequence
from random import Random

from boardgen.base.problems import InputError
from boardgen.engine import State
from boardgen.referee.completion.endings import winners_passage
from boardgen.referee.completion.entries import Entries
from boardgen.referee.completion.gaps import Gaps
from boardgen.referee.completion.passages import Change, Passage
from boardgen.referee.completion.turn_solver import TurnSolver
from boardgen.referee.notation.script import Adoption, Entry, Gap, ScriptLine
from boardgen.referee.search.line_search import AdoptionSearch
from boardgen.referee.search.logged_game import Sitting
from boardgen.referee.search.positions import Position
from boardgen.referee.search.turn_search import Effort

_COST_OF_FAILING = 3


class LinePlayer:
    def __init__(
        self, sitting: Sitting, script: Sequence[ScriptLine], random: Random, effort: Effort
    ) -> None:
        self.sitting, self.game, self.script = sitting, sitting.game, script
        self.start = sitting.start().state
        self.solver = TurnSolver(sitting.game, random, effort)
        self.entries = Entries(sitting, script, self.solver)
        self._gaps = Gaps(sitting, script, self.solver, random)

    def play(
        self, at: int, state: State, old: Passage | None, tries: int, change: Change | None = None
    ) -> Passage:
        """The line played much as `old` was, or with a change. `tries` bounds the work."""
        said = self.script[at]
        try:
            if isinstance(said, Entry):
                return self.entries.play(said, state, old, change, tries)
            if isinstance(said, Gap):
                return self._gaps.play(at, state, old, change, tries)
            if not isinstance(said, Adoption):
                return winners_passage(self.sitting, said, state, self.entries.last)
            before = Position(state)
            for after in AdoptionSearch(self.sitting, before, said).after(before):
                return Passage(state, after.state)
        except InputError:  # The rules may fail in a state that no game comes to.
            pass
        return Passage(state, state, cost=_COST_OF_FAILING)

    def blamed_seats(self, at: int, passage: Passage) -> set[int]:
        """The players whose state is likeliest to be why this line does not fit."""
        seats = {seat for seat, _ in passage.shortfalls}
        if isinstance(said := self.script[at], Entry) and not (seats and passage.is_out_of_turn):
            seats.add(passage.after.first if said.seat is None else said.seat)
        return seats
