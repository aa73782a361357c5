"""Plays a whole turn on an abstract state, by a worklist algorithm over its steps."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from boardgen.engine.bounds.checks import Arrival
from boardgen.engine.bounds.domain.values import UnreachableError
from boardgen.engine.bounds.environments import (
    Env,
    Thresholds,
    covers,
    distinct,
    joined,
    widened,
)
from boardgen.engine.bounds.moves import PendingChoice
from boardgen.engine.bounds.steps import PendingThrow, Steps
from boardgen.engine.language.names import variable

_ROUNDS_WITH_THRESHOLDS = 16
_COST_OF_ARRIVAL = 6


class Exit(NamedTuple):
    """A state in which a turn can end."""

    env: Env
    cursor: Any


class Guide:
    """Says which events a turn may have. This one allows all; a line of a log allows fewer.

    A cursor, which must be hashable, says how far a turn has got in the guide.
    """

    def __init__(self, steps: Steps, width: int) -> None:
        self.steps, self.width = steps, width
        """How many states are kept apart at each step, before they are joined."""

    def start(self) -> Hashable:
        return None

    def progress(self, cursor: Any) -> float:
        """How far a cursor has got. Those with the least progress are worked on first."""
        return 0

    def width_at(self, cursor: Any) -> int:
        return self.width

    def arrive(self, cursor: Any) -> None:
        """Take note that a turn has got to this cursor."""

    def follow(
        self, wait: PendingThrow | PendingChoice, cursor: Any
    ) -> Iterable[tuple[Arrival, Any]]:
        """Where each event that is allowed here leads, with the cursor after it."""
        return ((arrival, cursor) for arrival in self.any_event(wait))

    def any_event(self, wait: PendingThrow | PendingChoice) -> Iterable[Arrival]:
        steps = self.steps
        if isinstance(wait, PendingChoice):
            return (each for option in wait.options for each in steps.moved(wait.step, option))
        outcomes = steps.outcomes(wait, self.width)
        return (each for faces in outcomes for each in steps.thrown(wait, faces))


@dataclass(slots=True)
class _Node:
    """The states that have come to one step with one cursor."""

    seen: list[Env] = field(default_factory=list)
    summary: Env | None = None
    """The join of those that came once `seen` was full."""
    is_loop_head: bool = False
    rounds: int = 0

    def admit(self, envs: list[Env], width: int, thresholds: Thresholds) -> list[Env]:
        """Take in states, and give those that must now be worked on."""
        if self.summary is None:
            both = distinct([*self.seen, *envs])
            envs = both[len(self.seen) :]
            if len(both) <= width:
                self.seen = both
                return envs
            apart = envs[: max(0, width - 1 - len(self.seen))]
            self.summary = joined(envs[len(apart) :])
            return [*apart, self.summary]
        new = joined([self.summary, *envs])
        if covers(self.summary, new):
            return []
        self.rounds += 1
        if self.is_loop_head:
            stops = thresholds if self.rounds < _ROUNDS_WITH_THRESHOLDS else {}
            new = widened(self.summary, new, stops)
        self.summary = new
        return [new]


class Turns:
    def __init__(self, steps: Steps, thresholds: Thresholds) -> None:
        self.steps, self.thresholds = steps, thresholds
        rules, live = steps.game.rules, steps.game.flow.live
        needed: dict[int, set[str]] = {}
        for step in reversed(rules.steps):
            skipped = step.when.reads | needed.get(step.following, set()) if step.when else set()
            needed[step.index] = live[step.index] | skipped
        self._dead = {
            index: {variable(name) for name in rules.under("turn") if name not in names}
            for index, names in needed.items()
        }

    def exits(self, start: Arrival, guide: Guide) -> list[Exit]:
        """Play a turn from `start`, and give states that hold all those in which it can end."""
        steps, exits = self.steps, list[Exit]()
        if start.at < 0:
            return [Exit(start.env, guide.start())]
        nodes: dict[tuple[int, Any, tuple[int, Hashable]], _Node] = {}
        pending = {(start.at, guide.start(), steps.control(start.env)): [start.env]}
        while pending:
            key = min(pending, key=lambda key: (guide.progress(key[1]), key[0], key[2][0]))
            at, cursor, (rank, _) = key
            node = nodes.setdefault(key, _Node())
            for env in node.admit(pending.pop(key), guide.width_at(cursor), self.thresholds):
                for (target, after), past in self._successors(at, env, cursor, guide):
                    steps.evaluator.work.spend(_COST_OF_ARRIVAL)
                    guide.arrive(past)
                    if target < 0:
                        exits.append(Exit(after, past))
                        continue
                    following = target, past, steps.control(after)
                    kept = {name: after[name] for name in after if name not in self._dead[target]}
                    pending.setdefault(following, []).append(kept)
                    if (target, following[2][0]) <= (at, rank):
                        nodes.setdefault(following, _Node()).is_loop_head = True
        return exits

    def _successors(
        self, at: int, env: Env, cursor: Any, guide: Guide
    ) -> list[tuple[Arrival, Any]]:
        with suppress(UnreachableError):
            self.steps.relations.narrow(env := dict(env))
            self.steps.stock.narrow(env)
        found: list[tuple[Arrival, Any]] = []
        for each in self.steps.enter(self.steps.game.steps[at], env):
            found += [(each, cursor)] if isinstance(each, Arrival) else guide.follow(each, cursor)
        return found
