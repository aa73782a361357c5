"""Polar Rollers' way of writing a turn: `flip 5 | S+S 5+10 | stop 21 | total 21`."""

from collections.abc import Sequence
from typing import ClassVar

from boardgen.engine import Game, Move, Turn
from boardgen.helpers.polar_rollers import poses_of, side_pose
from boardgen.helpers.polar_rollers.hauls import Hauls
from boardgen.helpers.polar_rollers.parser import RollersParser
from boardgen.helpers.polar_rollers.turn_reading import RollersReading
from boardgen.interfaces.reading import Reading
from boardgen.interfaces.shorthand import Shorthand

_TILE_LISTS = ("night", "found", "reds", "nights")
_TILES, _POINTS = range(101), range(1, 10_001)  # The most for which hauls can be guessed.


class PolarRollersShorthand(Shorthand):
    steps: ClassVar = {
        "flip": {"flip": 1},
        "throw": {},
        "take": {"night": 0, "red": 0},
        "decide": {"again": 0, "stop": 0},
    }
    state_kinds: ClassVar = {"total": int | float, **dict.fromkeys(_TILE_LISTS, tuple)}
    rule_kinds: ClassVar = {"poses": {str: {"tiles": _TILES, "red": _POINTS, "night": _POINTS}}}
    figures: ClassVar = {"total": "score"}
    columns: ClassVar = {"flip": ["flip"], "roll": [], "rolls": [], "took": ["took"]}
    columns |= {"stop": ["stop", "frozen"], "total": ["total", "frozen"]}
    switches: ClassVar = {"partial_match": ("keep", "freeze")}

    def __init__(self, game: Game, is_house_ruled: bool) -> None:
        self._game, self._is_house_ruled, poses = game, is_house_ruled, poses_of(game)
        self._parser, self._hauls = RollersParser(poses), Hauls(poses)
        self.words = [["s", *(name.lower() for name in poses)], ["frozen", "stop"]]

    def owns(self, part: str, line: str) -> bool:
        return "+" in part

    def read(self, text: str, is_opening: bool) -> Reading | None:
        line = self._parser.read(text)
        return RollersReading(self._game, self._hauls, line, self._is_house_ruled)

    def parts(self, turn: Turn) -> Sequence[str]:
        """The flip, the rolls, how the turn ended, and the total."""
        game, poses, flip, has_stopped = self._game, self._hauls.poses, "none", False
        side, rolls = side_pose(poses), list[list[str]]()
        bears: list[str] = []  # Those of the last roll. One that has taken its tile is blanked.
        for state, event in turn.events:
            match game.step_name(state), event:
                case "flip", Move("flip", (pose,)) if pose in poses:
                    flip = str(poses[pose].red)
                case "throw", [*faces] if faces:
                    bears = [name for name in poses for face in faces if face == name]
                    rolls.append(["S" if bear == side else str(poses[bear].red) for bear in bears])
                case "take", Move(name) if found := {*game.value(state, "found")[:1]} & {*bears}:
                    bears[at := bears.index(found.pop())] = ""
                    # A red tile is marked only where a night one was there to take.
                    if name == "red" and Move("night") in game.moves(state):
                        rolls[-1][at] += "r"
                case _, Move("stop", ()):
                    has_stopped = True
        before, total = (game.value(each, "total", turn.seat) for each in (turn.before, turn.after))
        end = f"stop {total - before}" if has_stopped else "frozen"
        return [f"flip {flip}", " ".join(map("+".join, rolls)), end, f"total {total}"]
