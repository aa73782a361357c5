"""Compiles expressions from outside `play`: printed facts, a shape's checks, and measures."""

import ast
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any

from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.compile.queries import Queries
from boardgen.engine.compile.runtime import GIVEN
from boardgen.engine.language.names import Definition, is_name
from boardgen.engine.language.program import FAILURES, Program
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.language.syntax import nodes_of
from boardgen.engine.rules import Expression, Function, PlayRules, read_by
from boardgen.engine.state import State
from boardgen.layout.language import ENGLISH, Language, with_language
from boardgen.layout.templates.markup import unescape
from boardgen.layout.templates.template import Template
from boardgen.layout.values import as_text
from boardgen.layout.yaml.tree import Map, Node, Scalar

_NOWHERE = Expression("None", frozenset(), Place(""))
_NO_PLAY = PlayRules(Place(""), {}, (_NOWHERE, _NOWHERE), {}, {}, [], None, [])


class _Reader(ExpressionReader):
    """Reads as in `play`, except that a text may hold `{expression|filter}`."""

    language: Language | None = ENGLISH

    def body(self, node: Node, parameters: Iterable[str]) -> Expression:
        """Braces make it a text, unless it reads as an expression that builds a map."""
        if isinstance(node, Scalar) and "{" in node:
            kinds = set(map(type, nodes_of(node)))
            if not kinds or (node[0] == "{" and kinds & {ast.Set, ast.BitOr}):
                with self.noting():
                    return self.template(node, parameters)
        return self.value(node, parameters)

    def item(self, node: Node, visible: Iterable[str], is_entry: bool = False) -> Expression:
        if self.language and isinstance(node, Scalar) and "{" in node:
            with self.noting():
                return self.template(node, visible)
        return super().item(node, visible, is_entry)

    def template(self, text: Scalar, visible: Iterable[str]) -> Expression:
        """A lone `{expression}` gives its value, and anything else gives text."""
        template, scope = Template(text), with_language({}, self.language or ENGLISH)
        sources = list(template.names)
        parts = [self.value(Scalar(s, text.place_at(text.find(s))), visible) for s in sources]

        def filled(*values: object) -> object:
            result = template.value({**scope, **dict(zip(sources, values, strict=True))})
            return unescape(result) if isinstance(result, str) else result

        code = f"{self.names.constant(filled)}({', '.join(part.code for part in parts)})"
        return Expression(code, read_by(parts), text.place)


class Formulas:
    """Compiles expressions that can read `rules`, the entries of a `define` and, if there is
    one, the state and definitions of a `play`. An entry hides a name of `play`.

    An entry is checked when it is first used. Every mistake is an InputError at its line.
    """

    def __init__(
        self,
        values: Any,
        define: Map | None = None,
        play: PlayRules | None = None,
        language: Language | None = ENGLISH,
    ) -> None:
        """`values` are those under `rules`. With no `language`, braces in a list are plain text."""
        self._play = play or _NO_PLAY
        self._queries = Queries(self._play, True)
        self._compiled: set[str] = set()
        self._problems: list[Problem] = []
        self._reader = reader = _Reader(values, self._problems)
        reader.language = language
        define = define or Map(Place(""))
        for key, body in define.items():
            reader.define(key, body, define.key_places[key])
        self.own = dict(reader.names.definitions)
        """The entries of `define`, by name."""
        self._raise_problems()
        for name, function in self._play.functions.items():
            if name not in self.own and is_name(name):
                self._adopt(name, function)
        reader.names.scopes = {k: v for k, v in self._play.scopes.items() if k not in self.own}
        reader.names.maps = self._play.maps
        self._compiled.update(reader.functions)
        self._program = Program(GIVEN, self._play.place)
        self._add(self._play.functions, self._play.constants)
        # The definitions of `play` keep their namespace, and so see no name that hides theirs.
        self._program.names = dict(self._program.names)

    def _adopt(self, name: str, function: Function) -> None:
        source = Scalar("", function.body.place)
        self._reader.names.definitions[name] = Definition(function.parameters, source)
        self._reader.functions[name] = function

    def provide(self, name: str, work_out: Callable[[], object], place: Place) -> None:
        """Give a name to a value that Python works out when an expression first needs it."""
        code = f"{self._reader.names.constant(work_out)}()"
        self._adopt(name, Function((), Expression(code, frozenset(), place)))
        self._reader.names.scopes.pop(name, None)
        self._compiled.discard(name)

    def expression(self, node: Node, names: Collection[str] = ()) -> Callable[..., Any]:
        """A function that takes a value for each of `names` and, with a `play`, `state=`."""
        return self._evaluator(self._reader.value(node, names), names)

    def text(self, text: Scalar, names: Collection[str] = ()) -> Callable[..., str]:
        """The same for a text with `{expressions}`, which take the filters of placeholders."""
        evaluate = self._evaluator(self._reader.template(text, names), names)

        def written(*values: object, state: State | None = None) -> str:
            value = evaluate(*values, state=state)
            return as_text(list(value) if isinstance(value, dict) else value)

        return written

    def definition(self, name: str) -> Function:
        """An entry of `define`, or of that in `play`, checked but not worked out."""
        function = self._reader.function(name)
        self._raise_problems()
        return function

    def _evaluator(self, expression: Expression, names: Collection[str]) -> Callable[..., Any]:
        self._raise_problems()
        if expression.reads and self._play is _NO_PLAY:
            message = f"{min(expression.reads)} is known only in a game that is being played"
            raise error(message, expression.place, "use only `rules` and definitions here")
        self._add_new_definitions()
        lines = self._queries.value("value", expression, None, tuple(names))
        # Many, such as the words of a check that holds, are never called.
        compiled = cache(partial(self._function, "value", list(lines)))

        def evaluate(*values: object, state: State | None = None) -> Any:
            try:
                return compiled()(state, values)
            except FAILURES as failure:
                raise self._program.explain(failure, expression.place) from None

        return evaluate

    def _function(self, name: str, lines: Iterable[CodeLine]) -> Callable[..., Any]:
        """Compile the lines that define `name`, and any definitions that they are first to use."""
        self._add_new_definitions()
        self._program.add(lines, self._reader.names.constants)
        function: Callable[..., Any] = self._program.names[name]
        return function

    def _add_new_definitions(self) -> None:
        if new := {k: v for k, v in self._reader.functions.items() if k not in self._compiled}:
            self._add(new, self._reader.names.constants)
            self._compiled.update(new)

    def _add(self, functions: dict[str, Function], constants: Mapping[str, object]) -> None:
        self._program.add(Queries(replace(_NO_PLAY, functions=functions), True).lines(), constants)

    def _raise_problems(self) -> None:
        """What was read with a mistake is forgotten, so that its next user is told as well."""
        if problems := list(self._problems):
            self._problems.clear()
            for name in (self._reader.functions.keys() & self.own) - self._compiled:
                del self._reader.functions[name]
            raise InputError(*problems)
