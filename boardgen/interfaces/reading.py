"""A line of a log as events for the engine to judge, and the faults that it can have."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from boardgen.engine import Event, Game, Move, State

Span = tuple[int, int]
"""Where something starts and ends in the text after a line's colon."""
Candidates = Iterable[tuple[Event, Any]]
"""Events that a line may mean next, the likeliest first, each with the cursor after it."""


class Fault(NamedTuple):
    """A rule that a line breaks."""

    rule: str
    message: str
    hints: tuple[str, ...] = ()
    """Sentences: the state that made the move wrong, and the likely fix."""
    span: Span | None = None
    reads: Collection[str] | None = None
    """The state that this rests on. None stands for all that decides the course of a turn."""
    is_refusal: bool = False
    """The engine refused a move, so the values that its rule read are worth showing."""


class UnreadableError(Exception):
    """A line that cannot be understood, as opposed to one that breaks a rule."""

    def __init__(self, message: str, hint: str = "", span: Span | None = None) -> None:
        super().__init__(message)
        self.fault = Fault("syntax", message, (hint,) if hint else (), span)


class TooVagueError(Exception):
    """A line has more readings than are worth waiting for."""


class Checkpoint(NamedTuple):
    name: str
    figure: float
    span: Span | None = None


class DeadEnd(NamedTuple):
    """Where one way of reading a line stopped, in a turn that began in the state `before`."""

    before: State
    state: State
    cursor: Any
    event: Event
    """What the engine refused, if it was offered anything."""
    past: Any
    """The cursor after that event."""
    player: str

    def refusal(self, game: Game, span: Span | None, *hints: str) -> Fault:
        """The engine's reason for refusing the move, which is the rule's `because`."""
        assert isinstance(self.event, Move)
        refusal = game.refusal(self.state, self.event)
        assert refusal
        hints = tuple(filter(None, hints))
        return Fault(refusal.rule, refusal.because, hints, span, refusal.reads, is_refusal=True)


class Reading:
    """One line of a log. A cursor, which must be hashable, says how much of it has been used."""

    _game: Game
    is_bare = False
    """It has checkpoints and nothing else."""
    is_blank = False
    """It gives no throw and no move, so any turn fits it if the checkpoints do."""
    is_searched = False
    """Its events are guessed in many ways, so the search remembers the states that it meets."""
    is_in_progress = False
    """It says that the turn has not ended yet."""
    may_have_gaps = True
    """If not, `loosened` is never tried."""
    if_ambiguous: UnreadableError | None = None
    """The error to report unless all ways of reading the log give the same figures here."""
    vague_steps: Collection[str] = ()
    """Steps at which house rules let it mean any throw, or any picks of the move it proposes."""
    hides_choices = False
    """The turns that fit it may end differently, so they are compared to see what is known."""
    uses_all = ""
    """A list in the state, of which it says that the player gave nothing up in silence."""

    def asking(self, game: Game) -> "Reading | None":
        """The same line, read through a proof's stand-in for the game, if it can be."""
        other = copy(self)
        other._game = game
        return other

    def start(self) -> Any:
        raise NotImplementedError

    def events(self, state: State, cursor: Any) -> Candidates:
        raise NotImplementedError

    def guesses(self, state: State, cursor: Any) -> Candidates:
        """Events that the line may have left out here. They are tried fewest first."""
        return ()

    def is_complete(self, before: State, state: State, cursor: Any) -> bool:
        """Whether the turn, which has ended, did all that the line says."""
        raise NotImplementedError

    def progress(self, state: State, cursor: Any) -> float:
        """How far the line has been read. The dead end that got furthest is the one reported."""
        raise NotImplementedError

    def fault(self, end: DeadEnd) -> Fault:
        """Explain a dead end. Raises UnreadableError at a word that means nothing."""
        raise NotImplementedError

    def advice(self, state: State, topic: str) -> Sequence[str]:
        """Sentences on what bears on a broken rule or a wrong figure, given its name."""
        return ()

    def loosened(self, end: DeadEnd | None) -> "Reading | None":
        """The line read as having gaps, if the dead end shows that something is left out."""
        return None

    def checkpoints(self, cursor: Any = None) -> Sequence[Checkpoint]:
        return ()

    def gaps(self, cursor: Any) -> Sequence[str]:
        """What the line left out, in words. With no cursor, the whole turn was made up."""
        return ()

    def leaves_open(self, cursor: Any) -> Collection[str] | None:
        """The state that other ways of filling the gaps may change. None: all that a turn can."""
        return ()

    def gains(self) -> Mapping[str, int]:
        """What the line says that the turn added to figures. Every complete turn must add it."""
        return {}
