"""A figure: the result of a measure over a set of games."""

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
