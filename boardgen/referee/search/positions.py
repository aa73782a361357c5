"""Records where a game stands after a line of its log, and what the log has left in doubt."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from boardgen.engine import Game, State, Turn
from boardgen.interfaces.reading import Checkpoint
from boardgen.referee.input.lines import Line

Name = tuple[int | None, str]
"""A name in `state`, with its seat if it is a player's."""
ORDER = "the order of play"
"""A made-up name, which stands for whose turn and which round it is."""
ENDING = "the end of the game"
"""A made-up name for whether the game has ended. A turn that cannot be played leaves it open."""


class Miscount(NamedTuple):
    """How a figure at the table has strayed from the referee's, since an error was reported."""

    forgiven: frozenset[float] = frozenset()
    """Differences that are not reported again."""
    carried: float = 0
    """The difference that the state holds, if the game goes on by the table's figure."""


class PendingFigure(NamedTuple):
    """A checkpoint in mid-turn. It falls due at the next written event, or the phase's end."""

    seat: int
    checkpoint: Checkpoint
    source: Line


class Unfinished(NamedTuple):
    """A phase that has had a line, and may have more."""

    turn: Turn
    """Its events so far, in the order of the log."""
    pending: tuple[PendingFigure, ...]
    line: int
    """Its latest line."""


class Position(NamedTuple):
    state: State
    previous: "Position | None" = None
    line: int = 0
    turns: Sequence[Turn] = ()
    """The turns that the line finished: any that needed no more words, and then its own."""
    notes: Sequence[str] = ()
    """What went unchecked on the line."""
    stated: Collection[Name] = ()
    """The figures that the line gave."""
    open: frozenset[Name] = frozenset()
    """The names whose values are only a guess, as the log has gaps."""
    miscounts: Mapping[Name, Miscount] = {}
    is_sole: bool = False
    """Whether other positions were given up. A failure that rests on `open` is then no proof."""
    unfinished: Unfinished | None = None
    is_in_gap: bool = False
    """Whether any events may come before the next line, as a line of `...` stands here."""
    is_adrift: bool = False
    """Whether the referee has lost its place in the game, and so plays no more lines."""
    lead_in: int = 0
    """How many of `turns` were over before the line began."""
    is_statement: bool = False
    """Whether the line was read as only giving a player's figures between two phases."""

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
        place = self.unfinished, self.is_in_gap, self.is_adrift
        return Position(state, self, line, turns, notes, (), *doubts, *place)

    def doubting(self, names: frozenset[Name]) -> "Position":
        """Give up all other positions, and stop checking these names."""
        return self._replace(open=self.open | names, is_sole=True)

    def trusting(self, names: Collection[Name]) -> "Position":
        """Take these figures as known, since the log gave them."""
        miscounts = {name: each for name, each in self.miscounts.items() if name not in names}
        return self._replace(stated=names, open=self.open.difference(names), miscounts=miscounts)

    def figure(self, game: Game, seat: int, name: str) -> float:
        """The referee's own count of a figure, without any miscount that the state carries."""
        value: float = game.value(self.state, name, seat)
        miscount = self.miscounts.get((seat, name))
        return value - miscount.carried if miscount else value
