"""Reading a `play` section into rules, with every mistake at its line."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.engine.expressions.names import Definition, check_name
from boardgen.engine.parts import Parts
from boardgen.engine.rules import (
    TURN_END,
    Block,
    Ending,
    Expression,
    Jumps,
    MoveRule,
    Requirement,
    Rules,
    Step,
    StuckRule,
    ThrowRule,
)
from boardgen.layout import play as model
from boardgen.layout.section import Section
from boardgen.layout.tree import Map, Node, Scalar, Seq, locate

BUILT_IN_BOTS = ("strong", "search", "cautious", "random")
LOG_WORD = re.compile(r"[^\W\d][\w-]*")
_SIGNATURE = re.compile(r"([^()]*?) *(?:\(([^()]*)\))?")


def read_rules(node: Node, values: Any) -> tuple[Rules, Parts]:
    """`values` are those under `rules`. Raises InputError."""
    problems: list[Problem] = []
    play = model.Play.model_validate(node, context=problems)
    if not problems:
        reader = _Reader(play, values, problems)
        rules = reader.rules()
    if problems:
        raise InputError(*problems)
    return rules, reader.parts


def in_play_order(steps: Mapping[str, model.Step]) -> list[str]:
    """As written, but with each step that has a `before` moved there."""
    order = list(steps)
    for name, step in steps.items():
        if step.before and step.before in steps and step.before != name:
            order.remove(name)
            order.insert(order.index(step.before), name)
    return order


def _key_place(section: Section, *path: str) -> Place:
    return locate(section.origin, path, at_key=True)


class _Reader:
    def __init__(self, play: model.Play, values: Any, problems: list[Problem]) -> None:
        self._play, self._problems = play, problems
        self.parts = Parts(values, {}, {}, problems)
        self._scopes = self.parts.names.scopes
        self._starts: dict[str, Node] = {}
        self._targets: dict[str, int] = {}

    def _refuse(self, message: str, place: Place, hint: str = "") -> None:
        self._problems.append(Problem(message, place, hint))

    def rules(self) -> Rules:
        play, parts = self._play, self.parts
        self._declare_state()
        self._declare_definitions()
        for name in parts.names.definitions:
            parts.function(name)
        steps = self._phase(play.round, 0, is_opening=True)
        steps += self._phase(play.turn, len(steps), is_opening=False)
        for key, example in (
            ("turn", "throw: {roll: {into: die}}"),
            ("endings", "target: {when: score >= 50, highest: score}"),
        ):
            if not getattr(play, key):
                self._refuse(
                    f"play needs {key}", play.place, f"under {key}:, write for example {example}"
                )
        return Rules(
            place=play.place,
            scopes=self._scopes,
            seats=self._seats(),
            first_passes=play.first_player == "passes",
            starts={name: parts.value(node) for name, node in self._starts.items()},
            functions=parts.functions,
            steps=steps,
            out=parts.optional(play.out),
            endings=[self._ending(name, ending) for name, ending in play.endings.items()],
            bots={name: self._bot(name, steps) for name in play.bots},
        )

    def _declare(self, name: str, place: Place) -> None:
        check_name(name, place)
        if name in self._scopes or name in self.parts.names.definitions:
            where = f"under state: {self._scopes[name]}" if name in self._scopes else "under define"
            raise error(f"{name} is {where} already", place, "choose another name")

    def _declare_state(self) -> None:
        play = self._play
        for scope in ("table", "player", "round", "turn") if play.state else ():
            for name, start in getattr(play.state, scope).items():
                with self.parts.noting():
                    self._declare(name, _key_place(play, "state", scope, name))
                    self._scopes[name], self._starts[name] = scope, start
        for scope, steps in (("round", play.round), ("turn", play.turn)):
            for throw in filter(None, (step.roll or step.draw for step in steps.values())):
                if (into := throw.into) and into not in self._scopes:
                    with self.parts.noting():
                        self._declare(str(into), into.place)
                        self._scopes[str(into)] = scope
                        self._starts[str(into)] = Scalar(
                            "[]" if throw.count else "null", into.place
                        )

    def _declare_definitions(self) -> None:
        for key, body in self._play.define.items():
            place = _key_place(self._play, "define", key)
            with self.parts.noting():
                if not (signature := _SIGNATURE.fullmatch(key)) or body is None:
                    raise error(f"{key} cannot be defined", place, "write name: or name(a, b):")
                parameters = tuple(re.findall(r"[^,\s]+", signature[2] or ""))
                self._declare(signature[1], place)
                for name in parameters:
                    check_name(name, place)
                if len(set(parameters)) < len(parameters):
                    raise error(f"{key} has two parameters of one name", place)
                self.parts.names.definitions[signature[1]] = Definition(parameters, body)

    def _seats(self) -> tuple[Expression, Expression]:
        node = self._play.players
        bounds = [node] * 2 if isinstance(node, Scalar) else node
        if not isinstance(bounds, list) or len(bounds) != 2:
            place = self._play.place_of("players")
            self._refuse(
                "play needs players: [fewest, most]", place, "for example: players: [2, 4]"
            )
            bounds = [Scalar("1", place)] * 2
        fewest, most = map(self.parts.value, bounds)
        if fewest.reads or most.reads:
            self._refuse("the number of players can rest on rules alone", fewest.place)
        return fewest, most

    def _phase(self, steps: Mapping[str, model.Step], start: int, is_opening: bool) -> list[Step]:
        order = in_play_order(steps)
        self._targets = {name: index for index, name in enumerate(order, start)} | {"end": TURN_END}
        places = {
            name: _key_place(self._play, "round" if is_opening else "turn", name) for name in order
        }
        if "end" in steps:
            self._refuse("a step cannot be called end", places["end"], "`then: end` ends the turn")
        if len(order) > limits.PLAY_STEPS:
            raise error(f"this is over the limit of {limits.PLAY_STEPS} steps", places[order[-1]])
        followers = [*range(start + 1, start + len(order)), TURN_END]
        return [
            self._step(steps[name], name, places[name], is_opening, following)
            for name, following in zip(order, followers, strict=False)
        ]

    def _step(
        self, step: model.Step, name: str, place: Place, is_opening: bool, following: int
    ) -> Step:
        kinds = [key for key in ("roll", "draw", "choose") if getattr(step, key) is not None]
        if len(kinds) > 1:
            message = f"one step cannot both {kinds[0]} and {kinds[1]}"
            self._refuse(message, _key_place(step, kinds[1]), "make two steps of it")
        if step.choose is not None and not 0 < len(step.choose) <= limits.PLAY_STEPS:
            message = f"choose takes from 1 up to the limit of {limits.PLAY_STEPS} moves"
            self._refuse(message, _key_place(step, "choose"))
        if step.before and (step.before == "end" or step.before not in self._targets):
            self._no_step(step.before, step.before.place)
        moves = {
            key: self._move(move, key, _key_place(step, "choose", key))
            for key, move in (step.choose or {}).items()
        }
        picks = [set(move.picks) for move in moves.values()]
        common = set.intersection(*picks) if picks else set()
        sees_players = any(move.picks_players for move in moves.values()) and bool(common)
        return Step(
            self._targets[name],
            name,
            place,
            is_opening,
            following,
            self.parts.optional(step.when),
            self._throw(step),
            moves,
            self._stuck(step),
            *self._do_then(step.do, step.then, common, sees_players),
        )

    def _throw(self, step: model.Step) -> ThrowRule | None:
        parts = self.parts
        if not (throw := step.roll or step.draw):
            return None
        if not throw.into:
            self._refuse(
                "into is missing here", throw.place, "name what holds the result: into: dice"
            )
        into, count = str(throw.into), parts.optional(throw.count)
        if isinstance(throw, model.Roll):
            if throw.keep is not None and not count:
                self._refuse("keep goes with count", _key_place(throw, "keep"), "add count:")
            faces = parts.value(Scalar("d6", throw.place) if throw.faces is None else throw.faces)
            return ThrowRule(into, count, faces, parts.optional(throw.keep), None)
        if not (bag := throw.source):
            self._refuse("from is missing here", throw.place, "name a list in state: from: bag")
            return None
        known = len(self._problems)
        items = parts.value(bag)
        removal = Scalar(f"{bag} = without({bag}, _drawn)", bag.place)
        statements = parts.statements(removal if known == len(self._problems) else None, ["_drawn"])
        return ThrowRule(into, count, items, None, parts.block(statements, set()))

    def _move(self, move: model.PlayMove, name: str, place: Place) -> MoveRule:
        parts = self.parts
        if not LOG_WORD.fullmatch(name):
            hint = "start with a letter, use only letters, digits, - and _, and add a label"
            self._refuse(f'"{name}" cannot be written in a log as one word', place, hint)
        if len(move.pick) > limits.PLAY_LOOPS:
            self._refuse(f"this move is over the limit of {limits.PLAY_LOOPS} picks", place)
        picks: dict[str, Expression] = {}
        for pick, options in move.pick.items():
            with parts.noting():
                check_name(pick, _key_place(move, "pick", pick))
            picks[pick] = parts.value(options or Seq(place), picks)
        requirements = [self._requirement(rule, each, picks) for rule, each in move.require.items()]
        sees_players = any("players" in options.reads for options in picks.values())
        do, then = self._do_then(move.do, move.then, picks, sees_players)
        label = str(move.label or name.replace("_", " "))
        return MoveRule(name, label, place, picks, requirements, do, then, bool(move.unwritten))

    def _requirement(
        self, rule: str, given: model.Requirement, picks: Collection[str]
    ) -> Requirement:
        if not given.that:
            self._refuse("that is missing here", given.place, "add that: and a condition")
        that = self.parts.value(given.that or Scalar("", given.place), picks)
        if given.because:
            return Requirement(rule, that, self.parts.wording(given.because, picks))
        return Requirement(rule, that, [f"this move needs {that.source}"])

    def _stuck(self, step: model.Step) -> StuckRule | None:
        if not (stuck := step.stuck):
            return StuckRule(Block(), (), None) if step.origin.get("stuck") == "" else None
        if step.choose is None:
            self._refuse("stuck goes with choose", _key_place(step, "stuck"), "remove it")
        if stuck.finish and stuck.then is not None:
            self._refuse("stuck cannot both finish and go on", stuck.finish.place, "keep one")
        endings, finish = list(self._play.endings), None
        if stuck.finish in endings:
            finish = endings.index(stuck.finish)
        elif stuck.finish:
            hint = suggest(stuck.finish, endings)
            self._refuse(f"there is no ending {stuck.finish}", stuck.finish.place, hint)
        return StuckRule(*self._do_then(stuck.do, stuck.then, ()), finish)

    def _do_then(
        self, do: Node | None, then: Node | None, visible: Iterable[str], sees_players: bool = False
    ) -> tuple[Block, Jumps]:
        statements = self.parts.statements(do, visible, sees_players)
        visible = {*visible, *(name for part in statements for name in part.helpers)}
        jumps: list[tuple[int, Expression | None]] = []
        read: set[str] = set()
        if isinstance(then, Scalar):
            jumps.append((self._target(then, then.place), None))
        elif isinstance(then, Map):
            for name, test in then.items():
                target = self._target(name, then.key_places[name])
                jumps.append((target, self.parts.value(test, visible, read)))
        elif then is not None:
            self._refuse(
                "then takes a step, or steps with conditions",
                then.place,
                "write then: {end: die == 1}",
            )
        return self.parts.block(statements, read), jumps

    def _target(self, name: str, place: Place) -> int:
        if name not in self._targets:
            self._no_step(name, place)
        return self._targets.get(name, TURN_END)

    def _no_step(self, name: str, place: Place) -> None:
        hint = suggest(name, self._targets)
        if name in self._play.round or name in self._play.turn:
            hint = "the steps of round and those of turn cannot lead to each other"
        self._refuse(f"there is no step {name} here", place, hint)

    def _ending(self, name: str, ending: model.Ending) -> Ending:
        place = _key_place(self._play, "endings", name)
        ways = [key for key in ("highest", "lowest", "winner") if getattr(ending, key) is not None]
        if len(ways) != 1:
            message = "an ending needs one of highest, lowest and winner"
            self._refuse(message, place, "for example: highest: score, or winner: me")
        node = ending.highest if ending.lowest is None else ending.lowest
        if isinstance(node, Seq):
            score: Expression | None = self.parts.listed(
                list(map(self.parts.value, node)), node.place
            )
        else:
            score = self.parts.optional(node)
        label = str(ending.label or name.replace("_", " ").capitalize())
        winner = ending.winner or (ways or ["nobody"])[0]
        return Ending(
            name, label, place, self.parts.optional(ending.when), ending.after, score, winner
        )

    def _bot(self, name: str, steps: list[Step]) -> dict[tuple[int, str], Expression]:
        if name.lower() in BUILT_IN_BOTS or not LOG_WORD.fullmatch(name):
            hint = f"use one word other than {', '.join(BUILT_IN_BOTS)}"
            self._refuse(
                f'a bot cannot be called "{name}"', _key_place(self._play, "bots", name), hint
            )
        ratings = {}
        for move, rating in self._play.bots[name].items():
            if not (having := [step for step in steps if move in step.moves]):
                known = {key: None for step in steps for key in step.moves}
                place = _key_place(self._play, "bots", name, move)
                self._refuse(f"there is no move {move}", place, suggest(move, known))
            for step in having if rating else ():
                ratings[step.index, move] = self.parts.value(
                    rating or Seq(step.place), step.moves[move].picks
                )
        return ratings
