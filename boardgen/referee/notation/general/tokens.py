"""Splits a line of the general notation into tokens, and finds the game's values among them."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import Checkpoint, Span
from boardgen.referee.input.lines import in_plain_marks, word
from boardgen.referee.notation.written_numbers import read_number

GAP = re.compile(r"\.{2,}|[…?]")
_TOKEN = (
    r"[0-9a-z](?![^ ])|"  # Lone dice come first, as most of a line is these.
    rf"(?P<gap>{GAP.pattern})|(?P<stop>[,|;>])|(?P<pick>/)|(?P<item>(?<= )\+(?= ))"
    r"|(?P<digits>[0-9]{2,}(?!\w|\.[0-9]))"
    r"|(?<!\w)-[0-9]+(?:\.[0-9]+)?|[0-9]+\.[0-9]+|[^\W_]+|[^\s_\-+=:()\[\].'\"]"
)
NUMBER = re.compile(r"-?[0-9]{1,18}(?:\.[0-9]+)?")
_LONGEST_NAME, _LONGEST_NUMBER = 6, 20
"""In tokens."""
_SHAPE = re.compile(r"(?=.*#)[#./\s]{2,}", re.DOTALL)
_SHAPE_LETTERS = str.maketrans("#./", "xo ")
SIGNS = {"+": "plus", "-": "minus"}
Words = tuple[str, ...]


class ListSpan(NamedTuple):
    """Where the items of a list stand in a line."""

    end: int
    order: list[int]
    """The index of each item, in the order of the line."""


class Spelling:
    """How one game's lines are tokenized: its texts that hold marks, and its kind of numbers."""

    def __init__(
        self,
        phrases: Collection[str] = (),
        whole_words: Collection[str] = (),
        namesakes: Collection[Any] = (),
        has_fractions: bool = True,
    ) -> None:
        """Marks in `phrases` are not notation. Each of `whole_words` is one word, marks and all.

        `namesakes` are cards that share their name, and so may be written with all their values.
        """
        self.namesakes, self.has_fractions = namesakes, has_fractions
        self.whole_words = whole_words
        marked = sorted({*phrases, *whole_words}, key=lambda text: (-len(text), text))
        known = f"(?P<known>{'|'.join(map(_pattern, marked))})|" if marked else ""
        self.token = re.compile(rf"(?=\S)(?:{known}{_TOKEN})")
        self.words = lru_cache(maxsize=8192, typed=True)(self._words)
        """How a log writes a value. Null takes no word, and `_` and `-` count as spaces."""

    def _words(self, value: Any) -> Words:
        if value is None:
            return ()
        if isinstance(value, tuple):
            return tuple(part for item in value for part in self.words(item))
        tokens = Tokens(plain_text(shown(value)), self)
        return tuple(tokens.whole(at)[0] for at in range(len(tokens)) if at not in tokens.joined)

    def in_full(self, value: Any) -> Any:
        """Spell out a card that shares its name, as that name and then its other values."""
        if value not in self.namesakes:
            return value
        return value["name"], *(item for key, item in value.items() if key != "name")


def _pattern(text: str) -> str:
    """A pattern for the text where it is not part of a longer word. Mere marks must stand alone."""
    edge = r"[^\W_]" if any(map(str.isalnum, text)) else r"[^\s,|]"
    return rf"(?<!{edge}){' +'.join(map(re.escape, text.split()))}(?!{edge})"


def plain_text(text: str) -> str:
    """A name or another text as it stands in a line. No line can hold a `#`.

    So a shape such as `#./##` is spelled in letters, row by row: `xo xx`.
    """
    if _SHAPE.fullmatch(text):
        return " ".join(text.translate(_SHAPE_LETTERS).split())
    return " ".join(in_plain_marks(text).replace("#", " ").split()).rstrip(". ")


_COMMON = Spelling()
words_of = _COMMON.words


