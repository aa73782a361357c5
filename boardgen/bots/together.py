"""Helps a bot to look through a `together` step, in which nobody sees another's move."""

from collections.abc import Sequence
from random import Random

from boardgen.bots.simple import RandomBot
from boardgen.engine import Game, Move, State


def is_secret(game: Game, state: State) -> bool:
    """Whether the choice that is due is made unseen, at the same moment as other players'."""
    poll = state.agenda.poll
    return bool(poll and not poll.is_taken and game.steps[state.step].is_together)


def after_each(game: Game, state: State, moves: Sequence[Move], random: Random) -> list[State]:
    """The state after each of the actor's moves.

    A secret move shows nothing until all have chosen. So the others are given moves by lot, the
    same after each, whatever they have really chosen.
    """
    if not is_secret(game, state):
        return [game.apply(state, move) for move in moves]
    after = [game.apply(game.before_choices(state), move) for move in moves]
    while is_choosing(game, after[0], state):
        guess = RandomBot(game).choose(after[0], random)
        after = [game.apply(each, guess) for each in after]
    return after


def is_choosing(game: Game, state: State, earlier: State) -> bool:
    """Whether a state still waits for a secret move of the step that was due in `earlier`."""
    poll = state.agenda.poll
    is_begun = poll is not None and any(seat == earlier.actor for seat, _ in poll.chosen)
    return is_begun and state.step == earlier.step and is_secret(game, state)
