"""Charts whose words are HTML and whose bars are SVG in percent, so that text never shrinks."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil, floor, log10
from statistics import fmean
from typing import NamedTuple

from boardgen.lab.measures.measure import Chart, Measure
from boardgen.lab.reports.answers import figure_name
from boardgen.lab.reports.markup import Children, Html, tag
from boardgen.lab.runs.comparison import Comparison, summaries_of
from boardgen.lab.statistics import phrases
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.leads import headline_keys, lead_keys, measures_of, shown_figures
from boardgen.lab.statistics.summary import Summary

_SAME_SHARE = 0.02
_MOST_BINS = 24
_MOST_TICKS = 6
_PLOT_TOP, _PLOT_HEIGHT = 24, 120
"""Of the chart of lengths, in pixels."""


class ChartRow(NamedTuple):
    label: str
    figures: Sequence[Figure | None]
    """One bar, or a bar for before and one for after."""


class Mark(NamedTuple):
    """A dashed line across the bars."""

    value: float
    meaning: str


def charts(comparison: Comparison) -> Iterator[Html]:
    """The lead comes first. Many versions get a bar each, in the few charts that matter most."""
    summaries = summaries_of(comparison)
    figures, fair = shown_figures(summaries), _equal_share(summaries)
    if len(comparison) > 2:
        for key in headline_keys(summaries):
            rows = [ChartRow(c.name, [c.summary.figures.get(key)]) for c in comparison]
            mark = fair if key.startswith("wins.") else None
            yield bar_chart(figure_name(key, figures[key]), rows, mark)
        return
    names = [column.name for column in comparison]

    def chart(title: str, labels: Mapping[str, str], mark: Mark | None = None) -> Html:
        rows = [ChartRow(labels[key], [s.figures.get(key) for s in summaries]) for key in labels]
        return bar_chart(title, rows, mark, names)

    for key in lead_keys(summaries):
        if not figures[key].is_share and key != "rounds":
            yield chart(figures[key].group, {key: figures[key].label})
    shares = _share_charts(figures, measures_of(summaries))
    for (kind, title), labels in shares.items():
        if kind is Chart.WINS:
            yield chart(title, labels, fair if "wins.1" in labels else None)
    if any(summary.lengths for summary in summaries):
        yield _length_chart([summary.lengths for summary in summaries], names)
    for (kind, title), labels in shares.items():
        if kind is not Chart.WINS and len(labels) > 1:
            yield chart(title, labels, fair if kind is Chart.ITEM_WINS else None)


def _equal_share(summaries: Sequence[Summary]) -> Mark | None:
    """What each rival would win if all won equally often, where the versions agree on that."""
    ended = [summary for summary in summaries if "wins.1" in summary.figures]
    if not ended or any(summary.players == 1 or summary.contest.is_team for summary in ended):
        return None
    shares = [sum(each.wins) / each.figures["wins.1"].n / each.players for each in ended]
    is_agreed = max(shares) - min(shares) <= _SAME_SHARE
    return Mark(fmean(shares), "an equal share of the games with one winner") if is_agreed else None


def _share_charts(
    figures: Mapping[str, Figure], measures: Mapping[str, Measure]
) -> dict[tuple[Chart, str], dict[str, str]]:
    """The kind and the title of each chart of shares, with the key and the label of its rows."""
    found: dict[tuple[Chart, str], dict[str, str]] = {}
    for key, figure in figures.items():
        if figure.is_share and (kind := measures[key].chart):
            item = measures[key].item
            title = f"{item.kind}s: {figure.label.lower()}" if item else figure.group
            found.setdefault((kind, title), {})[key] = item.name if item else figure.label
    return found


def bar_chart(
    title: str,
    rows: Sequence[ChartRow],
    mark: Mark | None = None,
    names: Sequence[str] = (),
    shows_ranges: bool = False,
) -> Html:
    shown = [figure for row in rows for figure in row.figures if figure]
    ends = [end for f in shown for end in f.interval if end is not None]
    ends += [0, mark.value] if mark else [0]
    # A lone share is shown against the whole, or every such bar would look full.
    is_lone = len(rows) == 1 and all(figure.is_share for figure in shown)
    scale = (min(ends), 1 if is_lone else max(ends) * 1.04 or 1)
    lines = []
    for label, figures in rows:
        bars = [
            _bar(figure, _series(index, figures), scale, mark, names[index] if names[1:] else "")
            for index, figure in enumerate(figures)
        ]
        if shows_ranges and (last := figures[-1]) and last.low is not None:
            bars.append(tag("small", f"likely {phrases.span(last.interval, last.is_share)}"))
        lines.append(tag("div", tag("span", label), tag("div", bars), class_="row"))
    note = tag("p", f"The dashed line is {mark.meaning}.", class_="quiet") if mark else ""
    return _figure(title, names, lines, note)


def _figure(title: str, names: Sequence[str], *body: Children) -> Html:
    keys = [
        tag("span", tag("i", class_=_series(index, names)), name)
        for index, name in enumerate(names)
    ]
    legend = tag("p", keys, class_="legend") if len(keys) > 1 else ""
    return tag("figure", tag("figcaption", title), legend, *body, class_="card")


def _series(index: int, among: Sequence[object]) -> str:
    return "after" if index == len(among) - 1 else "before"


def _bar(
    figure: Figure | None, series: str, scale: tuple[float, float], mark: Mark | None, name: str
) -> Html:
    if not figure:
        return tag("div", tag("span"), tag("b", "–"), class_="bar")

    def across(value: float) -> str:
        return f"{100 * (value - scale[0]) / (scale[1] - scale[0]):.2f}%"

    start, width = across(min(0, figure.value)), across(scale[0] + abs(figure.value))
    shapes = [tag("rect", x=start, y=2, width=width, height=16, rx=2, class_=series)]
    if figure.low is not None and figure.high is not None:
        low, high = across(figure.low), across(figure.high)
        shapes.append(tag("line", x1=low, x2=high, y1=10, y2=10))
        shapes += [tag("line", x1=end, x2=end, y1=6, y2=14) for end in (low, high)]
    if mark:
        at = across(mark.value)
        shapes.append(tag("line", x1=at, x2=at, y1=0, y2=20, class_="mark"))
    span = phrases.span(figure.interval, figure.is_share)
    said = ", ".join(filter(None, [name, span and f"likely {span}"])) or "one game"
    picture = tag("svg", shapes, height=20, role="img", aria_label=said)
    return tag(
        "div", picture, tag("b", phrases.amount(figure.value, figure.is_share)), class_="bar"
    )


def _length_chart(lengths: Sequence[Mapping[int, int]], names: Sequence[str]) -> Html:
    """The share of games that took each number of rounds."""
    seen = [rounds for each in lengths for rounds in each]
    width = _round_step((max(seen) - min(seen) + 1) / _MOST_BINS)
    bins = range(max(0, min(seen) // width - 1), max(seen) // width + 2)
    shares: list[Counter[int]] = [Counter() for _ in lengths]
    for binned, each in zip(shares, lengths, strict=True):
        for rounds, games in each.items():
            binned[rounds // width] += games
    tallest = max(games / binned.total() for binned in shares for games in binned.values())
    bottom, slot = _PLOT_TOP + _PLOT_HEIGHT, 100 / len(bins)
    shapes = [tag("text", f"{tallest:.0%} of games", x=0, y=_PLOT_TOP - 7)]
    shapes += [tag("line", x1=0, x2="100%", y1=y, y2=y, class_="grid") for y in (_PLOT_TOP, bottom)]
    for index, binned in enumerate(shares):
        for place, games in sorted(binned.items()):
            height = round(_PLOT_HEIGHT * games / binned.total() / tallest, 1)
            left = slot * (place - bins.start + 0.1 + 0.8 * index / len(shares))
            size = {"width": f"{0.8 * slot / len(shares):.2f}%", "height": height}
            top, series = round(bottom - height, 1), _series(index, shares)
            shapes.append(tag("rect", x=f"{left:.2f}%", y=top, class_=series, **size))
    step = _round_step(len(bins) / _MOST_TICKS)
    for place in (place for place in bins[1:-1] if place % step == 0):
        middle = f"{slot * (place - bins.start + 0.5):.2f}%"
        shapes.append(
            tag("text", f"{place * width}", x=middle, y=bottom + 19, text_anchor="middle")
        )
    said = f"Games took from {min(seen)} to {max(seen)} rounds"
    picture = tag("svg", shapes, height=bottom + 24, role="img", aria_label=said)
    return _figure("Length, in rounds", names, picture)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50... that is no less."""
    power: int = 10 ** floor(log10(ceil(least)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
