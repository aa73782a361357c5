"""Decides what follows each part of a game: whose turn, a round's end, final scoring or the end.

A game whose turns simply go round the table has the same steps written into its compiled code,
for speed. tests/engine/test_order.py holds the two to the same answers.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from boardgen.base.problems import error
from boardgen.engine.rules import Expression, PlayRules
from boardgen.engine.state import BETWEEN, END, Agenda, Due, Phase, State


@lru_cache(maxsize=1024)
def round_order(in_play: tuple[int, ...], start: int) -> tuple[int, ...]:
    """The seats in play, from the first at or after `start`."""
    return tuple(sorted(in_play, key=lambda seat: seat < start))


def less(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([other for other in seats if other != seat])


def among(seats: tuple[int, ...], others: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seat for seat in seats if seat in others])


class TurnOrder:
    """Begins and ends the phases of a game. It changes only the order of play, never a value."""

    def __init__(self, rules: PlayRules, evaluate: Callable[[Expression, State], Any]) -> None:
        self._rules, self._evaluate = rules, evaluate
        self._first_steps = {phase: rules.first_step(phase) for phase in Phase}
        self._phases = {step.phase for step in rules.steps}
        self._has_opening = rules.has_opening
        self._next_opens = bool(rules.next_player) and not rules.first_player

    def due(self, state: State) -> Due:
        """What follows a state between turns."""
        if phase := state.agenda.phase:
            seats = round_order(state.in_play, state.first)
            return Due(seats[0] if seats else state.first, phase, state.round_number)
        if waiting := self._with_a_turn_left(state, state.waiting):
            return Due(waiting[0], Phase.TURN, state.round_number)
        seats = self._next_round(state)
        if self._has_opening:
            return Due(seats[0], Phase.ROUND, state.round_number + 1)
        return Due(self._with_a_turn_left(state, seats)[0], Phase.TURN, state.round_number + 1)

    def begun(self, state: State) -> State:
        """The state at the first step of what is due. The caller gives the names their values."""
        seat, phase, number = self.due(state)
        first, waiting, closing = state.first, state.waiting, state.closing
        if number > state.round_number:
            seats = self._next_round(state)
            first, waiting = seats[0], seats if Phase.TURN in self._phases else ()
        waiting = self._with_a_turn_left(state, waiting)[phase is Phase.TURN :]
        if closing and self._after(state) == "round":
            closing = closing._replace(left=waiting)
        elif closing and phase is Phase.TURN:
            closing = closing._replace(left=less(closing.left, seat))
        return state._replace(
            step=self._first_steps[phase],
            actor=seat,
            in_turn=seat,
            first=first,
            round_number=number,
            waiting=waiting,
            closing=closing,
            agenda=Agenda(phase, state.agenda.opener if phase is Phase.ROUND_END else None),
        )

    def ended(self, state: State) -> State:
        """The state between turns, or at the end, once the phase under way has no more steps."""
        phase, opener = state.agenda[:2]
        state = state._replace(step=BETWEEN, actor=state.in_turn, agenda=Agenda(None, opener))
        if phase is Phase.FINAL or not (state.in_play or state.closing):
            return state._replace(step=END)
        if phase in (Phase.ROUND, Phase.TURN) and not self._is_played_out(state):
            state = self._without_skipped(self._lined_up(state) if phase is Phase.TURN else state)
            if state.waiting:
                return state
            if Phase.ROUND_END in self._phases and not self._is_played_out(state):
                return state._replace(agenda=state.agenda._replace(phase=Phase.ROUND_END))
        is_last_round = self._after(state) == "round" and phase is not Phase.SETUP
        if not (is_last_round or self._is_played_out(state)):
            return state
        if Phase.FINAL in self._phases:
            return state._replace(waiting=(), agenda=Agenda(Phase.FINAL))
        return state._replace(step=END, agenda=Agenda())

    def _after(self, state: State) -> str | None:
        """The `after` of the ending that has been met."""
        return self._rules.endings[state.closing.ending].after if state.closing else None

    def _is_played_out(self, state: State) -> bool:
        """Whether an ending stops the game here, and does not wait for the end of the round."""
        return bool(state.closing and not state.closing.left and self._after(state) != "round")

    def _with_a_turn_left(self, state: State, seats: tuple[int, ...]) -> tuple[int, ...]:
        """Those of these seats whom an ending with `after: others` still lets play."""
        if state.closing and self._after(state) == "others":
            return among(seats, state.closing.left)
        return seats

    def _next_round(self, state: State) -> tuple[int, ...]:
        """The seats in play, from the one that opens the next round."""
        rule, start = self._rules.first_player, state.agenda.opener
        # A game in a fixed order starts with its last seat as `first`.
        if rule == "passes" and (state.round_number or self._rules.has_fixed_order):
            start = state.first + 1
        elif isinstance(rule, Expression):
            asked = state._replace(round_number=state.round_number + 1)
            start = self._evaluate(rule, asked.in_turn_of(state.first))
        return round_order(state.in_play, start or 0)

    def _lined_up(self, state: State) -> State:
        """The state after a turn, with the seats that are to follow it in this round."""
        rules = self._rules
        if not (state.in_play and (rules.next_player or rules.round_over)):
            return state
        turns = len(state.waiting)
        if rules.round_over:
            turns = 0 if self._evaluate(rules.round_over, state) else len(state.in_play)
        if not turns and (not self._next_opens or self._after(state) == "round"):
            return state._replace(waiting=())
        seats = round_order(state.in_play, self._next_seat(state))
        agenda = Agenda(None, seats[0] if self._next_opens else None)
        return state._replace(waiting=seats[:turns], agenda=agenda)

    def _next_seat(self, state: State) -> int:
        rule = self._rules.next_player
        if not rule or (seat := self._evaluate(rule, state)) is None:
            return state.in_turn + 1
        if seat not in state.in_play:
            hint = "choose among in_play, the seats of those who are not out"
            raise error(f"next_player gives seat {seat}, whose player is out", rule.place, hint)
        return int(seat)

    def _without_skipped(self, state: State) -> State:
        """The state with the players for whom `skip` holds taken off the head of the queue."""
        skip, closing, opener = self._rules.skip, state.closing, state.agenda.opener
        waiting = self._with_a_turn_left(state, state.waiting)
        while skip and waiting and self._evaluate(skip, state.in_turn_of(waiting[0])):
            closing = closing and closing._replace(left=less(closing.left, waiting[0]))
            opener, waiting = waiting[0] + 1, waiting[1:]
        if closing and self._after(state) == "round":
            closing = closing._replace(left=waiting)
        agenda = Agenda(None, opener if self._next_opens and not waiting else None)
        return state._replace(waiting=waiting, closing=closing, agenda=agenda)
