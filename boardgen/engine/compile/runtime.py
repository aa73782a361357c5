"""What the compiled steps call, beside the functions of the expression language."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor
from typing import Any

from boardgen.base import limits
from boardgen.engine.endings import seats_meeting
from boardgen.engine.language.functions import each
from boardgen.engine.language.meter import RuleError
from boardgen.engine.language.program import FAILURES
from boardgen.engine.language.values import Player, Seat, in_order, worded
from boardgen.engine.state import Closing, Move, Moves, State
from boardgen.engine.throws import Throw, check_count, check_kept


def show_players(names: Sequence[str], boards: Sequence[Sequence[Any]]) -> tuple[Player, ...]:
    return tuple(
        Player(zip(names, board, strict=True), seat=seat) for seat, board in enumerate(boards)
    )


def keep_players(players: Sequence[Player]) -> tuple[tuple[Any, ...], ...]:
    return tuple(tuple(player.values())[:-1] for player in players)


def others_of(players: tuple[Player, ...], seat: int) -> tuple[Player, ...]:
    return players[:seat] + players[seat + 1 :]


def options(items: Any) -> Any:
    """What a pick is made from, each once."""
    if not isinstance(items, tuple | dict):
        raise RuleError(f"a pick is made from a list, but this is {worded(items)}")
    return dict.fromkeys(each(items))


def picked(value: Any) -> Any:
    """A pick as a move holds it: a player goes by seat."""
    if isinstance(value, tuple):
        return tuple(map(picked, value))
    return Seat(value["seat"]) if isinstance(value, Player) else value


def as_shown(value: Any, players: Sequence[Player]) -> Any:
    """The reverse of `picked`."""
    if isinstance(value, tuple):
        return tuple(as_shown(item, players) for item in value)
    return players[value] if isinstance(value, Seat) else value


@lru_cache(maxsize=1024)
def round_order(in_play: tuple[int, ...], start: int) -> tuple[int, ...]:
    """The seats in play, from the first at or after `start`."""
    return tuple(sorted(in_play, key=lambda seat: seat < start))


def less(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([other for other in seats if other != seat])


def among(seats: tuple[int, ...], others: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seat for seat in seats if seat in others])


def too_many_moves() -> RuleError:
    limit = f"the limit of {limits.PLAY_MOVES:,} legal moves"
    return RuleError(f"this step is over {limit}: make the choice in several steps")


def too_many_steps() -> RuleError:
    limit = f"the limit of {limits.PLAY_STEPS_IN_TURN:,} steps"
    return RuleError(f"this turn does not end within {limit}: check each `then` that leads here")


def not_legal(move: Move) -> AssertionError:
    return AssertionError(f"a bot chose {move}, which is not legal")


GIVEN: dict[str, object] = {
    **{
        function.__name__: function
        for function in (
            *(show_players, keep_players, others_of, options, picked, as_shown, in_order),
            *(round_order, less, among, too_many_moves, too_many_steps, check_count, check_kept),
        )
    },
    "seats_meeting": seats_meeting,
    "State": State,
    "FAILURES": FAILURES,
    "Move": Move,
    "Moves": Moves,
    "floor": floor,
    "not_legal": not_legal,
    "Closing": Closing,
    "Throw": Throw,
    "new": tuple.__new__,
    "hash": hash,
}
