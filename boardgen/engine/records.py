"""The record of a game, whether bots played it, a log told of it or people tapped it in."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from boardgen.engine.state import Event, Moves, Outcome, Phase, State

Course = list[tuple[int, Event, Moves | None]]
"""For each event of a turn: its step, the event and, for a move, all that were legal."""


class Replay(Sequence[tuple[State, Event]]):
    """The events of a turn that bots played. Their states are worked out only when asked for."""

    __slots__ = ("_apply", "_before", "course")

    def __init__(
        self, apply: Callable[[State, Event], State], before: State, course: Course
    ) -> None:
        self._apply, self._before, self.course = apply, before, course

    def __len__(self) -> int:
        return len(self.course)

    def __iter__(self) -> Iterator[tuple[State, Event]]:
        state, last = self._before, None
        for _, event, _ in self.course:
            state, last = self._apply(state, last), event
            yield state, event

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]


class Turn(NamedTuple):
    """One phase as it was played: a player's turn, the set-up, a round's opening, and so on."""

    seat: int
    phase: Phase
    before: State
    """The state between turns from which it began."""
    events: Sequence[tuple[State, Event]]
    """Each throw and move, with the state in which it was made."""
    after: State
    """Between turns or at the end; in mid-turn if the log breaks off there."""
    is_guessed: bool = False
    """Whether the log left events out, so that these are just one way to fit it."""


class Played(NamedTuple):
    """One game, as far as it was played."""

    players: int
    turns: Sequence[Turn]
    state: State | None
    """The last state; None for a game of which only the result is known."""
    outcome: Outcome | None
    scores: Sequence[float] = ()
    """Each seat's figure on a `result:` line."""
