"""Lightens the lines in art that are finer than a pixel.

pdfium draws each a whole pixel wide, which blackens small art. Making it paler by as much keeps the
weight that it has on paper.
"""

from functools import lru_cache

from boardgen.draw.scene import Art, Group, Mark, Shape, Stamp, map_marks

_FINEST = 0.8
"""Lines of at least this many pixels come out near enough to their weight."""


def with_pale_hairlines(marks: tuple[Mark, ...], scale: float) -> tuple[Mark, ...]:
    """The marks with their art's hairlines lightened. `scale` is pixels to one of their units."""
    return map_marks(marks, Stamp, _paled_stamp, scale)


def _paled_stamp(stamp: Stamp, scale: float) -> Stamp:
    return stamp._replace(art=_paled(stamp.art, float(f"{scale * stamp.matrix.scale:.2g}")))


@lru_cache(maxsize=1024)
def _paled(art: Art, scale: float) -> Art:
    paled = art.repainted(_paled_shape, scale)
    return art if paled.marks == art.marks else paled


def _paled_shape(shape: Shape, scale: float) -> Mark:
    if not (stroke := shape.stroke) or stroke.width * scale >= _FINEST:
        return shape
    color = stroke.color.faded(round(stroke.width * scale, 2))
    line = shape._replace(fill=None, stroke=stroke._replace(color=color))
    return Group((shape._replace(stroke=None), line)) if shape.fill else line