class Tokens:
    """The tokens of a line. Each digit of a whole number is one, as dice may run together."""

    def __init__(self, text: str, spelling: Spelling = _COMMON) -> None:
        self.text, self.spelling = text, spelling
        self.words: list[str] = []
        self.spans: list[Span] = []
        self.joined: set[int] = set()
        """Digits that follow another with no space."""
        self.stops: set[int] = set()
        """Tokens before which an event must end."""
        self.firm_stops: set[int] = set()
        """Those of the stops that are more than a comma, which may also part drawn cards."""
        self.pick_stops: set[int] = set()
        self.item_stops: set[int] = set()
        """Tokens after a ` + `, which parts two items that could be taken for one."""
        self.gaps: set[int] = set()
        """Tokens before which the writer marked a gap."""
        words, spans = self.words, self.spans
        for token in spelling.token.finditer(text):
            if not (kind := token.lastgroup):
                words.append(token[0].lower() if token[0].isascii() else word(token[0]) or token[0])
                spans.append(token.span())
            elif kind == "digits":
                start, end = token.span()
                for at in range(start, end):
                    if at > start:
                        self.joined.add(len(words))
                    words.append(text[at])
                    spans.append((at, at + 1))
            elif kind == "known":
                self._add_known(token[0], token.start())
            elif kind == "item":
                self.item_stops.add(len(words))
            else:
                (self.pick_stops if kind == "pick" else self.stops).add(len(words))
                if token[0] not in ",/":
                    self.firm_stops.add(len(words))
                if kind == "gap":
                    self.gaps.add(len(words))

    def _add_known(self, text: str, start: int) -> None:
        if (plain := " ".join(text.split())) in self.spelling.whole_words:
            self.words.append(plain)
            self.spans.append((start, start + len(text)))
            return
        inner = Tokens(text)
        self.joined.update(len(self.words) + at for at in inner.joined)
        self.words += inner.words
        self.spans += [(start + first, start + last) for first, last in inner.spans]

    def rearrange(self, parts: Sequence[range]) -> None:
        """Put runs of tokens, which stand side by side, in this order, with a stop between them."""
        start = min(part.start for part in parts)
        old = [at for part in parts for at in part]
        moved = {at: new for new, at in enumerate(old, start)}
        self.words[start : start + len(old)] = [self.words[at] for at in old]
        self.spans[start : start + len(old)] = [self.spans[at] for at in old]
        self.joined = {moved.get(at, at) for at in self.joined}
        self.item_stops = {moved.get(at, at) for at in self.item_stops}
        inside = range(start + 1, start + len(old))
        self.firm_stops.difference_update(inside)
        self.stops.difference_update(inside)
        self.stops.update(moved[part.start] for part in parts[1:])

    def __len__(self) -> int:
        return len(self.words)

    @property
    def has_marks(self) -> bool:
        """Whether anything but spaces parts the words."""
        return bool(self.stops or self.pick_stops or self.item_stops)

    def span(self, start: int, end: int) -> Span | None:
        end = min(max(end, start + 1), len(self.words))
        if start >= end:
            return None
        first, last = sorted((self.spans[start], self.spans[end - 1]))  # They may be rearranged.
        return first[0], last[1]

    def whole(self, at: int) -> tuple[str, int]:
        """The word or the whole number that starts here, and the position after it."""
        end = at + 1
        while end in self.joined:
            end += 1
        return "".join(self.words[at:end]), end

    def after(self, at: int, words: Words, may_run_on: bool = False) -> int | None:
        """The position after these words, if they stand here within one event."""
        end = at
        for expected in words:
            if end >= len(self.words) or (
                end > at and (end in self.stops or end in self.item_stops)
            ):
                return None
            is_alone = end not in self.joined and end + 1 not in self.joined
            if may_run_on or is_alone:
                if self.words[end] == expected:
                    end += 1
                    continue
                if is_alone:
                    return None
            found, following = self.whole(end)
            if found != expected or end in self.joined:
                return None
            end = following
        return end

    def after_all(self, at: int, items: Sequence[Words]) -> ListSpan | None:
        """Where these items end and how they are ordered, if they all stand here in any order."""
        # Most options are ruled out at once, as their letters are not those that stand here.
        letters = "".join(map("".join, items))
        if sorted(letters) != sorted("".join(self.words[at : at + len(letters)])[: len(letters)]):
            return None
        wordless = [index for index, item in enumerate(items) if not item]
        longest_first = sorted(range(len(items)), key=lambda index: -len("".join(items[index])))
        pending, seen = [(at, tuple(i for i in longest_first if items[i]), list[int]())], set()
        while pending:
            end, left, order = pending.pop()
            if not left and end not in self.joined:
                for index in wordless:
                    order.insert(index, index)
                return ListSpan(end, order)
            if (end, left) in seen or (end > at and (end in self.stops or end in self.pick_stops)):
                continue
            seen.add((end, left))
            for item, index in reversed({items[i]: i for i in reversed(left)}.items()):
                if following := self.after(end, item, may_run_on=True):
                    rest = tuple(i for i in left if i != index)
                    pending.append((following, rest, [*order, index]))
        return None

    def checkpoints(self, figures: Words) -> dict[int, tuple[Checkpoint, ...]]:
        """The checkpoints that end the line, by each position from which only they follow."""
        end = len(self.words)
        found: dict[int, tuple[Checkpoint, ...]] = {end: ()}
        while last := self._checkpoint_before(end, figures):
            checkpoint, at = last
            found[at] = (checkpoint, *found[end])
            end = at
        return found

    def _checkpoint_before(self, end: int, figures: Words) -> tuple[Checkpoint, int] | None:
        """The checkpoint that ends here, and where it starts. Raises UnreadableError."""
        for start in range(end - 1, max(0, end - _LONGEST_NUMBER), -1):
            if not NUMBER.fullmatch(self.words[start]):
                break
            if start in self.joined or start in self.stops:
                continue
            if named := self._figure_before(start, figures):
                span = self.spans[start][0], self.spans[end - 1][1]
                figure = read_number(self.text[slice(*span)], self.spelling.has_fractions, span)
                if figure is not None:
                    return Checkpoint(named[0], figure, self.span(named[1], end)), named[1]
        return None

    def _figure_before(self, end: int, figures: Words) -> tuple[str, int] | None:
        """The figure with the longest name that ends here, and where that starts."""
        by_initial = _by_initial(figures)
        for at in range(max(0, end - _LONGEST_NAME), end):
            if (initial := self.words[at][0]) in by_initial:
                for name, words in by_initial[initial]:
                    if self.after(at, words) == end:
                        return name, at
        return None

    def named(self, at: int, names: Words) -> list[tuple[str, int]]:
        """Those of the names that stand here, each with the position after it. Longest first."""
        found = []
        for name, words in _by_initial(names).get(self.words[at][0], ()):
            if end := self.after(at, words):
                found.append((name, end))
        return sorted(found, key=lambda each: -each[1]) if found[1:] else found


@lru_cache(maxsize=64)
def _by_initial(names: Words) -> dict[str, list[tuple[str, Words]]]:
    found = defaultdict(list)
    for name in filter(words_of, names):
        found[words_of(name)[0][0]].append((name, words_of(name)))
    return dict(found)


def face_words(face: object) -> Words:
    """The words for a face. It always has one, even if it is blank or only a sign."""
    return words_of(face) or (SIGNS.get(shown(face), "blank"),)
