"""Checking a layout's own `rules` and `play` together: first by reading, then by trial games."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from boardgen.base.problems import InputError, Problem
from boardgen.design import Design, play_of
from boardgen.engine import Played
from boardgen.engine.misfits import Certainty, Misfit, RulesCheck
from boardgen.lab.fault_causes import causes_of, with_values_read
from boardgen.lab.trial_runs import QUICK, THOROUGH, Fault, Trials, player_counts

_LOG_LINES, _LOG_WIDTH = 24, 160
_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


@dataclass(frozen=True)
class LoggedProblem(Problem):
    """A mistake in the rules, with the game that leads to it."""

    log: str = ""

    def __str__(self) -> str:
        return "\n".join([super().__str__(), *self.log.splitlines()])


def try_rules(design: Design, players: int | None = None, is_quick: bool = False) -> list[Problem]:
    """Warnings about a layout's own rules. Raises InputError for a mistake.

    `is_quick` is for printing: it plays few games unless something looks wrong, and only warns
    of a game that the bots cannot bring to an end.
    """
    if not design.own_play:
        return []
    game = play_of(design)
    # A model has checked the values of a bundled game.
    check = RulesCheck(design.own_play, None if design.helpers else design.tree.get("rules"))
    if sure := _once_each(each for each in check.misfits if each.certainty is Certainty.SURE):
        raise InputError(*sure)
    counts = [players] if players else player_counts(game)
    if is_quick and not check.misfits and not Trials(game, QUICK).fault(counts, shortens=False):
        return []
    likely = _once_each(each for each in check.misfits if each.certainty is Certainty.LIKELY)
    warnings = [replace(problem, severity="warning") for problem in likely]
    if not (fault := Trials(game, THOROUGH).fault(counts)):
        return warnings
    problem = with_values_read(fault.problem, check)
    if problem.severity == "error" and (causes := causes_of(fault, game, check)):
        raise _reported(design, causes, fault)
    if problem.severity != "error" or (is_quick and fault.is_endless):
        return [*warnings, replace(problem, severity="warning")]
    raise _reported(design, [problem], fault)


def _once_each(misfits: Iterable[Misfit]) -> list[Problem]:
    """One problem for each value, however many of its uses it does not fit."""
    problems: dict[object, Problem] = {}
    for misfit in misfits:
        problems.setdefault((misfit.written.path, misfit.missing), misfit.problem)
    return list(problems.values())


def _reported(design: Design, problems: Sequence[Problem], fault: Fault) -> InputError:
    return InputError(*problems) if fault.is_slow else with_log(design, problems, fault.played)


def with_log(design: Design, problems: Sequence[Problem], played: Played) -> InputError:
    """The error for these problems, with the game that leads to them under the last."""
    from boardgen.referee.log_writer import game_text

    names = [*_NAMES, *(f"Player {n}" for n in range(len(_NAMES) + 1, played.players + 1))]
    *others, last = InputError(*problems).problems
    # The mistake may be one that also stops the last turn from being written.
    for turns in (played.turns, played.turns[:-1]):
        with suppress(InputError):
            text = game_text(design, names[: played.players], played._replace(turns=turns))
            log = "\n".join(["  this game leads to it:", *_shortened(text.splitlines())])
            last = LoggedProblem(last.message, last.place, last.hint, last.severity, log)
            break
    return InputError(*others, last)


def _shortened(lines: list[str]) -> Iterator[str]:
    if len(lines) > _LOG_LINES:
        lines = [*lines[:8], f"# ... {len(lines) - 12:,} more lines ...", *lines[-4:]]
    for line in lines:
        yield f"    {line if len(line) <= _LOG_WIDTH else line[:_LOG_WIDTH] + ' ...'}"
