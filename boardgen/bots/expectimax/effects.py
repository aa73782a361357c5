"""Finds by data-flow analysis what each throw and move reads and changes before the next one."""

from typing import NamedTuple

from boardgen.engine import Game
from boardgen.engine.flow import targets
from boardgen.engine.rules import TURN_END, Block, Jumps, MoveRule, Step, read_by


class EventEffect(NamedTuple):
    reads: frozenset[str]
    """The state that decides whether the event is legal, and what it does."""
    is_local: bool
    """It changes nothing that outlasts the turn."""
    leads_to_throw: bool
    needs: frozenset[str]
    """The state on which the rest of the turn depends, after this event."""


def effect_of(game: Game, step: Step, move: MoveRule | None) -> EventEffect:
    """Work out the effect of a move of this step or, with None, of its throw."""
    walk = _Walk(game)
    walk.reads |= move.legality_reads if move else step.legality_reads
    following = walk.take(step, move)
    walk.enter(following)
    rules = game.rules
    passing = set(rules.under("turn"))
    scored = rules.score_reads | read_by(rules.order_rules)
    is_plain = not (walk.can_finish or walk.is_lost)
    is_local = is_plain and walk.writes <= passing - rules.check_reads - scored
    steps = [game.steps[index] for index in following if index != TURN_END]
    leads_to_throw = len(steps) == len(following) and all(s.throw and not s.when for s in steps)
    later = (game.flow.live[index] for index in walk.entered if index != TURN_END)
    needs = walk.reads.union(scored, rules.check_reads, *later, passing if walk.is_lost else ())
    return EventEffect(frozenset(walk.reads), is_local, leads_to_throw, frozenset(needs))


class _Walk:
    """Follows every path through the steps that run by themselves."""

    def __init__(self, game: Game) -> None:
        self._steps = game.steps
        self.reads: set[str] = set()
        self.writes: set[str] = set()
        self.entered: set[int] = set()
        self.can_finish = False
        self.is_lost = False
        """Whether it meets a step with `who`, or an action, which the walk does not follow."""

    def take(self, step: Step, move: MoveRule | None = None) -> set[int]:
        self._note(step)
        if step.throw:
            self.writes.update(filter(None, [step.throw.into]))
        following = self._run(step.do, step.then, {step.following})
        if step.throw and step.throw.removal:
            self._run(step.throw.removal, (), following)
        return self._run(move.do, move.then, following) if move else following

    def _note(self, step: Step) -> None:
        self.is_lost |= bool(step.who or step.calls or step.action)

    def _run(self, block: Block, jumps: Jumps, otherwise: set[int]) -> set[int]:
        self.reads.update(block.reads, *(test.reads for _, test in jumps if test))
        self.writes.update(block.inputs)
        return targets(jumps, otherwise)

    def enter(self, indexes: set[int]) -> None:
        pending = set(indexes)
        while pending := pending - self.entered - {TURN_END}:
            step = self._steps[pending.pop()]
            self.entered.add(step.index)
            self._note(step)
            if step.when:
                self.reads |= step.when.reads
                pending.add(step.following)
            if step.stuck:
                self.reads |= step.legality_reads
                self.can_finish |= step.stuck.finish is not None
                pending |= self._run(step.stuck.do, step.stuck.then, {step.following})
            elif not step.moves and not _always_throws(step):
                self.reads |= step.legality_reads
                pending |= self.take(step)


def _always_throws(step: Step) -> bool:
    """Whether a step is sure to wait for a throw. One that throws no dice runs by itself."""
    throw = step.throw
    if not throw or not throw.count:
        return bool(throw)
    return not throw.removal and throw.count.source.isdigit() and int(throw.count.source) > 0
