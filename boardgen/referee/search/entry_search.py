"""Finds the positions that a turn's line or a round line can lead to."""

from collections.abc import Collection, Iterator, Sequence

from boardgen.base import limits
from boardgen.engine import State, Turn
from boardgen.engine.bounds.work import Work
from boardgen.interfaces.reading import Reading
from boardgen.referee.notation.script import Entry
from boardgen.referee.search.checkpoints import WrongFigure, checked, is_guessed, wrong_figure
from boardgen.referee.search.history import with_history
from boardgen.referee.search.line_search import LineSearch, Miss, past_unwritten
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.open_names import CHOICE_NOTE, differences, lasting, open_after_turn
from boardgen.referee.search.positions import Name, Position
from boardgen.referee.search.turn_search import Fit, TurnSearch, plain_fit


def plain_position(logged_game: LoggedGame, position: Position, entry: Entry) -> Position | None:
    """Play a line that is written in full and is right. This is the fast path, with no search."""
    game, before, reading = logged_game.game, position.state, entry.reading
    if position.open or position.miscounts or not logged_game.is_due(before, entry):
        return None
    if reading.is_searched or reading.if_ambiguous or reading.is_in_progress:
        return None
    if reading.hides_choices:
        return None
    if not (fit := plain_fit(game, reading, before)) or reading.gaps(fit.cursor):
        return None
    after, stated = fit.state, []
    for name, figure, _ in reading.checkpoints(fit.cursor):
        if game.value(after, name) != figure:
            return None
        stated.append((after.in_turn, name))
    turn = Turn(after.in_turn, entry.phase, before, fit.events, after)
    return Position(after, position, entry.line, (turn,), (), stated, is_sole=position.is_sole)


class EntrySearch(LineSearch):
    def __init__(
        self, logged_game: LoggedGame, first: Position, entry: Entry, effort: Work, guesses: int
    ) -> None:
        super().__init__(logged_game, first, entry)
        self._game, self._entry, self._effort = logged_game.game, entry, effort
        self._guesses = guesses
        self._turns: tuple[TurnSearch, Position, int] | None = None
        """The search, with the first position in which the line was due, and its seat."""
        self._tried: set[object] = set()
        self._wrong: tuple[Reading, WrongFigure] | None = None
        self._varying: set[str] = set()
        """The figures that depend on a choice that the line hides."""

    def after(self, position: Position) -> Iterator[Position]:
        logged_game, entry = self.logged_game, self._entry
        before, unwritten = past_unwritten(logged_game, position.state, entry)
        if not logged_game.is_due(before, entry):
            return
        seat = self._game.due(before).seat
        if self._has_failed_alike(position, before, seat):
            return
        search = self._search(position, seat)
        for fit, notes, left in self._fits(search, before, position):
            self.has_guessed = search.has_guessed
            turn = Turn(seat, entry.phase, before, fit.events, fit.state, bool(notes))
            after = position.following(fit.state, entry.line, (*unwritten, turn), notes)
            if notes or position.open:
                unknown = open_after_turn(logged_game, after, fit.reading, left)
                after = after._replace(open=unknown)
            for outcome in checked(logged_game, after, fit.reading.checkpoints(fit.cursor), seat):
                if isinstance(outcome, Position):
                    yield outcome
                else:
                    self._wrong = self._wrong or (fit.reading, outcome)
        self.is_cut_short, self.has_guessed = search.is_cut_short, search.has_guessed

    def _fits(
        self, search: TurnSearch, before: State, position: Position
    ) -> Iterator[tuple[Fit, Sequence[str], Collection[str] | None]]:
        """Each turn that fits, with what its line leaves out and the state that is then open."""
        reading, fits, compared = self._entry.reading, search.fits(before), set[State]()
        game = self._game
        if reading.hides_choices and not reading.is_searched:
            with self._effort.at_most(limits.LOG_EVENTS_IN_LINE):
                found = list(fits)
            fits, self.is_cut_short = iter(found), search.is_cut_short
            if not (search.is_cut_short or search.has_guessed):
                compared = {lasting(game, fit.state) for fit in found}
            for name in game.figures:
                if len({game.value(state, name) for state in compared}) != 1:
                    self._varying.add(name)
        for fit in fits:
            notes, left = fit.reading.gaps(fit.cursor), fit.reading.leaves_open(fit.cursor)
            if compared:
                stated = {each.name for each in fit.reading.checkpoints(fit.cursor)}
                # A checkpoint tells turns apart only if its figure was known before them.
                sure = {name for name in stated if (fit.state.actor, name) not in position.open}
                left = differences(game, fit.state, compared, sure)
            if reading.hides_choices and (left is None or left):
                notes = notes or [CHOICE_NOTE]
            yield fit, notes, left

    def _search(self, position: Position, seat: int) -> TurnSearch:
        if not self._turns:
            reading, player = self._entry.reading, self.logged_game.names[seat]
            search = TurnSearch(self._game, reading, player, self._effort, self._guesses)
            self._turns = search, position, seat
        return self._turns[0]

    def _has_failed_alike(self, position: Position, before: State, seat: int) -> bool:
        """Whether the line has already failed in a position that is the same for this player."""
        if self.found or self._game.shows_players:
            return False
        view = self._game.canonical(before)._replace(players=(before.players[seat],))
        count = len(self._tried)
        self._tried.add((view, frozenset(position.miscounts.items())))
        return len(self._tried) == count

    def miss(self) -> Miss:
        if self._wrong:
            return self._miscount(*self._wrong)
        if not self._turns:
            return super().miss()
        (search, position, seat), flow = self._turns, self._game.flow
        fault = search.fault(position.is_sole or bool(position.open))
        reads = flow.path_reads(self._entry.phase) if fault.reads is None else fault.reads
        rests_on = self.logged_game.seated(flow.sources(reads), seat) | self._under_guesses(seat)
        if fault.is_refusal:
            fault = with_history(fault, self.logged_game, position, rests_on)
        return Miss(fault, position, rests_on)

    def _miscount(self, reading: Reading, wrong: WrongFigure) -> Miss:
        before, seat, name = wrong.after.previous, wrong.seat, wrong.checkpoint.name
        assert before
        is_given = name in reading.gains()
        reads = {name} if is_given else self._game.flow.sources([name], is_changing=True)
        is_guess = is_guessed(reading, name) or (name in self._varying and not is_given)
        miscount = None if is_guess else ((seat, name), wrong.difference)
        fault = wrong_figure(self.logged_game, reading, wrong, is_guess)
        rests_on = self.logged_game.seated(reads, seat) | self._under_guesses(seat)
        return Miss(fault, before, rests_on, miscount)

    def _under_guesses(self, seat: int) -> frozenset[Name]:
        """All that a turn reads, if the search has guessed, as any of it can affect a guess."""
        reads = self._game.flow.sources(self._game.flow.all_reads) if self.has_guessed else ()
        return self.logged_game.seated(reads, seat)
