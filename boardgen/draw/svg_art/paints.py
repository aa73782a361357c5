"""An outline with its fill and stroke, as the marks that print it."""

from typing import NamedTuple

from boardgen.draw.color import Color
from boardgen.draw.geometry import IDENTITY, Matrix, Rect
from boardgen.draw.outline import Outline
from boardgen.draw.path_data import FARTHEST
from boardgen.draw.scene import Gradient, Group, Mark, Shape, Stroke
from boardgen.draw.svg_art import values
from boardgen.draw.svg_art.shapes import diagonal
from boardgen.draw.svg_art.values import NotVectorError

_ROUNDING = 1e-6
_FINEST_DASH = 1e-4
"""As a share of the art's size."""


class Context(NamedTuple):
    """What a tag takes from those around it."""

    style: dict[str, str]
    matrix: Matrix
    """To the art's own coordinates. Outlines are moved into those, as a PDF rounds its numbers."""
    view: Rect
    """What percentages refer to."""


def placed(outline: Outline, matrix: Matrix) -> Outline:
    if matrix == IDENTITY:
        return outline
    outline = outline.transformed(matrix)
    if not all(abs(value) < FARTHEST for _, numbers in outline.segments for value in numbers):
        raise NotVectorError("a very large transform")
    return outline


def painted(
    outline: Outline, fill: Color | Gradient | None, ink: Color | None, context: Context
) -> list[Mark]:
    """`ink` is the stroke's colour."""
    style, matrix, _ = context
    stroke = _stroke(ink, outline, context) if ink else None
    if _is_flat(outline):
        fill = None  # PDF readers would show it as a hairline.
    # A stroke keeps its width only under a transform that keeps shapes, so any other is left on.
    skew = IDENTITY
    if stroke and not _keeps_shapes(matrix):
        scale = matrix.scale
        skew = Matrix(1 / scale, 0, 0, 1 / scale).then(matrix)
        matrix = Matrix(scale, 0, 0, scale)
        if not all(abs(value) < FARTHEST for value in skew):
            raise NotVectorError("a very large transform")
    if isinstance(fill, Gradient):
        fill = fill._replace(matrix=fill.matrix.then(matrix))
        if not 1e-3 < fill.matrix.scale < FARTHEST:
            raise NotVectorError("a very large or very small gradient")
    shape = Shape(placed(outline, matrix), fill, stroke, even_odd=style["fill-rule"] == "evenodd")
    shapes: list[Mark] = [shape] if fill or stroke else []
    if fill and stroke:
        order = [word for word in style["paint-order"].split() if word != "markers"]
        apart: list[Mark] = [shape._replace(stroke=None), shape._replace(fill=None)]
        if order[:1] == ["stroke"]:
            shapes = apart[::-1]
        elif stroke.color.alpha < 1:
            shapes = apart  # Painted at once, a PDF's stroke would knock out the fill under it.
    return shapes if skew == IDENTITY else [Group(tuple(shapes), skew)]


def _stroke(color: Color, outline: Outline, context: Context) -> Stroke | None:
    style, scale, whole = context.style, context.matrix.scale, diagonal(context.view)
    width, offset = (
        values.length(style[f"stroke-{key}"], whole) for key in ("width", "dashoffset")
    )
    dashes = style["stroke-dasharray"]
    dash = [] if dashes == "none" else values.lengths(dashes, whole)
    dash *= (1 + len(dash) % 2) * any(dash)
    cap = style["stroke-linecap"]
    if dash and (sum(dash) < whole * _FINEST_DASH or (cap != "round" and not all(dash[::2]))):
        raise NotVectorError("dashes of no length")
    if cap == "square" and any(len({*line}) == 1 for line in outline.polylines):
        raise NotVectorError("a square cap on a line of no length")
    if not width * scale < FARTHEST:
        raise NotVectorError("a very large transform")
    stroke = Stroke(
        color,
        width * scale,
        tuple(length * scale for length in dash),
        cap,
        style["stroke-linejoin"],
        values.length(style["stroke-miterlimit"]),
        offset % sum(dash) * scale if dash else 0,
    )
    return stroke if width else None


def _is_flat(outline: Outline) -> bool:
    """Whether it is made of single straight lines."""
    verbs = "".join(verb for verb, _ in outline.segments)
    return "C" not in verbs and ("LL" not in verbs or not min(outline.bounds[2:]))


def _keeps_shapes(matrix: Matrix) -> bool:
    a, b, c, d, _, _ = matrix
    slack = _ROUNDING * matrix.scale**2
    return abs(a * c + b * d) < slack and abs(a * a + b * b - c * c - d * d) < slack
