"""Plays turns of which the log gives some or all of the throws and moves."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine import Event, Game, State
from boardgen.engine.bounds.work import Work
from boardgen.interfaces.reading import Reading, TooVagueError, UnreadableError
from boardgen.referee.completion.drafts import LONGEST_TURN, Draft, Plan, due_seat
from boardgen.referee.completion.free_turns import planned
from boardgen.referee.search.turn_search import Fit, TurnSearch, is_legal, plain_fit

_EVENTS_IN_WALK = 600
_THROWS_TRIED = 12
_LISTED_FOR_ONE_EVENT = 20
"""To list this many guesses takes about as long as to play one."""
_Option = tuple[Event, Any]
_Options = Iterator[_Option]


class WrittenTurns:
    def __init__(self, game: Game, random: Random, effort: Work) -> None:
        self._game, self._random, self._effort = game, random, effort

    def plain(self, before: State, reading: Reading) -> Draft | None:
        """Play the line in its likeliest reading, if that is a legal turn."""
        fit = plain_fit(self._game, reading, before)
        self._effort.spent += 2 * len(fit.events) + 1 if fit else 5
        return fit and self._draft(before, fit)

    def _first_fit(
        self, before: State, reading: Reading, is_lenient: bool = False
    ) -> tuple[Fit | None, TurnSearch]:
        search = TurnSearch(self._game, reading, "", Work(_EVENTS_IN_WALK), 0, is_lenient)
        fit = next(search.whole_fits(before), None)
        self._effort.spent += 2 * search.effort.spent
        return fit, search

    def meaning(self, before: State, reading: Reading) -> Reading | None:
        """Read the line as a whole turn, or else as one with gaps. None if it is neither here."""
        fit, search = self._first_fit(before, reading)
        return reading if fit or search.is_cut_short else search.loosened()

    def refused_on(self, before: State, reading: Reading) -> Collection[str]:
        """The state that keeps the line from being a turn here, as far as that can be told."""
        search = TurnSearch(self._game, reading, "", Work(_EVENTS_IN_WALK), 0)
        with suppress(InputError, UnreadableError):
            if not next(search.whole_fits(before), None):
                return search.fault(is_in_doubt=True).reads or ()
        return ()

    def follow(self, before: State, reading: Reading, plan: Plan) -> Draft | None:
        """Play a legal turn that fits the line, and keeps to the plan where the line allows."""
        game, stop = self._game, self._effort.spent + _EVENTS_IN_WALK
        path: list[tuple[State, Event]] = []
        branches: list[tuple[State, int, _Options]] = [(before, 0, iter([(None, reading.start())]))]
        while branches and self._effort.spent < stop:
            state, at, options = branches[-1]
            if (option := next(options, None)) is None:
                branches.pop()
                continue
            event, cursor = option
            path[len(branches) - 1 :] = [(state, event)]
            self._effort.spent += 2
            with suppress(InputError):
                after = game.apply(state, event)
                may_end = after.step < 0 or reading.is_in_progress
                if may_end and reading.is_complete(before, after, cursor):
                    return self._draft(before, Fit(after, reading, cursor, path[1:]))
                if after.step >= 0 and len(path) < LONGEST_TURN:
                    wish, past = planned(plan, at, after.step)
                    branches.append((after, past, self._options(after, reading, cursor, wish)))
        return None

    def _options(self, state: State, reading: Reading, cursor: Any, wish: Event) -> _Options:
        """List the events that the line allows here: the planned one, then the rest at random."""
        written, guessed, random = list[_Option](), list[_Option](), self._random
        with suppress(TooVagueError):
            for option in reading.events(state, cursor):
                if is_legal(self._game, state, option[0]):
                    written.append(option)
        guesses = iter(reading.guesses(state, cursor))
        if not self._game.steps[state.step].throw:
            guessed += guesses
        elif first := next(guesses, None):  # Any throw may stand here.
            guessed += ((faces, first[1]) for faces in self._some_throws(state, wish))
        self._effort.spent += len(written) + len(guessed) // _LISTED_FOR_ONE_EVENT
        random.shuffle(written)
        random.shuffle(guessed)
        options = written + guessed if random.random() < 0.7 else guessed + written
        return iter(sorted(options, key=lambda option: option[0] != wish))

    def _some_throws(self, state: State, wish: Event) -> list[Event]:
        throw = self._game.throw(state)
        some = [throw.sample(self._random.random) for _ in range(_THROWS_TRIED)]
        is_allowed = wish is not None and is_legal(self._game, state, wish)
        return list(dict.fromkeys([wish, *some] if is_allowed else some))

    def forced(self, before: State, reading: Reading) -> Draft | None:
        """Play the line as it is written, even where that is not legal."""
        fit, _ = self._first_fit(before, reading, is_lenient=True)
        return fit and self.replayed(before, self._draft(before, fit))

    def replayed(self, before: State, draft: Draft) -> Draft | None:
        """Play a draft's events from another state, even where they are not legal there."""
        game, events, refused = self._game, [], []
        self._effort.spent += len(draft.events) + 1
        with suppress(InputError):
            state = game.apply(before, None)
            for was, event in draft.events:
                if was.step != state.step:
                    return None
                events.append((state, event))
                refused += [] if is_legal(game, state, event) else [(state, event)]
                state = game.apply(state, event)
            if state.step < 0:
                return draft._replace(before=before, events=events, after=state, refused=refused)
        return None

    def _draft(self, before: State, fit: Fit) -> Draft:
        seat = due_seat(self._game, before)
        return Draft(seat, before, fit.events, fit.state, fit.reading, fit.cursor)
