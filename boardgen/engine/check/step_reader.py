"""Reads the steps of a turn, or of a round's opening, with their throws and moves."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from boardgen.base import limits
from boardgen.base.problems import Place, Problem, error, suggest
from boardgen.engine.check.expression_reader import ExpressionReader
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
    ThrowRule,
)
from boardgen.layout.model import play as model
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq, locate

LOG_WORD = re.compile(r"[^\W\d][\w-]*")


def key_place(section: Section, *path: str) -> Place:
    return locate(section.origin, path, at_key=True)


def is_whole(section: Section) -> bool:
    """Whether all its keys could be read. If not, one that seems missing may be among them."""
    if not isinstance(section.origin, Map):
        return False
    fields = type(section).model_fields
    read = {fields[name].alias or name for name in section.model_fields_set}
    return all(key in read or isinstance(value, Null) for key, value in section.origin.items())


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
    def __init__(
        self, play: model.PlaySection, key: str, start: int, expressions: ExpressionReader
    ) -> None:
        """`key` is `round` or `turn`, and `start` the index of its first step."""
        self._play, self._key, self._start = play, key, start
        self._expressions, self._refuse = expressions, expressions.refuse
        self._targets: dict[str, int] = {}

    def steps(self) -> list[Step]:
        given: dict[str, model.StepSection] = dict(getattr(self._play, self._key))
        places = {name: key_place(self._play, self._key, name) for name in given}
        if given.pop("end", None):
            self._refuse("a step cannot be called end", places["end"], "`then: end` ends the turn")
        if len(given) > limits.PLAY_STEPS:
            message = f"this is over the limit of {limits.PLAY_STEPS} steps"
            raise error(message, [*places.values()][limits.PLAY_STEPS])
        order = in_play_order(given)
        for name in [name for name in given if name not in order]:
            self._refuse("this leads round in a circle", given[name].place_of("before"))
            order.append(name)
        self._targets = {name: i for i, name in enumerate(order, self._start)} | {"end": TURN_END}
        followers = list(self._targets.values())[1:]
        return [
            self._step(given[name], name, places[name], following)
            for name, following in zip(order, followers, strict=True)
        ]

    def _step(self, step: model.StepSection, name: str, place: Place, following: int) -> Step:
        kinds = [key for key in ("roll", "draw", "choose") if getattr(step, key) is not None]
        if len(kinds) > 1:
            message = f"one step cannot both {kinds[0]} and {kinds[1]}"
            self._refuse(message, key_place(step, kinds[1]), "make two steps of it")
        if step.choose is not None and not 0 < len(step.choose) <= limits.PLAY_STEPS:
            message = f"choose takes from 1 up to the limit of {limits.PLAY_STEPS} moves"
            self._refuse(message, key_place(step, "choose"))
        if step.before:
            self._target(step.before, step.before.place)
        moves = {
            key: self._move(move, key, key_place(step, "choose", key))
            for key, move in (step.choose or {}).items()
        }
        picks = [set(move.picks) for move in moves.values()]
        common = set.intersection(*picks) if picks else set()
        sees_players = any(move.picks_players for move in moves.values()) and bool(common)
        return Step(
            self._targets[name],
            name,
            place,
            self._key == "round",
            following,
            self._expressions.optional(step.when),
            self._roll(step.roll) if step.roll else self._draw(step.draw) if step.draw else None,
            moves,
            self._stuck(step),
            *self._do_then(step.do, step.then, common, sees_players),
        )

    def _into(self, throw: model.RollSection | model.Draw) -> str:
        if not throw.into and is_whole(throw):
            hint = "name what holds the result: into: dice"
            self._refuse("into is missing here", throw.place, hint)
        return str(throw.into)

    def _roll(self, roll: model.RollSection) -> ThrowRule:
        expressions = self._expressions
        if roll.keep is not None and not roll.count and is_whole(roll):
            self._refuse("keep goes with count", key_place(roll, "keep"), "add count:")
        faces = expressions.value(Scalar("d6", roll.place) if roll.faces is None else roll.faces)
        count, keep = expressions.optional(roll.count), roll.keep
        self._warn_of_names_as_text(keep, ())
        return ThrowRule(self._into(roll), count, faces, expressions.optional(keep), None)

    def _draw(self, draw: model.Draw) -> ThrowRule | None:
        expressions, into = self._expressions, self._into(draw)
        if not (bag := draw.source):
            if is_whole(draw):
                self._refuse("from is missing here", draw.place, "name a list in state: from: bag")
            return None
        known = len(expressions.problems)
        items = expressions.value(bag)
        is_found = known == len(expressions.problems)
        removal = Scalar(f"{bag} = without({bag}, _drawn)", bag.place) if is_found else None
        block = expressions.block(expressions.statements(removal, ["_drawn"]), set())
        if is_found and known < len(expressions.problems):
            del expressions.problems[known:]
            hint = f"give a name under `state` the starting value {bag}, and draw from that"
            self._refuse("a draw takes things out of a list in state", bag.place, hint)
        return ThrowRule(into, expressions.optional(draw.count), items, None, block)

    def _warn_of_names_as_text(self, node: Node | None, picks: Collection[str]) -> None:
        """Warn that the YAML list `[red, blue]` holds words, if dice have those names too."""
        if not isinstance(node, Seq):
            return
        steps = (*self._play.round.values(), *self._play.turn.values())
        thrown = {throw.into for step in steps if (throw := step.roll or step.draw)}
        values = {*thrown, *picks, *self._expressions.names.definitions}
        if word := next((item for item in node if isinstance(item, Scalar) and item in values), ""):
            hint = f"""write "[{word}, ...]" for its value, or "['{word}', ...]" for the word"""
            message = f"in a YAML list, {word} is a word, not the value of that name"
            self._expressions.problems.append(Problem(message, node.place, hint, "warning"))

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
            self._warn_of_names_as_text(options, picks)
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
            if name in self._play.round or name in self._play.turn:
                hint = "the steps of round and those of turn cannot lead to each other"
            self._refuse(f"there is no step {name} here", place, hint)
        return self._targets.get(name, TURN_END)
