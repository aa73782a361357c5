"""Splits a line such as `trick: Ann sun3, Bob sun5` into a line for each player."""

import re
from collections.abc import Iterator
from contextlib import suppress

from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.input.lines import Line, word
from boardgen.referee.notation.general.context import LineContext
from boardgen.referee.notation.names import PlayerNames

_PART = re.compile(r"[^,;|\s][^,;|]*")
_WORD = re.compile(r"[^\s:]+")


def players_parts(line: Line, names: PlayerNames, context: LineContext) -> list[tuple[int, Line]]:
    """Each player's seat, with the line cut down to their words. Raises UnreadableError."""
    starts = list(_named_parts(line.text, names, context))
    first = _PART.search(line.text)
    if not starts or not first or starts[0][1] != first.start():
        pairs = ", ".join(f"{name} MOVE" for name in names.names[:2])
        message = f"each part of this line starts with a player's name, as in `{pairs}`"
        raise UnreadableError(message, span=first and first.span())
    ends = [*(start for _, start, _ in starts[1:]), len(line.text)]
    return [
        (seat, line._replace(start=line.start + at, text=line.text[at:end].rstrip(" ,;|")))
        for (seat, _, at), end in zip(starts, ends, strict=True)
    ]


def _named_parts(
    text: str, names: PlayerNames, context: LineContext
) -> Iterator[tuple[int, int, int]]:
    """For each part that starts with a player: their seat, and where the name starts and ends."""
    whole = {word(name): seat for seat, name in enumerate(names.names)}
    for part in _PART.finditer(text):
        ends = [each.end() for each in _WORD.finditer(text, *part.span())]
        keys = {word(text[part.start() : end]): end for end in reversed(ends)}
        if key := next((key for key in keys if key in whole), None):
            yield whole[key], part.start(), keys[key]
        elif keys and not context.has_word(first := list(keys)[-1]):
            with suppress(UnreadableError):  # It is not the beginning of just one name.
                yield names.seat(first), part.start(), keys[first]
