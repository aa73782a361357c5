"""The positions that one line of a log can lead to, and why it leads to none."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgen.engine import State, Turn
from boardgen.engine.bounds.work import Work
from boardgen.engine.corrections import with_figure
from boardgen.engine.state import BETWEEN
from boardgen.interfaces.reading import Fault
from boardgen.referee.notation.script import Entry, Gap, SetLine, Winners
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.objections import wrong_winners
from boardgen.referee.search.positions import Name, Position
from boardgen.referee.search.turn_search import TurnSearch
from boardgen.referee.search.unchecked import past_gap

_UNWRITTEN_TURNS = 200
_EFFORT = 10_000


class Miss(NamedTuple):
    """A line that fits no position."""

    fault: Fault
    position: Position
    """The likeliest before the line."""
    rests_on: frozenset[Name]
    miscount: tuple[Name, float] | None = None
    """For a wrong checkpoint: which figure, and by how much."""


class LineSearch:
    """One line, tried from each position that the lines before it allow."""

    is_cut_short = has_guessed = False

    def __init__(self, logged_game: LoggedGame, first: Position) -> None:
        self.logged_game, self.first = logged_game, first
        self.found: list[Position] = []
        self._seen: set[object] = set()
        self.positions: Iterator[Position] = iter(())
        """Those that the latest position before the line leads to, and that are not yet used."""

    def try_from(self, position: Position) -> None:
        self.positions = filter(self._is_new, self.after(position))

    def _is_new(self, position: Position) -> bool:
        """Most lines lead to one position, so none is hashed until there is a second."""
        if not self.found:
            self.found.append(position)
            return True
        self._seen = self._seen or {self._key(self.found[0])}
        count = len(self._seen)
        self._seen.add(self._key(position))
        return len(self._seen) > count

    def _key(self, position: Position) -> object:
        return self.logged_game.game.canonical(position.state), frozenset(
            position.miscounts.items()
        )

    def after(self, position: Position) -> Iterator[Position]:
        raise NotImplementedError

    def fault(self) -> Fault:
        raise NotImplementedError

    def miss(self) -> Miss:
        """Raises UnreadableError."""
        fault = self.fault()
        sources = self.logged_game.game.flow.sources(fault.reads or ())
        return Miss(fault, self.first, self.logged_game.seated(sources, None))


class GapSearch(LineSearch):
    def __init__(self, logged_game: LoggedGame, first: Position, gap: Gap) -> None:
        super().__init__(logged_game, first)
        self._gap = gap

    def after(self, position: Position) -> Iterator[Position]:
        yield past_gap(self.logged_game, position, self._gap)


class AdoptionSearch(LineSearch):
    def __init__(self, logged_game: LoggedGame, first: Position, said: SetLine) -> None:
        super().__init__(logged_game, first)
        faults = (logged_game.notation.refuse_figure(*figure) for figure in said.figures)
        self._said, self._fault = said, next(filter(None, faults), None)

    def after(self, position: Position) -> Iterator[Position]:
        said, state = self._said, position.state
        if self._fault:
            return
        for name, figure in said.figures:
            state = with_figure(self.logged_game.game, state, said.seat, name, figure)
        after = position.following(state, said.line, notes=["a figure is set, and taken on trust"])
        yield after.trusting([(said.seat, name) for name, _ in said.figures])

    def fault(self) -> Fault:
        assert self._fault
        return self._fault


class WinnersSearch(LineSearch):
    def __init__(self, logged_game: LoggedGame, first: Position, said: Winners) -> None:
        super().__init__(logged_game, first)
        self._said = said

    def after(self, position: Position) -> Iterator[Position]:
        state, turns = past_unwritten(self.logged_game, position.state)
        outcome = self.logged_game.game.outcome(state)
        if outcome and outcome.winners == self._said.seats:
            yield position.following(state, self._said.line, turns)

    def fault(self) -> Fault:
        return wrong_winners(self.logged_game, self.first)


def past_unwritten(
    logged_game: LoggedGame, state: State, entry: Entry | None = None
) -> tuple[State, list[Turn]]:
    """Pass the turns and openings, up to this entry's, that have nothing to write down."""
    game, turns = logged_game.game, list[Turn]()
    while state.step == BETWEEN and len(turns) < _UNWRITTEN_TURNS:
        seat, is_opening, _ = game.due(state)
        if entry and entry.seat == (None if is_opening else seat):
            break
        empty = logged_game.notation.general("", logged_game.names, is_opening=True)
        empty.may_have_gaps = False
        if not (fit := next(TurnSearch(game, empty, "", Work(_EFFORT), 0).fits(state), None)):
            break
        turns.append(Turn(seat, is_opening, state, fit.events, fit.state))
        state = fit.state
    return state, turns
