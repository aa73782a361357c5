"""Reads lengths and numbers as designers type them. Every length is kept in millimetres."""

import re
from typing import NamedTuple

from boardgen.base import limits
from boardgen.layout.error_messages import BadValueError

PT = 25.4 / 72
_UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": PT}
_NUMBER = r"[-+]?(?:[0-9]{1,20}\.?[0-9]{0,20}|\.[0-9]{1,20})"
_LENGTH = re.compile(rf'({_NUMBER})\s*(mm|cm|in|pt|")?', re.IGNORECASE)
_PERCENT = re.compile(rf"({_NUMBER})\s*%")


class Share(NamedTuple):
    """A length as a part of the room on offer."""

    fraction: float


def within(extent: float | Share, room: float) -> float:
    return extent.fraction * room if isinstance(extent, Share) else extent


def offset(value: object, bare_unit: str = "mm") -> float:
    """A length that may be negative."""
    match = _LENGTH.fullmatch(str(value).strip())
    if not match:
        hint = "write a number with mm, cm, in or pt, such as 63mm or 2.5in"
        raise BadValueError(f"{described(value)} is not a length", hint)
    millimetres = float(match[1]) * _UNITS[(match[2] or bare_unit).lower()]
    if abs(millimetres) > limits.LENGTH_MM:
        raise BadValueError(f"{value} is over the limit of {limits.LENGTH_MM:,} mm")
    return millimetres


def length(value: object, bare_unit: str = "mm") -> float:
    if (millimetres := offset(value, bare_unit)) < 0:
        raise BadValueError(f"the length {value} is negative", "remove the minus sign")
    return millimetres


def share(value: object) -> Share | None:
    match = _PERCENT.fullmatch(str(value).strip())
    if match and abs(float(match[1])) > 1000:
        raise BadValueError(f"{value} is over the limit of 1000%")
    return Share(float(match[1]) / 100) if match else None


def number(value: object) -> float:
    if isinstance(value, int | float):
        return value
    if not re.fullmatch(_NUMBER, str(value).strip()):
        raise BadValueError(f"{described(value)} is not a number", "write one such as 2 or 1.5")
    return float(str(value))


def whole(value: object, limit: int) -> int:
    amount = number(value)
    if amount < 0 or amount != int(amount):
        raise BadValueError(f"{value} is not a whole number from 0 up", "write one such as 3")
    if amount > limit:
        raise BadValueError(f"{value} is over the limit of {limit:,}")
    return int(amount)


def pair(value: object) -> tuple[object, object]:
    """Two values from `[a, b]`, `a x b` or `a,b`."""
    parts = re.split(r"[xX×,]", value) if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise BadValueError(f"{described(value)} is not two lengths", "write [63mm, 88mm]")
    return parts[0], parts[1]


def dimensions(value: object) -> tuple[float, float]:
    """A width and a height. In `2.5x3.5in` the unit serves both."""
    width, height = pair(value)
    unit = re.search("(cm|in|pt)$", value.strip().lower()) if isinstance(value, str) else None
    size = length(width, unit[1] if unit else "mm"), length(height)
    if min(size) < 1:
        raise BadValueError("a size must be at least 1 mm each way", "write [63mm, 88mm]")
    return size


def described(value: object) -> str:
    if isinstance(value, dict):
        return "a map"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    return f"'{str(value)[:40]}'" if value not in ("", None) else "an empty value"
