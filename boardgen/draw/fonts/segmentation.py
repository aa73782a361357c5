"""Finds where text may be cut: between graphemes, at the end of a line, and at a hyphen."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from icu4py.breakers import CharacterBreaker, LineBreaker

from boardgen.layout.language import lower

SOFT_HYPHEN = "\xad"
# Latin, Greek, Cyrillic, the scripts of India, Korean, and the punctuation and signs they share.
_SPACED = "\0-\u0dff\u1100-\u11ff\u1e00-\u1fff\u200c-\u2bff\u3130-\u318f\uac00-\ud7ff\ue000-\uf8ff"
_PLAIN_WORDS = re.compile("[A-Za-z0-9]++(?:[.,]? [A-Za-z0-9]++)*+[.]?")
_WORD = re.compile("[^ ]+ ?")
_COMPOUND = re.compile(r"[^\W\d]{2}[-\u2010/–—][^\W\d]{2}")
# Patterns with wide ranges are slow to compile, so they are left until a text needs them.
_IN_SPACED_SCRIPTS = f"[{_SPACED}]+"
_LONG_WORD = r"(?<!\w)(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u0981-\u0d63]){5,60}(?!\w)"


def graphemes(text: str) -> Iterator[str]:
    """What a reader takes for single characters, such as a flag or an accented letter."""
    return iter(CharacterBreaker(text, "en"))


def is_spaced(text: str) -> bool:
    """Whether it is all in scripts that put spaces between words."""
    return bool(text) if text.isascii() else bool(re.fullmatch(_IN_SPACED_SCRIPTS, text))


def unbreakable_pieces(text: str, language: str) -> list[str]:
    """Split text by Unicode's line breaking algorithm. Each piece keeps the space after it.

    Where words have spaces between them, the only other break is in a compound word, so that 2–4
    and +1/+1 stay whole. Soft hyphens are left for `syllable_ends`.
    """
    if text.isascii() and text.isalnum():
        return [text]
    if _PLAIN_WORDS.fullmatch(text):  # Most titles: starting ICU would take far longer.
        return _WORD.findall(text)
    pieces: list[str] = []
    is_open = False
    for piece in LineBreaker(text, f"{language.partition('-')[0]}@lb=strict"):
        if is_open and not _may_break(pieces[-1], piece):
            pieces[-1] += piece
        else:
            pieces.append(piece)
        is_open = piece[-1] not in " \n"
    return pieces


def _may_break(before: str, after: str) -> bool:
    if before[-1] == SOFT_HYPHEN:
        return False
    if not is_spaced(before[-1] + after[0]):
        return True
    return before[-1].isspace() or bool(_COMPOUND.fullmatch(before[-3:] + after[:2]))


def syllable_ends(word: str, language: str | None) -> list[int]:
    """Where a word may take a hyphen: at its soft hyphens, or else by the language's patterns."""
    if SOFT_HYPHEN in word:
        start = len(word) - len(word.lstrip(SOFT_HYPHEN))
        marks = re.finditer(f"{SOFT_HYPHEN}+(?=[^{SOFT_HYPHEN}])", word)
        return [mark.end() for mark in marks if mark.start() >= start]
    ends: list[int] = []
    for letters in re.finditer(_LONG_WORD, word) if language else ():
        assert language
        if patterns := _patterns(language):
            # A position with `data` would change the word's spelling.
            positions = patterns.positions(lower(letters[0], language))
            ends += (
                letters.start() + at for at in positions if not at.data and at < len(letters[0])
            )
    return ends


def can_hyphenate(language: str) -> bool:
    """Whether the language has hyphenation patterns or, like Japanese, needs none."""
    return language.partition("-")[0] in ("ja", "zh") or bool(_dictionary(language))


@cache
def _dictionary(language: str) -> str | None:
    import pyphen

    name: str | None = pyphen.language_fallback({"en": "en-US", "no": "nb"}.get(language, language))
    return name


@cache
def _patterns(language: str) -> Any:
    """A language's hyphenator. It is loaded on first use, as German takes half a second."""
    import pyphen

    name = _dictionary(language)
    return name and pyphen.Pyphen(lang=name, left=2, right=3 if name.startswith("en") else 2)
