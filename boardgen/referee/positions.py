"""Where a game stands after a line of its log, and what the log has left in doubt."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from boardgen.engine import Game, State, Turn
from boardgen.engine.expressions.names import PLAYERS

Name = tuple[int | None, str]
"""A name in `state`, with its seat if it is a player's."""
ORDER = "the order of play"
"""Stands among names for whose turn, and which round, it is."""


class Miscount(NamedTuple):
    """How a figure at the table has strayed from the referee's, since an error was reported."""

    forgiven: frozenset[float]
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
    is_bare: bool = False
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

    def following(self, state: State, line: int, **changes: object) -> "Position":
        fresh = Position(
            state, self, line, (), (), (), False, self.open, self.miscounts, self.is_sole
        )
        return fresh._replace(**changes) if changes else fresh  # type: ignore[arg-type]

    def figure(self, game: Game, seat: int, name: str) -> float:
        """The referee's own count."""
        value: float = game.value(self.state, name, seat)
        miscount = self.miscounts.get((seat, name))
        return value - miscount.carried if miscount else value


def names_of(game: Game, reads: Iterable[str], seat: int | None, players: int) -> set[Name]:
    """A player's names are this seat's; or everyone's, with no seat or if `players` is read."""
    reads = set(reads)
    seats = range(players) if seat is None or PLAYERS in reads else [seat]
    own = {name for name in reads if game.rules.scopes.get(name) == "player"}
    return {
        *((each, name) for name in own for each in seats),
        *((None, name) for name in reads - own - {PLAYERS}),
    }


def spread(
    game: Game, open_: frozenset[Name], turn: Turn, exact: Collection[str]
) -> frozenset[Name]:
    """What is open after a written turn: also whatever it worked out from something open."""
    flow, players = game.flow, len(turn.before.players)
    if game.due(turn.before).round_number > turn.before.round_number:
        open_ = frozenset(name for name in open_ if game.rules.scopes.get(name[1]) != "round")
    writes = flow.writes(turn.is_opening)
    touched = [
        name
        for name in writes - {PLAYERS, *exact}
        if not open_.isdisjoint(
            names_of(game, flow.sources([name], is_changing=True), turn.seat, players)
        )
    ]
    return open_ | names_of(game, [*touched, *writes & {PLAYERS}], turn.seat, players)
