"""Traces a failed trial game back to the value under `rules` that makes it fail.

Each value that looks odd is replaced in turn by a plain one. It is blamed only if the trial games
then pass. Otherwise the error stays at the line of `play` that failed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.base.clock import seconds_worked
from boardgen.base.problems import InputError, Place, Problem
from boardgen.engine import Game, Played
from boardgen.engine.check.expression_uses import Role, Use
from boardgen.engine.check.misfits import NUMBER_ROLES, Certainty, Misfit, RulesCheck, described
from boardgen.engine.check.value_sources import BuiltCollection, RulesPath, Written
from boardgen.engine.language.texts.written import as_written
from boardgen.engine.language.values import FrozenMap, worded
from boardgen.lab.trials.card_trials import names_in_event
from boardgen.lab.trials.trial_runs import QUICK, THOROUGH, TrialFailure, Trials
from boardgen.layout.yaml.tree import Map, Seq

_SUMS = {*NUMBER_ROLES, Role.OPERAND, Role.LIST} - {Role.EQUALS_NUMBER}
_MOST_SUSPECTS = 12
_MOST_VALUES_NAMED = 3
_SMALLEST_TARGET = 10
"""Almost any game would end with a lower one, even a game whose score never adds up."""


class _TrialValue(NamedTuple):
    """A value to try under `rules`, and what to report if the fault then goes."""

    path: tuple[object, ...]
    value: object
    problem: Problem
    is_key: bool = False


class _LenientMap(FrozenMap):
    """A map that answers for a key that it lacks, and notes the key."""

    __slots__ = ("missed",)
    missed: set[object]

    def __missing__(self, key: object) -> object:
        self.missed.add(key)
        return next(iter(self.values()))


class _ComparedError(Exception):
    """A trial game has compared a watched word with a number."""


class _WatchedWord(str):
    """A word that stops a trial game as soon as it is compared with a number."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | float):
            raise _ComparedError
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def refuse_compared_words(game: Game, check: RulesCheck, counts: Sequence[int]) -> None:
    """Raise InputError for each word or blank that a trial game compares with a number."""
    problems = []
    for written, _, problem, *_ in check.never_equal[:_MOST_SUSPECTS]:
        change = _TrialValue(written.path, _WatchedWord(written.value), problem)
        watched = game.with_values(_changed(game.values, change.path, change))
        try:
            Trials(watched, QUICK).fault(counts, shortens=False)
        except _ComparedError:
            problems.append(problem)
    if problems:
        raise InputError(*problems)


def causes_of(fault: TrialFailure, game: Game, check: RulesCheck) -> list[Problem]:
    """The mistakes under `rules` that bring a fault about. There are none if `play` is to blame."""
    return [] if fault.is_slow else _Tracer(fault, game, check).causes()


def with_values_read(problem: Problem, check: RulesCheck) -> Problem:
    """A fault in `play`, with the places of the values that its line reads."""
    uses = [use for use in check.uses if problem.place in (use.line, use.caller)]
    if slip := next(_wrong_kinds(problem, uses), None):
        return slip
    fixed = (use for use in uses if use.source.is_fixed and use.role is not Role.HAS)
    named = {each.name: each.place for use in fixed for each in check.values_of(use) if each.path}
    if not named:
        return problem
    read = ", ".join([f"{name} ({place})" for name, place in named.items()][:_MOST_VALUES_NAMED])
    return replace(problem, hint="; ".join(filter(None, (problem.hint, f"this reads {read}"))))


def _wrong_kinds(problem: Problem, uses: list[Use]) -> Iterator[Problem]:
    """The problem reworded, if a sum failed on a value from elsewhere in `play`."""
    for use in uses:
        source = use.source
        if isinstance(source, RulesPath) or use.role not in _SUMS or not source.place:
            continue
        if isinstance(source, BuiltCollection):
            kind = "a list" if source.keys is None else "a map"
        else:
            kind = "null" if source.value is None else "text"
        if source.place[:2] != use.place[:2] and kind in problem.message.replace("none", "null"):
            if kind == "null":
                hint = f"give it a value, such as 0; play uses it at {use.place}"
                yield Problem(f"this is blank, and then {problem.message}", source.place, hint)
            yield replace(problem, hint=f"it reads {kind} from {source.place}: is that meant?")


