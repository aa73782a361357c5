"""Reading the faces of a throw or a draw, and saying what is wrong with them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from boardgen.base.message_words import counted, listed
from boardgen.engine import Throw
from boardgen.engine.expressions.values import in_order, shown
from boardgen.engine.states import Faces
from boardgen.interfaces.reading import Fault
from boardgen.referee.general.context import Context
from boardgen.referee.general.tokens import Tokens, Words, face_words

_FACES_SHOWN = 16


class _Spellings(NamedTuple):
    faces: dict[str, list[tuple[Words, Any]]]
    """Each face with its words, by their first character. The longest come first."""
    may_run_on: bool
    """No face has two digits, so faces may be written with no space between."""
    digits: dict[str, Any]
    """The faces that one digit stands for, whatever follows it."""


@lru_cache(maxsize=1024)
def _spellings(throw: Throw) -> _Spellings:
    found = defaultdict(list)
    for face in sorted(throw.copies, key=lambda face: -len(face_words(face))):
        words = face_words(face)
        found[words[0][0]].append((words, face))
    numbers = (words[0] for each in found.values() for words, _ in each if words[0].isdigit())
    may_run_on = all(len(number) == 1 for number in numbers)
    longest = (each[0] for each in found.values() if may_run_on)
    digits = {words[0]: face for words, face in longest if len(words) == 1 and words[0].isdigit()}
    return _Spellings(dict(found), may_run_on, digits)


def read_faces(throw: Throw, tokens: Tokens, at: int) -> tuple[list[Any], int]:
    """The faces that stand here, up to as many as are thrown, and the position after them."""
    (spellings, may_run_on, digits), words = _spellings(throw), tokens.words
    found: list[Any] = []
    stops = tokens.firm_stops if throw.is_draw else tokens.stops
    while len(found) < throw.count and at < len(words) and not (found and at in stops):
        if words[at] in digits:
            found.append(digits[words[at]])
            at += 1
            continue
        for spelling, face in spellings.get(words[at][0], ()):
            if end := tokens.after(at, spelling, may_run_on):
                found.append(face)
                at = end
                break
        else:
            break
    return found, at


def outcomes_at(
    context: Context, throw: Throw, tokens: Tokens, at: int
) -> Iterator[tuple[Faces, int]]:
    """Each whole throw or draw that the words here can mean, with the position after it."""
    faces, end = read_faces(throw, tokens, at)
    if len(faces) == throw.count:
        yield in_order(faces), end


def wrong_faces(throw: Throw, tokens: Tokens, start: int) -> Fault:
    faces, at = read_faces(throw, tokens, start)
    rule, on_offer = "draw" if throw.is_draw else "dice", _faces_text(throw)
    left_to_draw = (f"Left to draw: {on_offer}.",)
    if len(faces) == throw.count:
        short = next(face for face in faces if faces.count(face) > throw.copies[face])
        message = f"only {throw.copies[short]} of {shown(short)} can be drawn"
        return Fault(rule, message, left_to_draw, tokens.span(start, at))
    word, end = tokens.whole(at)
    is_meant_as_a_face = word.isdigit() and at not in tokens.stops if faces else bool(word)
    if is_meant_as_a_face and throw.is_draw:
        return Fault(rule, f"there is no {word} to draw", left_to_draw, tokens.span(at, end))
    if is_meant_as_a_face:
        if word.isdigit() and _spellings(throw).may_run_on:
            word, end = word[0], at + 1
        return Fault(rule, f"a die shows {on_offer}, not {word}", (), tokens.span(at, end))
    if throw.is_draw:
        message = f"this draw has {counted(throw.count, 'item')}, not {len(faces)}"
    else:
        message = f"this throw has {counted(throw.count, 'die', 'dice')}, not {len(faces)}"
    hints = ["Write only the dice that were thrown, not those kept."] if throw.kept else []
    if not throw.is_draw and at in tokens.stops and read_faces(throw, tokens, at)[0]:
        hints.append("A comma ends a throw, so put only spaces between its dice.")
    return Fault(rule, message, tuple(hints), tokens.span(start, at))


def _faces_text(throw: Throw) -> str:
    faces = list(throw.copies)
    is_numbered = len(faces) > 2 and all(type(face) is int for face in faces)
    if is_numbered and faces[-1] - faces[0] == len(faces) - 1:
        return f"{faces[0]} to {faces[-1]}"
    texts = [shown(face) or "blank" for face in faces[:_FACES_SHOWN]]
    return listed([*texts, "others"] if faces[_FACES_SHOWN:] else texts, "or")
