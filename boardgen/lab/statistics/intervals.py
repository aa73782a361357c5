"""95% intervals for a ratio of two counts, and for the difference between two such ratios.

Turns in one game are not independent, but games are. So the spread is measured between games.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import hypot, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

ERROR_RATE = 0.05
Z = NormalDist().inv_cdf(1 - ERROR_RATE / 2)

_GAMES_FOR_NORMAL = 200
"""From here on Student's t is within 0.7% of the normal, and not worth loading scipy for."""
_MOST_PAIRS = 10_000


class Interval(NamedTuple):
    """An estimate with its confidence interval."""

    value: float
    low: float | None = None
    """Both ends are None for a mean of a single game."""
    high: float | None = None

    @property
    def ends(self) -> tuple[float, float]:
        """The low end and the high end. They are infinite if the interval has none."""
        return (-inf, inf) if self.low is None or self.high is None else (self.low, self.high)

    @property
    def margin(self) -> float:
        low, high = self.ends
        return (high - low) / 2


@dataclass(slots=True)
class Ratio:
    """Sums over games of a numerator y and a denominator x, such as wounds and turns."""

    games: int = 0
    y: float = 0
    x: int = 0
    yy: float = 0
    xy: float = 0
    xx: int = 0
    least: float = 0
    """The lowest y, if that is under 0."""
    pairs: Counter[tuple[float, int]] | None = field(default_factory=Counter)
    """How many games gave each y and x, or None if there were too many different pairs."""

    def add(self, y: float, x: int, times: int) -> None:
        self.games += times
        self.y += times * y
        self.x += times * x
        self.yy += times * y * y
        self.xy += times * x * y
        self.xx += times * x * x
        self.least = min(self.least, y)
        self._keep({(y, x): times})

    def merge(self, other: "Ratio") -> None:
        for name in ("games", "y", "x", "yy", "xy", "xx"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        self.least = min(self.least, other.least)
        self._keep(other.pairs)

    def _keep(self, pairs: dict[tuple[float, int], int] | None) -> None:
        if self.pairs is None or pairs is None or len(self.pairs) > _MOST_PAIRS:
            self.pairs = None
        else:
            self.pairs.update(pairs)

    def _squares(self) -> float:
        """The sum of squares of how far each game's y is from what its x would predict."""
        total = self.yy * self.x**2 - 2 * self.xy * self.x * self.y + self.xx * self.y**2
        return max(0, total / self.x**2)

    def has_no_spread(self) -> bool:
        return self._squares() <= 1e-9

    def standard_error(self) -> float:
        """The standard error of y / x, by the delta method. It needs two games.

        A few games that agree do not show that all would, so they count as if one were 1 off.
        """
        squares = self._squares() * self.games / (self.games - 1)
        return sqrt(1 if self.has_no_spread() else squares) / self.x

    def mean(self) -> Interval:
        """The ratio as a mean, with Student's interval."""
        value = self.y / self.x
        if self.games < 2:
            return Interval(value)
        margin = _student(self.games) * self.standard_error()
        low = value - margin
        return Interval(value, low if self.least < 0 else max(0, low), value + margin)

    def share(self) -> Interval:
        """The ratio as a share, with Wilson's interval for the effective sample size."""
        value, trials = self.y / self.x, self._trials()
        weight = Z * Z / trials
        middle = (value + weight / 2) / (1 + weight)
        margin = Z * sqrt((value * (1 - value) + weight / 4) / trials) / (1 + weight)
        low = middle - margin if self.y else 0.0
        return Interval(value, low, middle + margin if self.y < self.x else 1.0)

    def _trials(self) -> float:
        """Korn and Graubard's effective sample size, between the games and the denominator."""
        if self.x == self.games or self.games < 2:
            return self.games
        value, doubt = self.y / self.x, (Z / _student(self.games)) ** 2
        trials = value * (1 - value) / self.standard_error() ** 2 if 0 < value < 1 else self.x
        return max(self.games, min(self.x, trials) * doubt)


def seat_gap(wins: Sequence[int], games: int) -> Interval:
    """The best seat's share of wins, less the worst seat's.

    Luck alone always makes one seat the best. So this takes an interval for every pair of seats,
    from McNemar's test, each widened so that all hold at once. In a fair game it reaches down to 0.
    """
    pairs = list(permutations(wins, 2))
    z = NormalDist().inv_cdf(1 - ERROR_RATE / len(pairs))
    leads = [(first - second, z * sqrt(max(first + second, 2)) + 1) for first, second in pairs]
    low = max(lead - margin for lead, margin in leads) / games
    high = max(lead + margin for lead, margin in leads) / games
    return Interval((max(wins) - min(wins)) / games, max(0.0, low), min(1.0, high))


def difference(old: Interval, new: Interval) -> Interval:
    """The interval of `new` less `old`, by Newcombe's method, which suits shares near 0 and 1."""
    value = new.value - old.value
    if old.low is None or old.high is None or new.low is None or new.high is None:
        return Interval(value)
    below = hypot(new.value - new.low, old.high - old.value)
    above = hypot(new.high - new.value, old.value - old.low)
    return Interval(value, value - below, value + above)


def excludes(interval: Interval, value: float, tests: float = 1) -> bool:
    """Whether `value` is ruled out, allowing for the number of such tests made (Bonferroni).

    The allowance is right only for many games. For few, see `significance`.
    """
    low, high = interval.ends
    margin = interval.value - low if value < interval.value else high - interval.value
    widening = NormalDist().inv_cdf(1 - ERROR_RATE / 2 / tests) / Z
    return abs(value - interval.value) > margin * widening + 1e-12


def _student(games: int) -> float:
    """How many standard errors the mean of so many games can be off."""
    if games >= _GAMES_FOR_NORMAL:
        return Z
    from scipy.special import stdtrit

    return float(stdtrit(games - 1, 1 - ERROR_RATE / 2))
