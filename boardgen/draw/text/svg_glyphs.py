"""Draws the glyphs of a colour font that holds SVG drawings (OpenType-SVG)."""

import re
from functools import lru_cache

from boardgen.base.problems import Place
from boardgen.draw.color import Color
from boardgen.draw.fonts.typeface import Typeface
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.scene import Picture
from boardgen.draw.svg.document import Tag, ids, parse_svg, split_url
from boardgen.draw.svg.links import LinkedSvg, svg_text
from boardgen.draw.svg.rendered_art import RenderedArt

_MARGIN, _ABOVE, _BELOW = 0.25, 1.25, 0.5
"""The ems that are drawn around a glyph's advance and baseline. The font does not give its size."""
_SELF_CONTAINED = ("#", "data:image/png", "data:image/jpeg")
_PALETTE_COLOR = re.compile(r"var\(\s*--color[0-9]+\s*,([^()]*(?:\([^()]*\))?)\)")
_INCH = 25.4


def svg_glyph(typeface: Typeface, number: int, pixels: int, color: Color) -> Picture:
    """A glyph as a picture of `pixels` to the em, placed in ems from its origin."""
    em, file = typeface.em, str(typeface.path)
    root, tags = _document(typeface.face.get_glyph_color_svg(number).data, file)
    glyph = tags.get(f"glyph{number}", root)
    # One document may hold thousands of glyphs, so only what this one uses goes to resvg.
    sheets = [tag for tag in root.children if tag.name == "style"]
    needed = Tag("defs", {}, root.place, [*sheets, *_used(glyph, tags)])
    size = {"width": str(em), "height": str(em), "overflow": "visible"}
    content: list[Tag | str] = root.content if glyph is root else [needed, glyph]
    square = Tag("svg", root.attributes | size, root.place, content)
    advance = typeface.font.get_glyph_h_advance(number) / em
    rect = Rect(-_MARGIN, -_ABOVE, advance + 2 * _MARGIN, _ABOVE + _BELOW)
    view = Rect(*(side * em for side in rect))
    frame = Tag("svg", {"viewBox": " ".join(map(str, view))}, Place(file), [square])
    art = RenderedArt(LinkedSvg(frame, view, []), (), pixels)
    return Picture(art.raster(Rect(0, 0, rect.width * _INCH, rect.height * _INCH), color, []), rect)


@lru_cache(maxsize=8)
def _document(data: bytes, file: str) -> tuple[Tag, dict[str, Tag]]:
    text = _PALETTE_COLOR.sub(r"\1", svg_text(data, Place(file)))
    root = parse_svg(text, file)
    for tag in root.walk():
        # resvg would open any file that a link names.
        if not tag.attributes.get("href", "#").startswith(_SELF_CONTAINED):
            del tag.attributes["href"]
    return root, ids(root)


def _used(glyph: Tag, tags: dict[str, Tag]) -> list[Tag]:
    """The tags outside the glyph that it refers to, directly or through each other."""
    used, seen, waiting = [], set(glyph.walk()), list(glyph.walk())
    while waiting:
        for value in waiting.pop().attributes.values():
            address = link[1] if (link := split_url(value)) else value
            if address[:1] == "#" and (target := tags.get(address[1:])) and target not in seen:
                used.append(target)
                seen.update(inside := list(target.walk()))
                waiting += inside
    return used
