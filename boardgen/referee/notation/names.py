"""The players of a game, and the ways in which a log may name them."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from boardgen.base import limits
from boardgen.base.message_words import guess, listed
from boardgen.engine import Game, Phase
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.input.lines import HEADERS, ROW, Line, in_plain_marks, read_line, word
from boardgen.referee.notation.general.tokens import words_of
from boardgen.referee.notation.phase_lines import phase_in

ROUND = re.compile(r"round ?([0-9]{1,9})?")
_SHORT_FORM = re.compile(r"all|trick ?[0-9]{0,9}")
HASH_HINT = "All that follows # on a line is ignored, so leave it out of names."
_KEYWORDS = HEADERS | {"note", "set", "winner", "none"}
_AND = re.compile(r"(?:^|\s)and\s|[&\uff06]", re.IGNORECASE)
_COMMA = re.compile("[,\uff0c\u060c\u3001]")
_QUOTED = re.compile('["\u201c\u201e](.+)["\u201d\u201c]')


def split_names(text: str) -> list[str]:
    return [" ".join(name.split()) for name in _COMMA.split(text) if name.strip()]


def split_at_and(name: str) -> list[str]:
    """The names in "Ann and Bob" or "Ann & Bob", or after the last comma of a list."""
    return [part.strip() for part in _AND.split(name) if part.strip()] or [name]


def players_text(names: Iterable[str]) -> str:
    """What follows `players:`. Quotes keep a name such as Mum and Dad from being two players."""
    return ", ".join(f'"{name}"' if _reads_as_several(name) else name for name in names)


def unquoted(name: str) -> str:
    """A name from a `players:` line, without the quotes that `players_text` may have added."""
    quoted = _QUOTED.fullmatch(name)
    return quoted[1] if quoted and _reads_as_several(quoted[1]) else name


def _reads_as_several(name: str) -> bool:
    return bool(_AND.search(name))


def why_unusable(name: str, others: Iterable[str] = ()) -> str | None:
    """Why a log could not hold this name beside the others at the table, or None if it could.

    The name is taken as it will be written: in NFC, with single spaces and none at its ends.
    """
    if not name:
        return "a name cannot be empty"
    if len(name) > limits.NAME_CHARACTERS:
        return f"a name has at most {limits.NAME_CHARACTERS} characters"
    plain, line = in_plain_marks(name), read_line(1, f"players: {name}")
    if mark := re.search("[,:#]", f"{plain} {word(name)}"):
        return f'a name cannot hold "{mark[0]}", as logs give that a meaning'
    has_control = any(unicodedata.category(char) in ("Cc", "Cs") for char in name)
    if has_control or not line or split_names(line.typed) != [name]:
        return "a name cannot hold invisible characters"
    if not words_of(name):
        return f'a player cannot be called "{name}": add a letter, a digit or a symbol'
    if edges := {plain.split()[0], plain.split()[-1]} & set("|+/"):
        return f'a name cannot start or end with a lone "{min(edges)}"'
    try:
        PlayerNames(", ".join([*others, name]))
    except UnreadableError as mistake:
        return mistake.fault.message
    return None


class PlayerNames:
    """Finds a player's seat by name. Raises UnreadableError for names that a log cannot use."""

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

    def phase_in(self, label: str, game: Game) -> tuple[Phase, int | None] | None:
        """The phase that a label names, with any round number, unless a player goes by it."""
        if label in self._seats or not (found := phase_in(label)):
            return None
        is_meant = found[0] is Phase.ROUND or game.rules.steps_in(found[0])
        return found if is_meant or not self.has_beginning(label) else None

    def is_short_form(self, label: str) -> bool:
        """Whether a label is that of a line with several players' parts, and not a player's."""
        return bool(_SHORT_FORM.fullmatch(label)) and not self.has_beginning(label)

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
    is_named = phase_in(label) or _SHORT_FORM.fullmatch(label)
    if label == ROW or is_named or line.text.lstrip().startswith("set "):
        return True
    with suppress(UnreadableError):
        PlayerNames(", ".join(map(unquoted, split_names(players)))).seat(label)
        return True
    return False
