"""Choosing a page's charts, and working out their scales. `templates/parts.html` draws them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from math import ceil, floor, log10
from statistics import fmean
from typing import NamedTuple

from boardgen.lab.measures.measure import LENGTHS, Chart
from boardgen.lab.reports.answers import figure_name
from boardgen.lab.runs.comparison import Comparison, figures_in, summaries_of
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.leads import (
    headline_keys,
    lead_keys,
    length_key,
    measures_of,
    shown_figures,
)
from boardgen.lab.statistics.summary import Summary

_SAME_SHARE = 0.02
_MOST_BINS = 24
_MOST_TICKS = 6


class ChartMark(NamedTuple):
    """A dashed line across the bars."""

    value: float
    meaning: str


class BarChart:
    """Labelled rows, each with one bar, or with a bar for each version in `names`."""

    def __init__(
        self,
        title: str,
        rows: Sequence[tuple[str, Sequence[Figure | None]]],
        mark: ChartMark | None = None,
        names: Sequence[str] = (),
    ) -> None:
        self.title, self.rows, self.mark, self.names = title, rows, mark, names
        shown = [figure for _, figures in rows for figure in figures if figure]
        ends = [end for figure in shown for end in figure.interval if end is not None]
        ends += [0, mark.value] if mark else [0]
        # A lone share is shown against the whole, or every such bar would look full.
        is_lone = len(rows) == 1 and all(figure.is_share for figure in shown)
        self.scale = (min(ends), 1 if is_lone else max(ends) * 1.04 or 1)

    def across(self, value: float) -> str:
        return f"{(value - self.scale[0]) / (self.scale[1] - self.scale[0]):.2%}"


class LengthChart:
    """A histogram of the rounds or turns that games took, for each version in `names`."""

    def __init__(
        self, unit: str, lengths: Sequence[Mapping[int, int]], names: Sequence[str]
    ) -> None:
        self.title, self.names = f"Length, in {unit}", names
        fewest, most = min(chain(*lengths)), max(chain(*lengths))
        self.description = f"Games took from {fewest} to {most} {unit}"
        self.bin_width = width = _round_step((most - fewest + 1) / _MOST_BINS)
        self.bins = range(max(0, fewest // width - 1), most // width + 2)
        step = _round_step(len(self.bins) / _MOST_TICKS)
        self.ticks = [each for each in self.bins[1:-1] if each % step == 0]
        binned = [Counter[int]() for _ in lengths]
        for counted, each in zip(binned, lengths, strict=True):
            for length, games in each.items():
                counted[length // width] += games
        self.shares = [{at: games / each.total() for at, games in each.items()} for each in binned]
        self.tallest = max(share for each in self.shares for share in each.values())

    def across(self, position: float) -> str:
        return f"{(position - self.bins.start) / len(self.bins):.2%}"


def charts(comparison: Comparison) -> Iterator[BarChart | LengthChart]:
    """The leading figure's chart comes first. Three versions or more get only the headlines."""
    summaries, names = summaries_of(comparison), [column.name for column in comparison]
    figures, fair = shown_figures(summaries), _equal_share(summaries)
    if len(comparison) > 2:
        for key in headline_keys(summaries):
            rows = [(column.name, figures_in([column], key)) for column in comparison]
            mark = fair if key.startswith("wins.") else None
            yield BarChart(figure_name(key, figures[key]), rows, mark)
        return
    for key in lead_keys(summaries):
        if not figures[key].is_share and key not in LENGTHS:
            row = (figures[key].label + summaries[-1].caveat(key), figures_in(comparison, key))
            yield BarChart(figures[key].group, [row], names=names)
    groups: dict[tuple[Chart, str], list[tuple[str, list[Figure | None]]]] = {}
    for key, measure in measures_of(summaries, figures).items():
        if measure.chart and (measure.is_share or measure.chart is Chart.FAMILY):
            item, label = measure.item, figures[key].label
            title = f"{item.kind}s: {label.lower()}" if item else measure.group
            name = (item.name if item else label) + summaries[-1].caveat(key)
            row = (name, figures_in(comparison, key))
            groups.setdefault((measure.chart, title), []).append(row)
    for (kind, title), rows in groups.items():
        if kind is Chart.WINS:
            yield BarChart(title, rows, fair if "wins.1" in figures else None, names)
    if any(summary.lengths for summary in summaries):
        unit = length_key(summaries)
        yield LengthChart(unit, [summary.lengths_in(unit) for summary in summaries], names)
    for (kind, title), rows in groups.items():
        if kind is not Chart.WINS and len(rows) > 1:
            yield BarChart(title, rows, fair if kind is Chart.ITEM_WINS else None, names)


def _equal_share(summaries: Sequence[Summary]) -> ChartMark | None:
    """What each rival would win if all won equally often, where the versions agree on that."""
    ended = [summary for summary in summaries if "wins.1" in summary.figures]
    if not ended or any(summary.players == 1 or summary.contest.is_team for summary in ended):
        return None
    shares = [sum(each.wins) / each.figures["wins.1"].n / each.players for each in ended]
    won_by = "a winning team" if ended[0].contest.team_endings else "one winner"
    mark = ChartMark(fmean(shares), f"an equal share of the games with {won_by}")
    return mark if max(shares) - min(shares) <= _SAME_SHARE else None


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50... that is at least this."""
    power: int = 10 ** floor(log10(ceil(least)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
