"""Breaks a galley's strips into columns and pages, by first fit."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from boardgen.base.problems import Problem
from boardgen.draw.geometry.rects import TOLERANCE
from boardgen.draw.rulebook.strips import Strip

PlacedStrips = list[tuple[float, Strip]]
"""Strips with the top of each."""


class PageColumn(NamedTuple):
    number: int
    """Its index across the page, from 0."""
    strips: PlacedStrips


class _KeptTogether(NamedTuple):
    """Strips that stay together."""

    strips: list[Strip]
    height: float
    is_wide: bool
    follower: float = 0
    """Under a heading that spans the columns: the room for the start of its text."""


def paginate(
    strips: Sequence[Strip], height: float, columns: int, problems: list[Problem]
) -> list[list[PageColumn]]:
    """The columns of each page. They are balanced above a wide strip, and at the end."""
    pages: list[list[PageColumn]] = [[]]
    top = 0.0
    for runs in _stretches(_runs(strips, height, columns)):
        count, start = 1 if runs[0].is_wide else columns, 0
        while start < len(runs):
            if top >= height:
                pages.append([])
                top = 0
            start_at = top and top + runs[start].strips[0].above
            filled, end = _fill(runs, start, start_at, height, count)
            if end == len(runs) and count > 1:
                filled = _balanced(runs, start, start_at, height, count)
            if end == start and not top:
                problems.append(_too_tall(runs[start], height))
                end += 1
            pages[-1] += (PageColumn(number, placed) for number, placed in enumerate(filled))
            bottom = max((y + strip.height for *_, (y, strip) in filled), default=top)
            is_full = end < len(runs) or runs[-1].strips[-1].ends_page
            top, start = height if is_full and bottom else bottom, end
    return pages


def _runs(strips: Sequence[Strip], most: float, columns: int) -> Iterator[_KeptTogether]:
    """Group the strips that keep together. A group is split only if it is taller than a page."""
    run: list[Strip] = []
    for strip in strips:
        if run and (not run[-1].keeps_next or _height([*run, strip]) > most):
            yield from _by_width(run, columns)
            run = []
        run.append(strip)
    if run:
        yield from _by_width(run, columns)


def _by_width(run: list[Strip], columns: int) -> Iterator[_KeptTogether]:
    """Split a run after its last wide strip. The rest starts the columns below that."""
    split = max((at + 1 for at, strip in enumerate(run) if strip.is_wide), default=0)
    wide, narrow = (run[:split], run[split:]) if columns > 1 else ([], run)
    if wide:
        yield _KeptTogether(wide, _height(wide), True, _height(run) - _height(wide))
    if narrow:
        yield _KeptTogether(narrow, _height(narrow), False)


def _stretches(runs: Iterator[_KeptTogether]) -> Iterator[list[_KeptTogether]]:
    """Group the runs that have one width, up to a page break."""
    for _, same in groupby(runs, lambda run: run.is_wide):
        stretch: list[_KeptTogether] = []
        for run in same:
            stretch.append(run)
            if run.strips[-1].ends_page:
                yield stretch
                stretch = []
        if stretch:
            yield stretch


def _height(strips: Sequence[Strip]) -> float:
    return sum(strip.above + strip.height for strip in strips) - strips[0].above


def _fill(
    runs: Sequence[_KeptTogether], start: int, top: float, bottom: float, count: int
) -> tuple[list[PlacedStrips], int]:
    """Fill up to `count` columns. Also gives the index of the first run that is left over."""
    filled: list[PlacedStrips] = []
    for _ in range(count):
        placed: PlacedStrips = []
        y = top
        while start < len(runs):
            run = runs[start]
            header = None if placed else run.strips[0].header
            lead = run.strips[0].above if placed else header.height if header else 0
            if y + lead + run.height + run.follower > bottom + TOLERANCE:
                break
            placed += [(y, header)] if header else []
            y += lead - run.strips[0].above
            for strip in run.strips:
                placed.append((y + strip.above, strip))
                y += strip.above + strip.height
            start += 1
        filled += [placed] if placed else []
    return filled, start


def _balanced(
    runs: Sequence[_KeptTogether], start: int, top: float, bottom: float, count: int
) -> list[PlacedStrips]:
    """The shortest columns that hold the rest of the runs, to the millimetre."""
    bottoms = [*range(int(top), int(bottom)), bottom]
    least = bisect_left(
        bottoms, True, key=lambda end: _fill(runs, start, top, end, count)[1] == len(runs)
    )
    return _fill(runs, start, top, bottoms[least], count)[0]


def _too_tall(run: _KeptTogether, room: float) -> Problem:
    message = f"this needs {run.height:.0f} mm of height, and a page has {room:.0f} mm"
    tallest = max(run.strips, key=lambda strip: strip.height)
    return Problem(message, tallest.place, "split it up, or give the document a larger size")
