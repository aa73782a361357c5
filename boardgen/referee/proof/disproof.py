"""Looks for a line of a log that no game reaches, and decides how much work each line gets."""

from collections.abc import Sequence
from contextlib import suppress

from boardgen.base import limits
from boardgen.engine.bounds.invariant import GIVING_UP
from boardgen.engine.bounds.phases.case_splits import TooOpenError
from boardgen.engine.bounds.work import Work
from boardgen.engine.state import END
from boardgen.interfaces.reading import Fault
from boardgen.referee.notation.script import Gap, ScriptLine
from boardgen.referee.proof.line_guide import Disproof
from boardgen.referee.proof.phases.attempts import Attempts
from boardgen.referee.proof.prover import Knowledge, Precision, Prover
from boardgen.referee.search.logged_game import LoggedGame

_SHARED_WORK = 50_000
"""The work that the lines of a log share between them. A unit takes 5 to 10 microseconds."""
_SUSPECT_WORK, _GAP_WORK, _LINE_WORK = 40_000, 50_000, 1_000
"""What the suspect and a gap get on top of their share, and the least share of a line."""
_MOST_EXTRA_WORK = 250_000
"""Once a pass is this far over its work, lines are only summarised. At twice this, it stops."""
_MOST_WORK_FOR_THE_END = 400_000
_WIDER_COSTS = 3
"""To keep more states apart takes at least so many times the work."""
_QUICK_PASSES = [(0, 0, 16)]
_THOROUGH_PASSES = [(limits.LOG_GAME_LINES, 250_000, 4), (0, 0, 16), (0, 100_000, 256)]
"""Closer looks that end at the suspect: how many lines before it, the work, and the width."""


def disprove(
    logged_game: LoggedGame, script: Sequence[ScriptLine], suspect: int, thorough: bool = False
) -> Disproof | None:
    """The first line that can be shown to fit no legal game, whatever the log leaves out.

    `suspect` is the index of the line that gets most work. None means only that nothing was shown.
    """
    if not logged_game.is_plain:
        return Attempts(logged_game, script).disproof(suspect, thorough)
    with suppress(*GIVING_UP):
        run = _ProofAttempt(logged_game, script)
        found = run.through(0, len(script), _SHARED_WORK, suspect, 1)
        # Each closer look can find an error where there was none, or an earlier one.
        for first, shared, width in _THOROUGH_PASSES if thorough else _QUICK_PASSES:
            start = max(0, suspect - first)
            is_worth_it = first or run.spent_on_suspect * _WIDER_COSTS <= _SUSPECT_WORK + shared
            is_undecided = suspect < (found.index if found else len(script))
            if is_worth_it and is_undecided and start < len(run.known):
                found = run.through(start, suspect + 1, shared, suspect, width) or found
        return found
    return None


def is_surely_over(logged_game: LoggedGame, script: Sequence[ScriptLine]) -> bool:
    """Whether every game that fits the script has ended at its last line. In doubt, False."""
    if not logged_game.is_plain:
        return Attempts(logged_game, script).is_surely_over()
    with suppress(*GIVING_UP):
        run = _ProofAttempt(logged_game, script)
        for_every_line = 2 * run.prover.turn_cost * len(script)
        shared = for_every_line if for_every_line <= _MOST_WORK_FOR_THE_END else 0
        run.through(0, len(script), max(shared, _SHARED_WORK), -1, 1)
        orders = (order for world in run.known[-1].worlds for order in world.orders)
        return len(run.known) > len(script) and all(order.step == END for order in orders)
    return False


class _ProofAttempt:
    def __init__(self, logged_game: LoggedGame, script: Sequence[ScriptLine]) -> None:
        self._script, self._work = script, Work(_LINE_WORK)
        self.prover, self.spent_on_suspect = Prover(logged_game, self._work), 0
        self.known: list[Knowledge] = [self.prover.start()]
        """What is known before each line, as far as the latest pass got."""

    def through(
        self, start: int, stop: int, shared: int, suspect: int, width: int
    ) -> Disproof | None:
        """Try the lines from `start` up to `stop`, which have `shared` work between them."""
        work, tired_at = self._work, self._work.spent + shared + _MOST_EXTRA_WORK
        del self.known[start + 1 :]
        with suppress(*GIVING_UP, TooOpenError):
            for index, line in enumerate(self._script[start:stop], start):
                if work.spent > tired_at + _MOST_EXTRA_WORK and index != suspect:
                    break
                share, own = max(_LINE_WORK, 2 * shared // (stop - index + 1)), 0
                if isinstance(line, Gap):
                    share, own = max(share, shared // 3), _GAP_WORK
                if work.spent > tired_at:
                    share = own = 0
                own, spent = _SUSPECT_WORK if index == suspect else own, work.spent
                work.limit = spent + 2 * (share + own) + _SUSPECT_WORK
                after = self.prover.after(self.known[-1], line, Precision(share + own, width))
                if isinstance(after, Fault):
                    return Disproof(index, after)
                self.known.append(after)
                if index == suspect:
                    self.spent_on_suspect = work.spent - spent
                shared -= max(0, work.spent - spent - own)
        return None
