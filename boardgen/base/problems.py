"""Describes a user's mistakes: where they are, what is wrong and how to mend them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

_EXCERPT_WIDTH = 110
_WORD = re.compile(r"[^\W_]+")
_CLOSE, _CLOSE_IN_A_PHRASE = 0.8, 0.75


class Place(NamedTuple):
    """A position in a user's file. Lines and columns count from 1; 0 is unknown."""

    file: str
    line: int = 0
    column: int = 0
    source: str = ""
    """The whole line, to show under the message."""
    heading: str = ""
    """The name of the column, for a spreadsheet's cell. `source` is then the cell's text."""

    def __str__(self) -> str:
        if self.heading:
            return f"{self.file}:{self.line}: column {self.heading}"
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Problem:
    message: str
    place: Place | None = None
    hint: str = ""
    severity: Literal["error", "warning", "note"] = "error"

    def __str__(self) -> str:
        label = "" if self.severity == "error" else f"{self.severity}: "
        lines = [f"{self.place or 'boardgen'}: {label}{self.message}"]
        if self.place and self.place.source.strip():
            lines += excerpt(self.place.source, self.place.column)
        if self.hint:
            lines.append(f"  {self.hint}")
        return "\n".join(printable(line) for line in lines)


class InputError(Exception):
    """Input that cannot be used. Its text is the whole report for the user."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = in_file_order(problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def error(message: str, place: Place | None = None, hint: str = "") -> InputError:
    return InputError(Problem(message, place, hint))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_file_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Sort by place and drop repeats: one bad line may be drawn many times."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.place or Place("")))


def suggest(word: str, known: Iterable[object]) -> str:
    """A hint that names the nearest known word, or else lists them."""
    names = [str(name) for name in known]
    if meant := nearest(word, names):
        return f"did you mean {meant}?"
    more = ", ..." if len(names) > 16 else ""
    return f"choose from: {', '.join(names[:16])}{more}" if names else ""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word of which this one is a misspelling, if there is one."""
    typed, folded = word[:100].casefold(), {name.casefold(): name for name in known}
    close = difflib.get_close_matches(typed, folded, n=10)
    return next((folded[name] for name in close if _is_misspelling(typed, name)), None)


def _is_misspelling(typed: str, name: str) -> bool:
    """Compare two names word by word, as line_height has most of the letters of min_height."""
    ours, theirs = _WORD.findall(typed), _WORD.findall(name)
    if sorted("".join(ours)) == sorted("".join(theirs)):  # Letters or words changed places.
        return True
    if len(ours) != len(theirs):
        return difflib.SequenceMatcher(None, typed, name).ratio() >= _CLOSE
    least = _CLOSE if len(ours) == 1 else _CLOSE_IN_A_PHRASE
    return all(
        sorted(one) == sorted(other)
        or (
            difflib.SequenceMatcher(None, one, other).ratio() >= least
            and (one[0] == other[0] or one == other[1:])
        )
        for one, other in zip(ours, theirs, strict=True)
    )


def excerpt(source: str, column: int, width: int = 1) -> list[str]:
    """A line of a file, cut to fit a terminal, and carets under the part that is meant."""
    start = max(0, column - _EXCERPT_WIDTH * 2 // 3) if len(source) > _EXCERPT_WIDTH else 0
    shown = printable(source[start : start + _EXCERPT_WIDTH].rstrip())
    if not column:
        return [f"  {shown}"]
    indent = sum(map(_cells, shown[: column - 1 - start]))
    return [f"  {shown}", f"  {' ' * indent}{'^' * max(1, min(width, _EXCERPT_WIDTH))}"]


def printable(text: str) -> str:
    """One line of text with nothing left in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else " " if char.isspace() else "\ufffd" for char in text
    )


def _cells(char: str) -> int:
    """How many columns a character takes on a terminal."""
    if unicodedata.combining(char):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1
