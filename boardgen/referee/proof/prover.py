"""Takes the worlds through a log line by line, as precisely as the work for each allows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import NamedTuple, TypeVar

from boardgen.engine.bounds.closure import Closure, ClosureFinder
from boardgen.engine.bounds.environments import Env, covers, narrowed
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.invariant import GIVING_UP, first_pass_of, invariant_of
from boardgen.engine.bounds.order import order_of
from boardgen.engine.bounds.summary import TurnSummary
from boardgen.engine.bounds.work import TooHardError, Work
from boardgen.interfaces.reading import Fault
from boardgen.referee.notation.general.faults import NO_TURN
from boardgen.referee.notation.script import Entry, Gap, LogEnd, ScriptLine, SetLine, Winners
from boardgen.referee.proof.entries import EntryCheck
from boardgen.referee.proof.gaps import past_gap
from boardgen.referee.proof.set_lines import with_figure_set
from boardgen.referee.proof.turn_order import in_its_round, is_for, out_of_order, past_unwritten
from boardgen.referee.proof.winners import won_by, wrong_winners
from boardgen.referee.proof.worlds import TurnStart, World, joined_starts, merged_worlds, starts_of
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.objections import refused_figure

T = TypeVar("T")
_ROUNDS_TO_CLOSE, _ROUNDS_TO_COUNT = 3, 12
"""About how many rounds are played to find a gap's closure, and to count the turns left."""
_WORK_FOR_WORDS = 60_000
"""The extra work allowed for saying what is wrong with a line, once that is certain."""


class Precision(NamedTuple):
    """How closely one line is followed. Past `work`, it is taken as any turn with its figures."""

    work: int
    width: int = 1
    """How many states are kept apart. If that takes too much work, they are all joined."""


class Knowledge(NamedTuple):
    """The worlds that hold every game that fits the lines so far."""

    worlds: Sequence[World]
    is_within_invariant: bool = True
    """False if a `set` line may have led to a state that no legal game reaches."""


