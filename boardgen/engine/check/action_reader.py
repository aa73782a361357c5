"""Reads `actions`, the steps that a statement can call, and joins them to the steps that do."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.check.sections import key_place
from boardgen.engine.check.step_reader import StepReader
from boardgen.engine.language.names import Names, Parameter, check_name, signature
from boardgen.engine.rules import Jumps, Step, read_by
from boardgen.engine.state import Phase
from boardgen.layout.model import play as model


@contextmanager
def inside(action: str, names: Names) -> Iterator[None]:
    """Lets expressions see the parameters of an action. For "" there are none."""
    names.parameters = {each.name: each for each in names.actions.get(action, ())}
    try:
        yield
    finally:
        names.parameters = {}


class ActionReader:
    """Declares the actions at once, so that any `do` can call them, and reads their steps last."""

    def __init__(self, play: model.PlaySection, expressions: ExpressionReader) -> None:
        self._play, self._expressions, self._names = play, expressions, expressions.names
        self._keys: dict[str, str] = {}
        """The key under which each action is written, such as `draw(n)` for draw."""
        for key in play.actions:
            with expressions.noting():
                self._declare(key)

    def _declare(self, key: str) -> None:
        names, place = self._names, key_place(self._play, "actions", key)
        if not (head := signature(key)):
            raise error(f"{key} cannot be an action", place, "write name: or name(a, b):")
        name, parameters = head
        if name in self._keys or name in names.definitions or name == "end":
            where = "under define" if name in names.definitions else "the name of a step"
            raise error(f"{name} is {where} already", place, "choose another name")
        names.excused.add(name)
        for each in (name, *parameters):
            check_name(each, place)
        if len(set(parameters)) < len(parameters):
            raise error(f"{key} has two parameters of one name", place)
        for throw in self._play.actions[key].throws:
            if throw.into in parameters:
                raise error(f"{throw.into} is a parameter already", place, "choose another name")
        names.excused.discard(name)
        assert names.texts
        self._keys[name] = key
        names.actions[name] = tuple(
            Parameter(each, f"_{len(self._keys)}_{each}", names.texts.may_hold_players(each))
            for each in parameters
        )

    def joined(self, steps: list[Step]) -> list[Step]:
        """These steps and then, for each phase, a copy of each action that it can call."""
        if not (self._keys and steps):
            return steps
        reader, actions = StepReader(self._play, "actions", self._expressions), {}
        for name, key in self._keys.items():
            with inside(name, self._names):
                actions[name] = reader.action(key, name)
        reached = {name: _reached(parts, actions) for name, parts in actions.items()}

        def called(step: Step) -> list[str]:
            found = {other for name in _called(step) for other in (name, *reached[name])}
            return [name for name in actions if name in found]

        wanted = dict.fromkeys((step.phase, name) for step in steps for name in called(step))
        usual = Phase.TURN if self._play.turn else steps[0].phase
        for name in actions:  # One that nothing calls stays, for `Flow` to warn of.
            if not any((phase, name) in wanted for phase in Phase):
                wanted |= dict.fromkeys((usual, each) for each in (name, *sorted(reached[name])))
        steps, heads = list(steps), {}
        for phase, name in wanted:
            heads[phase, name] = start = len(steps)
            steps += (_moved(part, start, phase) for part in actions[name])
        if len(wanted) > limits.PLAY_STEPS:
            message = f"with a copy for each phase, these are over the limit of {limits.PLAY_STEPS}"
            raise error(message, key_place(self._play, "actions"))
        return [
            replace(
                step,
                calls=tuple(heads[step.phase, name] for name in called(step)),
                called_reads=_reads([part for name in called(step) for part in actions[name]]),
                called_writes=frozenset(
                    each for name in called(step) for part in actions[name] for each in part.writes
                ),
            )
            for step in steps
        ]


def _called(step: Step) -> set[str]:
    return {name for block in step.blocks() for name in block.calls}


def _reached(parts: list[Step], actions: dict[str, list[Step]]) -> set[str]:
    """The actions that these steps can set off, directly or through others."""
    found, pending = set[str](), list(parts)
    while pending:
        new = _called(pending.pop()) - found
        found |= new
        pending += (part for name in new for part in actions[name])
    return found


def _reads(parts: list[Step]) -> frozenset[str]:
    entries = read_by(each for part in parts for each in (part.when, part.who))
    return entries.union(*(part.effect_reads | part.legality_reads for part in parts))


def _moved(step: Step, start: int, phase: Phase) -> Step:
    """A part of an action, which was read as if it began at index 0, in its place in a phase."""

    def moved(jumps: Jumps) -> Jumps:
        return [(target + start * (target >= 0), test) for target, test in jumps]

    return replace(
        step,
        index=step.index + start,
        head=step.head + start,
        last=step.last + start,
        phase=phase,
        then=moved(step.then),
        moves={name: replace(move, then=moved(move.then)) for name, move in step.moves.items()},
        stuck=step.stuck and step.stuck._replace(then=moved(step.stuck.then)),
    )
