"""The tiles in the middle as one integer, and what flips and rolls do to it.

Like a chess engine's bitboards, this is for speed: a roll is one look-up in a small table.
"""

from functools import lru_cache
from itertools import product

from boardgen.games.polar_rollers.values import Counts, Roll, Tile, Values

Middle = int
"""A field of bits for each pose's number of tiles, then one for how many of those are night."""
Take = tuple[tuple[Tile, ...], int, int]
"""The tiles that a roll takes, their points, and what to subtract from the middle."""


class Middles:
    def __init__(self, values: Values) -> None:
        self._values = values
        bits, poses = max(values.tiles).bit_length(), len(values.poses)
        self._field = (1 << bits) - 1
        self._one_tile = [1 << bits * pose for pose in values.poses]
        self.one_night = [one << bits * poses for one in self._one_tile]
        """By pose, what a flip adds."""
        self.full: Middle = sum(map(int.__mul__, values.tiles, self._one_tile))
        """All the tiles, red side up."""
        self.night_bits = self._field * sum(self.one_night)
        self.known: dict[Roll, tuple[int, dict[Middle, list[Take]]]] = {
            roll: (sum(self._bits_of(pose) for pose in set(roll)), {})
            for roll in product(values.poses, values.poses)
        }
        """For each roll, the bits of a middle that it depends on, and the takes met so far."""

    def tiles(self, middle: Middle) -> Counts:
        return tuple([middle // one & self._field for one in self._one_tile])

    def night(self, middle: Middle) -> Counts:
        return tuple([middle // one & self._field for one in self.one_night])

    def takes(self, middle: Middle, roll: Roll) -> list[Take]:
        """Each choice of faces that a roll allows, night ones first. None is a freeze."""
        bits, known = self.known[roll]
        if (key := middle & bits) not in known:
            known[key] = self._list_takes(middle, roll)
        return known[key]

    def _bits_of(self, pose: int) -> int:
        return self._field * (self._one_tile[pose] + self.one_night[pose])

    def _list_takes(self, middle: Middle, roll: Roll) -> list[Take]:
        tiles, night = self.tiles(middle), self.night(middle)

        def showing(tile: Tile) -> int:
            return night[tile.pose] if tile.night else tiles[tile.pose] - night[tile.pose]

        poses = self._values.matches(roll, tiles)
        choices = product(*((Tile(pose, True), Tile(pose, False)) for pose in poses))
        return [
            self._take(taken)
            for taken in {tuple(sorted(choice)): choice for choice in choices}.values()
            if taken and all(taken.count(tile) <= showing(tile) for tile in taken)
        ]

    def _take(self, tiles: tuple[Tile, ...]) -> Take:
        cost = sum(self._one_tile[pose] + night * self.one_night[pose] for pose, night in tiles)
        return tiles, sum(map(self._values.worth, tiles)), cost


middles_of = lru_cache(maxsize=8)(Middles)
