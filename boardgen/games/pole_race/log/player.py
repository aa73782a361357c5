"""What the referee remembers about a player, beyond the board."""

from collections.abc import Callable
from typing import Literal

from boardgen.games.pole_race.moves import Board, Turn
from boardgen.games.refereeing import IllegalError, Span, Tally

Doubt = Literal["supply", "slots", "upgrades", "rewards", "goal", "board"]
"""A part of the game that a reported slip has left the referee unsure of."""


class BrokenRuleError(IllegalError):
    """`rests_on` is what the referee must be sure of to call this a new slip."""

    def __init__(
        self, rule: str, message: str, *hints: str, at: Span | None, rests_on: Doubt | None
    ) -> None:
        super().__init__(rule, message, tuple(filter(None, hints)), at)
        self.rests_on = rests_on


class Player:
    def __init__(self, name: str) -> None:
        self.name = name
        self.turns: list[tuple[int, Turn]] = []
        """With their lines."""
        self.spares: list[Board] = []
        """Other boards that fit the log so far."""
        self.doubts: set[Doubt] = set()
        self.tallies = {"supply": Tally(), "wounds": Tally()}

    @property
    def is_lost(self) -> bool:
        return "board" in self.doubts

    def lose(self) -> None:
        """A whole turn is unknown, and with it everything on the board."""
        self.doubts |= {"supply", "slots", "upgrades", "rewards", "board"}

    def line_where(self, happened: Callable[[Turn], object]) -> int | None:
        """The line of the latest turn in which something happened."""
        return next((line for line, turn in reversed(self.turns) if happened(turn)), None)
