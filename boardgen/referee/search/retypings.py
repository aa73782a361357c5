"""Lists what a line may have been meant to say, by undoing one small slip in it at a time."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from boardgen.base import limits
from boardgen.interfaces.shorthand import PART
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.script import Entry

_WORD = re.compile(r"[^\W\d][\w-]*")
_DIE = "123456"


def retypings(entry: Entry, notation: Notation, names: Sequence[str]) -> Iterator[str]:
    text = entry.text
    if len(text) > limits.LOG_RETYPED_CHARACTERS:
        return
    parts = list(PART.finditer(text))
    yield from without_a_part(text)
    mixed_up = notation.confusable_words(names)
    for word in _WORD.finditer(text):
        others = next((each for each in mixed_up if word[0] in each), ())
        yield from (_with(text, word.span(), other) for other in (*others, "") if other != word[0])
    yield from _other_digits(text, is_dice=bool(notation.shorthand))
    if notation.shorthand and entry.seat is not None:
        moves = parts[: len(parts) - len(entry.reading.checkpoints())]
        for omitted in notation.shorthand.omissions:
            for part in moves[-1:] if omitted.startswith(",") else moves:
                yield _with(text, (part.end(), part.end()), omitted)


def without_a_part(text: str) -> Iterator[str]:
    parts = PART.finditer(text) if len(text) <= limits.LOG_RETYPED_CHARACTERS else ()
    return (_with(text, part.span(), "") for part in parts)


def _other_digits(text: str, is_dice: bool) -> Iterator[str]:
    """Change, drop, add or swap digits. With `is_dice`, a lone digit can only become 1 to 6."""
    for number in re.finditer("[0-9]+", text):
        others = [*_DIE, *"7890" * (not is_dice or len(number[0]) > 1), ""]
        for at in range(*number.span()):
            yield from (_with(text, (at, at + 1), other) for other in others if other != text[at])
        yield from (_with(text, (number.end(), number.end()), die) for die in _DIE)
    for one, other in combinations(re.finditer(r"\b[0-9]\b", text), 2):
        if one[0] != other[0]:
            yield _with(_with(text, one.span(), other[0]), other.span(), one[0])


def _with(text: str, span: tuple[int, int], new: str) -> str:
    return f"{text[: span[0]]}{new}{text[span[1] :]}"
