"""Arranges a PDF's bookmarks as a tree in reading order, whatever the order of its pages."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Bookmark(NamedTuple):
    order: tuple[int, int]
    title: str
    level: int = 0
    """0 for a component, and from 1 for the headings of a document."""


def nested(bookmarks: Iterable[Bookmark]) -> Iterator[tuple[Bookmark, int]]:
    """Each bookmark in order with its depth, which grows by at most one at a time."""
    above: list[int] = []
    for bookmark in sorted(bookmarks):
        above = [level for level in above if level < bookmark.level]
        yield bookmark, len(above)
        above.append(bookmark.level)
