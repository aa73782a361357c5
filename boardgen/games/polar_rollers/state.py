"""A game in play.

A turn is `flip`, then `roll` until one freezes or the player calls `stop`. Like a chess
board's `push`, these trust their arguments: choose them from `legal_flips` and `legal_takes`.
"""

from itertools import product
from typing import NamedTuple

from boardgen.games.polar_rollers.scoreboard import Scoreboard
from boardgen.games.polar_rollers.values import Roll, Tile, Values
from boardgen.games.protocol import Outcome, Played


class Turn(NamedTuple):
    """A finished turn. From a log, what was not written is empty."""

    seat: int
    flip: int | None
    rolls: tuple[Roll, ...]
    tiles: tuple[Tile, ...]
    """In the order taken; lost again if the turn ended frozen."""
    frozen: bool
    points: int
    total: int
    passed_over: tuple[int, ...] = ()
    """Positions in `tiles` of red ones taken while a night one was there."""


class State:
    def __init__(self, values: Values, players: int) -> None:
        self.values = values
        self.scoreboard = Scoreboard(values.target, players)
        self.history: list[Turn] = []
        self.middle = list(values.tiles)
        """Tiles in the middle, by pose."""
        self.night = [0] * len(values.tiles)
        """How many of those show their night side."""
        self.points = 0
        """What stopping now would score."""
        self.held: list[Tile] = []
        self._flip: int | None = None
        self._rolls: list[Roll] = []
        self._passed_over: tuple[int, ...] = ()

    def legal_flips(self) -> list[int]:
        """The poses with a red tile. With none, the turn starts without a flip."""
        return [pose for pose in self.values.poses if self.night[pose] < self.middle[pose]]

    def flip(self, pose: int) -> None:
        self._flip = pose
        self.night[pose] += 1

    def legal_takes(self, roll: Roll) -> list[tuple[Tile, ...]]:
        """Each choice of faces that a roll allows, night ones first. None is a freeze."""
        poses = self.values.matches(roll, self.middle)
        faces = product(*((Tile(pose, True), Tile(pose, False)) for pose in poses))
        takes = [take for take in faces if take and self._has(take)]
        return list({tuple(sorted(take)): take for take in takes}.values())

    def _has(self, take: tuple[Tile, ...]) -> bool:
        return all(take.count(tile) <= self._showing(tile) for tile in take)

    def _showing(self, tile: Tile) -> int:
        night = self.night[tile.pose]
        return night if tile.night else self.middle[tile.pose] - night

    def roll(self, roll: Roll, take: tuple[Tile, ...] | None = None) -> bool:
        """Take the tiles given, or else night ones first. False: frozen, and the turn is over."""
        self._rolls.append(roll)
        middle, night, held = self.middle, self.night, self.held
        poses = self.values.matches(roll, middle)
        if not poses:
            for tile in held:
                night[tile.pose] += tile.night
            self._end_turn(frozen=True)
            return False
        first = len(held)
        for pose in poses:
            is_night = take[len(held) - first].night if take else night[pose] > 0
            middle[pose] -= 1
            if is_night:
                night[pose] -= 1
            elif night[pose]:
                self._passed_over += (len(held),)
            tile, points = self.values.faces[pose][is_night]
            self.points += points
            held.append(tile)
        return True

    def stop(self) -> None:
        """Score. Legal once the player holds a tile."""
        self._end_turn(frozen=False)

    def _end_turn(self, *, frozen: bool) -> None:
        board = self.scoreboard
        seat, points = board.seat, 0 if frozen else self.points
        board.end_turn(points)
        rolls, tiles, total = tuple(self._rolls), tuple(self.held), board.scores[seat]
        self.history.append(
            Turn(seat, self._flip, rolls, tiles, frozen, points, total, self._passed_over)
        )
        self.middle = list(self.values.tiles)
        self.points, self.held = 0, []
        self._flip, self._rolls, self._passed_over = None, [], ()

    def outcome(self) -> Outcome | None:
        return self.scoreboard.outcome()

    def played(self) -> Played:
        return Played(len(self.scoreboard.scores), self.history, self.outcome())
