"""The functions that compiled steps call, besides those of the expression language."""

from collections.abc import Callable, Sequence
from math import floor
from typing import Any

from boardgen.base import limits
from boardgen.engine.compile import polls
from boardgen.engine.endings import seats_meeting
from boardgen.engine.language.functions import each
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.odds import check_count
from boardgen.engine.language.program import FAILURES
from boardgen.engine.language.values import FrozenMap, Player, Seat, distinct, in_order, worded
from boardgen.engine.state import Agenda, Call, Closing, Move, Moves, Phase, Poll, State
from boardgen.engine.throws import Throw, check_list, draw_through
from boardgen.engine.turn_order import among, less, round_order

_PLAIN = frozenset({int, str, type(None)})


class BotError(Exception):
    """A bot failed, or chose a move that is not legal. The fault is not in the layout."""


def show_players(names: Sequence[str], boards: Sequence[Sequence[Any]]) -> tuple[Player, ...]:
    """`State.players` as an expression sees `players`: for each seat, a map with `seat` last."""
    return tuple(
        Player(zip(names, board, strict=True), seat=seat) for seat, board in enumerate(boards)
    )


def keep_players(players: Sequence[Player]) -> tuple[tuple[Any, ...], ...]:
    """The reverse of `show_players`."""
    return tuple(tuple(player.values())[:-1] for player in players)


def remembered_for_plain(parameters: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Caches a definition for calls whose parameters cannot hold a player, who may change.

    A plain value is a word, a whole number or null, or a map of those, such as a player's sheet.
    """

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        remembered = METER.remembered(function)

        def answer(*values: Any) -> Any:
            for value in values[:parameters]:
                items = value.values() if value.__class__ is FrozenMap else (value,)
                if not _PLAIN.issuperset(map(type, items)):
                    return function(*values)
            return remembered(*values)

        return answer

    return decorate


def others_of(players: tuple[Player, ...], seat: int) -> tuple[Player, ...]:
    return players[:seat] + players[seat + 1 :]


def others_clockwise(players: tuple[Player, ...], seat: int) -> tuple[Player, ...]:
    return players[seat + 1 :] + players[:seat]


def options(items: Any) -> Any:
    """The items of a list that a pick is made from, without repeats."""
    if not isinstance(items, tuple | dict):
        raise RuleError(f"a pick is made from a list, but this is {worded(items)}")
    return distinct(each(items))


def picked(value: Any) -> Any:
    """A picked value in the form that a `Move` holds, in which a player is just a seat."""
    if isinstance(value, tuple):
        return tuple(map(picked, value))
    return Seat(value["seat"]) if isinstance(value, Player) else value


def as_shown(value: Any, players: Sequence[Player]) -> Any:
    """The reverse of `picked`."""
    if isinstance(value, tuple):
        return tuple(as_shown(item, players) for item in value)
    return players[value] if isinstance(value, Seat) else value


def still_in_play(is_out: Callable[[State], object], state: State) -> tuple[int, ...]:
    """The seats that are not out. If nobody has left, this is the very tuple `state.in_play`."""
    staying = tuple(seat for seat in state.in_play if not is_out(state.acted_by(seat)))
    return state.in_play if staying == state.in_play else staying


def called(calls: tuple[Call, ...], call: Call) -> tuple[Call, ...]:
    if len(calls) >= limits.PLAY_CALLS:
        limit = f"the limit of {limits.PLAY_CALLS} calls inside each other"
        raise RuleError(f"this runs itself, past {limit}: to repeat an action, use its `then`")
    return (*calls, call)


def too_many_moves() -> RuleError:
    limit = f"the limit of {limits.PLAY_MOVES:,} legal moves"
    return RuleError(f"this step is over {limit}: make the choice in several steps")


def too_many_steps() -> RuleError:
    limit = f"the limit of {limits.PLAY_STEPS_IN_TURN:,} steps"
    return RuleError(f"this turn does not end within {limit}: check each `then` that leads here")


GIVEN: dict[str, object] = {
    "FAILURES": FAILURES,
    "new": tuple.__new__,
    **Phase.__members__,
    **{
        each.__name__: each
        for each in (
            *(State, Move, Moves, Closing, Throw, BotError, floor, hash, in_order),
            *(show_players, keep_players, others_of, others_clockwise, options, picked, as_shown),
            *(round_order, less, among, still_in_play, seats_meeting, remembered_for_plain),
            *(Call, called, too_many_moves, too_many_steps, check_count, check_list, draw_through),
            *(Agenda, Poll, distinct, polls.seat_in, polls.seats_in, polls.clockwise, polls.taken),
            *(polls.next_asked, polls.asked_again, polls.with_choice, polls.next_choice),
        )
    },
}
"""These functions and types, by the names under which compiled code calls them."""
