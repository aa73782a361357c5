"""A game in play.

A turn is `flip`, then `roll` until one freezes or the player calls `stop`. Like a chess
board's `push`, these trust their arguments: choose them from `legal_flips` and `legal_takes`.
"""

from typing import NamedTuple

from boardgen.games.polar_rollers.middles import Middle, Take, middles_of
from boardgen.games.polar_rollers.scoreboard import Scoreboard
from boardgen.games.polar_rollers.values import Counts, Roll, Tile, Values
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


class State:
    __slots__ = (
        *("_before_rolls", "_flip", "_middles", "_rolls"),
        *("held", "history", "middle", "points", "scoreboard", "values"),
    )

    def __init__(self, values: Values, players: int) -> None:
        self.values = values
        self.scoreboard = Scoreboard(values.target, players)
        self.history: list[Turn] = []
        self._middles = middles_of(values)
        self.middle = self._before_rolls = self._middles.full
        self.points = 0
        """What stopping now would score."""
        self.held: tuple[Tile, ...] = ()
        self._flip: int | None = None
        self._rolls: list[Roll] = []

    @property
    def tiles(self) -> Counts:
        """Those in the middle."""
        return self._middles.tiles(self.middle)

    @property
    def night(self) -> Counts:
        """How many of those show their night side."""
        return self._middles.night(self.middle)

    def legal_flips(self) -> list[int]:
        """The poses with a red tile. With none, the turn starts without a flip."""
        return [pose for pose, count in enumerate(self.night) if count < self.values.tiles[pose]]

    def flip(self, pose: int) -> None:
        self._flip = pose
        self.middle = self._before_rolls = self.middle + self._middles.one_night[pose]

    def legal_takes(self, roll: Roll) -> list[Take]:
        """Each choice of faces that a roll allows, night ones first. None is a freeze."""
        return self._middles.takes(self.middle, roll)

    def roll(self, roll: Roll, take: Take | None = None) -> bool:
        """Take the tiles given, or else night ones first. False: frozen, and the turn is over."""
        self._rolls.append(roll)
        bits, known = self._middles.known[roll]
        try:
            takes = known[self.middle & bits]
        except KeyError:
            takes = self.legal_takes(roll)
        if not takes:
            self._end_turn(self._before_rolls, 0)
            return False
        tiles, points, cost = take or takes[0]
        self.held += tiles
        self.points += points
        self.middle -= cost
        return True

    def stop(self) -> None:
        """Score. Legal once the player holds a tile."""
        self._end_turn(self._middles.full | self.middle & self._middles.night_bits, self.points)

    def _end_turn(self, left: Middle, points: int) -> None:
        board = self.scoreboard
        seat, frozen = board.seat, not points  # Every tile is worth something.
        board.end_turn(points)
        rolls, total = tuple(self._rolls), board.scores[seat]
        self.history.append(Turn(seat, self._flip, rolls, self.held, frozen, points, total))
        self.middle = self._before_rolls = left
        self.points, self.held = 0, ()
        self._flip, self._rolls = None, []

    def outcome(self) -> Outcome | None:
        return self.scoreboard.outcome()

    def played(self) -> Played:
        return Played(len(self.scoreboard.scores), self.history, self.outcome())
