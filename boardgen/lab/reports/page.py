"""One HTML page that needs no other file, no script and no network."""

import html
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from boardgen import __version__
from boardgen.base.own_files import CHECKSUM
from boardgen.base.problems import printable
from boardgen.lab import phrases
from boardgen.lab.comparison import Column, Comparison
from boardgen.lab.recorded import Refereeing
from boardgen.lab.reports import content
from boardgen.lab.reports.charts import charts, colour

_HEADLINE_SEATS = 6


class _Html(str):
    """Markup that `_tag` made. Any other string is text, and is escaped."""


def _tag(name: str, *children: str | Iterable[str], **attributes: object) -> _Html:
    parts = (part for child in children for part in ([child] if isinstance(child, str) else child))
    inside = "".join(p if isinstance(p, _Html) else html.escape(printable(p)) for p in parts)
    pairs = "".join(f' {k.rstrip("_")}="{html.escape(str(v))}"' for k, v in attributes.items())
    return _Html(f"<{name}{pairs}>{inside}</{name}>")


def as_html(results: content.Results) -> str:
    sections = [_section(comparison) for comparison in results.comparisons]
    if results.refereeing:
        sections.insert(0, _refereeing(results.refereeing))
    title = "Playtest figures" if results.refereeing else content.heading(results.comparisons[0])
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    head = _tag(
        "head",
        _Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        _tag("title", title),
        _tag("style", _Html(style)),
    )
    note = "Whiskers and ranges are 95% intervals. A dashed line is an equal share of wins."
    body = _tag("body", sections, _tag("footer", f"{note} Made with boardgen {__version__}."))
    return f"<!doctype html>\n<!-- {CHECKSUM} -->\n{_tag('html', head, body, lang='en')}\n"


def _banner(kicker: str, title: str, lines: Iterable[str]) -> _Html:
    return _tag("header", _tag("div", _tag("p", kicker, class_="kicker"), _tag("h1", title), lines))


def _section(comparison: Comparison) -> _Html:
    is_single = len(comparison) == 1
    keys = [
        _tag("p", [] if is_single else _named(index, column), content.provenance(column.summary))
        for index, column in enumerate(comparison)
    ]
    figures = [
        _tag("figure", _tag("figcaption", chart.title), _Html(chart.svg), class_="card")
        for chart in charts(comparison)
    ]
    body = _tag(
        "div",
        _tag("div", _headlines(comparison[0]), class_="headlines") if is_single else "",
        _tag("h2", "What stands out"),
        _tag("div", _findings(comparison), class_="findings"),
        _tag("h2", "Charts"),
        [] if is_single else _tag("p", (_named(*each) for each in enumerate(comparison))),
        _tag("div", figures, class_="charts"),
        _tag("h2", "All figures"),
        _tag("div", _tag("table", _rows(comparison)), class_="card table"),
        "" if is_single else _tag("p", content.LEGEND, class_="quiet"),
        class_="page",
    )
    return _tag("section", _banner("Balance report", content.heading(comparison), keys), body)


def _named(index: int, column: Column) -> _Html:
    return _tag("b", _tag("i", style=f"background:{colour(index)}"), column.name, class_="key")


def _headlines(column: Column) -> Iterator[_Html]:
    figures = column.summary.figures
    seats = range(1, min(column.summary.players, _HEADLINE_SEATS) + 1)
    rates = [key for key, figure in figures.items() if figure.unit == "turns"]
    for key in [*(f"wins.{seat}" for seat in seats), "rounds", *rates][: max(4, len(seats) + 1)]:
        if figure := figures.get(key):
            yield _tag(
                "div",
                _tag("span", f"{figure.label}{' wins' * key.startswith('wins.')}"),
                _tag("strong", phrases.amount(figure.value, figure.is_share)),
                _tag("small", phrases.span(figure.interval, figure.is_share)),
                class_="card",
            )


def _findings(comparison: Comparison) -> Iterator[_Html]:
    for index, column in enumerate(comparison):
        values = (
            _tag("p", _tag("code", key), " ", _tag("del", old), " → ", _tag("ins", new))
            for key, old, new in column.values
        )
        yield _tag(
            "div",
            _tag("h3", _named(index, column)) if len(comparison) > 1 else "",
            values,
            _tag("ul", (_tag("li", finding) for finding in content.findings(column))),
            class_="card",
        )


def _rows(comparison: Comparison) -> Iterator[_Html]:
    titles: list[str] = ["", "Value", "95% interval", "Sample"]
    if len(comparison) > 1:
        titles = ["", _named(0, comparison[0])]
        for index, column in enumerate(comparison[1:], 1):
            titles += [_named(index, column), "Change"]
    yield _tag("tr", (_tag("th", title, scope="col") for title in titles))
    for group, figures in content.grouped(comparison):
        yield _tag("tr", _tag("th", group, colspan=len(titles)), class_="group")
        for key, figure in figures.items():
            cells = (_tag("td", cell) for cell in _cells(comparison, key))
            yield _tag("tr", _tag("th", figure.label, scope="row"), cells)


def _cells(comparison: Comparison, key: str) -> Iterator[Sequence[str]]:
    for index, column in enumerate(comparison):
        figure, change = column.summary.figures.get(key), column.changes.get(key)
        if not figure:
            yield from [["–"]] * (2 if index else 1)
            continue
        value = _tag("b", phrases.amount(figure.value, figure.is_share))
        span = phrases.span(figure.interval, figure.is_share)
        if len(comparison) == 1:
            yield from ([value], [span], [phrases.many(figure.n, figure.unit)])
            continue
        yield [value, _tag("small", f"{span} · n {figure.n:,}".lstrip(" ·"))]
        if change:
            yield [
                _tag("span", change.verdict, class_=f"verdict {change.verdict}"),
                _tag("b", phrases.change(change.interval.value, figure.is_share)),
                _tag("small", phrases.change_span(change.interval, figure.is_share)),
            ]
        elif index:
            yield ["–"]


def _refereeing(refereeing: Refereeing) -> _Html:
    lines = [_tag("p", text.replace("`", "")) for text in content.refereeing_sentences(refereeing)]
    banner = _banner("Recorded games", "Playtest figures", lines)
    if not refereeing.broken:
        return _tag("section", banner)
    rows = [_tag("tr", (_tag("th", title) for title in ("Rule", "Games", "Times", "First at")))]
    for game, rule, games, times, place, message in refereeing.broken:
        cells = (f"{games:,}", f"{times:,}", [message, _tag("small", place)])
        rows.append(_tag("tr", _tag("th", f"{game}: {rule}"), (_tag("td", c) for c in cells)))
    table = _tag("div", _tag("table", rows), class_="card table broken")
    heading = _tag("h2", "Rules most often broken")
    return _tag("section", banner, _tag("div", heading, table, class_="page"))
