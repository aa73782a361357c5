"""Lays out the children of a `column` from top to bottom."""

from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.container import Container, share_out
from boardgen.draw.elements.boxes.content import FLOOR
from boardgen.draw.geometry.rects import TOLERANCE, Rect
from boardgen.draw.paint.painter import Painter
from boardgen.layout.units import Share


class Column(Container):
    """When room is short, the children that grow give way first: pictures, then text."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._can_squeeze = any(map(_is_elastic, self.children))
        self._needed: dict[tuple[float, float, float | None], list[float]] = {}

    def height(self, width: float, scale: float, least: bool = False) -> float:
        return sum(self._needs(width, scale, FLOOR if least else None)) + self._gaps()

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        heights = self._heights(rect, scale)
        tops, gap = self.offsets(heights, rect.height, self.gap_y, self.look.down)
        for child, top, height in zip(self.children, tops, heights, strict=True):
            if isinstance(child.set_height, Share):
                child = child.filling("set_height")
            self.draw_child(painter, child, Rect(rect.x, rect.y + top, rect.width, height), scale)
        if self.stroke:
            levels = [rect.y + top - gap / 2 for top in tops[1:]]
            self.draw_dividers(painter, [((rect.x, y), (rect.right, y)) for y in levels])

    def _gaps(self) -> float:
        return self.gap_y * (len(self.children) - 1)

    def _needs(self, width: float, scale: float, squeezed_to: float | None = None) -> list[float]:
        """The height of each child. Those that grow are measured at the scale `squeezed_to`."""
        key = (width, scale, squeezed_to if self._can_squeeze else None)
        if key not in self._needed:
            self._needed[key] = [
                child.height(child.width_in(width, scale), squeezed_to, least=True)
                if squeezed_to is not None and _is_elastic(child)
                else child.height(child.width_in(width, scale), scale)
                for child in self.children
            ]
        return self._needed[key]

    def _heights(self, rect: Rect, scale: float) -> list[float]:
        if not self._can_squeeze:
            return self._needs(rect.width, scale)
        room = rect.height - self._gaps()
        weights = [child.grow if child.set_height is None else 0 for child in self.children]
        for squeezed_to in (None, scale, FLOOR):
            needs = self._needs(rect.width, scale, squeezed_to)
            floors = [
                room * child.set_height.fraction if isinstance(child.set_height, Share) else need
                for child, need in zip(self.children, needs, strict=True)
            ]
            if sum(floors) <= room + TOLERANCE:
                return share_out(room, floors, weights) if any(weights) else floors
        # The percentages ask for more than there is, so they share what is left.
        shares = [child.set_height for child in self.children]
        return share_out(room, needs, [s.fraction if isinstance(s, Share) else 0 for s in shares])


def _is_elastic(child: Box) -> bool:
    return bool(child.grow) or isinstance(child.set_height, Share)
