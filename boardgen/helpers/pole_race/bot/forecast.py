"""Estimates how many turns a board is from the Pole, and how many Wounds lie on the way."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from math import comb, hypot, sqrt
from operator import mul
from statistics import fmean
from typing import NamedTuple

from boardgen.helpers.pole_race import FACES, Dice
from boardgen.helpers.pole_race.bot.model import Board, Model, Numbers, Upgrades

# Fitted by self-play. They describe how the bot plays, and hold no value of the game.
REROLLED = 0.17
"""The share of dice that a re-roll picks up."""
HUNTING = 0.8
"""What a re-roll adds to the search for one face, as a share of a fresh throw."""
THRIFT = 0.95
"""The share of the best income that is left to a player who also hunts for Pole dice."""
HASTE = 1.1
"""The same for the best rate of Pole boxes."""
PATIENCE = 1.6
"""Stretches the wait for the dice of an Upgrade slot."""
WOUND_DREAD = 6
"""In planning Upgrades, the delay in turns that is as bad as a Wound with one Wound box."""
CAUTION = 0.65
"""Scales the rate of Wounds to come."""
BOX_WEIGHT = 0.25
"""How much of a turn's progress is in finding Pole dice rather than in paying for them."""

_CYCLE = FACES[1:]
_MEAN_DIE = fmean(_CYCLE)
_SLOTS_PLANNED = 3
_UPGRADES_PLANNED = 4
_SLOWEST = 0.02
"""A floor on rates, so that a hopeless position is far off rather than infinitely so."""


class Pace(NamedTuple):
    """What one turn brings on average."""

    income: float
    """Supply, if every die went to Sponsors."""
    boxes: float
    """Pole boxes, if Supply were no object."""
    wounds: float
    pole_cost: float
    sponsor_bonus: float
    looks: float
    """Dice seen, re-rolls included."""


class Forecast(NamedTuple):
    """What a board must still do to reach the Pole, and how fast it can."""

    bill: float
    """The Supply still to be paid, counting the dice that will not go to Sponsors."""
    income: float
    box_turns: float
    """The turns needed to find the Pole dice."""
    wounds: float

    def turns(self, supply: float) -> float:
        """Saving up and finding dice overlap, so this is a little more than the longer one."""
        bill, income, box_turns, _ = self
        saving = (bill - supply) / income if bill > supply else 0
        return sqrt(hypot(saving * saving, box_turns * box_turns))


