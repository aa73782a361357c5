"""Reads the steps of a turn, or of another phase, with their throws and moves."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import accumulate

from boardgen.base import limits
from boardgen.base.problems import Place, error, suggest
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.check.seat_reader import read_seats
from boardgen.engine.check.sections import is_whole, key_place
from boardgen.engine.check.throw_reader import ThrowReader
from boardgen.engine.language.names import PLAYERS, check_name
from boardgen.engine.rules import (
    TURN_END,
    Block,
    Expression,
    Jumps,
    MoveRule,
    Requirement,
    Step,
    StuckRule,
)
from boardgen.engine.state import Phase
from boardgen.layout.model import play as model
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq

LOG_WORD = re.compile(r"[^\W\d][\w-]*")


def _size(step: model.StepSection) -> int:
    return len(step.rolls) or 1


def in_play_order(steps: Mapping[str, model.StepSection]) -> list[str]:
    """The steps' names in order, with each `before` obeyed. Steps in a circle are left out."""

    def up_to(name: str) -> Iterator[str]:
        for other, step in steps.items():
            if step.before == name:
                yield from up_to(other)
        yield name

    fixed = [name for name, step in steps.items() if step.before not in (*steps, "end")]
    return [name for last in (*fixed, "end") for name in up_to(last)][:-1]


