"""Parses the compiled code of the rules into terms, the interpreter's form of an expression."""

import ast
import copy
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from boardgen.engine.compile.queries import Queries
from boardgen.engine.compile.runtime import GIVEN
from boardgen.engine.game import Game
from boardgen.engine.language.functions import FUNCTIONS
from boardgen.engine.language.meter import RuleError
from boardgen.engine.language.names import as_identifier, local, variable
from boardgen.engine.language.program import Program

HOISTED = local("_hoisted")
_GUARDS = {"sized", "scanned", "sliced", "each", "number", "as_player", "tuple", "FrozenMap"}
_GUARDS |= {"picked", "as_shown"}  # A player's stand-in serves for its seat too.
"""The calls that give back their argument or else fail, and that terms therefore leave out."""
_OPERATORS: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Div: "divide",
    ast.FloorDiv: "floor_divide",
    ast.USub: "negate",
    ast.Not: "not",
    ast.And: "and",
    ast.Or: "or",
}
_COMPARISONS: dict[type, tuple[str, bool, bool]] = {
    ast.Eq: ("==", False, False),
    ast.NotEq: ("==", False, True),
    ast.Lt: ("<", False, False),
    ast.LtE: ("<=", False, False),
    ast.Gt: ("<", True, False),
    ast.GtE: ("<=", True, False),
    ast.In: ("contains", True, False),
    ast.NotIn: ("contains", True, True),
}
"""For each comparison: its operation, whether its sides are swapped, and whether it is negated."""
Target = str | tuple["Target", ...]
"""The names that a loop or an assignment sets."""


class Loop(NamedTuple):
    target: Target
    items: "Term"
    tests: tuple["Term", ...]


class Term:
    """An expression. Equal expressions of a game are one object.

    `kind` is an operation, or else name, constant, call, and, or, if, map, list_of or map_of.
    `detail` is the name, the constant, the loops of a comprehension, or a call's keywords.
    """

    def __init__(
        self, terms: "Terms", node: ast.expr, kind: str, detail: Any, *parts: "Term"
    ) -> None:
        self._terms, self.node = terms, node
        self.kind, self.detail, self.parts = kind, detail, parts
        reads = {detail} if kind == "name" else {name for part in parts for name in part.reads}
        for loop in reversed(detail if kind in ("list_of", "map_of") else ()):
            reads.update(*(test.reads for test in loop.tests))
            reads = reads - set(names_in(loop.target)) | set(loop.items.reads)
        self.reads: tuple[str, ...] = tuple(sorted(reads))

    @cached_property
    def run(self) -> Callable[..., Any]:
        """The compiled code, which takes an exact value for each of `reads`."""
        code = f"lambda {', '.join(self.reads)}: ({ast.unparse(self.node)})"
        program = self._terms.program if self.reads else self._terms.unguarded
        function: Callable[..., Any] = eval(code, program.names)
        return function

    @cached_property
    def body(self) -> "Term":
        """For a call, its definition with the arguments written in. For others, the term itself."""
        return self._terms.inlined(self).body if self.kind == "call" else self

    @cached_property
    def hoisted(self) -> "list[tuple[Term, Term]]":
        """List a comprehension's loop-invariant calls, which give the same in every round.

        With each comes the comprehension with the variable HOISTED in place of that call.
        """
        changing, found = _loop_variables(self.node), {}
        for node in ast.walk(self.parts[0].node):
            is_call = isinstance(node, ast.Call) and (term := self._terms.of(node)).kind == "call"
            if is_call and changing.isdisjoint(term.reads) and HOISTED not in self.reads:
                code = re.sub(rf"\b{re.escape(ast.unparse(node))}", HOISTED, ast.unparse(self.node))
                found[term] = self._terms.parsed(code)
        return list(found.items())


def names_in(target: Target) -> list[str]:
    if isinstance(target, str):
        return [target]
    return [name for part in target for name in names_in(part)]


