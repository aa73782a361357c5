"""One game as the table has played it so far. Each change gives a new match, so undo is exact."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.engine import Event, Game, Kind, Move, State
from boardgen.engine.bounds.invariant import figure_bounds
from boardgen.engine.corrections import with_figure
from boardgen.engine.language.values import shown
from boardgen.engine.state import Phase

Name = tuple[int | None, str]
"""A name in `state`, with its seat if it is a player's."""


class RefusedError(Exception):
    """Something that a player asked for cannot be done. Its text says why, for the page."""


class Participant(NamedTuple):
    name: str
    is_bot: bool = False


class Correction(NamedTuple):
    """A figure that the players have set by hand. In the log it is a `set` line."""

    seat: int
    figure: str
    value: int
    asked: tuple[int, int] | None = None
    """For a correction in mid-turn: how many entries the turn had, and the figure asked for.

    `value` is then what the turn must have begun with, to have reached that figure.
    """


class VagueLine(NamedTuple):
    """A line of a typed log whose throws and moves are not all known, and so are not shown."""

    seat: int | None
    """Whose turn it was; None if it was no player's turn."""
    line: str


class MatchEntry(NamedTuple):
    """One thing that happened in a match, with the states around it."""

    before: State
    what: Event | Correction | VagueLine
    after: State
    unknown: frozenset[Name] = frozenset()
    """The values in `after` that are only the referee's guess."""


class Undo(NamedTuple):
    """The way back to an earlier match: keep some of the entries, and add those that differed."""

    kept: int
    rest: tuple[MatchEntry, ...]
    earlier: "Undo | None"


class TableNote(NamedTuple):
    """A remark that the players have added to the log."""

    position: int
    """How many entries came before it."""
    text: str
    is_typed: bool = False
    """Whether it is among the log's typed lines, and so need not be written."""


