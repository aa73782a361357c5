"""Compiling a measure's expressions: those of `play`, with a few more names and functions.

Each becomes a function of a row, which holds just the values that the measure reads. So a result
can be cached, and a row with a guessed value in it can be left out.
"""

import ast
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, NamedTuple

from boardgen.base.problems import InputError, error, suggest
from boardgen.design import Design, play_of
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.compile.queries import Queries
from boardgen.engine.compile.runtime import GIVEN
from boardgen.engine.language.meter import METER
from boardgen.engine.language.names import (
    PLAYER_COUNT,
    PLAYERS,
    local,
    variable,
)
from boardgen.engine.language.program import FAILURES, Program
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.language.syntax import Parsed
from boardgen.engine.language.translator import UNREAD, Translator
from boardgen.layout.yaml.tree import Map, Node, Scalar

RESULT_NAMES = ("won", "winners", "ender", "ending")
COURSE_FUNCTIONS = ("during", "rolls", "faces", "moves")
"""The functions that read what happened within a turn."""

Formula = Callable[[Any, tuple[Any, ...]], Any]
"""Takes the `item` of a family, and a row."""


class RowColumn(NamedTuple):
    """A place in a row: a name, and how it is read."""

    source: str
    """`now`, `result`, `before`, or one of COURSE_FUNCTIONS."""
    name: str


class MeasureCompiler:
    """Compiles the expressions of one measure. Raises InputError for a mistake in one."""

    def __init__(self, design: Design, players: int) -> None:
        self.game = game = play_of(design)
        self.columns: list[RowColumn] = []
        # The game's own reader is left alone, so that a measure can never change how bots play.
        self._reader = ExpressionReader(game.values, [])
        self.names = names = self._reader.names
        defined = design.play_section and design.play_section.get("define")
        if isinstance(defined, Map):
            for key, body in defined.items():
                self._reader.define(key, body, defined.key_places[key])
        results = {name: "result" for name in RESULT_NAMES if name not in names.definitions}
        names.scopes.update(results | game.rules.scopes)
        self.program = Program({**GIVEN, variable(PLAYER_COUNT): players}, game.rules.place)

    def compiled(self, text: Scalar, visible: Collection[str] = ()) -> Formula:
        """In `A if C else B`, a C that is known before play leaves only one branch to be read."""
        parsed = Parsed(text, "eval")
        tree = parsed.tree
        _MeasureTranslator(self, parsed, visible, []).code(tree)  # Both branches are checked.
        while isinstance(tree, ast.IfExp):
            probe = _MeasureTranslator(self, parsed, visible, [])
            test = probe.code(tree.test)
            if probe.columns or probe.locals_read & {*visible}:
                break
            tree = tree.body if self._value(test, text) else tree.orelse
        code = _MeasureTranslator(self, parsed, visible, self.columns).code(tree)
        return self._function(code, text)

    def fixed(self, node: Node) -> Any:
        """The value of something that must be known before play."""
        expression = self._reader.value(node)
        if changing := expression.reads - {PLAYER_COUNT}:
            hint = "here you can use only `rules` and len(players)"
            raise error(f"{min(changing)} is not known before play", node.place, hint)
        return self._value(expression.code, node)

    def _value(self, code: str, node: Node) -> Any:
        function, METER.used = self._function(code, node), 0
        try:
            return function(None, ())
        except FAILURES as failure:
            raise self.program.explain(failure) from None

    def _function(self, code: str, node: Node) -> Formula:
        if self.names.problems:
            raise InputError(*self.names.problems)
        used = replace(
            self.game.rules, functions=self._reader.functions, steps=[], out=None, endings=[]
        )
        head = CodeLine(0, f"def formula({local('item')}, row):")
        lines = [*Queries(used, True).lines(), head, CodeLine(1, f"return {code}", node.place)]
        self.program.add(lines, self.names.constants)
        formula: Formula = self.program.names["formula"]
        return formula


class _MeasureTranslator(Translator):
    """Reads each name from the row, and adds the columns that this takes to `columns`."""

    def __init__(
        self,
        compiler: MeasureCompiler,
        parsed: Parsed,
        visible: Collection[str],
        columns: list[RowColumn],
    ) -> None:
        super().__init__(compiler.names, parsed, visible, self._state)
        self._game, self.columns, self._moment = compiler.game, columns, "now"

    def _cell(self, source: str, name: str) -> str:
        if (source, name) not in self.columns:
            self.columns.append(RowColumn(source, name))
        return f"row[{self.columns.index(RowColumn(source, name))}]"

    def _state(self, name: str) -> str:
        if name == PLAYER_COUNT:
            return variable(name)
        cell = self._cell(
            "result" if self.names.scopes.get(name) == "result" else self._moment, name
        )
        return f"show_players({tuple(self._game.rules.own)!r}, {cell})" if name == PLAYERS else cell

    def code(self, node: ast.AST) -> str:
        match node:
            case ast.Call(ast.Name(name), given, []) if name in ("before", *COURSE_FUNCTIONS):
                defined = self.names.definitions.get(name)
                if not (defined and defined.parameters):  # The layout's own function comes first.
                    try:
                        return self._turn_function(node, name, given)
                    except InputError as mistake:
                        self.names.problems += mistake.problems
                        return UNREAD
        return super().code(node)

    def _turn_function(self, node: ast.AST, function: str, given: list[ast.expr]) -> str:
        if len(given) != 1:
            raise self.refuse(node, f"{function} takes 1 value, not {len(given)}")
        if function == "before":
            outer, self._moment = self._moment, function
            code, self._moment = self.code(given[0]), outer
            return code
        steps, known = self._game.steps, list(self._game.rules.scopes)
        if function == "moves":
            known = [name for step in steps for name in step.moves]
        elif function != "during":
            known = [step.throw.into for step in steps if step.throw and not step.is_opening]
        if (name := ast.unparse(given[0]).strip("'")) not in known:
            raise self.refuse(given[0], f"{function} knows no {name}", suggest(name, known))
        return self._cell(function, name)
