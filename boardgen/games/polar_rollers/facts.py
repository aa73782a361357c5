"""Values derived from the rules, for layouts to print as `{game.…}`."""

from boardgen.engine import Game, Move
from boardgen.games.polar_rollers.example import PLAYERS, Example, Throw
from boardgen.games.polar_rollers.rules import Rules
from boardgen.games.polar_rollers.shorthand import PolarRollersShorthand

Fact = dict[str, object]


def facts(game: Game, rules: Rules) -> Fact:
    example, shorthand = Example(game, rules), PolarRollersShorthand(game, rules, False)
    poses: dict[str, Fact] = {
        name: {
            "name": name,
            "code": shorthand.code(name),
            "dice": sorted(pose.dice),
            "tiles": pose.tiles,
            "red": pose.red,
            "night": pose.night,
            "ways": example.ways[name],
            "chance": example.ways[name] / example.ways.total(),
        }
        for name, pose in rules.poses.items()
    }

    def bear(pose: str, nth: int) -> Fact:
        """Two bears in one pose show different sums, if the pose has several."""
        sums = sorted(rules.poses[pose].dice)
        total = sums[len(sums) // 2 - nth]
        high = min(6, total // 2 + 1, total - 1)
        return {"pose": poses[pose], "dice": [high, total - high]}

    def roll(throw: Throw) -> Fact:
        paired, is_double = (
            [pose for pose in throw.roll if rules.poses[pose].pair],
            len(set(throw.roll)) == 1,
        )
        return {
            "bears": [bear(pose, nth) for nth, pose in enumerate(throw.roll)],
            "tiles": [{"pose": poses[pose], "night": night} for pose, night in throw.tiles],
            "pair": is_double and bool(paired),
            "lone": [] if is_double else paired,
            "lacking": throw.lacking,
        }

    flips = (
        event.picks[0]
        for _, event in example.turns[0].events
        if isinstance(event, Move) and event.name == "flip"
    )
    tiles = [tile for throw in example.throws for tile in throw.tiles]
    rows = [
        (player, shorthand.parts(turn), shorthand.parts(turn, str))
        for player, turn in zip(PLAYERS, example.turns, strict=False)
    ]
    return {
        "tiles": sum(pose.tiles for pose in rules.poses.values()),
        "poses": list(poses.values()),
        "pairs": [name for name, pose in rules.poses.items() if pose.pair],
        "example": {
            "player": PLAYERS[0],
            "flip": poses[next(flips, next(iter(poses)))],
            "rolls": list(map(roll, example.throws)),
            "scores": [poses[pose]["night" if night else "red"] for pose, night in tiles],
            "freeze": roll(example.freeze) if example.freeze else "",
        },
        "log": [
            {
                "player": player,
                "parts": list(parts),
                "named": list(named),
                "line": f"{player}: {' | '.join(parts)}",
            }
            for player, parts, named in rows
        ],
    }
