"""Reading from a played game the values that a layout's own measures need."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

from boardgen.engine import Game, Move, Played, Turn
from boardgen.engine.language.names import PLAYERS, POSITION
from boardgen.engine.language.values import in_order
from boardgen.lab.measures.formulas import COURSE_FUNCTIONS, RowColumn
from boardgen.lab.measures.unknowns import Unknowns


class Cases(dict[tuple[str, str], Sequence[Any]]):
    """Some turns of a game, as a map from each column to its values, read when first asked for.

    A player, or a whole game, is read as a turn that ends in the last state.
    """

    def __init__(self, game: Game, played: Played, turns: Sequence[Turn]) -> None:
        self._game, self._played, self.turns = game, played, turns
        self._seats = [turn.seat for turn in turns]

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
                return (
                    seats if name == "seat" else map(attrgetter(POSITION.get(name, name)), states)
                )
            case "thrown":
                steps = {
                    step.index for step in game.steps if step.throw and step.throw.into == name
                }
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
        assert self._played.outcome
        winners, ending = self._played.outcome
        if name == "won":
            return (seat in winners for seat in seats)
        closing = self._played.state and self._played.state.closing
        results = {"winners": winners, "ender": closing and closing.seat, "ending": ending}
        return [results[name]] * len(seats)

    def _during(self, name: str, turn: Turn) -> Iterator[Any]:
        start = () if self._game.rules.scopes[name] == "turn" else (turn.before,)
        for state in (*start, *(state for state, _ in turn.events), turn.after):
            yield self._game.value(state, name, turn.seat)


class GameRecord:
    """A played game, with what its log leaves open. Its measures share what is read from it."""

    def __init__(self, game: Game, played: Played, unknowns: Unknowns, knows_ending: bool) -> None:
        self.played, self.unknowns, self.knows_ending = played, unknowns, knows_ending
        self.cases = {"turn": Cases(game, played, _whole(played.turns))}
        if played.outcome and (end := played.state):
            players = [Turn(seat, False, end, (), end) for seat in range(played.players)]
            self.cases["player"] = Cases(game, played, players)
            self.cases["game"] = Cases(game, played, players[:1])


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
        if "in_play" in reads and game.rules.out:  # It rests on every player's state.
            self._reads |= {PLAYERS, *game.flow.sources(game.rules.out.reads)}

    def of(self, record: GameRecord) -> Iterable[tuple[Any, ...]]:
        played, unknowns, cases = record.played, record.unknowns, record.cases.get(self._each)
        if cases is None or (self._results and not self._knows_results(record)):
            return ()
        if unknowns.after_turns and self._each == "turn":
            turns = _whole(unknowns.settled_turns(played, self._reads))
            turns = [turn for turn in turns if not (self._needs_course and turn.is_guessed)]
            cases = Cases(self._game, played, turns)
        elif (unknowns.touch(self._reads)) or (
            self._needs_course and played.turns and played.turns[-1].is_guessed
        ):
            return ()
        if not self._columns:
            return [()] * len(cases.turns)
        return zip(*[cases[column] for column in self._columns])  # noqa: B905

    def _knows_results(self, record: GameRecord) -> bool:
        state = record.played.state
        if not (state and record.played.outcome):
            return False
        if "ender" in self._results and (not state.closing or record.unknowns.touch(self._reads)):
            return False
        return record.knows_ending or "ending" not in self._results


def _whole(turns: Sequence[Turn]) -> list[Turn]:
    """The players' turns, without the openings of rounds or a turn in which the log breaks off."""
    return [turn for turn in turns if turn.after.step < 0 and not turn.is_opening]
