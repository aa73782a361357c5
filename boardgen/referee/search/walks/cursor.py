"""Records how far a walk from one line's end to the next line's end has got."""

from enum import Enum, auto
from typing import Any, NamedTuple

from boardgen.engine import Phase, State


class Stage(Enum):
    LEAD_IN = auto()
    """The line has not begun. The events so far are silent, or were left out."""
    DUE = auto()
    """The next event must be the line's own."""
    BEGUN = auto()
    DONE = auto()


class WalkCursor(NamedTuple):
    words: Any
    """The cursor in the line's own reading."""
    phase: Phase | None
    """The phase under way or, between turns, the one that was played last."""
    has_line: bool
    """Whether that phase has a line, of those before this one."""
    stage: Stage = Stage.LEAD_IN
    may_break: bool = False
    """Whether the latest event lets a line end in mid-phase."""
    takes_parts: bool = False
    """Whether a phase's line holds all the players' parts of the `who` step that is under way."""
    owes_line: bool = False
    """Whether the phase needs this line, as events were left out of it and it has no other."""
    has_skipped: bool = False
    """Whether the lead-in has left out a whole step of a turn or an opening, with no mark."""
    has_waited: bool = False
    """Whether the line's player has made a real choice by silence, in a phase with no line."""
    is_statement: bool = False
    """Whether the line only gives a player's figures between two phases."""
    phases_begun: int = 0
    guessed: frozenset[tuple[int, int]] = frozenset()
    """The step and the actor of each event that the log leaves open."""
    silent: frozenset[int] = frozenset()
    """The steps at which an event needed no word."""
    written: frozenset[int] = frozenset()
    """The steps at which the line gave the event."""
    before: State | None = None
    """For a shorthand, which may tell what a turn gained: the state from which that began."""
