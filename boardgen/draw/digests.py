"""Hashes drawings. A hash stays the same for as long as the drawing looks the same."""

import hashlib
from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import floor

_STEPS = 10_000
"""Lengths are rounded to this many steps in a millimetre."""
_NUDGE = 0.501234567
"""Added before rounding down. It is not quite a half, as round lengths often sum to a tie."""


def digest(scene: object) -> str:
    """Hash some marks. Lengths are rounded, as their last digits differ between Pythons."""
    spelled = _spelled(scene) if isinstance(scene, tuple) else repr(scene)
    return hashlib.sha256(spelled.encode()).hexdigest()[:16]


def path_digest(segments: Sequence[tuple[str, Sequence[float]]]) -> str:
    """Hash a path, without the cost of writing its many numbers as text."""
    verbs = "".join([verb for verb, _ in segments])
    steps = [(number * _STEPS + _NUDGE) // 1 for _, numbers in segments for number in numbers]
    return hashlib.sha256(verbs.encode() + array("d", steps).tobytes()).hexdigest()[:16]


@lru_cache(maxsize=8192)
def _spelled(part: object) -> str:
    """Write marks as text. It is cached, as numbers and whole marks recur on every card."""
    if isinstance(part, tuple):
        return f"({','.join(map(_spelled, part))})"
    return str(floor(part * _STEPS + _NUDGE)) if isinstance(part, (float, int)) else repr(part)
