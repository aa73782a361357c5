"""Values derived from the rules, for layouts to print."""

from boardgen.games.polar_rollers.example import PLAYERS, Example, Throw, play_example
from boardgen.games.polar_rollers.rules import Rules
from boardgen.games.polar_rollers.values import Tile, Values
from boardgen.games.polar_rollers.writing import log_lines, pose_code, turn_parts

Fact = dict[str, object]
_THROWS_OF_TWO_DICE = 36


def facts(rules: Rules) -> Fact:
    values = Values(rules)
    poses = [_pose(rules, values, pose) for pose in values.poses]
    example = play_example(values)
    return {
        "tiles": sum(values.tiles),
        "poses": poses,
        "pairs": [name for name, pose in rules.poses.items() if pose.pair],
        "example": _Pictures(rules, values, poses).turn(example),
        "log": _log(values, example),
    }


def _pose(rules: Rules, values: Values, pose: int) -> Fact:
    name = values.names[pose]
    return rules.poses[name].model_dump() | {
        "name": name,
        "dice": sorted(rules.poses[name].dice),
        "code": pose_code(values, pose),
        "ways": values.ways[pose],
        "chance": values.ways[pose] / _THROWS_OF_TWO_DICE,
    }


def _log(values: Values, example: Example) -> list[Fact]:
    lines = log_lines(values, PLAYERS, example.played)
    return [
        {"player": PLAYERS[turn.seat], "parts": list(turn_parts(values, turn)), "line": line}
        for turn, line in zip(example.played.history, lines, strict=True)
    ]


class _Pictures:
    """The first turn of the example, in the detail that drawing it takes."""

    def __init__(self, rules: Rules, values: Values, poses: list[Fact]) -> None:
        self._sums = [sorted(pose.dice) for pose in rules.poses.values()]
        self._values, self._poses = values, poses

    def turn(self, example: Example) -> Fact:
        turn = example.played.history[0]
        return {
            "player": PLAYERS[turn.seat],
            "flip": self._poses[turn.flip],
            "rolls": [self._roll(throw) for throw in example.throws],
            "scores": [self._values.worth(tile) for tile in turn.tiles],
            "points": turn.points,
            "freeze": example.freeze and self._roll(Throw(example.freeze, ())),
        }

    def _roll(self, throw: Throw) -> Fact:
        first, second = throw.roll
        paired = [self._values.names[pose] for pose in throw.roll if self._values.pair[pose]]
        return {
            "bears": [self._bear(first, 0), self._bear(second, 1)],
            "tiles": [self._tile(tile) for tile in throw.tiles],
            "pair": first == second and bool(paired),
            "lone": paired[0] if paired and first != second else "",
        }

    def _bear(self, pose: int, nth: int) -> Fact:
        sums = self._sums[pose]
        total = sums[(len(sums) // 2 - nth) % len(sums)]
        high = min(6, total // 2 + 1, total - 1)
        return {"pose": self._poses[pose], "dice": [high, total - high]}

    def _tile(self, tile: Tile) -> Fact:
        return {"pose": self._poses[tile.pose], "night": tile.night}
