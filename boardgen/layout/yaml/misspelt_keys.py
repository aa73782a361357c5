"""Decides which spelling is the slip, when a name that is asked for is not there.

If the key is spelt as nothing else in the layout is, and several places agree on the other
spelling, then it is the key that has to change.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from boardgen.base.problems import Place, Problem, nearest
from boardgen.layout.yaml.tree import Map, Node, Scalar


class Spellings:
    """Counts how often each word occurs in a layout."""

    def __init__(self, layout: Map, other_texts: Iterable[str] = ()) -> None:
        words = (
            word for text in (*_texts(layout), *other_texts) for word in re.findall(r"\w+", text)
        )
        self._times = Counter(map(str.casefold, words))

    def times(self, word: str) -> int:
        return self._times[word.casefold()]

    def slip(self, typed: str, place: Place, wanted: str) -> Problem | None:
        """The error for a key that is written at this place, if it is the odd one out."""
        if self.times(typed) > 1 or self.times(wanted) < 2:
            return None
        message = f"this is spelt {typed}, but the rest of the layout says {wanted}"
        return Problem(message, place, f"did you mean {wanted}?")


def at_misspelling(problem: Problem, wanted: str, holder: Map, spellings: Spellings) -> Problem:
    """The error for a key that a map under `rules` lacks, at the line that has to change."""
    if not (typed := nearest(wanted, holder)):
        where = f", at {place}" if (place := holder.place).line else ""
        fixes = (f"add {wanted}: and its value{where}", problem.hint if holder else "")
        return replace(problem, hint="; or ".join(filter(None, fixes)))
    place = holder.key_places[typed]
    if spellings.times(typed) == spellings.times(wanted) == 1:
        return replace(problem, hint=f"did you mean {typed}? Or else mend that key, at {place}")
    return spellings.slip(typed, place, wanted) or problem


def _texts(node: Node) -> Iterator[str]:
    """All the keys and single values in a tree."""
    if isinstance(node, Scalar):
        yield node
        return
    yield from node if isinstance(node, Map) else ()
    for part in node.values() if isinstance(node, Map) else node:
        yield from _texts(part)
