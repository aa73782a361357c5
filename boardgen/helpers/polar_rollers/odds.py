"""Odds for a turn in which night tiles are taken first. A pose is its position in `rules.poses`.

Each tile taken raises the stake, makes a freeze likelier and leaves less to gain. So once one
more roll is a bad bet it stays one, and the one-step look-ahead stopping rule is optimal.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from boardgen.engine import Game
from boardgen.helpers.polar_rollers import Counts, poses_of

Gains = list[tuple[int, float]]
_ROLLS = 6**4
_POOLS_PER_STEP = 200
"""Only a variant with a great many tiles has more. Its rarest ones do not sway the flip."""


class Odds:
    def __init__(self, game: Game) -> None:
        poses = list(poses_of(game).values())
        self.tiles = tuple(pose.tiles for pose in poses)
        self.red, self.night = [pose.red for pose in poses], [pose.night for pose in poses]
        self._keeps_part = game.values["partial_match"] == "keep"
        sums = [pose["dice"] for pose in game.values["poses"].values()]
        ways = [sum(6 - abs(total - 7) for total in each) for each in sums]
        self._asks = Counter[Counts]()
        for a, b in product(range(len(poses)), repeat=2):
            asked = [a] if a == b and poses[a].pair else [p for p in (a, b) if not poses[p].pair]
            self._asks[tuple(sorted(asked))] += ways[a] * ways[b]
        self.takes = lru_cache(maxsize=8192)(self._takes)
        self._ends = lru_cache(maxsize=512)(self._points_at_ends)
        visits = self._visits()
        self._visited = np.array(list(visits.values()))
        self._taken = np.array(self.tiles) - np.array(list(visits))
        self._freezes = np.array([1 - self.takes(pool).total() / _ROLLS for pool in visits])
        # The chance that a roll takes a tile of each pose, and that it takes a second.
        self._at_least = np.zeros((2, len(visits), len(poses)))
        for row, pool in enumerate(visits):
            for taken, count in self.takes(pool).items():
                for index, pose in enumerate(taken):
                    self._at_least[taken[:index].count(pose), row, pose] += count / _ROLLS

    def _takes(self, pool: Counts) -> Counter[Counts]:
        """The poses that a roll can take from these tiles, and in how many of _ROLLS it does."""
        takes = Counter[Counts]()
        for asked, ways in self._asks.items():
            there = tuple(p for i, p in enumerate(asked) if pool[p] > asked[:i].count(p))
            if there and (self._keeps_part or there == asked):
                takes[there] += ways
        return takes

    def gains(self, pool: Counts, night: Counts) -> Gains:
        """The points that a roll can add, each with its chance."""
        gains = Counter[int]()
        for poses, ways in self.takes(pool).items():
            is_night = [night[pose] > poses[:i].count(pose) for i, pose in enumerate(poses)]
            faces = zip(poses, is_night, strict=True)
            gains[sum((self.night if face else self.red)[pose] for pose, face in faces)] += ways
        return [(points, ways / _ROLLS) for points, ways in gains.items()]

    def _visits(self) -> dict[Counts, float]:
        """The chance of passing through each pool of tiles, for a player who never stops."""
        steps: dict[int, dict[Counts, float]] = defaultdict(lambda: defaultdict(float))
        steps[0][self.tiles] = 1.0
        visits: dict[Counts, float] = {}
        while steps and len(visits) < 10 * _POOLS_PER_STEP:
            taken = min(steps)
            likeliest = sorted(steps.pop(taken).items(), key=lambda item: -item[1])
            for pool, chance in likeliest[:_POOLS_PER_STEP]:
                visits[pool] = chance
                for poses, ways in self.takes(pool).items():
                    left = tuple(n - poses.count(pose) for pose, n in enumerate(pool))
                    steps[taken + len(poses)][left] += chance * ways / _ROLLS
        return visits

    def _worth(self, taken: NDArray[np.int64], night: Counts) -> NDArray[np.int64]:
        nights = np.minimum(taken, night)
        return np.asarray(nights * self.night + (taken - nights) * self.red)

    def mean(self, night: Counts) -> float:
        """The points of a turn that starts with these night tiles and stops at its best."""
        held, one, two = (self._worth(self._taken + more, night) for more in range(3))
        gain = self._at_least[0] * (one - held) + self._at_least[1] * (two - one)
        edge = gain.sum(axis=1) - self._freezes * held.sum(axis=1)
        return float((self._visited * np.maximum(edge, 0)).sum())

    def _points_at_ends(self, night: Counts) -> NDArray[np.int64]:
        return np.asarray(self._worth(self._taken, night).sum(axis=1))

    def reach(self, night: Counts, points: int) -> float:
        """The chance that a turn which starts with these night tiles gets to so many points."""
        return float((self._visited * self._freezes)[self._ends(night) >= points].sum())
