"""Opaque linear and radial gradients."""

from boardgen.draw.color import Color
from boardgen.draw.geometry import Rect, stretch
from boardgen.draw.scene import Gradient
from boardgen.draw.svg_art import values
from boardgen.draw.svg_art.document import Tag
from boardgen.draw.svg_art.values import CURRENT_COLOR, unsupported

_UNIT = Rect(0, 0, 1, 1)
_POINTS = {
    "linearGradient": {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"},
    "radialGradient": {"cx": "50%", "cy": "50%", "r": "50%"},
}


def gradient(chain: list[Tag], shape: Rect, view: Rect) -> Gradient | Color | None:
    """`chain` is the gradient's tag and then those that it inherits from."""
    if chain[0].name not in _POINTS:
        raise unsupported(f"<{chain[0].name}>")
    given = {key: value for tag in reversed(chain) for key, value in tag.attributes.items()}
    if given.get("spreadMethod", "pad") != "pad":
        raise unsupported("spreadMethod")
    if any(given.get(f"f{axis}") not in (None, given.get(f"c{axis}", "50%")) for axis in "xy"):
        raise unsupported("fx and fy, a gradient's focus")
    stops = next(filter(None, map(_stops, chain)), [])
    if len(stops) < 2 or not min(shape.width, shape.height):
        return stops[0][1] if stops else None
    matrix, whole = values.transform(given.get("gradientTransform", "")), view
    if given.get("gradientUnits") != "userSpaceOnUse":
        matrix, whole = matrix.then(stretch(_UNIT, shape)), _UNIT
    points = tuple(
        values.length(given.get(name, default), whole.height if "y" in name else whole.width)
        for name, default in _POINTS[chain[0].name].items()
    )
    return Gradient(points, tuple(stops), matrix)


def _stops(tag: Tag) -> list[tuple[float, Color]]:
    stops: list[tuple[float, Color]] = []
    for stop in (child.attributes for child in tag.children if child.name == "stop"):
        color = values.color(stop.get("stop-color", "black"))
        if color.alpha * values.opacity(stop.get("stop-opacity", "1")) < 1:
            raise unsupported("stop-opacity, a see-through gradient")
        if color == CURRENT_COLOR:
            raise unsupported("currentColor in a gradient")
        offset = values.opacity(stop.get("offset", "0"))
        stops.append((max(offset, stops[-1][0]) if stops else offset, color))
    return stops
