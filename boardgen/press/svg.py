"""Writes a page as a self-contained SVG file. Text is outlines, as few viewers embed fonts."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

import svgwrite

from boardgen.base.problems import printable
from boardgen.draw.color import Color
from boardgen.draw.geometry.outline import Outline, rectangle
from boardgen.draw.geometry.rects import IDENTITY, Matrix, shift
from boardgen.draw.scene import Gradient, Group, Mark, Picture, Shadow, Shape, Stamp, Stroke, Text
from boardgen.draw.text.text_marks import placed_clusters
from boardgen.press.sheet import Page


def svg_bytes(page: Page, title: str, transparent: bool = False) -> bytes:
    """A page as SVG. With `transparent`, what it leaves unpainted is clear rather than white."""
    width, height = _number(page.width), _number(page.height)
    size, view = (f"{width}mm", f"{height}mm"), f"0 0 {width} {height}"
    drawing = svgwrite.Drawing(size=size, viewBox=view, debug=False)
    drawing.set_desc(title=printable(title))
    if not transparent:
        drawing.add(drawing.rect(size=(width, height), fill="#fff"))
    _SvgWriter(drawing).draw(page.marks, drawing)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


class _SvgWriter:
    def __init__(self, drawing: Any) -> None:
        self.svg = drawing
        self.ids: dict[Hashable, str] = {}

    def draw(self, marks: Iterable[Mark], parent: Any) -> Any:
        for mark in marks:
            if isinstance(mark, Text):
                parent.add(self.text(mark))
            elif isinstance(mark, Shape):
                parent.add(self.shape(mark))
            elif isinstance(mark, Group):
                parent.add(self.group(mark))
            elif isinstance(mark, Stamp):
                parent.add(self.stamp(mark))
            elif isinstance(mark, Shadow):
                parent.add(self.shadow(mark))
            else:
                parent.add(self.picture(mark))
        return parent

    def defined(self, key: Hashable, make: Callable[[], Any]) -> str:
        """A link to a definition, which is made the first time that it is needed."""
        if key not in self.ids:
            self.ids[key] = f"d{len(self.ids)}"
            self.svg.defs.add(make())["id"] = self.ids[key]
        return "#" + self.ids[key]

    def group(self, group: Group) -> Any:
        element = self.svg.g(**_transform(group.matrix))
        if group.opacity < 1:
            element["opacity"] = _number(group.opacity)
        if clip := group.clip:
            rule = "evenodd" if group.clip_even_odd else "nonzero"
            link = self.defined((repr(clip), rule), lambda: self.clip_path(clip, rule))
            element["clip-path"] = f"url({link})"
        return self.draw(group.marks, element)

    def clip_path(self, outline: Outline, rule: str) -> Any:
        element = self.svg.clipPath()
        element.add(self.svg.path(_path(outline), clip_rule=rule))
        return element

    def shape(self, shape: Shape) -> Any:
        style = _transform(shift(shape.x, shape.y)) | _stroke(shape.stroke)
        if isinstance(fill := shape.fill, Gradient):
            style["fill"] = f"url({self.defined(fill, lambda: self.gradient(fill))})"
        else:
            style |= _paint("fill", fill) if fill else {"fill": "none"}
        if shape.even_odd:
            style["fill-rule"] = "evenodd"
        return self.svg.path(_path(shape.outline), **style)

    def gradient(self, gradient: Gradient) -> Any:
        points = gradient.points
        if len(points) == 4:
            element = self.svg.linearGradient(points[:2], points[2:])
        else:
            element = self.svg.radialGradient(points[:2], points[2])
        element["gradientUnits"] = "userSpaceOnUse"
        element["gradientTransform"] = _matrix(gradient.matrix)
        for offset, color in gradient.stops:
            element.add_stop_color(offset, color.hex, color.alpha if color.alpha < 1 else None)
        return element

    def stamp(self, stamp: Stamp) -> Any:
        art = stamp.art
        link = self.defined(art, lambda: self.group(Group(art.marks, clip=rectangle(art.view))))
        return self.svg.use(link, **_transform(stamp.matrix))

    def shadow(self, shadow: Shadow) -> Any:
        marks, rect, color, blur = shadow

        def blurring() -> Any:
            corner, size = tuple(map(_number, rect[:2])), tuple(map(_number, rect[2:]))
            element = self.svg.filter(corner, size, filterUnits="userSpaceOnUse")
            element["color-interpolation-filters"] = "sRGB"
            element.feGaussianBlur("SourceAlpha", stdDeviation=_number(blur / 2), result="shape")
            element.feFlood(flood_color=color.hex, flood_opacity=_number(color.alpha), result="ink")
            element.feComposite("ink", in2="shape", operator="in")
            return element

        link = self.defined((rect, color, blur), blurring)
        element = self.svg.g(filter=f"url({link})")
        element["aria-hidden"] = "true"
        return self.draw(marks, element)

    def picture(self, picture: Picture) -> Any:
        raster, (x, y, width, height) = picture

        def image() -> Any:
            return self.svg.image(raster.as_url(), size=(raster.width, raster.height))

        matrix = Matrix(width / raster.width, 0, 0, height / raster.height, x, y)
        return self.svg.use(self.defined(raster, image), **_transform(matrix))

    def text(self, text: Text) -> Any:
        matrix = Matrix(text.size, 0, 0, text.size, text.x, text.y)
        element = self.svg.g(role="img", **_transform(matrix), **_paint("fill", text.color))
        element["aria-label"] = printable("".join(run.text for run in text.runs))
        typeface = text.runs[0].typeface
        for cluster, left in placed_clusters(text):
            if not (cluster.is_blank or cluster.is_art):
                letter = self.letter(typeface.outline(cluster.glyphs))
                element.add(self.svg.use(letter, x=_number(left)))
        return element

    def letter(self, outline: Outline) -> str:
        return self.defined(outline, lambda: self.svg.path(_path(outline)))


def _number(value: float, places: int = 4) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def _path(outline: Outline) -> str:
    return "".join(verb + " ".join(map(_number, numbers)) for verb, numbers in outline.segments)


def _matrix(matrix: Matrix) -> str:
    return f"matrix({' '.join(_number(value, 7) for value in matrix)})"


def _transform(matrix: Matrix) -> dict[str, str]:
    return {} if matrix == IDENTITY else {"transform": _matrix(matrix)}


def _paint(role: str, color: Color) -> dict[str, str]:
    opacity = {f"{role}-opacity": _number(color.alpha)} if color.alpha < 1 else {}
    return {role: color.hex} | opacity


def _stroke(stroke: Stroke | None) -> dict[str, str]:
    if not stroke:
        return {}
    style = _paint("stroke", stroke.color) | {
        "stroke-width": _number(stroke.width),
        "stroke-linecap": stroke.cap,
        "stroke-linejoin": stroke.join,
        "stroke-miterlimit": _number(stroke.miter_limit),
    }
    if stroke.dash:
        style["stroke-dasharray"] = " ".join(map(_number, stroke.dash))
        style["stroke-dashoffset"] = _number(stroke.dash_offset)
    return style
