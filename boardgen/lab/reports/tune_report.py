"""What `tune` found: in sentences, and as text, JSON and a page."""

import json
from collections.abc import Iterator
from typing import Any

from boardgen.base.message_words import listed
from boardgen.base.problems import InputError
from boardgen.lab.measures.measure import SEAT_GAP
from boardgen.lab.reports import content
from boardgen.lab.reports.answers import figure_name
from boardgen.lab.reports.charts import BarChart, ChartMark
from boardgen.lab.reports.page import rendered
from boardgen.lab.reports.text import joined, paragraph, table
from boardgen.lab.statistics import phrases
from boardgen.lab.statistics.changes import changes_between
from boardgen.lab.statistics.leads import lead_keys, length_key, seat_keys
from boardgen.lab.statistics.summary import Summary
from boardgen.lab.tuning.candidates import estimates_of
from boardgen.lab.tuning.goals import Goal, worst_miss
from boardgen.lab.tuning.tuner import Finalist, Tuning
from boardgen.layout.yaml.overrides import overlap

_METHOD = (
    "Each candidate starts with a few games, and plays more only while it could still be the "
    "smallest change that meets the goal. A change is measured as a share of each key's range. A "
    "surface fitted to the figures so far picks the candidates to try. The figures shown are from "
    "fresh games, which had no part in that choice."
)


def answer(tuning: Tuning) -> list[str]:
    """The result of tuning in a few sentences, of which the first can stand alone."""
    if not tuning.best:
        return ["Stopped before any candidate had played."]
    sentences = _outcome_sentences(tuning)
    if settings := phrases.set_options(tuning.base.settings):
        sentences.append(
            f"Tuning began with {settings}. Changes are counted from the file's values."
        )
    return sentences


def _changes(tuning: Tuning) -> list[str]:
    """What to change in the file to get the best candidate, with all that --set changed."""
    best = tuning.best[0]
    if tuning.base.settings:
        return [f"{key} from {old} to {new}" for key, old, new in best.changes]
    changed = tuning.grid.changed(best.point)
    return [f"{axis.key} from {axis.current} to {axis.values[index]}" for axis, index in changed]


def _outcome_sentences(tuning: Tuning) -> list[str]:
    best = tuning.best[0]
    figures = listed(_figure_phrase(goal, best.summary) for goal in tuning.goals)
    is_changed, changes = bool(_changes(tuning)), listed(_changes(tuning))
    which = f"to change {changes}" if is_changed else "the layout as it stands"
    if tuning.outcome == "interrupted":
        caution = "These figures were not all confirmed on fresh games, so they may be lucky."
        return [f"Stopped early. The best so far is {which}: {figures}.", caution]
    if tuning.outcome == "reached":
        lead = f"Change {changes} to meet" if is_changed else "The layout already meets"
        return [f"{lead} the goal: {figures}."]
    if tuning.outcome == "unsure":
        return [
            f"The best found is {which}: {figures}.",
            "There are too few games to tell whether that meets the goal. "
            f"Try --games {4 * best.summary.games}, or a goal with more room, as LOW..HIGH.",
        ]
    return [
        "The goal cannot be reached in this range.",
        f"The closest is {which}: {figures}.",
        *_advice(tuning),
    ]


def effort(tuning: Tuning) -> Iterator[str]:
    yield (
        f"Tried {tuning.tried:,} of {phrases.many(tuning.grid.size, 'candidates')} in "
        f"{phrases.many(tuning.games, 'games')}, with the {content.seated_bots(tuning.bots)} "
        f"throughout and seed {tuning.seed}."
    )
    if tuning.skipped:
        point, mistake = tuning.skipped[0]
        example = ", ".join(tuning.grid.settings(point)) or _unvaried(tuning)
        verb = "makes" if len(tuning.skipped) == 1 else "make"
        yield (
            f"Skipped {len(tuning.skipped):,} that {verb} no game, "
            f"such as {example}: {_reason(mistake)}."
        )


def _reason(mistake: InputError) -> str:
    errors = [problem for problem in mistake.problems if problem.severity == "error"]
    return (errors or mistake.problems)[0].message


def _advice(tuning: Tuning) -> Iterator[str]:
    best = tuning.best[0]
    spans = [(goal, *tuning.spans[goal.key]) for goal in tuning.goals]
    if tuning.is_flat:
        yield "These values made no difference. Vary another, or try other --players."
    elif all(low <= goal.value <= high for goal, low, high in spans):
        cause = "The goals pull apart" if spans[1:] else "The goal falls between two settings"
        yield f"{cause}. Vary another value as well, or give the goal more room, as LOW..HIGH."
    else:
        at_an_end = [
            axis.key
            for axis, index in tuning.grid.changed(best.point)
            if axis.is_numeric and index in (0, len(axis.values) - 1)
        ]
        widen = f"Widen the range of {listed(at_an_end, 'or')}, or vary" if at_an_end else "Vary"
        yield f"{widen} another value."
    if tuning.tried + len(tuning.skipped) < tuning.grid.size:
        yield "Not every candidate was played: the figures of those that were point to no better."


def _name(goal: Goal, summary: Summary) -> str:
    return figure_name(goal.key, summary.figures[goal.key])


def _wanted(goal: Goal) -> str:
    value = f"{100 * goal.value:g}%" if goal.is_share else f"{goal.value:,g}"
    return f"{value}, give or take {phrases.size(goal.tolerance, goal.is_share)}"


def _figure_phrase(goal: Goal, summary: Summary) -> str:
    name = _name(goal, summary)
    value = phrases.value_of(summary.figures[goal.key])
    if goal.key == SEAT_GAP:
        return f"a gap of {value} between the best and the worst seat"
    if goal.key in ("rounds", "turns"):
        return f"{value} {goal.key} a game"
    return f"{name[:1].lower()}{name[1:]} {value}"


