"""Polar Rollers' way of writing a turn: `flip 5 | S+S 5+10 | stop 21 | total 21`."""

from collections.abc import Sequence
from typing import ClassVar, NoReturn

from boardgen.engine import Game, Turn
from boardgen.helpers.polar_rollers.hauls import Hauls
from boardgen.helpers.polar_rollers.parser import RollersParser
from boardgen.helpers.polar_rollers.poses import poses_of
from boardgen.helpers.polar_rollers.turn_reading import RollersReading
from boardgen.helpers.polar_rollers.writer import turn_parts
from boardgen.interfaces.reading import Reading, UnreadableError
from boardgen.interfaces.shorthand import Shorthand, worded


class PolarRollersShorthand(Shorthand):
    steps: ClassVar = {
        "flip": {"flip": 1},
        "throw": {},
        "take": {"night": 0, "red": 0},
        "decide": {"again": 0, "stop": 0},
    }
    state_names = frozenset({"night", "total", "found", "reds", "nights"})
    figures = ("total",)
    figure_names: ClassVar = {"total": "score"}
    columns = ("flip", "roll", "rolls", "took", "stop", "total")

    def __init__(self, game: Game, is_house_ruled: bool) -> None:
        self._game, self._is_house_ruled, poses = game, is_house_ruled, poses_of(game)
        self._parser, self._hauls = RollersParser(poses), Hauls(poses)
        self.words = [["s", *(name.lower() for name in poses)], ["frozen", "stop"]]
        self.switches = {"partial_match": ("keep", "freeze")}

    def owns(self, part: str, line: str) -> bool:
        return "+" in part

    def read_turn(self, text: str) -> Reading:
        return RollersReading(
            self._game, self._hauls, self._parser.read(text), self._is_house_ruled
        )

    def read_round(self, text: str) -> NoReturn:
        hint = "Start the line with # to keep it."
        raise UnreadableError("Polar Rollers has no round lines", hint)

    def cell_text(self, column: str, cell: str) -> str:
        return cell if column.startswith("roll") else worded(cell, column, ["frozen"])

    def parts(self, turn: Turn) -> Sequence[str]:
        return turn_parts(self._game, turn)
