"""Counts the work that one throw or move causes, so that rules cannot run without end."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any
from weakref import WeakSet

from boardgen.base import limits
from boardgen.base.clock import seconds_worked

LIGHT = 1_000
"""Up to this much work for one throw or move, no limit and no clock is checked."""
_TIMED = 100
_REMEMBERED = 16_384
_WORK_REMEMBERED = 4_000_000


class RuleError(Exception):
    """A failure while rules run. `Program.explain` turns it into an error at a YAML line."""


class Meter:
    """Counts work in rounds of a loop. Compiled code sets `used` to 0 as each event starts."""

    __slots__ = ("_caches", "_cleared_at", "_started", "heavy_work", "used")

    def __init__(self) -> None:
        self.used = self._cleared_at = 0
        self.heavy_work = 0
        """The total work of all events that took more than LIGHT. It limits a whole game."""
        self._started = 0.0
        self._caches: WeakSet[Any] = WeakSet()

    def spend(self, work: int) -> None:
        self.used += work
        if self.used > LIGHT:
            self.review(work)

    def review(self, work: int) -> None:
        """Enforces the limits, after `work` was added to `used` and left it above LIGHT."""
        before = self.used - work
        self.heavy_work += work
        if self.used > limits.PLAY_WORK:
            raise RuleError(f"this takes over the limit of {limits.PLAY_WORK:,} rounds of a loop")
        if before <= LIGHT:
            self._started = seconds_worked()
        # Comparing long lists is slow but is not counted, so the clock has the last word.
        elif before // LIGHT != self.used // LIGHT:
            self._check_clock()
        if self.heavy_work - self._cleared_at > _WORK_REMEMBERED:
            self.forget()

    def forget(self) -> None:
        """Empties the caches, after which the same events always count as the same work."""
        self._cleared_at = self.heavy_work
        for cache in self._caches:
            cache.cache_clear()

    def excuse(self, work: int) -> None:
        """Takes a bot's lookahead off `heavy_work`, as that is no part of the game itself."""
        self.heavy_work -= work
        self._cleared_at -= work

    def timed(self, items: Iterable[Any]) -> Iterator[Any]:
        """Yields the items of a long loop, and checks the time limit every so often."""
        rest = iter(items)
        while some := tuple(islice(rest, _TIMED)):
            self._check_clock()
            yield from some

    def _check_clock(self) -> None:
        if seconds_worked() - self._started > limits.PLAY_SECONDS:
            raise RuleError(f"this takes over the limit of {limits.PLAY_SECONDS} seconds")

    def remembered(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Gives a function a cache, which is emptied before large results can fill memory."""
        cached = lru_cache(maxsize=_REMEMBERED)(function)
        self._caches.add(cached)
        return cached


METER = Meter()
