"""Finds the positions that one line of a log can lead to, or else why it leads to none."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgen.base import limits
from boardgen.engine import State, Turn
from boardgen.engine.bounds.work import Work
from boardgen.engine.state import BETWEEN
from boardgen.interfaces.reading import Fault
from boardgen.referee.input.lines import Line
from boardgen.referee.notation.script import Entry, Gap, ScriptLine, SetLine, Winners
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.objections import out_of_order, refused_figure, wrong_winners
from boardgen.referee.search.positions import Name, Position
from boardgen.referee.search.turn_search import TurnSearch
from boardgen.referee.search.unchecked import past_gap, past_set_line

_EFFORT = 10_000


class Miss(NamedTuple):
    """A line that fits no position."""

    fault: Fault
    position: Position
    """The likeliest position before the line."""
    rests_on: frozenset[Name]
    """The state that the fault depends on."""
    miscount: tuple[Name, float] | None = None
    """For a wrong checkpoint: which figure, and by how much."""
    source: Line | None = None
    """The line at fault, if that is an earlier one whose checkpoint has only now fallen due."""


class LineSearch:
    """Tries one line from each position that the lines before it allow.

    This class plays a gap, a `set` line or a `winner:` line. `EntrySearch` plays the turns.
    """

    is_cut_short = has_guessed = False

    def __init__(self, logged_game: LoggedGame, first: Position, said: ScriptLine) -> None:
        self.logged_game, self.first, self._said = logged_game, first, said
        self.found: list[Position] = []
        self._seen: set[object] = set()
        self.positions: Iterator[Position] = iter(())
        """The positions not yet used, of those that the latest `try_from` leads to."""

    def try_from(self, position: Position) -> None:
        self.positions = filter(self._is_new, self.after(position))

    def _is_new(self, position: Position) -> bool:
        """Whether a position is new. Most lines lead to just one, so the first is not hashed."""
        if not self.found:
            self.found.append(position)
            return True
        self._seen = self._seen or {self._key(self.found[0])}
        count = len(self._seen)
        self._seen.add(self._key(position))
        return len(self._seen) > count

    def _key(self, position: Position) -> object:
        state = self.logged_game.game.canonical(position.state)
        pending = position.unfinished and position.unfinished.pending
        return state, frozenset(position.miscounts.items()), pending

    def after(self, position: Position) -> Iterator[Position]:
        logged_game, said = self.logged_game, self._said
        if isinstance(said, Gap):
            yield past_gap(logged_game, position, said)
        elif isinstance(said, Winners):
            state, turns = past_unwritten(logged_game, position.state)
            outcome = logged_game.game.outcome(state)
            if outcome and outcome.winners == said.seats:
                yield position.following(state, said.line, turns)
        elif isinstance(said, SetLine) and not refused_figure(logged_game, said):
            yield past_set_line(logged_game, position, said)

    def miss(self) -> Miss:
        """Why the line has fitted no position. Raises UnreadableError."""
        logged_game, said = self.logged_game, self._said
        if isinstance(said, Entry):
            fault = out_of_order(logged_game, self.first, said)
        else:
            refusal = refused_figure(logged_game, said) if isinstance(said, SetLine) else None
            fault = refusal or wrong_winners(logged_game, self.first)
        sources = logged_game.game.flow.sources(fault.reads or ())
        return Miss(fault, self.first, logged_game.seated(sources, None))


def past_unwritten(
    logged_game: LoggedGame, state: State, entry: Entry | None = None
) -> tuple[State, list[Turn]]:
    """Play the turns and openings that have nothing to write down, up to this entry's."""
    game, turns = logged_game.game, list[Turn]()
    while state.step == BETWEEN and len(turns) < limits.LOG_SILENT_TURNS:
        seat, phase, _ = game.due(state)
        if entry and entry.phase is phase and entry.seat in (None, seat):
            break
        empty = logged_game.notation.silence(logged_game.names)
        if not (fit := next(TurnSearch(game, empty, "", Work(_EFFORT), 0).fits(state), None)):
            break
        turns.append(Turn(seat, phase, state, fit.events, fit.state))
        state = fit.state
    return state, turns
