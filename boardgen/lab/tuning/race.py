"""Racing candidates: a few games for each, and more only while it could still be the answer.

The answer is the smallest change that meets the goals. So once a candidate meets them, only smaller
changes go on playing. A forecast picks which untried candidates join.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from boardgen.lab.tuning.forecast import forecast_misses
from boardgen.lab.tuning.goals import Estimates, Goal, worst_miss
from boardgen.lab.tuning.grid import Point, ValueGrid

PlayCandidates = Callable[[Mapping[Point, int]], Iterable[tuple[Point, Estimates | None]]]
"""Plays each point up to a number of games, and gives its figures, or None if it has no game."""

_FIRST_SHARE, _FEWEST_GAMES = 80, 20
"""A candidate starts with 1/80 of the most games that it may play, but with 20 at least."""
_GROWTH, _LAST_INSTALMENTS = 3, 4
"""Its games are tripled each time, but grow by no more than a quarter of the most."""
_AT_ONCE = 4
_BUDGET, _BUDGET_ONCE_MET = 500, 300
"""The games that a whole race may play, as a multiple of one candidate's first games."""
_MOST_TRIED, _MOST_SKIPPED = 150, 300
_LONG_SHOTS = 4
"""For each key, how many candidates are tried against the forecast before the race gives up."""
_CHANGE_FOR_A_MISS, _CHANGE_FOR_A_MISS_ONCE_MET = 0.3, 0.1
"""When candidates are queued, missing by one tolerance counts like this much more change."""
_WORTH_FINDING = 0.01
"""A change has to be smaller than the best by this much, or more games are not spent on it."""


class CandidateRecord(NamedTuple):
    games: int
    estimates: Estimates


class Race:
    """Decides which candidates play, and how many games. `play` does the playing."""

    def __init__(
        self, grid: ValueGrid, goals: Sequence[Goal], play: PlayCandidates, most_games: int
    ) -> None:
        self._grid, self._goals, self._play, self._most = grid, goals, play, most_games
        self._first = min(most_games, max(_FEWEST_GAMES, most_games // _FIRST_SHARE))
        self._long_shots = 0
        self.records: dict[Point, CandidateRecord] = {}
        self.skipped: set[Point] = set()
        self.refuted: set[Point] = set()
        """Those that seemed to meet the goals, but failed on fresh games."""

    def run(self) -> None:
        """Race until the answer is clear. It can be run again, after an answer has been refuted."""
        start = self._grid.start
        while not self._is_tried(start) or (start in self.records and self._is_open(start)):
            self._advance([start])
        if start in self._met():  # No change is smaller, so the others need never play.
            return
        outline = [point for point in self._grid.outline() if not self._is_tried(point)]
        for first in range(0, len(outline), _AT_ONCE):
            self._advance(outline[first : first + _AT_ONCE])
        while self._has_budget() and (queue := self._queue()):
            self._advance(queue)
        while not self._met() and (queue := self._closest()):
            self._advance(queue)

    def ranking(self) -> list[Point]:
        """The candidates: first those that meet the goals, by size of change, then the closest."""
        met = sorted(self._met(), key=self._grid.change)
        rest = sorted(
            (point for point in self.records if point not in met),
            key=lambda point: (point in self.refuted, self._cautious_miss(point)),
        )
        return met + rest

    def is_met(self, point: Point) -> bool:
        games, estimates = record = self.records[point]
        return point not in self.refuted and all(
            goal.greatest_distance(estimates) <= goal.tolerance
            or (games >= self._most and goal.distance(estimates) <= self._reach(goal, record))
            for goal in self._goals
        )

    def _met(self) -> list[Point]:
        return list(filter(self.is_met, self.records))

    def _is_tried(self, point: Point) -> bool:
        return point in self.records or point in self.skipped

    def _has_budget(self) -> bool:
        games = sum(record.games for record in self.records.values())
        budget = _BUDGET_ONCE_MET if self._met() else _BUDGET
        return games < budget * self._first and len(self.skipped) < _MOST_SKIPPED

    def _reach(self, goal: Goal, record: CandidateRecord) -> float:
        """How far off a figure may be after the most games, and still meet its goal.

        It must be surely within the tolerance, or else too near the goal to be told from it.
        """
        margin = record.estimates[goal.key].margin * sqrt(record.games / self._most)
        return max(goal.tolerance - margin, margin)

    def _is_open(self, point: Point) -> bool:
        """Whether more games could still show that a candidate meets the goals."""
        record = self.records[point]
        if record.games >= self._most or point in self.refuted or self.is_met(point):
            return False
        return all(
            g.least_distance(record.estimates) <= self._reach(g, record) for g in self._goals
        )

    def _queue(self) -> list[Point]:
        """The candidates that could beat the best so far, the most promising first."""
        change, met = self._grid.change, self._met()
        limit = min(map(change, met), default=float("inf")) - _WORTH_FINDING
        racing = [point for point in self.records if change(point) < limit and self._is_open(point)]
        around = self._grid.around(self.ranking()[:3]) if len(self.records) < _MOST_TRIED else []
        untried = [point for point in around if not self._is_tried(point) and change(point) < limit]
        known = {point: record.estimates for point, record in self.records.items()}
        guesses = forecast_misses(self._grid, self._goals, known, racing + untried)
        slack = 1 + self._starting_doubt()
        if hopeful := racing + [point for point in untried if guesses[point] <= slack]:
            # Any answer comes before a small one.
            weight = _CHANGE_FOR_A_MISS_ONCE_MET if met else _CHANGE_FOR_A_MISS
            return sorted(hopeful, key=lambda point: change(point) + weight * guesses[point])
        if self._long_shots >= _LONG_SHOTS * len(self._grid.axes) * (1 if met else 2):
            return []
        shots = sorted(untried, key=lambda point: (guesses[point], change(point)))[:2]
        self._long_shots += len(shots)
        return shots

    def _starting_doubt(self) -> float:
        """How far luck may mislead a forecast: half the margin of first games, in tolerances."""
        if not self.records:
            return 0
        games, estimates = self.records[self.ranking()[0]]
        margin = max(estimates[goal.key].margin / goal.tolerance for goal in self._goals)
        return margin * sqrt(games / self._first) / 2

    def _cautious_miss(self, point: Point) -> float:
        """A rank for a candidate that misses: the worst miss in its interval, plus its change."""
        estimates = self.records[point].estimates
        most = max(goal.greatest_distance(estimates) / goal.tolerance for goal in self._goals)
        return min(most, 1e9) + self._grid.change(point) / 2

    def _closest(self) -> list[Point]:
        """When none meets the goals, the few that come closest play on, to put them in order."""
        rivals = [point for point in self.records if point not in self.refuted]
        misses = {point: worst_miss(self._goals, self.records[point].estimates) for point in rivals}
        rivals.sort(key=lambda point: misses[point] + self._grid.change(point) / 2)
        return [point for point in rivals[:3] if self.records[point].games < self._most // 10]

    def _advance(self, queue: Sequence[Point]) -> None:
        """Play the head of the queue: several newcomers at once, or one long instalment."""
        wanted, added = {}, 0
        for point in queue:
            played = self.records[point].games if point in self.records else 0
            more = min(played * (_GROWTH - 1), self._most // _LAST_INSTALMENTS)
            wanted[point] = min(self._most, played + max(self._first, more))
            if (added := added + wanted[point] - played) >= _AT_ONCE * self._first:
                break
        for point, estimates in self._play(wanted):
            if estimates is None:
                self.records.pop(point, None)
                self.skipped.add(point)
            else:
                self.records[point] = CandidateRecord(wanted[point], estimates)
