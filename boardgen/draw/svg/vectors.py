"""Turns an SVG tree into vector marks, if it uses only what `vocabulary` lists for that."""

from functools import cache
from itertools import combinations

from boardgen.base import limits
from boardgen.draw.color import Color
from boardgen.draw.geometry.outline import Outline, rectangle
from boardgen.draw.geometry.rects import IDENTITY, Rect, shift
from boardgen.draw.scene import Art, Gradient, Group, Mark, Shape
from boardgen.draw.svg import values
from boardgen.draw.svg.document import Tag, ids, split_url
from boardgen.draw.svg.gradients import gradient
from boardgen.draw.svg.paints import PaintContext, is_flat, painted, placed
from boardgen.draw.svg.shapes import measures, outline_of
from boardgen.draw.svg.values import NotVectorError
from boardgen.draw.svg.viewport import fitted, view_box
from boardgen.draw.svg.vocabulary import (
    DEFINITIONS,
    GEOMETRY,
    INHERITED,
    NEUTRAL,
    VECTOR_ELEMENTS,
    VECTOR_PROPERTIES,
    WITHOUT_EFFECT_ON_SHAPES,
)

_ALLOWED = {
    name: own | VECTOR_PROPERTIES | WITHOUT_EFFECT_ON_SHAPES
    for name, own in VECTOR_ELEMENTS.items()
}
_IN_WORDS = {
    "text": "text",
    "image": "an embedded picture (<image>)",
    "filter": "a filter",
    "mask": "a mask",
    "pattern": "a pattern",
    "mix-blend-mode": "a blend mode (mix-blend-mode)",
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "a marker"),
}
_USUAL_SIZES = (20, 5000)
"""Art of other sizes is scaled, so that three decimal places are enough for it."""
_MOST_CLIP_SHAPES = 100


