"""`each`, `as`, `when`, `unless` and `with`: the scopes in which a thing is drawn."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.layout import data
from boardgen.layout.element import Repeatable
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.files import Files
from boardgen.layout.markup import unescape
from boardgen.layout.template import Template
from boardgen.layout.tree import Map, Node, Scalar
from boardgen.layout.units import whole
from boardgen.layout.values import Scope, as_text, is_true


class Repeater:
    def __init__(self, files: Files, layout: Node) -> None:
        self._files, self._layout = files, layout
        self._tables: dict[Path, list[data.Record]] = {}

    def scopes(self, thing: Repeatable, scope: Scope) -> Iterator[Scope]:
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
        each = thing.each
        if not isinstance(each, Template):
            return each or ()
        value = each.value(scope)
        if isinstance(value, list | tuple | dict):
            return value
        text = unescape(as_text(value)).strip()
        if text.lower().endswith(data.SUFFIXES):
            path = self._files.require(text, each.place)
            if path not in self._tables:
                wanted = frozenset(_placeholder_words(self._layout))
                self._tables[path] = data.read_records(path, each.place, wanted)
            return self._tables[path]
        try:
            return range(1, whole(text or 0, limits.PIECES) + 1)
        except BadValueError as cause:
            hint = "each takes a list, a number, a placeholder or a .csv or .xlsx file"
            raise error(str(cause), each.place, hint) from None


def current_item(scope: Scope) -> object:
    return scope.get("\0item")


def _shadowing(item: dict[str, object], scope: Scope) -> dict[str, object]:
    """An item's keys. A column hides a name such as `title` in whatever case it is typed."""
    hidden = {key.lower(): value for key, value in item.items() if str(key).lower() in scope}
    return {**hidden, **item} if hidden else item


def _placeholder_words(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        for name in re.findall(r"\{([^{}|]+)", node):
            yield name.rpartition(".")[2].strip().casefold()
    else:
        for child in node.values() if isinstance(node, Map) else node:
            yield from _placeholder_words(child)
