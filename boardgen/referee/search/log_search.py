"""Finds one legal game that fits a log, as far as any does, by backtracking over its lines.

Each line's positions are made only as they are needed. A log in full has one to a line; where a
short one leaves several, the search goes back for others when a later line fits none.
"""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.base import limits
from boardgen.engine.bounds.work import Work
from boardgen.interfaces.reading import Fault, UnreadableError
from boardgen.referee.notation.script import Entry, Gap, ScriptLine, SetLine, Winners
from boardgen.referee.search.entry_search import EntrySearch, plain_position
from boardgen.referee.search.line_search import LineSearch, Miss
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Position
from boardgen.referee.search.unchecked import adrift, check_words, on_trust
from boardgen.referee.search.walks.walk_search import WalkSearch

_GLANCE = 1_500
"""The events allowed for backtracking when it can hardly help, or cannot prove anything."""
_LONG_LOOK, _FEW_LINES = 60_000, 3
"""The events allowed once more than a few lines are guessed. Only a small game can be searched."""


class SearchResult(NamedTuple):
    position: Position
    """The position after the last line that fits."""
    stopped_at: int
    """The index of the first line that does not fit, or the number of lines if all do."""
    miss: Miss | None = None
    is_certain: bool = True
    """Whether this is a legal game, or a miss that no other reading avoids, and not a guess."""


class LineError(Exception):
    """A line that cannot be understood, with the position that the game had come to."""

    def __init__(self, said: ScriptLine, fault: Fault, position: Position) -> None:
        super().__init__(fault.message)
        self.said, self.fault, self.position = said, fault, position


class _Failure(NamedTuple):
    miss: Miss
    has_tried_all: bool
    is_beside_the_gaps: bool
    """Whether the fault rests on nothing that the log leaves open."""


