"""How one game's texts and its players' names are written in a line, so that they read back."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from boardgen.engine import Game
from boardgen.referee.notation.general.tokens import Spelling, Tokens, plain_text, words_of
from boardgen.referee.notation.general.vocabulary import vocabulary_of
from boardgen.referee.notation.written_numbers import has_fractions

_ONLY_NOTATION = re.compile(r"[,|…]*")


@lru_cache(maxsize=64)
def spelling_of(game: Game, names: Sequence[str]) -> Spelling:
    vocabulary = vocabulary_of(game)
    lettered = (text for text in vocabulary.texts if any(map(str.isalpha, text)))
    phrases = {plain_text(text) for text in (*names, *lettered) if _holds_notation(text)}
    whole_words = {text for group in (names, *vocabulary.groups) for text in _told_by_marks(group)}
    return Spelling(phrases, whole_words, vocabulary.namesakes, has_fractions(game))


def _holds_notation(text: str) -> bool:
    """Whether a text has words, and a mark such as `|` or `?` that a line gives a meaning."""
    tokens = Tokens(plain_text(text))
    return bool(tokens.words and tokens.has_marks)


def _told_by_marks(texts: Iterable[str]) -> Iterator[str]:
    """The texts that differ from another only in their marks, as `A+` does from `A` and `A-`."""
    alike = defaultdict(set)
    for text in texts:
        alike[words_of(text)].add(plain_text(text))
    for group in alike.values():
        for text in group if len(group) > 1 else ():
            if not (re.fullmatch(r"[^\W_]+(?: [^\W_]+)*", text) or _ONLY_NOTATION.fullmatch(text)):
                yield text
