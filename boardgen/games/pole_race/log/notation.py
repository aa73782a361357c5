"""Pole Race as the referee sees it."""

from collections.abc import Mapping, Sequence

from boardgen.games.pole_race.log.noted import Noted, NotedRound
from boardgen.games.pole_race.log.reading import Reader, read_round
from boardgen.games.pole_race.log.replay import PoleRaceReplay
from boardgen.games.pole_race.rules import Rules
from boardgen.games.pole_race.values import Values
from boardgen.games.refereeing import UnreadableError
from boardgen.games.sheets import turn_line, worded


class PoleRaceNotation:
    checkpoints = ("supply", "wounds")

    def __init__(self, rules: Rules) -> None:
        self._values = Values(rules)
        self._reader = Reader(self._values)

    def read_turn(self, text: str) -> Noted:
        return self._reader.read(text)

    def read_round(self, number: int | None, text: str) -> NotedRound:
        return read_round(number, text)

    def sheet_lines(self, cells: Mapping[str, str], above: Mapping[str, str]) -> list[str]:
        parts = dict(cells)
        number = parts.pop("round", "")
        comp = parts.pop("comp", "") or parts.pop("competitor", "")
        for column in self.checkpoints:
            if column in parts:
                parts[column] = worded(parts[column], column)
        # Within a round, people either leave its number and Competitor empty or repeat them.
        same_round = "round" in above and number in ("", above["round"])
        same_comp = comp in ("", above.get("comp"), above.get("competitor"))
        turn = turn_line(parts, ["dice", "roll", "rolls", "moves"])
        if (same_round and same_comp) or not (comp or (number and turn)):
            return turn
        label = worded(number, "round").rstrip(": ")
        return [f"{label}: {comp and worded(comp, 'comp')}", *turn]

    def replay(self, names: Sequence[str]) -> PoleRaceReplay:
        seats = self._values.rules.seats
        if len(names) < seats.start:
            raise UnreadableError("these rules have no solo game", "Put commas between the names.")
        if len(names) not in seats:
            message = f"these rules seat {seats[-1]} players at most, not {len(names)}"
            raise UnreadableError(message, "A variant with a longer `start_supply` seats more.")
        return PoleRaceReplay(self._values, names)
