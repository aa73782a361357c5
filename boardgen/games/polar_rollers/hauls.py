"""Sets of tiles that could lie behind a turn of which only the points are written."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod

from boardgen.base import limits
from boardgen.games.notation import TooVagueError
from boardgen.games.polar_rollers.parser import Code
from boardgen.games.polar_rollers.rules import Rules

Counts = tuple[int, ...]
"""A number of tiles for each pose."""


class Hauls:
    def __init__(self, rules: Rules) -> None:
        self._names, self._poses = list(rules.poses), list(rules.poses.values())
        # Where a bear can take nothing, any tiles can be had, so one set stands for all alike.
        self.is_one_enough = any(pose.pair for pose in self._poses)
        self.worth = lru_cache(maxsize=4096)(self._worth)
        self._sums = lru_cache(maxsize=4096)(self._red_sums)

    def _worth(self, night: tuple[str, ...], points: int) -> list[tuple[Counts, tuple[Code, ...]]]:
        """Each haul with the night tiles that it leaves, given those that there are."""
        nights = [night.count(name) for name in self._names]
        reds = tuple(pose.tiles - count for pose, count in zip(self._poses, nights, strict=True))
        if prod(count + 1 for count in nights) > limits.LOG_GUESSES:
            raise TooVagueError
        found = []
        for taken in product(*(range(count, -1, -1) for count in nights)):
            rest = points - sum(pose.night * n for pose, n in zip(self._poses, taken, strict=True))
            left = tuple(count - n for count, n in zip(nights, taken, strict=True))
            for red in self._reds_worth(reds, rest) if points > 0 else ():
                faces = zip(self._names, taken, red, strict=True)
                tiles = [
                    tile
                    for name, n, r in faces
                    for tile in [Code(name, True)] * n + [Code(name, False)] * r
                ]
                found.append((left, tuple(tiles)))
                if len(found) > limits.LOG_GUESSES:
                    raise TooVagueError
                if self.is_one_enough:
                    break
        return found

    def _reds_worth(self, reds: Counts, points: int) -> Iterator[Counts]:
        """From the red tiles of the first few poses, the most valuable last."""
        if points < 0 or not self._sums(reds) >> points & 1:
            return
        if not reds:
            yield ()
        for count in range(reds[-1], -1, -1) if reds else ():
            rest = points - count * self._poses[len(reds) - 1].red
            yield from ((*some, count) for some in self._reds_worth(reds[:-1], rest))

    def _red_sums(self, reds: Counts) -> int:
        """Bit n is set if some of these tiles add up to n."""
        sums = 1
        for pose, count in zip(self._poses, reds, strict=False):
            for _ in range(count):
                sums |= sums << pose.red
        return sums

    def can_be_worth(self, tiles: list[str] | None, points: int) -> bool:
        """Whether these tiles, or with None any, give the points with some of them night."""
        poses = dict(zip(self._names, self._poses, strict=True))
        sums = 1
        for name in tiles or [each for each in poses for _ in range(poses[each].tiles)]:
            sums = sums << poses[name].red | sums << poses[name].night | (0 if tiles else sums)
        return points > 0 and bool(sums >> points & 1)
