"""A short name for a drawing, which stays the same as long as the drawing looks the same."""

import hashlib

_STEPS = 10_000
"""To the millimetre."""
_NUDGE = 0.501234567
"""Not quite a half, as sums of round lengths often fall just between two steps."""


def digest(scene: object) -> str:
    """Lengths are rounded, as their last digits differ between versions of Python."""
    return hashlib.sha256(repr(_rounded((scene,))).encode()).hexdigest()[:16]


def _rounded(parts: tuple[object, ...]) -> list[object]:
    return [
        (part * _STEPS + _NUDGE) // 1
        if isinstance(part, (float, int))
        else (_rounded(part) if isinstance(part, tuple) else part)
        for part in parts
    ]
