"""What a report says, whether it is shown in a terminal or on a page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgen.base.wording import listed
from boardgen.lab import phrases
from boardgen.lab.comparison import Column, Comparison
from boardgen.lab.figures import Figure
from boardgen.lab.recorded import Refereeing
from boardgen.lab.summary import Summary

LEGEND = (
    "Changes in a share are in percentage points. real: beyond chance. maybe: outside its "
    "interval, as one figure in twenty is by chance. noise: too small to tell from chance."
)
_CHANGES_NAMED = 4


class Results(NamedTuple):
    comparisons: Sequence[Comparison]
    refereeing: Refereeing | None = None
    """For recorded games."""


def heading(comparison: Comparison) -> str:
    first = comparison[0].summary
    return f"{first.title}, {'solo' if first.players == 1 else f'{first.players} players'}"


def provenance(summary: Summary) -> str:
    parts = [phrases.many(summary.games, "games"), f"rules {summary.revision}"]
    if bots := summary.bots:
        alike = f"{bots[0]} bot{'s' * (len(bots) > 1)}"
        parts += [alike if len(set(bots)) == 1 else " v ".join(bots), f"seed {summary.seed}"]
    return ", ".join(parts)


def grouped(comparison: Comparison) -> list[tuple[str, dict[str, Figure]]]:
    """Every figure that any column has, under its heading."""
    groups: dict[tuple[str, str], dict[str, Figure]] = {}
    for column in comparison:
        for key, figure in column.summary.figures.items():
            # Two prizes may share a name, but their keys differ.
            prize = key.rpartition(".")[0] if key.count(".") > 1 else ""
            groups.setdefault((figure.group, prize), {}).setdefault(key, figure)
    return [(group, figures) for (group, _), figures in groups.items()]


def findings(column: Column) -> list[str]:
    """What stands out in a column: first how it differs, then its own notes."""
    return [*_change_findings(column), *column.summary.notes] or ["Nothing stands out."]


def _change_findings(column: Column) -> Iterator[str]:
    if not column.changes:
        return
    real = [key for key, change in column.changes.items() if change.verdict == "real"]
    if column.values and not any(change.interval.value for change in column.changes.values()):
        yield "These values changed no game at all. They may matter only with other --players."
        return
    if not real:
        yield "No difference is clearly more than noise. More games could show a small one."
        return
    named = [_change_phrase(column, key) for key in real[:_CHANGES_NAMED]]
    if more := real[_CHANGES_NAMED:]:
        named.append(f"{len(more)} more")
    yield f"Real differences: {listed(named)}."
    wins = [key for key in column.changes if key.startswith("wins.")]
    if wins and all(column.changes[key].verdict == "noise" for key in wins):
        yield "The difference in wins is only noise."


def _change_phrase(column: Column, key: str) -> str:
    figure = column.summary.figures[key]
    size = phrases.change(column.changes[key].interval.value, figure.is_share)
    name = f"{figure.label} ({figure.group})" if "." in key else figure.label
    return f"{name} {size}{' points' * figure.is_share}"


def refereeing_sentences(refereeing: Refereeing) -> list[str]:
    verdicts = refereeing.verdicts
    legal = verdicts["verified"] + verdicts["consistent"]
    sentences = [f"Counted {legal:,} of {phrases.many(verdicts.total(), 'games')}."]
    if left := [f"{verdicts[v]:,} {v}" for v in ("illegal", "unreadable") if verdicts[v]]:
        sentences[0] += f" Left out: {listed(left)}. `boardgen validate` says why."
    if refereeing.first_unreadable:
        sentences.append(f"First unreadable: {refereeing.first_unreadable}")
    return sentences
