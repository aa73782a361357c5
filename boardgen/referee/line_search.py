"""The positions that one line of a log can lead to, and why it leads to none."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from boardgen.base import limits
from boardgen.engine import Game, State, Turn
from boardgen.engine.corrections import with_figure
from boardgen.engine.states import BETWEEN, END
from boardgen.games.notation import Checkpoint, Fault
from boardgen.referee import objections
from boardgen.referee.notation import Notation
from boardgen.referee.positions import Miscount, Name, Position, names_of, spread
from boardgen.referee.script import Adoption, Entry, Gap, ScriptLine, Winners
from boardgen.referee.turn_search import Effort, Fit, TurnSearch, plain_fit
from boardgen.referee.unchecked import past_gap

_UNWRITTEN_TURNS = 200


class Sitting(NamedTuple):
    """One game at one table."""

    game: Game
    notation: Notation
    names: Sequence[str]
    as_played: bool = False
    """Where a figure was miscounted, go on with the table's."""


class Miss(NamedTuple):
    """A line that fits no position."""

    fault: Fault
    position: Position
    """The likeliest before the line."""
    rests_on: set[Name]
    miscount: tuple[Name, float] | None = None
    """For a wrong checkpoint: which figure, and by how much."""


def plain_position(game: Game, position: Position, said: ScriptLine) -> Position | None:
    """The position after a line that is written in full and is right, with no search set up."""
    before = position.state
    if (
        isinstance(said, Winners)
        and (outcome := game.outcome(before))
        and outcome.winners == said.seats
    ):
        return position.following(before, said.line)
    if (
        type(said) is not Entry
        or position.open
        or position.miscounts
        or not objections.is_due(game, before, said)
    ):
        return None
    reading = said.reading
    if reading.is_searched or reading.settles or reading.is_in_progress:
        return None
    if not (fit := plain_fit(game, reading, before)) or reading.gaps(fit.cursor):
        return None
    after, stated = fit.state, []
    for name, figure, _ in reading.checkpoints(fit.cursor):
        if game.value(after, name) != figure:
            return None
        stated.append((after.seat, name))
    turn = Turn(after.seat, said.seat is None, before, fit.events, after)
    return Position(after, position, said.line, (turn,), (), stated, is_sole=position.is_sole)


