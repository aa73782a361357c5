"""Spaces the children of a `track` evenly along a route."""

import math
from bisect import bisect_left
from itertools import accumulate, combinations, pairwise

from boardgen.base.problems import Problem
from boardgen.draw.elements.boxes.grid import Grid
from boardgen.draw.geometry.outline import Outline, polyline
from boardgen.draw.geometry.path_data import parse_path_data
from boardgen.draw.geometry.rects import TOLERANCE, Point, Rect, stretch
from boardgen.draw.paint.painter import Painter
from boardgen.draw.scene import Shape
from boardgen.layout.error_messages import BadValueError

_PATH_SPACE = Rect(0, 0, 100, 100)


class Track(Grid):
    """Follows the first path with room for every child, or else snakes through a grid."""

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        route, slots = self._follow_path(painter, rect, scale) or self._snake(rect, scale)
        if self.stroke and len(slots) > 1:
            painter.line(Shape(route, None, self.stroke._replace(cap="round", join="round")))
        for child, slot in zip(self.children, slots, strict=True):
            self.draw_child(painter, child, slot, scale)

    def _follow_path(
        self, painter: Painter, rect: Rect, scale: float
    ) -> tuple[Outline, list[Rect]] | None:
        widths = [min(rect.width, child.widths(scale)[1]) for child in self.children]
        sizes = [(w, box.height(w, scale)) for box, w in zip(self.children, widths, strict=True)]
        for data in self.element.path or ():
            try:
                route = parse_path_data(data).transformed(stretch(_PATH_SPACE, rect))
            except BadValueError as cause:
                painter.problems.append(Problem(str(cause), data.place, cause.hint))
                continue
            if not route.segments:
                continue
            stops = zip(_evenly_along(route, len(sizes)), sizes, strict=True)
            slots = [Rect(x, y, 0, 0).aligned(*size, 0.5, 0.5) for (x, y), size in stops]
            with_gaps = [slot.grown(min(self.gap_x, self.gap_y) / 2) for slot in slots]
            crowded = any(one.overlaps(other) for one, other in combinations(with_gaps, 2))
            if not crowded and all(map(rect.holds, slots)):
                return route, slots
            # A list of paths is written to be outgrown. A lone path is meant to be seen.
            if len(self.element.path or ()) == 1:
                painter.warn(
                    f"the track does not follow this path, which has no room for its {len(sizes)} "
                    "spaces",
                    data.place,
                    "make them or the gap smaller, or keep the path further from the edges",
                )
        return None

    def _snake(self, rect: Rect, scale: float) -> tuple[Outline, list[Rect]]:
        rows = self.cells(rect, scale)
        slots = [
            cell._replace(x=top.x)
            for index, row in enumerate(rows)
            for cell, top in zip(row, rows[0][:: -1 if index % 2 else 1], strict=False)
        ]
        return polyline(slot.center for slot in slots), slots


def _evenly_along(route: Outline, count: int) -> list[Point]:
    """Evenly spaced points on a route. If it is closed, the last stops short of the first."""
    points = [point for line in route.polylines for point in line]
    points.append(points[-1])
    walked = [0.0, *accumulate(math.dist(*step) for step in pairwise(points))]
    steps = count if route.segments[-1][0] == "Z" else max(1, count - 1)
    stops = []
    for number in range(count):
        distance = walked[-1] * number / steps
        after = min(max(1, bisect_left(walked, distance)), len(points) - 1)
        (x0, y0), (x1, y1) = points[after - 1 : after + 1]
        part = (distance - walked[after - 1]) / max(walked[after] - walked[after - 1], TOLERANCE)
        stops.append((x0 + (x1 - x0) * part, y0 + (y1 - y0) * part))
    return stops
