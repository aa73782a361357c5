"""Static analysis of `play`: which steps can be reached, and which names each reads and writes."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from boardgen.base.problems import Problem
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.rules import TURN_END, Jumps, PlayRules, Step, read_by
from boardgen.engine.state import Phase


class Flow:
    """The control flow and the data flow between a game's steps."""

    def __init__(self, rules: PlayRules) -> None:
        self._rules = rules

    def spelled_out(self, reads: Iterable[str]) -> set[str]:
        """These names and, if `players` is one of them, every name in a player's state."""
        reads = set(reads)
        return reads | set(self._rules.own) if PLAYERS in reads else reads

    def successors(self, step: Step) -> set[int]:
        """The steps that can come after this one has been taken, and TURN_END."""
        return self._returned(step, self._led_to(step))

    def _callers(self, step: Step) -> list[Step]:
        """The steps that can set an action off, directly or through other actions."""
        return (
            [each for each in self._rules.steps if step.head in each.calls] if step.action else []
        )

    def _returned(self, step: Step, found: set[int]) -> set[int]:
        """These steps with, in place of the end of an action, all that can follow its call."""
        if not (step.action and TURN_END in found):
            return found
        found = found if step.stuck and step.stuck.finish is not None else found - {TURN_END}
        for caller in self._callers(step):
            found = found | (self._led_to(caller) - {TURN_END if caller.action else None})
        return found

    def _led_to(self, step: Step) -> set[int]:
        own = targets(step.then, {step.following})
        found = set().union(*(targets(move.then, own) for move in step.moves.values())) or own
        if stuck := step.stuck:
            found |= targets(stuck.then, {step.following if stuck.finish is None else TURN_END})
        if step.who and step.index == step.last:
            found |= {step.head, *own}  # The next player takes it, or none is left to.
        return found.union(step.calls)

    def unreached(self) -> Iterator[Problem]:
        """A warning for each step and each ending that no game can reach."""
        rules = self._rules
        reached, pending = {TURN_END}, set(map(rules.first_step, Phase)) - {TURN_END}
        while pending:
            step = rules.steps[pending.pop()]
            reached.add(step.index)
            pending |= (self._led_to(step) | _passed_to(step)) - reached
        for step in rules.steps:
            if step.index not in reached and step.action:
                hint = f"call it in a `do` or on a card, as {step.action}(...), or remove it"
                yield Problem(f"nothing calls {step.action}", step.place, hint, "warning")
            elif step.index not in reached:
                hint = "lead to it with `then`, or remove it"
                yield Problem(f"the step {step.name} is never reached", step.place, hint, "warning")
        finishes = {
            step.stuck.finish for step in rules.steps if step.stuck and step.index in reached
        }
        for index, ending in enumerate(rules.endings):
            if not ending.when and index not in finishes:
                hint = "give it a `when`, or name it in a step's `stuck: {finish: ...}`"
                message = f"the ending {ending.name} is never reached"
                yield Problem(message, ending.place, hint, "warning")

    @cached_property
    def live(self) -> list[set[str]]:
        """Liveness analysis: for each step, the state that the rest of the turn may read."""
        rules = self._rules
        scores = set(rules.score_reads)
        on_entry: dict[int, set[str]] = {step.index: set() for step in rules.steps}
        on_entry[TURN_END] = scores | read_by(rules.order_rules)
        live: list[set[str]] = [set() for _ in rules.steps]
        checks = scores | rules.check_reads
        # What an action's callers read is still needed, whether the action is taken or skipped.
        resumed = [
            set[str]().union(*(caller.effect_reads for caller in self._callers(step)))
            for step in rules.steps
        ]
        passed = [self._returned(step, _passed_to(step)) for step in rules.steps]
        steps = [
            (step, checks | step.effect_reads | resumed[step.index], self.successors(step))
            for step in rules.steps
        ]
        earlier = None
        while on_entry != earlier:
            earlier = dict(on_entry)
            for step, reads, successors in reversed(steps):
                after = reads.union(*(on_entry[index] for index in successors))
                live[step.index] = after - {step.throw and step.throw.into} | step.legality_reads
                skipped = (on_entry[index] for index in passed[step.index])
                entry = read_by([step.when, step.who]) | resumed[step.index]
                on_entry[step.index] = live[step.index].union(entry, *skipped)
        return live

    @cached_property
    def all_reads(self) -> set[str]:
        rules = self._rules
        entries = (part for step in rules.steps for part in (step.when, step.who))
        others = [*entries, *rules.order_rules, *rules.starts.values()]
        return set().union(*self.live, read_by(others))

    def writes(self, phase: Phase) -> set[str]:
        """The state that a phase can change and that outlasts it."""
        rules = self._rules
        steps = rules.steps_in(phase)
        return set().union(*(step.writes for step in steps)) - set(rules.under("turn"))

    def path_reads(self, phase: Phase) -> set[str]:
        """The state that decides which steps a phase goes through, and who takes them."""
        found = set(self._rules.check_reads)
        for step in self._rules.steps_in(phase):
            found |= read_by([step.when, step.who, *step.jump_conditions()]) | step.legality_reads
            found.update(*(reads for block in step.blocks() for reads in block.calls.values()))
        return found

    @cached_property
    def inputs(self) -> dict[str, set[str]]:
        """For each name that play changes, the state from which its new value is worked out."""
        rules = self._rules
        inputs = {
            name: set(start.reads)
            for name, start in rules.starts.items()
            if rules.scopes[name] in ("round", "turn")
        }
        for step in rules.steps:
            when = set[str]()
            for each in (step, *self._callers(step)):
                when |= read_by([rules.steps[each.head].when, each.who])
                for block in each.blocks() if each is not step else ():
                    when.update(*block.calls.values())
            for block in step.blocks():
                for name, reads in block.inputs.items():
                    inputs.setdefault(name, set()).update(reads, when)
        return inputs

    def sources(self, reads: Iterable[str], is_changing: bool = False) -> set[str]:
        """The lasting state that these names depend on. A turn's own names are traced back to it.

        With `is_changing`, a lasting value is followed back too, to what a turn adds to it.
        """
        scopes, found = self._rules.scopes, self.spelled_out(reads)
        pending = [name for name in found if is_changing or scopes.get(name) == "turn"]
        while pending:
            new = self.spelled_out(self.inputs.get(pending.pop(), ())) - found
            found |= new
            pending += [name for name in new if is_changing or scopes.get(name) == "turn"]
        return {name for name in found if scopes.get(name) != "turn"}


def _passed_to(step: Step) -> set[int]:
    """The step that follows if nobody takes this one, where that can happen."""
    return {step.following} if step.when or step.who else set()


def targets(jumps: Jumps, otherwise: set[int]) -> set[int]:
    """The steps that a `then` can lead to."""
    is_certain = any(test is None or test.code == "(True)" for _, test in jumps)
    return {target for target, _ in jumps} | (set() if is_certain else otherwise)
