"""Runs an action that a `do` calls, with any throws and moves, and comes back to the call."""

from dataclasses import dataclass

from boardgen.engine.bounds.checks import Arrival
from boardgen.engine.bounds.domain.values import ANY
from boardgen.engine.bounds.environments import MARKS, SEAT, Env, covers, joined, widened
from boardgen.engine.bounds.evaluator import unpacked
from boardgen.engine.bounds.phases.polls import CALLER, PollSteps, without_poll
from boardgen.engine.bounds.turns import Guide, Turns
from boardgen.engine.bounds.work import TooHardError
from boardgen.engine.language.names import as_identifier, local, variable
from boardgen.engine.language.statements import ARGUMENTS

PHASE = "phase"
HAS_ACTED = "has acted"
"""The key for whether an action may have had events, which no guide has seen."""


@dataclass
class _Summary:
    """The states in which an action's calls of itself begin, and those in which they end."""

    start: Env
    end: Env | None = None


class Actions:
    def __init__(self, steps: PollSteps, turns: Turns, any_events: Guide) -> None:
        self._steps, self._turns, self._any_events = steps, turns, any_events
        self._under_way: list[int] = []
        self._summaries: dict[int, _Summary] = {}

    def called(self, name: str, env: Env) -> list[Env]:
        """The states in which the `do` goes on."""
        rules = self._steps.game.rules
        parts = [step for step in rules.steps_in(env[PHASE]) if as_identifier(step.action) == name]
        if not parts:
            raise TooHardError
        parameters = tuple(map(variable, rules.parameters[parts[0].action]))
        inner = without_poll(self._steps.finished(env))
        kept = {key: value for key, value in env.items() if key.startswith(local(""))}
        kept |= {key: env[key] for key in env.keys() - without_poll(env).keys()}
        kept |= {key: env.get(key, ANY) for key in parameters} | {CALLER: env.get(CALLER)}
        inner |= dict(unpacked(parameters, env.get(ARGUMENTS, ANY))) if parameters else {}
        inner[CALLER] = env[SEAT]
        if any(step.throw or step.moves for step in parts):
            inner[HAS_ACTED] = True
        end = self._end_of(parts[0].index, inner)
        return [end | kept] if end else []

    def _end_of(self, head: int, start: Env) -> Env | None:
        """Run an action. Its calls of itself share one summary, which is found as a fixed point."""
        if summary := self._summaries.get(head):
            if start[SEAT] != summary.start[SEAT]:
                raise TooHardError
            summary.start = joined([summary.start, start])
            return summary.end
        if head not in self._under_way:
            return self._run(head, start)
        self._summaries[head] = summary = _Summary(start)
        try:
            while True:
                old, end = summary.end, self._run(head, start)
                if (not end or (old and covers(old, end))) and covers(start, summary.start):
                    break
                start = summary.start = widened(start, summary.start, {})
                summary.end = widened(old, end, {}) if old and end else old or end
        finally:
            del self._summaries[head]
        return summary.end

    def _run(self, head: int, start: Env) -> Env | None:
        self._under_way.append(head)
        try:
            ends = [end for end, _ in self._turns.exits(Arrival(head, start), self._any_events)]
        finally:
            self._under_way.pop()
        if any(end[MARKS] != start[MARKS] or end[SEAT] != start[SEAT] for end in ends):
            raise TooHardError  # It has ended the game, and so the rest of the `do` is dropped.
        return joined(ends) if ends else None
