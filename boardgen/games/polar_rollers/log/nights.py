"""Which tiles may be night. A short log leaves several answers, so all of them are followed."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import prod
from operator import mul, sub

from boardgen.base import limits
from boardgen.games.polar_rollers.log.hauls import Haul
from boardgen.games.polar_rollers.values import Values, one_more

Night = tuple[int, ...]
"""How many tiles of each pose are night."""


class TooManyError(Exception):
    """A turn has more readings than are worth waiting for."""


class Budget:
    def __init__(self) -> None:
        self._left = limits.NIGHT_COMBINATIONS

    def spend(self, combinations: int) -> None:
        self._left -= combinations
        if self._left < 0:
            raise TooManyError


def every_night(values: Values) -> list[Night] | None:
    """None if following them all would be too much."""
    if prod((count + 1) * (count + 2) // 2 for count in values.tiles) > limits.NIGHT_COMBINATIONS:
        return None
    return list(product(*(range(count + 1) for count in values.tiles)))


def flipped(values: Values, night: Night, poses: Iterable[int]) -> Iterator[Night]:
    """The middle after a flip of each of these poses that has a red tile."""
    for pose in poses:
        if night[pose] < values.tiles[pose]:
            yield one_more(night, pose)


def night_choices(values: Values, night: Night, haul: Haul) -> list[range] | None:
    """For each pose, how many of the tiles taken can have been night: the most first."""
    choices = []
    for pose, taken in enumerate(haul.taken):
        most = min(night[pose], taken - haul.red[pose])
        least = max(haul.night[pose], taken - (values.tiles[pose] - night[pose]))
        if least > most:
            return None
        choices.append(range(most, least - 1, -1))
    return choices


def worth(values: Values, haul: Haul, nights_taken: Night) -> int:
    reds_taken = map(sub, haul.taken, nights_taken)
    return sum(map(mul, nights_taken, values.night)) + sum(map(mul, reds_taken, values.red))


def left_by_points(values: Values, night: Night, points: int, budget: Budget) -> list[Night]:
    """What can be left night after a turn that stops on these points, with any tiles."""
    budget.spend(prod(count + 1 for count in night))
    if not 0 < points <= sum(map(mul, values.tiles, values.night)):
        return []
    return _left_by_points(values, night, points)


@lru_cache(maxsize=4096)
def _left_by_points(values: Values, night: Night, points: int) -> list[Night]:
    reds = tuple(map(sub, values.tiles, night))
    even, odd = _red_sums(values, reds)
    sums = even | odd
    lefts = product(*(range(count + 1) for count in night))
    gains = product(
        *(range(n * each, -1, -each) for n, each in zip(night, values.night, strict=True))
    )
    ways = [
        (left, points - gain)
        for left, gain in zip(lefts, map(sum, gains), strict=True)
        if gain <= points and sums >> (points - gain) & 1
    ]
    if any(values.pair):
        return [left for left, _ in ways]
    return [left for left, rest in ways if _rolls_in_twos(values, reds, rest, night, left)]


def _rolls_in_twos(values: Values, reds: Night, points: int, night: Night, left: Night) -> bool:
    """With no pair pose: whether red tiles worth these points make up whole rolls."""
    if _red_sums(values, reds)[(sum(night) - sum(left)) % 2] >> points & 1:
        return True
    for pose in values.poses if values.keeps_partial_match else ():
        rest = points - reds[pose] * values.red[pose]
        if not left[pose] and rest >= 0:  # Once a pose has run out, a roll can take one tile.
            even, odd = _red_sums(values, (*reds[:pose], 0, *reds[pose + 1 :]))
            if (even | odd) >> rest & 1:
                return True
    return False


@lru_cache(maxsize=1024)
def _red_sums(values: Values, reds: Night) -> tuple[int, int]:
    """Bit n is set if an even number of these tiles adds up to n; then the same for odd."""
    even, odd = 1, 0
    for count, red in zip(reds, values.red, strict=True):
        for _ in range(count):
            even, odd = even | odd << red, odd | even << red
    return even, odd
