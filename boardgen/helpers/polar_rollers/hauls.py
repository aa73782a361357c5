"""Guesses the tiles (the haul) and the rolls of a turn of which only the points are written.

This is the subset-sum problem. A set of sums is kept as an integer whose bit n stands for n.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import islice, product
from math import prod
from operator import mul, or_, sub

from boardgen.base import limits
from boardgen.helpers.polar_rollers import Counts, TileSet
from boardgen.helpers.polar_rollers.parser import Codes, PoseCode
from boardgen.interfaces.reading import TooVagueError


class Hauls:
    def __init__(self, poses: dict[str, TileSet]) -> None:
        self.poses, self._sets = poses, list(poses.values())
        self._pair = next((name for name, pose in poses.items() if pose.pair), None)
        self.is_one_enough = self._pair is not None
        """Where a bear can take nothing, any tiles can be had, so one haul stands for all alike."""
        self.worth = lru_cache(maxsize=4096)(self._worth)
        self._sums = lru_cache(maxsize=4096)(self._red_sums)

    def next_roll(self, haul: Codes | None) -> tuple[str, ...]:
        """A roll that takes the haul's first tile and none outside it, or else nears a freeze."""
        if not haul:
            return (min(self.poses, key=lambda name: self.poses[name].tiles, default=""),) * 2
        if self.poses[first := haul[0].pose].pair:
            return first, first
        others = (code.pose for code in haul[1:] if not self.poses[code.pose].pair)
        return tuple(sorted((first, next(others, self._pair or first))))

    def can_be_worth(self, tiles: Sequence[TileSet], points: float) -> bool:
        """Whether all these tiles, or if there are none any, give the points on some sides."""
        sums = _sums([(tile.red, tile.night) for tile in tiles]) if tiles else self._any_sums
        return points > 0 and not points % 1 and bool(sums >> int(points) & 1)

    def _worth(self, night: tuple[str, ...], points: int) -> list[tuple[Counts, Codes]]:
        """Each haul of these points, after the counts of the night tiles that it leaves."""
        nights, found = [night.count(name) for name in self.poses], []
        reds = tuple(each.tiles - count for each, count in zip(self._sets, nights, strict=True))
        if prod(count + 1 for count in nights) > limits.LOG_GUESSES:
            raise TooVagueError
        for taken in product(*(range(count, -1, -1) for count in nights)):
            rest = points - sum(map(mul, taken, (each.night for each in self._sets)))
            for red in islice(self._reds_worth(reds, rest), 1 if self.is_one_enough else None):
                codes: Codes = ()
                for name, dark, light in zip(self.poses, taken, red, strict=True):
                    codes += (PoseCode(name, True),) * dark + (PoseCode(name, False),) * light
                found.append((tuple(map(sub, nights, taken)), codes))
                if len(found) > limits.LOG_GUESSES:
                    raise TooVagueError
        return found

    def _reds_worth(self, reds: Counts, points: int) -> Iterator[Counts]:
        """Each way to make the points from these red tiles of the first few poses."""
        if not reds and not points:
            yield ()
        elif reds and points >= 0 and self._sums(reds) >> points & 1:
            for count in range(reds[-1], -1, -1):
                rest = points - count * self._sets[len(reds) - 1].red
                yield from ((*some, count) for some in self._reds_worth(reds[:-1], rest))

    @cached_property
    def _any_sums(self) -> int:
        return _sums((0, each.red, each.night) for each in self._sets for _ in range(each.tiles))

    def _red_sums(self, reds: Counts) -> int:
        return _sums((0, self._sets[at].red) for at, n in enumerate(reds) for _ in range(n))


def _sums(tiles: Iterable[Iterable[int]]) -> int:
    """The set of sums that can be made by counting each tile as one of its values."""
    sums = 1
    for values in tiles:
        sums = reduce(or_, [sums << value for value in values])
    return sums
