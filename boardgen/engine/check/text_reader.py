"""Compiles `run(text)` and `value(text)`, with every text under `rules` that they can be given.

No text is read during play. A call becomes a binary search among the texts that were compiled
here: for `run` it leads to their statements, and for `value` to a hidden definition for each.
"""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, Literal, NamedTuple

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.engine.language.functions import RUN, VALUE, is_blank
from boardgen.engine.language.meter import RuleError
from boardgen.engine.language.names import Names, local, variable
from boardgen.engine.language.statements import CodeLine, Statements
from boardgen.engine.language.syntax import Parsed
from boardgen.engine.language.texts.origins import Origins
from boardgen.engine.language.texts.written import Path, as_written, path_name
from boardgen.engine.language.translator import UNREAD, Translator
from boardgen.engine.language.values import FrozenMap, shown, worded
from boardgen.engine.rules import Expression, Function, read_by
from boardgen.layout.yaml.tree import Map, Node, Scalar

_TEXT = "_text"
"""The parameter, or working value, that holds what a call was given."""


class _Cell(NamedTuple):
    """A text, or for `run` a list of texts, with each path at which it is written."""

    value: Any
    paths: tuple[Path, ...]


class _Open(NamedTuple):
    """A text that is being compiled, and the call that it is compiled for."""

    value: Any
    call: ast.Call


