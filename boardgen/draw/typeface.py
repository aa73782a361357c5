"""TrueType fonts. HarfBuzz measures text once, and PDF and SVG both use its advances."""

import hashlib
import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path

import uharfbuzz as hb

from boardgen.base import limits
from boardgen.base.problems import Place, error
from boardgen.base.user_files import read_bytes
from boardgen.draw.geometry import Matrix
from boardgen.draw.outline import Outline
from boardgen.draw.path_data import OutlinePen
from boardgen.layout.error_messages import BadValueError

# A PDF's text can be copied only while each character keeps its own glyph.
_ONE_GLYPH_EACH = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl", "rlig", "rvrn"), False)
_SCRIPTS_THAT_NEED_NO_SHAPING = {None, "Latn", "Cyrl", "Grek", "Hani", "Hira", "Kana", "Hang"}
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLO", "RLE"}


class Typeface:
    def __init__(self, data: bytes, path: Path) -> None:
        self.data, self.path = data, path
        face = hb.Face(data)
        self.tables = set(face.table_tags)
        self._font, self._em = hb.Font(face), face.upem
        self._glyph = cache(self._look_up)
        self.advance = cache(self._advance)
        self.outline = cache(self._outline)

    def __repr__(self) -> str:
        return self._digest

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]

    @cached_property
    def cap_height(self) -> float:
        extents = self._font.get_glyph_extents(self._glyph("H")) if self.has("H") else None
        return float(extents.y_bearing / self._em) if extents else 0.7

    def has(self, char: str) -> bool:
        return bool(self._glyph(char))

    def _advance(self, char: str) -> float:
        """With no kerning. All measures are in ems."""
        return float(self._font.get_glyph_h_advance(self._glyph(char)) / self._em)

    def _outline(self, char: str) -> Outline:
        pen = OutlinePen()
        self._font.draw_glyph_with_pen(self._glyph(char), pen)
        return Outline(pen.segments).transformed(Matrix(1 / self._em, 0, 0, -1 / self._em))

    def shape(self, text: str, tracking: float) -> "list[Run]":
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _ONE_GLYPH_EACH)
        if [info.codepoint for info in buffer.glyph_infos] != list(map(self._glyph, text)):
            if buffer.script not in _SCRIPTS_THAT_NEED_NO_SHAPING:
                hint = "save the text as outlines in an SVG file, and use it as an image"
                raise BadValueError(f"boardgen cannot yet join the letters of {text}", hint)
            return [Run(self, text, [self.advance(char) + tracking for char in text])]
        em, positions = self._em, buffer.glyph_positions
        advances = [place.x_advance / em + tracking for place in positions]
        if not any(place.x_offset or place.y_offset for place in positions):
            return [Run(self, text, advances)]
        return [
            Run(self, char, [advance], (place.x_offset / em, -place.y_offset / em))
            for char, advance, place in zip(text, advances, positions, strict=True)
        ]

    def _look_up(self, char: str) -> int:
        return self._font.get_nominal_glyph(ord(char)) or 0


class Run:
    """Characters of one typeface, each with its advance. `nudge` moves an accent into place."""

    __slots__ = ("_identity", "advances", "nudge", "text", "typeface", "width")

    def __init__(
        self,
        typeface: Typeface,
        text: str,
        advances: Sequence[float],
        nudge: tuple[float, float] | None = None,
    ) -> None:
        self.typeface, self.text, self.advances, self.nudge = typeface, text, advances, nudge
        self.width = sum(advances)
        self._identity = f"{typeface!r}{text!r}{self.width:.3f}"

    def __repr__(self) -> str:
        return self._identity


def load_typeface(path: Path, named_at: Place | None = None) -> Typeface:
    typeface = _typeface(read_bytes(path, limits.FONT_BYTES, named_at), path)
    if not {"glyf", "cmap", "hmtx"} <= typeface.tables:
        hint = "use the font's .ttf file; most .otf, .woff and colour fonts cannot be embedded"
        raise error(f"{path.name} is not a font with TrueType outlines", named_at, hint)
    return typeface


_typeface = lru_cache(maxsize=32)(Typeface)


@lru_cache(maxsize=20_000)
def shaped(text: str, fallbacks: tuple[Typeface, ...], tracking: float = 0) -> tuple[Run, ...]:
    """Each character comes from the first typeface that has it."""
    if text.isascii() and all(map(fallbacks[0].has, text)):
        return tuple(fallbacks[0].shape(text, tracking))
    if any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in text):
        hint = "save the text as outlines in an SVG file, and use it as an image"
        raise BadValueError(f"right-to-left text such as {text} is not supported", hint)
    groups = groupby(text, lambda char: _first_with(char, fallbacks))
    return tuple(run for face, chars in groups for run in face.shape("".join(chars), tracking))


def _first_with(char: str, fallbacks: tuple[Typeface, ...]) -> Typeface:
    for typeface in fallbacks:
        if typeface.has(char):
            return typeface
    hint = "list a .ttf font that has it under theme.fonts, or use an icon"
    message = f"the font {fallbacks[0].path.name} has no character {char} (U+{ord(char):04X})"
    raise BadValueError(message, hint)
