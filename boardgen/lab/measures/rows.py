"""Reads from played games the values that a layout's own measures need.

Many games are read at once, a column at a time, which is far quicker than game by game.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, repeat, starmap
from math import inf
from operator import attrgetter
from typing import Any, NamedTuple

from boardgen.engine import Game, Move, Phase, Played, Turn
from boardgen.engine.language.names import PLAYERS, POSITION
from boardgen.engine.language.values import in_order
from boardgen.lab.measures.formulas import COURSE_FUNCTIONS, RowColumn
from boardgen.lab.measures.unknowns import Unknowns


class Cases(dict[tuple[str, str], Sequence[Any]]):
    """The turns, players or games to count, as a map from each column to its values in them.

    A column is read when it is first asked for. A player, or a whole game, is read as a turn that
    ends in the last state.
    """

    def __init__(
        self, game: Game, games: Sequence[Played], turns: Sequence[Sequence[Turn]]
    ) -> None:
        """`turns` has a list for each of the `games`."""
        self._game, self.games, self.turns = game, games, list(chain.from_iterable(turns))
        self.spans = list(starmap(slice, pairwise(accumulate(map(len, turns), initial=0))))
        """Where each game is in a column."""
        self._seats = [turn.seat for turn in self.turns]

    def __missing__(self, column: tuple[str, str]) -> Sequence[Any]:
        values = self[column] = list(self._values(*column))
        return values

    def _values(self, source: str, name: str) -> Iterable[Any]:
        game, turns, seats = self._game, self.turns, self._seats
        match source:
            case "now" | "before":
                states = map(attrgetter("after" if source == "now" else "before"), turns)
                if name in game.rules.scopes:
                    return map(game.value, states, repeat(name), seats)
                field = attrgetter(POSITION.get(name, name))
                return seats if name == "seat" else map(field, states)
            case "thrown":
                steps = {s.index for s in game.steps if s.throw and s.throw.into == name}
                courses = map(game.course, turns)
                return [[dice for at, dice, _ in each if at in steps and dice] for each in courses]
            case "rolls":
                return map(len, self["thrown", name])
            case "faces":
                return map(in_order, map(chain.from_iterable, self["thrown", name]))
            case "moves":
                events = ([event for _, event, _ in game.course(turn)] for turn in turns)
                return (sum(type(e) is Move and e.name == name for e in each) for each in events)
            case "during":
                return (tuple(self._during(name, turn)) for turn in turns)
        games = zip(self.games, self.spans, strict=True)
        return (_result(name, played, seat) for played, span in games for seat in seats[span])

    def _during(self, name: str, turn: Turn) -> Iterator[Any]:
        start = () if self._game.rules.scopes[name] == "turn" else (turn.before,)
        for state in (*start, *(state for state, _ in turn.events), turn.after):
            yield self._game.value(state, name, turn.seat)


class PlayedGames(NamedTuple):
    """Some games to measure. Only a lone game, from a log, has unknowns."""

    games: Sequence[Played]
    unknowns: Unknowns
    cases: dict[str, Cases]
    """What has been read so far, by `each`, for the measures to share."""


class Rows:
    """Gives one measure a row for each turn, player or game in which all its values are known."""

    def __init__(self, game: Game, each: str, columns: Sequence[RowColumn]) -> None:
        self._game, self._each, self._columns = game, each, columns
        self._results = {name for source, name in columns if source == "result"}
        reads = {name for source, name in columns if source in ("now", "before", "during")}
        # A measure that reads no state would otherwise count the turns that the referee made up.
        self._needs_course = (
            any(source in COURSE_FUNCTIONS for source, _ in columns)
            or not reads.isdisjoint(game.rules.under("turn"))
            or (each == "turn" and reads.isdisjoint([PLAYERS, *game.rules.scopes]))
        )
        if "ender" in self._results:
            reads |= {*game.rules.check_reads, "round_number"}
        self._reads = game.flow.sources(reads | {"round_number"} if "first" in reads else reads)
        if "in_play" in reads and game.rules.out:
            self._reads |= game.flow.sources(game.rules.out.reads)
            if each == "turn":  # It rests on the other players' state too.
                self._reads.add(PLAYERS)

    def of(self, played: PlayedGames) -> tuple[Cases, Iterable[tuple[Any, ...]]]:
        """The cases that count, and a row for each."""
        is_plain = not (self._results or played.unknowns.after_turns or played.unknowns.at_end)
        if not is_plain or (cases := played.cases.get(self._each)) is None:
            games = [each for each in played.games if self._is_settled(each, played)]
            turns = [self._turns(each, played.unknowns) for each in games]
            cases = Cases(self._game, games, turns)
            if is_plain:
                played.cases[self._each] = cases
        columns = [cases[column] for column in self._columns]
        return cases, zip(*columns, strict=True) if columns else [()] * len(cases.turns)

    def left_open(self, played: PlayedGames) -> float:
        """How many turns, players or games of one logged game get no row, but might count."""
        (logged,), unknowns = played.games, played.unknowns
        if (self._results or self._each != "turn") and not (logged.outcome or unknowns.may_be_over):
            return 0
        cases = logged.players if self._each == "player" else 1
        if self._each == "turn":
            if unknowns.lack_turns(logged):
                return inf
            cases = sum(turn.after.step < 0 and not turn.is_opening for turn in logged.turns)
        return cases - len(self.of(played)[0].turns)

    def _is_settled(self, each: Played, played: PlayedGames) -> bool:
        """Whether all that the measure reads of a game's end is known."""
        if not each.state or (self._each == "turn" and not self._results):
            return bool(each.state)
        if "ender" in self._results and not each.state.closing:
            return False
        if "ending" in self._results and not played.unknowns.knows_ending(self._game, each):
            return False
        reads_end = self._each != "turn" or "ender" in self._results
        is_guessed = self._needs_course and any(turn.is_guessed for turn in each.turns[-1:])
        is_open = reads_end and (is_guessed or played.unknowns.is_any_open(self._reads))
        return bool(each.outcome) and not is_open

    def _turns(self, played: Played, unknowns: Unknowns) -> list[Turn]:
        if self._each != "turn" and (end := played.state):
            seats = range(played.players if self._each == "player" else 1)
            return [Turn(seat, Phase.TURN, end, (), end) for seat in seats]
        return [
            turn
            for turn in unknowns.settled_turns(played, self._reads)
            if turn.after.step < 0  # A log may break off within a turn.
            and not (turn.is_opening or (turn.is_guessed and self._needs_course))
        ]


def _result(name: str, played: Played, seat: int) -> object:
    assert played.outcome
    winners, ending = played.outcome
    closing = played.state and played.state.closing
    ender = closing and closing.seat
    return {"won": seat in winners, "winners": winners, "ender": ender, "ending": ending}[name]
