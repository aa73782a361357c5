"""Fitting one turn to every state of the middle that the log so far allows."""

from collections.abc import Sequence
from itertools import product
from math import prod
from operator import sub
from typing import NamedTuple

from boardgen.games.polar_rollers.log import explaining
from boardgen.games.polar_rollers.log.hauls import Haul, haul_of, tiles_taken
from boardgen.games.polar_rollers.log.nights import (
    Budget,
    Night,
    flipped,
    left_by_points,
    night_choices,
    worth,
)
from boardgen.games.polar_rollers.log.reading import Code, Noted
from boardgen.games.polar_rollers.values import Tile, Values
from boardgen.games.refereeing import Fault


class Fit(NamedTuple):
    points: int
    nights: list[Night]
    """What the turn can have left, the likeliest first."""
    tiles: tuple[Tile, ...] = ()


class Fitter:
    """Raises IllegalError if the flip, rolls or tiles fit no state, and TooManyError."""

    def __init__(self, values: Values, nights: list[Night], noted: Noted, name: str) -> None:
        self._values, self._noted = values, noted
        self._budget = Budget()
        self._nights = self._after_flip(nights)
        self._codes = tiles_taken(values, noted, name)
        self._haul = haul_of(values, self._codes)
        self._choices = self._night_choices() if self._codes else {}

    def _after_flip(self, nights: list[Night]) -> list[Night]:
        values, noted = self._values, self._noted
        poses: Sequence[int] = [] if noted.flip is None else [noted.flip]
        if "flip" not in noted.spans:
            poses = values.poses
        self._budget.spend(len(nights) * len(poses))
        after = [new for night in nights for new in flipped(values, night, poses)]
        if noted.flip is None and values.tiles in nights:
            after.append(values.tiles)
        if not after:
            raise explaining.wrong_flip(values, nights, noted)
        return list(dict.fromkeys(after))

    def _night_choices(self) -> dict[Night, list[range]]:
        fitting = {
            night: choices
            for night in self._nights
            if (choices := night_choices(self._values, night, self._haul))
        }
        if not fitting:
            raise explaining.missing_face(self._values, self._nights, self._codes)
        return fitting

    def frozen(self) -> Fit:
        if not self._codes:
            return Fit(0, self._nights)
        likeliest = _usual(next(iter(self._choices.values())))
        return Fit(0, list(self._choices), _tiles(self._codes, self._haul, likeliest))

    def usual_points(self) -> list[int]:
        """What the tiles are worth if each unmarked one is night where it can be."""
        usual = map(_usual, self._choices.values())
        return list(dict.fromkeys(worth(self._values, self._haul, taken) for taken in usual))

    def stopping_on(self, points: int) -> Fit | None:
        if not self._codes:
            values, budget = self._values, self._budget
            ways = (left_by_points(values, night, points, budget) for night in self._nights)
            left = list(dict.fromkeys(night for way in ways for night in way))
            return Fit(points, left) if left else None
        fits = [
            (night, taken)
            for night, choices in self._choices.items()
            for taken in self._worth_exactly(points, choices)
        ]
        if not fits:
            return None
        left = list(dict.fromkeys(tuple(map(sub, night, taken)) for night, taken in fits))
        return Fit(points, left, _tiles(self._codes, self._haul, fits[0][1]))

    def _worth_exactly(self, points: int, choices: list[range]) -> list[Night]:
        usual = _usual(choices)
        most = worth(self._values, self._haul, usual)
        if points >= most:
            return [usual] if points == most else []
        self._budget.spend(prod(map(len, choices)))
        return [way for way in product(*choices) if worth(self._values, self._haul, way) == points]

    def wrong_points(self, points: int) -> Fault:
        usual = self.usual_points()
        fit = self.stopping_on(usual[0]) if len(usual) == 1 else None
        tiles = fit.tiles if fit else ()
        return explaining.wrong_points(self._values, self._nights, self._noted, points, tiles)


def _usual(choices: list[range]) -> Night:
    return tuple([choice[0] for choice in choices])


def _tiles(codes: list[Code], haul: Haul, nights_taken: Night) -> tuple[Tile, ...]:
    unmarked = list(map(sub, nights_taken, haul.night))
    tiles = []
    for pose, night, _ in codes:
        if night is None:
            night = unmarked[pose] > 0
            unmarked[pose] -= 1
        tiles.append(Tile(pose, night))
    return tuple(tiles)
