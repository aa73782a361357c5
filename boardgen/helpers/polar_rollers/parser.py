"""Parses the text of a turn into its flip, rolls, tiles and figures."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from boardgen.base.message_words import guess, listed
from boardgen.helpers.polar_rollers import TileSet, side_pose
from boardgen.interfaces.reading import Span, UnreadableError
from boardgen.interfaces.shorthand import PART

_KEYWORDS = ("flip", "took", "stop", "frozen", "total")
_KEYWORD = re.compile(rf"({'|'.join(_KEYWORDS)})(?![^\W\d]|-[^\W\d])\s*[=:]?\s*")
_ROLL = re.compile(r"[^\s+]*(?:\s*\+\s*[^\s+]*)+|\S+")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
# Parts come in this order, and those of the same rank in any.
_ORDER = {"flip": 0, "rolls": 1, "took": 1, "stop": 2, "frozen": 2, "total": 3}
_EXAMPLE = "A full turn reads `flip 5 | S+S 5+10 | stop 21 | total 21`."


class PoseCode(NamedTuple):
    """A pose or a tile as written: `10`, `10n` or `10r`."""

    pose: str
    night: bool | None
    span: Span | None = None


Codes = tuple[PoseCode, ...]


class WrittenRoll(NamedTuple):
    faces: tuple[str, ...]
    marks: Codes
    """The bears that are written with n or r."""
    span: Span | None


@dataclass(slots=True)
class RollersLine:
    """What a line says of a turn."""

    text: str
    spans: dict[str, Span] = field(default_factory=dict)
    """The parts that the line has, by keyword, and "rolls"."""
    flip: str | None = None
    rolls: list[WrittenRoll] = field(default_factory=list)
    took: list[PoseCode] = field(default_factory=list)
    points: int | None = None
    total: int | None = None

    @property
    def has_tiles(self) -> bool:
        return bool(self.rolls or self.took)

    def points_from(self, total_before: int) -> int:
        """The points as written, or else those that its total implies."""
        if self.points is None and self.total is not None:
            return self.total - total_before
        return self.points or 0


def popped(codes: Codes, pose: str) -> tuple[PoseCode | None, Codes]:
    """Take out a code of this pose, a marked one if there is any. Return it and the others."""
    if not (own := [index for index, code in enumerate(codes) if code.pose == pose]):
        return None, codes
    index = min(own, key=lambda index: codes[index].night is None)
    return codes[index], codes[:index] + codes[index + 1 :]


class RollersParser:
    def __init__(self, poses: dict[str, TileSet]) -> None:
        self._poses, reds = poses, [pose.red for pose in poses.values()]
        words = {str(pose.red): name for name, pose in poses.items() if reds.count(pose.red) == 1}
        self._names = [*words, *(name for name in poses if name not in words.values())]
        words |= {"s": side} if (side := side_pose(poses)) else {}
        words |= {name.casefold(): name for name in poses}
        self._codes: dict[str, tuple[str, bool | None]] = {}
        for suffix, night in (("n", True), ("r", False), ("", None)):
            self._codes |= {word + suffix: (pose, night) for word, pose in words.items()}
        self._unmarked: dict[str, tuple[str, ...]] = {}
        """The faces of each roll met so far that has no n or r, as most have none."""

    def read(self, text: str) -> RollersLine:
        line, kind = RollersLine(text), ""
        for part in PART.finditer(text):
            start, end = part.span()
            keyword = _KEYWORD.match(text, start, end)
            first, plus, _ = part[0].partition("+")
            if keyword and not (plus and first.strip() in self._codes):  # A pose may be so named.
                kind, start = keyword[1], keyword.end()
                _place(line, kind, part.span())
            elif kind not in ("took", "rolls") or (kind == "took" and plus):
                kind = "rolls"
                self._roll(_ROLL.findall(part[0])[0], start)  # An unknown word comes first.
                _place(line, kind, part.span())
            self._read_part(line, kind, start, end, part.span())
        if not line.spans.keys() & {"stop", "frozen"} and list(line.spans) != ["total"]:
            raise UnreadableError("this turn does not say `stop` or `frozen`", _EXAMPLE)
        return line

    def _read_part(self, line: RollersLine, kind: str, start: int, end: int, whole: Span) -> None:
        rest = line.text[start:end]
        words = _ROLL.finditer(line.text, start, end)
        if kind == "rolls":
            line.rolls += [self._roll(word[0], word.start()) for word in words]
        elif kind == "took" and rest:
            line.took += [self._code(word[0], word.start()) for word in words]
        elif kind == "flip" and len(list(words)) == 1:
            line.flip = None if rest == "none" else self._code(rest, start).pose
        elif kind == "total" and _NUMBER.fullmatch(rest):
            line.total = int(rest)
        elif kind == "stop" and _NUMBER.fullmatch(rest):
            line.points = int(rest)
        elif rest or kind not in ("stop", "frozen"):
            takes = {"took": "tiles", "flip": "one tile, or `none`", "frozen": "nothing"}
            message = f"`{kind}` is followed by {takes.get(kind, 'one number')}"
            raise UnreadableError(message, f"Put | between the parts of a turn. {_EXAMPLE}", whole)

    def _roll(self, word: str, start: int) -> WrittenRoll:
        span, written = (start, start + len(word)), word
        if faces := self._unmarked.get(word):
            return WrittenRoll(faces, (), span)
        if word in ("ss", "ssn", "ssr") and "s" in self._codes:
            word = f"s+{word[1:]}"
        bears = [self._code(bear.strip(), start, span) for bear in word.split("+")]
        if len(bears) != 2:
            hint = "Write a roll as `S+10`, or the tiles alone as `took 10 5`."
            raise UnreadableError("a roll is two poses, joined by +", hint, span)
        first, second = bears
        marks = tuple(bear for bear in bears if bear.night is not None)
        if first == second and self._poses[first.pose].pair:
            marks = marks[:1]  # Two bears that share a tile may both carry its mark.
        faces = tuple(sorted((first.pose, second.pose)))
        if not marks and " " not in written:
            self._unmarked[written] = faces
        return WrittenRoll(faces, marks, span)

    def _code(self, word: str, start: int, span: Span | None = None) -> PoseCode:
        span = span or (start, start + len(word))
        if known := self._codes.get(word.casefold()):
            return PoseCode(*known, span)
        if not word:
            raise UnreadableError("a pose is missing beside this +", "A roll reads `S+10`.", span)
        if word in _KEYWORDS:
            hint = "Write it once in a turn, with | or a comma before it."
            raise UnreadableError(f"`{word}` starts a new part", hint, span)
        if word[0].isdigit():
            hint = f"A tile goes by its red value, even at night: {listed(self._names, 'or')}."
            raise UnreadableError(f"there is no tile {word}", hint, span)
        hint = guess(word, [*_KEYWORDS, *self._poses])
        raise UnreadableError(f'unknown word "{word}"', hint, span)


def _place(line: RollersLine, kind: str, span: Span) -> None:
    """Record where a part stands, unless it cannot stand there."""
    for earlier in line.spans:
        if earlier == kind or _ORDER[earlier] == _ORDER[kind] == _ORDER["stop"]:
            raise UnreadableError(f"this turn has its `{earlier}` already", _EXAMPLE, span)
        if _ORDER[earlier] > _ORDER[kind]:
            raise UnreadableError(f"this belongs before `{earlier}`", _EXAMPLE, span)
    line.spans[kind] = span
