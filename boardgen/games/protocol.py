"""What a game offers to the rest of boardgen."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from pydantic import BaseModel

    from boardgen.games.refereeing import Notation


class Flaw(NamedTuple):
    """Values that are each well formed, but make no game or a doubtful one."""

    path: tuple[str | int, ...]
    """Keys (as text) and list positions, below `rules`."""
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    """Seats, from 0: several in a tie, none in a lost solo game."""
    ending: str
    """How the game ended, in the game's own word."""


class Played(NamedTuple):
    """The course of one game, whether bots played it or a log told of it."""

    players: int
    history: Sequence[Any]
    """The game's own records of its turns and rounds, in order."""
    outcome: Outcome | None


class Game(Protocol):
    """`rules` is always an instance of `rules_model`; past `flaws`, one with no errors."""

    @property
    def name(self) -> str: ...

    @property
    def rules_model(self) -> type[BaseModel]: ...

    def flaws(self, rules: Any) -> Iterable[Flaw]: ...

    def seats(self, rules: Any) -> range:
        """The numbers of players that the game is for."""

    def facts(self, rules: Any) -> Mapping[str, object]:
        """Values derived from the rules, which a layout reads as `{game.…}`."""

    def notation(self, rules: Any) -> Notation:
        """What the referee needs to judge logs under these rules."""
