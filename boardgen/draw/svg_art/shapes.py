"""The outlines of SVG's basic shapes."""

from boardgen.draw.geometry import Rect
from boardgen.draw.outline import Outline, ellipse, polyline, rectangle
from boardgen.draw.path_data import parse_path_data
from boardgen.draw.svg_art.document import Tag
from boardgen.draw.svg_art.values import length, numbers

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_VERTICAL = {"y", "y1", "y2", "cy", "ry", "height"}


def measures(tag: Tag, view: Rect, *names: str) -> list[float]:
    return [
        length(tag.attributes.get(name, "0"), view.height if name in _VERTICAL else view.width)
        for name in names
    ]


def outline_of(tag: Tag, view: Rect) -> Outline:
    if tag.name == "path":
        return parse_path_data(tag.attributes.get("d", ""))
    if tag.name == "line":
        x1, y1, x2, y2 = measures(tag, view, "x1", "y1", "x2", "y2")
        return polyline([(x1, y1), (x2, y2)])
    if tag.name in ("polyline", "polygon"):
        values = numbers(tag.attributes.get("points", ""))
        return polyline(zip(values[::2], values[1::2], strict=False), tag.name == "polygon")
    across, down = measures(tag, view, *(["r", "r"] if tag.name == "circle" else ["rx", "ry"]))
    across, down = across or down, down or across
    if tag.name == "rect":
        rect = Rect(*measures(tag, view, "x", "y", "width", "height"))
        return rectangle(rect, across, down) if min(rect[2:]) > 0 else Outline([])
    x, y = measures(tag, view, "cx", "cy")
    rect = Rect(x - across, y - down, 2 * across, 2 * down)
    return ellipse(rect) if min(across, down) > 0 else Outline([])
