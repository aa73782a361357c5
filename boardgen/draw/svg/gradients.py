"""Reads the SVG gradients that can stay vectors: the opaque linear and radial ones."""

import math

from boardgen.draw.color import Color
from boardgen.draw.geometry.rects import Rect, stretch
from boardgen.draw.scene import Gradient
from boardgen.draw.svg import values
from boardgen.draw.svg.document import Tag
from boardgen.draw.svg.shapes import diagonal
from boardgen.draw.svg.values import CURRENT_COLOR, NotVectorError

_UNIT = Rect(0, 0, 1, 1)
_POINTS = {
    "linearGradient": {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"},
    "radialGradient": {"cx": "50%", "cy": "50%", "r": "50%"},
}
_SHORTEST = 1e-3


def gradient(chain: list[Tag], shape: Rect, view: Rect) -> Gradient | Color | None:
    """Read a gradient. `chain` is its tag, and then those that it inherits from."""
    given = {key: value for tag in reversed(chain) for key, value in tag.attributes.items()}
    stops = next(filter(None, map(_stops, chain)), [])
    if len(stops) < 2:
        return stops[0][1] if stops else None
    if given.get("spreadMethod", "pad") != "pad":
        raise NotVectorError("a gradient that repeats (spreadMethod)")
    if any(given.get(f"f{axis}") not in (None, given.get(f"c{axis}", "50%")) for axis in "xy"):
        raise NotVectorError("a gradient with a focus (fx and fy)")
    if "transform" in given:
        raise NotVectorError("a CSS transform on a gradient")
    matrix, whole = values.transform(given.get("gradientTransform", "")), view
    if given.get("gradientUnits") != "userSpaceOnUse":
        matrix, whole = matrix.then(stretch(_UNIT, shape)), _UNIT
    wholes = {"x": whole.width, "y": whole.height, "r": diagonal(whole)}
    points = tuple(
        values.length(given.get(name, default), wholes[name.strip("c12")])
        for name, default in _POINTS[chain[0].name].items()
    )
    span = math.dist(points[:2], points[2:]) if len(points) == 4 else points[2]
    if span < _SHORTEST or not matrix.scale:
        raise NotVectorError("a gradient of no length")
    return Gradient(points, tuple(stops), matrix)


def _stops(tag: Tag) -> list[tuple[float, Color]]:
    stops: list[tuple[float, Color]] = []
    for stop in (child.attributes for child in tag.children if child.name == "stop"):
        color = values.color(stop.get("stop-color", "black"))
        if color.alpha * values.opacity(stop.get("stop-opacity", "1")) < 1:
            raise NotVectorError("a see-through gradient (stop-opacity)")
        if color == CURRENT_COLOR:
            raise NotVectorError("currentColor in a gradient")
        offset = values.opacity(stop.get("offset", "0"))
        stops.append((max(offset, stops[-1][0]) if stops else offset, color))
    return stops
