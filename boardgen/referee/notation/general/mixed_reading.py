"""Reads a shorthand line in which the events that house rules add are in the general notation."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from boardgen.design import Design
from boardgen.engine import Event, Game, Move, State
from boardgen.interfaces.reading import (
    Candidates,
    Checkpoint,
    DeadEnd,
    Fault,
    Reading,
    TooVagueError,
)
from boardgen.referee.notation.general.faults import in_general_words, legal_moves
from boardgen.referee.notation.general.turn_reading import GeneralReading

Cursors = tuple[Any, Any]
"""A cursor in the shorthand's parts, and one in the general parts."""
_MOST_OUTCOMES = 1_000
"""No more outcomes than this are tried for a throw that a line leaves out."""


class MixedReading(Reading):
    def __init__(
        self,
        short: Reading,
        general: GeneralReading,
        known: Mapping[str, Mapping[str, int]],
        design: Design,
    ) -> None:
        self._short, self._general, self._known = short, general, known
        self._game, self._design = general.words.context.game, design
        self.is_searched = short.is_searched or general.is_searched
        self.if_ambiguous = short.if_ambiguous
        self.hides_choices = short.hides_choices or (
            design.changes_turns and self._adds_silent_choice()
        )

    def _adds_silent_choice(self) -> bool:
        """Whether house rules add a move that logs leave out, beside another such move."""
        for step in self._game.steps:
            silent = {name for name, rule in step.moves.items() if rule.is_unwritten}
            if len(silent) > 1 and silent.difference(self._known.get(step.name, ())):
                return True
        return False

    def asking(self, game: Game) -> Reading | None:
        """A proof follows only the shorthand's parts, and only if they leave nothing to guess."""
        is_in_doubt = self._design.reorders_steps or self._short.gaps(self._short.start())
        return None if is_in_doubt else self._short.asking(game)

    def start(self) -> Cursors:
        return self._short.start(), self._general.start()

    def events(self, state: State, cursor: Cursors) -> Candidates:
        step, (short, general) = self._game.steps[state.step], cursor
        added: Candidates = ()
        if step.name not in self._known:
            added = self._general.events(state, general)
        elif new := step.moves.keys() - self._known[step.name].keys():
            added = self._general.moves(state, general, new)
        silent = []
        for event, past in added:
            if isinstance(event, Move) and past.at == general.at:
                silent.append(event)
            else:
                yield event, (short, past)
        if step.name in self._known:
            yield from ((event, (past, general)) for event, past in self._meant(state, short))
        yield from ((move, cursor) for move in silent if not self._gives_up(state, move))
        if self._design.reorders_steps:  # The shorthand may not have offered all that is meant.
            raise TooVagueError

    def _meant(self, state: State, cursor: Any) -> Candidates:
        """The events that the shorthand's parts may mean, the likeliest first."""
        step = self._game.steps[state.step]
        for event, past in self._short.events(state, cursor):
            if isinstance(event, Move) and event.name not in step.moves:  # It has been dropped.
                continue
            yield event, past
            if step.name in self._short.vague_steps:
                yield from ((other, past) for other in self._alike(state, event) if other != event)

    def _alike(self, state: State, event: Event) -> Iterator[Event]:
        """Each legal move of this one's name, or each outcome of the throw."""
        if isinstance(event, Move):
            return (move for move in self._game.moves(state) if move.name == event.name)
        if (throw := self._game.throw(state)).size > _MOST_OUTCOMES:
            raise TooVagueError
        return (faces for faces, _ in throw.outcomes)

    def _gives_up(self, state: State, move: Move) -> bool:
        """Whether an unwritten move needlessly drops some of what the line says was all used."""
        if not (name := self._short.uses_all):
            return False
        game, rules = self._game, self._game.steps[state.step].moves

        def drops(move: Move) -> bool:
            return len(game.value(game.apply(state, move), name)) < len(game.value(state, name))

        silent = (each for each in game.moves(state) if rules[each.name].is_unwritten)
        return drops(move) and not all(map(drops, silent))

    def guesses(self, state: State, cursor: Cursors) -> Candidates:
        short, general = cursor
        for event, past in self._general.guesses(state, general):
            if self._is_general(state, event):
                yield event, (short, past)

    def _is_general(self, state: State, event: object) -> bool:
        known = self._known.get(self._game.steps[state.step].name)
        return known is None or (isinstance(event, Move) and event.name not in known)

    def _is_general_end(self, end: DeadEnd) -> bool:
        if end.state.step < 0:
            return not self._general.is_complete(end.before, end.state, end.cursor[1])
        return self._is_general(end.state, end.event)

    def _part(self, end: DeadEnd) -> tuple[Reading, DeadEnd]:
        index = int(self._is_general_end(end))
        own = end._replace(cursor=end.cursor[index], past=end.past and end.past[index])
        return (self._short, self._general)[index], own

    def loosened(self, end: DeadEnd | None) -> Reading | None:
        if not end:
            return None
        reading, own = self._part(end)
        loose = reading.loosened(own) if reading is self._general else None
        if not isinstance(loose, GeneralReading):
            return None
        return MixedReading(self._short, loose, self._known, self._design)

    def is_complete(self, before: State, state: State, cursor: Cursors) -> bool:
        is_general_done = self._general.is_complete(before, state, cursor[1])
        return is_general_done and self._short.is_complete(before, state, cursor[0])

    def progress(self, state: State, cursor: Cursors) -> float:
        # A new move that is refused says more than all that goes wrong without it.
        return self._short.progress(state, cursor[0]) + 1000 * int(cursor[1].at)

    def fault(self, end: DeadEnd) -> Fault:
        reading, own = self._part(end)
        if reading is self._short and self._design.changes_turns:
            return in_general_words(self._game, reading, own)
        if (fault := reading.fault(own)).rule == "turn-over":
            hint = "Its step was skipped, or the turn had ended by then."
            return Fault("move", "this cannot be played in this turn", (hint,), fault.span)
        if reading is self._general and (known := self._known.get(self._game.step_name(end.state))):
            # The general notation's picks for these moves would read otherwise in the shorthand.
            hint = legal_moves(self._general.words.context, end.state, known)
            return fault._replace(hints=(hint,))
        return fault

    def checkpoints(self, cursor: Cursors | None = None) -> Sequence[Checkpoint]:
        short, general = cursor or (None, None)
        return [*self._short.checkpoints(short), *self._general.checkpoints(general)]

    def gaps(self, cursor: Cursors) -> Sequence[str]:
        return [*self._short.gaps(cursor[0]), *self._general.gaps(cursor[1])]

    def leaves_open(self, cursor: Cursors) -> Collection[str] | None:
        is_open = self.hides_choices or self._general.gaps(cursor[1])
        return None if is_open else self._short.leaves_open(cursor[0])

    def gains(self) -> Mapping[str, int]:
        return self._short.gains()

    def advice(self, state: State, topic: str) -> Sequence[str]:
        return self._short.advice(state, topic)
