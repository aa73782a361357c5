"""Finds the line of a variant that causes an error in the layout that it extends.

It bisects the variant's changes, and draws the kit with the later ones undone.
"""

import json
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from boardgen.base.problems import InputError, Place, Problem
from boardgen.design import read_design
from boardgen.kit.model import Kit, TrialDepth
from boardgen.kit.options import Options
from boardgen.kit.print_run import PrintRun
from boardgen.layout.files import Files
from boardgen.layout.yaml.source import first_base
from boardgen.layout.yaml.tree import Map, Null, plain
from boardgen.press.paper import Job

_MOST_TRACED = 5


class _VariantChange(NamedTuple):
    path: tuple[str, ...]
    place: Place | None
    """None if the key is removed."""
    undo: str
    """A setting, as --set takes it, that gives the base's value again."""


def variant_causes(problems: Sequence[Problem], kit: Kit, job: Job) -> list[Problem]:
    """An error at each change of a variant that brings about an error in its base's files."""
    layout = kit.design.path
    try:
        base = Files(first_base(layout), kit.options.allow)
        changes = list(_changes(read_design(base, (), []).tree, kit.design.tree, ()))
    except InputError:
        return []

    trials = kit.trials if kit.has_failed_trials else "none"

    @cache
    def failing(kept: int) -> set[Place | None]:
        settings = (*kit.options.settings, *(change.undo for change in changes[kept:]))
        return _error_places(layout, replace(kit.options, settings=settings), job, trials)

    places = dict.fromkeys(
        problem.place
        for problem in problems
        if problem.severity == "error" and problem.place
        if Path(problem.place.file).resolve() in base.used
    )
    found: dict[_VariantChange, Place] = {}
    for place in list(places)[:_MOST_TRACED] if changes else ():
        if place not in failing(0):
            needed = bisect_left(range(len(changes)), True, 1, key=lambda n: place in failing(n))
            found.setdefault(changes[needed - 1], place)
    hint = "make a smaller change here, or change that part of the layout too"
    return [
        Problem(
            f"this change to {'.'.join(change.path)} causes the error at {place}",
            change.place or _removed_at(change.path, kit.design.layers),
            hint,
        )
        for change, place in found.items()
    ]


def _removed_at(path: tuple[str, ...], layers: Sequence[Map]) -> Place:
    """The line whose `null` removes a key. If no file has one, a setting did it."""
    for layer in reversed(layers):
        node: object = layer
        for key in path:
            node = node.get(key) if isinstance(node, Map) else None
        if isinstance(node, Null):
            return node.place
    return Place("--set")


def _error_places(
    layout: Path, options: Options, job: Job, trials: TrialDepth
) -> set[Place | None]:
    try:
        PrintRun(Kit(Files(layout, options.allow), options, trials), job)
    except InputError as mistake:
        return {problem.place for problem in mistake.problems if problem.severity == "error"}
    return set()


def _changes(base: Map, variant: Map, path: tuple[str, ...]) -> Iterator[_VariantChange]:
    for key in {**variant, **base}:
        old, new = base.get(key), variant.get(key)
        if isinstance(old, Map) and isinstance(new, Map):
            yield from _changes(old, new, (*path, key))
        elif old != new and key != "format":
            value = json.dumps(None if old is None else plain(old), ensure_ascii=False)
            undo = f"{'.'.join((*path, key))}={value}"
            place = None if new is None else variant.key_places[key]
            yield _VariantChange((*path, key), place, undo)
