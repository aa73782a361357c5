"""Deciding whether any legal game fits a log, and if none does, at which line that shows.

Three methods take turns, each with more work than the last time. Trying every way to read the log
(`search`) settles most logs either way. Where that is too much, a local search (`completion`) looks
for a game that fits, and `proof` tries to show that there is none. No guess ever decides.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from boardgen.base import limits
from boardgen.engine.bounds.work import Work
from boardgen.referee.notation.script import Entry, ScriptLine
from boardgen.referee.search.line_search import Miss
from boardgen.referee.search.log_search import LineError, LogSearch, SearchResult
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Position
from boardgen.referee.search.repairs import Repairer

if TYPE_CHECKING:
    from boardgen.referee.proof import Disproof

_FIRST_EVENTS = 80_000
"""The local search finds most games with this much work."""
_EVENTS_BEFORE_ANNEALING = 10_000
"""In a game with its own order of play, to go back over left-out draws is the slower way."""
_CAVEAT = "That is for one way to fill in the lines before it. No other way fits this line either."


class Undecided(NamedTuple):
    """Neither a game that fits was found, nor a proof that there is none."""

    run: SearchResult
    """The start of the log, as far as a legal game was found for it."""
    as_written: SearchResult | None = None
    """The log as far as it fits with nothing missing, in a game with its own order of play."""


def inquire(logged_game: LoggedGame, script: Sequence[ScriptLine]) -> SearchResult | Undecided:
    """Find a game that fits the log, or the line that surely fits none. Raises LineError."""
    full = None if logged_game.is_plain else in_full(logged_game, script)
    if full and full.stopped_at == len(script):
        return full
    events = limits.LOG_EVENTS if logged_game.is_plain else _EVENTS_BEFORE_ANNEALING
    first = _tried(logged_game, script, limits.LOG_GUESSES_AT_FIRST, events)
    if first.is_certain:
        return _with_caveat(first)
    # These take long to load, and most logs need neither.
    from boardgen.referee.completion import Annealer, Completer
    from boardgen.referee.proof import disprove

    suspect = first.stopped_at
    if first.miss and (proof := disprove(logged_game, script[: suspect + 1], suspect)):
        return _refuted(logged_game, script, proof, first)
    completer = (Completer if logged_game.is_plain else Annealer)(logged_game, script)
    most = limits.LOG_SEARCH_EVENTS if logged_game.is_plain else limits.LOG_ANNEALING_EVENTS
    has_tried_hard = False
    for is_thorough in (False, True):
        found = completer.run(most if is_thorough else _FIRST_EVENTS)
        if found.stopped_at == len(script):
            return found
        if has_tried_hard:
            break
        proof = disprove(logged_game, script, found.stopped_at, is_thorough)
        if proof and proof.index >= _settled(found):  # A game that replays outweighs any proof.
            return _refuted(logged_game, script, proof, found)
        lines = script[: found.stopped_at + 1]
        if is_thorough and not logged_game.is_plain:
            break
        events = limits.LOG_EVENTS if is_thorough else _FIRST_EVENTS
        guesses = limits.LOG_GUESSES
        if full and full.miss and _is_one_slip(logged_game, script, full):
            # Few lines are in question, so it is worth trying every way to read them.
            events = guesses = limits.LOG_EVENTS
            has_tried_hard = full.miss.fault.rule == "turn-order"
        again = _tried(logged_game, lines, guesses, events)
        if again.is_certain and (again.miss or len(lines) == len(script)):
            return _with_caveat(again)
    _trusting(logged_game, script, found, len(script))  # It raises the error for an unknown word.
    is_further = not logged_game.is_plain and first.stopped_at > found.stopped_at
    return Undecided(first if is_further else found, full)


def _is_one_slip(logged_game: LoggedGame, script: Sequence[ScriptLine], full: SearchResult) -> bool:
    return Repairer(logged_game, script, full, Work(limits.LOG_REPAIR_EVENTS)).is_one_slip()


def _settled(run: SearchResult) -> int:
    """How many lines of a run fit with no checkpoint still to be compared."""
    waiting = takewhile(
        lambda each: each.unfinished and each.unfinished.pending, run.position.back()
    )
    return run.stopped_at - len(list(waiting))


def in_full(logged_game: LoggedGame, script: Sequence[ScriptLine]) -> SearchResult:
    """Read a log as far as it fits with nothing left out but where that is marked."""
    strict = replace(logged_game, is_strict=True)
    return _tried(strict, script, limits.LOG_GUESSES_AT_FIRST, _FIRST_EVENTS)


def _tried(
    logged_game: LoggedGame, script: Sequence[ScriptLine], guesses: int, events: int
) -> SearchResult:
    """Try every way to read the log, up to the first line at which that is too much work."""
    search = LogSearch(logged_game, script, Work(events), guesses)
    return search.run(logged_game.start(), 0, len(script), stops_in_doubt=True)


def _with_caveat(run: SearchResult) -> SearchResult:
    """Add a hint to an error whose message describes just one of the ways that were tried."""
    if not run.miss or run.position.open.isdisjoint(run.miss.rests_on):
        return run
    fault = run.miss.fault._replace(hints=(*run.miss.fault.hints, _CAVEAT))
    return run._replace(miss=run.miss._replace(fault=fault))


def _trusting(
    logged_game: LoggedGame, script: Sequence[ScriptLine], run: SearchResult, stop: int
) -> Position:
    """The position before the line at `stop`. Lines past the run's end are taken on trust."""
    position = list(run.position.back())[::-1][min(stop, run.stopped_at)]
    for at in range(run.stopped_at, stop):
        position = LogSearch(logged_game, script, Work(0)).past(position, at)
    return position


def _refuted(
    logged_game: LoggedGame, script: Sequence[ScriptLine], proof: "Disproof", run: SearchResult
) -> SearchResult:
    """Report a line that a proof has ruled out, with the clearest message there is for it."""
    index = proof.index
    if run.miss and run.stopped_at == index:
        return run
    position = _trusting(logged_game, script, run, index)
    if proof.fault.rule == "syntax":
        raise LineError(script[index], proof.fault, position)
    search = LogSearch(logged_game, script, Work(0))
    there = search.run(position._replace(is_sole=True), index, index + 1)
    # The search's message says more, and it has one only for a fault that rests on no guess.
    if there.miss:
        return there
    said = script[index]
    seat = said.seat if isinstance(said, Entry) else None
    miss = Miss(proof.fault, position, logged_game.changed_by(False, seat))
    return SearchResult(position, index, miss)
