"""Where a game stands after a line of its log, and what the log has left in doubt."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from boardgen.engine import Game, State, Turn

Name = tuple[int | None, str]
"""A name in `state`, with its seat if it is a player's."""
ORDER = "the order of play"
"""Stands among names for whose turn, and which round, it is."""
ENDING = "the end of the game"
"""Stands among names for whether an ending has been met, after a turn that could not be played."""


class Miscount(NamedTuple):
    """How a figure at the table has strayed from the referee's, since an error was reported."""

    forgiven: frozenset[float] = frozenset()
    """Differences that are not reported again."""
    carried: float = 0
    """The difference that the state holds, if the game goes on by the table's figure."""


class Position(NamedTuple):
    state: State
    previous: "Position | None" = None
    line: int = 0
    turns: Sequence[Turn] = ()
    """What the line played; before its own turn, any that needed no line."""
    notes: Sequence[str] = ()
    """What went unchecked on the line."""
    stated: Collection[Name] = ()
    """The figures that the line gave."""
    open: frozenset[Name] = frozenset()
    """What may be otherwise, as the log has gaps."""
    miscounts: Mapping[Name, Miscount] = {}
    is_sole: bool = False
    """Other positions that fit were given up, so a failure that rests on `open` proves nothing."""

    def back(self) -> Iterator["Position"]:
        position: Position | None = self
        while position:
            yield position
            position = position.previous

    def following(
        self, state: State, line: int, turns: Sequence[Turn] = (), notes: Sequence[str] = ()
    ) -> "Position":
        """The position after the next line, with the same doubts."""
        doubts = self.open, self.miscounts, self.is_sole
        return Position(state, self, line, turns, notes, (), *doubts)

    def doubting(self, names: frozenset[Name]) -> "Position":
        """Going on from here alone, with these no longer checked."""
        return self._replace(open=self.open | names, is_sole=True)

    def trusting(self, names: Collection[Name]) -> "Position":
        """With these figures known, as the log gave them."""
        miscounts = {name: each for name, each in self.miscounts.items() if name not in names}
        return self._replace(stated=names, open=self.open.difference(names), miscounts=miscounts)

    def figure(self, game: Game, seat: int, name: str) -> float:
        """The referee's own count."""
        value: float = game.value(self.state, name, seat)
        miscount = self.miscounts.get((seat, name))
        return value - miscount.carried if miscount else value
