"""Checking the expressions, statements and texts of `play`, one at a time."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.engine.expressions.names import PLAYERS, Definition, Names, variable
from boardgen.engine.expressions.statements import Line, Statements
from boardgen.engine.expressions.syntax import Parsed
from boardgen.engine.expressions.translator import Translator
from boardgen.engine.expressions.values import map_key, typed
from boardgen.engine.rules import Block, Expression, Function, Wording
from boardgen.layout.tree import Map, Node, Null, Scalar, Seq

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


def is_formula(item: Scalar) -> bool:
    """In a YAML list or map a word is text, as under `rules`; `rules.x` and `len(x)` are not."""
    return bool(re.search(r"\brules[.\[]|\w[(\[]| [-+*/] ", item))


class Parts:
    """Mistakes go to `problems`, and what held them reads as null, so that all are found."""

    def __init__(
        self,
        rules: Any,
        scopes: dict[str, str],
        definitions: dict[str, Definition],
        problems: list[Problem],
    ) -> None:
        self.names = Names(rules, scopes, definitions, self._reads_of)
        self.problems = problems
        self.functions: dict[str, Function] = {}
        self._being_read: list[str] = []

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except InputError as mistake:
            self.problems += mistake.problems

    def function(self, name: str) -> Function:
        if name not in self.functions:
            parameters, body = self.names.definitions[name]
            self._being_read.append(name)
            self.functions[name] = Function(parameters, self.value(body, parameters))
            self._being_read.pop()
        return self.functions[name]

    def _reads_of(self, name: str, used_at: Place) -> list[str]:
        if name in (chain := self._being_read):
            circle = " > ".join([*chain[chain.index(name) :], name])
            raise error(f"a definition cannot use itself: {circle}", used_at)
        if len(chain) >= limits.PLAY_DEFINITIONS:
            limit = f"the limit of {limits.PLAY_DEFINITIONS} levels"
            raise error(f"definitions use each other past {limit}", used_at)
        return sorted(self.function(name).body.reads)

    def optional(self, node: Node | None, visible: Iterable[str] = ()) -> Expression | None:
        return None if node is None else self.value(node, visible)

    def value(
        self, node: Node, visible: Iterable[str] = (), read: set[str] | None = None
    ) -> Expression:
        """An expression, or a YAML list or map. The visible names that it uses go to `read`."""
        with self.noting():
            if isinstance(node, Map | Seq):
                return self._data(node, visible)
            if isinstance(node, Null) or not node:
                return self._constant(None if isinstance(node, Null) else "", node.place)
            translator = Translator(self.names, Parsed(node, "eval"), visible)
            code = translator.code(translator.parsed.tree)
            if read is not None:
                read |= translator.locals_read
            return Expression(code, frozenset(translator.reads), node.place, " ".join(node.split()))
        return self._constant(None, node.place)

    def _constant(self, value: object, place: Place) -> Expression:
        return Expression(self.names.constant(value), frozenset(), place)

    def _data(self, node: Node, visible: Iterable[str]) -> Expression:
        if isinstance(node, Scalar):
            if isinstance(node, Null) or is_formula(node):
                return self.value(node, visible)
            return self._constant(typed(node), node.place)
        if isinstance(node, Seq):
            return self.listed([self._data(item, visible) for item in node], node.place)
        items = {key: self._data(item, visible) for key, item in node.items()}
        pairs = (f"{self.names.constant(map_key(k))}: {item.code}" for k, item in items.items())
        reads = frozenset().union(*(item.reads for item in items.values()))
        return Expression(f"sized(FrozenMap({{{', '.join(pairs)}}}))", reads, node.place)

    def listed(self, items: list[Expression], place: Place) -> Expression:
        code = f"sized(({''.join(f'{item.code}, ' for item in items)}))" if items else "()"
        return Expression(code, frozenset().union(*(item.reads for item in items)), place)

    def statements(
        self, node: Node | None, visible: Iterable[str] = (), sees_players: bool = False
    ) -> list[Statements]:
        """A `do`: one text, or a list of them. Each sees the names that those before it set."""
        found: list[Statements] = []
        for text in [] if node is None else node if isinstance(node, Seq) else [node]:
            with self.noting():
                if not isinstance(text, Scalar):
                    hint = "write `do: |`, and the statements on the lines below it"
                    raise error("statements belong here", text.place, hint)
                names = {*visible, *(name for earlier in found for name in earlier.helpers)}
                found.append(self._statements(Parsed(text, "exec"), names, sees_players))
        return found

    def _statements(self, parsed: Parsed, visible: set[str], sees_players: bool) -> Statements:
        if not sees_players:
            plain = Statements(Translator(self.names, parsed, visible))
            if PLAYERS not in plain.translator.reads:
                return plain
        translator = Translator(self.names, parsed, visible, self._through_players)
        translator.reads.add(PLAYERS)
        return Statements(translator)

    def _through_players(self, name: str) -> str:
        """Where `players` may be changed, bare names must read and write the same values."""
        if self.names.scopes.get(name) == "player":
            return f"{variable(PLAYERS)}[{variable('seat')}][{name!r}]"
        return variable(name)

    def block(self, parts: list[Statements], read_later: set[str]) -> Block:
        """`read_later` holds the names that the `then` after it uses."""
        read = read_later.union(*(part.translator.locals_read for part in parts))
        lines: list[Line] = []
        inputs: dict[str, set[str]] = {}
        for part in parts:
            with self.noting():
                part.check_helpers(read)
            shares = PLAYERS in part.translator.reads
            lines += [SHOW_PLAYERS] * shares + part.lines + [KEEP_PLAYERS] * shares
            for name, reads in part.inputs.items():
                inputs.setdefault(name, set()).update(reads)
        return Block(lines, frozenset().union(*(part.translator.reads for part in parts)), inputs)

    def wording(self, text: Scalar, visible: Iterable[str] = ()) -> Wording:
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
                place = text.place_at(match.start())
                self.problems.append(Problem(f"this {match[0]} has no partner", place, hint))
        return [*parts, text[position:]]


SHOW_PLAYERS, KEEP_PLAYERS = Line(0, "<show players>"), Line(0, "<keep players>")
"""Stand around statements that use `players`. The compiler knows the code for them."""
