"""A logged game of Pole Race, played through."""

from collections import defaultdict
from collections.abc import Sequence

from boardgen.base import limits
from boardgen.base.wording import counted, listed
from boardgen.games.pole_race.log.checkpoints import adopt
from boardgen.games.pole_race.log.order import Order
from boardgen.games.pole_race.log.table import Table
from boardgen.games.pole_race.log.telling import board_text, round_text
from boardgen.games.pole_race.values import Values
from boardgen.games.protocol import Outcome, Played
from boardgen.games.refereeing import Entry, Fault

_Step = Entry | tuple[int, str, int]
"""A line played, or the arguments of a `set`."""


class PoleRaceReplay:
    def __init__(self, values: Values, names: Sequence[str]) -> None:
        self._table = Table(values, names)
        self._state = self._table.state
        self._order = Order(self._table)
        self._steps: list[_Step] = []
        self._latest: Entry | None = None
        self._may_try_switch = self._state.solo
        self._played_on = False
        self.unchecked: dict[str, list[int]] = defaultdict(list)

    def play(self, entry: Entry) -> list[Fault]:
        state = self._state
        if state.outcome() and not self._table.reconsider(lambda: not state.outcome()):
            return self._after_the_end(entry)
        faults = self._order.play(entry)
        self._steps.append(entry)
        self._latest = entry
        if entry.seat is not None:
            self._note_gaps(entry, entry.seat)
        if faults and self._may_try_switch:
            self._may_try_switch = False
            faults[0] = faults[0]._replace(hints=faults[0].hints + self._under_other_switch())
        return faults

    def _note_gaps(self, entry: Entry, seat: int) -> None:
        if not entry.noted.rolls:
            self.unchecked["the roll and any re-rolls are not written"].append(entry.line)
        if "slots" in self._table.players[seat].doubts:
            limit = f"{limits.LOG_READINGS} ways to fill them"
            self.unchecked[f"Upgrade slots go unchecked past {limit}"].append(entry.line)

    def _after_the_end(self, entry: Entry) -> list[Fault]:
        if self._played_on or self._ending_is_in_doubt():
            return []
        self._played_on = True
        message = f"this {'round' if entry.seat is None else 'turn'} comes after the end"
        return [Fault("game-over", message, (self.prospect(),))]

    def _ending_is_in_doubt(self) -> bool:
        return any("upgrades" in player.doubts for player in self._table.players)

    def _under_other_switch(self) -> tuple[str, ...]:
        """A hint, if the game so far is legal under the other reading of the solo scales."""
        rules = self._state.values.rules
        if not rules.solo:
            return ()
        other = "all" if rules.solo.active == "rightmost" else "rightmost"
        rules = rules.model_copy(update={"solo": rules.solo.model_copy(update={"active": other})})
        twin = PoleRaceReplay(Values(rules), [player.name for player in self._table.players])
        twin._may_try_switch = False
        for step in self._steps:
            if twin.play(step) if isinstance(step, Entry) else twin.adopt(*step):
                return ()
        return (f"With `solo.active: {other}` in the rules, the game so far would be legal.",)

    def adopt(self, seat: int, checkpoint: str, figure: int) -> list[Fault]:
        state, boxes = self._state, self._state.values.wound_boxes
        if checkpoint == "wounds" and figure > boxes:
            return [
                Fault("checkpoint", f"a board has {counted(boxes, 'Wound box', 'Wound boxes')}")
            ]
        was_out = state.is_out(seat)
        adopt(state, seat, self._table.players[seat], checkpoint, figure)
        if was_out != state.is_out(seat):
            self._order.reseat(seat)
        self._steps.append((seat, checkpoint, figure))
        return []

    def could_end_with(self, winners: tuple[int, ...]) -> bool:
        def agrees() -> bool:
            outcome = self._state.outcome()
            return outcome is not None and outcome.winners == winners

        return agrees() or self._table.reconsider(agrees) or self._ending_is_in_doubt()

    def outcome(self) -> Outcome | None:
        return self._state.outcome()

    def prospect(self) -> str:
        state, players = self._state, self._table.players
        if not (outcome := state.outcome()):
            boxes = (
                f"{p.name} {board.pole}" for p, board in zip(players, state.boards, strict=True)
            )
            return f"Of {len(state.values.pole)} Pole boxes, marked so far: {listed(boxes)}."
        when = f", on line {self._latest.line}" if self._latest else ""
        winner = listed(players[seat].name for seat in outcome.winners)
        if outcome.ending == "pole":
            return f"{winner} marked the last Pole box{when}."
        if outcome.ending == "scale":
            return f"The last box of a rival's scale was marked{when}, which loses at once."
        if outcome.winners:
            return f"{winner} was left as the last player in{when}."
        return f"The last Wound box was marked{when}."

    def standing(self) -> list[dict[str, int]]:
        return [
            {"supply": board.supply, "pole": board.pole, "wounds": board.wounds}
            for board in self._state.boards
        ]

    def position(self) -> str:
        step = self._steps[-1] if self._steps else None
        seat = step.seat if isinstance(step, Entry) else step[0] if step else None
        if seat is None:
            return round_text(self._state)
        return board_text(self._state, self._state.boards[seat])

    def played(self) -> Played:
        return self._state.played()
