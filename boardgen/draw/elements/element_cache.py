"""Caches what is the same on many pieces, such as a deck's back or a row of icons."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

from boardgen.draw.elements.expansion import Expander
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.model.element import Element
from boardgen.layout.values import AlreadyReportedError, Scope, look_up

T = TypeVar("T")
_MOST_VERSIONS = 128
"""An element with more versions than this differs on most pieces, and is not cached."""


class _Entry(NamedTuple, Generic[T]):
    element: Element
    """Held so that no other can take its id."""
    inputs: tuple[str, ...] | None
    versions: dict[Hashable, tuple[T, int]]
    """What was made, and how many elements it counted as."""


class ElementCache(Generic[T]):
    def __init__(self, expander: Expander) -> None:
        self._expander = expander
        self._entries: dict[int, _Entry[T]] = {}

    def get(
        self, element: Element, scope: Scope, setting: Hashable, make: Callable[[], T]
    ) -> tuple[T, bool]:
        """What `make` gives, and whether it came from the cache.

        `setting` is all that the result depends on besides the element's placeholders. A result
        with a problem is not kept, so that the problem is reported for each piece.
        """
        expander = self._expander
        if not (entry := self._entries.get(id(element))):
            entry = _Entry(element, expander.inputs.of(element), {})
            self._entries[id(element)] = entry
        if entry.inputs is None or not (key := _key(setting, entry.inputs, scope)):
            return make(), False
        if known := entry.versions.get(key):
            expander.spend(element, 0, known[1])
            return known[0], True
        problems, work = len(expander.problems), expander.total_work
        made = make()
        if len(expander.problems) == problems:
            entry.versions[key] = made, expander.total_work - work
        if len(entry.versions) > _MOST_VERSIONS:
            self._entries[id(element)] = _Entry(element, None, {})
        return made, False


def _key(setting: Hashable, inputs: tuple[str, ...], scope: Scope) -> tuple[object, ...] | None:
    """The cache key for these inputs, or None unless each is a single value."""
    key: list[object] = [setting]
    for name in inputs:
        try:
            value = look_up(name, scope, optional=True)
        except (BadValueError, AlreadyReportedError):
            return None
        if not isinstance(value, (str, int, float)):
            return None
        key += type(value), value
    return tuple(key)
