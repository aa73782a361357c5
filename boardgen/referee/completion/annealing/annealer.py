"""Makes the lines of a log fit by simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983).

Lines are added one by one. When one does not fit, a guess is changed and the lines after it are
played again. A change that makes the fit worse is still kept now and then, and a line that goes on
failing counts for more and more.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from random import Random

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.engine.bounds.work import Work
from boardgen.engine.language.meter import METER
from boardgen.referee.completion.annealing.changes import Change, Changes
from boardgen.referee.completion.annealing.stretch_player import StretchPlayer
from boardgen.referee.completion.annealing.stretches import LineStretch, Standpoint
from boardgen.referee.notation.script import ScriptLine
from boardgen.referee.search.log_search import SearchResult
from boardgen.referee.search.logged_game import LoggedGame

_TEMPERATURE = 0.15
_TRIES_AT_FIRST, _TRIES_AFTER_CHANGE = 20, 3
_GAPS_COMPARED, _GAP_LENGTHS, _LINES_LOOKED_AHEAD = 8, (2, 8, 30), 60
_LINES_TAKEN_BACK = 8
_EVENTS_IN_STEP = 40_000
"""Past so many events, one step of the search gives up the lines that it has left to read."""
_PATIENCE = 15_000
"""The events that the search may spend on one line, before it first starts afresh."""
_IDLE_CHANGES, _ADDED_WEIGHT = 25, 0.25
"""After so many changes that gain nothing, each failing line counts for so much more."""
_COST_OF_LOST_LINE = 0.6
"""The cost of each line that cannot be played, as one before it cannot."""
_LOOP_ROUNDS_IN_EVENT, _LINES_WEIGHED_IN_EVENT, _COST_OF_A_CHANGE = 60, 4, 5
_NOTHING = 1e-9


class Annealer:
    """Searches for a game that fits a script, in any order of play."""

    def __init__(self, logged_game: LoggedGame, script: Sequence[ScriptLine]) -> None:
        self._script, self._random, self.effort = script, Random(0), Work(0)
        self._player = StretchPlayer(logged_game, script, self._random, self.effort)
        self._stretches: list[LineStretch] = []
        """The lines so far. Those after one that could not be played are only models."""
        self._weights: dict[int, float] = {}
        self._fitting: list[LineStretch] = []
        """A legal game, for as many lines as one has been found for."""
        self._path = self._player.positions([])
        """The longest start of the log that the referee itself has played."""
        self._steps = self._search()

    def run(self, events: int) -> SearchResult:
        """Search on for up to so many throws and moves, and give the longest game found so far."""
        effort = self.effort
        stop = effort.spent + events
        while len(self._path) <= len(self._script) and effort.spent < stop:
            work, effort.limit = METER.heavy_work, effort.spent + _EVENTS_IN_STEP
            next(self._steps)
            effort.spent += 1 + max(0, METER.heavy_work - work) // _LOOP_ROUNDS_IN_EVENT
        self._confirm()
        return SearchResult(self._path[-1], len(self._path) - 1)

    def _confirm(self) -> None:
        if len(self._fitting) >= len(self._path):
            self.effort.limit = self.effort.spent + limits.LOG_EVENTS
            self._path = max(self._path, self._player.positions(self._fitting), key=len)
            del self._fitting[len(self._path) - 1 :]

    def _search(self) -> Iterator[None]:
        player, reached = self._player, {True: 0, False: 0}
        for attempt in count(1):
            # Every second attempt gets twice the time, every fourth four times, and so on.
            yield from self._until_stuck(_PATIENCE * (attempt & -attempt), attempt > 1)
            self._confirm()
            reached[player.is_usual] = max(reached[player.is_usual], len(self._stretches))
            is_usual = (reached[True] >= reached[False]) != (attempt % 4 == 3)
            self._stretches = self._kept() if is_usual == player.is_usual else []
            player.is_usual, self._weights = is_usual, {}

    def _kept(self) -> list[LineStretch]:
        """The lines from which the next attempt starts: none, or those before some late one."""
        random, stretches = self._random, self._stretches
        fitting = next(iter(self._failing()), len(stretches))
        gaps = [at for at in range(fitting) if stretches[at].before.is_in_gap]
        late = fitting - 1 - int(random.expovariate(1 / _LINES_TAKEN_BACK))
        return stretches[: max(0, random.choice([0, late, late, *gaps[-1:] * 2]))]

    def _until_stuck(self, patience: int, looks_ahead: bool) -> Iterator[None]:
        stop, idle, stretches = self.effort.spent + patience, 0, self._stretches
        while self.effort.spent < stop:
            if failing := self._failing():
                idle = 0 if self._repair(self._random.choice(failing)) else idle + 1
                if idle >= _IDLE_CHANGES:
                    idle = 0
                    self._weights |= {at: self._weight(at) + _ADDED_WEIGHT for at in failing}
            else:
                if len(stretches) > len(self._fitting):
                    self._fitting = list(stretches)
                if len(stretches) == len(self._script):
                    return
                self._add_line(looks_ahead)
                stop, self._weights = self.effort.spent + patience, {}
            yield

    def _add_line(self, looks_ahead: bool) -> None:
        stretches, at = self._stretches, len(self._stretches)
        before = stretches[-1].after if stretches else self._player.start
        assert before
        if looks_ahead and before.is_in_gap:
            gaps = (self._any_gap(at, before) for _ in range(_GAPS_COMPARED))
            stretches.append(min(gaps, key=lambda each: self._outlook(at, each)))
        else:
            self._player.hunches.change_tastes()
            stretches.append(self._player.play(at, before, LineStretch(before), _TRIES_AT_FIRST))

    def _any_gap(self, at: int, before: Standpoint) -> LineStretch:
        """The line after a gap, played after a gap of any length."""
        random = self._random
        phases = int(random.expovariate(1 / random.choice(_GAP_LENGTHS)))
        self._player.hunches.change_tastes()
        stretch = self._player.play(at, before, LineStretch(before, phases_before=phases), 0)
        return self._player.read_again(at, stretch) if random.random() < 0.5 else stretch

    def _outlook(self, at: int, stretch: LineStretch) -> float:
        """How badly the next lines fit after this one, with no search. It shows a gap's length."""
        stop, cost = min(len(self._script), at + _LINES_LOOKED_AHEAD), stretch.cost
        for later in range(at + 1, stop):
            if not (before := stretch.after):
                return cost + _COST_OF_LOST_LINE * (stop - later)
            if before.is_in_gap:
                break
            stretch = self._player.play(later, before, LineStretch(before), 0)
            cost += stretch.cost
        return cost

    def _failing(self) -> list[int]:
        found = []
        for at, stretch in enumerate(self._stretches):
            found += [at] * (stretch.cost > 0)
            if not stretch.after:
                break
        self.effort.spent += len(self._stretches) // _LINES_WEIGHED_IN_EVENT
        return found

    def _weight(self, at: int) -> float:
        return self._weights.get(at, 1)

    def _cost(self, at: int, stretch: LineStretch) -> float:
        lost = 0 if stretch.after else len(self._stretches) - 1 - at
        return self._weight(at) * stretch.cost + _COST_OF_LOST_LINE * lost

    def _repair(self, failing: int) -> bool:
        """Try one change in the hope that this line then fits. True if the fit is now better."""
        self.effort.spent += _COST_OF_A_CHANGE
        self._player.hunches.change_tastes()
        with suppress(InputError):
            change = Changes(self._player, self._random, self._stretches, failing).any()
            return self._try(change or self._other_reading(failing))
        return False

    def _other_reading(self, failing: int) -> Change:
        """Read a late line in another way, and often those after it afresh."""
        stretches, random = self._stretches, self._random
        start = max(0, failing - int(random.expovariate(0.4)))
        later = range(start + 1, failing + 1 if random.random() < 0.5 else 0)
        afresh = {at: stretches[at]._replace(after=None, acts=()) for at in later}
        return {start: self._player.read_again(start, stretches[start]), **afresh}

    def _try(self, change: Change) -> bool:
        """Play the lines again with a change, and keep that unless it is much worse."""
        old, start, last = self._stretches, min(change), max(change)
        costs = {at: self._cost(at, old[at]) for at in self._failing() if at >= start}
        at_stake, spent = sum(costs.values()), 0.0
        allowed = at_stake + self._random.expovariate(1 / _TEMPERATURE)
        new, before = list[LineStretch](), old[start].before
        for at in range(start, len(old)):
            if at > last and old[at - 1].after == before and old[at].before == before:
                spent += sum(cost for line, cost in costs.items() if line >= at)
                break
            tries = _TRIES_AFTER_CHANGE if at > start else 0
            stretch = self._player.play(at, before, change.get(at, old[at]), tries)
            new.append(stretch)
            spent += self._cost(at, stretch)
            if spent > allowed or not stretch.after:
                break
            before = stretch.after
        if spent <= allowed:
            old[start : start + len(new)] = new
        return spent < at_stake - _NOTHING