class StepReader:
    """Reads the steps under one key of `play`."""

    def __init__(self, play: model.PlaySection, key: str, expressions: ExpressionReader) -> None:
        self._play, self._key = play, key
        self._expressions, self._refuse = expressions, expressions.refuse
        self._throws = ThrowReader(play, expressions)
        self._targets: dict[str, int] = {}
        self._given: dict[str, model.StepSection] = dict(getattr(play, key))
        if self._given.pop("end", None):
            place = key_place(play, key, "end")
            self._refuse("a step cannot be called end", place, "`then: end` ends the turn")
        self.size = sum(map(_size, self._given.values()))
        """How many steps they become. Named dice take one each."""
        if self.size > limits.PLAY_STEPS:
            last = [*self._given][: limits.PLAY_STEPS + 1][-1]
            message = f"this is over the limit of {limits.PLAY_STEPS} steps"
            raise error(message, key_place(play, key, last))

    def steps(self, phase: Phase, start: int, end: int = TURN_END) -> list[Step]:
        """`start` is the index of the first step, and `end` is where the last one leads."""
        given = self._given
        order = in_play_order(given)
        for name in [name for name in given if name not in order]:
            self._refuse("this leads round in a circle", given[name].place_of("before"))
            order.append(name)
        starts = accumulate((_size(given[name]) for name in order), initial=start)
        self._targets = dict(zip(order, starts, strict=False)) | {"end": end}
        followers = list(self._targets.values())[1:]
        return [
            part
            for name, following in zip(order, followers, strict=True)
            for part in self._parts(given[name], self._step(given[name], name, phase, following))
        ]

    def action(self, key: str, name: str) -> list[Step]:
        """The steps of one entry of `actions`, as if they were the first of a turn."""
        given, self._targets = self._given[key], {name: 0, "end": TURN_END}
        if given.before:
            hint = "remove it: an action is taken where a statement calls it"
            self._refuse("an action has no place in the order of steps", given.before.place, hint)
        step = self._step(given.model_copy(update={"before": None}), name, Phase.TURN, TURN_END)
        place = key_place(self._play, self._key, key)
        return list(self._parts(given, replace(step, place=place, action=name)))

    def _step(self, step: model.StepSection, name: str, phase: Phase, following: int) -> Step:
        """The step without its throw."""
        kinds = [key for key in ("roll", "draw", "choose") if getattr(step, key) is not None]
        if len(kinds) > 1:
            message = f"one step cannot both {kinds[0]} and {kinds[1]}"
            self._refuse(message, key_place(step, kinds[1]), "make two steps of it")
        if step.choose is not None and not 0 < len(step.choose) <= limits.PLAY_STEPS:
            message = f"choose takes from 1 up to the limit of {limits.PLAY_STEPS} moves"
            self._refuse(message, key_place(step, "choose"))
        if step.together and not (step.who is not None and step.choose) and is_whole(step):
            hint = "add who: players" if step.choose else "remove it: only choices can be hidden"
            self._refuse("together goes with who and choose", key_place(step, "together"), hint)
        if step.before:
            self._target(step.before, step.before.place)
        moves = {
            key: self._move(move, key, key_place(step, "choose", key))
            for key, move in (step.choose or {}).items()
        }
        picks = [set(move.picks) for move in moves.values()]
        common = set.intersection(*picks) if picks else set()
        sees_players = any(move.picks_players for move in moves.values()) and bool(common)
        who = None if step.who is None else read_seats(step.who, self._expressions)
        when, stuck = self._expressions.optional(step.when), self._stuck(step)
        texts = self._throws.with_face_taken(step.rolls[-1], step.do) if step.rolls else step.do
        do, then = self._do_then(texts, None if who else step.then, common, sees_players)
        index = self._targets[name]
        return Step(
            index=index,
            name=name,
            place=key_place(self._play, self._key, name),
            phase=phase,
            following=following,
            when=when,
            throw=None,
            moves=moves,
            stuck=stuck,
            do=do,
            # The player in turn is asked this after all the others, and so has none of their picks.
            then=self._do_then(None, step.then, ())[1] if who else then,
            head=index,
            last=index + _size(step) - 1,
            who=who,
            is_together=bool(step.together),
            key=name,
        )

    def _parts(self, given: model.StepSection, step: Step) -> Iterator[Step]:
        """The step with its throw or, for several named dice, a step for each name."""
        throws = self._throws.throws(given)
        if len(throws) < 2:
            yield replace(step, throw=throws[0] if throws else None)
            return
        for index, throw in enumerate(throws, step.head):
            part = replace(step, index=index, name=str(throw.into), throw=throw)
            if index > step.head:
                part = replace(part, when=None)
            if index < step.last:
                texts = self._throws.with_face_taken(given.rolls[index - step.head], None)
                part = replace(part, do=self._do_then(texts, None, ())[0], then=[(index + 1, None)])
            yield part

    def _move(self, move: model.PlayMove, name: str, place: Place) -> MoveRule:
        expressions = self._expressions
        if not LOG_WORD.fullmatch(name):
            hint = "start with a letter, use only letters, digits, - and _, and add a label"
            self._refuse(f'"{name}" cannot be written in a log as one word', place, hint)
        if len(move.pick) > limits.PLAY_LOOPS:
            self._refuse(f"this move is over the limit of {limits.PLAY_LOOPS} picks", place)
        picks: dict[str, Expression] = {}
        for pick, options in move.pick.items():
            with expressions.noting():
                check_name(pick, key_place(move, "pick", pick))
            if options is None or isinstance(options, Null):
                hint = f"for example: {pick}: [1, 2, 3]"
                self._refuse(f"{pick} has no list to pick from", move.place_of("pick", pick), hint)
            self._throws.warn_of_names_as_text(options, picks)
            picks[pick] = expressions.value(options or Seq(place), picks)
        requirements = [self._requirement(rule, each, picks) for rule, each in move.require.items()]
        sees_players = any(PLAYERS in options.reads for options in picks.values())
        do, then = self._do_then(move.do, move.then, picks, sees_players)
        label = str(move.label or name.replace("_", " "))
        return MoveRule(name, label, place, picks, requirements, do, then, bool(move.unwritten))

    def _requirement(
        self, rule: str, given: model.RequireSection, picks: Collection[str]
    ) -> Requirement:
        if not given.that and is_whole(given):
            self._refuse("that is missing here", given.place, "add that: and a condition")
        that = self._expressions.value(given.that or Scalar("", given.place), picks)
        if given.because:
            return Requirement(rule, that, self._expressions.wording(given.because, picks))
        return Requirement(rule, that, [f"this move needs {that.source}"])

    def _stuck(self, step: model.StepSection) -> StuckRule | None:
        if not (stuck := step.stuck):
            is_bare = isinstance(step.origin, Map) and "stuck" in step.origin
            return StuckRule(Block(), (), None) if is_bare and step.choose else None
        if step.choose is None and is_whole(step):
            self._refuse("stuck goes with choose", key_place(step, "stuck"), "remove it")
        if stuck.finish and stuck.then is not None:
            self._refuse("stuck cannot both finish and go on", stuck.finish.place, "keep one")
        endings, finish = list(self._play.endings), None
        if stuck.finish in endings:
            finish = endings.index(stuck.finish)
        elif stuck.finish and stuck.finish not in self._expressions.names.excused:
            hint = suggest(stuck.finish, endings)
            self._refuse(f"there is no ending {stuck.finish}", stuck.finish.place, hint)
        return StuckRule(*self._do_then(stuck.do, stuck.then, ()), finish)

    def _do_then(
        self, do: Node | None, then: Node | None, visible: Iterable[str], sees_players: bool = False
    ) -> tuple[Block, Jumps]:
        expressions = self._expressions
        statements = expressions.statements(do, visible, sees_players)
        visible = {*visible, *(name for part in statements for name in part.temporaries)}
        jumps: list[tuple[int, Expression | None]] = []
        read: set[str] = set()
        if isinstance(then, Scalar):
            jumps.append((self._target(then, then.place), None))
        elif isinstance(then, Map):
            for name, test in then.items():
                place = then.key_places[name]
                if isinstance(test, Null):
                    self._refuse(f"{name} has no condition", place, f"for always: {name}: true")
                jumps.append((self._target(name, place), expressions.value(test, visible, read)))
        elif then is not None:
            hint = "write then: {end: die == 1}"
            self._refuse("then takes a step, or steps with conditions", then.place, hint)
        return expressions.block(statements, read), jumps

    def _target(self, name: str, place: Place) -> int:
        if name not in self._targets and name not in self._expressions.names.excused:
            hint = suggest(name, self._targets)
            if name in self._expressions.names.actions:
                hint = f"{name} is an action: call it in a `do`, as {name}(...)"
            elif self._key == "actions":
                hint = f"an action leads only to itself or to end: {hint}"
            for key in model.STEP_KEYS if self._key != "actions" else ():
                if name in getattr(self._play, key):
                    one, other = sorted((key, self._key), key=model.STEP_KEYS.index)
                    hint = f"the steps of {one} and those of {other} cannot lead to each other"
            self._refuse(f"there is no step {name} here", place, hint)
        return self._targets.get(name, TURN_END)
