"""Leads an abstract turn through one line of a log, and remembers where the line stopped it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from boardgen.engine.bounds.domain.lattice import truth
from boardgen.engine.bounds.domain.values import UnreachableError, is_exact
from boardgen.engine.bounds.environments import Env
from boardgen.engine.bounds.steps import Steps
from boardgen.engine.bounds.turns import Exit, Guide
from boardgen.engine.language.names import local
from boardgen.engine.language.values import worded
from boardgen.engine.rules import MoveRule
from boardgen.interfaces.reading import Fault, Reading, Span
from boardgen.referee.notation.general.faults import NO_TURN

WIDTH_OF_WRITTEN = 8
"""Written events lead to few states, so at least this many are always kept apart."""
_MOST_DEAD_ENDS = 400


class Disproof(NamedTuple):
    """A line that no legal game reaches."""

    index: int  # type: ignore[assignment]
    """The line's position in the script."""
    fault: Fault


class DeadEnds:
    """The dead ends that got furthest into a line. Each is put into words only if it is needed."""

    def __init__(self) -> None:
        self._progress = -1.0
        self._faults: list[Callable[[], Fault]] = []

    def note(self, progress: float, fault: Callable[[], Fault]) -> None:
        if progress > self._progress:
            self._progress, self._faults = progress, []
        if progress == self._progress:
            self._faults.append(fault)

    @property
    def is_unread(self) -> bool:
        """Whether the line's first word was never even the kind of event that was due."""
        return self._progress < 0.3

    def fault(self) -> Fault:
        if not self._faults or len(self._faults) > _MOST_DEAD_ENDS:
            return NO_TURN
        return common_fault([fault() for fault in self._faults])


def common_fault(faults: Sequence[Fault]) -> Fault:
    """Keep only what all these faults say, so that no guess is reported as a fact."""
    first, *others = faults
    span = first.span if all(other.span == first.span for other in others) else None
    if any(other.rule != first.rule for other in others):
        return NO_TURN._replace(span=span)
    if any(other.message != first.message for other in others):
        return Fault(first.rule, NO_TURN.message, (), span)
    hints = tuple(hint for hint in first.hints if all(hint in other.hints for other in others))
    return Fault(first.rule, first.message, hints, span)


def certain_refusal(
    steps: Steps, rule: MoveRule, picks: Sequence[Any], env: Env, span: Span | None = None
) -> Fault | None:
    """Word the first `require` of a move that fails in every state of `env`, if one does."""
    env = env | dict(zip(map(local, rule.picks), picks, strict=False))
    for name, that, because in rule.requirements:
        try:
            if truth(steps.value(that, env)) is not False:
                continue
            parts = [part if isinstance(part, str) else steps.value(part, env) for part in because]
        except UnreachableError:  # A pick that is not on offer may make no sense in it.
            continue
        if all(map(is_exact, parts)):
            return Fault(name, "".join(map(worded, parts)), (), span)
        return not_legal(rule, span)._replace(rule=name)
    return None


def not_legal(rule: MoveRule, span: Span | None) -> Fault:
    return Fault("move", f"this `{rule.name}` is not legal, whatever the log leaves out", (), span)


class LineGuide(Guide):
    """A guide through a line that allows any turn. Its subclasses follow the line's words."""

    def __init__(self, steps: Steps, width: int, reading: Reading, dead_ends: DeadEnds) -> None:
        super().__init__(steps, width)
        self.reading, self.dead_ends = reading, dead_ends

    def is_complete(self, before: Env, end: Exit) -> bool:
        """Whether a turn that has ended may have done all that the line says."""
        return True

    def looser(self, has_fit: bool) -> "LineGuide | None":
        """Make a guide that assumes more is left out, if this one's run calls for that."""
        return None

    def wrong_gain(self, end: Exit) -> Fault | None:
        """Word the fault of a turn that did not add to a figure what the line says."""
        return None
