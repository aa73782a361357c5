"""Counting games up, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from boardgen.games import Outcome, Played
from boardgen.games.studying import Count, Study
from boardgen.lab.figures import Figure, measures_of
from boardgen.lab.intervals import Ratio

_COUNTS_HELD = 20_000

_Result = tuple[Outcome | None, int, int]
"""How a game ended, and its rounds and turns."""


class Tally:
    """Simulated and recorded games both come through `add`, so their figures mean the same."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.results: Counter[_Result] = Counter()
        self._unsorted: list[Count] = []
        # Games repeat the same few counts, and a Counter takes them far faster than Ratio.add.
        self._counts: Counter[Count] = Counter()
        self._ratios: defaultdict[str, Ratio] = defaultdict(Ratio)

    def add(self, study: Study, played: Played) -> None:
        rounds, turns, counts, prizes = study.read(played)
        self.results[played.outcome, rounds, turns] += 1
        self._unsorted += counts
        if played.outcome and prizes:
            self._unsorted += _prize_counts(study, prizes, played.outcome)
        if len(self._unsorted) > _COUNTS_HELD:
            self._sort()

    def merge(self, batch: "Tally") -> None:
        self.results.update(batch.results)
        self._unsorted += batch._unsorted
        self._counts.update(batch._counts)
        for key, ratio in batch._ratios.items():
            self._ratios[key].merge(ratio)
        self._sort()

    def _sort(self, most_kept: int = _COUNTS_HELD) -> None:
        self._counts.update(self._unsorted)
        self._unsorted.clear()
        if len(self._counts) > most_kept:
            _add_to(self._ratios, self._counts)
            self._counts.clear()

    def ratios(self, study: Study) -> defaultdict[str, Ratio]:
        """The counts behind each figure, by its key."""
        self._sort(most_kept=0)
        ratios = defaultdict(Ratio, self._ratios)
        for result, games in self.results.items():
            _add_to(ratios, Counter(dict.fromkeys(self._result_counts(study, result), games)))
        return ratios

    def figures(self, study: Study) -> dict[str, Figure]:
        """A measure of something that never came up has no figure."""
        ratios, figures = self.ratios(study), {}
        for key, group, label, unit, is_share in measures_of(study, self.players):
            if (ratio := ratios[key]).x:
                interval = ratio.share() if is_share else ratio.mean()
                figures[key] = Figure(group, label, *interval, ratio.x, unit, is_share)
        return figures

    def _result_counts(self, study: Study, result: _Result) -> Iterator[Count]:
        outcome, rounds, turns = result
        for ending in (*study.endings, "unfinished"):
            yield f"ending.{ending}", ending == (outcome.ending if outcome else "unfinished"), 1
        if outcome:
            yield from (("rounds", rounds, 1), ("turns", turns, 1))
            for seat in range(self.players):
                yield f"wins.{seat + 1}", outcome.winners == (seat,), 1


def _add_to(ratios: defaultdict[str, Ratio], counts: Counter[Count]) -> None:
    for (key, y, x), times in counts.items():
        if x:
            ratios[key].add(y, x, times)


def _prize_counts(study: Study, owned: Sequence[Sequence[str]], outcome: Outcome) -> list[Count]:
    winner = outcome.winners[0] if len(outcome.winners) == 1 else None
    picks = {prize.key for prize in study.prizes if prize.is_picked}
    firsts = [next((key for key in keys if key in picks), None) for keys in owned]
    counts: list[Count] = []
    for key, _, _, is_picked in study.prizes:
        takers = sum([key in keys for keys in owned])
        taker_won = winner is not None and key in owned[winner]
        counts += [
            (f"{key}.taken", takers, len(owned)),
            (f"{key}.takers_win", taker_won, takers),
            (f"{key}.others_win", winner is not None and not taker_won, len(owned) - takers),
        ]
        if is_picked:
            counts += [
                (f"{key}.first", firsts.count(key), len(firsts) - firsts.count(None)),
                (
                    f"{key}.first_win",
                    winner is not None and firsts[winner] == key,
                    firsts.count(key),
                ),
            ]
    return counts
