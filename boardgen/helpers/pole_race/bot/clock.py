"""Finds the chance of reaching the Pole before a solo scale runs out, by backward induction."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import comb, prod

import numpy as np

from boardgen.engine import Throw
from boardgen.helpers.pole_race.bot.forecast import Forecaster
from boardgen.helpers.pole_race.bot.model import Marks, Model
from boardgen.helpers.pole_race.bot.throws import Floats

# Fitted by self-play, as in forecast.py.
LUCK = 0.55
"""The standard deviation of a turn's progress, in turns."""
LAST_STEP = 0.25
"""A player this near the Pole, in turns, is as good as there."""
WOUND_TURNS = 1.6
"""The delay that is as bad as a Wound."""

_STEP = 0.25
_OVERSHOOT = 2
"""How far past the Pole a good turn may carry."""
_TURNS = np.arange(0, 40, _STEP)
_EARLY_TURNS = _TURNS - _OVERSHOOT
_MOST_STEPS = 300_000
_MOST_BOXES = 120


class Clock:
    """A curve gives the chance for each distance in _TURNS, with Competitor dice placed well."""

    def __init__(self, model: Model, forecaster: Forecaster) -> None:
        self._model, self._forecaster = model, forecaster
        self._shares = Counter(model.scale_of.values())
        roll, self._place = model.rules["solo"]["roll"], model.rules["solo"]["place"]
        throw = Throw(roll, tuple(model.scale_of.values()), (), is_draw=False)
        self._branches = throw.size * comb(roll, self._place)
        rolls = throw.outcomes if self._branches < _MOST_STEPS // 100 else []
        self._rolls = [(chance, set(combinations(dice, self._place))) for dice, chance in rolls]
        """The chance of each roll, and the sets of scales that it can mark."""
        self._before_round = lru_cache(maxsize=_MOST_STEPS // 20)(self._curve_before_round)
        self._before_turn = lru_cache(maxsize=_MOST_STEPS // 20)(self._curve_before_turn)
        spread = np.exp(-0.5 * (np.arange(-_OVERSHOOT, _OVERSHOOT + _STEP, _STEP) / LUCK) ** 2)
        self._luck = spread / spread.sum()

    def chance(self, marks: Marks, turns: Floats) -> Floats:
        """The chance of winning for a player so many turns from the Pole after this round."""
        return np.interp(turns, _TURNS, self._before_round(marks))

    def chance_before_turn(self, marks: Marks, turns: float) -> float:
        """The same for a player who has this round's turn to come, after an average one."""
        return float(np.interp(turns, _EARLY_TURNS, self._before_turn(marks)))

    def _curve_before_round(self, marks: Marks) -> Floats:
        left = {scale: len(self._model.scales[scale]) - marks[scale] for scale in self._shares}
        steps = prod(left.values()) * self._branches
        if not self._rolls or steps > _MOST_STEPS or sum(left.values()) > _MOST_BOXES:
            return self._rough_curve(left)
        choices = set[tuple[int, ...]]().union(*(choices for _, choices in self._rolls))
        after = {s: self._curve_after(self._model.marked(marks, s)) for s in choices}
        bests = [p * np.maximum.reduce([after[s] for s in sets]) for p, sets in self._rolls]
        return np.asarray(sum(bests))

    def _curve_after(self, marks: Marks | None) -> Floats:
        if not marks:
            return np.zeros_like(_TURNS)
        progress, wound = self._forecaster.progress(self._model.solo_effect(marks), ())
        progress -= WOUND_TURNS * (wound - self._forecaster.pace(()).wounds)
        return np.interp(_TURNS - progress, _EARLY_TURNS, self._before_turn(marks))

    def _curve_before_turn(self, marks: Marks) -> Floats:
        """The curve over _EARLY_TURNS, blurred by the luck of the turn to come."""
        there = np.clip(0.5 + (LAST_STEP - _TURNS) / _STEP, 0, 1)
        curve = there + (1 - there) * self._before_round(marks)
        return np.convolve(np.append(np.ones(len(self._luck) - 1), curve), self._luck, "valid")

    def _rough_curve(self, left: dict[int, int]) -> Floats:
        """With too many futures to list, suppose that the scales fill at an even rate."""
        first_full = min(boxes * 6 / self._shares[scale] for scale, boxes in left.items())
        rounds = (first_full + sum(left.values())) / 2 / self._place - 1
        return np.asarray(0.5 - 0.5 * np.tanh((_TURNS - rounds) / (1 + rounds / 5)))
