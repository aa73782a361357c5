"""Polar Rollers as the referee sees it."""

from collections.abc import Mapping, Sequence
from typing import NoReturn

from boardgen.games.polar_rollers.log.reading import Noted, Reader
from boardgen.games.polar_rollers.log.replay import PolarRollersReplay
from boardgen.games.polar_rollers.rules import Rules
from boardgen.games.polar_rollers.values import Values
from boardgen.games.refereeing import UnreadableError
from boardgen.games.sheets import turn_line, worded


class PolarRollersNotation:
    checkpoints = ("total",)

    def __init__(self, rules: Rules) -> None:
        self._values = Values(rules)
        other = "freeze" if rules.partial_match == "keep" else "keep"
        self._switched = Values(rules.model_copy(update={"partial_match": other}))
        self._reader = Reader(self._values)

    def read_turn(self, text: str) -> Noted:
        return self._reader.read(text)

    def read_round(self, number: int | None, text: str) -> NoReturn:
        raise UnreadableError(
            "Polar Rollers has no round lines", "Start the line with # to keep it."
        )

    def sheet_lines(self, cells: Mapping[str, str], above: Mapping[str, str]) -> list[str]:
        parts = dict(cells)
        for column in ("flip", "took", "stop", "total"):
            if column in parts:
                parts[column] = worded(parts[column], column, ["frozen"])
        return turn_line(parts, ["flip", "roll", "rolls", "took", "stop", "total"])

    def replay(self, names: Sequence[str]) -> PolarRollersReplay:
        return PolarRollersReplay(self._values, self._switched, names)
