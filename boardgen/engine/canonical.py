"""Clears the values that no later step reads, so that equivalent states compare equal."""

from boardgen.engine.flow import Flow
from boardgen.engine.rules import PlayRules
from boardgen.engine.state import BETWEEN, END, State


class Canonical:
    def __init__(self, rules: PlayRules, flow: Flow) -> None:
        shared, lasting = rules.shared, set(rules.under("table", "round"))

        def mask(live: set[str]) -> list[bool]:
            return [name in live for name in shared]

        self._at_step = [mask(live | lasting) for live in flow.live]
        self._between_turns = mask(lasting)
        self._between_rounds = mask(set(rules.under("table")))
        self._counts_rounds = "round_number" in flow.all_reads

    def of(self, state: State) -> State:
        step, seat, first, number, waiting, in_play, closing, players, values = state
        if step == END:
            return state
        if step == BETWEEN:
            seat, kept = 0, self._between_turns if waiting else self._between_rounds
        else:
            kept = self._at_step[step]
        values = tuple([value if keep else None for value, keep in zip(values, kept, strict=True)])
        number = number if self._counts_rounds else 0
        return State(step, seat, first, number, waiting, in_play, closing, players, values)
