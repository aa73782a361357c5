"""Renders soft shadows as pictures with a mask, as a PDF cannot blur."""

import io
import math
from functools import partial

from boardgen.draw.digests import digest
from boardgen.draw.geometry.rects import shift
from boardgen.draw.pictures.raster import Raster
from boardgen.draw.scene import Group, Picture, Shadow
from boardgen.press.sheet import Page

_COARSEST, _FINEST = 3.0, 24.0
"""Pixels to the millimetre."""
_PIXELS_IN_A_BLUR = 10
_MOST_PIXELS = 4_000_000


def shadow_picture(shadow: Shadow) -> Picture:
    """A shadow as a picture. Equal shadows give equal pictures, which are rendered once."""
    rect = shadow.rect
    wanted = max(_COARSEST, _PIXELS_IN_A_BLUR / shadow.blur) if shadow.blur else _FINEST
    density = min(wanted, _FINEST, math.sqrt(_MOST_PIXELS / (rect.width * rect.height)))
    width, height = (math.ceil(side * density) for side in (rect.width, rect.height))
    rect = rect._replace(width=width / density, height=height / density)
    render = partial(_rendered, shadow._replace(rect=rect), width, height)
    return Picture(Raster(render, width, height, digest(shadow)), rect)


def _rendered(shadow: Shadow, width: int, height: int) -> bytes:
    import resvg_py
    from PIL import Image, ImageFilter

    from boardgen.press.svg import svg_bytes

    marks, rect, color, blur = shadow
    page = Page(rect.width, rect.height, (Group(marks, shift(-rect.x, -rect.y)),))
    svg = svg_bytes(page, "", transparent=True).decode()
    png = resvg_py.svg_to_bytes(
        svg_string=svg, dpi=25.4 * width / rect.width, skip_system_fonts=True
    )
    with Image.open(io.BytesIO(bytes(png))) as sharp:
        mask = sharp.getchannel("A").crop((0, 0, width, height))
    mask = mask.filter(ImageFilter.GaussianBlur(blur / 2 * width / rect.width))
    picture, file = Image.new("RGBA", mask.size, color.hex), io.BytesIO()
    picture.putalpha(mask.point(lambda level: round(level * color.alpha)))
    picture.save(file, "png", compress_level=0)
    return file.getvalue()
