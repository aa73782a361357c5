"""Reads CSS colours, mixes them and measures their contrast."""

import re
from functools import lru_cache
from typing import NamedTuple


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def faded(self, opacity: float) -> "Color":
        return Color(*self[:3], self.alpha * opacity)

    def over(self, backdrop: "Color") -> "Color":
        """The opaque colour that this one makes on a backdrop."""
        if self.alpha == 1:
            return self
        mixed = zip(self[:3], backdrop[:3], strict=True)
        return Color(*(top * self.alpha + under * (1 - self.alpha) for top, under in mixed))

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(channel * 255):02x}" for channel in self[:3])


WHITE = Color(1, 1, 1)
BLACK = Color(0, 0, 0)


@lru_cache(maxsize=1024)
def css_color(text: str) -> Color | None:
    if re.fullmatch(r"#(?:[0-9a-fA-F]{3,4}){1,2}", text) and len(text) != 8:
        digits = text[1:] if len(text) > 5 else "".join(digit * 2 for digit in text[1:])
        return Color(*(byte / 255 for byte in bytes.fromhex(digits)))
    from tinycss2.color3 import RGBA, parse_color

    parsed = parse_color(text[:100])
    if not isinstance(parsed, RGBA):
        return None
    return Color(*(min(1.0, max(0.0, channel)) for channel in parsed))


def luminance(color: Color) -> float:
    """Relative luminance on white paper, as WCAG defines it."""
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
        for channel in color.over(WHITE)[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=1024)
def contrast(ink: Color, backdrop: Color) -> float:
    """The WCAG contrast ratio, from 1 (none) to 21 (black on white)."""
    ratio = (luminance(ink.over(backdrop)) + 0.05) / (luminance(backdrop) + 0.05)
    return max(ratio, 1 / ratio)
