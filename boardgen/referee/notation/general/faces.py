"""Reads the faces of a throw or a draw, and explains what is wrong with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations, combinations_with_replacement
from typing import Any, NamedTuple

from boardgen.base.message_words import counted, listed
from boardgen.engine import Throw
from boardgen.engine.language.values import in_order, shown
from boardgen.engine.state import Faces
from boardgen.interfaces.reading import Fault, Span
from boardgen.referee.notation.general.tokens import SIGNS, Spelling, Tokens, Words, face_words

_FACES_SHOWN = 16
_MOST_DIVISIONS = 2_000


class _Spellings(NamedTuple):
    faces: dict[str, list[tuple[Words, Faces]]]
    """Each spelling with the faces that have it, by its first character. The longest come first."""
    may_run_on: bool
    """No face has two digits, so faces may be written with no space between."""
    digits: dict[str, Any]
    """The faces that one digit stands for, whatever follows it."""
    is_plain: bool
    """No spelling fits two faces or is the start of another, so there is just one reading."""


@lru_cache(maxsize=1024)
def _spellings(throw: Throw, spelling: Spelling) -> _Spellings:
    spelled = defaultdict(list)
    for face in throw.copies:
        own = spelling.words(face)
        sign = face_words(face) if face in SIGNS or not own else ()
        for words in filter(None, {own, sign, spelling.words(spelling.in_full(face))}):
            spelled[words].append(face)
    found = defaultdict(list)
    for words in sorted(spelled, key=lambda words: (-len(words), words)):
        found[words[0][0]].append((words, tuple(spelled[words])))
    may_run_on = all(len(words[0]) == 1 for words in spelled if words[0].isdigit())
    longest = (each[0] for each in found.values() if may_run_on)
    digits = {words[0]: alike[0] for words, alike in longest if words == (words[0],)}
    digits = {word: face for word, face in digits.items() if word.isdigit()}
    starts = (words[:length] for words in spelled for length in range(1, len(words)))
    is_plain = spelled.keys().isdisjoint(starts) and not any(each[1:] for each in spelled.values())
    return _Spellings(dict(found), may_run_on, digits, is_plain)


def _stops(throw: Throw, tokens: Tokens) -> set[int]:
    return tokens.firm_stops if throw.is_draw else tokens.stops


def read_faces(throw: Throw, tokens: Tokens, at: int) -> tuple[list[Any], int]:
    """The faces that stand here, up to as many as are thrown, and the position after them."""
    spellings, may_run_on, digits, _ = _spellings(throw, tokens.spelling)
    words, stops, found = tokens.words, _stops(throw, tokens), list[Any]()
    while len(found) < throw.count and at < len(words) and not (found and at in stops):
        if words[at] in digits:
            found.append(digits[words[at]])
            at += 1
            continue
        for spelling, alike in spellings.get(words[at][0], ()):
            if end := tokens.after(at, spelling, may_run_on):
                found.append(alike[0])
                at = end
                break
        else:
            break
    return found, at


def one_digit_faces(throw: Throw, tokens: Tokens, at: int) -> Faces:
    """The whole throw, if it stands here as a digit for each die and can mean nothing else."""
    _, _, digits, is_plain = _spellings(throw, tokens.spelling)
    faces = [digits[word] for word in tokens.words[at : at + throw.count] if word in digits]
    if not is_plain or len(faces) != throw.count:
        return ()
    if len(faces) == 1:
        return (faces[0],)
    return in_order(faces) if tokens.stops.isdisjoint(range(at + 1, at + len(faces))) else ()


def outcomes_at(throw: Throw, tokens: Tokens, at: int) -> Iterator[tuple[Faces, int]]:
    """Each whole throw or draw that the words here can mean, with the position after it."""
    if not (is_plain := _spellings(throw, tokens.spelling).is_plain):
        for groups, end in _divisions(throw, tokens, at):
            yield from ((in_order(faces), end) for faces in _choices(throw, groups))
    faces, end = read_faces(throw, tokens, at)
    # Where there are several readings, one that the bag does not allow is left to the engine.
    if len(faces) == throw.count and (is_plain or not throw.allows(tuple(faces))):
        yield in_order(faces), end


def _divisions(throw: Throw, tokens: Tokens, start: int) -> Iterator[tuple[list[Faces], int]]:
    """The ways to divide the words into faces, each as all the faces that are spelled so."""
    spellings, stops = _spellings(throw, tokens.spelling), _stops(throw, tokens)
    pending, seen = [(list[Faces](), start)], set[object]()
    while pending and len(seen) < _MOST_DIVISIONS:
        groups, at = pending.pop()
        if (key := (frozenset(Counter(groups).items()), at)) in seen:
            continue
        seen.add(key)
        if len(groups) == throw.count:
            yield groups, at
        elif at < len(tokens) and not (groups and at in stops):
            for words, alike in reversed(spellings.faces.get(tokens.words[at][0], ())):
                if end := tokens.after(at, words, spellings.may_run_on):
                    pending.append(([*groups, alike], end))


def _choices(throw: Throw, groups: list[Faces]) -> Iterator[Faces]:
    """The ways to take a face from each group that the dice or the bag allow."""
    if not groups:
        yield ()
        return
    alike, count = groups[0], groups.count(groups[0])
    others = [group for group in groups if group != alike]
    if not throw.is_draw:
        ways: Iterable[Faces] = combinations_with_replacement(alike, count)
    else:
        copies = [face for face in alike for _ in range(min(count, throw.copies[face]))]
        ways = combinations(copies, count)
    for faces in ways:
        rests = _choices(throw, others)
        if (first := next(rests, None)) is None:
            return
        yield from (faces + rest for rest in chain([first], rests))


def wrong_faces(throw: Throw, tokens: Tokens, start: int, texts: Mapping[Words, str] = {}) -> Fault:
    """Explain what stands in place of a throw. `texts` are the game's, by their words."""
    faces, at = read_faces(throw, tokens, start)
    rule, on_offer = "draw" if throw.is_draw else "dice", _faces_text(throw)
    left_to_draw = (f"Left to draw: {on_offer}.",)
    if len(faces) == throw.count:
        return refused_throw(throw, faces, tokens.span(start, at))._replace(hints=left_to_draw)
    word, end = tokens.whole(at)
    is_meant_as_a_face = word.isdigit() and at not in tokens.stops if faces else bool(word)
    longer = ((tokens.after(at, words) or 0, text) for words, text in texts.items() if words[1:])
    end, word = max([(end, word), *longer], key=lambda each: each[0])
    if is_meant_as_a_face and len(throw.certain) == throw.count:
        return Fault(rule, _from_the_top(throw), (), tokens.span(at, end))
    if is_meant_as_a_face and throw.is_draw:
        return Fault(rule, f"there is no {word} to draw", left_to_draw, tokens.span(at, end))
    if is_meant_as_a_face:
        if word.isdigit() and _spellings(throw, tokens.spelling).may_run_on:
            word, end = word[0], at + 1
        return Fault(rule, f"a die shows {on_offer}, not {word}", (), tokens.span(at, end))
    hints = ["Write only the dice that were thrown, not those kept."] if throw.kept else []
    if not throw.is_draw and at in tokens.stops and read_faces(throw, tokens, at)[0]:
        hints.append("A comma ends a throw, so put only spaces between its dice.")
    return refused_throw(throw, faces, tokens.span(start, at))._replace(hints=tuple(hints))


