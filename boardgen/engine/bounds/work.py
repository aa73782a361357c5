"""Limits the work of an analysis or a search. It is counted, not timed, so results never vary."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


class TooHardError(Exception):
    """The analysis is out of work, or has met something that it does not model."""


@dataclass(slots=True)
class Work:
    """A budget. A unit is one evaluation of a term in an analysis, or one event in a search."""

    limit: int
    spent: int = 0

    @property
    def left(self) -> int:
        return self.limit - self.spent

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self.limit:
            raise TooHardError

    @contextmanager
    def at_most(self, units: int) -> Iterator[None]:
        held_back = max(0, self.left - units)
        self.limit -= held_back
        try:
            yield
        finally:
            self.limit += held_back
