"""Values derived from the rules, for layouts to print as `{game.…}`."""

from typing import Any

from boardgen.engine import Game, Move, State, Turn
from boardgen.engine.example_turns import Definitions
from boardgen.helpers.polar_rollers.example import PLAYERS, Example, Roll
from boardgen.helpers.polar_rollers.rules import RollersRules
from boardgen.helpers.polar_rollers.writer import turn_parts

Fact = dict[str, Any]


def facts(game: Game, rules: RollersRules) -> Fact:
    example = Example(game, rules)
    turns, ways = example.turns(), example.ways
    poses = {
        name: {
            "name": name,
            "code": "S" if name == rules.side else str(rules.poses[name].red),
            "dice": sorted(pose.dice),
            "tiles": pose.tiles,
            "red": pose.red,
            "night": pose.night,
            "ways": ways[name],
            "chance": ways[name] / ways.total(),
        }
        for name, pose in rules.poses.items()
    }
    pairs = [name for name, pose in rules.poses.items() if pose.pair]
    return {
        "tiles": sum(pose.tiles for pose in rules.poses.values()),
        "poses": list(poses.values()),
        "pairs": pairs,
        "example": _pictured(game, example, turns[0], poses, pairs),
        "log": [_row(game, rules, turn) for turn in turns],
    }


def _pictured(
    game: Game, example: Example, turn: Turn, poses: dict[str, Fact], pairs: list[str]
) -> Fact:
    """What a picture of the turn shows, with a roll that would have frozen it at the end."""
    ask = Definitions(game)

    def roll(state: State, faces: Roll) -> Fact:
        bears = sorted(faces, key=list(poses).index)
        paired, is_double = [pose for pose in bears if pose in pairs], len(set(bears)) == 1
        return {
            "bears": [_bear(poses[pose], nth) for nth, pose in enumerate(bears)],
            "tiles": [],
            "pair": is_double and bool(paired),
            "lone": [] if is_double else paired,
            "lacking": list(dict.fromkeys(ask(game.apply(state, faces), "without(asked, there)"))),
        }

    shown: Fact = {"player": PLAYERS[turn.seat], "flip": next(iter(poses.values()))}
    shown.update(rolls=[], scores=[], freeze="")
    event: Any
    for state, event in turn.events:
        match game.step_name(state), event:
            case "flip", Move("flip", (pose,)):
                shown["flip"] = poses[pose]
            case "throw", faces if example.found(state, faces):
                shown["rolls"].append(roll(state, faces))
            case "take", Move("night" | "red" as side) if shown["rolls"]:
                pose = poses[game.value(state, "found")[0]]
                shown["rolls"][-1]["tiles"].append({"pose": pose, "night": side == "night"})
                shown["scores"].append(pose[side])
            case "decide", _:
                ahead = example.rolling_again(state)
                freezing = example.freezing(ahead)
                shown["freeze"] = roll(ahead, freezing[0]) if freezing else ""
    return shown


def _bear(pose: Fact, nth: int) -> Fact:
    """Two bears in one pose show different sums, if the pose has several."""
    total = pose["dice"][len(pose["dice"]) // 2 - nth]
    high = min(6, total // 2 + 1, total - 1)
    return {"pose": pose, "dice": [high, total - high]}


def _row(game: Game, rules: RollersRules, turn: Turn) -> Fact:
    player, parts = PLAYERS[turn.seat], turn_parts(game, turn)
    named = turn_parts(game, turn, by_name=True)
    line = f"{player}: {' | '.join(parts)}"
    return {"player": player, "parts": parts, "named": named, "line": line}
