"""The functions with which compiled code takes a `who` step round its players."""

from typing import Any

from boardgen.engine.language.meter import RuleError
from boardgen.engine.language.values import Player, worded
from boardgen.engine.state import Move, Poll


def seat_in(value: Any, players: int) -> int | None:
    """The seat that a rule names, by its number or as a player. Null names none."""
    if value is None:
        return None
    if isinstance(value, Player):
        return int(value["seat"])
    if isinstance(value, bool) or not isinstance(value, int):
        raise RuleError(f"a seat or a player belongs here, not {worded(value) or 'an empty list'}")
    if not 0 <= value < players:
        seats = f"seats run from 0 to {players - 1}, and % len(players) goes round the table"
        raise RuleError(f"there is no seat {value}: {seats}")
    return int(value)


def seats_in(value: Any, players: int) -> tuple[int, ...]:
    """The seats that a rule names: one, or a list of them."""
    seats = (seat_in(each, players) for each in (value if isinstance(value, tuple) else [value]))
    return tuple(seat for seat in seats if seat is not None)


def clockwise(seat: int, players: int) -> tuple[int, ...]:
    """Every seat, starting with this one."""
    return (*range(seat, players), *range(seat))


def next_asked(poll: Poll) -> tuple[int, Poll]:
    """The seat that takes the step next, and the poll without it."""
    seats, waiting, chosen, is_taken = poll
    return waiting[0], Poll(seats, waiting[1:], chosen, is_taken)


def asked_again(poll: Poll, seat: int) -> Poll:
    return Poll(poll.seats, (seat, *poll.waiting), poll.chosen, poll.is_taken)


def taken(poll: Poll) -> Poll:
    return Poll(poll.seats, poll.waiting, poll.chosen, True)


def with_choice(poll: Poll, seat: int, move: Move | None) -> Poll:
    """The poll with a move that is still to be carried out, in its place in the order."""
    seats, waiting, chosen, is_taken = poll
    before = sum(seats.index(other) < seats.index(seat) for other, _ in chosen)
    return Poll(seats, waiting, (*chosen[:before], (seat, move), *chosen[before:]), is_taken)


def next_choice(poll: Poll) -> tuple[int, Move | None, Poll]:
    """The seat and the move that are carried out next, and the poll without them."""
    seats, waiting, chosen, is_taken = poll
    return *chosen[0], Poll(seats, waiting, chosen[1:], is_taken)
