"""Follows the order of play (who is due, out or still to play), exactly and apart from values.

An order is a `State` with no values in it and a round number of 0.
"""

from typing import NamedTuple

from boardgen.engine.game import Game
from boardgen.engine.state import BETWEEN, END, Closing, Phase, State
from boardgen.engine.turn_order import among, less, round_order

Order = State


class Met(NamedTuple):
    """An ending, and the first player who met it."""

    ending: int
    seat: int


class Marks(NamedTuple):
    """What a turn does to the order of play: whom it puts out, and which endings it meets."""

    out: frozenset[int] = frozenset()
    closing: Met | None = None
    """The first ending met that leaves turns to play. It has no effect if one was met before."""
    end: Met | None = None
    """An ending that stops the game at once."""


class DueTurn(NamedTuple):
    """A turn or an opening that is due."""

    seat: int
    is_opening: bool
    starter: int | None
    """If it begins a round, the first player of that round."""


def order_of(state: State) -> Order:
    closing = state.closing and state.closing._replace(also=())
    players = ((),) * len(state.players)
    return state._replace(round_number=0, closing=closing, players=players, values=())


def begun(game: Game, order: Order) -> tuple[DueTurn, Order]:
    """Begin the next turn or opening, and give it with the order once it has begun."""
    seat, phase, is_new_round = game.due(order)
    is_opening = phase is not Phase.TURN
    first, waiting, closing = order.first, order.waiting, order.closing
    if is_new_round:
        start = (first + 1) % len(order.players) if game.rules.first_passes else 0
        waiting = round_order(order.in_play, start)
        first = waiting[0]
    if closing:
        waiting = among(waiting, closing.left)
    if not is_opening:
        waiting = waiting[1:]
        closing = closing and closing._replace(left=less(closing.left, seat))
    turn = DueTurn(seat, is_opening, first if is_new_round else None)
    return turn, order.in_turn_of(seat)._replace(first=first, waiting=waiting, closing=closing)


def finished(game: Game, order: Order, marks: Marks) -> Order:
    """End the turn that has begun, with these marks, and give the order after it."""
    in_play = tuple(seat for seat in order.in_play if seat not in marks.out)
    waiting, closing = among(order.waiting, in_play), order.closing
    if marks.end:
        closing = Closing(*marks.end, ())
    elif closing:
        closing = closing._replace(left=among(closing.left, in_play))
    elif marks.closing:
        is_for_others = game.rules.endings[marks.closing.ending].after == "others"
        left = less(in_play, marks.closing.seat) if is_for_others else waiting
        closing = Closing(*marks.closing, left)
    step = END if not in_play or (closing and not closing.left) else BETWEEN
    return order._replace(step=step, waiting=waiting, in_play=in_play, closing=closing)
