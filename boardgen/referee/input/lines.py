"""Tidies each line of a log: removes its comment, and makes its spacing and punctuation plain."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.tables.reader import FENCE

HEADERS = frozenset({"game", "players", "date", "variant", "rules"})
ROW, TOO_LONG = ":row", ":too long"
"""Labels that no line can have, as they hold a colon."""
LINE_TOO_LONG = f"this line is over the limit of {limits.LINE_CHARACTERS:,} characters"

_JOINERS = "\u200c\u200d"  # Invisible, but part of how some names are spelled.
_LOOKALIKES = {
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("\u2192\u21d2\u21e8\u2794\u279c\u279d\u27a1\u27f6\u203a\uf0e0\uf0e8", ">"),
    **dict.fromkeys("\u2018\u2019\u02bc", "'"),
    **dict.fromkeys("\u00a6\u2223\u2502", "|"),
    **dict.fromkeys("\u060c\u3001", ","),
    **dict.fromkeys(f"{_JOINERS}\ufe0e\ufe0f", " "),
}


class Line(NamedTuple):
    number: int
    source: str
    """As typed, comment and all."""
    label: str | None
    """What stands before the colon, as `word` gives it; None if there is no colon."""
    start: int
    text: str
    """From `start` to the comment, in lower case and plain marks, a character for a character."""
    cells: Mapping[str, str] | None = None
    """For a ROW of a log sheet, which only its game can put into words."""
    is_continued: bool = False
    """Joined from a turn that broke off and its rest. It is always in the general notation."""

    @property
    def typed(self) -> str:
        return self.source[self.start : self.start + len(self.text)].strip()


def text_lines(lines: Iterable[str]) -> Iterator[Line]:
    for number, source in enumerate(lines, 1):
        if line := read_line(number, source):
            yield line


def read_line(number: int, source: str) -> Line | None:
    """Split a line into its label and its text. None if it is blank or a comment."""
    if len(source) > limits.LINE_CHARACTERS:
        return Line(number, "", TOO_LONG, 0, "")
    source = source if source.isascii() else _tidy(source)
    plain = in_plain_marks(source).partition("#")[0].rstrip()
    if not plain or ("`" in plain and FENCE.fullmatch(plain)):
        return None
    label, colon, text = plain.partition(":")
    if not colon:
        return Line(number, source, None, 0, plain.removesuffix("."))
    name = word(source[: len(label)])
    if name != "players":  # Phones put in a full stop for two spaces, but a name may end in one.
        text = text.removesuffix(".")
    filled_in = source[len(label) + 1 :] if name == "note" else text  # A note may start with #.
    if name in ("winner", "note") and not filled_in.strip():  # A field left blank.
        return None
    return Line(number, source, name, len(label) + 1, text)


def in_plain_marks(text: str) -> str:
    """Text as a `Line` holds it: in lower case, with plain marks for those that phones insert."""
    return text.lower() if text.isascii() else "".join(map(_plain, _tidy(text)))


@lru_cache(maxsize=1024)
def word(text: str) -> str:
    """A name or keyword in the form in which it is compared."""
    plain = "".join(map(_plain, _tidy(text).upper())).casefold().rstrip(". ")
    plain = plain.replace("i\u0307", "i")  # The lower case of a Turkish dotted I.
    return re.sub(r" ?([^\w ]) ?", r"\1", " ".join(unicodedata.normalize("NFC", plain).split()))


def _tidy(text: str) -> str:
    kept = (char for char in text if char in _JOINERS or unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFC", "".join(" " if char.isspace() else char for char in kept))


@lru_cache(maxsize=4096)
def _plain(char: str) -> str:
    plain = _LOOKALIKES.get(char) or unicodedata.normalize("NFKC", char).lower()
    return plain if len(plain) == 1 else char
