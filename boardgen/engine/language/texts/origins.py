"""Finds which values under `rules` each call of `run` or `value` can be given.

This is a points-to analysis that ignores the order of play: a name stands for all that is ever put
in it. It passes over what it cannot read. A text that it misses is refused in play, never run.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from typing import Any, Literal, NamedTuple

from boardgen.base.problems import InputError, Place
from boardgen.engine.language.functions import RUN, VALUE
from boardgen.engine.language.names import ONE_PLAYER, PLAYERS, THROWN, signature
from boardgen.engine.language.syntax import Parsed, move_in
from boardgen.engine.language.texts.written import Path
from boardgen.engine.language.values import typed_entry
from boardgen.layout.model.play import STEP_KEYS
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq

_MOST_PASSES = 50
_BRACES = re.compile(r"\{([^{}]*)\}")
_NAMING = (*STEP_KEYS, "actions", "choose", "endings", "then")
_MAY_BE_FORMULA = re.compile(r"[.(\[ ]")


class _Any(Enum):
    """A step of a path that stands for several."""

    PART = "any value of a map, or item of a list"
    ITEM = "any item of a list"


class _Made(Enum):
    """A value that play makes."""

    RECORD = "a player or a map, whose parts are followed by their keys"
    OTHER = "anything else"


class Origin(NamedTuple):
    """Where a value may come from: a path into `rules`, a word in `play`, or play itself."""

    source: Path | str | _Made
    is_inside: bool = False
    """Whether it lies inside a list or map that play has built, at any depth."""


_Origins = frozenset[Origin]
_Scope = dict[str, _Origins]
_NONE: _Origins = frozenset()
_OTHER, _RECORD = frozenset({Origin(_Made.OTHER)}), frozenset({Origin(_Made.RECORD)})


def _inside(origins: Iterable[Origin]) -> _Origins:
    return frozenset(Origin(origin.source, True) for origin in origins)


def _union(groups: Iterable[_Origins]) -> _Origins:
    return _NONE.union(*groups)


class Origins:
    """Follows the values under `rules` through `play`, and through the texts that it runs."""

    def __init__(self, play: Node, rules: Any) -> None:
        self._values: dict[Path, dict[Path, Any]] = {(): {(): rules}}
        self._names: defaultdict[str, _Origins] = defaultdict(frozenset)
        self._names |= {"rules": frozenset({Origin(())})} | dict.fromkeys(ONE_PLAYER, _RECORD)
        self._names |= dict.fromkeys((PLAYERS, "others"), _inside(_RECORD))
        self._looped: defaultdict[str, _Origins] = defaultdict(frozenset)
        """All that loop variables hold. A text sees those of the place that calls it."""
        self._parameters: dict[str, tuple[str, ...]] = {}
        self._given: defaultdict[tuple[str, str], _Origins] = defaultdict(frozenset)
        """What each call is given, by the text that it stands in and its own words."""
        self._taken: set[tuple[Path, str]] = set()
        """The paths that any call is given, each with the name of the function."""
        self._parsed: dict[tuple[str, str, bool], Parsed | None] = {}
        self._text, self._is_cell = "", False
        self._is_guessing = False
        """Whether a call that nothing reaches takes the texts under its key in any row."""
        self._solve(play)
        if not all(self._found(origins) for origins in self._given.values()):
            self._is_guessing = True
            self._solve(play)

    def _solve(self, play: Node) -> None:
        for _ in range(_MOST_PASSES):
            before = self._progress()
            self._section(play)
            for parsed in list(self._cells()):
                self._follow(parsed, is_cell=True)
            if self._progress() == before:
                break

    def given_to(self, text: str, call: ast.Call) -> dict[Path, Any]:
        """The values under `rules` that a call in this text can be given, by their paths."""
        return self._found(self._given[text, ast.unparse(call)])

    def may_hold_players(self, name: str) -> bool:
        """Whether a name may stand for a player, or for a list with players in it."""
        return any(origin.source is _Made.RECORD for origin in self._names[name])

    def keys_beside(self, text: str, call: ast.Call) -> list[str]:
        """For `run(card.effect)`, the keys that such a card has."""
        holders = self._found(self._given[text, f"keys of {ast.unparse(call)}"]).values()
        return list({str(key): None for row in holders if isinstance(row, dict) for key in row})

    def _progress(self) -> int:
        tables = (self._names, self._looped, self._given)
        return len(self._parameters) + sum(len(each) for t in tables for each in t.values())

    def _cells(self) -> Iterator[Parsed]:
        for pattern, function in self._taken:
            mode: Literal["eval", "exec"] = "exec" if function == RUN else "eval"
            for value in self._at(pattern).values():
                for text in value if function == RUN and isinstance(value, tuple) else [value]:
                    if isinstance(text, str) and (parsed := self._parse(text, mode, True)):
                        yield parsed

    def _found(self, origins: _Origins) -> dict[Path, Any]:
        paths = sorted(_paths(origins), key=repr)
        return {path: value for pattern in paths for path, value in self._at(pattern).items()}

    def _at(self, pattern: Path) -> dict[Path, Any]:
        """The values that a path leads to, each by its path without wildcards."""
        if pattern not in self._values:
            self._values[pattern] = {
                (*path, key): whole[key]
                for path, whole in self._at(pattern[:-1]).items()
                for key in _keys(whole, pattern[-1])
            }
        return self._values[pattern]

    def _below(self, origins: _Origins, step: object) -> _Origins:
        patterns = ((*path, step) for path in _paths(origins))
        return frozenset(Origin(pattern) for pattern in patterns if self._at(pattern))

    # The YAML of `play`.

    def _section(self, node: Node, key: str = "") -> None:
        if isinstance(node, Seq):
            for item in node:
                self._section(item, key)
        elif isinstance(node, Scalar):
            for text in _BRACES.findall(node) if key == "because" else [node]:
                self._follow(self._parse(text, "exec" if key == "do" else "eval"))
        else:
            for name, part in node.items():
                self._entry(key, name, part)
            if key in ("roll", "draw"):
                lists = (node.get(each) for each in ("from", "refill", "top", "faces", "keep"))
                thrown = self._items(_union(self._data(each) for each in lists if each))
                if key == "roll" and _paths(thrown):
                    self._put(THROWN, _inside(thrown))
                for pile in filter(None, (node.get("into"), node.get("add_to"))):
                    if isinstance(pile, Scalar) and (parsed := self._parse(pile, "eval")):
                        self._store(parsed.tree, thrown | _inside(thrown), {})

    def _entry(self, key: str, name: str, node: Node) -> None:
        if key in ("define", "actions") and (head := signature(name)):
            name, self._parameters[head[0]] = head
        if key == "pick":
            self._put(name, self._items(self._data(node)))
        elif key == "define":
            self._put(name, self._data(node))
        elif key == "state" and isinstance(node, Map):
            for each, start in node.items():
                self._put(each, self._data(start))
        else:
            # Under these keys the designer chooses the names, and may call a step `state`.
            is_named = key in _NAMING and isinstance(node, Map | Scalar)
            self._section(node, "" if is_named else name)

    def _data(self, node: Node, is_item: bool = False) -> _Origins:
        if isinstance(node, Seq):
            return _inside(_union(self._data(item, True) for item in node))
        if isinstance(node, Map):
            return self._record({key: self._data(item, True) for key, item in node.items()})
        word = frozenset({Origin(str(node))}) if isinstance(typed_entry(node), str) else _OTHER
        if is_item and not _MAY_BE_FORMULA.search(node):
            return word
        return self._follow(self._parse(node, "eval")) | (word if is_item else _NONE)

    def _put(self, name: str, origins: _Origins) -> None:
        self._names[name] |= origins

    def _record(self, parts: dict[str, _Origins]) -> _Origins:
        for key, origins in parts.items():
            self._put(key, origins)
        return _RECORD | _inside(_union(parts.values()))

    def _parse(
        self, text: str, mode: Literal["eval", "exec"], is_cell: bool = False
    ) -> Parsed | None:
        if (key := (text, mode, is_cell)) not in self._parsed:
            self._parsed[key] = None
            with suppress(InputError):
                self._parsed[key] = Parsed(Scalar(text, Place("")), mode, is_cell)
        return self._parsed[key]

    # Statements and expressions.

    def _follow(self, parsed: Parsed | None, is_cell: bool = False) -> _Origins:
        if not parsed:
            return _OTHER
        self._text, self._is_cell = parsed.text, is_cell
        if not isinstance(parsed.tree, list):
            return self._value(parsed.tree, {})
        for statement in parsed.tree:
            self._statement(statement, {})
        return _OTHER

    def _statement(self, node: ast.AST, scope: _Scope) -> None:
        if moved := move_in(node):
            self._store(moved.target, self._value(moved.source, scope), scope)
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, value, scope)
            case ast.AugAssign(target, _, value):
                self._store(target, _inside(self._items(self._value(value, scope))), scope)
            case ast.For(target, items, body):
                inner = self._looping(target, items, scope)
                for statement in body:
                    self._statement(statement, inner)
            case ast.expr():
                self._value(node, scope)
            case ast.If() | ast.Expr():
                for child in ast.iter_child_nodes(node):
                    self._statement(child, scope)

    def _assign(self, target: ast.expr, value: ast.expr, scope: _Scope) -> None:
        match target, value:
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                for pair in zip(targets, values, strict=True):
                    self._assign(*pair, scope)
            case _:
                self._store(target, self._value(value, scope), scope)

    def _store(self, target: ast.expr, origins: _Origins, scope: _Scope) -> None:
        match target:
            case ast.Name(name) if name in scope:
                scope[name] |= origins
                self._looped[name] |= origins
            case ast.Name(name):
                self._put(name, origins)
            case ast.Attribute(whole, key) | ast.Subscript(whole, ast.Constant(str(key))):
                self._store(whole, self._record({key: origins}), scope)
            case ast.Subscript(whole, key_node):
                keys = self._value(key_node, scope)
                self._store(whole, _inside(origins | keys), scope)
            case ast.Tuple(parts) | ast.List(parts):
                for part in parts:
                    self._store(part, self._items(origins), scope)

    def _looping(self, target: ast.expr, items: ast.expr, outer: _Scope) -> _Scope:
        origins = self._items(self._value(items, outer))
        names = [node.id for node in ast.walk(target) if isinstance(node, ast.Name)]
        self._store(target, origins, scope := outer | dict.fromkeys(names, _NONE))
        return scope

    def _items(self, origins: _Origins, step: _Any = _Any.ITEM) -> _Origins:
        """What a loop over these gives or, for `_Any.PART`, what brackets can look up in them."""
        built = [origin for origin in origins if origin.is_inside]
        found = self._below(origins, step) | {*built, *(Origin(each.source) for each in built)}
        return found if len(built) == len(origins) else found | _OTHER

    def _part(self, wholes: _Origins, keys: _Origins) -> _Origins:
        words = [key.source for key in keys if not key.is_inside]
        if not all(isinstance(word, str) for word in words):
            return self._items(wholes, _Any.PART)
        found = _union(self._below(wholes, word) for word in words)
        if wholes >= _RECORD:
            found |= _union(self._names[str(word)] for word in words)
        return found if found or not words else self._items(_inside_only(wholes))

    def _value(self, node: ast.expr, scope: _Scope) -> _Origins:
        match node:
            case ast.Constant(str(word)):
                return frozenset({Origin(word)})
            case ast.Name(name) if name in scope:
                return scope[name]
            case ast.Name(name):
                return self._names[name] | (self._looped[name] if self._is_cell else _NONE)
            case ast.Attribute(whole, key):
                return self._part(self._value(whole, scope), frozenset({Origin(key)}))
            case ast.Subscript(whole, key_node) if not isinstance(key_node, ast.Slice):
                return self._part(self._value(whole, scope), self._value(key_node, scope) or _OTHER)
            case ast.Call(ast.Name(name)):
                return self._call(name, node, scope)
            case ast.IfExp(test, body, otherwise):
                self._value(test, scope)
                return self._value(body, scope) | self._value(otherwise, scope)
            case ast.BoolOp(_, values):
                return _union(self._value(each, scope) for each in values)
        return self._built(node, scope)

    def _built(self, node: ast.AST, scope: _Scope) -> _Origins:
        """The origins of a list or map that an expression builds, or of a sum or a slice."""
        for loop in getattr(node, "generators", ()):
            scope = self._looping(loop.target, loop.iter, scope)
            for test in loop.ifs:
                self._value(test, scope)
        children = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
        parts = {child: self._value(child, scope) for child in children}
        found = _union(parts.values())
        match node:
            case ast.Dict(keys, values):
                pairs = zip(keys, values, strict=True)
                named = {str(k.value): parts[v] for k, v in pairs if isinstance(k, ast.Constant)}
                return self._record(named) | _inside(found)
            case ast.List() | ast.Tuple() | ast.ListComp() | ast.GeneratorExp() | ast.DictComp():
                return _inside(found)
            case ast.BinOp() | ast.Subscript():
                return _inside(self._items(found)) | _OTHER
        return _OTHER

    def _call(self, name: str, node: ast.Call, scope: _Scope) -> _Origins:
        given = [self._value(each, scope) for each in node.args]
        options = _union(self._value(option.value, scope) for option in node.keywords)
        if name in self._parameters and (self._parameters[name] or not given):
            for parameter, origins in zip(self._parameters[name], given, strict=False):
                self._put(parameter, origins)
            return self._names[name]
        match name, given:
            case _, [texts] if name in (RUN, VALUE):
                self._note(name, node, texts, scope)
                return _OTHER
            case (("len" | "count" | "any" | "all" | "index" | "join"), _):
                return _OTHER
            case "get", [whole, key, *default]:
                return self._part(whole, key or _OTHER) | _union(default)
            case "deck_of", [rows]:
                return _inside(self._items(rows, _Any.PART))
            case "column", [rows, key]:
                return _inside(self._part(self._items(rows, _Any.PART), key or _OTHER))
            case "where", [rows]:
                return _inside(self._items(rows, _Any.PART))
            case (("min" | "max" | "best"), _):
                return (self._items(given[0]) if len(given) == 1 else _union(given)) | options
        return _inside(self._items(_union(given))) | _OTHER

    def _note(self, function: str, call: ast.Call, texts: _Origins, scope: _Scope) -> None:
        words = ast.unparse(call)
        if isinstance(argument := call.args[0], ast.Attribute):
            rows = self._value(argument.value, scope)
            if self._is_guessing and not _paths(rows):  # As in a definition that is not yet used.
                rows = self._below(self._below(self._names["rules"], _Any.PART), _Any.PART)
                texts |= self._below(rows, argument.attr)
            self._given[self._text, f"keys of {words}"] |= rows
        self._given[self._text, words] |= texts
        self._taken.update((path, function) for path in _paths(texts))


def _paths(origins: _Origins) -> list[Path]:
    return [source for source, is_inside in origins if isinstance(source, tuple) and not is_inside]


def _inside_only(origins: _Origins) -> _Origins:
    """What a map that was built in a loop may hold, under keys that are not known here."""
    return frozenset(origin for origin in origins if origin.is_inside)


def _keys(whole: object, step: object) -> Iterable[Any]:
    """The keys or positions of a value under `rules` that a step of a path stands for."""
    if isinstance(whole, tuple):
        return range(len(whole)) if isinstance(step, _Any) else ()
    if not isinstance(whole, dict):
        return ()
    return whole if step is _Any.PART else [step] * (step in whole)