class VectorReader:
    """Reads one tree. If it raises NotVectorError, `current` is the tag at fault."""

    def __init__(self, root: Tag) -> None:
        self.root = self.current = root
        self.by_id = ids(root)
        self.parents = {child: tag for tag in root.walk() for child in tag.children}
        self.outline = cache(outline_of)

    def art(self, room: Rect, drawn: list[Tag]) -> Art:
        for tag in drawn:
            self.admit(tag)
        self.current, box = self.root, view_box(self.root) or room
        if "transform" in self.root.attributes or "clip-path" in self.root.attributes:
            raise NotVectorError("a transform or a clip on the whole drawing")
        side = max(room[2:])
        scale = 1 if _USUAL_SIZES[0] <= side <= _USUAL_SIZES[1] else 1000 / side
        view = Rect(0, 0, room.width * scale, room.height * scale)
        context = PaintContext(INHERITED, fitted(self.root, view), box)
        return Art(self.marks(self.root, context), view)

    def admit(self, tag: Tag) -> None:
        self.current = tag
        if tag.name not in _ALLOWED:
            raise NotVectorError(_IN_WORDS.get(tag.name, f"<{tag.name}>"))
        for name, value in tag.attributes.items():
            if name not in _ALLOWED[tag.name] and value not in NEUTRAL.get(name, ()):
                raise NotVectorError(_IN_WORDS.get(name, f"the attribute {name}"))
            if value == "inherit" and name in VECTOR_PROPERTIES and name not in INHERITED:
                raise NotVectorError(f"{name}: inherit")

    def marks(self, tag: Tag, outer: PaintContext, use: Tag | None = None) -> list[Mark]:
        """The marks for a tag. `use` is the tag that places it, if any does."""
        self.current, given = tag, tag.attributes
        if given.get("display") == "none":
            return []
        if tag.name in ("svg", "symbol") and given.keys() & {"transform", "clip-path"}:
            raise NotVectorError(f"a transform or a clip on <{tag.name}>")
        context = _inside(tag, outer)
        opacity = values.opacity(given.get("opacity", "1"))
        if not opacity or not context.matrix.scale:
            return []
        if tag.name in GEOMETRY:
            marks = self.shape(tag, context)
        elif tag.name == "use":
            x, y = measures(tag, context.view, "x", "y")
            context = context._replace(matrix=shift(x, y).then(context.matrix))
            target = self.linked(given["href"]) if "href" in given else None
            is_drawn = target and target.name not in DEFINITIONS - {"symbol"}
            marks = self.marks(target, context, tag) if target and is_drawn else []
        elif tag.name in ("svg", "symbol") and tag is not self.root:
            marks = self.viewport(tag, context, use)
        else:
            marks = self.children(tag, context)
        self.current = tag
        if opacity < 1:
            marks = _faded(marks, opacity)
        if marks and given.get("clip-path", "none") != "none":
            return self.clipped(marks, self.linked(given["clip-path"]), context)
        return marks

    def children(self, tag: Tag, context: PaintContext) -> list[Mark]:
        drawn = (child for child in tag.children if child.name not in DEFINITIONS)
        return [mark for child in drawn for mark in self.marks(child, context)]

    def viewport(self, tag: Tag, context: PaintContext, use: Tag | None) -> list[Mark]:
        sized = Tag("", tag.attributes | (use.attributes if use else {}), tag.place)
        size = measures(sized, context.view, "width", "height", default="100%")
        room = Rect(*measures(tag, context.view, "x", "y"), *size)
        if min(size) <= 0:
            return []
        matrix = fitted(tag, room).then(context.matrix)
        marks = self.children(tag, PaintContext(context.style, matrix, view_box(tag) or room))
        if tag.attributes.get("overflow") in ("visible", "auto") or not marks:
            return marks
        return [Group(tuple(marks), clip=placed(rectangle(room), context.matrix))]

    def linked(self, link: str) -> Tag:
        address = url[1] if (url := split_url(link)) else link
        if not address.startswith("#") or address[1:] not in self.by_id:
            raise NotVectorError(f"the value '{link[:40]}'")
        return self.by_id[address[1:]]

    def clipped(self, marks: list[Mark], clip: Tag, context: PaintContext) -> list[Mark]:
        self.current = clip
        if clip.attributes.get("clipPathUnits") == "objectBoundingBox":
            raise NotVectorError("a clip path that is sized by its shape (clipPathUnits)")
        context = _inside(clip, context._replace(style=self.style_around(clip)))
        parts = [part for child in clip.children for part in self.clip_shapes(child, context)]
        if not parts:
            return []
        outlines, rules = zip(*parts, strict=True)
        if (
            len({*rules}) > 1
            or len(parts) > _MOST_CLIP_SHAPES
            or any(a.bounds.overlaps(b.bounds) for a, b in combinations(outlines, 2))
        ):
            raise NotVectorError("a clip path of overlapping shapes")
        if clip.attributes.get("clip-path", "none") != "none":
            raise NotVectorError("a clip path that is itself clipped")
        joined = Outline(segment for outline in outlines for segment in outline.segments)
        return [Group(tuple(marks), IDENTITY, joined, rules[0] == "evenodd")]

    def clip_shapes(self, tag: Tag, outer: PaintContext) -> list[tuple[Outline, str]]:
        given, context = tag.attributes, _inside(tag, outer)
        if given.get("display") == "none":
            return []
        if given.get("clip-path", "none") != "none":
            raise NotVectorError("a clip path that is itself clipped")
        if tag.name == "use" and (target := self.linked(given.get("href", ""))).name in GEOMETRY:
            matrix = shift(*measures(tag, context.view, "x", "y")).then(context.matrix)
            return self.clip_shapes(target, context._replace(matrix=matrix))
        if tag.name not in GEOMETRY:
            raise NotVectorError(f"<{tag.name}> in a clip path")
        outline = placed(self.outline(tag, context.view), context.matrix)
        is_seen = context.style["visibility"] == "visible" and not is_flat(outline)
        return [(outline, context.style["clip-rule"])] if is_seen else []

    def style_around(self, tag: Tag) -> dict[str, str]:
        """The style that a definition inherits: from where it stands, not where it is used."""
        parent = self.parents.get(tag)
        return _styled(parent, self.style_around(parent)) if parent else INHERITED

    def shape(self, tag: Tag, context: PaintContext) -> list[Mark]:
        outline = self.outline(tag, context.view)
        if len(outline.segments) < 2 or context.style["visibility"] != "visible":
            return []
        fill, ink = self.ink("fill", outline, context), self.ink("stroke", outline, context)
        if isinstance(ink, Gradient):
            raise NotVectorError("a gradient on a stroke")
        return painted(outline, fill, ink, context)

    def ink(self, role: str, outline: Outline, context: PaintContext) -> Color | Gradient | None:
        paint, opacity = context.style[role], values.opacity(context.style[f"{role}-opacity"])
        if paint == "none" or not opacity:
            return None
        if not paint.startswith("url("):
            ink = values.color(context.style["color"] if paint == "currentColor" else paint)
            return ink.faded(opacity) if ink.alpha else None
        chain = [self.linked(paint)]
        while "href" in chain[-1].attributes and len(chain) < limits.NESTING:
            chain.append(self.linked(chain[-1].attributes["href"]))
        if not all(link.name.endswith("Gradient") for link in chain):
            raise NotVectorError("a gradient that inherits from a shape")
        blend = gradient(chain, outline.bounds, context.view)
        if isinstance(blend, Gradient) and opacity < 1:
            raise NotVectorError("a see-through gradient")
        return blend.faded(opacity) if isinstance(blend, Color) else blend


def _styled(tag: Tag, outer: dict[str, str]) -> dict[str, str]:
    given = tag.attributes.items()
    own = {key: value for key, value in given if key in outer and value != "inherit"}
    if own.get("color") == "currentColor":
        del own["color"]
    return outer | own


def _inside(tag: Tag, outer: PaintContext) -> PaintContext:
    matrix = outer.matrix
    if "transform" in tag.attributes:
        matrix = values.transform(tag.attributes["transform"]).then(matrix)
    return PaintContext(_styled(tag, outer.style), matrix, outer.view)


def _faded(marks: list[Mark], opacity: float) -> list[Mark]:
    """Apply an opacity to each colour, which is right only if no paint lies over another."""
    match marks:
        case []:
            return []
        case [Group() as group]:
            return [group._replace(marks=tuple(_faded([*group.marks], opacity)))]
        case [Shape(fill=Color() as fill, stroke=None) as shape]:
            return [shape._replace(fill=fill.faded(opacity))]
        case [Shape(fill=None, stroke=stroke) as shape] if stroke:
            return [shape._replace(stroke=stroke._replace(color=stroke.color.faded(opacity)))]
        case [Shape(fill=Gradient(), stroke=None)]:
            raise NotVectorError("a see-through gradient")
    raise NotVectorError("group opacity")
