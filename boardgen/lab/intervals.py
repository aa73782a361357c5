"""95% intervals for a ratio of two counts, and for the difference between two such ratios.

Turns in one game are not independent, but games are. So the spread is measured between games.
"""

from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Interval(NamedTuple):
    value: float
    low: float | None = None
    """None, like `high`, for a mean of a single game."""
    high: float | None = None


@dataclass(slots=True)
class Ratio:
    """Sums over games of a numerator y and a denominator x.

    They are whole numbers, so the order in which games are added cannot change a result.
    """

    games: int = 0
    y: int = 0
    x: int = 0
    yy: int = 0
    xy: int = 0
    xx: int = 0

    def add(self, y: int, x: int, times: int) -> None:
        self.games += times
        self.y += times * y
        self.x += times * x
        self.yy += times * y * y
        self.xy += times * x * y
        self.xx += times * x * x

    def merge(self, other: "Ratio") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def _variance(self) -> float:
        """Of y / x, by the delta method."""
        residuals = self.yy * self.x**2 - 2 * self.xy * self.x * self.y + self.xx * self.y**2
        return residuals / self.x**4

    def mean(self) -> Interval:
        value = self.y / self.x
        if self.games < 2:
            return Interval(value)
        margin = _student(self.games - 1) * sqrt(self._variance() * self.games / (self.games - 1))
        return Interval(value, max(0, value - margin), value + margin)

    def share(self) -> Interval:
        """Wilson's interval, for as many independent trials as would have the same spread."""
        value, variance = self.y / self.x, self._variance()
        trials = min(self.x, value * (1 - value) / variance) if variance else self.x
        weight = Z * Z / trials
        middle = (value + weight / 2) / (1 + weight)
        margin = Z * sqrt((value * (1 - value) + weight / 4) / trials) / (1 + weight)
        low = middle - margin if self.y else 0.0
        return Interval(value, low, middle + margin if self.y < self.x else 1.0)


def difference(old: Interval, new: Interval) -> Interval:
    """Newcombe's method, which keeps the lopsidedness of intervals near 0 and 1."""
    value = new.value - old.value
    if old.low is None or old.high is None or new.low is None or new.high is None:
        return Interval(value)
    below = hypot(new.value - new.low, old.high - old.value)
    above = hypot(new.high - new.value, old.value - old.low)
    return Interval(value, value - below, value + above)


def excludes(interval: Interval, value: float, tests: int = 1) -> bool:
    """Whether `value` is ruled out, allowing for the number of such tests made (Bonferroni)."""
    if interval.low is None or interval.high is None:
        return False
    margin = (
        interval.value - interval.low if value < interval.value else interval.high - interval.value
    )
    widening = NormalDist().inv_cdf(1 - 0.025 / tests) / Z
    return abs(value - interval.value) > margin * widening + 1e-12


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: from a table, then by its series in 1 / freedom."""
    first, second = (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96
    return _STUDENT.get(freedom, Z + first / freedom + second / freedom**2)
