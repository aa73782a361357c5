"""Turns a `fill` of several colours into a gradient across a box."""

import math
from typing import NamedTuple

from boardgen.draw.color import Color
from boardgen.draw.geometry.rects import Rect, shift, stretch
from boardgen.draw.resources import Resources
from boardgen.draw.scene import Gradient
from boardgen.layout.model.style import Style

_DOWN = 180.0


class GradientFill(NamedTuple):
    colors: tuple[Color, ...]
    direction: float | str
    """Degrees clockwise from straight up, or "radial"."""

    def across(self, rect: Rect) -> Gradient:
        """The gradient for a box. As in CSS, a linear one reaches the corners of the box."""
        if isinstance(self.direction, str):
            return Gradient((0, 0, 1), self._stops(), stretch(Rect(-1, -1, 2, 2), rect))
        x, y = math.sin(math.radians(self.direction)), -math.cos(math.radians(self.direction))
        reach = (abs(rect.width * x) + abs(rect.height * y)) / 2
        ends = tuple(round(part * reach, 4) for part in (-x, -y, x, y))
        return Gradient(ends, self._stops(), shift(*rect.center))

    def _stops(self) -> tuple[tuple[float, Color], ...]:
        """The colour stops. A clear one takes its neighbours' hues, or the fade would go grey."""
        stops, last = [], len(self.colors) - 1
        for index, color in enumerate(self.colors):
            neighbours = [self.colors[near] for near in (index - 1, index + 1) if 0 <= near <= last]
            shades = [color] if color.alpha else [near.faded(0) for near in neighbours]
            stops += [(index / last, shade) for shade in shades]
        return tuple(stops)


def fill_of(style: Style, resources: Resources) -> Color | GradientFill | None:
    """A style's fill, or None if there is nothing to paint."""
    if isinstance(style.fill, tuple):
        colors = tuple(map(resources.color, style.fill))
        return GradientFill(colors, _DOWN if style.gradient is None else style.gradient)
    color = resources.color(style.fill) if style.fill else None
    return color if color and color.alpha else None
