"""Foresees what a move would do to the players' figures, for its button to say."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine import Game, Move, State
from boardgen.engine.state import Poll
from boardgen.table.choices import NextPick, Offer
from boardgen.table.view.viewer import Viewer

MOST_FORESEEN = 300
"""With more legal moves than this, buttons do not say what each would gain."""


def gain_of(viewer: Viewer, offer: Offer, moves: Sequence[Move]) -> str:
    """What each of these moves would do to the figures, if they all do the same."""
    state = offer.state
    with suppress(InputError):  # A fault in the rules is reported if the move is made.
        ends = (after_step(viewer.game, state, move) for move in moves)
        gains = {viewer.gain(state, end, state.actor) for end in ends}
        return gains.pop() if len(gains) == 1 else ""
    return ""


def option_gains(viewer: Viewer, pick: NextPick) -> dict[Any, str]:
    """The gain of each legal option of a pick. It is empty if they are too many."""
    if len(pick.moves) > MOST_FORESEEN:
        return {}
    groups = grouped(pick.offer, pick.moves, pick.name)
    return {option: gain_of(viewer, pick.offer, alike) for option, alike in groups.items()}


def grouped(offer: Offer, moves: Sequence[Move], pick: str) -> dict[Any, list[Move]]:
    groups = defaultdict(list)
    for move in moves:
        groups[offer.pick(move, pick)].append(move)
    return groups


def after_step(game: Game, state: State, move: Move) -> State:
    """The state once the move's step is over, or as far as an action that it calls can go."""
    state = _alone(state)
    ends = (end for end in game.trace(state, move) if end.step == state.step)
    return next(ends, None) or game.apply(state, move)


def _alone(state: State) -> State:
    """The state as if only its actor took the step, so that no other's choice shows in a gain."""
    if not (poll := state.agenda.poll):
        return state
    return state._replace(agenda=state.agenda._replace(poll=Poll(poll.seats, ())))
