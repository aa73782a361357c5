"""A figure: the result of a measure over a set of games."""

from math import inf
from typing import NamedTuple

from boardgen.lab.statistics.intervals import Interval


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

    def allowing_for(self, open_cases: float) -> "Figure":
        """This share with a range that holds whatever some uncounted cases were (Manski's bounds).

        With infinitely many, the figure has no range.
        """
        if open_cases == inf or self.low is None or self.high is None:
            return self._replace(low=None, high=None)
        lacking = open_cases / (self.n + open_cases)
        low, high = self.low * (1 - lacking), self.high * (1 - lacking) + lacking
        return self._replace(low=low, high=high)
