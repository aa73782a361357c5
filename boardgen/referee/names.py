"""The players of a game, and the ways in which a log may name them."""

import re
from contextlib import suppress

from boardgen.base import limits
from boardgen.base.message_words import guess, listed
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.lines import HEADERS, ROW, Line, word

ROUND = re.compile(r"round ?([0-9]{1,9})?")
HASH_HINT = "All that follows # on a line is ignored, so leave it out of names."
_KEYWORDS = HEADERS | {"note", "set", "winner", "none"}
_AND = re.compile(r"(?:^|\s)and\s|[&\uff06]", re.IGNORECASE)
_COMMA = re.compile("[,\uff0c\u060c\u3001]")


def split_names(text: str) -> list[str]:
    return [" ".join(name.split()) for name in _COMMA.split(text) if name.strip()]


def split_at_and(name: str) -> list[str]:
    """The names in "Ann and Bob" or "Ann & Bob", or after the last comma of a list."""
    return [part.strip() for part in _AND.split(name) if part.strip()] or [name]


class Names:
    """Raises UnreadableError for names that a log could not use."""

    def __init__(self, text: str) -> None:
        self.names = tuple(split_names(text))
        if not 0 < len(self.names) <= limits.PLAYERS:
            hint = "List them in seat order: `players: Ann, Bob`."
            raise UnreadableError(f"a game has from 1 to {limits.PLAYERS} players", hint)
        self._seats: dict[str, int] = {}
        for seat, name in enumerate(self.names):
            key = word(name)
            if is_keyword(key) or ":" in key or not key:
                hint = "It would be mistaken for part of the notation. Use another name."
                raise UnreadableError(f'a player cannot be called "{name}"', hint)
            if self._seats.setdefault(key, seat) != seat:
                raise UnreadableError(f"two players are called {name}", "Add an initial to one.")
        self.known = dict(self._seats)
        """Whole names, and the beginnings met so far."""

    def seat(self, key: str) -> int:
        """The seat of a whole name, or of the one name that begins so."""
        if key not in self.known:
            fitting = [seat for name, seat in self._seats.items() if name.startswith(key)]
            if len(fitting) > 1 and key:
                names = listed((self.names[seat] for seat in fitting), "or")
                raise UnreadableError(f'"{key}" could be {names}', "Write more of the name.")
            if len(fitting) != 1:
                raise self._stranger(key)
            self.known[key] = fitting[0]
        return self.known[key]

    def has_beginning(self, key: str) -> bool:
        return any(name.startswith(key) for name in self._seats)

    def _stranger(self, key: str) -> UnreadableError:
        hint = guess(key, [*self.names, *sorted(_KEYWORDS - {"none"}), "round"])
        if whole := next((name for name in self.names if key in word(name).split()), None):
            hint = f'`players:` has one name, "{whole}". Start with that, or add commas there.'
        elif not hint.endswith("?"):
            hint = f"The players are {listed(self.names)}. For a remark, start with `note:` or #."
        message = f'nobody in this game is called "{key}"' if key else "a name is missing"
        return UnreadableError(message, hint)


def is_keyword(label: str) -> bool:
    return label in _KEYWORDS or bool(ROUND.fullmatch(label))


def is_turn_like(line: Line, players: str) -> bool:
    label = line.label or ""
    if label == ROW or ROUND.fullmatch(label) or line.text.lstrip().startswith("set "):
        return True
    with suppress(UnreadableError):
        Names(players).seat(label)
        return True
    return False
