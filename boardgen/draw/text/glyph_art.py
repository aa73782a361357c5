"""Draws the glyphs that cannot print as text: colour emoji, and fonts that forbid embedding."""

import io
import math
from functools import lru_cache

import uharfbuzz as hb

from boardgen.base.problems import Place, error
from boardgen.draw.color import Color
from boardgen.draw.fonts.typeface import Typeface
from boardgen.draw.geometry.rects import Matrix, Point, Rect, bounding
from boardgen.draw.pictures.raster import Raster, raster_of
from boardgen.draw.scene import Art, Mark, Picture, Shape, Stamp

_ART_UNITS = 1000
_PIXELS_IN_A_MM = 600 / 25.4
_FEWEST_PIXELS, _MOST_PIXELS = 128, 2048
_TEXT_COLOR = 0xFFFF
"""The palette index that stands for the colour of the text."""


def glyph_mark(
    typeface: Typeface, number: int, origin: Point, size: float, color: Color
) -> list[Mark]:
    """A glyph as a list of one mark, or of none if it has nothing to draw."""
    face = typeface.face
    is_layered = face.get_glyph_color_layers(number) and not face.glyph_has_color_paint(number)
    if is_layered or not typeface.has_color(number):
        art, scale = _layers(typeface, number, color), size / _ART_UNITS
        return [Stamp(art, Matrix(scale, 0, 0, scale, *origin))] if art else []
    # Sizes share a picture, as each is rounded up to a power of two.
    pixels = 2 ** math.ceil(math.log2(max(size * _PIXELS_IN_A_MM, _FEWEST_PIXELS)))
    picture = _picture(typeface, number, min(pixels, _MOST_PIXELS), color)
    return [Picture(picture.raster, Matrix(size, 0, 0, size, *origin).bounds(picture.rect))]


@lru_cache(maxsize=8192)
def _layers(typeface: Typeface, number: int, color: Color) -> Art | None:
    """A glyph's coloured layers as art. A plain glyph is one layer, in the text's colour."""
    face, shapes = typeface.face, []
    palette = face.get_color_palette(0).colors if face.has_color_palettes else []
    for layer, index in face.get_glyph_color_layers(number) or [(number, _TEXT_COLOR)]:
        outline = typeface.outline(((layer, 0, 0),)).transformed(
            Matrix(_ART_UNITS, 0, 0, _ART_UNITS)
        )
        fill = color
        if index < len(palette):
            own = palette[index]
            fill = Color(*(level / 255 for level in (own.red, own.green, own.blue, own.alpha)))
        if outline.segments:
            shapes.append(Shape(outline, fill))
    points = [point for shape in shapes for line in shape.outline.polylines for point in line]
    return Art(shapes, bounding(points).grown(_ART_UNITS / 10)) if shapes else None


@lru_cache(maxsize=2048)
def _picture(typeface: Typeface, number: int, pixels: int, color: Color) -> Picture:
    """A colour glyph as a picture of `pixels` to the em, placed in ems from its origin."""
    font, em = typeface.font, typeface.em
    if typeface.face.has_color_png and (png := font.get_glyph_color_png(number).data):
        left, top, width, height = font.get_glyph_extents(number) or (0, 0, 0, 0)
        if not (width and height):
            raise _undrawable(typeface)
        return Picture(_raster(png, typeface), Rect(left / em, -top / em, width / em, -height / em))
    if typeface.face.glyph_has_color_paint(number):
        return _painted(typeface, number, pixels, color)
    from boardgen.draw.text.svg_glyphs import svg_glyph

    return svg_glyph(typeface, number, pixels, color)


def _painted(typeface: Typeface, number: int, pixels: int, color: Color) -> Picture:
    """A COLR glyph, whose gradients and blends HarfBuzz paints."""
    from PIL import Image

    extents = typeface.font.get_glyph_extents(number)
    if not (extents and extents.width and extents.height):
        raise _undrawable(typeface)
    longest = max(abs(extents.width), abs(extents.height))
    scale = min(pixels / typeface.em, 2 * _MOST_PIXELS / longest)
    painter = hb.RasterPaint()
    painter.transform = (scale, 0, 0, scale, 0, 0)
    red, green, blue, alpha = (round(level * 255) for level in color)
    painter.foreground = hb.Color(red=red, green=green, blue=blue, alpha=alpha)
    painter.set_glyph_extents(extents)
    painter.paint_glyph(typeface.font, number)
    if not (painted := painter.render()):
        raise _undrawable(typeface)
    left, bottom, width, height, stride = painted.extents
    image = Image.frombytes("RGBA", (width, height), painted.buffer, "raw", "BGRa", stride, -1)
    image.save(png := io.BytesIO(), "png", compress_level=1)
    unit = 1 / (scale * typeface.em)
    rect = Rect(left * unit, -(bottom + height) * unit, width * unit, height * unit)
    return Picture(_raster(png.getvalue(), typeface), rect)


def _raster(png: bytes, typeface: Typeface) -> Raster:
    from PIL.Image import DecompressionBombError

    try:
        return raster_of(png)
    except (OSError, ValueError, SyntaxError, DecompressionBombError):
        raise _undrawable(typeface) from None


def _undrawable(typeface: Typeface) -> Exception:
    return error("this font has a colour glyph that is damaged", Place(str(typeface.path)))
