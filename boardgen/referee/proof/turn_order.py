"""Finds the worlds in which a line is due, past the turns that need no line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from boardgen.engine.bounds.domain.lattice import join_all, meet
from boardgen.engine.bounds.domain.values import ANY, UnreachableError, is_exact
from boardgen.engine.bounds.environments import ROUND
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.interfaces.reading import Fault
from boardgen.referee.notation.script import Entry
from boardgen.referee.proof.general_guide import GeneralGuide
from boardgen.referee.proof.line_guide import DeadEnds
from boardgen.referee.proof.worlds import TurnStart, World, world_after
from boardgen.referee.search.logged_game import LoggedGame


def is_for(start: TurnStart, entry: Entry) -> bool:
    return entry.seat == (None if start.turn.is_opening else start.turn.seat)


def in_its_round(starts: Sequence[TurnStart], entry: Entry) -> Iterator[TurnStart]:
    """The starts at which the round has the number that the line gives, if it gives one."""
    for start in starts:
        with suppress(UnreachableError):
            number = meet(start.env[ROUND], ANY if entry.number is None else entry.number)
            yield start._replace(env=start.env | {ROUND: number})


def past_unwritten(
    logged_game: LoggedGame, interpreter: Interpreter, start: TurnStart
) -> Iterator[World]:
    """The worlds after a turn or an opening that has nothing to write down."""
    empty = logged_game.notation.general("", logged_game.names, is_opening=True)
    guide = GeneralGuide(interpreter.steps, 1, empty, DeadEnds())
    guide.skips_forced_draws = True
    for end, _ in start.exits(interpreter, guide):
        yield world_after(interpreter, start, end)


def out_of_order(names: Sequence[str], starts: Sequence[TurnStart], entry: Entry) -> Fault:
    """Word the fault of a line that is not due. `starts` are all that can come next."""
    if not starts:
        what = "round" if entry.seat is None else "turn"
        return Fault("game-over", f"this {what} comes after the end")
    if entry.seat is None:
        if not (numbers := [start.env[ROUND] for start in starts if start.turn.is_opening]):
            return Fault("turn-order", "a round line cannot come here, as the round is not over")
        if is_exact(number := join_all(numbers)):
            return Fault("turn-order", f"this is round {number}, not {entry.number}")
        return Fault("turn-order", f"this cannot be round {entry.number}")
    player = names[entry.seat]
    if all(entry.seat not in order.in_play for start in starts for order in start.orders):
        return Fault("turn-order", f"{player} is out and takes no more turns")
    if all(start.turn.is_opening for start in starts):
        hints = ("Every round has its line.",)
        return Fault("turn-order", "a round line must come before this turn", hints)
    due = {(start.turn.seat, start.turn.is_opening) for start in starts}
    message = f"it cannot be {player}'s turn"
    if len(due) == 1:
        message = f"it is {names[starts[0].turn.seat]}'s turn, not {player}'s"
    return Fault("turn-order", message, (f"The order is {', '.join(names)}.",))
