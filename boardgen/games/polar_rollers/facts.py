"""Values derived from the rules, for layouts to print."""

from boardgen.games.polar_rollers.example import PLAYERS, Example, Throw, play_example
from boardgen.games.polar_rollers.rules import Rules
from boardgen.games.polar_rollers.values import THROWS, Values
from boardgen.games.polar_rollers.writing import log_lines, pose_code, turn_parts

Fact = dict[str, object]


def facts(rules: Rules) -> Fact:
    values = Values(rules)
    describer, example = _Describer(rules, values), play_example(values)
    return {
        "tiles": sum(values.tiles),
        "poses": describer.poses,
        "pairs": [name for name, pose in rules.poses.items() if pose.pair],
        "example": describer.first_turn(example),
        "log": describer.log(example),
    }


class _Describer:
    """Turns the engine's positions and tuples into names that a placeholder can look up."""

    def __init__(self, rules: Rules, values: Values) -> None:
        self._values = values
        self._sums = [sorted(pose.dice) for pose in rules.poses.values()]
        self.poses = [self._pose(pose) for pose in values.poses]

    def log(self, example: Example) -> list[Fact]:
        lines = log_lines(self._values, PLAYERS, example.played)
        rows = turn_parts(self._values, example.played)
        return [
            {"player": player, "parts": list(parts), "line": line}
            for player, parts, line in zip(PLAYERS, rows, lines, strict=True)
        ]

    def first_turn(self, example: Example) -> Fact:
        turn = example.played.history[0]
        assert turn.flip is not None, "a game has a tile, and it starts red"
        return {
            "player": PLAYERS[0],
            "flip": self.poses[turn.flip],
            "rolls": [self._roll(throw) for throw in example.throws],
            "scores": [self._values.worth(tile) for tile in turn.tiles],
            "freeze": self._roll(example.freeze) if example.freeze else "",
        }

    def _pose(self, pose: int) -> Fact:
        values = self._values
        return {
            "name": values.names[pose],
            "code": pose_code(values, pose),
            "tiles": values.tiles[pose],
            "red": values.red[pose],
            "night": values.night[pose],
            "dice": self._sums[pose],
            "ways": values.ways[pose],
            "chance": values.ways[pose] / THROWS,
        }

    def _roll(self, throw: Throw) -> Fact:
        names, (first, second) = self._values.names, throw.roll
        paired = [names[pose] for pose in throw.roll if self._values.pair[pose]]
        return {
            "bears": [self._bear(first, 0), self._bear(second, 1)],
            "tiles": [{"pose": self.poses[pose], "night": night} for pose, night in throw.tiles],
            "pair": first == second and bool(paired),
            "lone": [] if first == second else paired,
            "lacking": [names[pose] for pose in throw.lacking],
        }

    def _bear(self, pose: int, nth: int) -> Fact:
        """Two bears in one pose show different sums, if the pose has several."""
        sums = self._sums[pose]
        total = sums[len(sums) // 2 - nth]
        high = min(6, total // 2 + 1, total - 1)
        return {"pose": self.poses[pose], "dice": [high, total - high]}
