"""Charts as SVG. This is the only module that loads matplotlib."""

import io
import warnings
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from boardgen.base.problems import printable
from boardgen.lab import phrases
from boardgen.lab.comparison import Comparison
from boardgen.lab.figures import Figure

_COLOURS = ("#5b9fd0", "#f0a24e", "#62bda4", "#c586b8", "#9aa6b2", "#e57f73", "#a9d3ef", "#c4b454")
_INK, _FAINT = "#22313f", "#e3e9ef"
_WIDTH = 5.2
_LABEL_CHARACTERS = 24
_STYLE: dict[Any, object] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "boardgen",
    "text.parse_math": False,
    "font.size": 10,
    "font.family": "sans-serif",
    "font.sans-serif": ["Segoe UI", "Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
    "text.color": _INK,
    "axes.labelcolor": _INK,
    "axes.edgecolor": "#b8c4cf",
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": _FAINT,
    "xtick.color": "#5c6b7a",
    "xtick.major.size": 0,
    "ytick.color": _INK,
    "ytick.major.size": 0,
}


class Chart(NamedTuple):
    title: str
    svg: str


def colour(column: int) -> str:
    return _COLOURS[column % len(_COLOURS)]


def charts(comparison: Comparison) -> Iterator[Chart]:
    figures = {k: f for column in comparison for k, f in column.summary.figures.items()}
    players = comparison[0].summary.players
    fair = 1 / players if players > 1 else None
    if len(comparison) > 2 and "rounds" in figures:
        yield _chart("Mean rounds", len(comparison) * 0.3, partial(_trend, comparison))
    elif "rounds" in figures:
        yield _chart("Game length", 1.9, partial(_lengths, comparison))
    for title, rows in _share_charts(figures).items():
        line = fair if title == "Wins" or title.endswith("takers win") else None
        height = len(rows) * (0.14 + 0.22 * len(comparison))
        yield _chart(title, height, partial(_shares, comparison, rows, line))


def _share_charts(figures: Mapping[str, Figure]) -> dict[str, dict[str, str]]:
    """Each chart's title, and the key and label of its rows."""
    found: dict[str, dict[str, str]] = {}
    for key, figure in figures.items():
        kind, _, prize = figure.group.partition(": ")
        if prize and key.endswith((".taken", ".takers_win", ".first")):
            found.setdefault(f"{kind}s: {figure.label.lower()}", {})[key] = prize
        elif not prize and figure.is_share:
            found.setdefault(figure.group, {})[key] = figure.label
    return {title: rows for title, rows in found.items() if len(rows) > 1 or title == "Wins"}


def _chart(title: str, height: float, draw: Callable[[Axes], None]) -> Chart:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # The browser sets the text, so a glyph that matplotlib's font lacks is no loss.
        warnings.simplefilter("ignore", UserWarning)
        canvas = Canvas(figsize=(_WIDTH, height + 0.45), layout="constrained")
        draw(canvas.add_subplot())
        text = io.StringIO()
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        canvas.savefig(text, format="svg", transparent=True, metadata=metadata)
    svg = text.getvalue()
    return Chart(title, svg[svg.index("<svg") :])


def _percent(share: float, position: float) -> str:
    return f"{100 * share:g}%"


def _lengths(comparison: Comparison, axes: Axes) -> None:
    width = 0.84 / len(comparison)
    for index, column in enumerate(comparison):
        lengths = column.summary.lengths
        shift = (index - (len(comparison) - 1) / 2) * width
        shares = [games / sum(lengths.values()) for games in lengths.values()]
        axes.bar([rounds + shift for rounds in lengths], shares, width, color=colour(index))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_percent)
    axes.set_xlabel("rounds")
    axes.grid(axis="y")


def _trend(comparison: Comparison, axes: Axes) -> None:
    for index, column in enumerate(comparison):
        if figure := column.summary.figures.get("rounds"):
            _bar(axes, figure, index, 0.7, colour(index))
    _label_rows(axes, [column.name for column in comparison])
    axes.margins(x=0.15)


def _shares(
    comparison: Comparison, rows: Mapping[str, str], fair: float | None, axes: Axes
) -> None:
    thickness, longest = 0.72 / len(comparison), fair or 0.01
    for index, column in enumerate(comparison):
        shift = (index - (len(comparison) - 1) / 2) * thickness
        for row, figure in enumerate(map(column.summary.figures.get, rows)):
            if figure:
                _bar(axes, figure, row + shift, thickness * 0.9, colour(index))
                longest = max(longest, figure.high or 0)
    if fair:
        axes.axvline(fair, color=_INK, linewidth=0.8, linestyle=(0, (4, 3)), zorder=0.9)
    _label_rows(axes, list(rows.values()))
    axes.set_xlim(0, longest * 1.2)
    ticks = MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]).tick_values(0, longest)
    axes.set_xticks([tick for tick in ticks if tick <= min(1, longest * 1.2)])
    axes.xaxis.set_major_formatter(_percent)


def _bar(axes: Axes, figure: Figure, row: float, thickness: float, fill: str) -> None:
    axes.barh(row, figure.value, thickness, color=fill)
    if figure.low is not None and figure.high is not None:
        axes.plot(
            [figure.low, figure.high], [row, row], "|-", color=_INK, linewidth=1, markersize=5
        )
    axes.annotate(
        phrases.amount(figure.value, figure.is_share),
        (figure.high or figure.value, row),
        xytext=(5, 0),
        textcoords="offset points",
        va="center_baseline",
        fontsize=9,
        bbox={"facecolor": "white", "edgecolor": "none", "pad": 1},
    )


def _label_rows(axes: Axes, labels: list[str]) -> None:
    """The table under the charts has each name in full."""
    most = _LABEL_CHARACTERS
    short = [label if len(label) <= most else f"{label[:11]}…{label[-12:]}" for label in labels]
    axes.set_yticks(range(len(labels)), list(map(printable, short)))
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.grid(axis="x")
