"""Defines the paper sizes, and the settings of a print job."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from boardgen.base.problems import suggest
from boardgen.draw.geometry.rects import Rect
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.language import ENGLISH, Language
from boardgen.layout.units import dimensions

if TYPE_CHECKING:
    from boardgen.draw.fonts.typeface import Typeface

MARGIN = 6.35
FOOTER = 4.5
_HAIRLINE = 0.15
"""Kept clear inside the margin, so that a cut line on the boundary stays out of it."""
_NAMED = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}


class Paper(NamedTuple):
    name: str
    width: float
    height: float


def paper_named(text: str) -> Paper:
    """The paper for a name such as a4, or for a size such as 200x300mm."""
    name = re.sub(r"\s", "", text.lower())
    if name in _NAMED:
        return Paper(name, *_NAMED[name])
    if not name[:1].isdigit():
        raise BadValueError(f"there is no paper {text}", f"{suggest('', _NAMED)}, or 200x300mm")
    width, height = dimensions(name)
    return Paper(f"{round(width, 1):g}x{round(height, 1):g}mm", width, height)


@dataclass(frozen=True)
class Job:
    paper: Paper
    margin: float = MARGIN
    bleed: float = 0
    backs: Literal["fold", "duplex"] = "fold"
    flip: Literal["long", "short"] = "long"
    offset: tuple[float, float] = (0, 0)
    """Moves the backs right and down, as seen on the back of the sheet."""
    language: Language = ENGLISH
    fallbacks: "tuple[Typeface, ...]" = ()
    """For the letters in captions that the bundled text font lacks."""

    @property
    def printable(self) -> Rect:
        return Rect(0, 0, self.paper.width, self.paper.height).grown(-self.margin - _HAIRLINE)

    def room(self, footer_at_side: bool = False) -> Rect:
        """The printable area, less the footer."""
        if footer_at_side:
            return self.printable.inset(0, FOOTER, 0, 0)
        return self.printable.inset(0, 0, FOOTER, 0)

    def packing_room(self, footer_at_side: bool = False) -> Rect:
        """The room with its hairline allowance, so that pieces which fill it exactly still fit."""
        return self.room(footer_at_side).grown(_HAIRLINE)
