"""Repaints for `--ink low`: large fills become outlines, and light on dark is reversed."""

from functools import lru_cache

from boardgen.draw.color import WHITE, Color, contrast, luminance
from boardgen.draw.scene import Art, Gradient, Shape, Stroke

LARGE_BOX = 110
"""A box of more square millimetres loses its fill. A badge or a tick box keeps it."""
LARGEST_ICON = 10
"""Art up to this many millimetres across stays solid."""
PALE = 0.6
_LARGE_IN_ART = 14
_LINE = 0.15
_WIDEST_LINE = 1.2
_NEARLY_WHITE = 0.9
_FAINT = 1.35
"""With less contrast than this, a line or a small shape is lost on white paper."""


def hollow(shape: Shape, scale: float = 1) -> Shape:
    """The shape as an outline. It is filled with white, to hide what it hid before."""
    color = shape.fill.stops[0][1] if isinstance(shape.fill, Gradient) else shape.fill
    if color is None or color.alpha < 1:
        return shape._replace(fill=None)
    stroke = shape.stroke
    has_line = stroke and luminance(stroke.color) < _NEARLY_WHITE
    if not has_line and luminance(color) < _NEARLY_WHITE:
        stroke = Stroke(color, _LINE / scale, join="round")
    return shape._replace(fill=WHITE, stroke=stroke)


@lru_cache(maxsize=512)
def hollowed(art: Art, scale: float) -> Art:
    def paint(shape: Shape, inner: float) -> Shape:
        size = scale * inner
        if shape.stroke and shape.stroke.width * size > _WIDEST_LINE:
            pale = shape.stroke.color.faded(0.3).over(WHITE)
            shape = shape._replace(stroke=shape.stroke._replace(color=pale))
        return hollow(shape, size) if shape.outline.area * size**2 > _LARGE_IN_ART else shape

    return art.repainted(paint)


def is_faint(color: Color) -> bool:
    return contrast(color, WHITE) < _FAINT


def outlined(shape: Shape, color: Color, scale: float = 1) -> Shape:
    """Give a shape of this colour a line that shows, if it would be lost on white paper."""
    if not is_faint(color) or (shape.stroke and not is_faint(shape.stroke.color)):
        return shape
    line = shape.stroke or Stroke(color, _LINE / scale, join="round")
    width = min(line.width, 2 * _LINE / scale)
    return shape._replace(stroke=line._replace(color=darkened(color), width=width))


@lru_cache(maxsize=512)
def outlined_art(art: Art, scale: float) -> Art:
    """Outline art that is faint all over. In other art, white parts show by their neighbours."""
    colors = []

    def paint(shape: Shape, inner: float) -> Shape:
        paints = (shape.fill, shape.stroke and shape.stroke.color)
        own = [paint.mean if isinstance(paint, Gradient) else paint for paint in paints if paint]
        colors.extend(own)
        return outlined(shape, own[0], scale * inner) if own else shape

    repainted = art.repainted(paint)
    return repainted if all(map(is_faint, colors)) else art


def darkened(color: Color) -> Color:
    """The same hue, dark enough to read on white."""
    return Color(*(channel * 0.3 for channel in color[:3]))
