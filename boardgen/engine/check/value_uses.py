"""Follows each value under `rules` through `play`, to find what it is used as.

This is a flow-insensitive abstract interpretation: a name stands for all that is ever put in it,
whatever the order. It passes over what it cannot read, so it works on a `play` with mistakes.
"""

import ast
from contextlib import suppress
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine.check.expression_reader import is_formula
from boardgen.engine.check.expression_uses import (
    GIVEN,
    NOTHING,
    ExpressionUses,
    Role,
    Scope,
    TooTangledError,
)
from boardgen.engine.check.value_sources import (
    NUMBER,
    UNKNOWN,
    Computed,
    Literal,
    Route,
    RulesPath,
    Sources,
    WrittenRules,
    container,
    items_of,
    routed,
    union,
)
from boardgen.engine.language.names import Definition, signature
from boardgen.engine.language.syntax import MOVE, Parsed, move_in
from boardgen.engine.language.values import map_key, typed
from boardgen.layout.model import play as model
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq

_PASSES = 3
"""How often `play` is read. Each pass follows a value through one more name in `state`."""


class ValueUses(ExpressionUses):
    """All the uses of the values under `rules`; or none, in a `play` too tangled to follow."""

    def __init__(self, play: Node, rules: WrittenRules) -> None:
        self._play = model.PlaySection.model_validate(play, context=[])
        definitions = {
            head[0]: Definition(head[1], body)
            for key, body in self._play.define.items()
            if (head := signature(key)) and body is not None
        }
        super().__init__(rules, definitions, play.place)
        self._trees: dict[tuple[int, str], Parsed | None] = {}
        self._called: dict[object, Sources] = {}
        self._calling: list[str] = []
        self._has_own_move = MOVE in (key.split("(")[0].strip() for key in self._play.actions)
        try:
            for _ in range(_PASSES):
                self.uses.clear()
                self.player_keys.clear()
                self._called.clear()
                self._whole_play()
        except (TooTangledError, RecursionError):
            self.uses.clear()
        self.names = {*self._state, *self._definitions, *GIVEN}
        """All that an expression can name."""

    # The parts of `play`.

    def _whole_play(self) -> None:
        play = self._play
        for bound in play.players if isinstance(play.players, Seq) else [play.players]:
            self._text(bound, {}, Role.SEATS)
        for scope in ("table", "player", "round", "turn") if play.state else ():
            for name, start in getattr(play.state, scope).items():
                self._state[name] |= routed(self._text(start, {}), Route.STORED)
        for step in play.steps:
            self._step(step)
        for condition in (play.out, play.skip, play.round_over, play.deal_over):
            self._text(condition, {}, Role.CONDITION)
        for seats in (play.first_player, play.next_player, *(step.who for step in play.steps)):
            self._text(seats, {})
        for ending in play.endings.values():
            self._text(ending.when, {}, Role.CONDITION)
            self._text(ending.winner, {})
            for score in (ending.highest, ending.lowest):
                for part in score if isinstance(score, Seq) else [score]:
                    self._text(part, {}, Role.OPERAND)
        for parameters, body in self._definitions.values():
            self._text(None if parameters else body, {})  # A kit can print these.

    def _step(self, step: model.StepSection) -> None:
        self._text(step.when, {}, Role.CONDITION)
        for throw in step.throws:
            count = throw.count or getattr(throw, "up_to", None)
            self._text(count, {}, Role.DICE)
            if isinstance(throw, model.Draw):
                piles = filter(None, (throw.source, throw.top, throw.refill))
                thrown = union(items_of(self._text(pile, {}, Role.LIST)) for pile in piles)
                if throw.add_to:
                    self._state[str(throw.add_to)] |= container(thrown)
            else:
                self._text(throw.when, {}, Role.CONDITION)
                self._text(throw.keep, {}, Role.LIST)
                faces = self._text(throw.faces, {}, Role.FACES)
                thrown = NUMBER if throw.faces is None else items_of(faces)
            self._state[str(throw.into)] |= container(thrown) if count else thrown
        common: Scope = {}
        for name, move in (step.choose or {}).items():
            picks: Scope = {}
            for pick, options in move.pick.items():
                picks[pick] = items_of(self._text(options, picks, Role.LIST))
                common[pick] = common.get(pick, NOTHING) | picks[pick]
            for requirement in move.require.values():
                self._text(requirement.that, picks, Role.CONDITION)
            for ratings in self._play.bots.values():
                self._text(ratings.get(name), picks, Role.NUMBER)
            self._do_then(move.do, move.then, picks)
        if step.stuck:
            self._do_then(step.stuck.do, step.stuck.then, {})
        self._do_then(step.do, step.then, common)

    def _do_then(self, do: Node | None, then: Node | None, scope: Scope) -> None:
        for text in do if isinstance(do, Seq) else [do]:
            if isinstance(text, Scalar) and (parsed := self._parse(text, "exec")):
                self._parsed = parsed
                self._statements(parsed.tree, scope)
        for test in then.values() if isinstance(then, Map) else ():
            self._text(test, scope, Role.CONDITION)

    def _parse(self, text: Scalar, mode: Any, is_cell: bool = False) -> Parsed | None:
        if (key := (id(text), mode)) not in self._trees:
            self._trees[key] = None
            with suppress(InputError):
                self._trees[key] = Parsed(text, mode, is_cell)
        return self._trees[key]

    def _text(self, node: Node | None, scope: Scope, role: Role | None = None) -> Sources:
        """The sources of an expression, or of a YAML list or map, that is used in this role."""
        if node is None or isinstance(node, Null):
            return frozenset({Literal(None)}) if node is None else self._data(node, scope)
        outer = self._line, self._parsed
        self._line = node.place
        self._caller = self._caller if self._calling else node.place
        found = self._data(node, scope, role, is_expression=True)
        self._line, self._parsed = outer
        return found

    def _data(
        self, node: Node, scope: Scope, role: Role | None = None, is_expression: bool = False
    ) -> Sources:
        if isinstance(node, Seq):
            return container(union(self._data(item, scope) for item in node), None, node.place)
        if isinstance(node, Map):
            keys = frozenset(Literal(map_key(key), node.key_places[key]) for key in node)
            values = union(self._data(item, scope) for item in node.values())
            return container(values, keys, node.place)
        if not (is_expression or is_formula(node)):
            is_blank = isinstance(node, Null) and not node
            value = None if isinstance(node, Null) else typed(node)
            place = node.place if value is not None or is_blank else None
            return frozenset({Literal(value, place)})
        if not (parsed := self._parse(node, "eval")):
            return UNKNOWN
        self._parsed = parsed
        if role is Role.CONDITION:
            return self._condition(parsed.tree, scope, is_whole=True)
        return self._used(parsed.tree, scope, role) if role else self._value(parsed.tree, scope)

    def _defined(self, name: str, arguments: tuple[Sources, ...]) -> Sources:
        """What a definition may give. It is followed afresh for each caller's arguments."""
        parameters, body = self._definitions[name]
        if name in self._calling or len(parameters) != len(arguments):
            return UNKNOWN
        if (key := (name, arguments, self._caller)) not in self._called:
            self._calling.append(name)
            self._called[key] = self._text(body, dict(zip(parameters, arguments, strict=True)))
            self._calling.pop()
        return self._called[key]

    def _carry_out(self, texts: Sources, are_statements: bool, scope: Scope) -> None:
        """Each text is followed once in a pass, with the names of the first place that calls it."""
        paths = (each.steps for each in texts if isinstance(each, RulesPath))
        outer = self._line, self._caller, self._parsed
        for text in (each.node for steps in paths for each in self._rules.at(steps)):
            if isinstance(text, Scalar) and text and text not in self._called:
                self._called[text] = UNKNOWN
                mode = "exec" if are_statements else "eval"
                if parsed := self._parse(text, mode, is_cell=True):
                    self._line, self._parsed = text.place, parsed
                    if are_statements:
                        self._statements(parsed.tree, dict(scope))
                    else:
                        self._value(parsed.tree, scope)
        self._line, self._caller, self._parsed = outer

    # Statements.

    def _statements(self, body: list[ast.stmt], scope: Scope) -> None:
        for node in body:
            self._line = self._caller = self._place(node)
            if isinstance(node, ast.If):
                self._condition(node.test, scope, is_whole=True)
                self._statements(node.body + node.orelse, scope)
            elif isinstance(node, ast.For):
                self._bind(node.target, items_of(self._used(node.iter, scope, Role.ITEMS)), scope)
                self._statements(node.body, scope)
            elif isinstance(node, ast.AugAssign):
                self._store(
                    node.target, self._arithmetic(node.op, node.target, node.value, scope), scope
                )
            elif isinstance(node, ast.Expr):
                self._value(node.value, scope)
                if (moved := move_in(node)) and not self._has_own_move:
                    self._store(moved.target, self._value(moved.source, scope), scope)
            elif isinstance(node, ast.Assign):
                for target in node.targets:
                    self._assign(target, node.value, scope)

    def _assign(self, target: ast.expr, value: ast.expr, scope: Scope) -> None:
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            values = [self._value(each, scope) for each in value.elts]
            for part, sources in zip(target.elts, values, strict=False):
                self._store(part, sources, scope)
        else:
            self._store(target, self._value(value, scope), scope)

    def _store(self, target: ast.expr, value: Sources, scope: Scope) -> None:
        value = routed(value, Route.STORED)
        if isinstance(target, ast.Name):
            names = self._state if target.id in self._state and target.id not in scope else scope
            names[target.id] = names.get(target.id, NOTHING) | value
        elif isinstance(target, ast.Attribute | ast.Subscript):
            if Computed.PLAYER not in (holders := self._value(target.value, scope)):
                self._store(target.value, container(value), scope)
            elif isinstance(target, ast.Attribute):
                self._note_player_key(target, holders, target.attr)
                self._state[target.attr] |= value
        elif isinstance(target, ast.Tuple | ast.List):
            for part in target.elts:
                self._store(part, UNKNOWN, scope)
