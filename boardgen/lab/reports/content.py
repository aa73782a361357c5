"""What a report says, whether it is shown in a terminal or on a page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgen.base.message_words import listed
from boardgen.lab.reports.answers import figure_name
from boardgen.lab.runs.comparison import ComparedSummary, Comparison, summaries_of
from boardgen.lab.runs.recorded import Refereeing
from boardgen.lab.statistics import phrases
from boardgen.lab.statistics.changes import Change, redefined_keys
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.leads import headline_keys, lead_keys, measures_of, shown_figures
from boardgen.lab.statistics.summary import Summary

RANGES = (
    "A likely range is a 95% confidence interval: Wilson's for a share and Student's for a mean. "
    "Turns of one game go together, so the spread is measured between games."
)
VERDICTS = (
    "A change in a share is in percentage points, and its range is Newcombe's. It is tested by "
    "Fisher's exact test for a share of games, and otherwise by a permutation test, or by "
    "Student's and Welch's from 100 games a side. A change is real if it passes after allowing "
    "for every figure and version compared (Bonferroni), so that luck gives a real one in at most "
    "one report in twenty. It is a maybe if it would pass as the only figure. The games that "
    "would settle a change would find it four times in five."
)
TRAININGS = (
    "The bots learnt the game several times over and took turns to play it, so the ranges and "
    "verdicts also allow for luck in what they learnt."
)
_IN_PART = (
    'A figure marked "in part" rests on only some of the turns, players or games, as the logs '
    "leave the others open. Those that were written in full may not be typical."
)
_CHANGES_NAMED = 4


class Results(NamedTuple):
    comparisons: Sequence[Comparison]
    refereeing: Refereeing | None = None
    """What the referee found, if the games came from logs."""

    @property
    def largest_first(self) -> list[Comparison]:
        return sorted(self.comparisons, key=lambda comparison: -comparison[-1].summary.games)

    @property
    def has_trainings(self) -> bool:
        return any(column.summary.by_training for each in self.comparisons for column in each)

    @property
    def method(self) -> list[str]:
        is_compared = any(len(comparison) > 1 for comparison in self.comparisons)
        compared = [VERDICTS] * is_compared + [TRAININGS] * self.has_trainings
        return [RANGES] * bool(self.comparisons) + compared


def heading(summary: Summary) -> str:
    return f"{summary.title}, {'solo' if summary.players == 1 else f'{summary.players} players'}"


def seated_bots(bots: Sequence[str]) -> str:
    return f"{bots[0]} bot{'s' * (len(bots) > 1)}" if len(set(bots)) == 1 else " v ".join(bots)


def provenance(summary: Summary) -> str:
    parts = [phrases.many(summary.games, "games"), f"rules {summary.revision}"]
    if summary.bots:
        method = f" ({summary.method})" if summary.method else ""
        parts += [seated_bots(summary.bots) + method, f"seed {summary.seed}"]
    if summary.settings:
        parts.append(f"with {phrases.set_options(summary.settings)}")
    return ", ".join(parts)


def verdict_words(change: Change) -> str:
    if change.verdict == "real":
        return "real"
    if change.is_unsettled:
        return "not settled by the logs"
    if not change.is_open:
        return "no change" if change.is_same_games else "too small to matter"
    return "maybe" if change.verdict == "maybe" else "too few games to tell"


def grouped(comparison: Comparison) -> list[tuple[str, dict[str, Figure]]]:
    """The figures to show, under their headings, starting with the one that leads."""
    summaries, groups = summaries_of(comparison), dict[tuple[str, object], dict[str, Figure]]()
    shown = shown_figures(summaries)
    for key, measure in measures_of(summaries, [*lead_keys(summaries)[:1], *shown]).items():
        item = measure.item  # Two items may share a name, but each has its own heading.
        figure = shown[key]._replace(label=shown[key].label + summaries[-1].caveat(key))
        groups.setdefault((figure.group, item and item.key), {})[key] = figure
    return [(group, figures) for (group, _), figures in groups.items()]


def findings(first: ComparedSummary, column: ComparedSummary) -> list[str]:
    """What stands out in a column: its real changes from the first, and then its own notes."""
    pair, changes = [first.summary, column.summary], column.changes
    keys = dict.fromkeys([*headline_keys(pair), *shown_figures(pair)])
    real = [key for key in keys if key in changes and changes[key].verdict == "real"]
    named = [_change_phrase(column, key) for key in real[:_CHANGES_NAMED]]
    if more := real[_CHANGES_NAMED:]:
        named.append(f"{len(more)} more")
    sentences = [f"Real differences: {listed(named)}."] * bool(real)
    if redefined := [key for key in redefined_keys(*pair) if key in keys]:
        sentences.append(
            f"Not compared, as the two versions define them differently: {listed(redefined)}."
        )
    if keys.keys() & column.summary.open_cases:
        sentences.append(_IN_PART)
    return [*sentences, *column.summary.notes]


def _change_phrase(column: ComparedSummary, key: str) -> str:
    figure = column.summary.figures[key]
    size = phrases.change(column.changes[key].interval.value, figure.is_share)
    return f"{figure_name(key, figure)} {size}{' points' * figure.is_share}"


def refereeing_sentences(refereeing: Refereeing) -> Iterator[str]:
    games, left_out = refereeing.verdicts.total(), refereeing.left_out
    yield f"Counted {games - left_out.total():,} of {phrases.many(games, 'games')}."
    if left_out:
        left = listed(f"{count:,} {verdict}" for verdict, count in sorted(left_out.items()))
        yield f"Left out: {left}. `boardgen validate` says why."
    if left_out["undecided"]:
        yield "An undecided game may be legal, but its log leaves too much open to tell."
    if left_out["illegal"] and not refereeing.as_played:
        yield "Add --as-played to count illegal games as the table played them."
    if illegal := refereeing.verdicts["illegal"] - left_out["illegal"]:
        yield f"That includes {phrases.many(illegal, 'illegal games')}, counted as played."
    if refereeing.with_gaps:
        yield (
            f"The logs of {phrases.many(refereeing.with_gaps, 'games')} leave things out. "
            "Nothing is guessed, so some figures rest on fewer games, or are missing."
        )
    if refereeing.first_unreadable:
        yield f"First unreadable: {refereeing.first_unreadable}"
