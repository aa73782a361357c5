"""Plays any line of a script from any state. The local search and the seat search both use it."""

from collections.abc import Sequence
from random import Random

from boardgen.base.problems import InputError
from boardgen.engine import State
from boardgen.engine.bounds.work import Work
from boardgen.referee.completion.endings import winners_passage
from boardgen.referee.completion.entries import EntryPlayer
from boardgen.referee.completion.gaps import GapPlayer
from boardgen.referee.completion.passages import Alteration, Passage
from boardgen.referee.completion.turn_solver import TurnSolver
from boardgen.referee.notation.script import Entry, Gap, ScriptLine, SetLine, Winners
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.objections import refused_figure
from boardgen.referee.search.positions import Position
from boardgen.referee.search.unchecked import past_set_line

_COST_OF_FAILING = 3


class LinePlayer:
    def __init__(
        self, logged_game: LoggedGame, script: Sequence[ScriptLine], random: Random, effort: Work
    ) -> None:
        self.logged_game, self.game, self.script = logged_game, logged_game.game, script
        self.start = logged_game.start().state
        self.solver = TurnSolver(logged_game.game, random, effort)
        self.entries = EntryPlayer(logged_game, script, self.solver)
        self._gaps = GapPlayer(logged_game, script, self.solver, random)

    def play(
        self,
        at: int,
        state: State,
        old: Passage | None,
        tries: int,
        change: Alteration | None = None,
    ) -> Passage:
        """Play a line much as `old` was played, or with a change. `tries` bounds the work."""
        said = self.script[at]
        try:
            if isinstance(said, Entry):
                return self.entries.play(said, state, old, change, tries)
            if isinstance(said, Gap):
                return self._gaps.play(at, state, old, change, tries)
            if isinstance(said, Winners):
                return winners_passage(self.logged_game, said, state, self.entries.last)
            if isinstance(said, SetLine) and not refused_figure(self.logged_game, said):
                return Passage(state, past_set_line(self.logged_game, Position(state), said).state)
        except InputError:  # The rules may fail in a state that no game comes to.
            pass
        return Passage(state, state, cost=_COST_OF_FAILING)

    def blamed_seats(self, at: int, passage: Passage) -> set[int]:
        """The players whose state is likeliest to be why this line does not fit."""
        seats = {seat for seat, _ in passage.shortfalls}
        if isinstance(said := self.script[at], Entry) and not (seats and passage.is_out_of_turn):
            seats.add(passage.after.first if said.seat is None else said.seat)
        return seats
