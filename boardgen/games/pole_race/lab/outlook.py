"""How many turns a board is from the Pole, and what the Wounds on the way may cost."""

from functools import lru_cache
from math import exp
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from boardgen.games.pole_race.lab.pace import (
    Pace,
    chance_of_face,
    mean_pace,
    pace_under,
    usual_effects,
)
from boardgen.games.pole_race.moves import Board
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.values import Dice, Numbers, Values, turn_numbers

# Fitted by self-play, like those in pace.py.
THRIFT = 0.95
"""The share of the best income that is left to a player who also hunts for Pole dice."""
HASTE = 1.1
"""The same for the best rate of Pole boxes."""
PATIENCE = 1.6
"""Stretches the wait for the dice of an Upgrade slot."""
WOUND_TURNS = 1.6
"""The delay that is as bad as a Wound."""
CAUTION = 0.65
"""Scales the rate of Wounds to come."""
BOX_WEIGHT = 0.25
"""How much of a turn's progress is in finding Pole dice rather than in paying for them."""

_CYCLE = FACES[1:]
_MEAN_DIE = fmean(_CYCLE)
_MOST_LIVES = 6
_SLOTS_PLANNED = 4


class Outlook(NamedTuple):
    """The way ahead. Each field is a number, or an array of them for many boards at once."""

    bill: Any
    """The Supply still to be paid, counting the dice that will not go to Sponsors."""
    income: Any
    box_turns: Any
    """The turns needed to find the Pole dice."""
    wounds: Any

    def turns(self, supply: Any) -> Any:
        """Saving up and finding dice overlap, so this is a little more than the longer one."""
        short = self.bill - supply
        saving = short * (short > 0) / self.income
        # A 4-norm, in squares and square roots since those are numpy's quick powers.
        return (((saving**2) ** 2 + (self.box_turns**2) ** 2) ** 0.5) ** 0.5


def survival(lives: int, expected: Any) -> tuple[Any, Any]:
    """The chance of fewer than `lives` Wounds when so many are expected, and with a life less."""
    if lives > _MOST_LIVES:
        lives, expected = _MOST_LIVES, expected * (_MOST_LIVES / lives)
    term = exp(-expected) if isinstance(expected, float) else np.exp(-expected)
    unhurt, hurt = term, 0.0
    for wounds in range(1, lives):
        term = term * expected * (1 / wounds)
        unhurt, hurt = unhurt + term, unhurt
    return unhurt, hurt


class Forecaster:
    def __init__(self, values: Values, solo: bool) -> None:
        self._values = values
        self._effects = usual_effects(values, solo)
        self.pace = lru_cache(maxsize=4096)(self._pace)
        self.progress = lru_cache(maxsize=4096)(self._progress)
        self.outlook = lru_cache(maxsize=16384)(self._outlook)
        self._planned = lru_cache(maxsize=8192)(self._with_upgrades_to_come)
        self._plain = lru_cache(maxsize=8192)(self._with_upgrades)

    def of_board(self, board: Board) -> Outlook:
        return self.outlook(tuple(sorted(board.upgrades)), board.slots, board.pole, board.last_die)

    def ranked_upgrades(self, owned: tuple[str, ...], pole: int) -> list[str]:
        """Those that are still for sale, best first."""
        offered = [key for key in self._values.upgrades if key not in owned]
        return sorted(offered, key=lambda key: _burden(self._plain(_plus(owned, key), pole)))

    def _pace(self, upgrades: tuple[str, ...]) -> Pace:
        return mean_pace(
            [pace_under(turn_numbers(self._values, effect, upgrades)) for effect in self._effects]
        )

    def _progress(self, effect: Numbers, upgrades: tuple[str, ...]) -> tuple[float, float]:
        """How many usual turns one under this effect is worth, and its chance of a Wound."""
        usual, now = self.pace(upgrades), pace_under(turn_numbers(self._values, effect, upgrades))
        supply = now.income - (now.pole_cost - usual.pole_cost) * min(1, now.boxes)
        saving = max(0, supply / usual.income)
        return (1 - BOX_WEIGHT) * saving + BOX_WEIGHT * now.boxes / usual.boxes, now.wounds

    def _outlook(
        self, upgrades: tuple[str, ...], slots: tuple[Dice, ...], pole: int, last_die: int
    ) -> Outlook:
        outlook = self._planned(upgrades, slots, pole)
        if not last_die:
            return outlook
        # Whole cycles of Pole dice average out. The part of one that is left does not.
        odd = (len(self._values.pole) - pole) % len(_CYCLE)
        dice = [_CYCLE[(last_die - 1 + step) % len(_CYCLE)] for step in range(odd)]
        return outlook._replace(bill=outlook.bill + sum(dice) - _MEAN_DIE * odd)

    def _with_upgrades(self, upgrades: tuple[str, ...], pole: int) -> Outlook:
        pace, costs = self.pace(upgrades), self._values.pole[pole:]
        die = max(0, _MEAN_DIE + pace.sponsor_bonus)
        bill = sum(max(0, cost + pace.pole_cost) + die for cost in costs)
        box_turns = len(costs) / (HASTE * pace.boxes)
        return Outlook(bill, THRIFT * pace.income, box_turns, CAUTION * pace.wounds)

    def _with_upgrades_to_come(
        self, upgrades: tuple[str, ...], slots: tuple[Dice, ...], pole: int
    ) -> Outlook:
        """Each open slot that pays buys the best Upgrade left, for the turns after its wait."""
        outlook, pace = self._plain(upgrades, pole), self.pace(upgrades)
        waits = [(self._wait(slot, dice, pace), dice) for slot, dice in enumerate(slots) if dice]
        for wait, dice in sorted(waits)[:_SLOTS_PLANNED]:
            turns = outlook.turns(0)
            if wait >= turns or not (offered := self.ranked_upgrades(upgrades, pole)):
                break
            more = _plus(upgrades, offered[0])
            steps = zip(outlook, self._plain(upgrades, pole), self._plain(more, pole), strict=True)
            share = 1 - wait / turns
            hoped = Outlook(*(now * (1 + share * _growth(old, new)) for now, old, new in steps))
            price = sum(max(0, die + pace.sponsor_bonus) for die in dice)
            hoped = hoped._replace(bill=hoped.bill + price)
            if _burden(hoped) < _burden(outlook):
                outlook, upgrades = hoped, more
        return outlook

    def _wait(self, slot: int, dice: Dice, pace: Pace) -> float:
        once = 1 / chance_of_face(pace.looks)
        growth = 1.35 if self._values.saves_up[slot] else 2.0
        return PATIENCE * once * growth ** (len(dice) - 1)


def _plus(upgrades: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(sorted((*upgrades, key)))


def _growth(old: float, new: float) -> float:
    return new / old - 1 if old else 0


def _burden(outlook: Outlook) -> float:
    return float(outlook.turns(0) * (1 + WOUND_TURNS * outlook.wounds))
