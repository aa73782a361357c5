"""Finds the ways in which one line can be a turn: its reading proposes, and the engine judges."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from boardgen.base.problems import InputError
from boardgen.engine import Event, Game, Move, State
from boardgen.engine.bounds.work import Work
from boardgen.interfaces.reading import (
    Candidates,
    DeadEnd,
    Fault,
    Reading,
    TooVagueError,
    UnreadableError,
)
from boardgen.referee.notation.general.faults import NO_TURN

_COST_OF_A_GUESS = 8
"""A guess costs as much as this many written events, as all legal moves must be listed."""
_LONG_TURN = 200
"""Past this many events, moves that logs leave out may be going round in a circle."""
_LONG_WALK = 30
"""Past this many events, different runs of silent moves may be leading to the same states."""
_NOTHING = None, None
_Path = tuple["_Path", State, Event] | None
_Branch = tuple[State, Any, _Path, Iterator[tuple[Event, Any]]]


class Aside(NamedTuple):
    """A step in reading a line that is no event. It goes on in `state`, or else in the same."""

    state: State | None = None


STAY = Aside()


class SpanningReading(Reading):
    """A reading that may start and end in mid-turn, and itself proposes that a phase begin."""


class Fit(NamedTuple):
    """A legal turn that fits a line: the state after it, and how it was read and played."""

    state: State
    reading: Reading
    cursor: Any
    events: list[tuple[State, Event]]


def is_legal(game: Game, state: State, event: Any) -> bool:
    if type(event) is Move:
        return game.is_legal(state, event)
    return event is None or type(event) is Aside or game.throw(state).allows(event)


def advance(game: Game, state: State, event: Any) -> State:
    """The state after an event, or after an `Aside`."""
    return (event.state or state) if type(event) is Aside else game.apply(state, event)


def plain_fit(game: Game, reading: Reading, before: State) -> Fit | None:
    """Play a line with its likeliest event at each step, which is all that most lines need."""
    cursor, events, apply = reading.start(), list[tuple[State, Event]](), game.apply
    try:
        state = apply(before, None)
        while state.step >= 0:
            event, cursor = next(iter(reading.events(state, cursor)), _NOTHING)
            if event is None or len(events) > _LONG_TURN or not is_legal(game, state, event):
                return None
            events.append((state, event))
            state = apply(state, event)
    except (InputError, TooVagueError):
        return None
    is_complete = reading.is_complete(before, state, cursor)
    return Fit(state, reading, cursor, events) if is_complete else None


class TurnSearch:
    """Searches for the turns that fit one line, from each state that the lines before it allow."""

    def __init__(
        self,
        game: Game,
        reading: Reading,
        player: str,
        effort: Work,
        guesses: int,
        is_lenient: bool = False,
    ) -> None:
        """If `is_lenient`, events are taken as written, legal or not."""
        self._game, self._reading, self._player = game, reading, player
        self.effort, self._guesses, self._is_lenient = effort, guesses, is_lenient
        self._start = reading.start()
        self._seen: set[object] = set()
        self._best: tuple[Reading, DeadEnd] | None = None
        self.best_progress = -1.0
        self.failure: InputError | None = None
        """A fault in the rules themselves that some reading ran into."""
        self.has_guessed = self.is_cut_short = False

    def fits(self, before: State) -> Iterator[Fit]:
        """List the turns that fit. Gaps are assumed only if the line is no whole turn as it is."""
        earlier = self._best, self.best_progress
        self._best, self.best_progress = None, -1.0
        is_whole = False
        for fit in self.whole_fits(before):
            is_whole = True
            yield fit
        # Checkpoints alone say nothing of the turn, even if one with no words would give them.
        if (not is_whole or self._reading.is_bare) and (loose := self.loosened()):
            if isinstance(loose, SpanningReading):
                self._seen.clear()  # It passes through the same states, and may go on from them.
            yield from self._until_cut_short(loose, before)
        if earlier[1] >= self.best_progress:
            self._best, self.best_progress = earlier

    def whole_fits(self, before: State) -> Iterator[Fit]:
        """List the turns that fit with no gaps but those that the line marks."""
        return self._until_cut_short(self._reading, before)

    def loosened(self) -> Reading | None:
        """The line read as having gaps, if the search so far shows that something is left out."""
        if self.is_cut_short or not self._reading.may_have_gaps:
            return None
        return self._reading.loosened(self._best and self._best[1])

    def _until_cut_short(self, reading: Reading, before: State) -> Iterator[Fit]:
        if reading.hides_choices and not reading.is_searched:
            self._seen.clear()  # All the turns from this state are to be compared.
        try:
            yield from self._search(reading, before)
        except TooVagueError:
            self.is_cut_short = True

    def _search(self, reading: Reading, before: State) -> Iterator[Fit]:
        """Follow written events depth first, and guessed ones breadth first."""
        game, effort, guesses, player = self._game, self.effort, self._guesses, self._player
        self.has_guessed |= reading.is_searched
        remembers = reading.is_searched or reading.hides_choices
        spans = isinstance(reading, SpanningReading)
        longest = _LONG_WALK if spans else _LONG_TURN
        first: Any = STAY if spans else None
        branches: list[_Branch] = [(before, None, None, iter([(first, self._start)]))]
        guessed: deque[_Branch] = deque()
        while branches or guessed:
            state, cursor, path, candidates = branches[-1] if branches else guessed[0]
            try:
                if (candidate := next(candidates, None)) is None:
                    if not branches:
                        guessed.popleft()
                    elif branches.pop()[2]:
                        self._note(reading, DeadEnd(before, state, cursor, None, None, player))
                    continue
                event, past = candidate
                effort.spent += _COST_OF_A_GUESS if reading.is_searched else 1
                guesses -= reading.is_searched and not (spans and branches)
                if effort.spent > effort.limit or guesses < 0:
                    raise TooVagueError
                if branches and path and not self._is_lenient and not is_legal(game, state, event):
                    self._note(reading, DeadEnd(before, state, cursor, event, past, player))
                    continue
                after = advance(game, state, event) if spans else game.apply(state, event)
            except InputError as mistake:
                self.failure = self.failure or mistake
                continue
            if (remembers or len(branches) > longest) and self._is_seen(after, past):
                continue
            longer = (path, state, event)
            may_end = after.step < 0 or spans or reading.is_in_progress
            if may_end and reading.is_complete(before, after, past):
                yield Fit(after, reading, past, _unwound(longer))
            elif after.step < 0 and not spans:
                self._note(reading, DeadEnd(before, after, past, None, None, player))
            else:
                branches.append((after, past, longer, _lazily(reading.events, after, past)))
                if reading.is_searched:
                    guessed.append((after, past, longer, _lazily(reading.guesses, after, past)))

    def _is_seen(self, state: State, cursor: Any) -> bool:
        count = len(self._seen)
        self._seen.add((self._game.canonical(state), cursor))
        return len(self._seen) == count

    def _note(self, reading: Reading, end: DeadEnd) -> None:
        """Keep the dead end that has got furthest into the line, to explain a failure by."""
        if end.event is None:
            progress = reading.progress(end.state, end.cursor)
        else:
            progress = reading.progress(end.state, end.past) + 0.5
        if progress > self.best_progress:
            self._best, self.best_progress = (reading, end), progress

    def fault(self, is_in_doubt: bool) -> Fault:
        """Why the reading that got furthest stopped. Raises UnreadableError.

        In a state that was only guessed, a failure of the rules may be the guess's fault.
        """
        if self.failure and not is_in_doubt:
            problem = self.failure.problems[0]
            message = f"the rules fail in this turn: {problem.message}"
            raise UnreadableError(message, f"See {problem.place}.")
        if self.failure or not self._best:
            return NO_TURN
        reading, end = self._best
        fault = reading.fault(end)
        advice = reading.advice(end.state, fault.rule) if fault.reads else ()
        return fault._replace(hints=(*advice, *fault.hints))


def _lazily(
    propose: Callable[[State, Any], Candidates], state: State, cursor: Any
) -> Iterator[tuple[Event, Any]]:
    """Put off a call until its first result is needed, when the search can catch its errors."""
    yield from propose(state, cursor)


def _unwound(path: _Path) -> list[tuple[State, Event]]:
    """List a path's events in order, without the None that began the turn."""
    events = []
    while path and path[0]:
        path, state, event = path
        events.append((state, event))
    return events[::-1]
