"""One game as the table has played it so far. Each change gives a new match, so undo is exact."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.engine import Event, Game, Kind, State
from boardgen.engine.corrections import with_figure


class RefusedError(Exception):
    """Something that the table asked for cannot be done. Its text says why, for the page."""


class Seat(NamedTuple):
    name: str
    is_bot: bool = False


class Correction(NamedTuple):
    seat: int
    figure: str
    value: int


class Entry(NamedTuple):
    before: State
    what: Event | Correction
    after: State


class Note(NamedTuple):
    position: int
    """How many entries came before it."""
    text: str
    line: str = ""
    """As it stands in a log that was taken up again. A comment has this and no text."""

    def within(self, match: "Match") -> "Note":
        """An undo moves a note back, and never takes it away."""
        return self._replace(position=min(self.position, len(match.entries)))


@dataclass(frozen=True, eq=False)
class Match:
    game: Game
    seats: tuple[Seat, ...]
    entries: tuple[Entry, ...] = ()
    undone: "Match | None" = None
    """The match before the last thing that a person did."""

    @cached_property
    def start(self) -> State:
        return self.entries[0].before if self.entries else self.game.start(len(self.seats))

    @property
    def state(self) -> State:
        return self.entries[-1].after if self.entries else self.start

    @property
    def kind(self) -> Kind:
        return self.game.kind(self.state)

    @property
    def is_bots_turn(self) -> bool:
        return self.kind is not Kind.END and self.seats[self.state.seat].is_bot

    @property
    def has_people(self) -> bool:
        return not all(seat.is_bot for seat in self.seats)

    def after(self, *events: Event) -> Self:
        """Trusts that the events are legal."""
        match = self
        for event in events:
            match = match.with_entry(event, self.game.apply(match.state, event))
        return match

    def with_entry(self, what: Event | Correction, after: State) -> Self:
        return replace(self, entries=(*self.entries, Entry(self.state, what, after)))

    def played(self, *events: Event) -> Self:
        """After what a player did, and all that follows with no choice. Undo passes over bots."""
        is_undoable = not (self.is_bots_turn and self.has_people)
        return replace(self.after(*events).settled(), undone=self if is_undoable else self.undone)

    def settled(self) -> Self:
        """At the next throw or real choice, or at the end."""
        match = self
        for _ in range(limits.PLAY_STEPS_IN_TURN):
            if match.kind is Kind.BETWEEN:
                match = match.after(None)
            elif match.kind is Kind.CHOICE and len(moves := self.game.moves(match.state)) == 1:
                match = match.after(moves[0])
            else:
                return match
        raise error("this game goes on and on with nothing to decide", self.game.rules.place)

    def corrected(self, correction: Correction) -> Self:
        """A log corrects figures between turns, so the turn in hand is played again after it."""
        seat, figure, value = correction
        game, cut = self.game, self._turn_start()
        match, events = replace(self, entries=self.entries[:cut]), self.entries[cut:]
        so_far = game.value(self.state, figure, seat) - game.value(match.state, figure, seat)
        earlier = correction._replace(value=value - so_far)
        match = match.with_entry(earlier, with_figure(game, match.state, *earlier))
        for entry in events if len(events) > 1 else ():
            assert not isinstance(entry.what, Correction)
            if not _fits(game, match.state, entry):
                break
            match = match.after(entry.what)
        else:
            if game.value(match.state, figure, seat) == value:
                return replace(match.settled(), undone=self)
        raise RefusedError("this turn could not have gone so with that figure: finish or undo it")

    def turn_ends(self) -> Iterator[tuple[int, Entry]]:
        """The last entry of each player's turn, and each correction, with whose it is."""
        for entry in self.entries:
            if isinstance(entry.what, Correction):
                yield entry.what.seat, entry
            elif entry.after.step < 0 and not self._is_opening(entry):
                yield entry.after.seat, entry

    def _is_opening(self, entry: Entry) -> bool:
        if entry.what is None:
            return self.game.due(entry.before).is_opening
        return self.game.steps[entry.before.step].is_opening

    def _turn_start(self) -> int:
        if self.state.step < 0:
            return len(self.entries)
        return max(index for index, entry in enumerate(self.entries) if entry.what is None)


def is_legal(game: Game, state: State, event: Event) -> bool:
    kind = game.kind(state)
    if kind is Kind.CHOICE:
        return event in game.moves(state)
    if kind is Kind.THROW:
        return event is not None and game.throw(state).allows(tuple(event))
    return kind is Kind.BETWEEN and event is None


def _fits(game: Game, state: State, entry: Entry) -> bool:
    """Whether the same player can do the same again here."""
    if state.step != entry.before.step or not is_legal(game, state, entry.what):
        return False
    return game.apply(state, entry.what).seat == entry.after.seat
