"""Who sits at the table, under names that a log can hold."""

import re
import unicodedata
from collections.abc import Sequence

from boardgen.engine import Game
from boardgen.referee.input.lines import word
from boardgen.referee.notation.names import why_unusable
from boardgen.table.match import Participant, RefusedError

_BOT = re.compile(r"bot ?[0-9]*", re.IGNORECASE)


def seats_named(text: str) -> list[Participant]:
    """The players in a text such as `Ann,Bob,bot`."""
    names = [name.strip() for name in text.split(",")]
    return [
        Participant("" if name.lower() == "bot" else name, bool(_BOT.fullmatch(name)))
        for name in names
    ]


def usual_players(game: Game) -> int:
    """Two, or the nearest number of players that the game allows."""
    return max(game.seats[0], min(2, game.seats[-1]))


def checked_seats(seats: Sequence[Participant], allowed: range) -> tuple[Participant, ...]:
    """The players with their names tidied, and one for each bot. Raises RefusedError if unfit."""
    if len(seats) not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        players = "players" if allowed[-1] > 1 else "player"
        raise RefusedError(f"this game is for {span} {players}, not {len(seats)}")
    names = [unicodedata.normalize("NFC", " ".join(seat.name.split())) for seat in seats]
    unnamed = [index for index, seat in enumerate(seats) if seat.is_bot and not names[index]]
    numbered = (f"Bot {number}" for number in range(1, 2 * len(seats) + 1))
    taken = set(map(word, names))
    free = (name for name in ["Bot"] * (len(unnamed) == 1) + [*numbered] if word(name) not in taken)
    for index in unnamed:
        names[index] = next(free)
    for index, name in enumerate(names):
        if reason := why_unusable(name, names[:index]):
            raise RefusedError(reason if name else f"player {index + 1} needs a name")
    return tuple(Participant(name, seat.is_bot) for name, seat in zip(names, seats, strict=True))
