"""Played turns, written in the shorthand."""

from boardgen.engine import Game, Move, Turn
from boardgen.helpers.polar_rollers.poses import TileSet, poses_of, side_pose


def pose_code(poses: dict[str, TileSet], pose: str) -> str:
    return "S" if pose == side_pose(poses) else str(poses[pose].red)


def turn_parts(game: Game, turn: Turn, *, by_name: bool = False) -> list[str]:
    """The flip, the rolls, how the turn ended, and the total. Poses go by code, or `by_name`."""
    poses, flip, has_stopped = poses_of(game), "none", False
    rolls: list[list[str]] = []
    unmatched: dict[int, str] = {}  # The bears of the last roll that have taken no tile yet.
    for state, event in turn.events:
        match game.step_name(state), event:
            case "flip", Move("flip", (pose,)):
                flip = pose if by_name else str(poses[pose].red)
            case "throw", tuple() if event:
                bears = sorted(map(str, event), key=list(poses).index)
                rolls.append([pose if by_name else pose_code(poses, pose) for pose in bears])
                unmatched = dict(enumerate(bears))
            case "take", Move("night" | "red" as side):
                pose = game.value(state, "found")[0]
                bear = next(bear for bear in unmatched if unmatched[bear] == pose)
                del unmatched[bear]
                # A red tile is marked only where a night one was there to take.
                if side == "red" and Move("night") in game.moves(state):
                    rolls[-1][bear] += "r"
            case _, Move("stop", ()):
                has_stopped = True
    before, total = (game.value(state, "total", turn.seat) for state in (turn.before, turn.after))
    end = f"stop {total - before}" if has_stopped else "frozen"
    return [f"flip {flip}", " ".join(map("+".join, rolls)), end, f"total {total}"]