class Prover:
    """Works out what is known after each line. It raises one of GIVING_UP if it cannot go on."""

    def __init__(self, logged_game: LoggedGame, work: Work) -> None:
        self._logged_game, self._work = logged_game, work
        game, players = logged_game.game, len(logged_game.names)
        thresholds, self.turn_cost = first_pass_of(game, players)
        self._interpreter = Interpreter(game, players, work, thresholds)

    def start(self) -> Knowledge:
        state = self._logged_game.game.start(len(self._logged_game.names))
        return Knowledge([World(self._interpreter.state_of(state), (order_of(state),))])

    def after(self, known: Knowledge, line: ScriptLine, precision: Precision) -> Knowledge | Fault:
        """What is known after a line, or else why no game gets past it."""
        if isinstance(line, LogEnd):
            return known
        if isinstance(line, SetLine):
            return self._set_line(known, line)
        if isinstance(line, Winners):
            return self._winners(known, line, precision)
        if isinstance(line, Gap):
            worlds: list[World] | Fault = self._gap(known, precision)
        else:
            worlds = self._entry(known, line, precision)
        if isinstance(worlds, Fault):
            return worlds
        return known._replace(worlds=merged_worlds(worlds, precision.width))

    @cached_property
    def _summary(self) -> TurnSummary | None:
        invariant = invariant_of(self._logged_game.game, len(self._logged_game.names))
        return invariant and TurnSummary(self._interpreter, invariant)

    def _summary_for(self, known: Knowledge, envs: Sequence[Env]) -> TurnSummary | None:
        if not (summary := self._summary) or known.is_within_invariant:
            return summary
        going = summary.invariant.closure.going
        return summary if all(covers(going, env) for env in envs) else None

    def _within(self, work: int, attempt: Callable[[], T]) -> T | None:
        """Make an attempt with so much work, and give None if that is not enough."""
        with suppress(*GIVING_UP), self._work.at_most(work):
            return attempt()
        return None

    def _gap(self, known: Knowledge, precision: Precision) -> list[World]:
        close = partial(self._closed, known, precision.work)
        return past_gap(self._interpreter, known.worlds, close)

    def _closed(self, known: Knowledge, work: int, start: Env) -> tuple[Closure, Env]:
        finder, closure, reached = ClosureFinder(self._interpreter), None, None
        round_cost, stop = self._interpreter.players * self.turn_cost, self._work.spent + work
        if work >= _ROUNDS_TO_CLOSE * round_cost:
            closure = self._within(work, partial(finder.closure, start))
        if closure and (work := stop - self._work.spent) >= _ROUNDS_TO_COUNT * round_cost:
            reached = self._within(work, partial(finder.reached, start, closure))
        if closure and reached:
            return closure, reached
        summary = self._summary_for(known, [start])
        if summary and not closure:
            return summary.closure(start)
        closure = closure or finder.closure(finder.forgetting(start))
        reached = finder.with_ends(closure)
        return closure, narrowed(reached, summary.closure(start)[1]) if summary else reached

    def _skipping(
        self, known: Knowledge, entry: Entry | None, precision: Precision
    ) -> tuple[list[World], list[TurnStart]]:
        """Play the turns that need no line. Gives all worlds met, and where the entry is due."""
        interpreter, worlds, due = self._interpreter, list(known.worlds), list[TurnStart]()
        pending = known.worlds
        for _ in range(2 * interpreter.players + 2):
            later: list[World] = []
            for start in starts_of(interpreter, pending):
                if entry and is_for(start, entry):
                    due.append(start)
                else:
                    later += past_unwritten(self._logged_game, interpreter, start)
            if not (pending := merged_worlds(later, precision.width)):
                return worlds, due
            worlds += pending
        pending = self._gap(known._replace(worlds=pending), precision)
        starts = starts_of(interpreter, pending)
        due += (start for start in starts if entry and is_for(start, entry))
        return worlds + pending, due

    def _entry(self, known: Knowledge, entry: Entry, precision: Precision) -> list[World] | Fault:
        _, due = self._skipping(known, entry, precision)
        if not (starts := list(in_its_round(due, entry))):
            possible = due or list(starts_of(self._interpreter, known.worlds))
            return out_of_order(self._logged_game.names, possible, entry)
        if not entry.reading.is_bare or 2 * precision.work >= self.turn_cost:
            attempts = [(starts, precision.width)]
            if len(fewer := joined_starts(starts)) < len(starts) or precision.width > 1:
                attempts.append((fewer, 1))
            for some, width in attempts:
                check = EntryCheck(self._logged_game, self._interpreter, entry)
                attempt = partial(check.followed, some, width)
                if (worlds := self._within(precision.work, attempt)) is not None:
                    return self._outcome(check, worlds)
        return self._summarised(known, entry, starts)

    def _summarised(
        self, known: Knowledge, entry: Entry, starts: list[TurnStart]
    ) -> list[World] | Fault:
        rough, fine = (EntryCheck(self._logged_game, self._interpreter, entry) for _ in range(2))
        if not (summary := self._summary_for(known, [start.env for start in starts])):
            return self._outcome(fine, fine.followed(starts, 1))
        if (worlds := rough.summarised(starts, summary)) or rough.may_be_in_progress:
            return self._outcome(rough, worlds)
        self._work.limit += _WORK_FOR_WORDS
        is_confirmed = self._within(_WORK_FOR_WORDS, partial(fine.followed, starts, 1)) == []
        return self._outcome(fine if is_confirmed else rough, [])

    def _outcome(self, check: EntryCheck, worlds: list[World]) -> list[World] | Fault:
        if check.may_be_in_progress:
            raise TooHardError  # The log ends here, in mid-turn.
        if worlds:
            return worlds
        self._work.limit += _WORK_FOR_WORDS
        return self._within(_WORK_FOR_WORDS, check.fault) or NO_TURN

    def _winners(self, known: Knowledge, said: Winners, precision: Precision) -> Knowledge | Fault:
        worlds, _ = self._skipping(known, None, precision)
        if fitting := won_by(self._interpreter, worlds, said.seats):
            return known._replace(worlds=fitting)
        return wrong_winners(self._interpreter, worlds, said.seats, self._logged_game.names)

    def _set_line(self, known: Knowledge, said: SetLine) -> Knowledge | Fault:
        if fault := refused_figure(self._logged_game, said):
            return fault
        worlds, interpreter = known.worlds, self._interpreter
        for name, figure in said.figures:
            worlds = [with_figure_set(interpreter, old, said.seat, name, figure) for old in worlds]
        return Knowledge(merged_worlds(worlds, len(worlds)), is_within_invariant=False)
