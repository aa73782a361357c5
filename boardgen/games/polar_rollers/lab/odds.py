"""Exact odds for a turn in which night tiles are taken first.

Each tile taken raises the stake, makes a freeze likelier and leaves less to gain. So once one
more roll is a bad bet it stays one, and looking a single roll ahead is the best stopping rule.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from math import inf, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.games.polar_rollers.middles import Middle, middles_of
from boardgen.games.polar_rollers.values import THROWS, Counts, Values

ROLLS = THROWS**2
"""Equally likely throws of the four dice that stand in for two bears."""

_MIDDLES_PER_STEP = 200
"""Only a variant with a great many tiles has more. Its rarest ones do not sway the flip."""


class Prospect(NamedTuple):
    mean: float
    lowest_stop: int
    """No stop for fewer points is ever right."""


class Odds:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._takes = lru_cache(maxsize=8192)(self._list_takes)
        self.gains = lru_cache(maxsize=8192)(self._gains)
        self.stake = lru_cache(maxsize=8192)(self._stake)
        self.prospect = lru_cache(maxsize=4096)(self._prospect)
        self._tail = lru_cache(maxsize=512)(self._list_tail)
        visits = self._visits()
        self._is_complete = len(visits) == prod(count + 1 for count in values.tiles)
        self._visited = np.array(list(visits.values()))
        self._taken = np.array(values.tiles) - np.array(list(visits))
        self._freezes = np.array([1 - sum(self._takes(m).values()) / ROLLS for m in visits])
        self._at_least = np.array([self._chances_of_tiles(middle) for middle in visits])

    def _list_takes(self, middle: Counts) -> Counter[tuple[int, ...]]:
        """The poses that a roll can take, and in how many of ROLLS it does."""
        values, takes = self._values, Counter[tuple[int, ...]]()
        for first, second in product(values.poses, repeat=2):
            if poses := values.matches((first, second), middle):
                takes[tuple(sorted(poses))] += values.ways[first] * values.ways[second]
        return takes

    def _gains(self, middle: Middle) -> tuple[list[tuple[int, float]], float]:
        """The points that a roll can add, each with its chance, and the chance of a freeze."""
        values, middles, gains = self._values, middles_of(self._values), Counter[int]()
        for first, second in product(values.poses, repeat=2):
            if takes := middles.takes(middle, (first, second)):
                _, points, _ = takes[0]
                gains[points] += values.ways[first] * values.ways[second]
        return [(points, ways / ROLLS) for points, ways in gains.items()], 1 - gains.total() / ROLLS

    def _stake(self, middle: Middle) -> float:
        """One more roll gains on average if the points held are fewer than this."""
        gains, freeze = self.gains(middle)
        return sum(points * chance for points, chance in gains) / freeze if freeze else inf

    def _visits(self) -> dict[Counts, float]:
        """The chance of passing through each middle, for a player who never stops."""
        steps: defaultdict[int, defaultdict[Counts, float]] = defaultdict(
            lambda: defaultdict(float)
        )
        steps[0][self._values.tiles] = 1.0
        visits: dict[Counts, float] = {}
        while steps:
            taken = min(steps)
            likeliest = sorted(steps.pop(taken).items(), key=lambda item: -item[1])
            for middle, chance in likeliest[:_MIDDLES_PER_STEP]:
                if len(visits) < 10 * _MIDDLES_PER_STEP:
                    visits[middle] = chance
                    for poses, ways in self._takes(middle).items():
                        left = tuple(n - poses.count(pose) for pose, n in enumerate(middle))
                        steps[taken + len(poses)][left] += chance * ways / ROLLS
        return visits

    def _chances_of_tiles(self, middle: Counts) -> list[list[float]]:
        """The chance that a roll takes a tile of each pose, and that it takes a second."""
        chances = [[0.0] * len(middle), [0.0] * len(middle)]
        for poses, ways in self._takes(middle).items():
            for index, pose in enumerate(poses):
                chances[poses[:index].count(pose)][pose] += ways / ROLLS
        return chances

    def _worth(self, taken: NDArray[np.int64], night: Counts) -> NDArray[np.int64]:
        nights = np.minimum(taken, night)
        return np.asarray(nights * self._values.night + (taken - nights) * self._values.red)

    def _prospect(self, night: Counts) -> Prospect:
        """Of a turn that starts with these night tiles and stops at its best."""
        held, one, two = (self._worth(self._taken + more, night) for more in range(3))
        gain = self._at_least[:, 0] * (one - held) + self._at_least[:, 1] * (two - one)
        edge = gain.sum(axis=1) - self._freezes * held.sum(axis=1)
        mean = float((self._visited * np.maximum(edge, 0)).sum())
        return Prospect(mean, int(held[edge < 1e-9].sum(axis=1).min()) if self._is_complete else 0)

    def _list_tail(self, night: Counts) -> tuple[list[int], list[float]]:
        points = self._worth(self._taken, night).sum(axis=1)
        order = points.argsort(kind="stable")
        ends = (self._visited * self._freezes)[order]
        return points[order].tolist(), [*ends[::-1].cumsum()[::-1].tolist(), 0.0]

    def reach(self, night: Counts, points: int) -> float:
        """The chance that a turn which starts with these night tiles gets to so many points."""
        held, tail = self._tail(night)
        return tail[bisect_left(held, points)]
