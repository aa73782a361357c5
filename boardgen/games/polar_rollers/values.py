"""The rules as plain tuples, and what a roll takes. A pose is its position in `rules.poses`."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.games.polar_rollers.rules import Rules

THROWS = 36
"""Of the two dice that stand in for a bear."""

Roll = tuple[int, int]
"""The poses of the two bears."""
Counts = tuple[int, ...]
"""A number of tiles for each pose."""


class Tile(NamedTuple):
    pose: int
    night: bool


class Values:
    """Compile once and share between games. Every tuple has an entry for each pose."""

    def __init__(self, rules: Rules) -> None:
        poses = rules.poses.values()
        self.target = rules.target
        self.keeps_partial_match = rules.partial_match == "keep"
        self.poses = range(len(poses))
        self.names = tuple(rules.poses)
        self.tiles = tuple(pose.tiles for pose in poses)
        self.red = tuple(pose.red for pose in poses)
        self.night = tuple(pose.night for pose in poses)
        self.pair = tuple(pose.pair for pose in poses)
        self.ways = tuple(sum(6 - abs(total - 7) for total in pose.dice) for pose in poses)
        """Of the THROWS, how many give this pose."""
        self.side = self._side()
        """The pose that logs write as S, if there is one."""
        self.asks = tuple(tuple(self._asks(a, b) for b in self.poses) for a in self.poses)
        """`asks[a][b]` holds the pose of each tile that a roll asks for."""

    def _side(self) -> int | None:
        named = (pose for pose in self.poses if self.names[pose].casefold() == "side")
        return next(named, self.pair.index(True) if any(self.pair) else None)

    def _asks(self, first: int, second: int) -> tuple[int, ...]:
        if first == second and self.pair[first]:
            return (first,)
        return tuple(pose for pose in (first, second) if not self.pair[pose])

    def matches(self, roll: Roll, middle: Sequence[int]) -> tuple[int, ...]:
        """The poses of the tiles that a roll takes, given how many are left. None is a freeze."""
        asked = self.asks[roll[0]][roll[1]]
        if len(asked) < 2:
            return asked if asked and middle[asked[0]] else ()
        first, second = asked
        if middle[first] and middle[second] > (first == second):
            return asked
        if not self.keeps_partial_match:
            return ()
        return (first,) if middle[first] else (second,) if middle[second] else ()

    def worth(self, tile: Tile) -> int:
        return (self.night if tile.night else self.red)[tile.pose]


def one_more(counts: Counts, pose: int) -> Counts:
    return (*counts[:pose], counts[pose] + 1, *counts[pose + 1 :])
