"""The page of `simulate`, `compare` and `stats`: the answer first, and the method last."""

from collections.abc import Iterator

from boardgen.lab.reports import answers, content
from boardgen.lab.reports.charts import charts
from boardgen.lab.reports.markup import Html, bullets, changed_values, document, opening, tag, tile
from boardgen.lab.runs.comparison import ComparedSummary, Comparison
from boardgen.lab.runs.recorded import Refereeing
from boardgen.lab.statistics import phrases
from boardgen.lab.statistics.changes import Change
from boardgen.lab.statistics.figures import Figure


def as_html(results: content.Results) -> str:
    first, *others = results.largest_first or [[]]
    body = [_opening(first)] if first else []
    if results.refereeing:
        body += _logs(results.refereeing)
    if first:
        body += _details(first, "h2")
    for comparison in others:
        title = tag("h2", content.heading(comparison[0].summary))
        rest = tag("details", tag("summary", "Charts and all figures"), _details(comparison, "h3"))
        body.append(tag("section", title, _opening(comparison), rest, class_="other"))
    kicker = "Playtest figures" if results.refereeing else "Balance report"
    heading = content.heading(first[0].summary) if first else "No game could be counted"
    return document(kicker, heading, body, results.method)


def _opening(comparison: Comparison) -> Html:
    keys = answers.tile_keys(comparison)
    make = _range_tile if len(comparison) > 2 else _tile
    return opening(answers.answer(comparison), (make(comparison, key) for key in keys))


def _tile(comparison: Comparison, key: str) -> Html:
    figures = [column.summary.figures.get(key) for column in comparison]
    figure = next(filter(None, figures))
    name = answers.figure_name(key, figure)
    if len(comparison) == 1:
        span = phrases.span(figure.interval, figure.is_share)
        return tile(name, figures, f"likely {span}" if span else "from one game")
    names = tag("small", " → ".join(column.name for column in comparison))
    change = comparison[-1].changes.get(key)
    return tile(
        name, figures, names, verdict_badge(change, real="a real difference") if change else ""
    )


def _range_tile(comparison: Comparison, key: str) -> Html:
    """The first version, and the one that is farthest from it."""
    first, *others = comparison
    sizes = [abs(c.changes[key].interval.value) if key in c.changes else -1 for c in others]
    has_figure = [column for column in others if key in column.summary.figures]
    farthest = others[sizes.index(max(sizes))] if max(sizes) >= 0 else (has_figure or others)[0]
    return _tile([first, farthest], key)


def verdict_badge(change: Change, real: str = "real") -> Html:
    words = content.verdict_words(change)
    return tag("span", real if words == "real" else words, class_=f"verdict {words.split()[0]}")


def _details(comparison: Comparison, level: str) -> Iterator[Html]:
    first, *others = comparison
    yield tag(level, "What stands out")
    yield tag("div", (_card(comparison, column) for column in comparison), class_="findings")
    if drawn := list(charts(comparison)):
        yield tag(level, "Charts")
        yield tag(
            "p", "A thin line on a bar shows where its true value is likely to lie.", class_="quiet"
        )
        yield tag("div", drawn, class_="charts")
    yield tag(level, "All figures")
    if len(others) < 2:
        yield tag("div", _table(comparison), class_="card")
        return
    for column in others:
        title = tag("summary", f"{column.name}, against {first.name}")
        yield tag("details", title, _table([first, column]), class_="card")


def _card(comparison: Comparison, column: ComparedSummary) -> Html:
    findings = content.findings(comparison[0], column)
    if len(comparison) > 2 and column is not comparison[0]:
        findings.insert(0, " ".join(answers.pair_answer(comparison[0], column)))
    return tag(
        "div",
        tag("p", column.name, class_="name") if len(comparison) > 1 else "",
        changed_values(column.values) if column.values else "",
        bullets(findings) if findings else tag("p", "Nothing stands out."),
        tag("p", content.provenance(column.summary), class_="quiet"),
        class_="card",
    )


def _table(columns: Comparison) -> Html:
    """Of one column or two."""
    is_pair = len(columns) == 2
    titles = (
        [*(c.name for c in columns), "Change"] if is_pair else ["Value", "Likely range", "From"]
    )
    groups = []
    for group, figures in content.grouped(columns):
        rows = [tag("tr", tag("th", group, colspan=4, scope="rowgroup"), class_="group")]
        for key, figure in figures.items():
            cells = _paired_cells(columns, key) if is_pair else _single_cells(figure)
            label = tag("th", figure.label, scope="row")
            rows.append(tag("tr", label, (tag("td", cell) for cell in cells)))
        groups.append(tag("tbody", rows))
    head = tag("tr", (tag("th", title, scope="col") for title in ["Figure", *titles]))
    return tag("table", tag("thead", head), groups, class_="pair" if is_pair else "single")


def _single_cells(figure: Figure) -> Iterator[list[str]]:
    yield [tag("b", phrases.amount(figure.value, figure.is_share))]
    yield [phrases.span(figure.interval, figure.is_share)]
    yield [phrases.many(figure.n, figure.unit)]


def _paired_cells(columns: Comparison, key: str) -> Iterator[list[str]]:
    for figure in (column.summary.figures.get(key) for column in columns):
        if figure:
            value, span, sample = _single_cells(figure)
            yield [*value, tag("small", span, class_="wide"), tag("small", sample)]
        else:
            yield ["–"]
    if change := columns[1].changes.get(key):
        is_share = columns[1].summary.figures[key].is_share
        size = tag("b", phrases.change(change.interval.value, is_share))
        yield [
            size,
            tag("small", phrases.change_span(change.interval, is_share)),
            verdict_badge(change),
        ]
    else:
        yield ["–"]


def _logs(refereeing: Refereeing) -> Iterator[Html]:
    yield tag("h2", "From the logs")
    yield tag("p", " ".join(content.refereeing_sentences(refereeing)).replace("`", ""))
    cards = []
    if notes := refereeing.notes:
        items = (tag("li", text, tag("small", place)) for place, text in notes)
        cards.append([tag("h3", "Notes"), tag("ul", items)])
    if refereeing.broken:
        items = (
            tag(
                "li",
                tag("code", f"{game}: {rule}"),
                f" {phrases.many(times, 'times')} in {phrases.many(games, 'games')}",
                tag("small", f"{place}: {message}"),
            )
            for game, rule, games, times, place, message in refereeing.broken
        )
        cards.append([tag("h3", "Rules most often broken"), tag("ul", items)])
    yield tag("div", (tag("div", card, class_="card") for card in cards), class_="findings")
