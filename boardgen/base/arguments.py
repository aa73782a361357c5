"""Reads the arguments of the public functions that take one value or several."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T", bound=str | Path)


def one_or_several(given: T | Iterable[T]) -> tuple[T, ...]:
    """The values in an argument. A lone string is one value, and not a run of letters."""
    return (given,) if isinstance(given, str | Path) else tuple(given)