class LogSearch:
    def __init__(
        self,
        logged_game: LoggedGame,
        script: Sequence[ScriptLine],
        effort: Work,
        guesses: int = limits.LOG_GUESSES_AT_FIRST,
    ) -> None:
        """`guesses` is how many throws and moves may be guessed for a line, from one position."""
        self._logged_game, self._script = logged_game, script
        self._effort, self._guesses = effort, guesses
        self._is_plain = logged_game.is_plain
        self._lines: list[LineSearch] = []
        self._plain: list[tuple[Entry, Position, Position]] = []
        """The latest lines, if they needed no search, with the positions before and after."""
        self._floor = 0
        """The index in `_lines` below which no search has a position left."""

    def run(
        self, position: Position, start: int, stop: int, stops_in_doubt: bool = False
    ) -> SearchResult:
        """Play the lines from `start` up to `stop`. Raises LineError.

        A line that can be neither played nor ruled out is taken on trust. With `stops_in_doubt`,
        the run instead ends before such a line, or before a gap, with no miss.
        """
        is_certain = True
        for index in range(start, stop):
            said = self._script[index]
            try:
                found = self._after(position, said)
            except UnreadableError as mistake:
                raise LineError(said, mistake.fault, position) from None
            if isinstance(found, _Failure) and (found.has_tried_all or found.is_beside_the_gaps):
                is_certain = (is_certain and found.has_tried_all) or isinstance(said, SetLine)
                return SearchResult(found.miss.position, index, found.miss, is_certain)
            is_certain &= not isinstance(found, _Failure) and not isinstance(said, Gap)
            if stops_in_doubt and not is_certain:
                return SearchResult(position, index, is_certain=False)
            if isinstance(found, _Failure):
                found = self._on_trust(found.miss.position, said)
                self._lines, self._plain, self._floor = [], [], 0
            position = found
        return SearchResult(position, stop, None, is_certain)

    def past(self, position: Position, index: int) -> Position:
        """The position after one line, which is taken on trust if it does not fit."""
        run = self.run(position, index, index + 1)
        return self._on_trust(position, self._script[index]) if run.miss else run.position

    def _after(self, position: Position, said: ScriptLine) -> Position | _Failure:
        effort, logged_game = self._effort, self._logged_game
        if position.is_adrift:
            check_words(said)
            return position.following(position.state, said.line)
        entry = said if self._is_plain and isinstance(said, Entry) else None
        if entry and (plain := plain_position(logged_game, position, entry)):
            self._plain.append((entry, position, plain))
            effort.spent += len(plain.turns[0].events)
            return plain
        if isinstance(said, Winners) and said is self._script[-1]:
            outcome = self._logged_game.game.outcome(position.state)
            if outcome and outcome.winners == said.seats:
                return position.following(position.state, said.line)
        # Each line may take what a written turn needs, however much those before it took.
        effort.limit = max(effort.limit, effort.spent + limits.LOG_EVENTS_IN_LINE)
        line = self._search_for(position, said)
        self._add(line)
        found = next(line.positions, None) or self._going_back(line)
        if isinstance(found, Position) and isinstance(said, Entry) and said.reading.if_ambiguous:
            self._settle(said, found, line)
        return found

    def _search_for(self, position: Position, said: ScriptLine) -> LineSearch:
        line: LineSearch
        if not self._is_plain:
            line = WalkSearch(self._logged_game, position, said, self._effort, self._guesses)
        elif isinstance(said, Entry):
            line = EntrySearch(self._logged_game, position, said, self._effort, self._guesses)
        else:
            line = LineSearch(self._logged_game, position, said)
        line.try_from(position)
        return line

    def _add(self, line: LineSearch) -> None:
        """Add a line's search, after one for each plain line before it, to backtrack into."""
        for entry, before, after in self._plain:
            self._lines.append(self._search_for(before, entry))
            self._lines[-1].found.append(after)
        self._plain.clear()
        self._lines.append(line)

    def _next(self) -> Position | None:
        """Backtrack to find another position after the latest line."""
        lines = self._lines
        at = top = len(lines) - 1
        while at >= self._floor and self._effort.left > 0:
            if not (position := next(lines[at].positions, None)):
                at -= 1
            elif at == top:
                return position
            else:
                at += 1
                lines[at].try_from(position)
        if at < self._floor:
            self._floor = top
        return None

    def _going_back(self, line: LineSearch) -> Position | _Failure:
        """Look for another reading of the earlier lines, with which this one fits."""
        miss, effort, lines = line.miss(), self._effort, self._lines
        position = miss.position
        is_beside_the_gaps = position.open.isdisjoint(miss.rests_on) and not line.is_cut_short
        is_sure = is_beside_the_gaps and bool(position.open or position.is_sole)
        allowed = effort.left
        if is_sure or position.is_sole or any(each.is_cut_short for each in lines):
            allowed = _GLANCE
        elif sum(each.has_guessed for each in lines) > _FEW_LINES:
            allowed = _LONG_LOOK
        with effort.at_most(allowed):
            if found := self._next():
                return found
        has_tried_all = self._floor == len(lines) - 1 and not position.is_sole
        is_whole = not any(each.is_cut_short for each in lines)
        return _Failure(line.miss(), has_tried_all and is_whole, is_sure)

    def _on_trust(self, position: Position, said: ScriptLine) -> Position:
        if not self._is_plain:
            return adrift(self._logged_game, position, said)
        if not isinstance(said, Entry):
            return position.following(position.state, said.line)
        return on_trust(self._logged_game, position, said, doubts_gains=False)

    def _settle(self, entry: Entry, first: Position, line: LineSearch) -> None:
        """Refuse a line that gives no figure, unless every reading of the log comes to the same."""
        others = list(iter(self._next, None))
        line.positions = iter(others)
        game, seat = self._logged_game.game, entry.seat or 0
        shorthand = self._logged_game.notation.shorthand
        differs = any(
            other.figure(game, seat, name) != first.figure(game, seat, name)
            for other in others
            for name in (shorthand.figures if shorthand else ())
        )
        if entry.reading.if_ambiguous and differs and not first.is_sole:
            raise entry.reading.if_ambiguous
