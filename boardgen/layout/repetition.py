"""Applies `each`, `as`, `when`, `unless` and `with`, to give the scopes to draw a thing in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from boardgen.base import limits
from boardgen.base.problems import Place, Problem, error
from boardgen.layout import data_rows
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.files import Files
from boardgen.layout.model.element import Repeatable
from boardgen.layout.templates.markup import unescape
from boardgen.layout.templates.template import Template
from boardgen.layout.units import whole
from boardgen.layout.values import Scope, as_text, is_true
from boardgen.layout.yaml.tree import Map, Node, scalars


class Repeater:
    def __init__(self, files: Files, layout: Map, warnings: list[Problem]) -> None:
        self._files, self._layout, self._warnings = files, layout, warnings
        self._tables: dict[tuple[object, ...], list[data_rows.DataRow]] = {}

    def scopes(self, thing: Repeatable, scope: Scope) -> Iterator[Scope]:
        if thing.each is None and (thing.sheet or thing.encoding):
            _refuse_file_keys(thing)
        for inner in (scope,) if thing.each is None else self._each(thing, scope):
            if thing.when and not is_true(thing.when.value(inner)):
                continue
            if thing.unless and is_true(thing.unless.value(inner)):
                continue
            if thing.names:
                yield {**inner, **{key: part.value(inner) for key, part in thing.names.items()}}
            else:
                yield inner

    def _each(self, thing: Repeatable, scope: Scope) -> Iterator[Scope]:
        items = self.items(thing, scope)
        count = len(items)
        pairs = items.items() if isinstance(items, Mapping) else enumerate(items, 1)
        for number, (key, item) in enumerate(pairs, 1):
            loop = {
                "key": key,
                "number": number,
                "index": number - 1,
                "count": count,
                "first": number == 1,
                "last": number == count,
                "even": number % 2 == 0,
            }
            if thing.item_name:
                yield {**scope, "loop": loop, "\0item": item, thing.item_name: item}
            else:
                keys = _shadowing(item, scope) if isinstance(item, dict) else {}
                yield {**scope, "loop": loop, "\0item": item, "item": item, **keys}

    def items(self, thing: Repeatable, scope: Scope) -> Sequence[object] | Mapping[str, object]:
        """What `each` runs over: a list, a map, a range of numbers or the rows of a file."""
        each = thing.each
        value = each.value(scope) if isinstance(each, Template) else each or ()
        if not isinstance(each, Template) or isinstance(value, list | tuple | dict):
            _refuse_file_keys(thing)
            return cast("Sequence[object] | Mapping[str, object]", value)
        text = unescape(as_text(value)).strip()
        if text.lower().endswith(data_rows.SUFFIXES):
            return self._records(text, each.place, thing, scope)
        _refuse_file_keys(thing)
        try:
            return range(1, whole(text or 0, limits.PIECES) + 1)
        except BadValueError as cause:
            hint = "each takes a list, a number, a placeholder or a .csv or .xlsx file"
            raise error(str(cause), each.filled_place(scope), hint) from None

    def _records(
        self, name: str, at: Place, thing: Repeatable, scope: Scope
    ) -> list[data_rows.DataRow]:
        path = self._files.require(name, at)
        stated = _stated(thing.encoding, scope), _stated(thing.sheet, scope)
        if (key := (path, at, *stated)) not in self._tables:
            words = placeholder_words(self._layout)
            columns = frozenset(
                word
                for node in self._with_fragments(thing.origin, set())
                for owner, word in _placeholders(node)
                if owner == (thing.item_name or "item") or not (owner or word in scope)
            )
            file = data_rows.DataFile(path, at, *stated, columns, words)
            self._tables[key] = data_rows.read_data_rows(file, self._warnings)
        return self._tables[key]

    def _with_fragments(self, node: Node, seen: set[str]) -> Iterator[Node]:
        """A node, and each fragment that it names."""
        yield node
        if isinstance(fragments := self._layout.get("fragments"), Map):
            for name in scalars(node):
                if name in fragments and name not in seen and len(seen) < limits.NESTING:
                    seen.add(name)
                    yield from self._with_fragments(fragments[name], seen)


def _stated(setting: Template | None, scope: Scope) -> data_rows.FileSetting | None:
    text = unescape(as_text(setting.value(scope))).strip() if setting else ""
    return data_rows.FileSetting(text, setting.place) if setting and text else None


def _refuse_file_keys(thing: Repeatable) -> None:
    for key, setting in (("sheet", thing.sheet), ("encoding", thing.encoding)):
        if setting:
            hint = "put it beside a line such as each: cards.csv, or remove it"
            raise error(f"{key} goes with an each that names a file", setting.place, hint)


def _shadowing(item: dict[str, object], scope: Scope) -> dict[str, object]:
    """An item's keys as names. A column hides a name such as `title`, in any case of letters."""
    hidden = {key.lower(): value for key, value in item.items() if str(key).lower() in scope}
    return {**hidden, **item} if hidden else item


def placeholder_words(layout: Node) -> frozenset[str]:
    """The last word of each placeholder in a layout, which may be the heading of a column."""
    return frozenset(word for _, word in _placeholders(layout))


def _placeholders(node: Node) -> Iterator[tuple[str, str]]:
    """The owner and the last word of each placeholder: "card" and "cost" for `{card.cost}`."""
    for text in scalars(node):
        for name in re.findall(r"\{([^{}|]+)", text):
            owner, _, word = name.rpartition(".")
            yield owner.strip(), word.strip().casefold()
