"""Checks the expressions, statements and texts of `play`, and translates them to Python."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.engine.language.meter import RuleError
from boardgen.engine.language.names import (
    PLAYERS,
    Definition,
    Names,
    check_name,
    signature,
    variable,
)
from boardgen.engine.language.statements import CodeLine, Statements, unread_temporaries
from boardgen.engine.language.syntax import Parsed, nodes_of
from boardgen.engine.language.translator import Translator
from boardgen.engine.language.values import map_key, typed, typed_entry
from boardgen.engine.rules import Block, Expression, Function, Wording, read_by
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_LOOKS_UP = re.compile(r"\brules[.\[]|^-?[a-z_]\w*[(\[]")
_OPERATOR = re.compile(r" (?:[-+*/%<>]|//|[=!<>]=|if) ")


def is_formula(item: Scalar) -> bool:
    """Whether a value in a YAML list or map is an expression, such as `len(x)`, and not text."""
    if _LOOKS_UP.search(item):
        return True
    return not item[:1].isupper() and bool(_OPERATOR.search(item) and nodes_of(item))


class ExpressionReader:
    """Compiles YAML nodes to code. Mistakes go to `problems`, so that one run finds them all."""

    def __init__(self, rules: Any, problems: list[Problem]) -> None:
        self.names = Names(rules, {}, {}, self._reads_of, problems)
        self.problems = problems
        self.functions: dict[str, Function] = {}
        self._being_read: list[str] = []
        self._levels: dict[str, int] = {}
        """For each definition, the length of the longest chain of definitions that it uses."""

    def refuse(self, message: str, place: Place, hint: str = "") -> None:
        self.problems.append(Problem(message, place, hint))

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Catch a mistake and add it to `problems`, so that reading can go on."""
        try:
            yield
        except InputError as mistake:
            self.problems += mistake.problems

    def check_new_name(self, name: str, place: Place) -> None:
        check_name(name, place)
        scopes = self.names.scopes
        if name in self.names.maps:
            raise error(f"{name} is under maps already", place, "choose another name")
        if name in scopes or name in self.names.definitions:
            where = f"under state: {scopes[name]}" if name in scopes else "under define"
            raise error(f"{name} is {where} already", place, "choose another name")

    def define(self, key: str, body: Node | None, place: Place) -> None:
        """Declare an entry of `define`. Its body is read when `function` is first asked for it."""
        with self.noting():
            if not (head := signature(key)) or body is None:
                raise error(f"{key} cannot be defined", place, "write name: or name(a, b):")
            name, parameters = head
            self.check_new_name(name, place)
            for parameter in parameters:
                check_name(parameter, place)
            if len(set(parameters)) < len(parameters):
                raise error(f"{key} has two parameters of one name", place)
            self.names.definitions[name] = Definition(parameters, body)

    def function(self, name: str) -> Function:
        """An entry of `define`, checked."""
        if name not in self.functions:
            parameters, body = self.names.definitions[name]
            self._being_read.append(name)
            self._levels[name] = 0
            try:
                self.functions[name] = Function(parameters, self.body(body, parameters))
            finally:
                self._being_read.pop()
        return self.functions[name]

    def body(self, node: Node, parameters: Iterable[str]) -> Expression:
        """Compile the body of a definition. A subclass may allow more here than in `value`."""
        return self.value(node, parameters)

    def _reads_of(self, name: str) -> list[str]:
        """The state that a definition reads. Raises RuleError for a circle or a long chain."""
        if name in (chain := self._being_read):
            circle = " > ".join([*chain[chain.index(name) :], name])
            raise RuleError(f"a definition cannot use itself: {circle}")
        if len(chain) + self._levels.get(name, 0) >= limits.PLAY_DEFINITIONS:
            limit = f"the limit of {limits.PLAY_DEFINITIONS} levels"
            raise RuleError(f"definitions use each other past {limit}")
        reads = self.function(name).body.reads
        if chain:
            self._levels[chain[-1]] = max(self._levels[chain[-1]], self._levels.get(name, 0) + 1)
        return sorted(reads)

    def optional(self, node: Node | None, visible: Iterable[str] = ()) -> Expression | None:
        return None if node is None else self.value(node, visible)

    def value(
        self, node: Node, visible: Iterable[str] = (), read: set[str] | None = None
    ) -> Expression:
        """An expression, or a YAML list or map. The visible names that it uses go to `read`."""
        with self.noting():
            if isinstance(node, Map | Seq):
                return self.item(node, visible)
            if isinstance(node, Null) or not node:
                return self._constant(None if isinstance(node, Null) else "", node.place)
            translator = Translator(self.names, Parsed(node, "eval"), visible)
            try:
                code = translator.code(translator.parsed.tree)
            except RecursionError:  # Deep expressions in a long chain of definitions.
                raise error("this is nested too deeply to be worked out", node.place) from None
            if read is not None:
                read |= translator.locals_read
            return Expression(code, frozenset(translator.reads), node.place, " ".join(node.split()))
        return self._constant(None, node.place)

    def _constant(self, value: object, place: Place) -> Expression:
        return Expression(self.names.constant(value), frozenset(), place)

    def item(self, node: Node, visible: Iterable[str], is_entry: bool = False) -> Expression:
        """A YAML list or map, or a value in one. `is_entry` says that it follows a key."""
        if isinstance(node, Scalar):
            if isinstance(node, Null) or is_formula(node):
                return self.value(node, visible)
            return self._constant((typed_entry if is_entry else typed)(node), node.place)
        if isinstance(node, Seq):
            return self._listed([self.item(item, visible) for item in node], node.place)
        items = {key: self.item(item, visible, is_entry=True) for key, item in node.items()}
        pairs = (f"{self.names.constant(map_key(k))}: {item.code}" for k, item in items.items())
        code = f"sized(FrozenMap({{{', '.join(pairs)}}}))"
        return Expression(code, read_by(items.values()), node.place)

    def list_of(self, node: Seq) -> Expression:
        """A YAML list in which each item is an expression."""
        return self._listed(list(map(self.value, node)), node.place)

    def _listed(self, items: list[Expression], place: Place) -> Expression:
        code = f"sized(({''.join(f'{item.code}, ' for item in items)}))" if items else "()"
        return Expression(code, read_by(items), place)

    def statements(
        self, node: Node | None, visible: Iterable[str] = (), sees_players: bool = False
    ) -> list[Statements]:
        """A `do`: one text, or a list of them. Each sees the names that those before it set."""
        texts: list[Parsed] = []
        for text in [] if node is None else node if isinstance(node, Seq) else [node]:
            with self.noting():
                if not isinstance(text, Scalar):
                    hint = "write `do: |`, and the statements on the lines below it"
                    raise error("statements belong here", text.place, hint)
                if not isinstance(text, Null):
                    texts.append(Parsed(text, "exec"))
        found = self._statements(texts, set(visible), sees_players)
        if not sees_players and any(PLAYERS in part.translator.reads for part in found):
            return self._statements(texts, set(visible), sees_players=True)
        return found

    def _statements(
        self, texts: list[Parsed], visible: set[str], sees_players: bool
    ) -> list[Statements]:
        found = []
        for parsed in texts:
            code_for = self._through_players if sees_players else variable
            translator = Translator(self.names, parsed, visible, code_for)
            translator.reads |= {PLAYERS} if sees_players else set()
            found.append(Statements(translator))
            visible |= found[-1].temporaries.keys()
        return found

    def _through_players(self, name: str) -> str:
        """Code for a name in a `do` that uses `players`, where both must lead to one value."""
        if self.names.scopes.get(name) == "player":
            return f"{variable(PLAYERS)}[{variable('seat')}][{name!r}]"
        return variable(name)

    def block(self, parts: list[Statements], read_later: set[str]) -> Block:
        """Joins the texts of a `do`. `read_later` holds the names that its `then` uses."""
        read = read_later.union(*(part.translator.locals_read for part in parts))
        lines: list[CodeLine] = []
        inputs: dict[str, set[str]] = {}
        self.problems += unread_temporaries(parts, read)
        calls: dict[str, set[str]] = {}
        for part in parts:
            lines += part.lines
            for name, reads in part.calls.items():
                calls.setdefault(name, set()).update(reads)
            for name, reads in part.inputs.items():
                inputs.setdefault(name, set()).update(reads)
        all_reads = frozenset().union(*(part.translator.reads for part in parts))
        return Block(lines, all_reads, inputs, calls)

    def wording(self, text: Scalar, visible: Iterable[str] = ()) -> Wording:
        """Split a text into its plain parts and its compiled `{expressions}`."""
        parts: list[str | Expression] = []
        position = 0
        for match in _BRACES.finditer(text):
            parts.append(text[position : match.start()])
            position = match.end()
            if match[1] is not None:
                inside = Scalar(match[1] or " ", text.place_at(match.start(1)))
                parts.append(self.value(inside, visible))
            elif len(match[0]) == 2:
                parts.append(match[0][0])
            else:
                hint = "write {expression}, or double a brace to print it"
                self.refuse(f"this {match[0]} has no partner", text.place_at(match.start()), hint)
        return [*parts, text[position:]]
