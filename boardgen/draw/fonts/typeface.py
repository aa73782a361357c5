"""Gives the glyphs, outlines and metrics of one face of a font. Lengths are in ems."""

import unicodedata
from functools import cache, cached_property, partial
from typing import Any

import uharfbuzz as hb

from boardgen.base.bundled import FONTS
from boardgen.draw.fonts.font_file import FontFile
from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.path_data import OutlinePen
from boardgen.draw.geometry.rects import Matrix
from boardgen.layout.error_messages import BadValueError

PEN_UNITS = 2000
"""The number of units in an em, for `Typeface.draw`."""
_FARTHEST = 8
"""A TrueType glyph holds nothing that lies more ems than this from its origin."""
_MOST_GLYPHS = 32
_MEANT_BLANK = "\u2800\u3164"
"""A Braille cell with no dots, and the Korean filler."""
_FAMILY, _POSTSCRIPT_NAME = 1, 6
# Bits of fsType, in the OS/2 table.
_USE, _RESTRICTED, _NO_SUBSETS_OR_OUTLINES = 0x000E, 0x0002, 0x0300


Glyph = tuple[int, float, float]
"""A glyph's number, and how far right and up it is moved."""


class Cluster:
    """Characters that shape as one, such as a ligature or a letter with its accents."""

    __slots__ = ("glyphs", "is_art", "is_blank", "is_lost", "text", "width")

    def __init__(self, typeface: "Typeface", text: str, glyphs: tuple[Glyph, ...]) -> None:
        self.text, self.glyphs = text, glyphs
        font, em = typeface.font, typeface.em
        self.width: float = sum(font.get_glyph_h_advance(number) for number, _, _ in glyphs) / em
        """Its advance, without kerning."""
        reaches = [_reach(font.get_glyph_extents(number)) / em for number, _, _ in glyphs]
        in_color = any(typeface.has_color(number) for number, _, _ in glyphs)
        self.is_blank = not (in_color or any(reaches))
        self.is_lost = (
            self.is_blank
            and text not in _MEANT_BLANK
            and unicodedata.category(text[0])[0] in "LNPS"
        )
        """It should show, but the font draws nothing for it."""
        farthest = max(reaches, default=0) + max((abs(x) + abs(y) for _, x, y in glyphs), default=0)
        fits = max(farthest, self.width) < _FARTHEST and len(glyphs) <= _MOST_GLYPHS
        is_embedded = typeface.may_embed and fits
        self.is_art = not self.is_blank and (in_color or not is_embedded)
        """Drawn as shapes or a picture, over blank text that is there to be copied."""


