"""Holds the style keys that an element's children inherit from it."""

from typing import NamedTuple

from boardgen.draw.color import Color
from boardgen.draw.resources import Resources
from boardgen.layout.language import DEFAULT
from boardgen.layout.model.style import Style
from boardgen.layout.units import PT

SMALLEST_READABLE = 7 * PT
_ACROSS = {"left": 0.0, "justify": 0.0, "center": 0.5, "right": 1.0}
_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class Inherited(NamedTuple):
    color: Color
    font: str = "body"
    font_size: float = 10 * PT
    min_font_size: float = SMALLEST_READABLE
    bold: bool = False
    italic: bool = False
    caps: bool = False
    leading: float = 1.25
    tracking: float = 0
    across: float = 0
    """The alignment: 0 is left and 1 is right. For `down`, 0 is top and 1 is bottom."""
    down: float = 0
    justify: bool = False
    hyphenate: bool = False
    language: str = DEFAULT
    may_shrink: bool = False
    """The layout has set min_font_size, so shrinking is no surprise."""

    def under(self, style: Style, resources: Resources) -> "Inherited":
        """The style inside an element that has these keys of its own."""
        # Text in a badge is centred unless its element says otherwise.
        badge = style.shape not in (None, "rect")
        return Inherited(
            resources.color(style.color) if style.color else self.color,
            resources.check_font(style.font) if style.font else self.font,
            style.font_size or self.font_size,
            style.min_font_size or self.min_font_size,
            self.bold if style.bold is None else style.bold,
            self.italic if style.italic is None else style.italic,
            self.caps if style.caps is None else style.caps,
            style.leading or self.leading,
            self.tracking if style.tracking is None else style.tracking,
            _ACROSS[style.align] if style.align else 0.5 if badge else self.across,
            _DOWN[style.valign] if style.valign else 0.5 if badge else self.down,
            style.align == "justify" if style.align else self.justify and not badge,
            self.hyphenate if style.hyphenate is None else style.hyphenate,
            style.language or self.language,
            self.may_shrink or style.min_font_size is not None,
        )

    def size_at(self, scale: float) -> float:
        """The font size once shrunk by `scale`, which stops at `min_font_size`."""
        if scale == 1:
            return self.font_size
        return max(self.font_size * scale, min(self.font_size, self.min_font_size))
