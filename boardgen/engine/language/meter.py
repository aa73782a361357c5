"""Counts the work that one throw or move causes, so that rules cannot run without end."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any
from weakref import WeakSet

from boardgen.base import limits

LIGHT = 1_000
"""An event that needs no more work than this is not looked at."""
_TIMED = 100
_REMEMBERED = 16_384
_WORK_REMEMBERED = 4_000_000


class RuleError(Exception):
    """Rules that cannot go on. Whoever catches it knows the line."""


class Meter:
    """Compiled code sets `used` to 0 as an event starts."""

    __slots__ = ("_caches", "_cleared_at", "_started", "heavy_work", "used")

    def __init__(self) -> None:
        self.used = self._cleared_at = 0
        self.heavy_work = 0
        """All the work so far of events that were not light."""
        self._started = 0.0
        self._caches: WeakSet[Any] = WeakSet()

    def spend(self, work: int) -> None:
        self.used += work
        if self.used > LIGHT:
            self.review(work)

    def review(self, work: int) -> None:
        """Called once `used` is past LIGHT. The busiest callers add to `used` themselves."""
        before = self.used - work
        self.heavy_work += work
        if self.used > limits.PLAY_WORK:
            raise RuleError(f"this takes over the limit of {limits.PLAY_WORK:,} rounds of a loop")
        if before <= LIGHT:
            self._started = time.process_time()
        # Comparing long lists is slow but is not counted, so the clock has the last word.
        elif before // LIGHT != self.used // LIGHT:
            self._check_clock()
        if self.heavy_work - self._cleared_at > _WORK_REMEMBERED:
            self._cleared_at = self.heavy_work
            for cache in self._caches:
                cache.cache_clear()

    def excuse(self, work: int) -> None:
        """Take work that was done in looking ahead off the count, as no game has done it."""
        self.heavy_work -= work
        self._cleared_at -= work

    def timed(self, items: Iterable[Any]) -> Iterator[Any]:
        """The items of a long loop. Its work is counted at its start, so this watches the clock."""
        rest = iter(items)
        while some := tuple(islice(rest, _TIMED)):
            self._check_clock()
            yield from some

    def _check_clock(self) -> None:
        if time.process_time() - self._started > limits.PLAY_SECONDS:
            raise RuleError(f"this takes over the limit of {limits.PLAY_SECONDS} seconds")

    def remembered(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """The function with a cache, which is emptied before large results can fill memory."""
        cached = lru_cache(maxsize=_REMEMBERED)(function)
        self._caches.add(cached)
        return cached


METER = Meter()
