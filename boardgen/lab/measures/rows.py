"""Reads from played games the values that a layout's own measures need.

Many games are read at once, a column at a time, which is far quicker than game by game.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, groupby, pairwise, repeat, starmap
from math import inf
from operator import attrgetter
from typing import Any, NamedTuple

from boardgen.engine import Game, Move, Phase, Played, State, Turn
from boardgen.engine.language.names import PLAYERS, POSITION
from boardgen.engine.language.values import in_order
from boardgen.engine.records import Course
from boardgen.engine.state import BETWEEN, END
from boardgen.lab.measures.actors import Actors
from boardgen.lab.measures.formulas import COURSE_FUNCTIONS, RowColumn, destinations
from boardgen.lab.measures.unknowns import Unknowns

_OUTSIDE_ROUNDS = (Phase.SETUP, Phase.FINAL)


class Stretch(NamedTuple):
    """A round or a whole game, as one player took part in it."""

    seat: int
    before: State
    phases: Sequence[Turn]
    after: State


Case = Turn | Stretch


class Cases(dict[tuple[str, str], Sequence[Any]]):
    """The turns, rounds, players or games to count, as a map from each column to its values.

    A column is read when it is first asked for.
    """

    def __init__(
        self, game: Game, each: str, games: Sequence[Played], cases: Sequence[Sequence[Case]]
    ) -> None:
        """`cases` has a list for each of the `games`."""
        self._game, self.games, self.all = game, games, list(chain.from_iterable(cases))
        self.spans = list(starmap(slice, pairwise(accumulate(map(len, cases), initial=0))))
        """Where each game is in a column."""
        self._each, self._seats = each, [case.seat for case in self.all]

    def __missing__(self, column: tuple[str, str]) -> Sequence[Any]:
        values = self[column] = list(self._values(*column))
        return values

    def _values(self, source: str, name: str) -> Iterable[Any]:
        game, cases, seats = self._game, self.all, self._seats
        match source:
            case "now" | "before":
                states = map(attrgetter("after" if source == "now" else "before"), cases)
                if name in game.rules.scopes:
                    return map(game.value, states, repeat(name), seats)
                field = attrgetter(POSITION.get(name, name))
                return seats if name == "seat" else map(field, states)
            case "thrown":
                steps = {step.index for step in game.steps if name in destinations(step)}
                courses = self._courses
                return [[dice for at, dice, _ in each if at in steps and dice] for each in courses]
            case "rolls":
                return map(len, self["thrown", name])
            case "faces":
                return map(in_order, map(chain.from_iterable, self["thrown", name]))
            case "moves":
                events = ([event for _, event, _ in course] for course in self._courses)
                return (sum(type(e) is Move and e.name == name for e in each) for each in events)
            case "during":
                return (tuple(self._during(name, case)) for case in cases)
        games = zip(self.games, self.spans, strict=True)
        return (_result(name, played, seat) for played, span in games for seat in seats[span])

    @cached_property
    def _courses(self) -> list[Course]:
        """For each case, the throws and moves of its player, or of everyone for a whole game."""
        actors, is_anyone = Actors(self._game), self._each == "game"
        if actors.are_in_turn and self._each == "turn":
            return [self._game.course(case) for case in self.all if isinstance(case, Turn)]
        return [
            [
                entry
                for phase in _phases_of(case)
                for seat, entry in actors.acts(phase)
                if is_anyone or seat == case.seat
            ]
            for case in self.all
        ]

    def _during(self, name: str, case: Case) -> Iterator[Any]:
        if self._game.rules.scopes[name] != self._each:
            yield self._game.value(case.before, name, case.seat)
        for phase in _phases_of(case):
            for state in (*(state for state, _ in phase.events), phase.after):
                yield self._game.value(state, name, case.seat)


def _phases_of(case: Case) -> Sequence[Turn]:
    return [case] if isinstance(case, Turn) else case.phases


class PlayedGames(NamedTuple):
    """Some games to measure. Only a lone game, from a log, has unknowns."""

    games: Sequence[Played]
    unknowns: Unknowns
    cases: dict[str, Cases]
    """What has been read so far, by `each`, for the measures to share."""


class Rows:
    """Gives one measure a row for each case in which all its values are known."""

    def __init__(self, game: Game, each: str, columns: Sequence[RowColumn]) -> None:
        self._game, self._each, self._columns = game, each, columns
        self._is_at_end = each in ("player", "game")
        self._results = {name for source, name in columns if source == "result"}
        reads = {name for source, name in columns if source in ("now", "before", "during")}
        # A measure that reads no state would otherwise count the turns that the referee made up.
        self._needs_course = (
            any(source in COURSE_FUNCTIONS for source, _ in columns)
            or not reads.isdisjoint(game.rules.under("turn"))
            or (not self._is_at_end and reads.isdisjoint([PLAYERS, *game.rules.scopes]))
        )
        if "ender" in self._results:
            reads |= {*game.rules.check_reads, "round_number"}
        self._reads = game.flow.sources(reads | {"round_number"} if "first" in reads else reads)
        if each == "round":
            self._reads.add("round_number")
        if "in_play" in reads and game.rules.out:
            self._reads |= game.flow.sources(game.rules.out.reads)
            if not self._is_at_end:  # It rests on the other players' state too.
                self._reads.add(PLAYERS)

    def of(self, played: PlayedGames) -> tuple[Cases, Iterable[tuple[Any, ...]]]:
        """The cases that count, and a row for each."""
        is_plain = not (self._results or played.unknowns.after_turns or played.unknowns.at_end)
        if not is_plain or (cases := played.cases.get(self._each)) is None:
            games = [each for each in played.games if self._is_settled(each, played)]
            found = [self._cases(each, played.unknowns) for each in games]
            cases = Cases(self._game, self._each, games, found)
            if is_plain:
                played.cases[self._each] = cases
        columns = [cases[column] for column in self._columns]
        return cases, zip(*columns, strict=True) if columns else [()] * len(cases.all)

    def left_open(self, played: PlayedGames) -> float:
        """How many cases of one logged game get no row, but might count."""
        (logged,), unknowns = played.games, played.unknowns
        if (self._results or self._is_at_end) and not (logged.outcome or unknowns.may_be_over):
            return 0
        cases = logged.players if self._each == "player" else 1
        if not self._is_at_end:
            if unknowns.lack_turns(logged):
                return inf
            cases = len(self._cases(logged, Unknowns(), counts_guesses=True))
        return cases - len(self.of(played)[0].all)

    def _is_settled(self, each: Played, played: PlayedGames) -> bool:
        """Whether all that the measure reads of a game's end is known."""
        if not each.state or not (self._is_at_end or self._results):
            return bool(each.state)
        if "ender" in self._results and not each.state.closing:
            return False
        if "ending" in self._results and not played.unknowns.knows_ending(self._game, each):
            return False
        reads_end = self._is_at_end or "ender" in self._results
        phases = each.turns if self._is_at_end else each.turns[-1:]
        is_guessed = self._needs_course and any(phase.is_guessed for phase in phases)
        is_open = reads_end and (is_guessed or played.unknowns.is_any_open(self._reads))
        return bool(each.outcome) and not is_open

    def _cases(
        self, played: Played, unknowns: Unknowns, counts_guesses: bool = False
    ) -> Sequence[Case]:
        if self._is_at_end and (end := played.state):
            seats = range(played.players if self._each == "player" else 1)
            return [Stretch(seat, end, played.turns, end) for seat in seats]
        takes_guesses = counts_guesses or not self._needs_course
        if self._each == "round":
            return [
                stretch
                for stretch in self._rounds(played, unknowns)
                if takes_guesses or not any(phase.is_guessed for phase in stretch.phases)
            ]
        a_turn = Phase.TURN
        return [
            turn
            for turn in unknowns.settled_turns(played, self._reads)
            if turn.after.step < 0  # A log may break off within a turn.
            and turn.phase is a_turn
            and (takes_guesses or not turn.is_guessed)
        ]

    def _rounds(self, played: Played, unknowns: Unknowns) -> Iterator[Stretch]:
        """Each round that is over, for each player who began it and whose values are known."""
        turns = played.turns
        indexes = (i for i, turn in enumerate(turns) if turn.phase not in _OUTSIDE_ROUNDS)
        for _, group in groupby(indexes, lambda index: turns[index].after.round_number):
            first, *rest = group
            last = rest[-1] if rest else first
            before, phases, after = turns[first].before, turns[first : last + 1], turns[last].after
            if last == len(turns) - 1 and not self._has_round_ended(after):
                return
            for seat in before.in_play:
                if all(unknowns.is_settled(side, seat, self._reads) for side in (first - 1, last)):
                    yield Stretch(seat, before, phases, after)

    def _has_round_ended(self, state: State) -> bool:
        if state.step != BETWEEN:
            return state.step == END
        due = self._game.due(state)
        return due.phase is Phase.FINAL or due.round_number > state.round_number


def _result(name: str, played: Played, seat: int) -> object:
    assert played.outcome
    winners, ending = played.outcome
    closing = played.state and played.state.closing
    ender = closing and closing.seat
    return {"won": seat in winners, "winners": winners, "ender": ender, "ending": ending}[name]
