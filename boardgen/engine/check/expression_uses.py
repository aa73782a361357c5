"""Finds what one expression does with the values under `rules`, by abstract interpretation.

An expression's abstract value is its `Sources`: all that it may give. Each operation records a
`Use` of its operands. `value_uses.py` applies this to the whole of `play`.
"""

import ast
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from boardgen.base.problems import Place
from boardgen.engine.check.value_sources import (
    NUMBER,
    UNKNOWN,
    BuiltCollection,
    Computed,
    Literal,
    Route,
    RulesPath,
    Source,
    Sources,
    Wildcard,
    WrittenRules,
    container,
    items_of,
    routed,
    union,
)
from boardgen.engine.language.names import PLAYERS, Definition, Names
from boardgen.engine.language.syntax import Parsed
from boardgen.layout.yaml.sheet_nodes import PlayedRow
from boardgen.layout.yaml.tree import Map, Seq

_MOST_WORK = 400_000
_LONGEST_PATH = 8
NOTHING: Sources = frozenset()
GIVEN: dict[str, Sources] = {
    "rules": frozenset({RulesPath()}),
    "seat": frozenset({Computed.SEAT}),
    "first": frozenset({Computed.SEAT}),
    "round_number": NUMBER,
    "in_play": container(frozenset({Computed.SEAT})),
    PLAYERS: container(frozenset({Computed.PLAYER})),
    "others": container(frozenset({Computed.PLAYER})),
}
Scope = dict[str, Sources]
"""Picks, parameters, loop variables and the working values of a `do`."""


class Role(Enum):
    """What an expression does with a value."""

    NUMBER = "does sums with it"
    DIVISOR = "divides by it"
    WHOLE = "counts from or to it"
    COUNT = "repeats something so many times"
    DICE = "throws or draws so many"
    SEATS = "seats so many players"
    OPERAND = "adds, multiplies or orders it, with something of an unknown kind"
    ITEMS = "goes through it, or looks for something in it"
    LIST = "picks or draws from it, or joins it to a list"
    FACES = "throws a die with these faces"
    HOLDER = "looks up a key that play decides. The detail is whether that is a seat"
    HAS = "looks up the key in the detail"
    MAY_HAVE = "gets the key in the detail, if it is there"
    KEY = "looks it up in the map that is the detail"
    CONDITION = "takes it for true or false. The detail is whether nothing else can make it false"
    EQUALS_NUMBER = "tests whether it equals a number. The detail is whether that is all it tests"
    EQUALS = "tests whether it equals something else. The detail is that, if it is a known word"
    BOUNDED = "tests whether it is more or less than a given number"


class Use(NamedTuple):
    """One place in `play` that uses a value in a role."""

    source: RulesPath | Literal | BuiltCollection
    """A value under `rules`; or one that is written in `play`, unless that is a number."""
    role: Role
    detail: Any
    place: Place
    line: Place
    """Where the engine reports a failure of this use: its expression, or its statement."""
    caller: Place
    """The same, outside any definition."""


class TooTangledError(Exception):
    """To follow the values any further would take too long."""


