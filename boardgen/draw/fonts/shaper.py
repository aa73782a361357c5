"""Shapes text into placed glyphs with HarfBuzz, once for all output formats."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter

import uharfbuzz as hb

from boardgen.draw.fonts.segmentation import graphemes
from boardgen.draw.fonts.typeface import Cluster, Glyph, Typeface
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.language import DEFAULT

_NO_LIGATURES = dict.fromkeys(("liga", "clig", "calt"), False)
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLO", "RLE"}
_AS_TEXT, _AS_EMOJI = "\ufe0e", "\ufe0f"
_FIRST_EMOJI = "\U0001f000"
_TEXT, _IS_ART, _IS_LOST = map(attrgetter, ("text", "is_art", "is_lost"))
_ONE_SCRIPT = {"Hira": "Hani", "Kana": "Hani"}


class GlyphRun:
    """Clusters of one typeface, each with its advance in ems."""

    __slots__ = ("_identity", "advances", "clusters", "has_art", "text", "typeface", "width")

    def __init__(
        self, typeface: Typeface, clusters: tuple[Cluster, ...], advances: tuple[float, ...]
    ) -> None:
        self.typeface, self.clusters, self.advances = typeface, clusters, advances
        self.text = "".join(map(_TEXT, clusters))
        self.width = sum(advances)
        self.has_art = any(map(_IS_ART, clusters))
        self._identity = ""

    def __repr__(self) -> str:
        if not self._identity:
            # In a designer's font, the language may change a letter and not its width.
            forms = "" if self.typeface.is_bundled else [c.glyphs for c in self.clusters]
            self._identity = f"{self.typeface!r}{self.text!r}{self.width:.3f}{forms}"
        return self._identity

    def loosened(self, by: float) -> "GlyphRun":
        """A copy with this much more room after each cluster."""
        return GlyphRun(
            self.typeface, self.clusters, tuple(advance + by for advance in self.advances)
        )


PlacedCluster = tuple[Typeface, Cluster, float]
"""A cluster with its typeface and its advance."""

_run = lru_cache(maxsize=20_000)(GlyphRun)


def clusters_of(runs: Iterable[GlyphRun]) -> Iterator[PlacedCluster]:
    for run in runs:
        for cluster, advance in zip(run.clusters, run.advances, strict=True):
            yield run.typeface, cluster, advance


def runs_of(clusters: Iterable[PlacedCluster]) -> tuple[GlyphRun, ...]:
    runs = []
    for typeface, same in groupby(clusters, itemgetter(0)):
        _, own, advances = zip(*same, strict=True)
        runs.append(_run(typeface, own, advances))
    return tuple(runs)


@lru_cache(maxsize=20_000)
def shape_text(
    text: str, fallbacks: tuple[Typeface, ...], tracking: float = 0, language: str = DEFAULT
) -> tuple[GlyphRun, ...]:
    """Shape text. Each character, with its accents, comes from the first typeface that has it."""
    first = fallbacks[0]
    if text and text.isascii() and text.isprintable() and first.has_ascii:  # Most text is.
        _, clusters, advances = zip(*_shape(text, first, tracking, language), strict=True)
        if not any(map(_IS_LOST, clusters)):
            return (GlyphRun(first, clusters, advances),)
    if any(map(_is_right_to_left, set(text))):
        hint = "save the text as outlines in an SVG file, and use it as an image"
        raise BadValueError(f"right-to-left text such as {text} is not supported", hint)
    return runs_of(_place(text, fallbacks, first, tracking, language))


def _place(
    text: str, fallbacks: tuple[Typeface, ...], first: Typeface, tracking: float, language: str
) -> Iterator[PlacedCluster]:
    for typeface, stretch in _stretches(text, fallbacks, first):
        placed = _shape(stretch, typeface, tracking, language)
        # The letters of an icon font are blank until they spell an icon's name.
        for is_lost, group in groupby(placed, lambda one: one[1].is_lost):
            if is_lost:
                lost = "".join(cluster.text for _, cluster, _ in group)
                others = tuple(other for other in fallbacks if other is not typeface)
                yield from _place(lost, others, first, tracking, language)
            else:
                yield from group


def _stretches(
    text: str, fallbacks: tuple[Typeface, ...], first: Typeface
) -> Iterator[tuple[Typeface, str]]:
    """The text cut wherever its typeface or its script changes."""
    current, script, stretch = first, None, ""
    for grapheme in text if text.isascii() else graphemes(text):
        if not (typeface := _typeface_for(grapheme, fallbacks)):
            raise _missing(grapheme, fallbacks, first)
        own = _script(grapheme[0])
        if stretch and (typeface is not current or (own and script and own != script)):
            yield current, stretch
            script, stretch = None, ""
        current, script, stretch = typeface, own or script, stretch + grapheme
    if stretch:
        yield current, stretch


def _shape(text: str, typeface: Typeface, tracking: float, language: str) -> list[PlacedCluster]:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text.replace("\xa0", " "))))
    buffer.language, buffer.direction = language, "ltr"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    # The bundled fonts have always been set without ligatures, and a change would move line
    # breaks. Spaced letters do not join either, unless they are only the names of icons.
    is_apart = typeface.is_bundled or (tracking and typeface.draws("f"))
    hb.shape(typeface.font, buffer, _NO_LIGATURES if is_apart else None)
    infos = buffer.glyph_infos
    if not infos:  # There is nothing but joiners and their like.
        return [(typeface, typeface.cluster(text, ()), 0)]
    # Each glyph is marked with the index of its cluster's first character.
    ends = [info.cluster for info in infos[1:]] + [len(text)]
    em, placed, start, advance = typeface.em, [], 0, 0
    glyphs: tuple[Glyph, ...] = ()
    for info, position, end in zip(infos, buffer.glyph_positions, ends, strict=True):
        glyphs += ((info.codepoint, (advance + position.x_offset) / em, position.y_offset / em),)
        advance += position.x_advance
        if end != info.cluster:
            cluster = typeface.cluster(text[start:end], glyphs)
            placed.append((typeface, cluster, advance / em + tracking))
            start, advance, glyphs = end, 0, ()
    return placed


@lru_cache(maxsize=50_000)
def _typeface_for(grapheme: str, fallbacks: tuple[Typeface, ...]) -> Typeface | None:
    able = [typeface for typeface in fallbacks if _covers(typeface, grapheme)]
    if _AS_TEXT in grapheme or grapheme.isascii() or grapheme.isspace() or grapheme in "©®™":
        able.sort(key=lambda typeface: typeface.is_for_emoji)
    elif _is_emoji_sequence(grapheme):
        able.sort(key=lambda typeface: not typeface.is_for_emoji)
    return able[0] if able else None


def _is_emoji_sequence(grapheme: str) -> bool:
    return _AS_EMOJI in grapheme or (len(grapheme) > 1 and max(grapheme) >= _FIRST_EMOJI)


def _covers(typeface: Typeface, grapheme: str) -> bool:
    return all(
        _has(typeface, char)
        or all(_has(typeface, part) for part in unicodedata.normalize("NFD", char))
        for char in grapheme
    )


def _has(typeface: Typeface, char: str) -> bool:
    """HarfBuzz makes any kind of space from the plain one, and a fixed hyphen from a hyphen."""
    stand_in = " " if unicodedata.category(char) == "Zs" else "\u2010" if char == "\u2011" else char
    return typeface.has(char) or typeface.has(stand_in) or _is_invisible(char)


def _is_invisible(char: str) -> bool:
    """Joiners, variation selectors and the tags in a flag."""
    return (
        char in "\u034f\u200c\u200d"
        or "\ufe00" <= char <= "\ufe0f"
        or "\U000e0000" <= char <= "\U000e01ef"
    )


def _missing(grapheme: str, fallbacks: tuple[Typeface, ...], first: Typeface) -> BadValueError:
    lacking = (char for char in grapheme if not any(_covers(face, char) for face in fallbacks))
    shown = next(lacking, grapheme)
    codes = " ".join(f"U+{ord(char):04X}" for char in shown)
    hint = "list a font that has it under theme.fonts, or use an icon"
    return BadValueError(f"the font {first.path.name} has no character {shown} ({codes})", hint)


@cache
def _is_right_to_left(char: str) -> bool:
    return unicodedata.bidirectional(char) in _RIGHT_TO_LEFT


@cache
def _script(char: str) -> str | None:
    """A character's script, or None for digits, punctuation and all else that scripts share."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char)])
    buffer.guess_segment_properties()
    script: str | None = _ONE_SCRIPT.get(buffer.script, buffer.script)
    return script