@dataclass(frozen=True, eq=False)
class Match:
    """The seats and the history of one game. It is immutable."""

    game: Game
    seats: tuple[Participant, ...]
    entries: tuple[MatchEntry, ...] = ()
    undo: Undo | None = None
    typed: int = 0
    """How many entries stand in lines that someone typed. They are never undone or written."""
    knows_round: bool = True
    """False if a typed log left out turns, and does not say how many."""

    @property
    def undone(self) -> Self | None:
        """The match before the last thing that a person did."""
        if not self.undo:
            return None
        kept, rest, earlier = self.undo
        return replace(self, entries=self.entries[:kept] + rest, undo=earlier).settled()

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
    def is_bot_to_act(self) -> bool:
        return self.kind is not Kind.END and self.seats[self.state.actor].is_bot

    @property
    def revealed(self) -> Self:
        """The match without the moves that wait, unseen, for the rest of a `together` step."""
        kept = max(self.typed, len(self.entries) - len(sealed_moves(self.game, self.state)))
        return replace(self, entries=self.entries[:kept])

    def is_undoable(self, state: State) -> bool:
        """Whether an undo stops at this state. It passes over bots, unless only bots play.

        Named dice are one throw, so it never stops between them.
        """
        if state.step >= 0 and self.game.steps[state.step].head != state.step:
            return False
        return not self.seats[state.actor].is_bot or all(seat.is_bot for seat in self.seats)

    def after(self, *events: Event) -> Self:
        """The match with these events added. It trusts that they are legal."""
        match = self
        for event in events:
            match = match._with_entry(event, self.game.apply(match.state, event))
        return match

    def _with_entry(self, what: Event | Correction, after: State) -> Self:
        return replace(self, entries=(*self.entries, MatchEntry(self.state, what, after)))

    def played(self, *events: Event) -> Self:
        """The match after a player's events and all that they force, as one step to undo."""
        undo = Undo(len(self.entries), (), self.undo) if self.is_undoable(self.state) else self.undo
        return replace(self.after(*events).settled(), undo=undo)

    def settled(self) -> Self:
        """The match played on to the next throw, choice of several moves, or its end."""
        match = self
        for _ in range(limits.PLAY_STEPS_IN_TURN):
            if match.kind is Kind.BETWEEN:
                match = match.after(None)
            elif forced := forced_event(self.game, match.state):
                match = match.after(forced)
            else:
                return match
        raise error("this game goes on and on with nothing to decide", self.game.rules.place)

    def corrected(self, correction: Correction) -> Self:
        """The match with a figure set. A log sets it between turns, so this turn is replayed.

        Those who have already chosen in a `together` step choose again, as they know more now.
        """
        seat, figure, value, _ = correction
        game, cut = self.game, self._turn_start()
        least, most = figure_bounds(game, len(self.seats))[figure]
        if not least <= value <= most:
            limit = f"less than {shown(least)}" if value < least else f"more than {shown(most)}"
            raise RefusedError(f"no game can have that figure: it is never {limit}")
        if cut < self.typed:
            raise RefusedError("the start of this turn was typed into the log: finish it first")
        match, events = replace(self, entries=self.entries[:cut]), self.revealed.entries[cut:]
        so_far = game.value(self.state, figure, seat) - game.value(match.state, figure, seat)
        earlier = Correction(seat, figure, value - so_far, (len(events), value) if events else None)
        state = with_figure(game, match.state, seat, figure, earlier.value)
        match = match._with_entry(earlier, state)
        for entry in events if so_far or any(each.what is not None for each in events) else ():
            assert not isinstance(entry.what, Correction | VagueLine)
            if match.state.step != entry.before.step or not is_legal(game, match.state, entry.what):
                break
            match = match.after(entry.what)
            if (match.state.actor, match.state.in_turn) != (entry.after.actor, entry.after.in_turn):
                break
        else:
            if game.value(match.state, figure, seat) == value and least <= earlier.value <= most:
                return replace(match.settled(), undo=Undo(cut, self.entries[cut:], self.undo))
        raise RefusedError("this turn could not have gone so with that figure: finish or undo it")

    def turn_ends(self) -> Iterator[tuple[int, MatchEntry]]:
        """The last entry of each player's turn, and each correction, with whose it is."""
        for entry in self.entries:
            if isinstance(entry.what, Correction | VagueLine):
                if entry.what.seat is not None:
                    yield entry.what.seat, entry
            elif entry.after.step < 0 and self.phase_of(entry) is Phase.TURN:
                yield entry.after.in_turn, entry

    def phase_of(self, entry: MatchEntry) -> Phase:
        """The phase that an event belongs to, or that it begins."""
        if entry.before.step < 0:
            return self.game.due(entry.before).phase
        return self.game.steps[entry.before.step].phase

    def _turn_start(self) -> int:
        """Where a `set` line for this turn takes effect: before any opening that needs no line."""
        entries = self.entries
        if self.state.step < 0:
            return len(entries)
        start = next(at for at in range(len(entries))[::-1] if entries[at].what is None)
        while start > self.typed and entries[start - 1].what is None:
            is_opening = self.phase_of(entries[start - 1]) in (Phase.SETUP, Phase.ROUND)
            if self.game.rules.has_fixed_order or not is_opening:
                break
            start -= 1
        return start


def sealed_moves(game: Game, state: State) -> dict[int, Move]:
    """The moves of a `together` step that nobody may see yet, by seat."""
    poll = state.agenda.poll
    if not poll or poll.is_taken or state.step < 0 or not game.steps[state.step].is_together:
        return {}
    return {seat: move for seat, move in poll.chosen if move}


def forced_event(game: Game, state: State) -> Event:
    """The only legal move, or a draw that can go only one way; otherwise None."""
    kind = game.kind(state)
    if kind is Kind.CHOICE and len(moves := game.moves(state)) == 1:
        return moves[0]
    if kind is Kind.THROW and (throw := game.throw(state)).is_draw:
        is_alike = len(throw.copies - Counter(throw.certain)) < 2
        if is_alike or throw.count in (len(throw.certain), len(throw.faces)):
            return next(throw.each_outcome())[0]
    return None


def is_same_throw(game: Game, state: State, following: State) -> bool:
    """Whether the dice due in the following state are thrown along with those due in this one."""
    is_later = state.step >= 0 and state.step < following.step <= game.steps[state.step].last
    return is_later and following.actor == state.actor


def is_legal(game: Game, state: State, event: Event) -> bool:
    """Whether an event can happen in this state, even if it was made for another step."""
    kind = game.kind(state)
    if kind is Kind.CHOICE:
        return event in game.moves(state)
    if kind is Kind.THROW:
        return event is not None and game.throw(state).allows(tuple(event))
    return kind is Kind.BETWEEN and event is None
