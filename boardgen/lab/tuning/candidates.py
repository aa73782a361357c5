"""Playing the candidates of a race, with the same bots for all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from boardgen.base.problems import InputError, error
from boardgen.base.workers import cores, map_in_workers
from boardgen.bots import LEARNERS
from boardgen.bots.search import learns
from boardgen.design import Design, with_settings
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.runs.batches import Batch, SeatedBots
from boardgen.lab.runs.simulation import Experiment
from boardgen.lab.statistics.intervals import Interval
from boardgen.lab.statistics.summary import Summary, summarise
from boardgen.lab.statistics.tally import Tally
from boardgen.lab.tuning.goals import Estimates, Goal
from boardgen.lab.tuning.grid import Point, ValueGrid

Candidate = Point | None
"""A point of the grid, or None for the layout as it stands."""

_SEATINGS_KEPT = 16
_MOST_READ_AHEAD = 40
_MOST_UNFINISHED = 0.1
_FEWEST_ALIKE = 20
"""So many games must agree before a figure counts as the same in every game."""
_FRESH_NUMBERS = 10**12
"""Games are seeded by their numbers, and those of a confirmation start at a multiple of this."""


@dataclass(frozen=True)
class _CandidateBatches:
    """Plays batches in a worker. It returns a candidate's mistake, so that the others go on."""

    seatings: Mapping[Candidate, SeatedBots]

    def __call__(
        self, task: tuple[Candidate, range], is_stopped: Callable[[], bool]
    ) -> tuple[Candidate, Batch | InputError]:
        candidate, numbers = task
        try:
            return candidate, self.seatings[candidate](numbers, is_stopped)
        except InputError as mistake:
            return candidate, InputError(*mistake.problems)


