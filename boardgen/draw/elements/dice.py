"""Draws the face of a die."""

from functools import lru_cache

from boardgen.draw.color import BLACK, WHITE, Color, contrast
from boardgen.draw.fonts.shaper import shape_text
from boardgen.draw.fonts.theme_fonts import text_typeface
from boardgen.draw.geometry.outline import Outline, ellipse, rectangle
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.resources import INK
from boardgen.draw.scene import Art, Mark, Shape, Stroke, Text

# The pips of each value, as places on a telephone's keypad.
_PIPS = ("", "5", "37", "357", "1379", "13579", "134679", "1345679", "12346789", "123456789")
_VIEW = Rect(0, 0, 100, 100)
_PIP_RADIUS, _PIP_PITCH, _EDGE, _CORNER = 9.5, 23.5, 6, 17


@lru_cache(maxsize=256)
def die_face(value: int, color: Color, fill: Color = WHITE) -> Art:
    """A die that shows this value in pips, or as a number if they are too many to count."""
    if contrast(color, fill) < 2:
        color = WHITE if contrast(WHITE, fill) > contrast(BLACK, fill) else INK
    edge = Stroke(min(color, fill, key=lambda paint: contrast(paint, BLACK)), _EDGE)
    body = Shape(rectangle(_VIEW.grown(-_EDGE / 2), _CORNER, _CORNER), fill, edge)
    marks: list[Mark] = [body]
    if value >= len(_PIPS):
        runs = shape_text(str(value), (text_typeface(bold=True),))
        width = sum(run.width for run in runs)
        size = 66 / width
        marks.append(Text(runs, 17, 50 + size * runs[0].typeface.cap_height / 2, size, color))
    elif value:
        pips = (_pip(*divmod(int(key) - 1, 3)) for key in _PIPS[value])
        marks.append(Shape(Outline(part for pip in pips for part in pip.segments), color))
    return Art(marks, _VIEW)


def _pip(row: int, column: int) -> Outline:
    center = Rect(50 + (column - 1) * _PIP_PITCH, 50 + (row - 1) * _PIP_PITCH, 0, 0)
    return ellipse(center.grown(_PIP_RADIUS))
