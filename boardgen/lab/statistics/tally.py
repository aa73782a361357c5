"""Adds up the counts of many games, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from boardgen.engine import Outcome, Phase, Played
from boardgen.engine.game import ALL_OUT
from boardgen.lab.measures.measure import NOBODY_WINS, SEAT_GAP, TEAM_WINS, TIES, UNFINISHED, Count
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.measures.unknowns import Unknowns
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.intervals import Ratio, seat_gap
from boardgen.lab.statistics.trainings import widened

_COUNTS_HELD = 20_000
_ALL_KNOWN = Unknowns()


class _Result(NamedTuple):
    """How a game ended, and how long it was. A log may leave its rounds and ending unknown."""

    outcome: Outcome | None
    victors: tuple[int, ...]
    """The winners, unless they only tied."""
    rounds: int | None
    turns: int


class Tally:
    """The running totals of a set of games, whether they were simulated or recorded."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.results: Counter[_Result] = Counter()
        # Games repeat the same few counts, and a Counter takes them far faster than Ratio.add.
        self._counts: Counter[Count] = Counter()
        self._ratios: defaultdict[str, Ratio] = defaultdict(Ratio)
        self._lineups: dict[int, Tally] = {}
        self._has_open_ends = False
        self.open_cases: dict[str, float] = {}
        """For each figure that logs settle only in part, how much its `n` may lack."""

    def add(
        self,
        measurer: Measurer,
        games: Sequence[Played],
        lineup: int | None = None,
        unknowns: Unknowns = _ALL_KNOWN,
    ) -> None:
        """Count some games. `lineup` says which of several trainings of the bots played them."""
        endings, counts = measurer.measured(games, unknowns)
        results = [
            _result_of(played, ending, measurer.contest.victors(played), unknowns)
            for played, ending in zip(games, endings, strict=True)
        ]
        self._has_open_ends |= unknowns.may_be_over
        self._count(results, counts)
        if unknowns is not _ALL_KNOWN:  # It is one game, from a log.
            general = self._result_counts(measurer.own.endings, results[0])
            counted = {key for key, _, _ in (*counts, *general)}
            for key, cases in measurer.left_open(games[0], unknowns, counted):
                self.open_cases[key] = self.open_cases.get(key, 0) + cases
        if lineup is not None:
            self._lineups.setdefault(lineup, Tally(self.players))._count(results, counts)

    def _count(self, results: list[_Result], counts: list[Count]) -> None:
        self.results.update(results)
        self._counts.update(counts)
        self._condense()

    def merge(self, batch: "Tally") -> None:
        self.results.update(batch.results)
        self._has_open_ends |= batch._has_open_ends
        self._counts.update(batch._counts)
        for key, ratio in batch._ratios.items():
            self._ratios[key].merge(ratio)
        for lineup, part in batch._lineups.items():
            self._lineups.setdefault(lineup, Tally(self.players)).merge(part)
        self._condense()

    def _condense(self, most_kept: int = _COUNTS_HELD) -> None:
        """Fold the counts into the ratios, once there are too many different ones."""
        if len(self._counts) > most_kept:
            _add_to(self._ratios, self._counts)
            self._counts.clear()

    def ratios(self, measurer: Measurer) -> defaultdict[str, Ratio]:
        """The counts behind each figure, by its key."""
        return self._ratios_with(self.endings(measurer))

    def sums(self, keys: Sequence[str]) -> list[tuple[float, int]]:
        """The numerator and the denominator of each of these figures."""
        ratios = self._ratios_with([key.removeprefix("ending.") for key in keys])
        return [(ratios[key].y, ratios[key].x) for key in keys]

    def by_training(self, measurer: Measurer) -> dict[str, Ratio]:
        """The same counts, with all the games of each line-up as one observation."""
        found, endings = defaultdict[str, Ratio](Ratio), self.endings(measurer)
        whole = self.ratios(measurer) if self._lineups else defaultdict(Ratio)
        seats = sorted((f"wins.{n + 1}" for n in range(self.players)), key=lambda k: whole[k].y)
        for _, part in sorted(self._lineups.items()):
            ratios = part._ratios_with(endings)
            worst, best = ratios[seats[0]], ratios[seats[-1]]
            counts = [(key, ratio.y, ratio.x) for key, ratio in ratios.items()]
            _add_to(found, Counter([*counts, (SEAT_GAP, best.y - worst.y, best.x)]))
        return dict(found)

    def _ratios_with(self, endings: Iterable[str]) -> defaultdict[str, Ratio]:
        self._condense(most_kept=0)
        ratios = defaultdict(Ratio, self._ratios)
        for result, games in self.results.items():
            counts = self._result_counts(endings, result)
            _add_to(ratios, Counter(dict.fromkeys(counts, games)))
        return ratios

    def figures(self, measurer: Measurer) -> dict[str, Figure]:
        """The figure of each measure, except for those of things that never came up."""
        ratios, by_training, figures = self.ratios(measurer), self.by_training(measurer), {}
        for measure in measurer.measures(self.endings(measurer)):
            key, group, label, unit, is_share, *_ = measure
            if key == SEAT_GAP and (games := ratios["wins.1"].x):
                wins = [int(ratios[f"wins.{seat + 1}"].y) for seat in range(self.players)]
                interval, count = seat_gap(wins, games), games
            elif count := (ratio := ratios[key]).x:
                interval = ratio.share() if is_share else ratio.mean()
            else:
                continue
            if key == UNFINISHED and self._has_open_ends:
                label += " or not known"
            interval = widened(interval, by_training.get(key), is_share)
            figures[key] = Figure(group, label, *interval, count, unit, is_share)
        return figures

    def endings(self, measurer: Measurer) -> dict[str, str]:
        """The label of each ending that the layout lists, and of any other that was met."""
        endings = dict(measurer.own.endings)
        for ending in (outcome.ending for outcome, *_ in self.results if outcome):
            if ending:
                endings.setdefault(ending, "Everyone is out" if ending == ALL_OUT else ending)
        return endings

    def _result_counts(self, endings: Iterable[str], result: _Result) -> Iterator[Count]:
        outcome, victors, rounds, turns = result
        yield UNFINISHED, not outcome, 1
        for ending in endings if not outcome or outcome.ending else ():
            yield f"ending.{ending}", bool(outcome and outcome.ending == ending), 1
        if outcome:
            if rounds is not None:
                yield from (("rounds", rounds, 1), ("turns", turns, 1))
            yield TIES, bool(outcome.winners and not victors), 1
            yield TEAM_WINS, bool(outcome.winners), 1
            yield NOBODY_WINS, not outcome.winners, 1
            for seat in range(self.players):
                yield f"wins.{seat + 1}", seat in victors, 1


def _result_of(
    played: Played, ending: str, victors: tuple[int, ...], unknowns: Unknowns
) -> _Result:
    outcome = played.outcome and Outcome(played.outcome.winners, ending)
    if unknowns.lack_turns(played):
        turns = sum(turn.phase is Phase.TURN and not turn.is_guessed for turn in played.turns)
        return _Result(outcome, victors, None, turns)
    turns = [turn.phase for turn in played.turns].count(Phase.TURN)
    return _Result(outcome, victors, played.state and played.state.round_number, turns)


def _add_to(ratios: defaultdict[str, Ratio], counts: Counter[Count]) -> None:
    for (key, y, x), times in counts.items():
        if x:
            ratios[key].add(y, x, times)
