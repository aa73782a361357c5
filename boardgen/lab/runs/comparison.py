"""Simulates several versions of a game, or a sweep of values, and compares each with the first."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from typing import Literal

from boardgen.base.problems import error
from boardgen.design import Design, Difference, differences, play_of, with_settings
from boardgen.lab.runs.simulation import Experiment
from boardgen.lab.statistics.changes import Change, changes_between
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.summary import Summary
from boardgen.layout.yaml.overrides import overlap

ONE_BOT = "The strong bot does not know all of these rules, so the search bot plays every version."
_MOST_VALUES = 50

Source = Literal["layout", "sweep", "stats"]


@dataclass(frozen=True)
class ComparedSummary:
    """One summary, and how it differs from the first of its comparison."""

    name: str
    summary: Summary
    values: Sequence[Difference] = ()
    changes: Mapping[str, Change] = field(default_factory=dict)
    source: Source = "layout"
    """What the name stands for: a layout, the settings of a sweep, or one side of `stats`."""


Comparison = Sequence[ComparedSummary]
"""Summaries side by side, each set against the first. There may be only one."""


def summaries_of(comparison: Comparison) -> list[Summary]:
    return [column.summary for column in comparison]


def figures_in(comparison: Comparison, key: str) -> list[Figure | None]:
    return [column.summary.figures.get(key) for column in comparison]


def compare(
    designs: Sequence[tuple[str, Design]], experiment: Experiment, source: Source = "layout"
) -> list[ComparedSummary]:
    """Play each named design, with the same seed, number of players and bots."""
    base = designs[0][1]
    for name, design in designs:
        play_of(design)
        if design.game_name != base.game_name:
            hint = (
                f"to compare an edited copy, give both the same `game:`, or write it as a variant "
                f"that starts with `extends: {designs[0][0]}`"
            )
            raise error(f"{designs[0][0]} and {name} are different games", hint=hint)
    # Seat them all before playing any, so that a mistake does not wait for a long run.
    asked, experiment = experiment, experiment.with_common_bots([design for _, design in designs])
    first, *others = experiment.run_together([design for _, design in designs])
    if "strong" not in first.bots and any("strong" in asked.bot_names(d) for _, d in designs):
        first = replace(first, notes=(ONE_BOT, *first.notes))
    columns = [ComparedSummary(designs[0][0], first, source=source)]
    for (name, design), summary in zip(designs[1:], others, strict=True):
        changes = changes_between(columns[0].summary, summary, len(designs) - 1)
        columns.append(ComparedSummary(name, summary, differences(base, design), changes, source))
    return columns


def swept(design: Design, sweeps: Sequence[str]) -> list[tuple[str, Design]]:
    """A design for each combination of the sweeps' values, named by its settings."""
    axes = [_sweep_settings(sweep) for sweep in sweeps]
    keys = [sweep.partition("=")[0].strip().removeprefix("rules.") for sweep in sweeps]
    if twice := next((key for key in keys if keys.count(key) > 1), None):
        raise error(f"--sweep names {twice} twice", hint="list all of its values in one --sweep")
    for key, setting in product(keys, design.settings):
        if overlap(key, setting):
            hint = "leave out that --set, or write its value in a variant and sweep that"
            raise error(f"--set {setting} and --sweep both change {key}", hint=hint)
    if (count := prod(map(len, axes))) > _MOST_VALUES:
        raise error(f"--sweep has {count} values, over the limit of {_MOST_VALUES}")
    return [(", ".join(cell), with_settings(design, cell)) for cell in product(*axes)]


def _sweep_settings(sweep: str) -> list[str]:
    """KEY=V1,V2,... as a KEY=VALUE for each value."""
    key, _, text = sweep.partition("=")
    values = split_values(text)
    if not key.strip() or len(values) < 2 or not all(values):
        hint = "for example: --sweep wound_boxes=2,3,4"
        raise error("--sweep takes KEY=V1,V2,... with two values or more", hint=hint)
    return [f"{key.strip()}={value}" for value in values]


def split_values(text: str) -> list[str]:
    """Split a list of values at its commas, but not at those inside brackets or quotes."""
    values, depth = [""], 0
    for token in re.findall(r""""[^"]*"|'[^']*'|.""", text):
        depth += (token in "[{") - (token in "]}")
        if token == "," and not depth:
            values.append("")
        else:
            values[-1] += token
    return [value.strip() for value in values]