class Forecaster:
    def __init__(self, model: Model, solo: bool) -> None:
        self._model = model
        self._effects = [model.competitors.get(face, Numbers()) for face in FACES]
        """A fair sample of what the Competitors do in a game."""
        if solo:  # The scales are out of step, as in play, or their worst boxes would coincide.
            scales = list(enumerate(map(len, model.scales)))
            marks = [[(at + 3 * n) % 20 * boxes // 20 for n, boxes in scales] for at in range(20)]
            self._effects = [model.solo_effect(tuple(each)) for each in marks]
        self.pace = lru_cache(maxsize=4096)(self._pace)
        self.progress = lru_cache(maxsize=4096)(self._progress)
        self.of = lru_cache(maxsize=16384)(self._forecast)
        self.ranked_upgrades = lru_cache(maxsize=4096)(self._rank_upgrades)
        self._planned = lru_cache(maxsize=8192)(self._with_upgrades_to_come)
        self._plain = lru_cache(maxsize=8192)(self._with_upgrades)

    def of_board(self, board: Board) -> Forecast:
        return self.of(board.upgrades, board.slots, board.pole, board.last_die)

    def _rank_upgrades(self, owned: Upgrades, pole: int) -> list[str]:
        """The Upgrades that are still for sale, best first."""
        offered = [key for key in self._model.upgrades if key not in owned]
        return sorted(offered, key=lambda key: self._burden(self._plain(_plus(owned, key), pole)))

    def _pace(self, upgrades: Upgrades) -> Pace:
        paces = [_pace_under(self._model.numbers(effect, upgrades)) for effect in self._effects]
        return Pace(*map(fmean, zip(*paces, strict=True)))

    def _progress(self, effect: Numbers, upgrades: Upgrades) -> tuple[float, float]:
        """How many usual turns one under this effect is worth, and its chance of a Wound."""
        usual, now = self.pace(upgrades), _pace_under(self._model.numbers(effect, upgrades))
        supply = now.income - (now.pole_cost - usual.pole_cost) * min(1, now.boxes)
        saving = max(0, supply / usual.income)
        return (1 - BOX_WEIGHT) * saving + BOX_WEIGHT * now.boxes / usual.boxes, now.wounds

    def _forecast(
        self, upgrades: Upgrades, slots: tuple[Dice, ...], pole: int, last_die: int
    ) -> Forecast:
        forecast = self._planned(upgrades, slots, pole)
        if not last_die:
            return forecast
        # Whole cycles of Pole dice average out. The part of one that is left does not.
        odd = (len(self._model.pole) - pole) % len(_CYCLE)
        dice = [_CYCLE[(last_die - 1 + step) % len(_CYCLE)] for step in range(odd)]
        return forecast._replace(bill=forecast.bill + sum(dice) - _MEAN_DIE * odd)

    def _with_upgrades(self, upgrades: Upgrades, pole: int) -> Forecast:
        pace, costs = self.pace(upgrades), self._model.pole[pole:]
        die = max(0, _MEAN_DIE + pace.sponsor_bonus)
        bill = sum(max(0, cost + pace.pole_cost) + die for cost in costs)
        box_turns = len(costs) / (HASTE * pace.boxes)
        return Forecast(bill, THRIFT * pace.income, box_turns, CAUTION * pace.wounds)

    def _with_upgrades_to_come(
        self, upgrades: Upgrades, slots: tuple[Dice, ...], pole: int
    ) -> Forecast:
        """The forecast with the open slots put to their best use, the soonest first."""
        pace = self.pace(upgrades)
        waits = [(self._wait(slot, dice, pace), dice) for slot, dice in enumerate(slots) if dice]
        now, waits = self._plain(upgrades, pole), sorted(waits)[:_SLOTS_PLANNED]
        return min(self._futures(now, upgrades, waits, pole), key=self._burden)

    def _futures(
        self, now: Forecast, upgrades: Upgrades, waits: list[tuple[float, Dice]], pole: int
    ) -> Iterator[Forecast]:
        """An Upgrade counts for the share of the game that is left after the wait for it."""
        yield now
        if not waits or (share := 1 - waits[0][0] / max(1, now.turns(0))) <= 0:
            return
        price = sum(max(0, die + self.pace(upgrades).sponsor_bonus) for die in waits[0][1])
        for key in self.ranked_upgrades(upgrades, pole)[:_UPGRADES_PLANNED]:
            more = _plus(upgrades, key)
            steps = zip(now, self._plain(upgrades, pole), self._plain(more, pole), strict=True)
            bill, *rest = (x * (1 + share * (new / old - 1 if old else 0)) for x, old, new in steps)
            yield from self._futures(Forecast(bill + price, *rest), more, waits[1:], pole)

    def _burden(self, forecast: Forecast) -> float:
        """Turns to go, with Wounds counted in. The fewer Wound boxes, the more each one weighs."""
        weight = WOUND_DREAD / self._model.wound_boxes**2
        return forecast.turns(0) * (1 + weight * forecast.wounds)

    def _wait(self, slot: int, dice: Dice, pace: Pace) -> float:
        once = 1 / _chance_of_face(pace.looks)
        growth = 1.35 if self._model.saves_up[slot] else 2.0
        return PATIENCE * once * growth ** (len(dice) - 1)


@lru_cache(maxsize=4096)
def _pace_under(numbers: Numbers) -> Pace:
    dice, looks = numbers.action_dice, 1 + HUNTING * numbers.rerolls
    pay, income = [max(0, face + numbers.sponsor_bonus) for face in _CYCLE], 0.0
    for _ in range(1 + numbers.rerolls):
        income = sum(max(kept, income) for kept in pay) / len(FACES)
    found = (_chance_of_face((dice - n) * looks) for n in range(min(numbers.pole_dice, dice)))
    one = sum(REROLLED**roll for roll in range(numbers.rerolls + 1)) / len(FACES)
    enough = range(max(0, numbers.wound_at - numbers.virtual_ones), dice + 1)
    wounds = sum(comb(dice, ones) * one**ones * (1 - one) ** (dice - ones) for ones in enough)
    rates = max(_SLOWEST, dice * income), max(_SLOWEST, sum(accumulate(found, mul)))
    return Pace(*rates, wounds, numbers.pole_cost, numbers.sponsor_bonus, dice * looks)


def _chance_of_face(looks: float) -> float:
    return float(1 - (1 - 1 / len(FACES)) ** looks)


def _plus(upgrades: Upgrades, key: str) -> Upgrades:
    return tuple(sorted((*upgrades, key)))
