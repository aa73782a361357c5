"""What every bot does."""

from random import Random
from typing import Protocol

from boardgen.engine import Move, State


class Bot(Protocol):
    """A player for any seat of one game. It can be pickled, for a worker process."""

    def choose(self, state: State, random: Random) -> Move:
        """A legal move. Games played with another `random` have no bearing on it.

        A bot may not be asked where there is only one.
        """
