"""Tells whether turns that seem out of order are really a slip in the `players:` line."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from boardgen.engine.bounds.work import Work
from boardgen.interfaces.reading import Fault
from boardgen.referee.notation.script import Entry, Gap, LogEnd, ScriptLine, Winners
from boardgen.referee.search.log_search import LineError, LogSearch
from boardgen.referee.search.logged_game import LoggedGame

_ROUNDS_TO_BE_SURE = 3


def wrong_seat_order(
    logged_game: LoggedGame, script: Sequence[ScriptLine], effort: Work
) -> Fault | None:
    """The fault, if the whole log fits with the players seated in the order of their turns."""
    turns = [said.seat for said in script if isinstance(said, Entry) and said.seat is not None]
    order, count = list(dict.fromkeys(turns)), len(logged_game.names)
    if len(order) < count or len(turns) < _ROUNDS_TO_BE_SURE * count or order == sorted(order):
        return None
    reseated = [_reseated(said, order) for said in script]
    search = LogSearch(replace(logged_game, is_strict=True), reseated, effort)
    with suppress(LineError):
        run = search.run(logged_game.start(), 0, len(script))
        if not (run.miss or run.position.is_adrift):
            names = ", ".join(logged_game.names[seat] for seat in order)
            fix = f"Write `players: {names}`, starting with the first player."
            return Fault("turn-order", "the players are not in seat order", (fix,))
    return None


def _reseated(said: ScriptLine, order: list[int]) -> ScriptLine:
    if isinstance(said, Winners):
        return replace(said, seats=tuple(sorted(map(order.index, said.seats))))
    if isinstance(said, Gap | LogEnd) or said.seat is None:
        return said
    return replace(said, seat=order.index(said.seat))
