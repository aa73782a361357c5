"""Lists the outcomes of a throw for a search: all of them, or a stratified sample."""

from collections import Counter
from functools import lru_cache
from random import Random

from boardgen.engine import Throw
from boardgen.engine.language.functions import without
from boardgen.engine.language.values import in_order
from boardgen.engine.state import Faces

Outcomes = list[tuple[Faces, float]]


def outcomes_of(throw: Throw, width: int) -> Outcomes:
    """At most `width` outcomes, each with its chance."""
    if not (certain := throw.certain):
        return _outcomes(throw.count, throw.faces, throw.is_draw, width)
    rest = _outcomes(throw.count - len(certain), without(throw.faces, certain), True, width)
    return [(in_order(certain + faces), chance) for faces, chance in rest]


@lru_cache(maxsize=1024)
def _outcomes(count: int, faces: Faces, is_draw: bool, width: int) -> Outcomes:
    throw = Throw(count, faces, (), is_draw)
    if throw.size <= width:
        return throw.outcomes
    found = Counter[Faces]()
    for spots in zip(*(_spots(die, width) for die in range(count)), strict=True):
        bag = list(faces)
        take = bag.pop if is_draw else bag.__getitem__
        found[in_order([take(int(spot * len(bag))) for spot in spots])] += 1
    return [(outcome, times / width) for outcome, times in found.items()]


def _spots(die: int, width: int) -> list[float]:
    """Sample one die by Latin hypercube (McKay et al., 1979): each face comes equally often.

    Throws of different numbers of dice share their first dice, so luck favours no move.
    """
    random = Random(f"{die}/{width}").random
    return sorted(((index + random()) / width for index in range(width)), key=lambda _: random())
