"""Says who made each throw and move of a phase. In a `who` step, that is not the player in turn."""

from collections.abc import Iterable
from itertools import repeat

from boardgen.engine import Event, Game, Phase, Turn
from boardgen.engine.state import Moves

Act = tuple[int, tuple[int, Event, Moves | None]]
"""A seat, with one entry of `Game.course`: a step, its event and the moves that were legal."""


class Actors:
    """Pairs events with their actors. It replays only the phases that several players share."""

    def __init__(self, game: Game) -> None:
        self._course = game.course
        self._shared = [p for p in Phase if any(step.who for step in game.rules.steps_in(p))]
        self.are_in_turn = not self._shared
        """Whether every event is by the player who leads its phase."""

    def choices(self, turns: Iterable[Turn]) -> list[tuple[int, str, frozenset[str]]]:
        """For each move: who made it, its name, and the names of all that were legal."""
        course, acts = self._course, self.acts
        if self.are_in_turn:  # This is a sixth quicker, and every simulated game comes here.
            return [
                (turn.seat, event.name, moves.names)  # type: ignore[union-attr]
                for turn in turns
                for _, event, moves in course(turn)
                if moves
            ]
        return [
            (seat, event.name, moves.names)  # type: ignore[union-attr]
            for turn in turns
            for seat, (_, event, moves) in acts(turn)
            if moves
        ]

    def acts(self, turn: Turn) -> Iterable[Act]:
        if turn.phase in self._shared:
            return zip((state.actor for state, _ in turn.events), self._course(turn), strict=True)
        return zip(repeat(turn.seat), self._course(turn))
