"""Makes outlines of SVG's basic shapes. Each starts where SVG says, which places its dashes."""

from boardgen.draw.geometry.outline import Outline, ellipse, polyline, rectangle
from boardgen.draw.geometry.path_data import trace
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.svg.document import Tag
from boardgen.draw.svg.values import NotVectorError, length, numbers

_VERTICAL = {"y", "y1", "y2", "cy", "ry", "height"}


def diagonal(view: Rect) -> float:
    """What 100% is for a length that runs neither across nor down."""
    return float(((view.width**2 + view.height**2) / 2) ** 0.5)


def measures(tag: Tag, view: Rect, *names: str, default: str = "0") -> list[float]:
    return [
        length(tag.attributes.get(name, default), view.height if name in _VERTICAL else view.width)
        for name in names
    ]


def outline_of(tag: Tag, view: Rect) -> Outline:
    if tag.name == "path":
        return trace(tag.attributes["d"])
    if tag.name == "line":
        x1, y1, x2, y2 = measures(tag, view, "x1", "y1", "x2", "y2")
        return polyline([(x1, y1), (x2, y2)])
    if tag.name in ("polyline", "polygon"):
        values = numbers(tag.attributes.get("points", ""))
        return polyline(zip(values[::2], values[1::2], strict=False), tag.name == "polygon")
    across, down = _radii(tag, view)
    if tag.name == "rect":
        rect = Rect(*measures(tag, view, "x", "y", "width", "height"))
        return rectangle(rect, across, down) if min(rect[2:]) > 0 else Outline([])
    if not (across and down):
        return Outline([])
    x, y = measures(tag, view, "cx", "cy")
    _, first, *others, close = ellipse(Rect(x - across, y - down, 2 * across, 2 * down)).segments
    return Outline([("M", first[1][-2:]), *others, first, close])


def _radii(tag: Tag, view: Rect) -> tuple[float, float]:
    given = tag.attributes
    if tag.name == "circle":
        across = down = length(given.get("r", "0"), diagonal(view))
    else:
        across, down = measures(tag, view, "rx", "ry")
        across, down = across if "rx" in given else down, down if "ry" in given else across
    if min(across, down) < 0:
        raise NotVectorError("a negative radius")
    return across, down