class LineSearch:
    def __init__(self, sitting: Sitting, said: ScriptLine, effort: Effort) -> None:
        self._sitting, self._game, self._said, self._effort = sitting, sitting.game, said, effort
        self.positions: Iterator[Position] = iter(())
        """Those that the latest position before the line leads to, and that are not yet used."""
        self._found: list[Position] = []
        self._seen: set[object] = set()
        self._tried: set[object] = set()
        self._first: Position | None = None
        self._turns: TurnSearch | None = None
        self._searched_from: Position | None = None
        self._wrong: tuple[Position, Position, Fit, Checkpoint] | None = None

    @property
    def is_cut_short(self) -> bool:
        return bool(self._turns and self._turns.is_cut_short)

    @property
    def has_guessed(self) -> bool:
        return bool(self._turns and self._turns.has_guessed)

    def try_from(self, position: Position) -> None:
        self._first = self._first or position
        said = self._said
        if isinstance(said, Entry):
            self.positions = self._new(self._play(position, said))
        elif isinstance(said, Adoption):
            self.positions = self._new(self._adopt(position, said))
        elif isinstance(said, Gap):
            self.positions = self._new(iter([past_gap(self._game, position, said)]))
        else:
            self.positions = self._conclude(position, said)

    def resume(self, found: Position) -> None:
        """Look for the others, given the line's plain position."""
        assert found.previous
        self._found = [found]
        self.try_from(found.previous)

    def _new(self, positions: Iterator[Position]) -> Iterator[Position]:
        """Most lines lead to one position, so none is hashed until there is a second."""
        for position in positions:
            if self._found:
                self._seen = self._seen or {self._key(self._found[0])}
                if (key := self._key(position)) in self._seen:
                    continue
                self._seen.add(key)
            self._found = self._found or [position]
            yield position

    def _key(self, position: Position) -> object:
        return self._game.canonical(position.state), frozenset(position.miscounts.items())

    def _unwritten(self, state: State, entry: Entry | None) -> tuple[State, list[Turn]]:
        """Pass the turns and openings before this entry that have nothing to write down."""
        game, turns = self._game, list[Turn]()
        while state.step == BETWEEN and len(turns) < _UNWRITTEN_TURNS:
            seat, is_opening, _ = game.due(state)
            if entry and entry.seat == (None if is_opening else seat):
                break
            empty = self._sitting.notation.general("", self._sitting.names, is_opening=True)
            fit = next(TurnSearch(game, empty, "", self._effort, guesses=0).fits(state), None)
            if not fit:
                break
            turns.append(Turn(seat, is_opening, state, fit.events, fit.state))
            state = fit.state
        return state, turns

    def _play(self, position: Position, entry: Entry) -> Iterator[Position]:
        game, before = self._game, position.state
        earlier: list[Turn] = []
        if not objections.is_due(game, before, entry):
            before, earlier = self._unwritten(before, entry)
            if not objections.is_due(game, before, entry):
                return
        seat = game.due(before).seat if entry.seat is None else entry.seat
        if not self._turns:
            guesses = limits.LOG_GUESSES // (20 if position.is_sole else 1)
            self._turns = TurnSearch(
                game, entry.reading, self._sitting.names[seat], self._effort, guesses
            )
            self._searched_from = position
        elif self._is_in_vain(position, before, seat):
            return
        for fit in self._turns.fits(before):
            notes = fit.reading.gaps(fit.cursor)
            turn = Turn(seat, entry.seat is None, before, fit.events, fit.state, bool(notes))
            after = position.following(fit.state, entry.line, turns=(*earlier, turn), notes=notes)
            if notes or position.open:
                after = self._opened(after, turn, fit)
            yield from self._checked(position, after, fit, fit.reading.checkpoints(fit.cursor))

    def _is_in_vain(self, position: Position, before: State, seat: int) -> bool:
        """Whether the line has failed already with all the same that this player's turn can see."""
        if self._found or self._game.shows_players or not self._searched_from:
            return False

        def seen_by_player(position: Position, state: State) -> object:
            view = self._game.canonical(state)._replace(players=(state.players[seat],))
            return view, frozenset(position.miscounts.items())

        self._tried.add(seen_by_player(self._searched_from, self._searched_from.state))
        is_tried = (key := seen_by_player(position, before)) in self._tried
        self._tried.add(key)
        return is_tried

    def _opened(self, after: Position, turn: Turn, fit: Fit) -> Position:
        game, names = self._game, fit.reading.leaves_open(fit.cursor)
        names = game.flow.writes(turn.is_opening) if names is None else names
        open_ = spread(game, after.open, turn, fit.reading.gains()) if after.open else after.open
        open_ |= names_of(game, names, turn.seat, len(turn.before.players))
        return after._replace(open=open_, is_bare=fit.reading.is_bare and bool(after.notes))

    def _checked(
        self, before: Position, after: Position, fit: Fit, checkpoints: Sequence[Checkpoint]
    ) -> Iterator[Position]:
        if not checkpoints:
            yield after
            return
        game, seat, checkpoint = self._game, after.turns[-1].seat, checkpoints[0]
        name = (seat, checkpoint.name)
        difference = round(checkpoint.figure - after.figure(game, *name), 9)
        miscount = after.miscounts.get(name)
        if difference and not (miscount and difference in miscount.forgiven):
            self._wrong = self._wrong or (before, after, fit, checkpoint)
            return
        after = after._replace(stated=(*after.stated, name), open=after.open - {name})
        # The table may have gone on to spend, win or drop out by its own figure.
        carried = (difference, 0) if self._sitting.as_played else (0, difference)
        for amount in dict.fromkeys(carried) if miscount else ():
            assert miscount
            figure = after.figure(game, *name) + amount
            state = (
                after.state
                if amount == miscount.carried
                else with_figure(game, after.state, *name, figure)
            )
            miscounts = {**after.miscounts, name: Miscount(miscount.forgiven, amount)}
            yield from self._checked(
                before, after._replace(state=state, miscounts=miscounts), fit, checkpoints[1:]
            )
        if not miscount:
            yield from self._checked(before, after, fit, checkpoints[1:])

    def _adopt(self, position: Position, said: Adoption) -> Iterator[Position]:
        if objections.refused_figure(self._sitting.notation, said):
            return
        state, names = position.state, [(said.seat, name) for name, _ in said.figures]
        for name, figure in said.figures:
            state = with_figure(self._game, state, said.seat, name, figure)
        yield position.following(
            state,
            said.line,
            notes=["a figure is set, and taken on trust"],
            stated=names,
            open=position.open - set(names),
            miscounts={key: each for key, each in position.miscounts.items() if key not in names},
        )

    def _conclude(self, position: Position, said: Winners) -> Iterator[Position]:
        state, turns = self._unwritten(position.state, None)
        outcome = self._game.outcome(state)
        if outcome and outcome.winners == said.seats:
            yield position.following(state, said.line, turns=turns)

    def at_the_end(self, position: Position) -> Position:
        """The last position, or the end of the game if it comes with nothing more to write."""
        state, turns = self._unwritten(position.state, None)
        return (
            position.following(state, 0, turns=turns) if turns and state.step == END else position
        )

    def miss(self) -> Miss:
        """Raises UnreadableError."""
        sitting, said, position = self._sitting, self._said, self._first
        assert position
        if self._wrong:
            return self._wrong_checkpoint(*self._wrong)
        if self._turns and self._searched_from and isinstance(said, Entry):
            position = self._searched_from
            return self._broken_rule(position, said, self._turns.fault(position.is_sole))
        if isinstance(said, Adoption):
            fault = objections.refused_figure(sitting.notation, said)
        elif isinstance(said, Winners):
            fault = objections.wrong_winners(self._game, sitting.names, position, said)
        else:
            assert isinstance(said, Entry)
            fault = objections.out_of_order(self._game, sitting.names, position, said)
        assert fault
        return Miss(fault, position, self._names(self._game.flow.sources(fault.reads or ()), None))

    def _names(self, reads: Iterable[str], seat: int | None) -> set[Name]:
        return names_of(self._game, reads, seat, len(self._sitting.names))

    def _wrong_checkpoint(
        self, before: Position, after: Position, fit: Fit, checkpoint: Checkpoint
    ) -> Miss:
        game, reading, (name, figure, _) = self._game, fit.reading, checkpoint
        fault = objections.wrong_checkpoint(
            game, self._sitting.names, before, after, reading, checkpoint
        )
        seat = after.turns[-1].seat
        reads = {name} if name in reading.gains() else game.flow.sources([name], is_changing=True)
        difference = round(figure - after.figure(game, seat, name), 9)
        miscount = None if reading.is_guessing(name) else ((seat, name), difference)
        return Miss(fault, before, self._names(reads, seat), miscount)

    def _broken_rule(self, position: Position, entry: Entry, fault: Fault) -> Miss:
        game = self._game
        reads = game.flow.path_reads(entry.seat is None) if fault.reads is None else fault.reads
        seat = game.due(position.state).seat if entry.seat is None else entry.seat
        rests_on = self._names(game.flow.sources(reads), seat)
        if fault.is_refusal:
            fault = objections.with_history(
                fault, self._sitting.notation, self._sitting.names, position, rests_on
            )
        return Miss(fault, position, rests_on)
