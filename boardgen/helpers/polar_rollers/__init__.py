"""Polar Rollers' helpers: its shorthand turns lines into events, and its bot states into moves."""

from typing import NamedTuple

from boardgen.engine import Game

Counts = tuple[int, ...]
"""A number of tiles for each pose."""


class TileSet(NamedTuple):
    """The tiles that show one pose."""

    tiles: int
    red: int
    night: int
    pair: bool


def poses_of(game: Game) -> dict[str, TileSet]:
    poses = (game.values.get("poses") or {}).items()
    return {name: TileSet(*map(pose.get, TileSet._fields)) for name, pose in poses}


def side_pose(poses: dict[str, TileSet]) -> str | None:
    """The pose that logs write as S, if there is one."""
    named = (name for name in poses if name.casefold() == "side")
    return next(named, next((name for name in poses if poses[name].pair), None))
