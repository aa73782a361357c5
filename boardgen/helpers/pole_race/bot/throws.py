"""Lists every way that some dice can lie, and finds the best re-roll by dynamic programming."""

from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from boardgen.helpers.pole_race import FACES, Dice

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]


class Throws:
    """A hand is a sorted tuple of up to `count` dice, and a throw is a hand of them all."""

    def __init__(self, count: int) -> None:
        self.count = count
        hands = [h for n in range(count, -1, -1) for h in combinations_with_replacement(FACES, n)]
        self.place = {hand: index for index, hand in enumerate(hands)}
        self._throws = [hand for hand in hands if len(hand) == count]
        self.total = len(self._throws)
        self.faces = np.array([[hand.count(face) for face in FACES] for hand in hands])
        # For each hand that is kept, the chance of each throw.
        self._chances = np.eye(len(hands), self.total)
        for index, hand in enumerate(hands[self.total :], self.total):
            grown = [self.place[tuple(sorted((*hand, face)))] for face in FACES]
            self._chances[index] = self._chances[grown].mean(axis=0)
        self.holding = lru_cache(maxsize=1024)(self._holding)
        self.incomes = lru_cache(maxsize=64)(self._incomes)
        self._rerolls = lru_cache(maxsize=512 if count <= 6 else 16)(self._list_rerolls)

    def _holding(self, dice: Dice, lowest_paid: int) -> tuple[Indexes, Indexes, Indexes]:
        """The throws that include these dice, the kind of hand left by each, and one of each kind.

        No effect takes `lowest_paid` or more below 0, so of such dice only the sum matters.
        """
        rests = list(combinations_with_replacement(FACES, self.count - len(dice)))
        throws = np.array([self.place[tuple(sorted(rest + dice))] for rest in rests])
        faces = self.faces[self.place[rests[0]] :][: len(rests)]
        worth = np.column_stack([faces[:, : lowest_paid - 1], faces @ FACES])
        _, hands, kinds = np.unique(worth, axis=0, return_index=True, return_inverse=True)
        return throws, kinds.ravel(), self.place[rests[0]] + hands

    def _incomes(self, bonuses: tuple[int, ...], shift: int) -> Floats:
        """What each hand brings on Sponsors, in a row for each `sponsor_bonus`, shifted."""
        pay = [[max(0, face + b + shift) * (face != 1) for face in FACES] for b in bonuses]
        return np.array(pay @ self.faces.T, dtype=float)

    def best_reroll(self, throw: Dice, worth: Floats, rerolls: int) -> tuple[Dice, float]:
        """Given each throw's worth: the dice to re-roll, and what that is expected to gain."""
        now = worth.item(self.place[throw])
        for _ in range(rerolls - 1):
            worth = self._chances.dot(worth).take(self._all_keeps).max(axis=0)
        rerolled, chances = self._rerolls(throw)
        expected = chances.dot(worth)
        return rerolled[best := expected.argmax()], expected.item(best) - now

    def _keeps(self, throw: Dice) -> dict[Dice, int]:
        """The hand that each re-roll keeps. None comes first, so that it wins a tie."""
        splits = [
            [((face,) * n, (face,) * (throw.count(face) - n)) for n in range(throw.count(face) + 1)]
            for face in FACES[1:]
        ]
        parts = (zip(*split, strict=True) for split in product(*splits))
        return {sum(go, ()): self.place[sum(stay, throw[: throw.count(1)])] for go, stay in parts}

    def _list_rerolls(self, throw: Dice) -> tuple[list[Dice], Floats]:
        keeps = self._keeps(throw)
        return list(keeps), self._chances[list(keeps.values())]

    @cached_property
    def _all_keeps(self) -> Indexes:
        keeps = [list(self._keeps(throw).values()) for throw in self._throws]
        return np.array([np.resize(each, max(map(len, keeps))) for each in keeps]).T.copy()


throws_of = lru_cache(maxsize=16)(Throws)
