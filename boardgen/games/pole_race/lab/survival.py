"""The chance of outliving the Wounds that are expected, from a table of Poisson's law."""

from functools import lru_cache
from math import factorial

import numpy as np

from boardgen.games.pole_race.lab.throws import Flags, Floats

_MOST_LIVES = 6
"""More are scaled down to this many, along with the Wounds."""
_STEPS = 8192
_MOST_WOUNDS = 16


class Survival:
    def __init__(self, lives: int) -> None:
        kept = min(lives, _MOST_LIVES)
        self._steps_a_wound = _STEPS / _MOST_WOUNDS * kept / lives
        expected = np.linspace(0, _MOST_WOUNDS, _STEPS + 1)
        terms = [np.exp(-expected) * expected**count / factorial(count) for count in range(kept)]
        self._unhurt_and_hurt = np.column_stack([sum(terms), sum(terms) - terms[-1]]).ravel()

    def of(self, expected: float) -> tuple[float, float]:
        """Without a Wound in this turn, and with one."""
        row = 2 * min(int(expected * self._steps_a_wound), _STEPS)
        return self._unhurt_and_hurt.item(row), self._unhurt_and_hurt.item(row + 1)

    def of_each(self, expected: Floats, wounded: Flags) -> Floats:
        rows = (expected * self._steps_a_wound).astype(np.intp)
        rows += rows
        rows += wounded
        return self._unhurt_and_hurt.take(rows, mode="clip")


survival = lru_cache(maxsize=32)(Survival)
