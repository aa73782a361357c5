"""Says how much work a tree search may do, and what each thing that it does costs."""

from typing import NamedTuple

WHOLE_GAME = 10_000
"""The horizon of playouts that go on to the end."""


class Prices(NamedTuple):
    """The mean work of each thing that a search does."""

    move: int
    """To carry out a move or a throw."""
    listing: int
    """To list the legal moves."""
    event: int
    """To play one event of a playout, with its share of listing."""
    rating: int
    """To estimate what a state is worth."""
    phases: int
    """Not a price: how many turns and other phases a game has."""
    events: int
    """Nor this: how many events a game has, with one for each phase."""
    step: int = 4
    """To go down one level of the tree, and back."""

    def playout(self, horizon: int) -> int:
        """The work of a playout that begins halfway through the game."""
        return self.events * min(horizon, (self.phases + 1) // 2) * self.event // self.phases


class TreeLimits(NamedTuple):
    work: int
    """What one decision may cost."""
    horizon: int
    """How many phases a line is played for, at random once it leaves the tree. It may be 0."""
    prices: Prices
