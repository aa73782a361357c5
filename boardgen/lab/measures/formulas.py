"""Compiles a measure's expressions. They are like those of `play`, with a few more names.

Each becomes a function of a row, which holds just the values that the measure reads. So a result
can be cached, and a row with a guessed value in it can be left out.
"""

import ast
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from boardgen.base.problems import InputError, error, suggest
from boardgen.engine import Game
from boardgen.engine.formulas import Formulas
from boardgen.engine.game import ALL_OUT
from boardgen.engine.language.meter import METER
from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS, is_name, local, variable
from boardgen.engine.language.program import FAILURES
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.language.syntax import Parsed
from boardgen.engine.language.translator import UNREAD, Translator
from boardgen.engine.rules import Step, read_by
from boardgen.layout.yaml.tree import Node, Scalar

RESULT_NAMES = ("won", "winners", "ender", "ending")
EVENT_FUNCTIONS = ("rolls", "faces", "moves")
COURSE_FUNCTIONS = ("during", *EVENT_FUNCTIONS)
"""The functions that read what happened within a turn, a round or a game."""

Formula = Callable[[Any, tuple[Any, ...]], Any]
"""Takes the `item` of a family, and a row."""


def destinations(step: Step) -> set[str]:
    """The names to which a step gives what is thrown or drawn: its `into` and its `add_to`."""
    if not (throw := step.throw):
        return set()
    changed = set(throw.removal.inputs if throw.removal else ())
    piles = read_by([throw.faces, throw.top, throw.refill])
    return changed - piles | ({throw.into} if throw.into else set())


class RowColumn(NamedTuple):
    """One value that a measure reads: a name, and when or how it is read."""

    source: str
    """`now`, `result`, `before`, or one of COURSE_FUNCTIONS."""
    name: str


class MeasureCompiler(Formulas):
    """Compiles the expressions of a game's measures. Raises InputError for a mistake in one."""

    def __init__(self, game: Game, players: int) -> None:
        super().__init__(game.values, play=game.rules, language=None)
        self.game, self.names, self.explain = game, self._reader.names, self._program.explain
        results = {name: "result" for name in RESULT_NAMES if name not in game.rules.functions}
        self.names.scopes = results | game.rules.scopes
        self._program.names[variable(PLAYER_COUNT)] = players

    def compiled(self, text: Scalar, visible: Collection[str], columns: list[RowColumn]) -> Formula:
        """A function of a row, whose `columns` are extended by what the expression reads.

        In `A if C else B`, a C that is known before play leaves only one branch to be read.
        """
        parsed = Parsed(text, "eval")
        tree = parsed.tree
        _MeasureTranslator(self, parsed, visible, []).code(tree)  # Both branches are checked.
        while isinstance(tree, ast.IfExp):
            probe = _MeasureTranslator(self, parsed, visible, [])
            test = probe.code(tree.test)
            if probe.columns or probe.locals_read & {*visible}:
                break
            tree = tree.body if self._value(test, text) else tree.orelse
        code = _MeasureTranslator(self, parsed, visible, columns).code(tree)
        return self._formula(code, text)

    def fixed(self, node: Node) -> Any:
        """The value of something that must be known before play."""
        expression = self._reader.value(node)
        self._raise_problems()
        if changing := expression.reads - {PLAYER_COUNT}:
            hint = "here you can use only `rules` and len(players)"
            raise error(f"{min(changing)} is not known before play", node.place, hint)
        return self._value(expression.code, node)

    def _value(self, code: str, node: Node) -> Any:
        function, METER.used = self._formula(code, node), 0
        try:
            return function(None, ())
        except FAILURES as failure:
            raise self.explain(failure) from None

    def _formula(self, code: str, node: Node) -> Formula:
        self._raise_problems()
        head = CodeLine(0, f"def formula({local('item')}, row):")
        return self._function("formula", [head, CodeLine(1, f"return {code}", node.place)])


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
        source = "result" if self.names.scopes.get(name) == "result" else self._moment
        cell = self._cell(source, name)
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
            case ast.Compare(left, _, rights):
                self._check_endings([left, *rights])
        return super().code(node)

    def _check_endings(self, sides: list[ast.expr]) -> None:
        """Refuse a text that is compared with `ending`, if no ending has that name."""
        if self.names.scopes.get("ending") != "result" or "ending" not in map(ast.unparse, sides):
            return
        known = [ending.name for ending in self._game.rules.endings]
        for node in (item for side in sides for item in getattr(side, "elts", [side])):
            if isinstance(node, ast.Constant) and node.value not in (*known, ALL_OUT):
                name = str(node.value)
                mistake = self.refuse(node, f"there is no ending {name}", suggest(name, known))
                self.names.problems += mistake.problems

    def _turn_function(self, node: ast.AST, function: str, given: list[ast.expr]) -> str:
        if len(given) != 1:
            raise self.refuse(node, f"{function} takes 1 value, not {len(given)}")
        if function == "before":
            outer, self._moment = self._moment, function
            code, self._moment = self.code(given[0]), outer
            return code
        steps, known = self._game.steps, [n for n in self._game.rules.scopes if is_name(n)]
        if function == "moves":
            known = [name for step in steps for name in step.moves]
        elif function != "during":
            known = [name for step in steps for name in sorted(destinations(step))]
        if (name := ast.unparse(given[0]).strip("'")) not in known:
            raise self.refuse(given[0], f"{function} knows no {name}", suggest(name, known))
        return self._cell(function, name)
