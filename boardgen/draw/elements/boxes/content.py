"""Defines how a box measures and draws what is inside it."""

from boardgen.base.problems import Place
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.paint.painter import Painter

FLOOR = 0.0
"""The scale at which all text has its smallest size."""


class Content:
    """The inside of a box, which is empty here. `scale` shrinks its text, from 1 to FLOOR."""

    def widths(self, scale: float) -> tuple[float, float]:
        """Its least width, and its width if nothing wraps: CSS's min- and max-content."""
        return 0.0, 0.0

    def fits_across(self, width: float, scale: float) -> bool:
        """Whether it fits this width, or has children that can each shrink to fit."""
        return True

    def height(self, width: float, scale: float, least: bool = False) -> float:
        """The height at this width. With `least`, all that can shrink has shrunk to its limit."""
        return 0.0

    def culprit(self, width: float) -> tuple[str, Place] | None:
        """The description and place of what to blame for not fitting, if one stands out."""
        return None

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        """Paint it in `rect`, which is known to be large enough."""
