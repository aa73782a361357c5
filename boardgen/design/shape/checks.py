"""Runs a shape's own checks, and finds the line of the value that fails each."""

import ast
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from boardgen.base import limits
from boardgen.base.clock import seconds_worked
from boardgen.base.problems import InputError, Problem, error
from boardgen.engine.check.value_sources import frozen_rules
from boardgen.engine.formulas import Formulas
from boardgen.engine.language.names import check_name
from boardgen.engine.language.syntax import Parsed
from boardgen.engine.language.values import worded
from boardgen.layout.model.shape import CheckSection, ShapeSection
from boardgen.layout.yaml.tree import Map, Scalar, is_given, locate

_LOOP = re.compile(r"\s*(?:(\w+)\s*,\s*)?(\w+)\s+in\s+(.+)", re.DOTALL)
_MOST_REPORTED = 20
RulesPaths = dict[str, tuple[Any, ...]]
"""For each name whose value is a part of `rules`, the keys and positions that lead to it.

The item of the innermost loop comes first.
"""


def failed_checks(shape: ShapeSection, rules: Map, written: Map) -> Iterator[Problem]:
    """The failures, and the mistakes in the checks themselves. `written` lacks the defaults."""
    if not (shape.checks or shape.define):
        return
    define = shape.origin["define"] if is_given(shape.origin, "define") else None
    formulas = Formulas(frozen_rules(rules), define)
    deadline = seconds_worked() + limits.PLAY_SECONDS
    for name in formulas.own:
        formulas.definition(name)
    for section in shape.checks.values():
        try:
            yield from islice(_Check(section, formulas, written, deadline).run(), _MOST_REPORTED)
        except InputError as mistake:
            yield from mistake.problems


class _Check:
    """One check, compiled. Raises InputError for a mistake in it."""

    def __init__(self, check: CheckSection, formulas: Formulas, written: Map, deadline: float):
        if not (check.that and check.because):
            hint = "`that` is the condition, and `because` says what is wrong if it fails"
            raise error("a check needs `that` and `because`", check.place, hint)
        self._check, self._formulas = check, formulas
        self._written, self._deadline = written, deadline
        self._when = check.when and formulas.expression(check.when)
        self._loops: list[tuple[str, str, Scalar, Callable[..., Any]]] = []
        names: list[str] = []
        for line in check.each or ():
            if not (loop := _LOOP.fullmatch(line)):
                hint = "write card in rules.cards, or for its key too, name, card in rules.cards"
                raise error("each needs a name and a list or map", line.place, hint)
            source = Scalar(loop[3], line.place_at(loop.start(3)))
            self._loops.append((loop[1], loop[2], source, formulas.expression(source, [*names])))
            for name in filter(None, loop.group(1, 2)):
                check_name(name, line.place)
                if name in names:
                    raise error(f"this check has a {name} already", line.place, "rename one")
                names.append(name)
        self._holds = formulas.expression(check.that, names)
        self._because = formulas.text(check.because, names)
        self._hint = check.hint and formulas.text(check.hint, names)
        self._condition = check.that
        if check.at:
            formulas.expression(check.at, names)
            if not isinstance(_tree(check.at), ast.Name | ast.Attribute | ast.Subscript):
                raise error("at takes one value, such as rules.target", check.at.place)

    def run(self) -> Iterator[Problem]:
        if not self._when or self._when():
            yield from self._failures(0, {}, {"rules": ()})

    def _failures(self, depth: int, values: dict[str, Any], paths: RulesPaths) -> Iterator[Problem]:
        if seconds_worked() > self._deadline:
            message = f"the checks take over the limit of {limits.PLAY_SECONDS} seconds"
            raise error(message, self._check.place)
        if depth == len(self._loops):
            if isinstance(result := self._holds(*values.values()), str):
                hint = "compare it with something, as in name != ''"
                raise error("this gives a text, not true or false", self._condition.place, hint)
            if not result:
                yield self._problem(values, paths)
            return
        key_name, name, source, evaluate = self._loops[depth]
        if not isinstance(items := evaluate(*values.values()), tuple | dict):
            hint = "if it may be left out, test that with `when`"
            raise error(f"each needs a list or a map, not {worded(items)}", source.place, hint)
        path = self._path(_tree(source), values, paths)
        for key, item in items.items() if isinstance(items, dict) else enumerate(items):
            named = {key_name: key, name: item} if key_name else {name: item}
            found = paths if path is None else {name: (*path, key), **paths}
            yield from self._failures(depth + 1, values | named, found)

    def _problem(self, values: dict[str, Any], paths: RulesPaths) -> Problem:
        check = self._check
        if check.at:
            path = self._path(_tree(check.at), values, paths)
        else:
            path = next(iter(paths.values())) or _first_value(_tree(self._condition))
        place = locate(self._written, path) if path else check.place
        hint = self._hint(*values.values()) if self._hint else ""
        because = self._because(*values.values())
        return Problem(because, place, hint, "warning" if check.warning else "error")

    def _path(self, node: ast.AST, values: dict[str, Any], paths: RulesPaths) -> Any:
        """Where in `rules` a look-up such as `card.cost` leads. None if it is anything else."""
        match node:
            case ast.Name(name):
                return paths.get(name)
            case ast.Attribute(whole, key) if (
                path := self._path(whole, values, paths)
            ) is not None:
                return (*path, key)
            case ast.Subscript(whole, index) if not isinstance(index, ast.Slice):
                if (path := self._path(whole, values, paths)) is not None:
                    step = Scalar(ast.unparse(index), self._check.place)
                    return (*path, self._formulas.expression(step, [*values])(*values.values()))
        return None


def _tree(text: Scalar) -> ast.AST:
    tree: ast.AST = Parsed(text, "eval").tree
    return tree


def _first_value(condition: ast.AST) -> tuple[str, ...]:
    """The keys in the first `rules.a.b` of a condition."""
    found = re.search(r"\brules\.([\w.]+)", ast.unparse(condition))
    return tuple(found[1].split(".")) if found else ()
