"""A short name for a drawing, which stays the same as long as the drawing looks the same."""

import hashlib
from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import floor

_STEPS = 10_000
"""To the millimetre."""
_NUDGE = 0.501234567
"""Not quite a half, as sums of round lengths often fall just between two steps."""


def digest(scene: object) -> str:
    """Lengths are rounded, as their last digits differ between versions of Python."""
    spelled = _spelled(scene) if isinstance(scene, tuple) else repr(scene)
    return hashlib.sha256(spelled.encode()).hexdigest()[:16]


def path_digest(segments: Sequence[tuple[str, Sequence[float]]]) -> str:
    """The same for a path, without the cost of writing its many numbers as text."""
    verbs = "".join([verb for verb, _ in segments])
    steps = [(number * _STEPS + _NUDGE) // 1 for _, numbers in segments for number in numbers]
    return hashlib.sha256(verbs.encode() + array("d", steps).tobytes()).hexdigest()[:16]


@lru_cache(maxsize=2048)
def _spelled(parts: tuple[object, ...]) -> str:
    """Remembered, as colours, places and whole marks recur on every card of a deck."""
    words = [
        _spelled(part)
        if isinstance(part, tuple)
        else str(floor(part * _STEPS + _NUDGE))
        if isinstance(part, (float, int))
        else repr(part)
        for part in parts
    ]
    return f"({','.join(words)})"