class TextReader:
    """Compiles the calls of one game. A text has to make sense in at least one place that calls it.

    In any other place it compiles to its mistake, which is raised if play ever brings it there.
    """

    def __init__(
        self, play: Node, written: Map | None, names: Names, functions: dict[str, Function]
    ) -> None:
        """`written` holds the places of the values under `rules`. `functions` gets new entries."""
        self._play, self._written, self._names, self._functions = play, written, names, functions
        self._parsed: dict[tuple[Path, str], Parsed] = {}
        self._open: list[_Open] = []
        self._mistakes: dict[object, list[Problem]] = {}
        """For each text and function, what is wrong with it; nothing once it has made sense."""
        self._hidden: dict[object, str] = {}
        """The names of the hidden definitions, by all that their code depends on."""
        self._size = 0
        self.found: dict[Path, Any] = {}
        """Each text that a call can be given, by its path into `rules`."""

    @cached_property
    def _origins(self) -> Origins:
        return Origins(self._play, self._names.rules)

    def finish(self) -> None:
        """Reports the texts that made sense nowhere. No more calls can be compiled after this."""
        self._names.problems += (each for found in self._mistakes.values() for each in found)
        self._names.texts = None

    # `run`

    def run(self, caller: Statements, call: ast.Call, conditions: set[str]) -> list[CodeLine]:
        """The lines for `run(text)`. `conditions` is the state that decides whether they run."""
        translator, place = caller.translator, caller.translator.parsed.place_of(call)
        given, reads = caller.read(call.args[0])
        if given == UNREAD:
            return []
        cells, text = self._cells(translator, call, RUN), local(_TEXT)
        is_copy = any(cell.value == each.value for cell in cells for each in self._open)

        def effect(cell: _Cell) -> list[CodeLine]:
            def lines(paths: Sequence[Path]) -> list[CodeLine]:
                parts = self._parts(cell.value, paths[0], "exec", translator)
                if is_copy and any(_calls(part, RUN) for part in parts):
                    raise _runs_itself(translator, call, RUN)
                return caller.included(parts, conditions | reads)

            found = self._attempt(cell, call, lines, is_only=len(cells) == 1)
            if isinstance(found, Problem):
                return [CodeLine(0, f"refused({self._names.constant(found)})", place)]
            return found or [CodeLine(0, "pass")]

        def search(some: Sequence[_Cell], depth: int) -> Iterator[CodeLine]:
            if len(some) == 1:
                yield from (line._replace(depth=line.depth + depth) for line in effect(some[0]))
                return
            half = len(some) // 2
            yield CodeLine(depth, f"if {self._is_among(some[:half])}:", place)
            yield from search(some[:half], depth + 1)
            yield CodeLine(depth, "else:")
            yield from search(some[half:], depth + 1)

        found = [CodeLine(0, f"{text} = {given}", place)]
        if not cells:
            return [*found, CodeLine(0, f"check_blank({text})", place)]
        found += [CodeLine(0, f"if {self._is_among(cells)}:", place), *search(cells, 1)]
        return [*found, CodeLine(0, "else:"), CodeLine(1, f"check_blank({text})", place)]

    # `value`

    def value(self, caller: Translator, call: ast.Call) -> str:
        """The code for `value(text)`."""
        if (given := caller.code(call.args[0])) == UNREAD:
            return UNREAD
        cells = self._cells(caller, call, VALUE)
        if sum(_name_of(each.call) == VALUE for each in self._open) >= limits.PLAY_TEXTS_NESTED:
            return f"refused({self._names.constant(_runs_itself(caller, call, VALUE).problems[0])})"
        key = (*(cell.value for cell in cells), self._seen(caller), len(self._open))
        if key not in self._hidden:
            self._hidden[key] = self._search(caller, call, cells)
        function = self._functions[name := self._hidden[key]]
        caller.locals_read.update(function.parameters[1:])
        caller.locals_shown |= caller.visible
        return _calling(name, function, given, caller.state)

    def _seen(self, caller: Translator) -> frozenset[object]:
        return frozenset({*caller.visible, *self._names.parameters.values()})

    def _search(self, caller: Translator, call: ast.Call, cells: list[_Cell]) -> str:
        """Defines the function that finds a text among these, and works it out."""
        place, text = caller.parsed.place_of(call), local(_TEXT)
        names = {cell: self._formula(caller, call, cell, len(cells) == 1) for cell in cells}
        functions = [self._functions[name] for name in names.values()]

        def search(some: Sequence[_Cell]) -> str:
            if len(some) == 1:
                return _calling(names[some[0]], self._functions[names[some[0]]], text, variable)
            first, rest = some[: len(some) // 2], some[len(some) // 2 :]
            return f"({search(first)} if {self._is_among(first)} else {search(rest)})"

        code = f"own_value({text})"
        if cells:
            code = f"({search(cells)} if {self._is_among(cells)} else {code})"
        seen = {name for function in functions for name in function.parameters[1:]}
        return self._define(seen, Expression(code, read_by(f.body for f in functions), place))

    def _formula(self, caller: Translator, call: ast.Call, cell: _Cell, is_only: bool) -> str:
        """Defines the function that works one text out, unless it is there already."""

        def define(paths: Sequence[Path]) -> str:
            (parsed,) = self._parts(cell.value, paths[0], "eval", caller)
            used = {node.id for node in parsed.nodes() if isinstance(node, ast.Name)}
            is_plain = not _calls(parsed, VALUE)
            key = (cell.value, frozenset(caller.visible & used), *self._names.parameters.values())
            if is_plain and key in self._hidden:
                return self._hidden[key]
            known = len(self._names.problems)
            inner = Translator(self._names, parsed, caller.visible)
            code = inner.code(parsed.tree)
            body = Expression(code, frozenset(inner.reads), parsed.text.place, parsed.text)
            if len(self._names.problems) > known:
                return ""
            name = self._define(inner.locals_read & caller.visible, body)
            return self._hidden.setdefault(key, name) if is_plain else name

        found = self._attempt(cell, call, define, is_only)
        if isinstance(found, Problem):
            code = f"refused({self._names.constant(found)})"
            return self._define((), Expression(code, frozenset(), caller.parsed.place_of(call)))
        return str(found)

    def _define(self, seen: Iterable[str], body: Expression) -> str:
        name = f"_value_{len(self._functions)}"
        self._functions[name] = Function((_TEXT, *sorted(seen)), body)
        return name

    # Both.

    def _cells(self, caller: Translator, call: ast.Call, function: str) -> list[_Cell]:
        """The different texts that a call can be given, without blanks and plain numbers."""
        given = self._origins.given_to(caller.parsed.text, call)
        usable = {
            path: value
            for path, value in given.items()
            if not isinstance(value, dict) and (function == RUN or not isinstance(value, tuple))
        }
        if not usable:
            raise self._no_texts(caller, call, function, given)
        self.found |= usable
        paths: dict[Any, list[Path]] = {}
        for path, value in usable.items():
            if not is_blank(value) and (function == RUN or isinstance(value, str)):
                paths.setdefault(value, []).append(path)
        if self._is_sure_to_repeat(caller, call, list(usable.values())):
            self._fatal(_runs_itself(caller, call, function))
            return []
        if len(self._open) >= limits.PLAY_DEFINITIONS:
            limit = f"the limit of {limits.PLAY_DEFINITIONS} levels"
            self._fatal(caller.refuse(call, f"texts run each other past {limit}"))
            return []
        return [_Cell(value, tuple(found)) for value, found in paths.items()]

    def _fatal(self, mistake: InputError) -> None:
        """Notes a mistake that stands even if its text makes sense in another place."""
        self._mistakes[mistake.problems] = list(mistake.problems)

    def _is_sure_to_repeat(self, caller: Translator, call: ast.Call, values: list[Any]) -> bool:
        """Whether a call in a text can only lead back to a text that is being carried out."""
        if not self._open:
            return False
        if len(values) == 1:
            return any(values[0] == each.value for each in self._open)
        names = [node for node in caller.parsed.nodes() if isinstance(node, ast.Name)]
        changed = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        used = {node.id for node in ast.walk(call.args[0]) if isinstance(node, ast.Name)}
        is_steady = used - {"rules"} <= caller.visible - changed
        return is_steady and ast.dump(call) == ast.dump(self._open[-1].call)

    def _no_texts(
        self, caller: Translator, call: ast.Call, function: str, given: dict[Path, Any]
    ) -> InputError:
        argument = call.args[0]
        keys = self._origins.keys_beside(caller.parsed.text, call)
        if isinstance(argument, ast.Attribute) and keys and argument.attr not in keys:
            message = f"{ast.unparse(argument.value)} has no {argument.attr} in any row under rules"
            return caller.refuse(argument, message, suggest(argument.attr, keys))
        message = f"{function} takes a text that is kept under `rules`"
        hint = f"write it there, as in {function}(rules.bonus) or {function}(card.effect)"
        if given:
            path, value = next(iter(given.items()))
            message += (
                f", but {path_name(path)} is a {'map' if isinstance(value, dict) else 'list'}"
            )
            hint = f"name the part that holds the text, as in {function}(card.effect)"
        return caller.refuse(argument, message, hint)

    def _parts(
        self, value: Any, path: Path, mode: Literal["eval", "exec"], caller: Translator
    ) -> list[Parsed]:
        """Parses the text at a path, or each text of the list there."""
        if isinstance(value, tuple):
            items = [(item, (*path, at)) for at, item in enumerate(value) if not is_blank(item)]
            return [part for item in items for part in self._parts(*item, mode, caller)]
        if (path, mode) not in self._parsed:
            text = self._text(value, path, caller)
            if not isinstance(value, str):
                hint = "write a statement such as score += 1, or leave it blank"
                raise error(f"run cannot carry out {worded(value)}", text.place, hint)
            self._parsed[path, mode] = Parsed(text, mode, is_cell=True)
        parsed = self._parsed[path, mode]
        self._size += len(parsed.text) + 1
        for node in parsed.nodes():
            # A mistake in a definition is its own, so it is found before this text is tried.
            if isinstance(node, ast.Name) and node.id in self._names.definitions:
                with self._apart(), suppress(RuleError):
                    self._names.reads_of(node.id)
        return [parsed]

    @contextmanager
    def _apart(self) -> Iterator[None]:
        problems = self._names.problems
        known = len(problems)
        yield
        if found := problems[known:]:
            del problems[known:]
            self._fatal(InputError(*found))

    def may_hold_players(self, parameter: str) -> bool:
        return self._origins.may_hold_players(parameter)

    def place_of(self, path: Path) -> Place | None:
        """Where the value at a path into `rules` is written."""
        return (
            as_written(self._written, path, "", self._play.place).place if self._written else None
        )

    def _text(self, value: object, path: Path, caller: Translator) -> Scalar:
        return as_written(self._written, path, shown(value), caller.parsed.text.place)

    def _attempt(
        self, cell: _Cell, call: ast.Call, write: Callable[[Sequence[Path]], Any], is_only: bool
    ) -> Any:
        """What `write` makes of a text in this place, or else its first mistake here."""
        if self._size > limits.PLAY_TEXTS_SIZE:
            limit = f"the limit of {limits.PLAY_TEXTS_SIZE:,} characters"
            message = f"the texts to run, counted for each place that calls them, are over {limit}"
            hint = "call them from fewer places, or give shared parts names under `define`"
            place = self.place_of(cell.paths[0]) or self._play.place
            return self._mistakes.setdefault("size", [Problem(message, place, hint)])[0]
        made, found = self._tried(cell, call, write, cell.paths)
        key, errors = (cell.value, _name_of(call)), [p for p in found if p.severity == "error"]
        if not errors:
            self._mistakes[key] = []
            if found:
                self._fatal(InputError(*found))
            return made
        if is_only or key not in self._mistakes:
            for at in range(1, min(len(cell.paths), limits.PLAY_TEXT_REPEATS_REPORTED)):
                found += self._tried(cell, call, write, cell.paths[at:])[1]
            self._mistakes[tuple(found) if is_only else key] = found
        return errors[0]

    def _tried(
        self,
        cell: _Cell,
        call: ast.Call,
        write: Callable[[Sequence[Path]], Any],
        paths: Sequence[Path],
    ) -> tuple[Any, list[Problem]]:
        problems, made = self._names.problems, None
        known = len(problems)
        self._open.append(_Open(cell.value, call))
        try:
            made = write(paths)
        except InputError as mistake:
            problems += mistake.problems
        finally:
            self._open.pop()
        found = problems[known:]
        del problems[known:]
        return made, found

    def _is_among(self, cells: Iterable[_Cell]) -> str:
        texts = FrozenMap({cell.value: cell.value for cell in cells})
        return f"{local(_TEXT)} in {self._names.constant(texts)}"


def _name_of(call: ast.Call) -> str:
    return ast.unparse(call.func)


def _calls(parsed: Parsed, function: str) -> bool:
    return any(isinstance(node, ast.Call) and _name_of(node) == function for node in parsed.nodes())


def _calling(name: str, function: Function, given: str, state: Callable[[str], str]) -> str:
    seen, reads = map(local, function.parameters[1:]), map(state, sorted(function.body.reads))
    return f"d_{name}({', '.join([given, *seen, *reads])})"


def _runs_itself(caller: Translator, call: ast.Call, function: str) -> InputError:
    what = "effect runs itself" if function == RUN else "value is worked out from itself"
    hint = f"to copy another card, leave those that copy out of what {function} is given"
    if function == RUN:
        hint += ", or run it in an action"
    return caller.refuse(call, f"this {what}, and would never end", hint)
