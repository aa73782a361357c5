"""Guesses at the tiles and rolls behind a turn of which only the points are written."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from math import prod

from boardgen.base import limits
from boardgen.helpers.polar_rollers.parser import Codes, PoseCode
from boardgen.helpers.polar_rollers.poses import Counts, TileSet
from boardgen.interfaces.reading import TooVagueError


class Hauls:
    """A set of sums is kept as an integer, whose bit n is set if n is among them."""

    def __init__(self, poses: dict[str, TileSet]) -> None:
        self.poses, self._in_order = poses, list(poses.values())
        self._pairs = [name for name, pose in poses.items() if pose.pair]
        self.is_one_enough = bool(self._pairs)
        """Where a bear can take nothing, any tiles can be had, so one set stands for all alike."""
        scarcest = min(poses, key=lambda name: poses[name].tiles)
        self.quickest_freeze = (scarcest, scarcest)
        """Any way to freeze leaves the same tiles, so this roll, repeated, will do."""
        self.worth = lru_cache(maxsize=4096)(self._worth)
        self._sums = lru_cache(maxsize=4096)(self._red_sums)

    def next_roll(self, haul: Codes) -> tuple[str, ...]:
        """One that takes the first of these tiles, and no tile that is not among them."""
        first = haul[0].pose
        if first in self._pairs:
            return first, first
        others = (code.pose for code in haul[1:] if code.pose not in self._pairs)
        return tuple(sorted((first, next(others, self._pairs[0]))))

    def can_be_worth(self, tiles: Sequence[str], points: int) -> bool:
        """Whether all these tiles, or if there are none any, give the points on some sides."""
        sums = 1
        if tiles:
            for name in tiles:
                sums = sums << self.poses[name].red | sums << self.poses[name].night
        else:
            for pose in self._in_order:
                for _ in range(pose.tiles):
                    sums |= sums << pose.red | sums << pose.night
        return points > 0 and bool(sums >> points & 1)

    def _worth(self, night: tuple[str, ...], points: int) -> list[tuple[Counts, Codes]]:
        """Each haul of these points, after the night tiles that it leaves of those given."""
        nights = [night.count(name) for name in self.poses]
        reds = tuple(pose.tiles - count for pose, count in zip(self._in_order, nights, strict=True))
        if prod(count + 1 for count in nights) > limits.LOG_GUESSES:
            raise TooVagueError
        if points <= 0:
            return []
        found = []
        for taken in product(*(range(count, -1, -1) for count in nights)):
            rest = points - sum(
                pose.night * n for pose, n in zip(self._in_order, taken, strict=True)
            )
            left = tuple(count - n for count, n in zip(nights, taken, strict=True))
            for red in islice(self._reds_worth(reds, rest), 1 if self.is_one_enough else None):
                found.append((left, self._codes(taken, red)))
                if len(found) > limits.LOG_GUESSES:
                    raise TooVagueError
        return found

    def _codes(self, nights: Counts, reds: Counts) -> Codes:
        codes = []
        for name, night, red in zip(self.poses, nights, reds, strict=True):
            codes += [PoseCode(name, night=True)] * night + [PoseCode(name, night=False)] * red
        return tuple(codes)

    def _reds_worth(self, reds: Counts, points: int) -> Iterator[Counts]:
        """Each way to make the points from these red tiles of the first few poses."""
        if points < 0 or not self._sums(reds) >> points & 1:
            return
        if not reds:
            yield ()
            return
        for count in range(reds[-1], -1, -1):
            rest = points - count * self._in_order[len(reds) - 1].red
            yield from ((*some, count) for some in self._reds_worth(reds[:-1], rest))

    def _red_sums(self, reds: Counts) -> int:
        sums = 1
        for pose, count in zip(self._in_order, reds, strict=False):
            for _ in range(count):
                sums |= sums << pose.red
        return sums
