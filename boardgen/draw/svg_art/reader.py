"""Walking an SVG tree and turning it into marks."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from boardgen.base import limits
from boardgen.base.problems import Place, error
from boardgen.base.user_files import read_text
from boardgen.draw.color import Color
from boardgen.draw.geometry import IDENTITY, Matrix, Rect, shift, stretch
from boardgen.draw.outline import Outline, Segment
from boardgen.draw.scene import Art, Gradient, Group, Mark, Shape, Stroke
from boardgen.draw.svg_art import values
from boardgen.draw.svg_art.document import Tag, apply_css, parse_svg
from boardgen.draw.svg_art.gradients import gradient
from boardgen.draw.svg_art.shapes import SHAPES, measures, outline_of
from boardgen.draw.svg_art.values import CURRENT_COLOR, unsupported
from boardgen.layout.error_messages import BadValueError

Paint = dict[str, str]

_INHERITED: Paint = {
    "color": "currentColor",
    "visibility": "visible",
    "paint-order": "normal",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
}
_NOT_DRAWN_IN_PLACE = {
    *("defs", "title", "desc", "metadata", "style", "symbol", "clipPath", "mask", "marker"),
    *("linearGradient", "radialGradient", "pattern", "filter"),
}
_REFUSED_ATTRIBUTES = {
    *("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end"),
    *("mix-blend-mode", "vector-effect", "transform-origin"),
}
_REFERENCE = re.compile(r"""url\(\s*["']?([^"')]*)["']?\s*\).*""", re.DOTALL)


def load_svg(path: Path, named_at: Place | None) -> Art:
    return read_svg(read_text(path, limits.ART_BYTES, named_at), str(path))


@lru_cache(maxsize=128)  # A preview reads the same art again after every save.
def read_svg(text: str, file: str) -> Art:
    root = parse_svg(text, file)
    reader = _Reader(root)
    try:
        if root.name != "svg":
            raise BadValueError("this is not an SVG file")
        apply_css(root)
        reader.view = _view(root)
        return Art(reader.marks(root, _INHERITED, 1.0, 0), reader.view)
    except BadValueError as cause:
        place = reader.current.place
        source = text.lstrip().split("\n")[place.line - 1]
        raise error(str(cause), place._replace(source=source), cause.hint) from None


class _Reader:
    def __init__(self, root: Tag) -> None:
        self.by_id = {tag.attributes["id"]: tag for tag in root.walk() if "id" in tag.attributes}
        self.current, self.view = root, Rect(0, 0, 1, 1)
        self.visits = self.segments = 0
        self.outlines: dict[Tag, Outline] = {}

    def marks(self, tag: Tag, paint: Paint, opacity: float, depth: int) -> list[Mark]:
        self.visit(tag, depth)
        given = tag.attributes
        if given.get("display") == "none":
            return []
        for name in sorted(_REFUSED_ATTRIBUTES.intersection(given)):
            if given[name] not in ("none", "normal"):
                raise unsupported(name)
        own = {key: given[key] for key in given if key in paint and given[key] != "inherit"}
        if "opacity" in given:
            opacity *= values.opacity(given["opacity"])
        marks = list(self.content(tag, paint | own, opacity, depth))
        self.current = tag
        matrix = values.transform(given["transform"]) if "transform" in given else IDENTITY
        if given.get("clip-path", "none") != "none":
            return [Group(tuple(marks), matrix, *self.clip(self.linked(given["clip-path"])))]
        return marks if matrix == IDENTITY else [Group(tuple(marks), matrix)]

    def visit(self, tag: Tag, depth: int) -> None:
        self.current, self.visits = tag, self.visits + 1
        if depth > limits.NESTING:
            raise BadValueError(f"this art is nested past the limit of {limits.NESTING}")
        if self.visits > limits.ART_SHAPES:
            raise BadValueError(f"this art is over the limit of {limits.ART_SHAPES:,} shapes")

    def content(self, tag: Tag, paint: Paint, opacity: float, depth: int) -> Iterator[Mark]:
        if tag.name in SHAPES:
            yield from self.shapes(self.outline(tag), paint, opacity)
        elif tag.name == "use":
            target = self.linked(tag.attributes.get("href", ""))
            matrix = self.use_matrix(tag, target)
            yield Group(tuple(self.marks(target, paint, opacity, depth + 1)), matrix)
        elif tag.name in ("g", "a", "symbol", "switch") or (tag.name == "svg" and not depth):
            for child in tag.children:
                # Tags with a prefix, and those that ask for an extension, are an editor's own.
                private = ":" in child.name or "requiredExtensions" in child.attributes
                if not private and child.name not in _NOT_DRAWN_IN_PLACE:
                    yield from self.marks(child, paint, opacity, depth + 1)
        else:
            hint = "convert the text to paths in your drawing program"
            raise unsupported(f"<{tag.name}>", hint if tag.name in ("text", "flowRoot") else "")

    def outline(self, tag: Tag) -> Outline:
        if tag not in self.outlines:
            self.outlines[tag] = outline_of(tag, self.view)
        self.segments += len(self.outlines[tag].segments)
        if self.segments > limits.ART_SEGMENTS:
            raise BadValueError(f"this art is over the limit of {limits.ART_SEGMENTS:,} segments")
        return self.outlines[tag]

    def use_matrix(self, tag: Tag, target: Tag) -> Matrix:
        x, y, width, height = measures(tag, self.view, "x", "y", "width", "height")
        if target.name != "symbol" or "viewBox" not in target.attributes:
            return shift(x, y)
        view, room = _view(target), Rect(x, y, width or self.view.width, height or self.view.height)
        scale = min(room.width / view.width, room.height / view.height)
        return stretch(view, room.aligned(view.width * scale, view.height * scale, 0.5, 0.5))

    def linked(self, link: str) -> Tag:
        address = match[1] if (match := _REFERENCE.fullmatch(link)) else link
        if not address.startswith("#"):
            raise unsupported(f"'{address[:40]}', a link to another file")
        if address[1:] not in self.by_id:
            raise BadValueError(f"nothing in this art has the id {address[1:41]}")
        return self.by_id[address[1:]]

    def clip(self, tag: Tag) -> tuple[Outline, bool]:
        if tag.name != "clipPath" or tag.attributes.get("clipPathUnits") == "objectBoundingBox":
            raise unsupported("clipPathUnits" if tag.name == "clipPath" else "clip-path")
        segments: list[Segment] = []
        even_odd = False
        for child in tag.children:
            self.visit(child, 0)
            shape = self.linked(child.attributes.get("href", "")) if child.name == "use" else child
            if shape.name not in SHAPES or "clip-path" in shape.attributes | tag.attributes:
                raise unsupported(f"<{shape.name}> in a clipPath of its kind")
            outline = self.outline(shape)
            for owner in dict.fromkeys((shape, child, tag)):
                matrix = values.transform(owner.attributes.get("transform", ""))
                outline = outline.transformed(matrix)
            segments += outline.segments
            even_odd |= child.attributes.get("clip-rule") == "evenodd"
        return Outline(segments or [("M", (0, 0)), ("Z", ())]), even_odd

    def shapes(self, outline: Outline, paint: Paint, opacity: float) -> Iterator[Shape]:
        if not outline.segments or paint["visibility"] != "visible":
            return
        fill, ink = (self.ink(role, outline, paint, opacity) for role in ("fill", "stroke"))
        if isinstance(ink, Gradient):
            raise unsupported("a gradient on a stroke")
        stroke = _stroke(ink, paint) if ink else None
        if stroke and re.match("(markers +)?stroke", paint["paint-order"]):
            yield Shape(outline, None, stroke)
            stroke = None
        if fill or stroke:
            yield Shape(outline, fill, stroke, even_odd=paint["fill-rule"] == "evenodd")

    def ink(
        self, role: str, outline: Outline, paint: Paint, opacity: float
    ) -> Color | Gradient | None:
        if paint[role] == "none" or not (
            opacity := opacity * values.opacity(paint[f"{role}-opacity"])
        ):
            return None
        if not paint[role].startswith("url("):
            color = values.color(paint[role])
            return (values.color(paint["color"]) if color == CURRENT_COLOR else color).faded(
                opacity
            )
        if opacity < 1:
            raise unsupported("opacity on a gradient")
        chain = [self.linked(paint[role])]
        while "href" in chain[-1].attributes and len(chain) < limits.NESTING:
            chain.append(self.linked(chain[-1].attributes["href"]))
        return gradient(chain, outline.bounds, self.view)


def _stroke(color: Color, paint: Paint) -> Stroke | None:
    width, dashes = values.length(paint["stroke-width"]), paint["stroke-dasharray"]
    dash = () if dashes == "none" else tuple(map(abs, values.numbers(dashes)))
    cap, join = paint["stroke-linecap"], paint["stroke-linejoin"]
    if cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
        raise unsupported(f"stroke-linecap {cap[:20]} with stroke-linejoin {join[:20]}")
    limit, offset = (values.length(paint[f"stroke-{key}"]) for key in ("miterlimit", "dashoffset"))
    stroke = Stroke(color, width, dash if any(dash) else (), cap, join, max(1, limit), offset)
    return stroke if width > 0 else None


def _view(tag: Tag) -> Rect:
    box = values.numbers(tag.attributes.get("viewBox", ""))
    if not box:
        box = [0, 0, *measures(tag, Rect(0, 0, 0, 0), "width", "height")]
    if len(box) != 4 or min(box[2:]) < 1e-3:
        raise BadValueError("this art has no size", 'give it one, such as viewBox="0 0 100 100"')
    return Rect(*box)