class Candidates:
    """Makes the design and the bots of each candidate, plays its games and keeps their tally."""

    def __init__(
        self, base: Design, grid: ValueGrid, goals: Sequence[Goal], experiment: Experiment
    ) -> None:
        self._grid, self._goals = grid, goals
        self._designs: dict[Candidate, Design] = {None: base}
        self._tallies: dict[Candidate, Tally] = {}
        self._confirmations = 0
        self._seated = lru_cache(_SEATINGS_KEPT)(self._newly_seated)
        self._teacher: SeatedBots | None = None
        self._taught: set[Candidate] = set()
        self.games = 0
        self.mistakes: dict[Candidate, InputError] = {}
        """Why each candidate that makes no game was skipped."""
        self.experiment = self._with_common_bots(experiment)

    def design(self, candidate: Candidate) -> Design:
        if candidate is None or not (changed := self._grid.settings(candidate)):
            return self._designs[None]
        if candidate not in self._designs:
            self._designs[candidate] = with_settings(self._designs[None], changed)
        return self._designs[candidate]

    def race(self, wanted: Mapping[Point, int]) -> Iterator[tuple[Point, Estimates | None]]:
        """Bring each point up to a number of games, and give its figures."""
        numbers: dict[Candidate, range] = {
            point: range(self._tallies[point].results.total() if point in self._tallies else 0, n)
            for point, n in wanted.items()
        }
        for point, summary in self._played(numbers, self._tallies, self._seated):
            assert point is not None
            yield point, estimates_of(summary, self._goals) if summary else None

    def confirm(
        self, wanted: Mapping[Candidate, int], is_answer: bool = False
    ) -> Iterator[tuple[Candidate, Summary | None]]:
        """Play games that had no part in the race.

        For the answer and for the layout as it stands, the bots learn as those of `compare` do.
        """

        def bots_of(candidate: Candidate) -> SeatedBots:
            if not is_answer and self.design(candidate) is not self.design(None):
                return self._seated(candidate)
            experiment = replace(self.experiment, games=wanted[candidate])
            return experiment.retrained(self._seated_afresh(candidate))

        self._confirmations += 1
        start = self._confirmations * _FRESH_NUMBERS
        numbers = {candidate: range(start, start + n) for candidate, n in wanted.items()}
        return self._played(numbers, {}, bots_of)

    def play_alike(self, first: Candidate, second: Candidate) -> bool:
        """Whether both give the same games and figures, so that only a bot's luck parts them."""
        if set(self.experiment.bots).isdisjoint(LEARNERS):
            return False
        keys = [goal.key for goal in self._goals]
        try:
            return all(
                self.experiment.is_replayable(self._seated(one), self.design(other), keys)
                for one, other in ((first, second), (second, first))
            )
        except InputError:
            return False

    def summary(self, candidate: Candidate, tally: Tally | None = None) -> Summary:
        """A summary of a candidate's games in the race, or else of the tally given."""
        design, tally = self.design(candidate), tally or self._tallies[candidate]
        bots = tuple(self.experiment.bots)
        return summarise(Measurer(design, tally.players), tally, bots, self.experiment.seed)

    def _with_common_bots(self, experiment: Experiment) -> Experiment:
        """The experiment with a bot that can play every candidate, judging by a sample of them."""
        designs, grid = [self.design(None)], self._grid
        experiment = replace(experiment, players=len(experiment.bot_names(designs[0])))
        for point in grid.around(()) if grid.size <= _MOST_READ_AHEAD else grid.outline():
            try:
                experiment.bot_names(design := self.design(point))
                designs.append(design)
            except InputError as mistake:
                self.mistakes[point] = mistake
        return experiment.with_common_bots(designs)

    def _newly_seated(self, candidate: Candidate) -> SeatedBots:
        """Make a candidate's bots. `search` learns one from nothing, and the others from that."""
        design = self.design(candidate)
        if list(self.experiment.bot_names(design)) != list(self.experiment.bots):
            hint = "--bots search plays any rules"
            raise error("the strong bot does not know these rules", hint=hint)
        if self._teacher and self._teacher.design is design:
            return self._teacher
        seated = self.experiment.seat_bots(design, like=self._teacher)
        if any(map(learns, seated.bots)) and seated.is_slow:
            self._taught |= {candidate} if self._teacher else set()
            self._teacher = self._teacher or seated
        return seated

    def _seated_afresh(self, candidate: Candidate) -> SeatedBots:
        seated = self._seated(candidate)
        return self.experiment.seat_bots(seated.design) if candidate in self._taught else seated

    def _played(
        self,
        numbers: Mapping[Candidate, range],
        tallies: dict[Candidate, Tally],
        bots_of: Callable[[Candidate], SeatedBots],
    ) -> Iterator[tuple[Candidate, Summary | None]]:
        seatings = {}
        for candidate in numbers:
            try:
                seatings[candidate] = bots_of(candidate)
            except InputError as mistake:
                self.mistakes[candidate] = mistake
                yield candidate, None
        given_up: set[Candidate] = set()
        tasks = (
            (candidate, numbers[candidate][start : start + seated.batch_size])
            for candidate, seated in seatings.items()
            for start in range(0, len(numbers[candidate]), seated.batch_size)
            if candidate not in given_up
        )
        batches = sum(len(numbers[each]) / seated.batch_size for each, seated in seatings.items())
        workers = min(self.experiment.workers or cores(), max(1, int(batches)))
        with closing(map_in_workers(_CandidateBatches(seatings), tasks, workers)) as results:
            for candidate, group in groupby(results, key=lambda result: result[0]):
                tally = tallies.setdefault(candidate, Tally(len(self.experiment.bots)))
                try:
                    for _, batch in group:
                        self._add(batch, tally)
                    summary = self._usable(self.summary(candidate, tally))
                except InputError as mistake:
                    self.mistakes[candidate], summary = mistake, None
                    given_up.add(candidate)
                yield candidate, summary

    def _add(self, batch: Batch | InputError, tally: Tally) -> None:
        if isinstance(batch, InputError):
            raise batch
        tally.merge(batch.tally)
        self.games += batch.tally.results.total()
        self.experiment.advance(batch.tally.results.total())
        if batch.gave_up:
            raise error("too many games do not end")

    def _usable(self, summary: Summary) -> Summary:
        if summary.figures["ending.unfinished"].value > _MOST_UNFINISHED:
            raise error("too many games do not end")
        for goal in self._goals:
            if goal.key not in summary.figures:
                raise error(f"no game gave the figure {goal.key}")
        return summary


def estimates_of(summary: Summary, goals: Sequence[Goal]) -> Estimates:
    return {goal.key: _estimate(summary, goal) for goal in goals}


def _estimate(summary: Summary, goal: Goal) -> Interval:
    """The interval by which a figure is judged against its goal.

    A figure that is the same in every game gets no margin, or it could never meet a goal at the
    very end of its range. A share of 0 or 1 keeps its interval, which has one side only.
    """
    interval, sample = summary.figures[goal.key].interval, summary.samples.get(goal.key)
    value = interval.value
    is_constant = sample and sample.games >= _FEWEST_ALIKE and sample.has_no_spread()
    is_met = goal.distance({goal.key: interval}) <= goal.tolerance
    if is_constant and is_met and not (goal.is_share and value in (0, 1)):
        return Interval(value, value, value)
    return interval
