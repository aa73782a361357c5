"""What a box asks of the thing inside it."""

from boardgen.base.problems import Place
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.paint.painter import Painter

FLOOR = 0.0
"""The scale at which all text has its smallest size."""


class Content:
    """Empty, as it stands. `scale` shrinks all the text inside, from 1 down to FLOOR."""

    def widths(self, scale: float) -> tuple[float, float]:
        """The least that it can have, and what it takes if nothing wraps."""
        return 0.0, 0.0

    def fits_across(self, width: float, scale: float) -> bool:
        """True as well if the children can see to that themselves."""
        return True

    def height(self, width: float, scale: float, least: bool = False) -> float:
        """The height at this width. With `least`, all that can shrink has shrunk to its limit."""
        return 0.0

    def culprit(self, width: float) -> tuple[str, Place] | None:
        """What to blame for not fitting, if one thing stands out."""
        return None

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        """`rect` is known to be large enough."""
