"""Runs `tune`: races the candidates, and then confirms the winner on fresh games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal, NamedTuple

from boardgen.base.message_words import listed
from boardgen.base.problems import InputError
from boardgen.design import Design, Difference, differences, with_settings
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.runs.simulation import Experiment
from boardgen.lab.statistics.phrases import amount
from boardgen.lab.statistics.summary import Summary
from boardgen.lab.tuning.candidates import Candidate, Candidates, estimates_of
from boardgen.lab.tuning.goals import Estimates, Goal, read_goals, worst_miss
from boardgen.lab.tuning.grid import Point, ValueGrid, read_grid
from boardgen.lab.tuning.race import Race

TuningOutcome = Literal["reached", "unsure", "out_of_reach", "interrupted"]

_FINALISTS = 3
_CONFIRMATIONS = 3
_FEWEST_FRESH = 500
_WIDEST_MARGIN = 1.25
"""The widest margin, in tolerances, at which a figure is trusted to meet its goal."""


class Finalist(NamedTuple):
    """One of the best candidates, as the report shows it."""

    point: Point
    design: Design
    changes: Sequence[Difference]
    """How it differs from the layout as its files have it, with no --set."""
    summary: Summary
    is_confirmed: bool
    """Its figures are from games that had no part in choosing it."""


@dataclass(frozen=True)
class Tuning:
    """All that a report of `tune` needs."""

    outcome: TuningOutcome
    base: Design
    grid: ValueGrid
    goals: Sequence[Goal]
    bots: Sequence[str]
    seed: int
    before: Summary | None
    """The layout as it stands, if it makes a game."""
    best: Sequence[Finalist]
    """The answer first. It is empty only if the run was interrupted at once."""
    tried: int
    skipped: Sequence[tuple[Point, InputError]]
    games: int
    spans: dict[str, tuple[float, float]]
    """The lowest and highest value of each goal's figure, among those tried."""
    is_flat: bool
    """The values that were varied made no difference to any game."""


