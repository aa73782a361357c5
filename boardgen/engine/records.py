"""The course of a game, whether bots played it, a log told of it or people tapped it in."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.engine.states import Event, Outcome, State


class Turn(NamedTuple):
    """A player's turn, or a round's opening."""

    seat: int
    is_opening: bool
    before: State
    """Between turns."""
    events: Sequence[tuple[State, Event]]
    """Each throw and move, with the state in which it was made."""
    after: State
    """Between turns or at the end; in mid-turn if the log breaks off there."""
    is_guessed: bool = False
    """The log left events out, so these are only some that fit it."""


class Played(NamedTuple):
    players: int
    turns: Sequence[Turn]
    state: State | None
    """The last. None for a game of which only the result is known."""
    outcome: Outcome | None
    scores: Sequence[float] = ()
    """Each seat's figure on a `result:` line."""
