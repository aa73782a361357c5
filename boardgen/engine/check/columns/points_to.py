"""Follows rows and words through expressions and statements, to see which columns they read.

This is a flow-insensitive points-to analysis (Andersen, 1994). Unlike `value_uses.py`, which looks
for likely slips, it must be sound, as the revision rests on it: in doubt, every column is read.
"""

import ast
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from boardgen.base.problems import Place
from boardgen.engine.check.columns.abstract_values import (
    ANY_TEXT,
    AnyContainer,
    AnyRow,
    MadeText,
    Values,
)
from boardgen.engine.check.columns.word_uses import WordUses
from boardgen.engine.language.syntax import MOVE, Parsed, move_in
from boardgen.layout.yaml.sheet_nodes import column_key

Mode = Literal["eval", "exec"]
Locals = frozenset[tuple[str, int]]
"""The parameters and comprehension variables in sight, each with the id of what declares it."""


class ColumnRequest(NamedTuple):
    """A place that asks for a key by name, with all that it may ask it of."""

    key: str
    parsed: Parsed
    node: ast.AST
    holders: set[AnyContainer]

    @property
    def place(self) -> Place:
        return self.parsed.place_of(self.node)


class PointsTo(ABC):
    """One pass adds to what each name may hold. Passes are repeated while `has_grown`."""

    def __init__(self) -> None:
        self.has_grown = False
        self.names: defaultdict[object, Values] = defaultdict(set)
        self.parameters: dict[str, list[object]] = {}
        """For each definition and action, the names to which a call gives its values."""
        self.texts: dict[tuple[str, Mode, Locals], None] = {}
        """The texts under `rules` that `run` and `value` can reach."""
        self.requests: dict[int, ColumnRequest] = {}
        self.optional_keys: set[str] = set()
        """The keys that play tests for, with `in` or `get`, and so can do without."""
        self.word_uses = WordUses()
        self.player = AnyContainer(is_map=True)
        self._boxes: dict[tuple[object, bool], AnyContainer] = {}
        self._parsed: Parsed | None = None

    def follow(self, parsed: Parsed, scope: Locals = frozenset()) -> Values:
        """Follow an expression, and return what it may give; or follow some statements."""
        self._parsed = parsed
        if isinstance(parsed.tree, list):
            self._statements(parsed.tree, scope)
            return set()
        return self._value(parsed.tree, scope)

    def store(self, target: Parsed, values: Values) -> None:
        """Put values into what an expression names, as a draw does."""
        self._parsed = target
        self._store(target.tree, values, frozenset())

    def add(self, holder: Values, values: Values) -> None:
        if not values <= holder:
            holder |= values
            self.has_grown = True

    def container(self, site: object, is_map: bool) -> AnyContainer:
        if (site, is_map) not in self._boxes:
            self._boxes[site, is_map] = AnyContainer(is_map)
        return self._boxes[site, is_map]

    def box(self, site: object, values: Values, keys: Values | None = None) -> Values:
        """The list, or with `keys` the map, that a place makes."""
        box = self.container(site, is_map=keys is not None)
        self.add(box.rest, values)
        self.add(box.keys, keys or set())
        return {box}

    def items(self, values: Values) -> Values:
        """What a loop over these gives. A loop over a row sees every column."""
        found: Values = set()
        for each in values:
            if isinstance(each, AnyRow):
                each.is_read_whole = True
            if (
                isinstance(each, AnyContainer)
                and not isinstance(each, AnyRow)
                and each is not self.player
            ):
                found |= each.keys if each.is_map else _contents(each)
            else:
                found.add(ANY_TEXT)
        return found

    def part(self, holders: Values, keys: Values, is_fixed: bool = False) -> Values:
        """What `holder[key]` may give. A key that `is_fixed` is one word, and so no number."""
        found: Values = set()
        for holder in holders:
            if holder is self.player:
                found.update(*(self.names[name] for name in self._player_keys(keys)))
            elif isinstance(holder, AnyContainer):
                found |= holder.rest
                fields = holder.fields.keys()
                named = words_of(keys) & fields if is_fixed else fields
                found.update(*(holder.fields[name] for name in named))
                if isinstance(holder, AnyRow):
                    found.update(*map(holder.column, _headings(holder, keys, is_fixed)))
            elif not is_fixed or isinstance(holder, MadeText):
                found.add(ANY_TEXT)
        return found

    def _player_keys(self, keys: Values) -> Iterable[object]:
        return list(self.names) if any(isinstance(k, MadeText) for k in keys) else words_of(keys)

    # Statements.

    def _statements(self, body: list[ast.stmt], scope: Locals) -> None:
        for node in body:
            match node:
                case ast.Assign(targets, value):
                    for target in targets:
                        self._assign(target, value, scope)
                case ast.AugAssign(target, operator, value):
                    self._store(target, self._sum(node, target, operator, value, scope), scope)
                case ast.For(target, items, inner, otherwise):
                    self._store(target, self.items(self._value(items, scope)), scope)
                    self._statements(inner + otherwise, scope)
                case ast.If(test, inner, otherwise):
                    self._value(test, scope)
                    self._statements(inner + otherwise, scope)
                case ast.Expr() if MOVE not in self.parameters and (moved := move_in(node)):
                    item, source, _ = (self._value(part, scope) for part in moved)
                    self._compare(with_items(item), ast.In(), source)
                    self.word_uses.note(node, with_items(item), held_in(source))
                    self._store(moved.target, self.box(node, self.items(source)), scope)
                case ast.Expr(value):
                    self._value(value, scope)

    def _assign(self, target: ast.expr, value: ast.expr, scope: Locals) -> None:
        if isinstance(target, ast.Tuple | ast.List) and isinstance(value, ast.Tuple | ast.List):
            for pair in zip(target.elts, value.elts, strict=False):
                self._assign(*pair, scope)
        else:
            self._store(target, self._value(value, scope), scope)

    def _store(self, target: ast.expr, values: Values, scope: Locals) -> None:
        if isinstance(target, ast.Name):
            self.add(self.names[_declared(target.id, scope)], values)
        elif isinstance(target, ast.Tuple | ast.List):
            for part in target.elts:
                self._store(part, self.items(values), scope)
        elif isinstance(target, ast.Attribute | ast.Subscript):
            keys, word = self._key(target, scope)
            for holder in self._value(target.value, scope):
                if holder is self.player:
                    for name in self._player_keys(keys):
                        self.add(self.names[name], values)
                elif isinstance(holder, AnyContainer):
                    self.add(holder.rest if word is None else holder.fields[word], values)
                    self.add(holder.keys, keys)

    # Expressions.

    def _value(self, node: ast.expr, scope: Locals) -> Values:
        match node:
            case ast.Constant(str(text)):
                assert self._parsed
                self.word_uses.quoted.setdefault(text, (self._parsed, node))
                return {frozenset({text})}
            case ast.Name(name):
                return set(self.names[_declared(name, scope)])
            case ast.Subscript(whole, ast.Slice() as bounds):
                self._all(ast.iter_child_nodes(bounds), scope)
                values = self._value(whole, scope)
                return {each if isinstance(each, AnyContainer) else ANY_TEXT for each in values}
            case ast.Attribute(whole) | ast.Subscript(whole):
                holders, (keys, word) = self._value(whole, scope), self._key(node, scope)
                return (
                    self.part(holders, keys) if word is None else self._field(holders, word, node)
                )
            case ast.Call(ast.Name(name)):
                return self._call(name, node, scope)
            case ast.BinOp(left, operator, right):
                return self._sum(node, left, operator, right, scope)
            case ast.Compare(left, operators, rights):
                sides = [self._value(side, scope) for side in (left, *rights)]
                for each in zip(sides, operators, sides[1:], strict=False):
                    self._compare(*each)
                self._note_test(node, sides[0], sides[1], scope)
                return set()
        return self._compound(node, scope)

    def _compound(self, node: ast.expr, scope: Locals) -> Values:
        match node:
            case ast.IfExp(test, body, otherwise):
                self._value(test, scope)
                return self._all((body, otherwise), scope)
            case ast.List(items) | ast.Tuple(items):
                return self.box(node, self._all(items, scope))
            case ast.Dict(keys, values):
                return self.box(node, self._all(values, scope), self._all(keys, scope))
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                return self.box(node, self._value(item, self._looping(loops, scope)))
            case ast.DictComp(key, item, loops):
                inner = self._looping(loops, scope)
                return self.box(node, self._value(item, inner), self._value(key, inner))
        found = self._all(ast.iter_child_nodes(node), scope)
        return set() if isinstance(node, ast.UnaryOp) else found

    def _all(self, nodes: Iterable[ast.AST | None], scope: Locals) -> Values:
        parts = [self._value(node, scope) for node in nodes if isinstance(node, ast.expr)]
        return Values().union(*parts)

    def _key(self, node: ast.Attribute | ast.Subscript, scope: Locals) -> tuple[Values, str | None]:
        """The keys of a look-up, and the word if it is always the same one."""
        if isinstance(node, ast.Attribute):
            return {frozenset({node.attr})}, node.attr
        return self._value(node.slice, scope), fixed_word(node.slice)

    def _field(self, holders: Values, word: str, node: ast.AST) -> Values:
        assert self._parsed
        request = self.requests.setdefault(id(node), ColumnRequest(word, self._parsed, node, set()))
        request.holders.update(each for each in holders if isinstance(each, AnyContainer))
        return self.part(holders, {frozenset({word})}, is_fixed=True)

    def _looping(self, loops: list[ast.comprehension], scope: Locals) -> Locals:
        for loop in loops:
            items = self.items(self._value(loop.iter, scope))
            names = (each.id for each in ast.walk(loop.target) if isinstance(each, ast.Name))
            scope = frozenset((dict(scope) | dict.fromkeys(names, id(loop))).items())
            self._store(loop.target, items, scope)
            self._all(loop.ifs, scope)
        return scope

    def _sum(
        self, site: ast.AST, left: ast.expr, operator: ast.operator, right: ast.expr, scope: Locals
    ) -> Values:
        both = self._all((left, right), scope)
        if not isinstance(operator, ast.Add | ast.Mult):
            return set()
        lists: Values = {
            each for each in both if isinstance(each, AnyContainer) and not each.is_map
        }
        found = self.box(site, self.items(lists)) if lists else set()
        if not all(isinstance(each, AnyContainer) for each in both):
            found.add(joined_text([left, right]) if isinstance(operator, ast.Add) else ANY_TEXT)
        return found

    def _compare(self, left: Values, operator: ast.cmpop, right: Values) -> None:
        """Rows differ in their names, so only a comparison with another map needs every column."""
        if isinstance(operator, ast.In | ast.NotIn):
            self._probe({each for each in right if isinstance(each, AnyRow)}, left)
            lists: Values = {
                each for each in right if isinstance(each, AnyContainer) and not each.is_map
            }
            right = self.items(lists)
        for ours, theirs in ((left, right), (right, left)):
            made = (box for box in self._boxes.values() if box.is_map)
            if any(isinstance(each, AnyRow) for each in ours) and theirs.intersection(made):
                self.items({each for each in ours if isinstance(each, AnyRow)})

    def _note_test(self, node: ast.Compare, left: Values, right: Values, scope: Locals) -> None:
        """The side that is sought is one in quotes, or a parameter. If none is, both are held."""
        if isinstance(node.ops[0], ast.In | ast.NotIn):
            right = held_in(right, as_keys=True)
        elif not isinstance(node.ops[0], ast.Eq | ast.NotEq):
            return
        sides = [(node.left, left, right), (node.comparators[0], right, left)]
        written = [each for each in sides if _is_written_out(each[0])]
        passed = [
            each for each in sides if isinstance(each[0], ast.Name) and each[0].id in dict(scope)
        ]
        if found := written or (passed if len(passed) == 1 else []):
            self.word_uses.note(node, *found[0][1:])
        else:
            self.word_uses.note(node, set(), left | right)

    def _probe(self, holders: Values, keys: Values, is_fixed: bool = False) -> Values:
        if any(isinstance(each, AnyRow) for each in holders):
            self.optional_keys |= words_of(keys)
        return self.part(holders, keys, is_fixed)

    @abstractmethod
    def _call(self, name: str, node: ast.Call, scope: Locals) -> Values:
        """What a call may give."""