class Tuner:
    """Searches for the smallest change that meets the goals, and confirms it on fresh games."""

    def __init__(
        self,
        written: Design,
        settings: Sequence[str],
        varied: Sequence[str],
        goals: Sequence[str],
        experiment: Experiment,
        may_play_fewer: bool = False,
    ) -> None:
        self._written = written
        self.base = base = with_settings(written, settings) if settings else written
        players = len(experiment.bot_names(base))
        measurer = Measurer(base, players)
        self._goals = read_goals(goals, measurer.measures(measurer.own.endings), measurer.contest)
        self._grid = read_grid(varied, base)
        self._candidates = Candidates(base, self._grid, self._goals, experiment)
        self._race = Race(self._grid, self._goals, self._play, 2 * experiment.games)
        self._race.skipped.update(filter(None, self._candidates.mistakes))
        self._tell: Callable[[str], None] | None = None
        self._games, self._may_play_fewer = experiment.games, may_play_fewer
        self._first_figures: dict[Point, tuple[float, ...]] = {}
        self._fresh: dict[Candidate, Summary] = {}
        self._is_idle = False

    def run(self, tell: Callable[[str], None] | None = None) -> Tuning:
        """Tune, or after Ctrl-C give the best so far. `tell` gets a line for each candidate played.

        Raises InputError if no candidate makes a game.
        """
        self._tell = tell
        try:
            answer = self._answer()
            others = [point for point in self._race.ranking() if point != answer][: _FINALISTS - 1]
            has_base = any(not self._grid.settings(point) for point in [answer, *others])
            wanted: list[Candidate] = [*others] if has_base else [*others, None]
            games = ceil(self._fresh[answer].games / 2)
            self._confirm({each: games for each in wanted if each not in self._fresh})
            if self._needs_no_change():
                others, answer = [answer, *others], self._grid.unchanged
                others = [point for point in others if self._grid.settings(point)][: _FINALISTS - 1]
            outcome = self._outcome(answer)
            self._is_idle = outcome == "out_of_reach" and self._all_play_alike()
        except KeyboardInterrupt:
            return self._result("interrupted", self._race.ranking()[:_FINALISTS])
        finalists = [point for point in [answer, *others] if point in self._fresh]
        return self._result(outcome, finalists)

    def _play(self, wanted: Mapping[Point, int]) -> Iterator[tuple[Point, Estimates | None]]:
        for point, estimates in self._candidates.race(wanted):
            if estimates:
                self._first_figures.setdefault(point, tuple(e.value for e in estimates.values()))
            if estimates and self._tell:
                values = (amount(estimates[g.key].value, g.is_share) for g in self._goals)
                name = ", ".join(self._grid.settings(point)) or "no change"
                self._tell(f"{name}: {listed(values)} after {wanted[point]:,} games")
            yield point, estimates

    def _answer(self) -> Point:
        race = self._race
        while True:
            race.run()
            if not race.records:
                raise self._no_game()
            leader = race.ranking()[0]
            answer = self._without_idle_changes(leader)
            if answer not in self._fresh:
                self._confirm({answer: self._fresh_games(leader)}, is_answer=True)
            if answer not in self._fresh:  # A rare mistake in its rules showed only now.
                del race.records[leader]
                race.skipped.add(leader)
                self._candidates.mistakes[leader] = self._candidates.mistakes[answer]
            elif race.is_met(leader) and self._is_refuted(answer):
                race.refuted.add(leader)
                if len(race.refuted) == _CONFIRMATIONS:
                    return self._closest(answer)
            else:
                return self._closest(answer)

    def _closest(self, last: Point) -> Point:
        """The last point confirmed if it meets the goals, or else the closest one confirmed."""
        misses = {
            point: worst_miss(self._goals, estimates_of(summary, self._goals))
            for point, summary in self._fresh.items()
            if point is not None
        }
        return last if misses[last] <= 1 else min(misses, key=lambda point: misses[point])

    def _without_idle_changes(self, point: Point) -> Point:
        """Undo each change that never comes into play: it led only by luck in a bot's learning."""
        for number in range(len(point)):
            undone = self._grid.undone(point, number)
            if undone != point and self._candidates.play_alike(point, undone):
                point = undone
        return point

    def _needs_no_change(self) -> bool:
        """Whether the layout meets the goals after all, with more trainings than the race had."""
        unchanged = self._grid.unchanged
        before = self._fresh.get(unchanged) or self._fresh.get(None)
        if not (before and before.by_training):
            return False
        self._fresh[unchanged] = before
        return self._outcome(unchanged) == "reached"

    def _all_play_alike(self) -> bool:
        points = [point for point in self._grid.outline() if point in self._race.records]
        changed = [point for point in points if self._grid.settings(point)]
        return bool(changed) and all(self._candidates.play_alike(p, None) for p in changed)

    def _confirm(self, wanted: dict[Candidate, int], is_answer: bool = False) -> None:
        for candidate, summary in self._candidates.confirm(wanted, is_answer):
            if summary:
                self._fresh[candidate] = summary

    def _fresh_games(self, point: Point) -> int:
        """How many games confirm a point: all those of the experiment or, if fewer are allowed,
        enough for a margin of half the tolerance, or of half of a clear miss.
        """
        if not self._may_play_fewer:
            return self._games
        games, estimates = self._race.records[point]
        too_wide = 0.0
        for goal in self._goals:
            room = max(goal.tolerance, goal.least_distance(estimates) - goal.tolerance)
            too_wide = max(too_wide, 2 * estimates[goal.key].margin / room)
        needed = max(1, min(self._games, games * too_wide**2))
        return _FEWEST_FRESH * ceil(needed / _FEWEST_FRESH)

    def _is_refuted(self, point: Point) -> bool:
        estimates = estimates_of(self._fresh[point], self._goals)
        return any(
            goal.distance(estimates) > goal.tolerance and goal.least_distance(estimates)
            for goal in self._goals
        )

    def _outcome(self, answer: Point) -> TuningOutcome:
        goals = self._goals
        estimates = estimates_of(self._fresh[answer], goals)
        if any(goal.least_distance(estimates) > goal.tolerance for goal in goals):
            return "unsure" if self._race.refuted else "out_of_reach"
        is_sharp = all(estimates[g.key].margin <= _WIDEST_MARGIN * g.tolerance for g in goals)
        return "reached" if is_sharp and worst_miss(goals, estimates) <= 1 else "unsure"

    def _no_game(self) -> InputError:
        """The error for when no candidate makes a game. It is most often a misspelt key."""
        mistake = next(iter(self._candidates.mistakes.values()))
        problems = []
        for problem in mistake.problems:
            place = problem.place
            if place and place.file == "--set":
                place = place._replace(file="--vary")
            message = f"no value in these ranges makes a game: {problem.message}"
            problems.append(replace(problem, place=place, message=message))
        return InputError(*problems)

    def _result(self, outcome: TuningOutcome, points: Sequence[Point]) -> Tuning:
        candidates, records = self._candidates, self._race.records
        best = [
            Finalist(
                point,
                candidates.design(point),
                differences(self._written, candidates.design(point)),
                self._fresh.get(point) or candidates.summary(point),
                point in self._fresh,
            )
            for point in points
        ]
        unchanged = (each.summary for each in best if not self._grid.settings(each.point))
        values = {g.key: [r.estimates[g.key].value for r in records.values()] for g in self._goals}
        first_figures = set(self._first_figures.values())  # All from the same dice.
        return Tuning(
            outcome=outcome,
            base=self.base,
            grid=self._grid,
            goals=self._goals,
            bots=tuple(candidates.experiment.bots),
            seed=candidates.experiment.seed,
            before=next(unchanged, self._fresh.get(None)),
            best=best,
            tried=len(records),
            skipped=[(p, candidates.mistakes[p]) for p in sorted(self._race.skipped)],
            games=candidates.games,
            spans={key: (min(each), max(each)) for key, each in values.items() if each},
            is_flat=self._is_idle or (len(records) > 1 and len(first_figures) == 1),
        )
