"""Clears the values that no later step reads, so that equivalent states compare equal."""

from boardgen.engine.flow import Flow
from boardgen.engine.rules import Expression, PlayRules
from boardgen.engine.state import BETWEEN, END, State


class Canonical:
    """Gives the canonical form of a state, from a table of the names that each step keeps."""

    def __init__(self, rules: PlayRules, flow: Flow) -> None:
        shared, lasting = rules.shared, set(rules.under("table", "round"))

        def mask(live: set[str]) -> list[bool]:
            return [name in live for name in shared]

        self._at_step = [mask(live | lasting) for live in flow.live]
        self._between_turns = mask(lasting)
        self._between_rounds = mask(set(rules.under("table")))
        if isinstance(rules.first_player, Expression):
            self._between_rounds = self._between_turns
        self._counts_rounds = "round_number" in flow.all_reads
        self._marks_start = not rules.has_fixed_order
        """Whether round 0 must stay apart, as the order of play begins from it."""

    def of(self, state: State) -> State:
        if state.step == END:
            return state
        if state.step == BETWEEN:
            actor = in_turn = 0
            is_in_round = state.waiting or state.agenda.phase
            kept = self._between_turns if is_in_round else self._between_rounds
        else:
            actor, in_turn, kept = state.actor, state.in_turn, self._at_step[state.step]
        values = [value if keep else None for value, keep in zip(state.values, kept, strict=True)]
        number = state.round_number
        if not self._counts_rounds:
            number = min(number, 1) if self._marks_start else 0
        return State(
            state.step,
            actor,
            in_turn,
            state.first,
            number,
            state.waiting,
            state.in_play,
            state.closing,
            state.agenda,
            state.players,
            tuple(values),
        )
