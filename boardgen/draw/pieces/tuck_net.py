"""Works out a tuck box's net: the flat shape that folds into it. From its printed side:

             tuck
     flap    top     flap
tab  left    front   right   back
     flap    bottom  flap
             tab
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from boardgen.draw.geometry.rects import Point, Rect, bounding

Edge = tuple[Point, Point]
_TUCK, _TAB, _NOTCH = 16.0, 11.0, 5.0
"""The most that each reaches. A small box has less."""
_CURVE_STEPS = 16


class NetPanel(NamedTuple):
    name: str
    kind: Literal["wall", "flap", "tab"]
    """A flap folds inside the box, and a tab is glued there."""
    corners: tuple[Point, ...]
    hinge: Edge | None
    """The edge that joins it to a panel nearer to the front."""

    @property
    def bounds(self) -> Rect:
        return bounding(list(self.corners))

    @property
    def edges(self) -> list[Edge]:
        return list(pairwise((*self.corners, self.corners[0])))


class TuckNet(NamedTuple):
    """The net of a tuck box, which follows from the sizes of the folded box."""

    width: float
    height: float
    depth: float

    @property
    def size(self) -> tuple[float, float]:
        whole = bounding([corner for panel in self.panels() for corner in panel.corners])
        return whole.right, whole.bottom

    def panels(self) -> list[NetPanel]:
        width, height, depth = self
        tuck, tab = min(_TUCK, height / 3), min(_TAB, width / 3, height / 3)
        flap = min(max(0.8 * depth, 8), width / 2 - 1, depth + min(tuck, tab))
        x0, x1, x2, x3, x4 = (
            tab + x for x in (0, depth, depth + width, 2 * depth + width, 2 * (depth + width))
        )
        y0, y1, y2, y3 = (tuck + y for y in (0, depth, depth + height, 2 * depth + height))
        back = ((x3, y1), *_notch((x3 + x4) / 2, y1, width), (x4, y1), (x4, y2), (x3, y2))
        flaps = (
            (((x0, y1), (x1, y1)), "left top"),
            (((x2, y1), (x3, y1)), "right top"),
            (((x1, y2), (x0, y2)), "left bottom"),
            (((x3, y2), (x2, y2)), "right bottom"),
        )
        return [
            _wall("front", x1, y1, x2, y2, None),
            _wall("left", x0, y1, x1, y2, ((x1, y1), (x1, y2))),
            _wall("right", x2, y1, x3, y2, ((x2, y1), (x2, y2))),
            NetPanel("back", "wall", back, ((x3, y1), (x3, y2))),
            _wall("top", x1, y0, x2, y1, ((x1, y1), (x2, y1))),
            _wall("bottom", x1, y2, x2, y3, ((x1, y2), (x2, y2))),
            NetPanel("tuck", "flap", tuple(_tongue(x1, x2, y0, tuck)), ((x1, y0), (x2, y0))),
            *(_tapered(f"{name} flap", "flap", edge, flap, depth / 7) for edge, name in flaps),
            _tapered("side tab", "tab", ((x0, y2), (x0, y1)), tab, tab / 2),
            _tapered("bottom tab", "tab", ((x2, y3), (x1, y3)), tab, tab / 2),
        ]

    def lines(self) -> tuple[list[Edge], list[Edge]]:
        """The edges to cut, and those to fold."""
        panels = self.panels()
        folds = [panel.hinge for panel in panels if panel.hinge]
        joined = {*folds, *((end, start) for start, end in folds)}
        return [edge for panel in panels for edge in panel.edges if edge not in joined], folds


def _wall(
    name: str, left: float, top: float, right: float, foot: float, hinge: Edge | None
) -> NetPanel:
    return NetPanel(name, "wall", ((left, top), (right, top), (right, foot), (left, foot)), hinge)


def _tapered(
    name: str, kind: Literal["flap", "tab"], hinge: Edge, reach: float, taper: float
) -> NetPanel:
    """A flap or tab that narrows, on the left of someone who walks along its hinge."""
    (x0, y0), (x1, y1) = hinge
    x, y = (x1 - x0) / math.dist(*hinge), (y1 - y0) / math.dist(*hinge)
    far_end = x1 + y * reach - x * taper, y1 - x * reach - y * taper
    far_start = x0 + y * reach + x * taper, y0 - x * reach + y * taper
    return NetPanel(name, kind, (*hinge, far_end, far_start), hinge)


def _tongue(left: float, right: float, y: float, reach: float) -> Iterator[Point]:
    """The tuck, with round corners so that it slides in."""
    radius = min(0.75 * reach, (right - left) / 3)
    yield from ((left, y), (right, y))
    for x, start in ((right - radius, 0), (left + radius, math.pi / 2)):
        for step in range(_CURVE_STEPS + 1):
            angle = start + math.pi / 2 * step / _CURVE_STEPS
            yield x + radius * math.cos(angle), y - reach + radius * (1 - math.sin(angle))


def _notch(x: float, y: float, width: float) -> Iterator[Point]:
    """A dip in the top of the back, for a thumb to reach the tuck."""
    depth = min(_NOTCH, width / 12)
    for step in range(2 * _CURVE_STEPS + 1):
        angle = math.pi * step / (2 * _CURVE_STEPS)
        yield x - 2 * depth * math.cos(angle), y + depth * math.sin(angle)
