"""Deciding whether any legal game fits a log, and if none does, at which line that shows.

Three methods take turns, each with more work than the last time. Trying every way to read the log
(`search`) settles most logs either way. Where that is too much, a local search (`completion`) looks
for a game that fits, and `proof` tries to show that there is none. No guess ever decides.
"""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.base import limits
from boardgen.referee.completion import Completer
from boardgen.referee.proof import Disproof, disprove
from boardgen.referee.script import Entry, Gap, ScriptLine
from boardgen.referee.search.line_search import Miss
from boardgen.referee.search.log_search import LogSearch, Run
from boardgen.referee.search.sitting import Sitting
from boardgen.referee.search.turn_search import Effort

_FIRST_EVENTS = 30_000
"""The local search finds most games with this much work."""


class Undecided(NamedTuple):
    """Neither a game that fits was found, nor a proof that there is none."""

    run: Run
    """As far as a legal game was found."""


def inquire(sitting: Sitting, script: Sequence[ScriptLine]) -> Run | Undecided:
    """A run that fits every line, or stops at one that surely fits no game. Raises LineError."""
    first = _tried(sitting, script, limits.LOG_GUESSES_AT_FIRST)
    if first.is_certain:
        return first
    suspect = first.stopped_at
    if first.miss and (proof := disprove(sitting, script[: suspect + 1], suspect, False)):
        return _refuted(sitting, script, proof, [first])
    search = Completer(sitting, script)
    for events, is_thorough in ((_FIRST_EVENTS, False), (limits.LOG_SEARCH_EVENTS, True)):
        found = search.run(events)
        if found.stopped_at == len(script):
            return found
        if proof := disprove(sitting, script, found.stopped_at, is_thorough):
            return _refuted(sitting, script, proof, [found, first])
        lines = script[: found.stopped_at + 1]
        if not is_thorough and not any(isinstance(said, Gap) for said in lines):
            second = _tried(sitting, lines, limits.LOG_GUESSES, stops_in_doubt=True)
            if second.is_certain and (second.miss or len(lines) == len(script)):
                return second
    return Undecided(found)


def _tried(
    sitting: Sitting, script: Sequence[ScriptLine], guesses: int, stops_in_doubt: bool = False
) -> Run:
    search = LogSearch(sitting, script, Effort(limits.LOG_EVENTS), guesses)
    return search.run(sitting.start(), 0, len(script), stops_in_doubt)


def _refuted(
    sitting: Sitting, script: Sequence[ScriptLine], proof: Disproof, runs: Sequence[Run]
) -> Run:
    """The run up to the line that is impossible, with the best words for what is wrong there."""
    index = proof.index
    run = next((each for each in runs if each.stopped_at >= index), runs[0])
    position = list(run.position.back())[::-1][min(index, run.stopped_at)]
    for at in range(run.stopped_at, index):
        position = LogSearch(sitting, script, Effort(0)).past(position, at)
    for each in runs:
        if each.miss and each.stopped_at == index:
            return each
    search = LogSearch(sitting, script, Effort(0), limits.LOG_GUESSES_AT_FIRST)
    there = search.run(position._replace(is_sole=True), index, index + 1)
    # The search's words say more, and it has them only for a fault that rests on no guess.
    if there.miss:
        return there
    said = script[index]
    seat = said.seat if isinstance(said, Entry) else None
    return Run(position, index, Miss(proof.fault, position, sitting.changed_by(False, seat)))
