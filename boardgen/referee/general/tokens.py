"""The words of a line in the general notation, and finding a value of the game among them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from boardgen.engine.expressions.values import shown
from boardgen.interfaces.reading import Checkpoint, Span
from boardgen.referee.lines import word

GAP = re.compile(r"\.{2,}|[…?]")
_TOKEN = re.compile(
    r"(?=\S)(?:[0-9a-z](?![^ ])|"  # Spaces and lone dice come first, as most of a line is these.
    rf"(?P<gap>{GAP.pattern})|(?P<stop>[,|;>])|(?P<pick>/)|(?P<digits>[0-9]{{2,}}(?!\w|\.[0-9]))"
    r"|(?<!\w)-[0-9]+(?:\.[0-9]+)?|[0-9]+\.[0-9]+|[^\W_]+|[^\s_\-+=:()\[\].'\"])"
)
NUMBER = re.compile(r"-?[0-9]{1,18}(?:\.[0-9]+)?")
_LONGEST_NAME = 6
_SIGNS = {"+": "plus", "-": "minus"}
Words = tuple[str, ...]


class Match(NamedTuple):
    """Where the items of a list stand in a line."""

    end: int
    order: list[int]
    """The index of each item, in the order of the line."""


class Tokens:
    """Each digit of a whole number is a token, as dice may run together."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words: list[str] = []
        self.spans: list[Span] = []
        self.joined: set[int] = set()
        """Digits that follow another with no space."""
        self.stops: set[int] = set()
        """Tokens before which an event must end."""
        self.firm_stops: set[int] = set()
        """Those of the stops that are more than a comma, which may also part drawn cards."""
        self.pick_stops: set[int] = set()
        self.gaps: set[int] = set()
        """Tokens before which the writer marked a gap."""
        words, spans = self.words, self.spans
        for token in _TOKEN.finditer(text):
            if not (kind := token.lastgroup):
                words.append(token[0].casefold())
                spans.append(token.span())
            elif kind == "digits":
                start, end = token.span()
                for at in range(start, end):
                    if at > start:
                        self.joined.add(len(words))
                    words.append(text[at])
                    spans.append((at, at + 1))
            else:
                (self.pick_stops if kind == "pick" else self.stops).add(len(words))
                if token[0] not in ",/":
                    self.firm_stops.add(len(words))
                if kind == "gap":
                    self.gaps.add(len(words))

    def __len__(self) -> int:
        return len(self.words)

    def span(self, start: int, end: int) -> Span | None:
        end = min(max(end, start + 1), len(self.words))
        return (self.spans[start][0], self.spans[end - 1][1]) if start < end else None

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
            if end >= len(self.words) or (end > at and end in self.stops):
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

    def after_all(self, at: int, items: Sequence[Words]) -> Match | None:
        """Where these items end and how they are ordered, if they all stand here in any order."""
        wordless = [index for index, item in enumerate(items) if not item]
        longest_first = sorted(range(len(items)), key=lambda index: -len("".join(items[index])))
        pending, seen = [(at, tuple(i for i in longest_first if items[i]), list[int]())], set()
        while pending:
            end, left, order = pending.pop()
            if not left and end not in self.joined:
                for index in wordless:
                    order.insert(index, index)
                return Match(end, order)
            if (end, left) in seen or (end > at and (end in self.stops or end in self.pick_stops)):
                continue
            seen.add((end, left))
            for item, index in reversed({items[i]: i for i in reversed(left)}.items()):
                if following := self.after(end, item, may_run_on=True):
                    rest = tuple(i for i in left if i != index)
                    pending.append((following, rest, [*order, index]))
        return None

    def checkpoints(self, figures: Words) -> dict[int, tuple[Checkpoint, ...]]:
        """For each position from which the line is nothing but checkpoints, those."""
        end = len(self.words)
        found: dict[int, tuple[Checkpoint, ...]] = {end: ()}
        while end > 1:
            start = end - 1
            while start in self.joined:
                start -= 1
            text = "".join(self.words[start:end])
            if start in self.stops or not NUMBER.fullmatch(text):
                break
            if not (named := self._figure_before(start, figures)):
                break
            name, at = named
            figure = float(text) if "." in text else int(text)
            found[at] = (Checkpoint(name, figure, self.span(at, end)), *found[end])
            end = at
        return found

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


@lru_cache(maxsize=8192, typed=True)
def words_of(value: Any) -> Words:
    """How a log writes a value. Null takes no word, and `_` and `-` count as spaces."""
    if value is None:
        return ()
    if isinstance(value, tuple):
        return tuple(part for item in value for part in words_of(item))
    tokens = Tokens(word(shown(value)) if not isinstance(value, int | float) else shown(value))
    starts = (at for at in range(len(tokens)) if at not in tokens.joined)
    return tuple(tokens.whole(at)[0] for at in starts)


def face_words(face: object) -> Words:
    """A face always takes a word, even if it is blank or only a sign."""
    return words_of(face) or (_SIGNS.get(shown(face), "blank"),)
