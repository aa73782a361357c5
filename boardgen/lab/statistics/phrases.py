"""Formats figures, ranges and changes for reports."""

import shlex
from collections.abc import Iterable

from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.intervals import Interval


def amount(value: float, is_share: bool) -> str:
    return f"{value:.1%}" if is_share else f"{value:,.2f}"


def change(value: float, is_share: bool) -> str:
    """A change in a share is in percentage points."""
    text = f"{100 * value:+.1f}" if is_share else f"{value:+,.2f}"
    return text if float(text.replace(",", "")) else text[1:]


def value_of(figure: Figure | None, missing: str = "-") -> str:
    return amount(figure.value, figure.is_share) if figure else missing


def range_of(figure: Figure) -> str:
    """A figure's likely range, such as "47.9 to 52.3%". A mean of one game has none."""
    if figure.low is None or figure.high is None:
        return ""
    low, high = (amount(end, figure.is_share) for end in (figure.low, figure.high))
    return f"{low.rstrip('%')} to {high}"


def change_span(interval: Interval, is_share: bool) -> str:
    if interval.low is None or interval.high is None:
        return ""
    return f"{change(interval.low, is_share)} to {change(interval.high, is_share)}"


def set_options(settings: Iterable[str]) -> str:
    """The settings as they would be typed on a command line."""
    return shlex.join(word for setting in settings for word in ("--set", setting))


def many(count: int, plural: str) -> str:
    return f"{count:,} {plural.removesuffix('s') if count == 1 else plural}"


def size(value: float, is_share: bool) -> str:
    """How large a difference is, to about two digits."""
    number = 100 * value if is_share else value
    text = f"{number:,.0f}" if number >= 10 else f"{float(f'{number:.2g}'):g}"
    return f"{text} point{'s' * (text != '1')}" if is_share else text
