"""Results as sentences and tables for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from boardgen.base.problems import printable
from boardgen.lab.reports import answers, content
from boardgen.lab.runs.comparison import ComparedSummary, Comparison, figures_in, summaries_of
from boardgen.lab.runs.recorded import Refereeing
from boardgen.lab.statistics import phrases
from boardgen.lab.statistics.leads import figures_of, headline_keys

_WIDTH = 100
_METHOD = (
    "Method: a likely range is a 95% interval, and a change in a share is in percentage points. "
    "real: beyond luck, even among this many figures. maybe: beyond luck if it were the only one."
)

Row = Sequence[str]


def as_text(results: content.Results) -> str:
    blocks = [block for comparison in results.largest_first for block in _blocks(comparison)]
    if results.refereeing:
        blocks += _refereeing(results.refereeing)
    if any(len(comparison) > 1 for comparison in results.comparisons):
        blocks.append(paragraph(_METHOD, *[content.TRAININGS] * results.has_trainings))
    return joined(blocks)


def joined(blocks: Iterable[list[str]]) -> str:
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks if block)


def paragraph(*sentences: str, first: str = "") -> list[str]:
    """Wrap sentences into lines. Each starts a new line, and a long word stays whole."""
    wrapper = textwrap.TextWrapper(
        _WIDTH, first, " " * len(first), break_long_words=False, break_on_hyphens=False
    )
    return [line for sentence in sentences for line in wrapper.wrap(sentence)]


def _blocks(comparison: Comparison) -> Iterator[list[str]]:
    first, *others = comparison
    heading, answer = content.heading(first.summary), paragraph(*answers.answer(comparison))
    if not others:
        yield [f"{heading}: {content.provenance(first.summary)}", *answer]
        yield table(_single_rows(first), "<>><")
        findings = content.findings(first, first) or ["Nothing stands out."]
        yield _findings("What stands out", findings)
        return
    yield answer
    if len(others) > 1:
        yield table(_overview_rows(comparison), "<" + ">" * _WIDTH)
    else:
        yield table(_headline_rows(first, others[0]), "<><><")
    yield [heading, *_introductions(comparison)]
    for column in others:
        if len(others) > 1:
            yield paragraph(*answers.pair_answer(first, column))
        yield table(_paired_rows(first, column), "<>>>>>><")
    for column in comparison:
        yield _findings(f"What stands out in {column.name}", content.findings(first, column))


def _headline_rows(old: ComparedSummary, new: ComparedSummary) -> Iterator[Row]:
    for key in answers.tile_keys([old, new]):
        figures = figures_in([old, new], key)
        name = answers.figure_name(key, next(filter(None, figures)))
        before, after = map(phrases.value_of, figures)
        verdict = content.verdict_words(new.changes[key]) if key in new.changes else ""
        yield f"  {name}", before, "->", after, verdict


def _introductions(comparison: Comparison) -> Iterator[str]:
    first = comparison[0]
    for column in comparison:
        yield f"  {column.name}: {content.provenance(column.summary)}"
        yield from (f"    {value}" for value in column.values)
        if column is not first and column.summary.bots and not column.values:
            yield f"    the same values as {first.name}"


def _single_rows(column: ComparedSummary) -> Iterator[Row]:
    yield "", "value", "likely range", "from"
    for group, figures in content.grouped([column]):
        yield (group,)
        for figure in figures.values():
            sample = phrases.many(figure.n, figure.unit)
            yield f"  {figure.label}", phrases.value_of(figure), phrases.range_of(figure), sample


def _overview_rows(comparison: Comparison) -> Iterator[Row]:
    """A row for each column: its wins, its length and its score."""
    summaries = summaries_of(comparison)
    named = {key: figures_of(summaries)[key] for key in headline_keys(summaries)}
    yield "", *(answers.figure_name(key, figure) for key, figure in named.items()), ""
    for column in comparison:
        values = map(phrases.value_of, map(column.summary.figures.get, named))
        yield f"  {column.name}", *values, ""


def _paired_rows(old: ComparedSummary, new: ComparedSummary) -> Iterator[Row]:
    yield "", old.name, "from", new.name, "from", "change", "likely range"
    for group, figures in content.grouped([old, new]):
        yield (group,)
        for key, (_, label, *_, is_share) in figures.items():
            cells = [f"  {label}"]
            for figure in figures_in([old, new], key):
                cells += [phrases.value_of(figure), f"{figure.n:,}" if figure else ""]
            if change := new.changes.get(key):
                cells += [
                    phrases.change(change.interval.value, is_share),
                    phrases.change_span(change.interval, is_share),
                    content.verdict_words(change),
                ]
            yield cells


def _findings(title: str, findings: list[str]) -> list[str]:
    return [title, *paragraph(*findings, first="  - ")] if findings else []


def _refereeing(refereeing: Refereeing) -> Iterator[list[str]]:
    yield list(content.refereeing_sentences(refereeing))
    if refereeing.notes:
        yield ["Notes from the logs", *(f"  {place}: {text}" for place, text in refereeing.notes)]
    if refereeing.broken:
        rows: list[Row] = [("Rules most often broken", "games", "times", "first at")]
        for game, rule, games, times, place, message in refereeing.broken:
            rows.append((f"  {game}: {rule}", f"{games:,}", f"{times:,}", f"{place}: {message}"))
        yield table(rows, "<>><")


def table(rows: Iterable[Row], alignments: str) -> list[str]:
    """Lay rows out in columns, each aligned by < or >. A row of one cell is a heading."""
    texts = [list(map(printable, row)) for row in rows]
    widths = [
        max(cell_len(row[index]) for row in texts if len(row) > max(1, index))
        for index in range(max(map(len, texts)))
    ]
    lines = []
    for row in texts:
        cells = []
        for cell, width, alignment in zip(row, widths, alignments, strict=False):
            padding = " " * (width - cell_len(cell))
            cells.append(cell + padding if alignment == "<" else padding + cell)
        lines.append("  ".join(cells).rstrip())
    return lines
