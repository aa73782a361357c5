"""Deciding where a name is misspelt, when a map under `rules` lacks a key that is asked for."""

import re
from dataclasses import replace

from boardgen.base.problems import Problem, nearest
from boardgen.layout.tree import Map, scalars


def at_misspelling(problem: Problem, wanted: str, holder: Map, layout: Map) -> Problem:
    """The error for a missing key, moved to a key like it if several places ask for the other."""
    texts = [text for key, part in layout.items() if key != "rules" for text in scalars(part)]
    named = [name for text in texts for name in re.findall(r"\.([\w-]+)", text)]
    if not (typed := nearest(wanted, [key for key in holder if key not in named])):
        return problem
    place = holder.key_places[typed]
    if named.count(wanted) < 2:
        return replace(problem, hint=f"did you mean {typed}? Or else mend that key, at {place}")
    hint = f"did you mean {wanted}? {named.count(wanted)} places ask for that, and it is missing"
    return Problem(f"nothing uses {typed}", place, hint)
