"""Exact odds: every outcome of a throw or a draw with its chance, and averages over them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, islice
from math import comb, prod
from typing import Any

from boardgen.base import limits
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.values import in_order, worded

Weighted = tuple[tuple[Any, float], ...]
"""Values, each with its chance."""


def check_count(count: Any) -> None:
    if not isinstance(count, int) or not 0 <= count <= limits.PLAY_DICE:
        wanted = f"a whole number from 0 up to the limit of {limits.PLAY_DICE}"
        raise RuleError(f"count must be {wanted}, not {worded(count)}")


def outcomes(
    copies: Mapping[Any, Any], count: int, is_draw: bool
) -> Iterator[tuple[tuple[Any, ...], float]]:
    """Each sorted outcome and its chance. `copies` says how often each face is there, in order."""
    faces = list(copies.items())
    # The most that the faces from each position on can supply.
    left = [*accumulate((n if is_draw else count for _, n in faces[::-1]), initial=0)][::-1]
    total = comb(left[0], count) if is_draw else sum(copies.values()) ** count

    def extended(some: tuple[Any, ...], ways: int, start: int) -> Iterator[Any]:
        if not (needed := count - len(some)):
            yield some, ways / total
            return
        for at in range(start, len(faces)):
            face, n = faces[at]
            most, fewest = min(needed, n) if is_draw else needed, max(1, needed - left[at + 1])
            if most < fewest:
                break
            for times in range(most, fewest - 1, -1):
                more = comb(n, times) if is_draw else comb(needed, times) * n**times
                yield from extended(some + (face,) * times, ways * more, at + 1)

    return extended((), 1, 0)


def throws(count: Any, faces: Any, weights: Any = None) -> Weighted:
    """The outcomes of some dice. With `weights`, one for each face, the dice are loaded."""
    even = _each_as_often_as_listed(faces)
    if weights is None:
        weights = [1] * len(even)
    elif len(weights) != len(even) or min(weights, default=0) < 0:
        raise RuleError("give one weight for each face, and none below 0")
    copies = dict.fromkeys(in_order(faces), 0)
    for face, weight in zip(faces, weights, strict=True):
        copies[face] += weight
    if not any(copies.values()):
        raise RuleError("these dice have no face that can come up")
    return _listed({face: n for face, n in copies.items() if n}, count, is_draw=False)


def draws(count: Any, bag: Any) -> Weighted:
    """The outcomes of a draw. As in play, a bag that holds too few gives all that it has."""
    check_count(count)
    size = len(_each_as_often_as_listed(bag))
    return _listed(Counter(in_order(bag)), min(count, size), is_draw=True)


def _each_as_often_as_listed(items: Any) -> Weighted:
    if isinstance(items, dict):  # Its values may be counts, points or anything else.
        hint = "repeat each key, as in [key for key in bag for n in range(bag[key])]"
        raise RuleError(f"a list belongs here, not a map: {hint}")
    return equally_likely(items)


def _listed(copies: Mapping[Any, Any], count: Any, is_draw: bool) -> Weighted:
    check_count(count)
    most = min(limits.ODDS_OUTCOMES, limits.ODDS_FACES // max(1, count))
    found = tuple(islice(outcomes(copies, count, is_draw), most + 1))
    if len(found) > most:
        hint = "write faces that count the same as one, as in [1, 0, 0, 0, 0, 0]"
        raise RuleError(f"this is over the limit of {most:,} different outcomes: {hint}")
    METER.spend(len(found))
    return found


def equally_likely(items: Any) -> Weighted:
    if not isinstance(items, tuple | dict):
        raise RuleError(f"a list belongs here, not {worded(items)}")
    METER.spend(len(items))
    return tuple((item, 1 / len(items)) for item in items)


def mean(cases: Iterable[tuple[Any, ...]]) -> float:
    """A weighted mean. Each case is a value, followed by the chances that lead to it."""
    total = weight = 0.0
    for value, *chances in cases:
        total += value * (likelihood := prod(chances))
        weight += likelihood
    if not weight:
        raise RuleError("there is no case here to work out a chance or a mean from")
    # Without the noise in the last digits, the mean of a die equals 3.5.
    return float(f"{total / weight:.13g}")


def chance(cases: Iterable[tuple[Any, ...]]) -> float:
    return mean((bool(holds), *chances) for holds, *chances in cases)