def _declared(name: str, scope: Locals) -> object:
    return next((local for local in scope if local[0] == name), name)


def _contents(box: AnyContainer) -> Values:
    return box.rest.union(*box.fields.values())


def held_in(values: Values, as_keys: bool = False) -> Values:
    """What these lists and maps hold, or `as_keys` what `in` finds there. It reads no column."""
    found: Values = set()
    for each in values:
        if isinstance(each, AnyContainer) and not isinstance(each, AnyRow):
            found |= each.keys if each.is_map and as_keys else _contents(each)
        else:
            found.add(ANY_TEXT)
    return found


def with_items(values: Values) -> Values:
    """These values, and the items of those that are lists."""
    lists = (each for each in values if isinstance(each, AnyContainer) and not each.is_map)
    return values | held_in(set(lists))


def _is_written_out(node: ast.expr) -> bool:
    items = node.elts if isinstance(node, ast.List | ast.Tuple) else [node]
    return all(isinstance(item, ast.Constant) for item in items)


def words_of(values: Values) -> set[str]:
    return set[str]().union(*(each for each in values if isinstance(each, frozenset)))


def fixed_word(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def joined_text(parts: list[ast.expr]) -> MadeText:
    return MadeText(fixed_word(parts[0]) or "", fixed_word(parts[-1]) or "") if parts else ANY_TEXT


def _headings(rows: AnyRow, keys: Values, is_fixed: bool) -> Iterator[str]:
    """The headings that these keys may name. The spellings used are noted in `rows`."""
    for word in words_of(keys):
        if heading := rows.headings.get(column_key(word)):
            rows.spellings.setdefault(heading, set()).add(str(word))
            yield heading
    patterns = [each for each in keys if isinstance(each, MadeText)]
    ends = [[column_key(text).strip(" _-") for text in each] for each in patterns]
    for key, heading in () if is_fixed else rows.headings.items():
        is_named = any(key.startswith(start) and key.endswith(end) for start, end in ends)
        if is_named or key.lstrip("-").isdecimal():
            yield heading
