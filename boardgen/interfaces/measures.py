"""What the lab measures in a game beside the general figures. A bundled game may add to it."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.engine import Game, Outcome, Played

Count = tuple[str, float, int]
"""A measure's key, and what one game adds to its numerator and to its denominator."""


class Measure(NamedTuple):
    """A figure that is a ratio of two counts, such as freezes to turns."""

    key: str
    group: str
    label: str
    unit: str
    """What the denominator counts, in the plural."""
    is_share: bool = True
    """A part of a whole, shown as a percentage, as opposed to a mean."""


class Prize(NamedTuple):
    """Something that a player can come to own."""

    key: str
    kind: str
    name: str
    is_picked: bool
    """Bought in preference to others of its kind, as opposed to earned."""


class GameMeasures:
    """Adds nothing. A game's own is the subclass `Measures`, in its `measures.py`."""

    reads: frozenset[str] = frozenset()
    """The names in `state` that it needs. House rules that remove one go without it."""
    measures: Sequence[Measure] = ()
    prizes: Sequence[Prize] = ()

    def __init__(self, game: Game, players: int) -> None:
        self.game = game
        self.endings = {ending.name: ending.label for ending in game.rules.endings}

    def ending(self, outcome: Outcome) -> str:
        return outcome.ending

    def counts(self, played: Played) -> list[Count]:
        return []

    def prizes_won(self, played: Played) -> list[list[str]]:
        """For each seat, the keys of its prizes in the order taken."""
        return []