def _rows(tuning: Tuning) -> Iterator[tuple[str, Summary]]:
    """The best few, and then the layout as it stands if it is not among them."""
    unvaried = _unvaried(tuning)
    labels = [", ".join(tuning.grid.settings(each.point)) or unvaried for each in tuning.best]
    yield from zip(labels, (each.summary for each in tuning.best), strict=True)
    if tuning.before and unvaried not in labels:
        yield unvaried, tuning.before


def _unvaried(tuning: Tuning) -> str:
    """A name for the candidate in which none of the --vary values changes."""
    return "only --set" if tuning.base.settings else "no change"


def _side_effects(tuning: Tuning) -> list[str]:
    """Figures that no goal names, but that a designer would not want moved in silence."""
    summary, named = tuning.best[0].summary, [goal.key for goal in tuning.goals]
    seats = seat_keys(summary) if summary.players > 1 else []
    leads = [SEAT_GAP if key in seats else key for key in lead_keys([summary])]
    keys = dict.fromkeys([*leads, length_key([summary])])
    return [key for key in keys if key in summary.figures and key not in named]


def as_text(tuning: Tuning) -> str:
    blocks = [paragraph(*answer(tuning))]
    if tuning.best:
        first = tuning.best[0].summary
        goals = [f"Goal: {_name(goal, first)} {_wanted(goal)}" for goal in tuning.goals]
        blocks += [[_heading(tuning), *goals], table(_text_rows(tuning), "<" + ">" * 99)]
        blocks.append(paragraph(*first.notes, first="  - "))
    return joined([*blocks, paragraph(*effort(tuning))])


def _heading(tuning: Tuning) -> str:
    """The report's heading, with those --set options that hold for every candidate."""
    keys = [axis.key for axis in tuning.grid.axes]
    settings = phrases.set_options(
        each for each in tuning.base.settings if not any(overlap(key, each) for key in keys)
    )
    return content.heading(tuning.best[0].summary) + (f", with {settings}" if settings else "")


def _text_rows(tuning: Tuning) -> Iterator[list[str]]:
    first, others = tuning.best[0].summary, _side_effects(tuning)
    titles = [title for goal in tuning.goals for title in (_name(goal, first), "likely range")]
    yield ["", *titles, *(figure_name(key, first.figures[key]) for key in others), "games"]
    for label, summary in _rows(tuning):
        cells = [f"  {label}"]
        for goal in tuning.goals:
            figure = summary.figures[goal.key]
            cells += [phrases.value_of(figure), phrases.range_of(figure)]
        cells += map(phrases.value_of, map(summary.figures.get, others))
        yield [*cells, f"{summary.games:,}"]


def as_json(tuning: Tuning) -> str:
    return json.dumps(
        {
            "title": tuning.base.title,
            "revision": tuning.base.revision,
            "players": len(tuning.bots),
            "bots": tuning.bots,
            "seed": tuning.seed,
            "settings": tuning.base.settings,
            "outcome": tuning.outcome,
            "reached": tuning.outcome == "reached",
            "answer": " ".join(answer(tuning)),
            "goals": {g.key: {"value": g.value, "tolerance": g.tolerance} for g in tuning.goals},
            "best": [_finalist_data(tuning, each) for each in tuning.best],
            "before": tuning.before and _summary_data(tuning.before),
            "candidates": tuning.grid.size,
            "tried": tuning.tried,
            "skipped": len(tuning.skipped),
            "games": tuning.games,
        }
    )


def _summary_data(summary: Summary) -> dict[str, Any]:
    figures = {key: figure._asdict() for key, figure in summary.figures.items()}
    return {"revision": summary.revision, "games": summary.games, "figures": figures}


def _finalist_data(tuning: Tuning, finalist: Finalist) -> dict[str, Any]:
    values = tuning.grid.values(finalist.point)
    return {
        "values": {key: _as_json_value(value) for key, value in values.items()},
        "differences": [change._asdict() for change in finalist.changes],
        "meets_goal": worst_miss(tuning.goals, estimates_of(finalist.summary, tuning.goals)) <= 1,
        "confirmed": finalist.is_confirmed,
        **_summary_data(finalist.summary),
    }


def _as_json_value(value: int | str) -> object:
    """A value for JSON: a number or a list as such, and anything else as it was typed."""
    try:
        return json.loads(str(value), parse_constant=str)
    except ValueError:
        return value


def as_html(tuning: Tuning) -> str:
    best, goals = tuning.best[0], {goal.key: goal for goal in tuning.goals}
    keys = [*goals, *_side_effects(tuning)][: max(3, len(goals))]
    before = tuning.before if tuning.grid.settings(best.point) else None
    marks = {goal.key: ChartMark(goal.value, f"the goal: {_wanted(goal)}") for goal in tuning.goals}
    charts = [
        BarChart(
            figure_name(key, best.summary.figures[key]),
            [(label, [summary.figures.get(key)]) for label, summary in _rows(tuning)],
            marks.get(key),
        )
        for key in keys
    ]
    return rendered(
        "tuning.html",
        kicker="Tuning",
        title=_heading(tuning),
        method=[_METHOD, content.RANGES, *[content.TRAININGS] * bool(best.summary.by_training)],
        answer=answer(tuning),
        effort=effort(tuning),
        goals={key: _wanted(goals[key]) if key in goals else "" for key in keys},
        best=best,
        before=before,
        unvaried=_unvaried(tuning),
        changes=changes_between(before, best.summary) if before else {},
        drawn=charts,
    )
