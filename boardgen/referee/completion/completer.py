"""Alternates between the local search and the seat search, and restarts them when stuck."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from boardgen.engine.bounds.work import Work
from boardgen.engine.language.meter import METER
from boardgen.referee.completion.found_game import last_position
from boardgen.referee.completion.line_player import LinePlayer
from boardgen.referee.completion.local_search import LocalSearch
from boardgen.referee.completion.passages import Passage
from boardgen.referee.completion.seat_search import SeatSearch
from boardgen.referee.completion.surveys import Surveys
from boardgen.referee.notation.script import Entry, ScriptLine
from boardgen.referee.search.log_search import SearchResult
from boardgen.referee.search.logged_game import LoggedGame

_EVENTS_BEFORE_SURVEY = 1_000
_PATIENCE = 6_000
"""The events that the local search may spend on one line, before it first starts afresh."""
_EVENTS_FOR_A_SEAT = 80_000
_LOOP_ROUNDS_IN_EVENT, _LINES_WEIGHED_IN_EVENT = 100, 5
"""How much of these other kinds of work takes as long as an event, and is counted as one."""


class Completer:
    def __init__(self, logged_game: LoggedGame, script: Sequence[ScriptLine]) -> None:
        self._logged_game, self._script = logged_game, script
        self._random, self.effort = Random(0), Work(0)
        self._lines = LinePlayer(logged_game, script, self._random, self.effort)
        self._surveys = Surveys(self._lines)
        self._seat_search = SeatSearch(self._lines, self._random)
        self._fitting: Sequence[Passage] = ()
        """A legal game, for as many lines as one has been found for."""
        self._steps = self._search()

    def run(self, events: int) -> SearchResult:
        """Search on for up to so many throws and moves, and give the longest game found so far."""
        effort, script = self.effort, self._script
        effort.limit = effort.spent + events
        while len(self._fitting) < len(script) and effort.left > 0:
            work = METER.heavy_work
            next(self._steps)
            effort.spent += 1 + max(0, METER.heavy_work - work) // _LOOP_ROUNDS_IN_EVENT
        last = last_position(self._logged_game, script, self._fitting)
        return SearchResult(last, len(self._fitting))

    def _search(self) -> Iterator[None]:
        models: dict[int, Passage] = {}
        for attempt in count(1):
            self._lines.solver.draws_freely = attempt % 2 == 0
            search = LocalSearch(self._lines, self._random, models)
            # Every second attempt gets twice the time, every fourth four times, and so on.
            yield from self._until_stuck(search, _PATIENCE * (attempt & -attempt))
            seats = sorted(search.blamed_seats())
            models = self._kept({**models, **dict(enumerate(search.passages))}, seats)
            if seats and self._seat_search.suits(seat := self._random.choice(seats)):
                self._surveys.widely(search.passages)
                lacks = {key: n for each in search.passages for key, n in each.shortfalls.items()}
                stop = self.effort.spent + _EVENTS_FOR_A_SEAT
                for _ in self._seat_search.steps(seat, lacks, models):
                    yield
                    if self.effort.spent > stop:
                        break
                models |= dict(enumerate(self._seat_search.furthest))

    def _until_stuck(self, search: LocalSearch, patience: int) -> Iterator[None]:
        stop = self.effort.spent + patience
        while self.effort.spent < stop:
            if search.step():
                stop = self.effort.spent + patience
                if len(search.passages) > len(self._fitting):
                    self._fitting = list(search.passages)
            else:
                self.effort.spent += len(search.passages) // _LINES_WEIGHED_IN_EVENT
                if self.effort.spent > _EVENTS_BEFORE_SURVEY:
                    self._surveys.briefly(search.passages)
            yield

    def _kept(self, models: dict[int, Passage], seats: Sequence[int]) -> dict[int, Passage]:
        """Choose what the next attempt starts from: mostly, the lines of players not to blame."""
        random = self._random
        start = random.choice([0, 0, random.randrange(len(models))])
        drops_all = not seats or random.random() < 0.15

        def is_kept(at: int) -> bool:
            said = self._script[at]
            is_other = isinstance(said, Entry) and said.seat not in (None, *seats)
            return at < start or (is_other and not drops_all)

        return {at: passage for at, passage in models.items() if is_kept(at)}
