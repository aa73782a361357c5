"""Checks whether a `winner:` line can be right, and says why if it cannot."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from boardgen.base.message_words import listed
from boardgen.engine.bounds.domain.lattice import meet
from boardgen.engine.bounds.domain.ranges import is_below
from boardgen.engine.bounds.domain.values import ANY, UnreachableError, is_exact, is_number
from boardgen.engine.bounds.environments import ACTIVE, Env
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.order import Order
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.state import END
from boardgen.interfaces.reading import Fault
from boardgen.referee.proof.worlds import World


def won_by(
    interpreter: Interpreter, worlds: Sequence[World], seats: tuple[int, ...]
) -> list[World]:
    """The worlds in which the game is over, and may have just these winners."""
    found = []
    for env, orders in worlds:
        if won := [o for o in orders if o.step == END and _may_win(interpreter, env, o, seats)]:
            found.append(World(env, tuple(won)))
    return found


def _may_win(interpreter: Interpreter, env: Env, order: Order, seats: tuple[int, ...]) -> bool:
    """Whether just these seats may have won. Change this together with `Game.outcome`."""
    rules, closing = interpreter.game.rules, order.closing
    if not closing:
        return not seats
    ending = rules.endings[closing.ending]
    if ending.winner == "me":
        may_be_shared = can_be_met_out_of_turn(rules, ending)
        return closing.seat in seats and (may_be_shared or len(seats) == 1)
    if ending.winners:
        return True
    if not ending.score:
        return seats == (() if ending.winner == "nobody" else order.in_play)
    rivals = order.in_play or range(interpreter.players)
    if not (seats and set(seats) <= set(rivals)):
        return False
    tables = {
        seat: interpreter.at_table(env, seat, order.first, order.in_play) | {ACTIVE: ANY}
        for seat in rivals
    }
    try:
        scores = {seat: interpreter.steps.value(ending.score, tables[seat]) for seat in rivals}
        best = reduce(meet, (scores[seat] for seat in seats))
    except UnreachableError:
        return False
    others = (scores[seat] for seat in rivals if seat not in seats)
    is_highest = ending.winner == "highest"
    return all(_may_be_below(*((other, best) if is_highest else (best, other))) for other in others)


def _may_be_below(one: Any, other: Any) -> bool:
    if is_number(one) and is_number(other):
        return is_below(one, other, or_equal=False) is not False
    try:
        return not (is_exact(one) and is_exact(other)) or bool(one < other)
    except TypeError:
        return True


def wrong_winners(
    interpreter: Interpreter, worlds: Sequence[World], seats: tuple[int, ...], names: Sequence[str]
) -> Fault:
    if all(order.step != END for world in worlds for order in world.orders):
        fix = "Is a turn missing? A game that broke off has no `winner:` line."
        return Fault("winner", "the game is not over", (fix,))
    if len(seats) == 1:
        ties = (tuple(sorted({*seats, other})) for other in range(len(names)))
        may_tie = any(won_by(interpreter, worlds, tie) for tie in ties)
        message = f"{names[seats[0]]} cannot {'be the only winner' if may_tie else 'be the winner'}"
    elif seats:
        message = f"this game cannot be a tie between {listed(names[seat] for seat in seats)}"
    else:
        message = "this game cannot have been lost"
    able = [name for seat, name in enumerate(names) if won_by(interpreter, worlds, (seat,))]
    hint = f"If the game is over and has one winner, that is {listed(able, 'or')}."
    return Fault("winner", message, (hint,) if able else ())
