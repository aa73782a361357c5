"""Allowing for luck in what a bot learns.

Two trainings on the same rules give bots with different habits, and no number of games averages
that out. So several trainings share the games, and the spread of a figure is also measured between
them. For that, a `Ratio` takes all the games of one training as a single observation.
"""

from math import ceil, sqrt

from boardgen.lab.statistics.intervals import Interval, Ratio

_FEWEST, _MOST = 5, 40
_ROOT_GAMES_EACH = 6
GAMES_FOR_MOST = (_MOST * _ROOT_GAMES_EACH) ** 2
"""More games than these bring no more trainings."""


def trainings_for(games: float) -> int:
    """How many trainings share so many games. It grows, so that more games can settle a doubt."""
    return min(ceil(games), _MOST, max(_FEWEST, ceil(sqrt(games) / _ROOT_GAMES_EACH)))


def widened(interval: Interval, by_training: Ratio | None, is_share: bool) -> Interval:
    """A figure's interval, widened to cover the spread between trainings."""
    if not by_training or by_training.games < 2 or by_training.has_no_spread():
        return interval
    if interval.low is None or interval.high is None:
        return interval
    low, high = by_training.mean().ends
    low, high = min(low, interval.low), max(high, interval.high)
    return Interval(interval.value, *((max(0.0, low), min(1.0, high)) if is_share else (low, high)))
