"""Values a state by playing on from it at random."""

import sys
from contextlib import suppress
from random import Random

from boardgen.base.problems import InputError
from boardgen.engine import Game, State
from boardgen.engine.records import Course
from boardgen.engine.state import BETWEEN

_MOST_PHASES = 1 << 16


class Luck(Random):
    """The chance in one line of play, which can be had again for the line after another move.

    Moves that are compared under the same luck (common random numbers) need far fewer tries. It
    starts afresh with each phase, so that one more throw in a turn does not shift all later ones.
    """

    def __init__(self, has_throws: bool) -> None:
        super().__init__(0)
        self._has_throws, self._number = has_throws, 0
        self.phases = 0
        """How many turns and other phases have begun in this line."""

    def begin(self, number: int) -> None:
        self._number, self.phases = number * _MOST_PHASES, 0
        self.seed(self._number)

    def next_phase(self) -> None:
        self.phases += 1
        if self._has_throws:
            self.seed(self._number + self.phases)


def played_out(game: Game, state: State, luck: Luck, horizon: int) -> tuple[State, int]:
    """Play random moves from a state between turns until the line has `horizon` phases, or ends.

    Returns the last state, and how many events that took.
    """
    play_turn, choosers, events = game.play_turn, [None] * len(state.players), 0
    # A mistake in the rules is reported when a real game comes to it, with the log of that game.
    with suppress(InputError):
        while state.step == BETWEEN and luck.phases < horizon:
            course: Course = []
            luck.next_phase()
            state = play_turn(state, choosers, luck, course, sys.maxsize)
            events += len(course) + 1
    return state, events
