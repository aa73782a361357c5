"""The game and the players, as a line in the general notation needs to know them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from boardgen.engine import Game, Move
from boardgen.engine.language.values import Seat, shown
from boardgen.referee.input.lines import in_plain_marks
from boardgen.referee.notation.general.spelling import spelling_of
from boardgen.referee.notation.general.tokens import (
    NUMBER,
    SIGNS,
    Spelling,
    Tokens,
    Words,
    face_words,
    plain_text,
)
from boardgen.referee.notation.general.vocabulary import vocabulary_of

_MOST_WORDS = 8
_CELL = re.compile("[a-z]{1,2}[0-9]{1,3}")


class LineContext:
    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self.game, self.names = game, names

    @cached_property
    def spelling(self) -> Spelling:
        return spelling_of(self.game, tuple(self.names))

    def tokens(self, text: str) -> Tokens:
        return Tokens(text, self.spelling)

    @property
    def texts(self) -> list[str]:
        return vocabulary_of(self.game).texts

    @cached_property
    def texts_by_words(self) -> dict[Words, str]:
        """Each text by the words that a line has for it. One of mere marks has none."""
        return {words: text for text in self.texts if (words := self.spelling.words(text))}

    @cached_property
    def vocabulary(self) -> list[str]:
        """All that a line may hold beside numbers, the moves first."""
        game = self.game
        moves = (name for step in game.steps for name in step.moves)
        throws = (step.name for step in game.steps if step.throw)
        texts = (plain_text(text) if "#" in text else text for text in self.texts)
        words = [*moves, *game.figures, *filter(None, texts), *throws, *self.names, "true", "false"]
        return list(dict.fromkeys(words))

    @cached_property
    def _known_words(self) -> set[str]:
        words = {part for text in self.vocabulary for part in face_words(text)}
        return {*words, *self.spelling.whole_words, "blank"}

    def has_word(self, word: str) -> bool:
        """Whether a word is one of the game's own, or a number."""
        return word in self._known_words or bool(NUMBER.fullmatch(word))

    def is_cell(self, word: str) -> bool:
        """Whether a word has the form of a cell, on the map or off it, in a game with a map."""
        return bool(self.game.rules.maps and _CELL.fullmatch(word))

    def knows(self, words: Iterable[str]) -> bool:
        """Whether each word is a number, a name, or part of something that the rules can offer."""
        others = (word for word in words if not (word in self._known_words or self.is_cell(word)))
        return all(NUMBER.fullmatch(word) or vocabulary_of(self.game).has(word) for word in others)

    def spellings(self, items: Sequence[Any]) -> Iterator[list[Words]]:
        """Each way to write the items of a pick, as the words of each. A player goes by name."""
        if self.spelling.namesakes and any(item in self.spelling.namesakes for item in items):
            yield [self.spelling.words(self._in_full(item)) for item in items]
        yield [self.spelling.words(self._named(item)) for item in items]

    def _named(self, item: Any) -> Any:
        if isinstance(item, tuple):
            return tuple(map(self._named, item))
        return self.names[item] if isinstance(item, Seat) else item

    def _in_full(self, item: Any) -> Any:
        return self.spelling.in_full(self._named(item))

    def move_text(self, move: Move) -> str:
        """Write a move. Where it has several lists, a slash separates its picks."""
        lists = sum(isinstance(pick, tuple) for pick in move.picks)
        picks = [self._value_text(self._in_full(pick)) for pick in move.picks]
        text = " / ".join(filter(None, picks)) if lists > 1 else self._joined(picks)
        return f"{move.name} {text}".rstrip()

    def faces_text(self, faces: Iterable[Any]) -> str:
        """Write a throw or a draw. If a face has several words, ` + ` parts the faces."""
        texts = list(map(self._face_text, faces))
        return " + ".join(texts) if any(" " in text for text in texts) else self._joined(texts)

    def _face_text(self, face: Any) -> str:
        """Write a face. It always takes a word, and `+` and `-` are spelled out."""
        is_worded = self.spelling.words(face) and face not in SIGNS
        return self._value_text(self._in_full(face)) if is_worded else " ".join(face_words(face))

    def _value_text(self, value: Any) -> str:
        """Write a value as the rules have it, without any marks that would read as notation."""
        if isinstance(value, tuple):
            return self._joined(self._value_text(self._in_full(item)) for item in value)
        if not (words := self.spelling.words(value)):
            return ""
        text = " ".join(shown(value).split()).rstrip(". ")
        is_safe = "#" not in in_plain_marks(text) and not self.tokens(plain_text(text)).has_marks
        return text if is_safe else " ".join(words)

    def _joined(self, texts: Iterable[str]) -> str:
        """Join with spaces, or with ` + ` if two texts could read as one, like `gold` `coin`."""
        texts, words = list(filter(None, texts)), self.spelling.words
        pairs = ((*words(one), *words(other)[:1]) for one, other in pairwise(texts))
        is_clear = self._beginnings.isdisjoint(pairs) and (
            not self.spelling.whole_words or words(" ".join(texts)) == words(tuple(texts))
        )
        return (" " if is_clear else " + ").join(texts)

    @cached_property
    def _beginnings(self) -> set[Words]:
        """The first two or more words of each player's name and each text that has a letter."""
        lettered = (text for text in self.texts if any(map(str.isalpha, plain_text(text))))
        names = (self.spelling.words(text) for text in (*self.names, *lettered))
        return {words[:n] for words in names for n in range(2, min(len(words), _MOST_WORDS) + 1)}
