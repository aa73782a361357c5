"""The game and the players, as a line in the general notation needs to know them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from boardgen.engine import Game, Move
from boardgen.engine.expressions.values import Seat, shown
from boardgen.referee.general.tokens import NUMBER, Words, face_words, words_of
from boardgen.referee.general.vocabulary import vocabulary_of


class Context:
    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self.game, self.names = game, names

    @property
    def texts(self) -> list[str]:
        return vocabulary_of(self.game).texts

    @cached_property
    def vocabulary(self) -> list[str]:
        """All that a line may hold beside numbers, the moves first."""
        game = self.game
        moves = (name for step in game.steps for name in step.moves)
        throws = (step.name for step in game.steps if step.throw)
        return list(
            dict.fromkeys(
                [*moves, *game.figures, *self.texts, *throws, *self.names, "true", "false"]
            )
        )

    @cached_property
    def _known_words(self) -> set[str]:
        return {part for text in self.vocabulary for part in face_words(text)} | {"blank"}

    def knows(self, words: Iterable[str]) -> bool:
        """Whether each word is a number, a name, or part of something that the rules can offer."""
        others = (word for word in words if word not in self._known_words)
        return all(NUMBER.fullmatch(word) or vocabulary_of(self.game).has(word) for word in others)

    def spellings(self, items: Sequence[Any]) -> Iterator[list[Words]]:
        """Each way to write the items of a pick, as the words of each. A player goes by name."""
        yield [words_of(self.names[item] if isinstance(item, Seat) else item) for item in items]

    def move_text(self, move: Move) -> str:
        """Where a move has several lists, a slash parts its picks."""
        lists = sum(isinstance(pick, tuple) for pick in move.picks)
        picks = filter(None, map(self._pick_text, move.picks))
        return f"{move.name} {(' / ' if lists > 1 else ' ').join(picks)}".rstrip()

    def _pick_text(self, pick: object) -> str:
        if isinstance(pick, tuple):
            return " ".join(filter(None, map(self._pick_text, pick)))
        return self.names[pick] if isinstance(pick, Seat) else value_text(pick)


def value_text(value: object) -> str:
    """As typed in the rules, unless that holds marks which a log gives another meaning."""
    text = "" if value is None else shown(value)
    return text if re.fullmatch(r"[\w -]*\w", text) else " ".join(words_of(value))


def face_text(face: object) -> str:
    return value_text(face) or " ".join(face_words(face))
