"""Who sits at the table, under names that a log can hold."""

import re
import unicodedata
from collections.abc import Sequence

from boardgen.base import limits
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.lines import read_line, word
from boardgen.referee.names import Names
from boardgen.web.play.match import RefusedError, Seat

_BOT = re.compile(r"bot ?[0-9]*", re.IGNORECASE)


def seats_named(text: str) -> list[Seat]:
    """From `Ann,Bob,bot`."""
    names = [name.strip() for name in text.split(",")]
    return [
        Seat("" if name.lower() == "bot" else name, bool(_BOT.fullmatch(name))) for name in names
    ]


def checked_seats(seats: Sequence[Seat], allowed: range) -> tuple[Seat, ...]:
    """A bot with no name is given one."""
    if len(seats) not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise RefusedError(
            f"this game is for {span} player{'s' * (allowed[-1] > 1)}, not {len(seats)}"
        )
    names = [unicodedata.normalize("NFC", " ".join(seat.name.split())) for seat in seats]
    unnamed = [index for index, seat in enumerate(seats) if seat.is_bot and not names[index]]
    numbered = (f"Bot {number}" for number in range(1, 2 * len(seats) + 1))
    taken = set(map(word, names))
    free = (name for name in ["Bot"] * (len(unnamed) == 1) + [*numbered] if word(name) not in taken)
    for index in unnamed:
        names[index] = next(free)
    for number, name in enumerate(names, 1):
        _check_name(name, number)
    try:
        Names(", ".join(names))
    except UnreadableError as mistake:
        raise RefusedError(mistake.fault.message) from None
    return tuple(Seat(name, seat.is_bot) for name, seat in zip(names, seats, strict=True))


def _check_name(name: str, number: int) -> None:
    """The referee's own reader says whether the name would come back as it was written."""
    if not name:
        raise RefusedError(f"player {number} needs a name")
    if len(name) > limits.NAME_CHARACTERS:
        raise RefusedError(f"a name has at most {limits.NAME_CHARACTERS} characters")
    line, turn = read_line(1, f"players: {name}"), read_line(2, f"{name}: 1")
    is_whole = line and line.typed == name and turn and turn.label == word(name)
    has_control = any(unicodedata.category(char) in ("Cc", "Cs") for char in name)
    if has_control or not is_whole or re.search("[,:#\uff0c\u060c\u3001]", name):
        raise RefusedError(f"a log could not hold the name “{name}”: try it with letters alone")
