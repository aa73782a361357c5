"""Splits the text of a `result:` line into names and their figures."""

import re
from collections import Counter
from collections.abc import Iterator

from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.input.lines import in_plain_marks, word
from boardgen.referee.notation.names import PlayerNames, unquoted
from boardgen.referee.notation.written_numbers import (
    ambiguity,
    is_ambiguous,
    is_numeral,
    not_a_number,
    read_number,
)

EXAMPLE = "Write each name and its final figure: `result: Ann 104, Bob 87`."
_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9]+(?:\.[0-9]+)?\.? *(?:[,;|]|$))")
"""A comma that is not inside a number."""
_OTHER_SEPARATOR = re.compile(r"(?<=[0-9])\.? *[;|]")
_FIGURE_START = re.compile(r"(?<![0-9.,])(?=-?[0-9])(?<!-)|(?<=[^0-9]\.)(?=[0-9])|(?<=-)(?=-[0-9])")
_BROKEN_FIGURE = re.compile(r"(?<= )[0-9]+(?:[^\s:=0-9-][0-9]+)+$")
_TWO_ENTRIES = re.compile(r" -?[0-9]+ +(?:[^\W\d]|&)")
_LONGEST_FIGURE = 30


def read_scores(
    text: str, seated: PlayerNames | None, has_fractions: bool
) -> list[tuple[str, float]]:
    """Each name, as typed, with its figure. `seated` are the players, if the log lists them."""
    entries = []
    for part in _split(text, _COMMA):
        is_one = seated and any(word(name) in seated.known for name, _ in _readings(part))
        entries += [part] if is_one else _split(part, _OTHER_SEPARATOR)
    readings = [list(_readings(entry)) for entry in entries or [""]]
    stems = Counter(_unnumbered(each[0][0]) for each in readings if each)
    scores = []
    for entry, ways in zip(entries or [""], readings, strict=True):
        if not ways:
            raise _unclear(entry)
        name, figure = _of_a_player(ways, seated) if seated else _of_anyone(entry, ways, stems)
        if has_fractions and is_ambiguous(figure):  # No turns are there to check it by.
            raise ambiguity(figure)
        if (score := read_number(figure, has_fractions)) is None:
            raise not_a_number(figure)
        scores.append((name, score))
    return scores


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """Split at a separator or any of its look-alikes, keeping the parts as typed."""
    cuts = [0, *(at for mark in separator.finditer(in_plain_marks(text)) for at in mark.span())]
    parts = (text[start:end] for start, end in zip(cuts[::2], [*cuts[1::2], None], strict=True))
    return [" ".join(part.split()) for part in parts if part.strip()]


def _readings(entry: str) -> Iterator[tuple[str, str]]:
    """Each way to part an entry into a name and a figure, the longest name first."""
    plain = in_plain_marks(entry).removesuffix(".")
    starts = _FIGURE_START.finditer(plain, max(1, len(plain) - _LONGEST_FIGURE))
    for at in reversed([start.start() for start in starts]):
        if is_numeral(plain[at:]):
            yield entry[:at].strip(), plain[at:]


def _of_a_player(ways: list[tuple[str, str]], seated: PlayerNames) -> tuple[str, str]:
    """Choose the reading that has a player's whole name, or else the beginning of one."""
    named = [
        (each, figure)
        for name, figure in ways
        for each in (name, _bare(name), unquoted(_bare(name)))
    ]
    whole = {word(name) for name in seated.names}
    fitting = [way for way in named if word(way[0]) in whole]
    fitting += [way for way in named if way[0] and seated.has_beginning(word(way[0]))]
    return fitting[0] if fitting else named[1]


def _of_anyone(entry: str, ways: list[tuple[str, str]], stems: Counter[str]) -> tuple[str, str]:
    """Choose a reading with no `players:` line. A name may end in a number only if others do."""
    (name, figure), (stem, longest) = ways[0], ways[-1]
    if " " in longest and stems[_unnumbered(name)] < 2:
        message = f'the space in "{entry}" could separate thousands, or end the name "{name}"'
        hint = f"Write {longest.replace(' ', '')}, or list the names in a `players:` line."
        raise UnreadableError(message, hint)
    if "'" in longest:
        name, figure = stem, longest
    if not _bare(name) or (entry.startswith(name + figure) and _BROKEN_FIGURE.search(entry)):
        raise _unclear(entry)
    if _TWO_ENTRIES.search(name) and stems[_unnumbered(name)] < 2:
        hint = "Put a comma after each figure, or list the names in a `players:` line."
        raise UnreadableError(f'"{entry}" could be one player or several', hint)
    return _bare(name), figure


def _unclear(entry: str) -> UnreadableError:
    if broken := _BROKEN_FIGURE.search(entry):
        return not_a_number(broken[0])
    hint = f"{EXAMPLE} A comma and a space end a figure." if entry.isdigit() else EXAMPLE
    return UnreadableError(f'cannot make out "{entry}"', hint)


def _bare(name: str) -> str:
    return name.rstrip(" :=").removesuffix(" -")


def _unnumbered(name: str) -> str:
    """A name without its last number and all that follows that."""
    return word(re.sub("[0-9]+[^0-9]*$", "", _bare(name)))
