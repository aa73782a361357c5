"""Warns of text that had to shrink a good deal to fit."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardgen.base.problems import Place, Problem
from boardgen.layout.units import PT

NOTICEABLE = 0.8
"""Text at less than this part of its size no longer matches its neighbours."""
_LINES_NAMED = 6


class ShrunkText(NamedTuple):
    described: str
    place: Place
    wanted: float
    printed: float


def shrink_warnings(texts: Iterable[ShrunkText]) -> Iterator[Problem]:
    """One warning for all the texts that shrank alike, placed at the smallest of them."""
    alike: dict[float, list[ShrunkText]] = {}
    for text in sorted(texts, key=lambda text: text.printed):
        alike.setdefault(round(text.printed / text.wanted, 4), []).append(text)
    for first, *others in alike.values():
        sizes = f"from {first.wanted / PT:.3g} pt to {first.printed / PT:.1f} pt"
        message = f"{first.described} shrank {sizes} to fit{_other_lines(others, first.place)}"
        hint = "shorten it or give it more room; to allow this, set min_font_size"
        yield Problem(message, first.place, hint, "warning")


def _other_lines(others: list[ShrunkText], first: Place) -> str:
    places = dict.fromkeys(
        str(text.place.line)
        if text.place.file == first.file
        else f"{text.place.file}:{text.place.line}"
        for text in sorted(others, key=lambda text: text.place)
        if text.place[:2] != first[:2]
    )
    if not places:
        return ""
    named, more = ", ".join(list(places)[:_LINES_NAMED]), len(places) - _LINES_NAMED
    rest = f" and {more} more" if more > 0 else ""
    return f", and so did the text on line{'s' * (len(places) > 1)} {named}{rest}"
