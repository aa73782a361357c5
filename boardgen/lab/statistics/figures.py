"""A measured figure, and the measures that every game has."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardgen.interfaces.measures import Measure, Prize
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.statistics.intervals import Interval

WINS = "Wins"
SEAT_GAP, TEAM_WINS, NOBODY_WINS, TIES = "seat_gap", "team_wins", "nobody_wins", "ties"


class Figure(NamedTuple):
    """A share (from 0 to 1) or a mean, with its 95% interval and its sample size."""

    group: str
    label: str
    value: float
    low: float | None
    high: float | None
    n: int
    unit: str
    """What `n` counts."""
    is_share: bool

    @property
    def interval(self) -> Interval:
        return Interval(self.value, self.low, self.high)


def measures_of(measurer: Measurer, endings: Mapping[str, str], players: int) -> Iterator[Measure]:
    """In the order in which they are shown."""
    if measurer.contest.is_team:
        yield Measure(TEAM_WINS, WINS, "Team", "games")
    for seat in range(1, players + 1):
        yield Measure(f"wins.{seat}", WINS, f"Seat {seat}" if players > 1 else "Solo", "games")
    if players > 1:
        if "tie" not in endings:
            yield Measure(TIES, WINS, "A tie" if measurer.has_scores else "A shared win", "games")
        yield Measure(NOBODY_WINS, WINS, "Nobody", "games")
        yield Measure(SEAT_GAP, WINS, "Best seat less worst", "games")
    yield Measure("rounds", "Length", "Rounds", "games", is_share=False)
    if players > 1:
        yield Measure("turns", "Length", "Turns", "games", is_share=False)
    for ending, label in {**endings, "unfinished": "Unfinished"}.items():
        yield Measure(f"ending.{ending}", "Endings", label, "games")
    yield from measurer.measures
    for prize in measurer.prizes:
        yield from _of_prize(prize)
    yield from measurer.move_measures


def _of_prize(prize: Prize) -> Iterator[Measure]:
    group, unit = f"{prize.kind}: {prize.name}", "players"
    yield Measure(f"{prize.key}.taken", group, "Taken", unit)
    yield Measure(f"{prize.key}.takers_win", group, "Takers win", unit)
    yield Measure(f"{prize.key}.others_win", group, "Others win", unit)
    if prize.is_picked:
        yield Measure(f"{prize.key}.first", group, "First pick", "picks")
        yield Measure(f"{prize.key}.first_win", group, "First pickers win", unit)
