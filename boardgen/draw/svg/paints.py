"""Turns an SVG outline, with its fill and stroke, into the marks that print it."""

from functools import lru_cache
from typing import NamedTuple

from boardgen.draw.color import Color
from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.path_data import FARTHEST, are_in_range
from boardgen.draw.geometry.rects import IDENTITY, Matrix, Rect
from boardgen.draw.scene import Gradient, Group, Mark, Shape, Stroke
from boardgen.draw.svg import values
from boardgen.draw.svg.shapes import diagonal
from boardgen.draw.svg.values import NotVectorError

_MILD_SCALES = (0.01, 4)
_FINEST_DASH = 1e-4
"""The shortest dash pattern that stays a vector, as a share of the art's size."""


class PaintContext(NamedTuple):
    """What a tag takes from those around it."""

    style: dict[str, str]
    matrix: Matrix
    """The transform to the art's own coordinates."""
    view: Rect
    """What percentages refer to."""


def placed(outline: Outline, matrix: Matrix) -> Outline:
    if matrix == IDENTITY:
        return outline
    outline = outline.transformed(matrix)
    if not are_in_range(outline.numbers()):
        raise NotVectorError("a very large transform")
    return outline


def painted(
    outline: Outline, fill: Color | Gradient | None, ink: Color | None, context: PaintContext
) -> list[Mark]:
    """The marks for an outline with this fill, and a stroke in the colour `ink`."""
    style, (matrix, left_on) = context.style, _split(context.matrix)
    stroke = _stroke(ink, outline, context._replace(matrix=matrix)) if ink else None
    if is_flat(outline):
        fill = None  # PDF readers would show it as a hairline.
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
    return [Group(tuple(shapes), left_on)] if shapes and left_on != IDENTITY else shapes


@lru_cache(maxsize=256)
def _split(matrix: Matrix) -> tuple[Matrix, Matrix]:
    """Split a transform into a scale to apply now, as a PDF rounds numbers, and the rest."""
    scale = IDENTITY
    if not _MILD_SCALES[0] < (by := matrix.scale) < _MILD_SCALES[1]:
        scale, matrix = Matrix(by, 0, 0, by), Matrix(1 / by, 0, 0, 1 / by).then(matrix)
    if not are_in_range(matrix):
        raise NotVectorError("a very large transform")
    return scale, matrix


def _stroke(color: Color, outline: Outline, context: PaintContext) -> Stroke | None:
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


def is_flat(outline: Outline) -> bool:
    """Whether it is made of single straight lines."""
    verbs = "".join([verb for verb, _ in outline.segments])
    if "C" in verbs:
        return False
    numbers = outline.numbers()
    return "LL" not in verbs or 1 in (len({*numbers[::2]}), len({*numbers[1::2]}))
