"""Finds the players whom `skip` has passed over, so that the table can be told."""

from dataclasses import replace
from itertools import takewhile

from boardgen.engine import Game, State
from boardgen.engine.state import Agenda, Phase
from boardgen.engine.turn_order import TurnOrder, among


def passed_over(game: Game, before: State, after: State) -> list[int]:
    """The seats that lose a turn as an event ends a phase, in their order of play."""
    rules, closing = game.rules, after.closing
    ending = closing and rules.endings[closing.ending]
    if not rules.skip or after.step >= 0 or (ending and not ending.after):
        return []
    under_way = game.order.begun(before) if before.step < 0 else before
    if (phase := under_way.agenda.phase) not in (Phase.ROUND, Phase.TURN):
        return []
    order = TurnOrder(replace(rules, skip=None), lambda rule, state: game.evaluator(rule)(state))
    waiting = among(under_way.waiting, after.in_play)
    queue = order.ended(after._replace(waiting=waiting, closing=None, agenda=Agenda(phase))).waiting
    if closing and ending and ending.after == "others":
        left = under_way.closing.left if under_way.closing else {*after.in_play} - {closing.seat}
        queue = among(queue, tuple(left))
    is_skipped = game.evaluator(rules.skip)
    return list(takewhile(lambda seat: is_skipped(after.in_turn_of(seat)), queue))