class ExpressionUses(ABC):
    """Follows expressions. A subclass goes through `play`, and says where each one is."""

    def __init__(
        self, rules: WrittenRules, definitions: dict[str, Definition], place: Place
    ) -> None:
        self.uses: list[Use] = []
        self.tested_words: set[object] = set()
        """The words and numbers that `play` tests for."""
        self.has_switch = False
        """Whether a value under `rules` may turn a part of `play` off for good."""
        self.player_keys: dict[Place, str] = {}
        """Each place that looks up a value of a player, as `foe.life` does, with its key."""
        self._rules, self._definitions = rules, definitions
        self._state: defaultdict[str, Sources] = defaultdict(frozenset)
        self._fixed = Names(None, {}, definitions, lambda name: (), []).fixed
        self._line = self._caller = place
        self._parsed: Parsed | None = None
        self._work = 0

    @abstractmethod
    def _defined(self, name: str, arguments: tuple[Sources, ...]) -> Sources:
        """What an entry of `define` may give for these arguments."""

    @abstractmethod
    def _carry_out(self, texts: Sources, are_statements: bool, scope: Scope) -> None:
        """Follow the texts under `rules` that `run` or `value` is given."""

    def _bind(self, target: ast.expr, value: Sources, scope: Scope) -> None:
        """Give the names after `for` their sources."""
        if isinstance(target, ast.Name):
            scope[target.id] = value
        for index, part in enumerate(getattr(target, "elts", ())):
            parts = (
                each.then(index) if isinstance(each, RulesPath) else Computed.UNKNOWN
                for each in value
            )
            self._bind(part, frozenset(parts), scope)

    def _place(self, node: ast.AST) -> Place:
        assert self._parsed
        return self._parsed.place_of(node)

    def _note(self, node: ast.AST, sources: Sources, role: Role, detail: object = None) -> None:
        """Record a use of each source that is written down, and so could be a mistake."""
        for source in sources:
            if isinstance(source, RulesPath):
                if source.route is Route.COMBINED and role is not Role.NUMBER:
                    continue
                self.has_switch |= source.is_fixed and role in (Role.CONDITION, Role.EQUALS)
            elif isinstance(source, Computed) or not source.place or _kind_of(source) is int:
                continue
            self.uses.append(Use(source, role, detail, self._place(node), self._line, self._caller))

    def _note_player_key(self, node: ast.expr, holders: Sources, key: str) -> None:
        if holders == {Computed.PLAYER}:
            self.player_keys[self._place(node)] = key

    def _used(self, node: ast.expr, scope: Scope, role: Role) -> Sources:
        self._note(node, sources := self._value(node, scope), role)
        return sources

    def _condition(self, node: ast.expr, scope: Scope, is_whole: bool = False) -> Sources:
        """Follow a condition. `is_whole` says that this part alone can decide it."""
        if isinstance(node, ast.BoolOp):
            is_whole &= isinstance(node.op, ast.And)
            return union(self._condition(part, scope, is_whole) for part in node.values)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            self._condition(node.operand, scope, is_whole)
            return NUMBER
        self._tested(node, sources := self._value(node, scope), is_whole)
        return sources

    def _tested(self, node: ast.expr, sources: Sources, is_whole: bool) -> None:
        self._note(node, sources, Role.CONDITION, is_whole and len(sources) == 1)

    def _value(self, node: ast.expr, scope: Scope) -> Sources:
        sources = self._sources(node, scope)
        self._work += 1 + len(sources)
        if self._work > _MOST_WORK:
            raise TooTangledError
        return sources

    def _sources(self, node: ast.expr, scope: Scope) -> Sources:
        match node:
            case ast.Constant(value):
                return frozenset({Literal(value, self._place(node))})
            case ast.Name(name):
                return self._named(name, scope)
            case ast.Subscript(whole, ast.Slice(lower, upper, step)):
                for bound in filter(None, (lower, upper, step)):
                    self._used(bound, scope, Role.WHOLE)
                return container(items_of(self._used(whole, scope, Role.ITEMS)))
            case ast.Subscript(whole, key):
                return self._part(whole, key, self._value(key, scope), scope)
            case ast.Attribute(whole, name):
                return self._part(whole, node, frozenset({Literal(name)}), scope)
            case ast.Call(ast.Name(name), arguments, options):
                return self._call(name, arguments, options, scope)
        found = self._operation(node, scope)
        return self._collection(node, scope) if found is None else found

    def _operation(self, node: ast.expr, scope: Scope) -> Sources | None:
        match node:
            case ast.BinOp(left, operator, right):
                return self._arithmetic(operator, left, right, scope)
            case ast.UnaryOp(ast.Not(), operand):
                self._condition(operand, scope)
                return NUMBER
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                return frozenset({Literal(-number)})
            case ast.UnaryOp(_, operand):
                self._used(operand, scope, Role.NUMBER)
                return NUMBER
            case ast.BoolOp(operator, [*tests, last]):
                tested = union(self._condition(test, scope) for test in tests)
                kept = tested if isinstance(operator, ast.Or) else UNKNOWN
                return kept | self._value(last, scope)
            case ast.Compare(left, operators, rights):
                for sides in zip([left, *rights], operators, rights, strict=False):
                    self._compare(*sides, scope)
                return NUMBER
            case ast.IfExp(test, body, otherwise):
                self._condition(test, scope, is_whole=True)
                return self._value(body, scope) | self._value(otherwise, scope)
        return None

    def _collection(self, node: ast.expr, scope: Scope) -> Sources:
        match node:
            case ast.List(items) | ast.Tuple(items):
                return container(self._all(items, scope))
            case ast.Dict(keys, values):
                return container(self._all(values, scope), self._all(filter(None, keys), scope))
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                return container(self._value(item, self._looping(loops, scope)))
            case ast.DictComp(key, item, loops):
                inner = self._looping(loops, scope)
                return container(self._value(item, inner), self._value(key, inner))
        return UNKNOWN

    def _all(self, nodes: Iterable[ast.expr], scope: Scope) -> Sources:
        return union(self._value(node, scope) for node in nodes)

    def _looping(self, loops: list[ast.comprehension], outer: Scope) -> Scope:
        scope = dict(outer)
        for loop in loops:
            self._bind(loop.target, items_of(self._used(loop.iter, scope, Role.ITEMS)), scope)
            for test in loop.ifs:
                self._condition(test, scope, is_whole=True)
        return scope

    def _named(self, name: str, scope: Scope) -> Sources:
        for names in (scope, self._state, GIVEN):
            if name in names:
                return names[name]
        if name in self._definitions:
            return self._defined(name, ())
        if (value := self._fixed(name, UNKNOWN)) is UNKNOWN:
            return UNKNOWN
        return container(NUMBER) if isinstance(value, tuple) else frozenset({Literal(value)})

    def _part(
        self, whole: ast.expr, key: ast.expr, keys: Sources, scope: Scope, role: Role = Role.HAS
    ) -> Sources:
        """What a look-up such as `whole[key]` or `whole.key` may give."""
        found: set[Source] = set()
        known = [each.value for each in keys if isinstance(each, Literal)]
        holders = self._value(whole, scope)
        if role is Role.HAS and len(known) == len(keys) == 1:
            self._note_player_key(key, holders, str(known[0]))
        for source in holders:
            holder = frozenset({source})
            if isinstance(source, BuiltCollection):
                found |= source.values
                if source.keys and role is Role.HAS:
                    self._note(key, keys, Role.KEY, source)
            elif source is Computed.PLAYER and len(known) == 1:
                found |= self._named(str(known[0]), {})
            elif not isinstance(source, RulesPath) or len(source.steps) >= _LONGEST_PATH:
                found |= NOTHING if source == Literal(None) else UNKNOWN
            elif len(known) == len(keys) == 1:
                self._note(whole, holder, role, known[0])
                found.add(source.then(known[0]))
            elif any(isinstance(row.node, PlayedRow) for row in self._rules.at(source.steps)[:1]):
                found |= self._cells(source, keys)
            else:
                found.add(source.then(Wildcard.VALUE))
                as_holder = Role.HOLDER if role is Role.HAS else Role.ITEMS
                self._note(whole, holder, as_holder, keys == GIVEN["seat"])
                self._note(key, keys, Role.KEY if role is Role.HAS else Role.EQUALS, source)
        return frozenset(found)

    def _cells(self, rows: RulesPath, keys: Sources) -> Sources:
        """What `card[colour]` may give: the cells of the columns that the key is known to name."""
        paths = (each.steps for each in keys if isinstance(each, RulesPath))
        words = [each.value for steps in paths for each in self._rules.at(steps)]
        words += (each.value for each in keys if isinstance(each, Literal))
        named = {rows.then(word) for word in words if isinstance(word, str | int)}
        return frozenset(path for path in named if self._rules.at(path.steps)) or UNKNOWN

    def _call(
        self, name: str, arguments: list[ast.expr], options: list[ast.keyword], scope: Scope
    ) -> Sources:
        if (defined := self._definitions.get(name)) and (defined.parameters or not arguments):
            return self._defined(name, tuple(self._value(each, scope) for each in arguments))
        match name, arguments:
            case "range", _:
                for bound in arguments:
                    self._used(bound, scope, Role.COUNT if len(arguments) == 1 else Role.WHOLE)
                return container(NUMBER)
            case "min" | "max", [first, *others]:
                sides = [(each, self._value(each, scope)) for each in arguments if others]
                found = self._ordered(sides or [(first, self._items(first, scope))])
                return found | self._all((option.value for option in options), scope)
            case "list" | "sorted" | "unique", [items]:
                return container(self._items(items, scope))
            case "without" | "within", [items, others]:
                ours, theirs = self._items(items, scope), self._items(others, scope)
                self._equal(items, ours, others, theirs)
                return container(ours) if name == "without" else NUMBER
            case "subsets", [items, *size]:
                for each in size:
                    self._used(each, scope, Role.WHOLE)
                return container(container(items_of(self._used(items, scope, Role.LIST))))
            case "get", [whole, key, *default]:
                found = self._part(whole, key, self._value(key, scope), scope, Role.MAY_HAVE)
                return found | (self._all(default, scope) or {Literal(None)})
        return self._call_on_cards(name, arguments, options, scope)

    def _call_on_cards(
        self, name: str, arguments: list[ast.expr], options: list[ast.keyword], scope: Scope
    ) -> Sources:
        match name, arguments:
            case "deck_of" | "where", [holder]:
                cards = self._cards(self._used(holder, scope, Role.ITEMS))
                for option in options:
                    wanted = self._value(option.value, scope)
                    if isinstance(option.value, ast.List):
                        wanted = items_of(wanted)
                    self._equal(option.value, _column(cards, option.arg), option.value, wanted)
                return container(cards)
            case "column", [holder, ast.Constant(key)]:
                return container(_column(self._cards(self._used(holder, scope, Role.ITEMS)), key))
            case "run" | "value", [text]:
                self._carry_out(self._value(text, scope), name == "run", scope)
                return UNKNOWN
        return self._call_for_number(name, arguments, scope)

    def _cards(self, holders: Sources) -> Sources:
        """The rows of these maps, and the items of these lists."""
        found: set[Source] = set()
        for each in holders:
            if isinstance(each, RulesPath):
                parts = self._rules.at(each.then(Wildcard.VALUE).steps)
                # The engine names a row that has no name, and reads {gold: 3} as three cards.
                is_of_rows = all(
                    isinstance(part.node, Map) and part.follow("name") for part in parts
                )
                found |= {each.then(Wildcard.VALUE)} if is_of_rows else UNKNOWN
            else:
                found |= each.values if isinstance(each, BuiltCollection) else UNKNOWN
        return frozenset(found)

    def _call_for_number(self, name: str, arguments: list[ast.expr], scope: Scope) -> Sources:
        match name, arguments:
            case "abs", [number]:
                self._used(number, scope, Role.NUMBER)
            case "len", [items]:
                self._used(items, scope, Role.ITEMS)
            case "sum", [items]:
                self._note(items, self._items(items, scope), Role.NUMBER)
            case "any" | "all", [items]:
                self._tested(items, self._items(items, scope), is_whole=True)
            case "count", [items, item]:
                self._equal(items, self._items(items, scope), item, self._value(item, scope))
            case _:
                self._all(arguments, scope)
                return UNKNOWN
        return NUMBER

    def _items(self, node: ast.expr, scope: Scope) -> Sources:
        return items_of(self._used(node, scope, Role.ITEMS))

    def _arithmetic(
        self, operator: ast.operator, left: ast.expr, right: ast.expr, scope: Scope
    ) -> Sources:
        """The result of arithmetic, where + and * also join and repeat lists and texts."""
        if not isinstance(operator, ast.Add | ast.Mult):
            self._used(left, scope, Role.NUMBER)
            is_division = isinstance(operator, ast.Div | ast.FloorDiv | ast.Mod)
            self._used(right, scope, Role.DIVISOR if is_division else Role.NUMBER)
            return NUMBER
        sides = [(left, self._value(left, scope)), (right, self._value(right, scope))]
        both, kinds = sides[0][1] | sides[1][1], [self._kind(sources) for _, sources in sides]
        if isinstance(operator, ast.Mult):
            if list in kinds:
                self._note(*sides[1 - kinds.index(list)], Role.COUNT)
                self._note(*sides[kinds.index(list)], Role.OPERAND)
                return routed(sides[kinds.index(list)][1], Route.STORED)
            for side in sides:
                self._note(*side, Role.NUMBER if kinds == [int, int] else Role.OPERAND)
            paths = frozenset(each for each in both if isinstance(each, RulesPath))
            return NUMBER if kinds == [int, int] else routed(paths, Route.COMBINED) | UNKNOWN
        if self._common_kind(sides) is not list:
            return self._ordered(sides)
        for side in sides:
            self._note(*side, Role.LIST)
        return container(items_of(both))

    def _ordered(self, sides: list[tuple[ast.expr, Sources]]) -> Sources:
        """The result of adding or ordering some values, which must all be of one kind."""
        are_numbers = self._common_kind(sides) is int
        for side in sides:
            self._note(*side, Role.NUMBER if are_numbers else Role.OPERAND)
        return NUMBER if are_numbers else routed(union(side[1] for side in sides), Route.COMBINED)

    def _compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr, scope: Scope) -> None:
        ours = self._value(left, scope)
        if isinstance(operator, ast.In | ast.NotIn):
            self._equal(left, ours, right, self._items(right, scope))
            return
        theirs = self._value(right, scope)
        self.has_switch |= len(ours) == len(theirs) == 1 and all(
            (isinstance(each, RulesPath) and each.is_fixed) or isinstance(node, ast.Constant)
            for node, (each,) in ((left, ours), (right, theirs))
        )
        if isinstance(operator, ast.Eq | ast.NotEq | ast.Is | ast.IsNot):
            self._equal(left, ours, right, theirs)
            return
        self._ordered([(left, ours), (right, theirs)])
        for node, sources, other in ((left, ours, right), (right, theirs, left)):
            self._note(node, sources if isinstance(other, ast.Constant) else NOTHING, Role.BOUNDED)

    def _equal(self, left: ast.expr, ours: Sources, right: ast.expr, theirs: Sources) -> None:
        for node, sources, others in ((left, ours, theirs), (right, theirs, ours)):
            words = [each.value for each in others if isinstance(each, Literal)]
            if Computed.NUMBER not in others:
                self.tested_words.update(words)
            is_sure = all(map(_is_one_value, sources)) and self._is_number_of_play(others)
            if is_sure or self._own_kind(others) is int:
                self._note(node, sources, Role.EQUALS_NUMBER, is_sure)
                self._note(node, sources if len(words) == len(others) else NOTHING, Role.BOUNDED)
                continue
            for word in words or [None]:
                self._note(node, sources, Role.EQUALS, word)

    # Kinds: int stands for any number, list for a list or map, and None for what is not known.

    def _common_kind(self, sides: list[tuple[ast.expr, Sources]]) -> type | None:
        """The kind that all sides should have. What `play` makes outweighs what `rules` has."""
        own = {self._own_kind(sources) for _, sources in sides} - {None}
        if own:
            return own.pop() if len(own) == 1 else None
        kinds = [self._kind(sources) for _, sources in sides]
        return next((kind for kind in (list, int) if kind in kinds), None)

    def _is_number_of_play(self, sources: Sources) -> bool:
        """Whether these give nothing but numbers, and are more than one value under `rules`."""
        paths = [each for each in sources if isinstance(each, RulesPath)]
        values = [each.value for path in paths for each in self._rules.at(path.steps)]
        made = [each for each in sources - {Literal(None)} if not isinstance(each, RulesPath)]
        kinds = {_kind_of(each) for each in (*values, *made)}
        return kinds == {int} and bool(made or not all(each.is_fixed for each in paths))

    def _own_kind(self, sources: Sources) -> type | None:
        made = (each for each in sources if not isinstance(each, RulesPath))
        kinds = {_kind_of(each) for each in made if each != Literal(None)}
        return kinds.pop() if len(kinds) == 1 else None

    def _kind(self, sources: Sources) -> type | None:
        """The kind of some sources. If all are under `rules`, it is that of at least half."""
        paths = [each for each in sources if isinstance(each, RulesPath)]
        if len(paths) < len(sources):
            return self._own_kind(sources)
        kinds = [_kind_of(each.value) for path in paths for each in self._rules.at(path.steps)[:50]]
        return next((kind for kind in (int, list) if 0 < len(kinds) <= 2 * kinds.count(kind)), None)


def _column(cards: Sources, key: object) -> Sources:
    cells = (each.then(key) if isinstance(each, RulesPath) else Computed.UNKNOWN for each in cards)
    return frozenset(cells)


def _is_one_value(source: Source) -> bool:
    """Whether this is a single value under `rules`, by whatever route it has come."""
    return isinstance(source, RulesPath) and RulesPath(source.steps).is_fixed


def _kind_of(source: object) -> type | None:
    value = source.value if isinstance(source, Literal) else source
    if isinstance(value, int | float) or value in (Computed.NUMBER, Computed.SEAT):
        return int
    if isinstance(value, BuiltCollection | Seq | Map):
        return list
    return str if isinstance(value, str) else None
