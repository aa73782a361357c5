"""What the lab measures in a game beside the general figures. A bundled game may add to it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from boardgen.engine import Game, Outcome, Played, Turn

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


Names = Collection[tuple[int | None, str]]
"""Names in `state`, each with its seat if it is a player's."""


class Unknowns(NamedTuple):
    """What a log leaves open. For these its game holds only guesses, which no figure may count."""

    at_end: Names = ()
    after_turns: Sequence[Names] = ()
    """For each turn of the game, what is open after it. Empty if nothing ever is."""
    may_be_over: bool = False
    """The game has no outcome, but the log does not show that it is still going on."""

    def touch(self, names: Collection[str]) -> bool:
        """Whether any of these is open at the end, for any seat."""
        return any(name in names for _, name in self.at_end)

    def settled_turns(self, played: Played, names: Collection[str]) -> Sequence[Turn]:
        """The turns before and after which all of these are known for the player in turn."""
        if not self.after_turns:
            return played.turns
        sides = zip(played.turns, [(), *self.after_turns], self.after_turns, strict=False)
        return [
            turn
            for turn, before, after in sides
            if not any(
                name in names and seat in (None, turn.seat) for seat, name in (*before, *after)
            )
        ]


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

    def counts(self, played: Played, unknowns: Unknowns) -> list[Count]:
        return []

    def prizes_won(self, played: Played, unknowns: Unknowns) -> list[list[str]]:
        """For each seat, the keys of its prizes in the order taken. Empty if they are unknown."""
        return []
