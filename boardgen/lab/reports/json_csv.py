"""Results as JSON and CSV, for other programs."""

import csv
import io
import json
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from boardgen.base.tables.csv_cells import as_plain_text
from boardgen.lab.reports.content import Results
from boardgen.lab.runs.comparison import ComparedSummary
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.leads import lead_keys
from boardgen.lab.statistics.summary import Summary

_VERDICTS = ("verified", "consistent", "undecided", "illegal", "unreadable")
_HEADER = (
    *("run", "title", "revision", "players", "figure", "group", "label"),
    *("value", "low", "high", "n", "unit", "change", "change_low", "change_high", "verdict"),
    "settings",
)


def as_json(results: Results) -> str:
    if refereeing := results.refereeing:
        data = {
            "games": refereeing.verdicts.total(),
            "verdicts": {verdict: refereeing.verdicts[verdict] for verdict in _VERDICTS},
            "broken": [rule._asdict() for rule in refereeing.broken],
            "notes": [{"place": place, "text": text} for place, text in refereeing.notes],
            "groups": [
                {"simulated": None}
                | {column.name: _summary(column.summary) for column in comparison}
                | {"changes": _changes(comparison[-1])}
                for comparison in results.comparisons
            ],
        }
    elif len(columns := results.comparisons[0]) == 1:
        data = _summary(columns[0].summary)
    else:
        data = {"runs": list(map(_run, columns))}
    return json.dumps(data)


def _summary(summary: Summary) -> dict[str, Any]:
    plain = {field.name: getattr(summary, field.name) for field in fields(summary) if field.repr}
    figures = {key: figure._asdict() for key, figure in _lead_first(summary).items()}
    for key in summary.open_cases:
        figures[key]["in_part"] = True
    return {"lead": next(iter(lead_keys([summary])), None), **plain, "figures": figures}


def _lead_first(summary: Summary) -> dict[str, Figure]:
    return {key: summary.figures[key] for key in (*lead_keys([summary])[:1], *summary.figures)}


def _run(column: ComparedSummary) -> dict[str, Any]:
    return {
        "name": column.name,
        **_summary(column.summary),
        "differences": [value._asdict() for value in column.values],
        "changes": _changes(column),
    }


def _changes(column: ComparedSummary) -> dict[str, Any]:
    return {
        key: change.interval._asdict()
        | {"verdict": change.verdict, "games_to_settle": change.games_to_settle}
        for key, change in column.changes.items()
    }


def as_csv(results: Results) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_HEADER)
    writer.writerows(map(_cell, row) for row in _rows(results))
    return text.getvalue().removesuffix("\n")


def _rows(results: Results) -> Iterator[list[object]]:
    for column in (column for comparison in results.comparisons for column in comparison):
        summary = column.summary
        for key, figure in _lead_first(summary).items():
            change = column.changes.get(key)
            yield [
                *(column.name, summary.title, summary.revision, summary.players, key),
                *(figure.group, figure.label, *figure.interval, figure.n, figure.unit),
                *((*change.interval, change.verdict) if change else [None] * 4),
                "; ".join(summary.settings),
            ]
    if refereeing := results.refereeing:
        counts = [("", f"verdict.{v}", "Verdicts", v, refereeing.verdicts[v]) for v in _VERDICTS]
        counts += [
            (b.game, f"broken.{b.rule}", "Broken", b.rule, b.games) for b in refereeing.broken
        ]
        for game, *count in counts:
            sample = (refereeing.verdicts.total(), "games")
            yield ["recorded", game, None, None, *count, None, None, *sample, *[None] * 5]


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    return as_plain_text(value) if isinstance(value, str) else value