def target_of(node: ast.expr) -> Target:
    if isinstance(node, ast.Tuple):
        return tuple(map(target_of, node.elts))
    assert isinstance(node, ast.Name)
    return node.id


class _Substitution(ast.NodeTransformer):
    def __init__(self, values: Mapping[str, ast.expr]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._values.get(node.id, node)


def substituted(node: ast.expr, values: Mapping[str, ast.expr]) -> ast.expr:
    changed: ast.expr = _Substitution(values).visit(copy.deepcopy(node))
    return changed


def _sure_join(*values: Any, by: Any = None) -> Any:
    """The language's `join`, which gives up where the text could differ from a real game's."""
    if not _has_one_text((*values, by)):
        raise RuleError("the interpreter cannot tell how this is written")
    return FUNCTIONS["join"].run(*values, by=by)


def _has_one_text(value: Any) -> bool:
    """The interpreter has stand-ins for players, and takes true for 1 and maps in any order."""
    if isinstance(value, tuple):
        return all(map(_has_one_text, value))
    return isinstance(value, str | int | float | None) and value not in (0, 1)


class Terms:
    """Parses the code of one game."""

    def __init__(self, game: Game) -> None:
        rules = game.rules
        self._functions = {as_identifier(name): each for name, each in rules.functions.items()}
        self._constants = {f"k{index}": value for index, value in enumerate(game.literals())}
        self._rules = rules
        self.program = self._program({"f_join": _sure_join})
        self._by_code: dict[str, Term] = {}
        self._by_shape: dict[object, Term] = {}
        self._definitions: dict[str, tuple[tuple[str, ...], Term]] = {}

    def _program(self, guards: dict[str, object]) -> Program:
        program = Program({**GIVEN, **guards}, self._rules.place)
        program.add(Queries(self._rules, shows_players=False).lines(), self._constants)
        return program

    @cached_property
    def unguarded(self) -> Program:
        """The program for terms that read no state, whose values are therefore the real ones."""
        sources = [each.body.code for each in self._functions.values()]
        sources += [line.code for s in self._rules.steps for b in s.blocks() for line in b.lines]
        return self._program({}) if any("f_join(" in code for code in sources) else self.program

    def parsed(self, code: str) -> Term:
        if code not in self._by_code:
            self._by_code[code] = self.of(ast.parse(code, mode="eval").body)
        return self._by_code[code]

    def definition(self, name: str) -> tuple[tuple[str, ...], Term]:
        """The parameters of an entry of `define`, followed by the state it reads, and its body."""
        if name not in self._definitions:
            parameters, body = self._functions[name]
            names = *map(local, parameters), *map(variable, sorted(body.reads))
            self._definitions[name] = names, self.parsed(body.code)
        return self._definitions[name]

    def inlined(self, call: Term) -> Term:
        parameters, body = self.definition(call.detail)
        # Its loop variables get new names, so that they hide none of the caller's.
        own = {node.id for node in ast.walk(body.node) if isinstance(node, ast.Name)}
        fresh = {name: f"{name}__{call.detail}" for name in own if name.startswith(local(""))}
        renamed = substituted(body.node, {old: ast.Name(new) for old, new in fresh.items()})
        pairs = zip(parameters, call.parts, strict=True)
        if any(fresh.get(name, name) in _loop_variables(renamed) for name in parameters):
            return self._term(call.node, "unknown", "")
        arguments = {fresh.get(name, name): argument.node for name, argument in pairs}
        return self.of(substituted(renamed, arguments))

    def _term(self, node: ast.expr, kind: str, detail: Any, *parts: Term) -> Term:
        shape = kind, repr(detail) if kind == "constant" else detail, parts
        if kind == "unknown":
            return Term(self, node, kind, detail)
        if shape not in self._by_shape:
            self._by_shape[shape] = Term(self, node, kind, detail, *parts)
        return self._by_shape[shape]

    def _all(self, nodes: Iterable[ast.expr | None]) -> list[Term]:
        return [self.of(node or ast.Constant(None)) for node in nodes]

    def of(self, node: ast.expr) -> Term:
        match node:
            case ast.Constant(value):
                return self._term(node, "constant", value)
            case ast.Name(name) if name in self._constants:
                return self._term(node, "constant", self._constants[name])
            case ast.Name(name):
                return self._term(node, "name", name)
            case ast.Call(ast.Name(name), arguments, keywords):
                return self._call(node, name, arguments, keywords)
            case ast.Compare(left, operators, others):
                return self._comparison(node, [left, *others], operators)
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                whole = ast.Call(ast.Name("tuple"), [ast.ListComp(item, loops)], [])
                return self._term(whole, "list_of", self._loops(loops), self.of(item))
            case ast.DictComp(key, value, loops):
                whole = ast.Call(ast.Name("FrozenMap"), [node], [])
                return self._term(whole, "map_of", self._loops(loops), *self._all([key, value]))
            case ast.Tuple([*items, ast.Starred(rest)]):
                return self._term(node, "add", "", *self._all([ast.Tuple(items), rest]))
            case ast.Dict(keys, values):
                whole = ast.Call(ast.Name("FrozenMap"), [node], [])
                return self._term(whole, "map", "", *self._all([*keys, *values]))
        kind, parts = _operation(node)
        return self._term(node, kind, "", *self._all(parts))

    def _call(
        self, node: ast.expr, name: str, arguments: list[ast.expr], keywords: list[ast.keyword]
    ) -> Term:
        parts = self._all([*arguments, *(keyword.value for keyword in keywords)])
        if name in _GUARDS:
            return parts[0]
        if name.startswith("d_"):
            return self._term(node, "call", name.removeprefix("d_"), *parts)
        return self._term(node, name, tuple(keyword.arg for keyword in keywords), *parts)

    def _comparison(self, node: ast.expr, sides: list[ast.expr], tests: list[ast.cmpop]) -> Term:
        if len(tests) > 1:
            pairs = zip(sides, tests, sides[1:], strict=False)
            links = (ast.Compare(left, [test], [right]) for left, test, right in pairs)
            return self._term(node, "and", "", *self._all(links))
        kind, is_swapped, is_negated = _COMPARISONS[type(tests[0])]
        if is_negated:
            plain = ast.Compare(sides[0], [ast.Eq() if kind == "==" else ast.In()], sides[1:])
            return self._term(node, "not", "", self.of(plain))
        return self._term(node, kind, "", *self._all(sides[::-1] if is_swapped else sides))

    def _loops(self, loops: list[ast.comprehension]) -> tuple[Loop, ...]:
        return tuple(
            Loop(target_of(loop.target), self.of(loop.iter), tuple(self._all(loop.ifs)))
            for loop in loops
        )


def _loop_variables(node: ast.expr) -> set[str]:
    loops = (each for each in ast.walk(node) if isinstance(each, ast.comprehension))
    return {name for loop in loops for name in names_in(target_of(loop.target))}


def _operation(node: ast.expr) -> tuple[str, list[ast.expr | None]]:
    match node:
        case ast.BinOp(left, operator, right):
            return _OPERATORS[type(operator)], [left, right]
        case ast.UnaryOp(ast.UAdd(), operand):
            return "add", [ast.Constant(0), operand]
        case ast.UnaryOp(operator, operand):
            return _OPERATORS[type(operator)], [operand]
        case ast.BoolOp(operator, values):
            return _OPERATORS[type(operator)], [*values]
        case ast.IfExp(test, body, otherwise):
            return "if", [test, body, otherwise]
        case ast.Tuple(items):
            return "row", [*items]
        case ast.Subscript(whole, ast.Slice(start, stop, step)):
            return "slice", [whole, start, stop, step]
        case ast.Subscript(whole, key):
            return "item", [whole, key]
    return "unknown", []
