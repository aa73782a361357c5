"""Describes a stretch: the events from the end of one line of a log to the end of the next."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from boardgen.engine import Move, Phase, State
from boardgen.referee.completion.distances import NO_SHORTFALLS, Shortfalls


class Basis(Enum):
    """Where an event of a stretch comes from."""

    WRITTEN = auto()
    SILENT = auto()
    GUESSED = auto()
    NAMED = auto()
    """The line gives the move's name, and its picks are guessed."""
    PHASE = auto()
    """It begins a phase."""
    MARK = auto()
    """It is an `Aside`, such as the place where the line begins."""
    END = auto()
    """It is the `Aside` with which the line ends."""


GUESSES, MARKS = (Basis.GUESSED, Basis.NAMED), (Basis.MARK, Basis.END)


class Act(NamedTuple):
    state: State
    event: Any
    """For a guess, None asks for a new one."""
    basis: Basis

    @property
    def items(self) -> Iterator[Any]:
        """The faces, cards, cells and other picks of the event."""
        if type(self.event) is Move:
            return items_of(self.event)
        return iter(self.event if type(self.event) is tuple else ())


def items_of(move: Move) -> Iterator[Any]:
    return (item for pick in move.picks for item in (pick if type(pick) is tuple else [pick]))


class StatedFigure(NamedTuple):
    seat: int
    name: str
    figure: float


class Standpoint(NamedTuple):
    """All that a line needs to know of those before it."""

    state: State
    phase: Phase | None = None
    """The phase under way or, between turns, the latest."""
    figures: tuple[StatedFigure, ...] = ()
    """The checkpoints in mid-turn whose moment is still to come."""
    is_in_gap: bool = False


class LineStretch(NamedTuple):
    """A line as the search has played it. It is also the model for playing that line again."""

    before: Standpoint
    after: Standpoint | None = None
    """None if the line could not be played. If it breaks rules, play goes on as if it did not."""
    acts: Sequence[Act] = ()
    phases_before: int = 0
    """After a gap, how many phases begin before the line does."""
    stated: tuple[StatedFigure, ...] = ()
    cost: float = 0
    """Zero if the line fits. It grows with the distance from fitting."""
    shortfalls: Shortfalls = NO_SHORTFALLS
    is_refused: bool = False
    """Whether a written event is not legal, or the line cannot be read here."""

    @property
    def start(self) -> int:
        """The position among the acts at which the line itself begins."""
        marks = (at for at, act in enumerate(self.acts) if act.basis in MARKS)
        return next(marks, len(self.acts))
