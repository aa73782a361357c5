"""What a throw of dice or a draw from a bag can give, and how likely each outcome is."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import product
from math import comb
from typing import Any

from boardgen.engine.language.functions import within
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.odds import outcomes
from boardgen.engine.language.values import in_order, worded
from boardgen.engine.state import Faces

_LARGEST_TABLE = 8_000


def check_list(key: str, items: Any) -> None:
    if not isinstance(items, tuple):
        raise RuleError(f"{key} must be a list, but this is {worded(items)}")


class Throw:
    """`count` dice with these faces or, for a draw, `count` of these items."""

    certain: Faces = ()
    """The items that a draw is sure to give, as they lie above all others."""

    def __init__(self, count: Any, faces: Any, kept: Any, is_draw: bool) -> None:
        if not isinstance(faces, tuple | dict) or not (faces or is_draw):
            what = "faces must be a list, such as d8 or [1, 1, 2]"
            if is_draw:
                what = "a bag or deck is a list"
            raise RuleError(f"{what}, but this is {worded(faces) or 'empty'}")
        if count is None and not faces:
            raise RuleError("there is nothing left to draw: give this step a `when`, or refill")
        count = 1 if count is None else int(count)
        METER.spend(4 * len(faces))
        self.faces: Faces = in_order(faces)
        self.count: int = min(count, len(faces)) if is_draw else count
        self.kept: Faces = kept
        self.is_draw = is_draw
        self.copies = Counter(self.faces)
        """How often each different face is listed."""
        self._distinct = frozenset(self.copies)

    def allows(self, faces: Faces) -> bool:
        if len(faces) != self.count:
            return False
        return within(faces, self.faces) if self.is_draw else self._distinct.issuperset(faces)

    @cached_property
    def size(self) -> int:
        """How many different outcomes there are; for a draw, at most."""
        return comb(len(self.copies) + self.count - 1, self.count) if self.count else 1

    @cached_property
    def outcomes(self) -> list[tuple[Faces, float]]:
        """Each outcome and its chance. Look at `size` first: there may be very many."""
        return list(self.each_outcome())

    def each_outcome(self) -> Iterator[tuple[Faces, float]]:
        return outcomes(self.copies, self.count, self.is_draw)

    def sample(self, random: Callable[[], float]) -> Faces:
        """One outcome, given a source of numbers from 0 up to 1."""
        if table := self._table:
            return table[int(random() * len(table))]
        faces = self.faces
        if not self.is_draw:
            return in_order([faces[int(random() * len(faces))] for _ in range(self.count)])
        bag = list(faces)
        return in_order([bag.pop(int(random() * len(bag))) for _ in range(self.count)])

    @cached_property
    def _table(self) -> list[Faces]:
        is_small = not self.is_draw and len(self.faces) ** self.count <= _LARGEST_TABLE
        return _every_way(self.faces, self.count) if is_small else []


class LayeredDraw(Throw):
    """A draw that takes all of some items, and the rest at random from those that lie below."""

    def __init__(self, certain: Faces, rest: Throw) -> None:
        super().__init__(len(certain) + rest.count, certain + rest.faces, (), is_draw=True)
        self.certain, self._rest, self.size = in_order(certain), rest, rest.size

    def allows(self, faces: Faces) -> bool:
        return super().allows(faces) and within(self.certain, faces)

    def each_outcome(self) -> Iterator[tuple[Faces, float]]:
        return ((in_order(self.certain + some), odds) for some, odds in self._rest.each_outcome())

    def sample(self, random: Callable[[], float]) -> Faces:
        return in_order(self.certain + self._rest.sample(random))


def draw_through(count: Any, top: Faces, deck: Any, refill: Faces) -> Throw:
    """A draw that takes the `top` cards in order, then from the deck, and then from the refill."""
    wanted = 1 if count is None else int(count)
    certain, below = top[:wanted], deck if wanted > len(top) else ()
    if refill and isinstance(deck, tuple) and wanted > len(top) + len(deck):
        certain, below = top + deck, refill
    if not certain:
        return Throw(count, below if wanted else deck, (), is_draw=True)
    return LayeredDraw(certain, Throw(wanted - len(certain), below, (), is_draw=True))


@lru_cache(maxsize=64)
def _every_way(faces: Faces, count: int) -> list[Faces]:
    distinct: dict[Faces, Faces] = {}
    return [distinct.setdefault(way, way) for way in map(in_order, product(faces, repeat=count))]
