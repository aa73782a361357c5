"""Follows a line in a game's shorthand through a state that is not known exactly.

The game's own reading proposes the events, once for each case of the values that it looks at.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, cast

from boardgen.engine import Event, Game, Move, State
from boardgen.engine.bounds.checks import Arrival
from boardgen.engine.bounds.environments import MARKS, Env
from boardgen.engine.bounds.moves import PendingChoice
from boardgen.engine.bounds.phases.case_splits import TooOpenError
from boardgen.engine.bounds.relations import gain_of
from boardgen.engine.bounds.steps import PendingThrow
from boardgen.engine.bounds.turns import Exit
from boardgen.engine.language.names import variable
from boardgen.engine.state import BETWEEN, END
from boardgen.interfaces.reading import DeadEnd, Fault, Reading, TooVagueError, UnreadableError
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.general.faults import NO_TURN, in_general_words
from boardgen.referee.proof.case_game import CaseGame, CaseState
from boardgen.referee.proof.line_guide import (
    WIDTH_OF_WRITTEN,
    DeadEnds,
    LineGuide,
    certain_refusal,
    common_fault,
    not_legal,
)

_LOST = "lost"
"""The cursor of a turn that could not be followed, and so goes on with any events."""
_MOST_THROWS = 6
"""To follow more guesses at a throw than this takes longer than to allow any."""
_CANNOT_FOLLOW = (TooOpenError, TooVagueError)


class ShorthandGuide(LineGuide):
    def __init__(
        self,
        game: CaseGame,
        width: int,
        reading: Reading,
        dead_ends: DeadEnds,
        notation: Notation,
        start: Env,
        player: str,
    ) -> None:
        super().__init__(game.abstract_steps, width, reading, dead_ends)
        self._game, self._notation, self._known = game, notation, notation.short_steps
        self._before, self._player = start, player
        self._progress: dict[Any, float] = {_LOST: inf}

    def start(self) -> Any:
        return self.reading.start()

    def progress(self, cursor: Any) -> float:
        return self._progress.get(cursor, 0)

    def width_at(self, cursor: Any) -> int:
        return self.width if cursor is _LOST else max(self.width, WIDTH_OF_WRITTEN)

    def follow(
        self, wait: PendingThrow | PendingChoice, cursor: Any
    ) -> Iterator[tuple[Arrival, Any]]:
        state, known = CaseState(wait.step.index, wait.env, wait), self._known.get(wait.step.name)
        # The steps and moves that house rules add are not followed, so any may be played.
        if known is None:
            yield from ((arrival, cursor) for arrival in self.any_event(wait))
            return
        if cursor is _LOST or (proposals := self._proposals(state, cursor)) is None:
            yield from ((arrival, _LOST) for arrival in self.any_event(wait))
            return
        for name in (name for name in wait.step.moves if name not in known):
            assert isinstance(wait, PendingChoice)
            yield from ((arrival, cursor) for arrival in self._moved(wait, name))
        self._note(state, cursor)
        for event, past in proposals:
            arrivals = self._after(wait, event)
            if not arrivals:
                self._note(state, cursor, event, past)
            self._progress.setdefault(past, self.progress(cursor) + 1)
            yield from ((arrival, past) for arrival in arrivals)

    def _proposals(self, state: CaseState, cursor: Any) -> list[tuple[Event, Any]] | None:
        found: dict[tuple[Event, Any], None] = {}
        with suppress(*_CANNOT_FOLLOW):
            events = partial(self.reading.events, cast(State, state), cursor)
            for proposals in self._game.splitter.results(lambda: list(events())):
                found |= dict.fromkeys(proposals)
                if isinstance(state.wait, PendingThrow) and len(found) > _MOST_THROWS:
                    return None
            return list(found)
        return None

    def _after(self, wait: PendingThrow | PendingChoice, event: Any) -> list[Arrival]:
        if isinstance(wait, PendingChoice):
            picks = None if wait.step.name in self.reading.vague_steps else event.picks
            return self._moved(wait, event.name, picks) if event.name in wait.step.moves else []
        throw = wait.widest()
        return self.steps.thrown(wait, event) if not throw or throw.allows(event) else []

    def _moved(self, choice: PendingChoice, name: str, picks: Any = None) -> list[Arrival]:
        options = choice.matching(name, picks)
        return [each for option in options for each in self.steps.moved(choice.step, option)]

    def is_complete(self, before: Env, end: Exit) -> bool:
        if end.cursor is _LOST:
            return True
        marks, endings = end.env[MARKS], self.steps.game.rules.endings
        may_be_last = marks.out or marks.closing or any(ending.after for ending in endings)
        steps = [END] if marks.end else [BETWEEN, END] if may_be_last else [BETWEEN]
        states = [CaseState(step, end.env) for step in steps]
        for state in states:
            seen = cast(State, CaseState(BETWEEN, before)), cast(State, state), end.cursor
            try:
                if any(self._game.splitter.results(partial(self.reading.is_complete, *seen))):
                    return True
            except _CANNOT_FOLLOW:
                return True
        self._note(states[0], end.cursor)
        return False

    def wrong_gain(self, end: Exit) -> Fault | None:
        if end.cursor is _LOST:
            return None
        fault = self._fault(CaseState(BETWEEN, end.env), end.cursor, None, None)
        return None if fault is NO_TURN else fault

    def _note(self, state: CaseState, cursor: Any, event: Event = None, past: Any = None) -> None:
        progress = self.reading.progress(cast(State, state), cursor if event is None else past)
        fault = partial(self._fault, state, cursor, event, past)
        self.dead_ends.note(progress + 0.5 * (event is not None), fault)

    def _fault(self, state: CaseState, cursor: Any, event: Event, past: Any) -> Fault:
        # A line that gives a gain is about the change in a figure, so that is counted from 0.
        names = [variable(name) for name, gain in self.reading.gains().items() if gain]
        before = CaseState(BETWEEN, self._before | dict.fromkeys(names, 0))
        counted = state.env | {name: state.env[gain_of(name)] for name in names}
        states = cast(State, before), cast(State, CaseState(state.step, counted, state.wait))
        end = DeadEnd(*states, cursor, event, past, self._player)
        general = partial(in_general_words, cast(Game, self._game), self.reading)
        word = general if self._notation.design.changes_turns else self.reading.fault
        with suppress(*_CANNOT_FOLLOW, UnreadableError):
            return common_fault(list(self._game.splitter.results(lambda: word(end))))
        if isinstance(event, Move) and (rule := self._game.steps[state.step].moves.get(event.name)):
            refusal = certain_refusal(self.steps, rule, event.picks, state.env)
            return refusal or not_legal(rule, None)
        return NO_TURN
