"""The interface that every bot has."""

from random import Random
from typing import Protocol

from boardgen.engine import Move, State


class Bot(Protocol):
    """A player for any seat of one game. It can be pickled, for a worker process."""

    def choose(self, state: State, random: Random) -> Move:
        """Choose a legal move. The choice may not depend on games played with another `random`.

        Where only one move is legal, the bot may not be asked.
        """
