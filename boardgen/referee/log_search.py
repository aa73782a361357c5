"""Finding one legal game that fits a log, as far as any does.

Each line's positions are made only as they are needed. A log in full has one to a line; where a
short one leaves several, the search goes back for others when a later line fits none.
"""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.base import limits
from boardgen.referee.line_search import LineSearch, Miss, Sitting, plain_position
from boardgen.referee.positions import Position
from boardgen.referee.script import Entry, ScriptLine
from boardgen.referee.turn_search import Effort
from boardgen.referee.unchecked import on_trust

_GLANCE = 1_500
"""The events spent on going back when that can hardly help, or cannot prove anything."""
_LONG_LOOK, _FEW_LINES = 60_000, 3
"""Past a few lines of guesses, only a small game can be searched through, and that is quick."""
_TOO_VAGUE = "too much is left out to check this line, so its figures are taken on trust"


class Run(NamedTuple):
    position: Position
    """After the last line that fits."""
    stopped_at: int
    """The index of the first line that does not; past the last if all do."""
    miss: Miss | None = None
    excused: int = 0
    """How many lines were taken on trust."""


class _Failure(NamedTuple):
    miss: Miss
    is_proven: bool


class LogSearch:
    """Raises UnreadableError, with `index` at the line."""

    def __init__(self, sitting: Sitting, script: Sequence[ScriptLine], effort: Effort) -> None:
        self._sitting, self._script, self._effort = sitting, script, effort
        self._lines: list[LineSearch] = []
        self._plain: list[tuple[ScriptLine, Position]] = []
        """The latest lines, if they needed no search."""
        self._floor = 0
        """Searches below this have no positions left."""
        self.index = 0
        self.position: Position | None = None

    def run(self, position: Position, start: int, stop: int) -> Run:
        excused, effort = 0, self._effort
        for self.index in range(start, stop):
            said, self.position = self._script[self.index], position
            if plain := plain_position(self._sitting.game, position, said):
                self._plain.append((said, position := plain))
                effort.spent += len(plain.turns[0].events) if plain.turns else 0
                continue
            line = self._search_for(said)
            # Each line may take what a written turn needs, however much those before it took.
            effort.limit = max(effort.limit, effort.spent + limits.LOG_EVENTS_IN_LINE)
            line.try_from(position)
            found = next(line.positions, None) or self._going_back(line)
            if isinstance(found, _Failure):
                miss = found.miss
                if found.is_proven:
                    return Run(miss.position, self.index, miss, excused)
                found, excused = self._excused(miss, said), excused + 1
                self._lines, self._floor = [], 0
            elif isinstance(said, Entry) and said.reading.settles:
                self._settle(said, found, line)
            position = found
        return Run(position, stop, None, excused)

    def _search_for(self, said: ScriptLine) -> LineSearch:
        for earlier, position in self._plain:
            self._lines.append(LineSearch(self._sitting, earlier, self._effort))
            self._lines[-1].resume(position)
        self._plain.clear()
        self._lines.append(LineSearch(self._sitting, said, self._effort))
        return self._lines[-1]

    def _next(self) -> Position | None:
        """Another position after the latest line."""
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
        """A line is illegal only if nothing can fit, not if the search gave up before that."""
        miss, effort, lines = line.miss(), self._effort, self._lines
        position = miss.position
        is_beside_the_point = position.open.isdisjoint(miss.rests_on) and not line.is_cut_short
        is_hopeless = position.is_sole or any(each.is_cut_short for each in lines)
        is_sure = is_beside_the_point and bool(position.open or position.is_sole)
        is_deep = sum(each.has_guessed for each in lines) > _FEW_LINES
        allowed = _GLANCE if is_hopeless or is_sure else _LONG_LOOK if is_deep else effort.left
        spare = max(0, effort.left - allowed)
        effort.limit -= spare
        found = self._next()
        effort.limit += spare
        has_tried_all = self._floor == len(lines) - 1 and not any(
            each.is_cut_short for each in lines
        )
        return found or _Failure(line.miss(), is_sure or (has_tried_all and not position.is_sole))

    def _excused(self, miss: Miss, said: ScriptLine) -> Position:
        position = miss.position
        if not isinstance(said, Entry):
            return position.following(
                position.state, said.line, notes=["the end of the game is taken on trust"]
            )
        notes = [_TOO_VAGUE]
        after = on_trust(self._sitting.game, position, said, notes)
        assert after
        return after

    def _settle(self, entry: Entry, first: Position, line: LineSearch) -> None:
        """Refuse a line that gives no figure, unless every reading of the log comes to the same."""
        others = list(iter(self._next, None))
        line.positions = iter(others)
        game, name = self._sitting.game, (entry.seat or 0, entry.reading.settles)
        figures = {position.figure(game, *name) for position in (first, *others)}
        if len(figures) > 1 and not first.is_sole:
            raise entry.reading.unsettled()
