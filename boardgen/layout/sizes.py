"""Reads the size of a piece: two lengths, one length for a square, or a name such as poker."""

import re

from boardgen.base.problems import suggest
from boardgen.layout import units
from boardgen.layout.error_messages import BadValueError

Size = tuple[float, float]


class PageSize(tuple[float, float]):
    """The size of a component that is a whole page, not a piece to cut out."""


CARD_SIZES: dict[str, Size] = {
    "poker": units.dimensions("2.5x3.5in"),
    "bridge": units.dimensions("2.25x3.5in"),
    "mini": units.dimensions("1.75x2.5in"),
    "tarot": units.dimensions("2.75x4.75in"),
    "square": units.dimensions("3.5x3.5in"),
    "euro": (59.0, 92.0),
    "euro-poker": (63.0, 88.0),
    "mini-euro": (44.0, 68.0),
    "mini-us": (41.0, 63.0),
}
PAPER_SIZES: dict[str, Size] = {"a5": (148.0, 210.0), "a6": (105.0, 148.0)}
PAGE = PageSize((196.0, 260.0))
"""What A4 and Letter can both print above the footer."""
NAMED_SIZES = CARD_SIZES | PAPER_SIZES | {"page": PAGE, "landscape": PageSize(PAGE[::-1])}


def piece_size(value: object) -> Size:
    if isinstance(value, str) and value.strip()[:1].isalpha():
        return _named(value)
    if isinstance(value, str) and value[:1].isdigit() and not set(value) & set("xX×,"):
        value = [value, value]
    return units.dimensions(value)


def _named(text: str) -> Size:
    """The size that has a name. `landscape` after the name lays it on its side."""
    name = "-".join(re.split(r"[\s_-]+", text.strip().lower()))
    if (upright := name.removesuffix("-landscape")) not in NAMED_SIZES:
        hint = f"write two lengths, as in [63mm, 88mm], or a name; {suggest(upright, NAMED_SIZES)}"
        if upright in ("a4", "letter"):
            hint = "write page, which fits both A4 and Letter"
        raise BadValueError(f"there is no size {text}", hint)
    size = NAMED_SIZES[upright]
    if upright == name:
        return size
    sideways = max(size), min(size)
    return PageSize(sideways) if isinstance(size, PageSize) else sideways