def refused_throw(throw: Throw, faces: Sequence[Any], span: Span | None) -> Fault:
    """Why a throw or a draw cannot give these faces."""
    if not throw.is_draw and (odd := [face for face in faces if face not in throw.copies]):
        message = f"a die shows {_faces_text(throw)}, not {shown(odd[0])}"
    elif not throw.is_draw:
        message = f"this throw has {counted(throw.count, 'die', 'dice')}, not {len(faces)}"
    elif len(faces) != throw.count:
        message = f"this draw has {counted(throw.count, 'item')}, not {len(faces)}"
    elif short := [face for face in faces if faces.count(face) > throw.copies[face]]:
        message = f"only {throw.copies[short[0]]} of {shown(short[0])} can be drawn"
    else:
        message = _from_the_top(throw)
    return Fault("draw" if throw.is_draw else "dice", message, (), span)


def _from_the_top(throw: Throw) -> str:
    return (
        f"this draw must take {listed(map(shown, throw.certain))} first, from the top of the deck"
    )


def _faces_text(throw: Throw) -> str:
    faces = list(throw.copies)
    is_numbered = len(faces) > 2 and all(type(face) is int for face in faces)
    if is_numbered and faces[-1] - faces[0] == len(faces) - 1:
        return f"{faces[0]} to {faces[-1]}"
    texts = [shown(face) or "blank" for face in faces[:_FACES_SHOWN]]
    return listed([*texts, "others"] if faces[_FACES_SHOWN:] else texts, "or")
