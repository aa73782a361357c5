"""Tables for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from boardgen.base.problems import printable
from boardgen.lab import phrases
from boardgen.lab.comparison import Column, Comparison
from boardgen.lab.recorded import Refereeing
from boardgen.lab.reports import content

_WIDTH = 100

Row = Sequence[str]


def as_text(results: content.Results) -> str:
    blocks = [block for comparison in results.comparisons for block in _blocks(comparison)]
    if any(len(comparison) > 1 for comparison in results.comparisons):
        blocks.append(textwrap.wrap(content.LEGEND, _WIDTH))
    if results.refereeing:
        blocks += _refereeing(results.refereeing)
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks)


def _blocks(comparison: Comparison) -> Iterator[list[str]]:
    first, *others = comparison
    if not others:
        yield [f"{content.heading(comparison)}: {content.provenance(first.summary)}"]
        yield _table(_single_rows(first), "<>><")
        yield _findings("What stands out", first)
        return
    yield [content.heading(comparison), *_introductions(comparison)]
    if len(others) > 1:
        yield _table(_overview_rows(comparison), "<" + ">" * _WIDTH)
    for column in others:
        yield _table(_paired_rows(first, column), "<>>>>>>>><")
    for column in comparison:
        if column.summary.notes or column is not first:
            yield _findings(f"What stands out in {column.name}", column)


def _introductions(comparison: Comparison) -> Iterator[str]:
    first = comparison[0]
    for column in comparison:
        yield f"  {column.name}: {content.provenance(column.summary)}"
        yield from (f"    {value}" for value in column.values)
        if column is not first and column.summary.bots and not column.values:
            yield f"    the same values as {first.name}"


def _single_rows(column: Column) -> Iterator[Row]:
    yield "", "value", "95% interval", "sample"
    for group, figures in content.grouped([column]):
        yield (group,)
        for figure in figures.values():
            yield (
                f"  {figure.label}",
                phrases.amount(figure.value, figure.is_share),
                phrases.span(figure.interval, figure.is_share),
                phrases.many(figure.n, figure.unit),
            )


def _overview_rows(comparison: Comparison) -> Iterator[Row]:
    """A row for each column: its wins and its length."""
    keys = [f"wins.{seat + 1}" for seat in range(comparison[0].summary.players)] + ["rounds"]
    yield "", *(f"seat {seat} wins" for seat in range(1, len(keys))), "rounds"
    for column in comparison:
        figures = map(column.summary.figures.get, keys)
        yield column.name, *(phrases.amount(f.value, f.is_share) if f else "-" for f in figures)


def _paired_rows(old: Column, new: Column) -> Iterator[Row]:
    yield "", old.name, "n", new.name, "n", "change", "95% interval"
    for group, figures in content.grouped([old, new]):
        yield (group,)
        for key, (_, label, *_, is_share) in figures.items():
            cells = [f"  {label}"]
            for figure in (old.summary.figures.get(key), new.summary.figures.get(key)):
                shown = figure and (phrases.amount(figure.value, is_share), f"{figure.n:,}")
                cells += shown or ("-", "")
            if change := new.changes.get(key):
                cells += [
                    phrases.change(change.interval.value, is_share),
                    phrases.change_span(change.interval, is_share),
                    change.verdict,
                ]
            yield cells


def _findings(title: str, column: Column) -> list[str]:
    wrapper = textwrap.TextWrapper(_WIDTH, initial_indent="  - ", subsequent_indent="    ")
    return [title, *(line for note in content.findings(column) for line in wrapper.wrap(note))]


def _refereeing(refereeing: Refereeing) -> Iterator[list[str]]:
    yield content.refereeing_sentences(refereeing)
    if refereeing.broken:
        rows: list[Row] = [("Rules most often broken", "games", "times", "first at")]
        for game, rule, games, times, place, message in refereeing.broken:
            rows.append((f"  {game}: {rule}", f"{games:,}", f"{times:,}", f"{place}: {message}"))
        yield _table(rows, "<>><")


def _table(rows: Iterable[Row], alignments: str) -> list[str]:
    """A row of one cell is a heading, which may run across the columns."""
    table = [list(map(printable, row)) for row in rows]
    widths = [
        max(cell_len(row[index]) for row in table if len(row) > max(1, index))
        for index in range(max(map(len, table)))
    ]
    lines = []
    for row in table:
        cells = []
        for cell, width, alignment in zip(row, widths, alignments, strict=False):
            padding = " " * (width - cell_len(cell))
            cells.append(cell + padding if alignment == "<" else padding + cell)
        lines.append("  ".join(cells).rstrip())
    return lines
