"""Counting games up, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from boardgen.engine import Outcome, Played
from boardgen.engine.game import ALL_OUT
from boardgen.interfaces.measures import Count, Unknowns
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.statistics.figures import (
    NOBODY_WINS,
    SEAT_GAP,
    TEAM_WINS,
    TIES,
    Figure,
    measures_of,
)
from boardgen.lab.statistics.intervals import Ratio, seat_gap
from boardgen.lab.statistics.trainings import widened

_COUNTS_HELD = 20_000
_ALL_KNOWN = Unknowns()

_Result = tuple[Outcome | None, int | None, int]
"""How a game ended, and its rounds and turns. A log may leave its rounds and ending unknown."""


class Tally:
    """Simulated and recorded games both come through `add`, so their figures mean the same."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.results: Counter[_Result] = Counter()
        self._unsorted: list[Count] = []
        # Games repeat the same few counts, and a Counter takes them far faster than Ratio.add.
        self._counts: Counter[Count] = Counter()
        self._ratios: defaultdict[str, Ratio] = defaultdict(Ratio)
        self._lineups: dict[int, Tally] = {}
        self._has_open_ends = False

    def add(
        self,
        measurer: Measurer,
        played: Played,
        lineup: int | None = None,
        unknowns: Unknowns = _ALL_KNOWN,
    ) -> None:
        """`lineup` says which of several trainings of the bots played the game."""
        if lineup is not None:
            self._lineups.setdefault(lineup, Tally(self.players)).add(measurer, played)
        rounds, outcome = played.state.round_number if played.state else None, played.outcome
        turns = len(played.turns) - sum([turn.is_opening for turn in played.turns])
        if unknowns.touch(["round_number"]):  # A gap of unknown length.
            rounds, turns = None, sum(not (t.is_opening or t.is_guessed) for t in played.turns)
        if outcome and not measurer.knows_ending(played, unknowns):
            outcome = outcome._replace(ending="")
        self.results[outcome, rounds, turns] += 1
        self._has_open_ends |= unknowns.may_be_over
        self._unsorted += measurer.counts(played, unknowns)
        if played.outcome and (prizes := measurer.prizes_won(played, unknowns)):
            self._unsorted += _prize_counts(measurer, prizes, played.outcome)
        if len(self._unsorted) > _COUNTS_HELD:
            self._sort()

    def merge(self, batch: "Tally") -> None:
        self.results.update(batch.results)
        self._has_open_ends |= batch._has_open_ends
        self._unsorted += batch._unsorted
        self._counts.update(batch._counts)
        for key, ratio in batch._ratios.items():
            self._ratios[key].merge(ratio)
        for lineup, part in batch._lineups.items():
            self._lineups.setdefault(lineup, Tally(self.players)).merge(part)
        self._sort()

    def _sort(self, most_kept: int = _COUNTS_HELD) -> None:
        self._counts.update(self._unsorted)
        self._unsorted.clear()
        if len(self._counts) > most_kept:
            _add_to(self._ratios, self._counts)
            self._counts.clear()

    def ratios(self, measurer: Measurer) -> defaultdict[str, Ratio]:
        """The counts behind each figure, by its key."""
        return self._ratios_with(measurer, self._endings(measurer))

    def by_training(self, measurer: Measurer) -> dict[str, Ratio]:
        """The same counts, with all the games of each line-up as one observation."""
        found, endings = defaultdict[str, Ratio](Ratio), self._endings(measurer)
        whole = self.ratios(measurer) if self._lineups else defaultdict(Ratio)
        seats = sorted((f"wins.{n + 1}" for n in range(self.players)), key=lambda k: whole[k].y)
        for _, part in sorted(self._lineups.items()):
            ratios = part._ratios_with(measurer, endings)
            worst, best = ratios[seats[0]], ratios[seats[-1]]
            counts = [(key, ratio.y, ratio.x) for key, ratio in ratios.items()]
            _add_to(found, Counter([*counts, (SEAT_GAP, best.y - worst.y, best.x)]))
        return dict(found)

    def _ratios_with(self, measurer: Measurer, endings: Iterable[str]) -> defaultdict[str, Ratio]:
        self._sort(most_kept=0)
        ratios = defaultdict(Ratio, self._ratios)
        for result, games in self.results.items():
            counts = self._result_counts(measurer, endings, result)
            _add_to(ratios, Counter(dict.fromkeys(counts, games)))
        return ratios

    def figures(self, measurer: Measurer) -> dict[str, Figure]:
        """A measure of something that never came up has no figure."""
        ratios, by_training, figures = self.ratios(measurer), self.by_training(measurer), {}
        for measure in measures_of(measurer, self._endings(measurer), self.players):
            key, group, label, unit, is_share = measure
            if key == SEAT_GAP and (games := ratios["wins.1"].x):
                wins = [int(ratios[f"wins.{seat + 1}"].y) for seat in range(self.players)]
                interval, count = seat_gap(wins, games), games
            elif count := (ratio := ratios[key]).x:
                interval = ratio.share() if is_share else ratio.mean()
            else:
                continue
            if key == "ending.unfinished" and self._has_open_ends:
                label += " or not known"
            interval = widened(interval, by_training.get(key), is_share)
            figures[key] = Figure(group, label, *interval, count, unit, is_share)
        return figures

    def _endings(self, measurer: Measurer) -> dict[str, str]:
        """Those that the measurer names, and any other that was met."""
        endings = dict(measurer.endings)
        for outcome, _, _ in self.results:
            if outcome and outcome.ending:
                ending = measurer.ending(outcome)
                endings.setdefault(ending, "Everyone is out" if ending == ALL_OUT else ending)
        return endings

    def _result_counts(
        self, measurer: Measurer, endings: Iterable[str], result: _Result
    ) -> Iterator[Count]:
        outcome, rounds, turns = result
        yield "ending.unfinished", not outcome, 1
        for ending in endings if not outcome or outcome.ending else ():
            yield f"ending.{ending}", bool(outcome and measurer.ending(outcome) == ending), 1
        if outcome:
            if rounds is not None:
                yield from (("rounds", rounds, 1), ("turns", turns, 1))
            yield TIES, len(outcome.winners) > 1, 1
            yield from (
                (TEAM_WINS, bool(outcome.winners), 1),
                (NOBODY_WINS, not outcome.winners, 1),
            )
            for seat in range(self.players):
                yield f"wins.{seat + 1}", outcome.winners == (seat,), 1


def _add_to(ratios: defaultdict[str, Ratio], counts: Counter[Count]) -> None:
    for (key, y, x), times in counts.items():
        if x:
            ratios[key].add(y, x, times)


def _prize_counts(
    measurer: Measurer, owned: Sequence[Sequence[str]], outcome: Outcome
) -> list[Count]:
    winners = measurer.contest.winners(outcome, len(owned))
    picks = {prize.key for prize in measurer.prizes if prize.is_picked}
    firsts = [next((key for key in keys if key in picks), None) for keys in owned]
    counts: list[Count] = []
    for key, _, _, is_picked in measurer.prizes:
        takers = sum([key in keys for keys in owned])
        takers_won = sum([key in owned[seat] for seat in winners])
        counts += [
            (f"{key}.taken", takers, len(owned)),
            (f"{key}.takers_win", takers_won, takers),
            (f"{key}.others_win", len(winners) - takers_won, len(owned) - takers),
        ]
        if is_picked:
            counts += [
                (f"{key}.first", firsts.count(key), len(firsts) - firsts.count(None)),
                (
                    f"{key}.first_win",
                    [firsts[seat] for seat in winners].count(key),
                    firsts.count(key),
                ),
            ]
    return counts