class Typeface:
    """One face of a font at one weight and slant. Raises BadValueError if it is damaged."""

    def __init__(
        self, file: FontFile, index: int = 0, axes: tuple[tuple[str, float], ...] = ()
    ) -> None:
        self.file, self.path, self.data = file, file.path, file.data
        self.face, self.index, self._axes = file.faces[index], index, axes
        self.em: int = self.face.upem
        self.font, self._pen_font = self._scaled(self.em), self._scaled(PEN_UNITS)
        self.family: str = self.face.get_name(_FAMILY) or self.path.stem
        self.is_bundled = self.path.parent == FONTS
        self.may_embed = _may_embed(self.face.reference_table("OS/2").data)
        self._has_colors = bool({"COLR", "CBDT", "sbix", "SVG "} & file.tags(index))
        self.glyph = cache(self._glyph)
        self.has_color = cache(self._has_color)
        self.cluster = cache(partial(Cluster, self))
        self.outline = cache(self._outline)
        if not (self.is_bundled or self._draws_anything()):
            if "EBDT" in file.tags(index):
                message = f"the font {self.path.name} has only small pictures, made for a screen"
                raise BadValueError(message, "use a font with outlines")
            raise file.damaged("none of its characters can be drawn")

    def __repr__(self) -> str:
        return self._identity

    @cached_property
    def _identity(self) -> str:
        return self.file.digest + (f"{self.index}{self._axes}" if self.index or self._axes else "")

    @cached_property
    def name(self) -> str:
        name = self.face.get_name(_POSTSCRIPT_NAME) or self.family
        return "-".join([name, *(f"{tag}{value:g}" for tag, value in self._axes)])

    @cached_property
    def cap_height(self) -> float:
        extents = self.font.get_glyph_extents(self.glyph("H")) if self.draws("H") else None
        return float(extents.y_bearing / self.em) if extents else 0.7

    @cached_property
    def is_for_emoji(self) -> bool:
        """Whether it is an emoji font, whose digits and space are only for making sequences."""
        return not self.has("A") and any(map(self.has_color, map(self.glyph, "😀🎲❤")))

    @cached_property
    def has_ascii(self) -> bool:
        return all(self.has(chr(code)) for code in range(32, 127))

    @cached_property
    def doubts(self) -> list[tuple[str, str]]:
        """What the designer should be warned of, each with a hint."""
        doubts, name = [], self.path.name
        if not self.may_embed:
            message = f"the licence of {name} forbids embedding, so its text is drawn as outlines"
            doubts.append((message, "check that the licence lets you print and share the kit"))
        if not (self.is_bundled or self.file.outlines_are_intact(self.index)):
            message = f"the font {name} may be damaged: its outlines fail their checksum"
            doubts.append((message, "look over the printed text, or download the font again"))
        return doubts

    def has(self, char: str) -> bool:
        return bool(self.glyph(char))

    def draws(self, char: str) -> bool:
        number = self.glyph(char)
        return bool(number) and not self.cluster(char, ((number, 0, 0),)).is_blank

    def draw(self, glyphs: tuple[Glyph, ...], pen: Any) -> None:
        """Draw glyphs on a fontTools pen, in PEN_UNITS with y upward."""
        for number, x, y in glyphs:
            moved = pen
            if x or y:
                from fontTools.pens.transformPen import TransformPen

                moved = TransformPen(pen, (1, 0, 0, 1, x * PEN_UNITS, y * PEN_UNITS))
            self._pen_font.draw_glyph_with_pen(number, moved)

    def _outline(self, glyphs: tuple[Glyph, ...]) -> Outline:
        """The outline of some glyphs, in ems with y downward, as on a page."""
        pen = OutlinePen()
        self.draw(glyphs, pen)
        return Outline(pen.segments).transformed(Matrix(1 / PEN_UNITS, 0, 0, -1 / PEN_UNITS))

    def _glyph(self, char: str) -> int:
        """The number of a character's glyph, or 0 if the font lacks it."""
        return self.font.get_nominal_glyph(ord(char)) or 0

    def _has_color(self, number: int) -> bool:
        face = self.face
        return bool(number and self._has_colors) and bool(
            face.glyph_has_color_paint(number)
            or face.get_glyph_color_layers(number)
            or (face.has_color_png and len(self.font.get_glyph_color_png(number)))
            or (face.has_color_svg and len(face.get_glyph_color_svg(number)))
        )

    def _scaled(self, units: int) -> Any:
        font = hb.Font(self.face)
        font.scale = (units, units)
        font.set_variations(dict(self._axes))
        return font

    def _draws_anything(self) -> bool:
        return bool(len(self.face.unicodes)) and any(
            self.has_color(number) or _reach(self.font.get_glyph_extents(number))
            for number in range(1, self.face.glyph_count)
        )


def _reach(extents: Any) -> float:
    """How far a glyph's ink lies from its origin at most. 0 if it has none."""
    if not (extents and extents.width and extents.height):
        return 0
    left, top, width, height = extents
    return float(max(map(abs, (left, top, left + width, top + height))))


def _may_embed(os2: bytes) -> bool:
    bits = int.from_bytes(os2[8:10])
    return bits & _USE != _RESTRICTED and not bits & _NO_SUBSETS_OR_OUTLINES
