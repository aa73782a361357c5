"""Every way that a handful of dice can lie, and which of them to re-roll."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, combinations_with_replacement, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.values import Dice

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]

_MOST_TABULATED = 6
"""Up to so many dice, a table of chances is small, and quicker than summing them afresh."""


class Holding(NamedTuple):
    """The throws that include some dice. Hands that are left over alike are of one kind."""

    throws: Indexes
    kinds: Indexes
    """For each throw, a position in `hands`."""
    hands: Indexes


class Throws:
    """A hand is a sorted tuple of up to `count` dice, and a throw is a hand of them all.

    `worth` is always an array with an entry for each throw.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self._sizes = [list(combinations_with_replacement(FACES, n)) for n in range(count + 1)]
        self.place = {hand: index for size in self._sizes for index, hand in enumerate(size)}
        """A hand's position among those of its size."""
        self._hands = {hand: index for index, hand in enumerate(chain(*self._sizes))}
        self._faces = np.array([[hand.count(face) for face in FACES] for hand in self._hands])
        self._with = [self._neighbours(size, FACES, 1) for size in self._sizes[:-1]]
        self._without = [self._neighbours(size, FACES[1:], -1) for size in self._sizes[1:]]
        self.total = len(self._sizes[-1])
        """How many throws there are."""
        self.ones: Indexes = self._faces[:, 0]
        """The 1s in each hand."""
        self.holding = lru_cache(maxsize=1024)(self._holding)
        self.incomes = lru_cache(maxsize=64)(self._incomes)
        self._keeps = lru_cache(maxsize=1024)(self._list_keeps)
        self._chances = lru_cache(maxsize=1024)(self._list_chances)

    def _neighbours(self, hands: Sequence[Dice], faces: range, step: int) -> Indexes:
        """By face, the place of each hand with one such die more or fewer.

        A hand that lacks the face loses its highest die instead.
        """

        def place(hand: Dice, face: int) -> int:
            if step > 0:
                return self.place[tuple(sorted((*hand, face)))]
            at = hand.index(face if face in hand else hand[-1])
            return self.place[hand[:at] + hand[at + 1 :]]

        return np.array([[place(hand, face) for hand in hands] for face in faces])

    def _holding(self, dice: Dice, lowest_paid: int) -> Holding:
        """No effect takes `lowest_paid` or more below 0, so of such dice only the sum matters."""
        rest = self._sizes[self.count - len(dice)]
        throws = np.arange(len(rest))
        for size, die in enumerate(dice, self.count - len(dice)):
            throws = self._with[size][die - 1, throws]
        first = self._hands[rest[0]]
        faces = self._faces[first : first + len(rest)]
        worth = np.column_stack([faces[:, : lowest_paid - 1], faces @ FACES])
        _, hands, kinds = np.unique(worth, axis=0, return_index=True, return_inverse=True)
        return Holding(throws, kinds.ravel(), first + hands)

    def _incomes(self, bonuses: tuple[int, ...], shift: int) -> Floats:
        """What each hand brings on Sponsors, in a row for each `sponsor_bonus`, shifted."""
        pay = [[max(0, face + b + shift) * (face != 1) for face in FACES] for b in bonuses]
        return np.array(pay @ self._faces.T, dtype=float)

    def best_keep(self, throw: Dice, worth: Floats, rerolls: int) -> tuple[Dice, float]:
        """The dice to keep with this many re-rolls left, and the worth to expect from that."""
        for _ in range(rerolls - 1):
            worth = self._after_best_keep(self._expected(worth))
        keeps, hands = self._keeps(throw)
        if self.count <= _MOST_TABULATED:
            expected = self._chances(throw).dot(worth)
        else:
            expected = np.concatenate(self._expected(worth))[hands]
        best = expected.argmax()
        return keeps[best], float(expected[best])

    def _list_chances(self, throw: Dice) -> Floats:
        return self._all_chances[self._keeps(throw)[1]]

    @cached_property
    def _all_chances(self) -> Floats:
        """For each hand that is kept, the chance of each throw."""
        return np.concatenate(self._expected(np.identity(self.total)))

    def _expected(self, worth: Floats) -> list[Floats]:
        """By size, the mean worth of keeping each hand and rolling the other dice."""
        sizes = [worth]
        for grown in reversed(self._with):
            sizes.append(np.add.reduce(sizes[-1].take(grown, axis=0)) * (1 / len(FACES)))
        return sizes[::-1]

    def _after_best_keep(self, expected: list[Floats]) -> Floats:
        """A hand's best keep is itself, or the best keep of a hand with one die fewer."""
        best = expected[0]
        for kept, shrunk in zip(expected[1:], self._without, strict=True):
            locked = kept[0]  # The first hand is all 1s, and can lose no die.
            best = np.maximum(kept, np.maximum.reduce(best.take(shrunk)))
            best[0] = locked
        return best

    def _list_keeps(self, throw: Dice) -> tuple[list[Dice], Indexes]:
        """The whole throw comes first, so that a re-roll must gain something to be chosen."""
        choices = [[(face,) * n for n in range(throw.count(face), -1, -1)] for face in FACES[1:]]
        keeps = [sum(kept, (1,) * throw.count(1)) for kept in product(*choices)]
        return keeps, np.array([self._hands[keep] for keep in keeps])


throws_of = lru_cache(maxsize=16)(Throws)
