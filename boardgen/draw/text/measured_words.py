"""Shapes and measures words, the units of line breaking. Lengths are in ems."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from boardgen.draw.fonts.segmentation import SOFT_HYPHEN, is_spaced, syllable_ends
from boardgen.draw.fonts.shaper import GlyphRun, PlacedCluster, clusters_of, runs_of, shape_text
from boardgen.draw.fonts.typeface import Typeface
from boardgen.draw.resources import Image

ICON_STAND_IN = "_"
"""It stands for an icon while breaks are found, so that an icon breaks as a letter does."""
_TRAILING = " \u3000\n"
_SPACES = re.compile("( +)")
ONLY_FOR_BREAKING = str.maketrans(dict.fromkeys(f"{SOFT_HYPHEN}\u200b\u2060"))


class Icon(NamedTuple):
    image: Image | int
    """A number is the face of a die."""
    width: float


@dataclass(frozen=True, eq=False)
class TextStyle:
    """How a stretch of text is shaped. Made by `text_style`, so that equal ones are one object."""

    typefaces: tuple[Typeface, ...]
    tracking: float
    language: str
    hyphenate: bool

    def runs(self, text: str) -> tuple[GlyphRun, ...]:
        if text.isalnum():
            return shape_text(text, self.typefaces, self.tracking, self.language)
        parts = filter(None, _SPACES.split(text.translate(ONLY_FOR_BREAKING)))
        shapes = (shape_text(part, self.typefaces, self.tracking, self.language) for part in parts)
        return tuple(chain.from_iterable(shapes))


text_style = lru_cache(maxsize=1024)(TextStyle)


class StyledText(NamedTuple):
    text: str
    style: TextStyle


Source = tuple[StyledText | Icon, ...]


class Word:
    """A word and the space after it. Words are shared between texts, and never changed."""

    def __init__(
        self,
        source: Source = (),
        parts: tuple[GlyphRun | Icon, ...] | None = None,
        after: tuple[StyledText, ...] = (),
    ) -> None:
        """`parts` is the source shaped, and `after` is the spaces and the line break."""
        self.source, self.after = source, after
        self.parts = tuple(_shaped(source)) if parts is None else parts
        self.space: tuple[GlyphRun, ...] = ()
        self.width = self.space_width = 0.0
        self.ends_line = self.may_split = False
        for text, style in after:
            self.space += style.runs(text.rstrip("\n"))
            self.space_width, self.ends_line = sum(run.width for run in self.space), "\n" in text
        self.spaced_parts = self.parts + self.space
        for part in self.parts:
            self.width += part.width
        for typed in source:
            if isinstance(typed, StyledText) and (
                typed.style.hyphenate or SOFT_HYPHEN in typed.text
            ):
                self.may_split = True

    @cached_property
    def syllables(self) -> list[Source]:
        texts = [
            part.text if isinstance(part, StyledText) else ICON_STAND_IN for part in self.source
        ]
        styles = (part.style for part in self.source if isinstance(part, StyledText))
        language = next((style.language for style in styles if style.hyphenate), None)
        ends = syllable_ends(whole := "".join(texts), language)
        letters = [
            StyledText(char, part.style) if isinstance(part, StyledText) else part
            for part, text in zip(self.source, texts, strict=True)
            for char in text
        ]
        return [tuple(letters[start:end]) for start, end in pairwise([0, *ends, len(whole)])]

    @cached_property
    def narrowest(self) -> float:
        """The least room that it needs, with every hyphen used."""
        if not self.may_split:
            return self.width
        widths = (self.portion(at, at + 1).width for at in range(len(self.syllables)))
        return min(self.width, max(widths))

    def portion(self, start: int, end: int) -> "Word":
        """Some of its syllables, shaped anew. A hyphen follows unless they are the last."""
        source = tuple(chain.from_iterable(self.syllables[start:end]))
        if end == len(self.syllables):
            return _portion(source, self.after)
        last = source[-1]
        return _portion(
            (*source, StyledText("-", last.style)) if isinstance(last, StyledText) else source
        )


def joined(words: Sequence[Word]) -> Word:
    """One word from several that differ in style, with no break between them."""
    source: list[StyledText | Icon] = []
    parts: list[GlyphRun | Icon] = []
    after: list[StyledText] = []
    space: list[GlyphRun] = []
    for one in words:
        if one.source:
            source += (*after, *one.source)
            parts += (*space, *one.parts)
            after, space = [], []
        after += one.after
        space += one.space
    return Word(tuple(source), tuple(parts), tuple(after))


@lru_cache(maxsize=20_000)
def _portion(letters: Source, after: tuple[StyledText, ...] = ()) -> Word:
    return Word(letters, after=after)


def _shaped(source: Source) -> Iterator[GlyphRun | Icon]:
    for style, same in groupby(source, lambda part: isinstance(part, StyledText) and part.style):
        parts = list(same)
        if style:
            yield from style.runs(
                "".join(part.text for part in parts if isinstance(part, StyledText))
            )
        else:
            yield from (part for part in parts if isinstance(part, Icon))


@lru_cache(maxsize=10_000)
def word(piece: str, style: TextStyle, runs: tuple[GlyphRun, ...] | None = None) -> Word:
    """The word for an unbreakable piece of text. `runs` is that text, if shaped already."""
    text = piece.rstrip(_TRAILING)
    after = (StyledText(piece[len(text) :], style),) if text != piece else ()
    return Word((StyledText(text, style),) if text else (), runs or style.runs(text), after)


def close_words(pieces: Sequence[str], style: TextStyle) -> list[Word]:
    """The words for pieces with no space between them, shaped together for their ligatures."""
    if len(pieces) == 1:
        return [word(pieces[0], style)]
    return _close_words(tuple(pieces), style)


@lru_cache(maxsize=2048)
def _close_words(pieces: tuple[str, ...], style: TextStyle) -> list[Word]:
    texts = [piece.rstrip(_TRAILING).translate(ONLY_FOR_BREAKING) for piece in pieces]
    whole = "".join(texts)
    clusters, keeps_kerning = clusters_of(style.runs(whole)), not is_spaced(whole)
    words, typed, owed = [], "", 0
    taken: list[PlacedCluster] = []
    for piece, text in zip(pieces, texts, strict=True):
        typed, owed = typed + piece, owed + len(text)
        while owed > 0:
            taken.append(next(clusters))
            owed -= len(taken[-1][1].text)
        if not owed:
            words.append(word(typed, style, runs_of(taken) if keeps_kerning else None))
            typed, taken = "", []
    return words
