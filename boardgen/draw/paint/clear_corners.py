"""Finds art with rounded-off corners, which leave holes when it is mirrored into the bleed."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from boardgen.draw.color import Color
from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.rects import IDENTITY, Matrix, Point, shift
from boardgen.draw.pictures.raster import Raster
from boardgen.draw.scene import Art, Gradient, Group, Mark, Picture, Shape, Stamp

_NEAR, _FAR = 0.004, 0.996
_CORNERS = [(x, y) for x in (_NEAR, _FAR) for y in (_NEAR, _FAR)]
_SIDES = [(0.5, _NEAR), (0.5, _FAR), (_NEAR, 0.5), (_FAR, 0.5)]


def corner_filler(mark: Mark) -> Color | None:
    """A colour to put behind a picture that has solid sides and a clear corner, or else None."""
    if isinstance(mark, Picture) and mark.raster.has_alpha:
        return _filler(mark.raster)
    return _filler(mark.art) if isinstance(mark, Stamp) else None


@lru_cache(maxsize=1024)
def _filler(image: Art | Raster) -> Color | None:
    points = [*_SIDES, *_CORNERS]
    colors = _in_art(image, points) if isinstance(image, Art) else _in_raster(image, points)
    sides, corners = colors[: len(_SIDES)], colors[len(_SIDES) :]
    return sides[0] if all(sides) and not all(corners) else None


def _in_raster(raster: Raster, points: list[Point]) -> list[Color | None]:
    pixels = raster.pixels().convert("RGBA")
    spots = ((int(x * pixels.width), int(y * pixels.height)) for x, y in points)
    samples = (pixels.crop((x, y, x + 1, y + 1)).tobytes() for x, y in spots)
    colors = (Color(*(level / 255 for level in sample)) for sample in samples)
    return [color if color.alpha > 0.5 else None for color in colors]


def _in_art(art: Art, points: list[Point]) -> list[Color | None]:
    left, top, width, height = art.view
    return [_color_at(art.marks, (left + x * width, top + y * height), IDENTITY) for x, y in points]


def _color_at(marks: Iterable[Mark], point: Point, matrix: Matrix) -> Color | None:
    """The colour of the lowest fill at a point. Strokes are ignored."""
    for mark in marks:
        if isinstance(mark, Group):
            inner = mark.matrix.then(matrix)
            is_cut_off = mark.clip and not _encloses(mark.clip, inner, point)
            if not is_cut_off and (color := _color_at(mark.marks, point, inner)):
                return color
        elif isinstance(mark, Shape) and mark.fill:
            inner = shift(mark.x, mark.y).then(matrix)
            if _encloses(mark.outline, inner, point):
                return mark.fill.mean if isinstance(mark.fill, Gradient) else mark.fill
    return None


def _encloses(outline: Outline, matrix: Matrix, point: Point) -> bool:
    """Whether a point is inside an outline, by ray casting with the even-odd rule."""
    (x, y), crossings = point, 0
    for line in outline.polylines:
        for (x0, y0), (x1, y1) in pairwise(matrix.apply(*corner) for corner in (*line, line[0])):
            crossings += (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
    return crossings % 2 == 1
