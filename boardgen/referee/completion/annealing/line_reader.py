"""Finds the events of one line by a depth-first walk, which keeps to a model where it can."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.engine import Game, Move, State
from boardgen.engine.bounds.work import Work
from boardgen.engine.state import END
from boardgen.interfaces.reading import DeadEnd, TooVagueError
from boardgen.referee.completion.annealing.hunches import Hunches
from boardgen.referee.completion.annealing.stretches import GUESSES, MARKS, Act, Basis, LineStretch
from boardgen.referee.notation.phase_lines import writer_of
from boardgen.referee.notation.script import Entry, Winners
from boardgen.referee.search.turn_search import Aside, Fit, advance, is_legal
from boardgen.referee.search.walks.cursor import Stage, WalkCursor
from boardgen.referee.search.walks.line_walk import LineWalk

_COST_OF_A_STEP = 3
"""A step of a walk takes about as long as this many events of the engine."""
_STEPS_BACK, _STEPS_ON = 40, 400
"""How many steps a walk may take back, and how many it may go beyond its model."""
_GUESSES_TRIED, _LAPS_LATE = 2, 6
_Key = tuple[bool, int, int]
"""Whether the line has begun, a step and an actor."""


class _Option(NamedTuple):
    event: Any
    cursor: WalkCursor
    basis: Basis


class _Fork(NamedTuple):
    state: State
    cursor: WalkCursor
    options: Iterator[_Option]
    counts: Mapping[_Key, int]
    """How many events of each kind have been played on the way here."""
    phases: int
    refused: int


class FoundLine(NamedTuple):
    fit: Fit
    acts: list[Act]
    refused: int
    """How many of its written events are not legal."""


class LineReader:
    """Makes one attempt to play a line. A guess that the model lacks is left to the hunches."""

    def __init__(
        self,
        game: Game,
        hunches: Hunches,
        random: Random,
        effort: Work,
        line: int,
        model: LineStretch,
    ) -> None:
        self._game, self._hunches, self._random, self._effort = game, hunches, random, effort
        self._line, self._model, self._said = line, model, (said := hunches.script[line])
        self._seat = said.seat if isinstance(said, Entry) else None
        self._most_late = limits.LOG_TURNS_IN_GAP
        """By how many phases a gap may outlast its model, until the line can be read."""
        if isinstance(said, Entry) and said.number is None:
            self._most_late = _LAPS_LATE * (len(model.before.state.players) + 2)
        self._plan: defaultdict[_Key, list[Act]] = defaultdict(list)
        start = model.start
        for at, act in enumerate(model.acts):
            if at > start or not (model.before.is_in_gap and act.basis in (Basis.PHASE, *MARKS)):
                self._plan[at > start, act.state.step, act.state.actor].append(act)
        self.is_erratic = False
        """Whether to try the readings in a random order, and not the likeliest first."""
        self.is_usual = False
        """Whether to pass over the readings that few logs mean."""
        self.dead_end: DeadEnd | None = None
        self._progress = -1.0

    def ways(self, walk: LineWalk, before: State, is_lenient: bool) -> Iterator[FoundLine]:
        """Some ways through the line. If lenient, its written events need not be legal."""
        game, acts, cursor = self._game, list[Act](), walk.start()
        forks = [_Fork(before, cursor, self._options(walk, before, cursor, {}, 0), {}, 0, 0)]
        longest = len(self._model.acts) + _STEPS_ON
        if self._model.before.is_in_gap:
            longest += limits.LOG_TURNS_IN_GAP
        steps_back = _STEPS_BACK
        while forks and steps_back > 0 and len(forks) <= longest and self._effort.left > 0:
            state, cursor, options, counts, phases, refused = forks[-1]
            self._effort.spent += _COST_OF_A_STEP
            try:
                option = next(options, None)
            except (InputError, TooVagueError):
                option = None
            if option is None:
                self._note(walk, DeadEnd(before, state, cursor, None, None, ""))
                forks.pop()
                steps_back -= 1
                continue
            event, past, basis = option
            with suppress(InputError):
                if basis is Basis.WRITTEN and not is_legal(game, state, event):
                    self._note(walk, DeadEnd(before, state, cursor, event, past, ""))
                    if not is_lenient:
                        continue
                    event, refused = self._hunches.with_cards(event, state), refused + 1
                after = advance(game, state, event)
                acts[len(forks) - 1 :] = [Act(state, event, basis)]
                if walk.is_complete(before, after, past) or (
                    after.step == END and isinstance(self._said, Winners)
                ):
                    fit = Fit(after, walk, past, [(act.state, act.event) for act in acts])
                    yield FoundLine(fit, list(acts), refused)
                    continue
                key = _key(state, cursor)
                counts = {**counts, key: counts.get(key, 0) + 1}
                phases += basis is Basis.PHASE
                onward = self._options(walk, after, past, counts, phases)
                forks.append(_Fork(after, past, onward, counts, phases, refused))

    def _note(self, walk: LineWalk, end: DeadEnd) -> None:
        """Keep the dead end that has got furthest, which shows whether events are left out."""
        progress = walk.progress(end.state, end.past or end.cursor) + 0.5 * (end.event is not None)
        if progress > self._progress:
            self.dead_end, self._progress = end, progress

    def _options(
        self,
        walk: LineWalk,
        state: State,
        cursor: WalkCursor,
        counts: Mapping[_Key, int],
        phases: int,
    ) -> Iterator[_Option]:
        """What can come next, with the model's choice first."""
        key, random = _key(state, cursor), self._random
        planned, count = self._plan.get(key, ()), counts.get(key, 0)
        wish = planned[count] if count < len(planned) else None
        guesses = self._guesses(walk, state, cursor, wish)
        is_in_gap = self._model.before.is_in_gap and cursor.stage is Stage.LEAD_IN
        early = self._model.phases_before - phases if is_in_gap else 0
        if -early > self._most_late:
            return
        if early > 0 and state.step >= 0:
            yield from guesses
            return
        offered = [_offered(state, cursor, *each) for each in walk.events(state, cursor)]
        if early > 0:
            yield from (each for each in offered if each.basis is Basis.PHASE)
            return
        if self.is_usual and walk.is_wordless and not is_in_gap:
            offered, may_guess = self._usual(walk, state, cursor, offered)
            guesses = guesses if may_guess else iter(())
        elif walk.is_searched and walk.is_open(state, cursor):  # A guess can be any silent event.
            offered = [each for each in offered if each.basis is not Basis.SILENT]
        if self.is_usual and walk.is_bare and cursor.stage is Stage.LEAD_IN and state.step != END:
            offered = [each for each in offered if each.basis is not Basis.END]
        guesses_first = wish is not None and wish.basis in GUESSES and early == 0
        if self.is_erratic and random.random() < 0.4:
            guesses_first = random.random() < 0.5
            random.shuffle(offered)
        elif wish and early == 0:
            offered.sort(key=lambda each: not _is_like(each, wish))
        elif is_in_gap:
            offered.sort(key=lambda each: each.basis not in MARKS)
        elif walk.is_wordless and cursor.stage is Stage.BEGUN and random.random() < 0.5:
            offered.sort(key=lambda each: each.basis is Basis.END)
        yield from chain(guesses, offered) if guesses_first else chain(offered, guesses)

    def _usual(
        self, walk: LineWalk, state: State, cursor: WalkCursor, offered: list[_Option]
    ) -> tuple[list[_Option], bool]:
        """The options of a line with no words, and whether it may guess, if it is as most are.

        Such a line stands for all that its player does until another does something to write down.
        """
        if state.step < 0 or cursor.stage is Stage.LEAD_IN or not walk.is_open(state, cursor):
            return offered, True
        if writer_of(self._game, state) == self._seat:
            return [], True
        return offered, not any(each.basis is Basis.END for each in offered)

    def _guesses(
        self, walk: LineWalk, state: State, cursor: WalkCursor, wish: Act | None
    ) -> Iterator[_Option]:
        if state.step < 0 or not walk.is_searched:
            return
        likes = [wish and wish.event, *[None] * (_GUESSES_TRIED - 1)]
        if walk.is_open(state, cursor) and not (wish and wish.basis is Basis.NAMED):
            for like in likes:
                event = self._hunches.event(state, self._line, like)
                yield _Option(event, walk.guessed(state, cursor, event), Basis.GUESSED)
        elif self._game.steps[state.step].throw:
            for _, past in (
                [first] if (first := next(iter(walk.guesses(state, cursor)), None)) else ()
            ):
                events = (self._hunches.event(state, self._line, like) for like in likes)
                yield from (_Option(event, past, Basis.GUESSED) for event in events)
        else:
            ways = dict(reversed(list(walk.guesses(state, cursor))))
            moves = [move for move in ways if isinstance(move, Move)]
            for like in likes if moves else ():
                move = like if like in ways else self._hunches.one_of(moves, state, self._line)
                is_named = ways[move].words.at > cursor.words.at
                yield _Option(move, ways[move], Basis.NAMED if is_named else Basis.GUESSED)


def _key(state: State, cursor: WalkCursor) -> _Key:
    return cursor.stage is not Stage.LEAD_IN, state.step, state.actor


def _offered(state: State, cursor: WalkCursor, event: Any, past: WalkCursor) -> _Option:
    if event is None or type(event) is Aside:
        mark = Basis.END if past.stage is Stage.DONE else Basis.MARK
        return _Option(event, past, mark if event else Basis.PHASE)
    is_silent = state.step in past.silent and past.words == cursor.words
    return _Option(event, past, Basis.SILENT if is_silent else Basis.WRITTEN)


def _is_like(option: _Option, wish: Act) -> bool:
    if option.basis is not wish.basis:
        return False
    if option.basis in MARKS:
        return bool(option.event.state) == bool(wish.event.state)
    return bool(option.event == wish.event)