def _is_in_a_text(place: Place | None, game: Game) -> bool:
    """Whether a place is in one of the texts that `run` and `value` are given."""
    texts = (
        as_written(game.written, path, text, game.rules.place)
        for path, text in game.rules.texts.items()
        if isinstance(text, str)
    )
    return place is not None and any(
        (place.file, place.heading) == (text.place.file, text.place.heading)
        and text.place.line <= place.line <= text.place_at(len(text) - 1).line
        for text in texts
    )


def _latest_names(played: Played | None) -> set[object]:
    """The cards and other words that were picked or drawn in the last two phases of a game."""
    events = (event for turn in played.turns[-2:] for _, event in turn.events) if played else ()
    return {name for event in events for name in names_in_event(event) if isinstance(name, str)}


class _Tracer:
    """Replays the trial games with one suspect value changed at a time."""

    def __init__(self, fault: TrialFailure, game: Game, check: RulesCheck) -> None:
        self._fault, self._game, self._check = fault, game, check
        self._deadline = seconds_worked() + limits.TRIAL_SECONDS
        tests = [ending.when for ending in game.rules.endings] + [game.rules.out]
        ends = {test.place for test in [*tests, *game.rules.order_rules] if test}
        self._latest = _latest_names(fault.played)
        self._lines = ends if fault.is_endless else {fault.problem.place}

    def causes(self) -> list[Problem]:
        misfits = sorted(self._check.misfits, key=lambda misfit: not self._is_near(misfit.use))
        if cause := self._single_cause(map(self._mending, misfits)):
            return [cause]
        # There may be several mistakes, or a stand-in may be wrong in some other way.
        likely = _distinct(
            self._mending(each) for each in misfits if each.certainty > Certainty.POSSIBLE
        )
        if likely and self._fault_with(likely) != self._fault.problem:
            return [change.problem for change in likely]
        near = _distinct(self._mending(each) for each in misfits if self._is_near(each.use))
        if len(near) > 1 and not self._fault_with(near):
            return [change.problem for change in near]
        if _is_in_a_text(self._fault.problem.place, self._game):
            return []  # Another cost or count could only keep this card out of the trial games.
        uses = sorted(self._check.uses, key=lambda use: not self._is_near(use))
        if cause := self._single_cause(each for use in uses for each in self._odd(use)):
            return [cause]
        lookups = (use for use in uses if use.role is Role.HOLDER and self._is_near(use))
        return [problem for use in lookups for problem in self._too_short(use)][:1]

    def _single_cause(self, changes: Iterator[_TrialValue]) -> Problem | None:
        """The problem of the first change that, on its own, makes the trial games pass."""
        # In a long table, the rows of the cards that were just played are the likeliest.
        suspects = sorted(
            _distinct(changes), key=lambda each: self._latest.isdisjoint(each.path[1:])
        )
        suspects = suspects[:_MOST_SUSPECTS]
        return next((each.problem for each in suspects if not self._fault_with([each])), None)

    def _is_near(self, use: Use) -> bool:
        """Whether a use is on the line that failed or, in an endless game, in an ending."""
        return use.line in self._lines or use.caller in self._lines

    def _fault_with(self, changes: Sequence[_TrialValue]) -> Problem | None:
        """The error that the trial games give with these changes."""
        if seconds_worked() > self._deadline:
            return self._fault.problem
        values = self._game.values
        for change in changes:
            values = _changed(values, change.path, change)
        try:
            trials = Trials(self._game.with_values(values), THOROUGH._replace(events=10_000))
            fault = trials.fault([self._fault.players], shortens=False)
        except InputError:
            return self._fault.problem
        if not fault or fault.problem.severity != "error":
            return None
        return self._fault.problem if fault.problem.place in self._lines else fault.problem

    def _mending(self, misfit: Misfit) -> _TrialValue:
        """The change that would put a misfit right."""
        written, value = misfit.written, misfit.stand_in
        if isinstance(value, Written):
            value = self._value_of(value)
        if misfit.missing is not None:
            return _TrialValue((*written.path, misfit.missing), value, misfit.problem)
        return _TrialValue(written.path, value, misfit.problem, written.is_key)

    def _value_of(self, written: Written) -> Any:
        value = self._game.values
        for step in written.path:
            value = value[step]
        return written.value if written.is_key else value

    def _odd(self, use: Use) -> Iterator[_TrialValue]:
        """Stand-ins for values of the right kind but an unusual size, such as a hand of 0."""
        if self._fault.is_endless and not (self._is_near(use) or use.source.is_fixed):
            return
        for written in (each for each in self._check.values_of(use) if not each.is_key):
            for value in self._plainer(written, use):
                fault = self._fault.problem
                message = f"{written.name} is {described(written)}, and then {fault.message}"
                hint = f"change this, or else {fault.place}; trial games pass with {worded(value)}"
                yield _TrialValue(written.path, value, Problem(message, written.place, hint))

    def _plainer(self, written: Written, use: Use) -> Iterator[object]:
        """More ordinary values to try in place of this one."""
        value, is_near = written.value, self._is_near(use)
        if isinstance(value, Map | Seq):
            yield from [(1, 2)] if not value and is_near else []
        elif isinstance(value, bool) or use.role not in {*NUMBER_ROLES, Role.OPERAND, Role.KEY}:
            return
        elif not isinstance(value, int | float):
            yield from [2] if is_near and use.source.is_fixed else []
        elif value <= 0 or isinstance(value, float):
            # A game that a penalty keeps from ending would end if it were a reward.
            if is_near or not (self._fault.is_endless and value):
                yield max(2, abs(round(value)))
        elif is_near and (self._fault.is_endless or use.role is not Role.KEY):
            smaller = (value // 100, value // 100_000)
            yield from (each for each in smaller if each >= _SMALLEST_TARGET)

    def _too_short(self, use: Use) -> Iterator[Problem]:
        """A problem for a map that lacks just one key, or a list that has no item for a seat."""
        players = self._fault.players
        for written in self._check.values_of(use)[:_MOST_SUSPECTS]:
            whole = self._value_of(written)
            if isinstance(whole, tuple) and use.detail and 0 < len(whole) < players:
                message = f"{written.name} is too short for {players} players"
                hint = f"give it an item for each seat; play uses it at {use.place}"
                problem = Problem(message, written.place, hint)
                if not self._fault_with([_TrialValue(written.path, whole * players, problem)]):
                    yield problem
            elif isinstance(whole, dict) and whole:
                lenient = _LenientMap(whole)
                lenient.missed = set()
                change = _TrialValue(written.path, lenient, self._fault.problem)
                if not self._fault_with([change]) and len(lenient.missed) == 1:
                    key = worded(lenient.missed.pop())
                    hint = f"add {key}: and its value, or change the look-up at {use.place}"
                    yield Problem(f"{written.name} has no {key}", written.place, hint)


def _distinct(changes: Iterator[_TrialValue]) -> list[_TrialValue]:
    found: dict[object, _TrialValue] = {}
    for change in changes:
        found.setdefault((change.path, repr(change.value)), change)
    return list(found.values())


def _changed(whole: Any, path: tuple[Any, ...], change: _TrialValue) -> Any:
    """The values under `rules`, with the change made at the end of `path`."""
    if not path:
        return change.value
    step, rest = path[0], path[1:]
    if isinstance(whole, tuple) and isinstance(step, int) and step < len(whole):
        return (*whole[:step], _changed(whole[step], rest, change), *whole[step + 1 :])
    if not isinstance(whole, dict):  # An earlier change has replaced what held this value.
        return whole
    if change.is_key and not rest:
        return FrozenMap({change.value if key == step else key: whole[key] for key in whole})
    return FrozenMap({**whole, step: _changed(whole.get(step), rest, change)})
