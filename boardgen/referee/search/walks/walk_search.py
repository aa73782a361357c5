"""Finds the positions that any line can lead to in any order of play, or why it leads to none."""

from collections.abc import Iterator
from contextlib import suppress

from boardgen.base.problems import InputError
from boardgen.engine import Phase
from boardgen.engine.bounds.work import Work
from boardgen.engine.rules import read_by
from boardgen.referee.notation.script import Entry, Gap, ScriptLine, SetLine
from boardgen.referee.search.checkpoints import WrongFigure, wrong_figure
from boardgen.referee.search.history import with_history
from boardgen.referee.search.line_search import LineSearch, Miss
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.objections import end_reads, refused_figure
from boardgen.referee.search.positions import ORDER, Name, Position
from boardgen.referee.search.turn_search import TurnSearch
from boardgen.referee.search.walks.line_walk import LineWalk
from boardgen.referee.search.walks.outcomes import into_gap, positions_after

_EFFORT = 2_000


class WalkSearch(LineSearch):
    def __init__(
        self, logged_game: LoggedGame, first: Position, said: ScriptLine, effort: Work, guesses: int
    ) -> None:
        super().__init__(logged_game, first, said)
        self._effort, self._guesses = effort, guesses
        self._furthest: tuple[TurnSearch, Position] | None = None
        """The search that got furthest into the line, and the position that it began from."""
        self._wrong: tuple[WrongFigure, Position, bool] | None = None
        """The first wrong figure, the position before the line, and whether it rests on a guess."""

    def after(self, position: Position) -> Iterator[Position]:
        logged_game, said = self.logged_game, self._said
        if isinstance(said, Gap):
            yield into_gap(logged_game, position, said)
            return
        if isinstance(said, SetLine) and refused_figure(logged_game, said):
            return
        walk, has_fit = LineWalk(logged_game, position, said), False
        for after in self._along(walk, position):
            has_fit = True
            yield after
        if not has_fit and self._may_come_right(position) and (rest := walk.with_rest_left_out()):
            yield from self._along(rest, position)

    def _may_come_right(self, position: Position) -> bool:
        """Whether the phase under way can change a figure that is still to be compared."""
        if not (unfinished := position.unfinished):
            return False
        writes = self.logged_game.game.flow.writes(unfinished.turn.phase)
        return any(each.checkpoint.name in writes for each in unfinished.pending)

    def _along(self, walk: LineWalk, position: Position) -> Iterator[Position]:
        logged_game, said = self.logged_game, self._said
        search = TurnSearch(logged_game.game, walk, "", self._effort, self._guesses)
        for fit in search.fits(position.state):
            self.has_guessed |= search.has_guessed
            for outcome in positions_after(logged_game, position, said, fit):
                if isinstance(outcome, Position):
                    yield outcome
                elif not self._wrong or (self._wrong[0].source and not outcome.source):
                    self._wrong = outcome, position, fit.reading.is_searched
                elif fit.reading.is_searched and not self._wrong[2] and not walk.is_bare:
                    is_guess = isinstance(said, Entry) or bool(fit.cursor.guessed)
                    self._wrong = (*self._wrong[:2], is_guess)
        self.is_cut_short |= search.is_cut_short
        self.has_guessed |= search.has_guessed
        if not self._furthest or search.best_progress > self._furthest[0].best_progress:
            self._furthest = search, position

    def miss(self) -> Miss:
        if self._wrong:
            return self._miscount(*self._wrong)
        if not self._furthest:
            return super().miss()
        (search, position), flow = self._furthest, self.logged_game.game.flow
        fault = search.fault(position.is_sole or bool(position.open))
        reads, seat = fault.reads, None
        if reads is None or fault.rule in ("game-over", "winner"):
            reads = end_reads(self.logged_game.game).union(*map(flow.path_reads, Phase))
        elif isinstance(self._said, Entry):
            seat = self._said.seat
        rests_on = self.logged_game.seated(flow.sources(reads), seat)
        if fault.is_refusal:
            fault = with_history(fault, self.logged_game, position, rests_on)
        return Miss(fault, position, rests_on | self._under_the_walk(position))

    def _miscount(self, wrong: WrongFigure, position: Position, is_guess: bool) -> Miss:
        logged_game, name = self.logged_game, wrong.checkpoint.name
        reading = self._said.reading if isinstance(self._said, Entry) else None
        is_guess |= bool(wrong.source) and (wrong.seat, name) in position.open
        fault = wrong_figure(logged_game, reading, wrong, is_guess)
        reads = logged_game.game.flow.sources([name], is_changing=True)
        rests_on = logged_game.seated(reads, None) | self._under_the_walk(position)
        miscount = None if is_guess else ((wrong.seat, name), wrong.difference)
        return Miss(fault, position, rests_on, miscount, wrong.source)

    def _under_the_walk(self, position: Position) -> frozenset[Name]:
        """What decides where in the game a line stands, and so bears on any fault of it."""
        logged_game, rules = self.logged_game, self.logged_game.game.rules
        if self.has_guessed or (position.unfinished and position.unfinished.turn.is_guessed):
            return position.open
        reads = {ORDER, *read_by(rules.order_rules)}
        for step in rules.steps:
            if step.phase in logged_game.notation.shared_phases:
                reads |= read_by([step.when, step.who, *step.jump_conditions()])
        return logged_game.seated(logged_game.game.flow.sources(reads), None)


def as_walked(logged_game: LoggedGame, position: Position, entry: Entry) -> Position | None:
    """Play a line's events, legal or not. None if they do not even stand where they are due."""
    walk = LineWalk(logged_game, position, entry)
    search = TurnSearch(logged_game.game, walk, "", Work(_EFFORT), 0, is_lenient=True)
    with suppress(InputError):
        for fit in search.whole_fits(position.state):
            for outcome in positions_after(logged_game, position, entry, fit):
                if isinstance(outcome, Position):
                    return outcome._replace(is_sole=True)
    return None
