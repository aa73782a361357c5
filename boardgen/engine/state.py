"""A position in a game, and the events that lead from one to the next."""

from enum import Enum
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

BETWEEN, END = -1, -2
"""What `State.step` is between turns, and once the game is over."""


class Kind(Enum):
    """What a state is waiting for."""

    THROW = "throw"
    CHOICE = "choice"
    BETWEEN = "between turns"
    END = "end"


class Phase(Enum):
    """A part of a game that has steps of its own. Its value is their key in `play`."""

    SETUP = "setup"
    ROUND = "round"
    """The opening of a round."""
    TURN = "turn"
    ROUND_END = "round_end"
    FINAL = "final"

    __hash__ = object.__hash__  # An Enum's own is written in Python, and states are hashed often.


class Poll(NamedTuple):
    """How far a step with `who` has gone round its players."""

    seats: tuple[int, ...]
    """All that `who` named, in its order."""
    waiting: tuple[int, ...]
    """Those who are still to be asked after the actor."""
    chosen: "tuple[tuple[int, Move | None], ...]" = ()
    """With `together`: the moves that are not yet carried out. None means that a seat is stuck."""
    is_taken: bool = False
    """Whether the step has been carried out for anyone."""


class Call(NamedTuple):
    """A `do` that has called an action, and goes on once that is over."""

    step: int
    point: int
    """Which of the calls in the compiled code this is."""
    actor: int
    poll: Poll | None
    """How far the calling step had gone round its players."""
    working: tuple[Any, ...]
    """The picks and working values that it still needs, and the items left in its loops."""
    parameters: tuple[Any, ...]
    """What the action's parameters held before, which matters if it has called itself."""


class Agenda(NamedTuple):
    """What a game with its own order of play must remember. It stays empty in a fixed order."""

    phase: Phase | None = None
    """The phase under way. Between turns: SETUP, ROUND_END or FINAL, if that is due."""
    opener: int | None = None
    """The seat from which `next_player` has the next round begin."""
    poll: Poll | None = None
    calls: tuple[Call, ...] = ()
    """The calls that are under way, the latest last. Its action is the step that is due."""

    @property
    def is_in_a_part(self) -> bool:
        """Whether a player is taking their part of a step with `who`, or an action in that."""
        return self.poll is not None or any(call.poll for call in self.calls)


class Closing(NamedTuple):
    """An ending that has been met. The game goes on while any player has a last turn."""

    ending: int
    seat: int
    """Who met it."""
    left: tuple[int, ...]
    """The seats that still get a turn."""
    also: tuple[int, ...] = ()
    """The other seats that met it in the same step."""


class State(NamedTuple):
    """All that the rules know at one moment of a game. Read it by name, never by position."""

    step: int
    """The position in `Game.steps` of the throw or choice that is due, or BETWEEN or END."""
    actor: int
    """The seat that throws or chooses next. Bare names in an expression are this player's."""
    in_turn: int
    """The seat whose turn it is, or that leads another phase; between turns, the latest."""
    first: int
    """The seat that began this round."""
    round_number: int
    waiting: tuple[int, ...]
    """The seats whose turn in this round has not begun.

    Under `next_player`, `round_over` or `skip`, only the first is sure, and only between turns.
    """
    in_play: tuple[int, ...]
    closing: Closing | None
    agenda: Agenda
    players: tuple[tuple[Any, ...], ...]
    """For each seat, the values of `PlayRules.own`."""
    values: tuple[Any, ...]
    """The values of `PlayRules.shared`: those of the table, the round and the turn."""

    def acted_by(self, seat: int) -> "State":
        """This state with another actor, in which to work an expression out for that seat."""
        return _new(State, (self.step, seat, *_after_actor(self)))

    def in_turn_of(self, seat: int) -> "State":
        """This state with the turn given to a seat, which then also acts."""
        return self._replace(actor=seat, in_turn=seat)

    def at(self, step: int, values: tuple[Any, ...]) -> "State":
        """This state with another step and other shared values. It is quicker than `_replace`."""
        return _new(State, (step, *_between_step_and_values(self), values))


_new = tuple.__new__
_after_actor = attrgetter(*State._fields[State._fields.index("actor") + 1 :])
_between_step_and_values = attrgetter(*State._fields[1:-1])


class Move(NamedTuple):
    name: str
    picks: tuple[Any, ...] = ()


class Moves(tuple[Move, ...]):
    """The legal moves of a state."""

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset([move.name for move in self])


Faces = tuple[Any, ...]
"""What a throw or a draw gave, sorted. Dice that were kept are not among them."""
Event = Faces | Move | None
"""A throw, a move, or None, which begins the phase that is due."""


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    """Seats, from 0: several in a tie, none in a lost solo game."""
    ending: str


class Due(NamedTuple):
    """What comes after a state between turns."""

    seat: int
    phase: Phase
    round_number: int
