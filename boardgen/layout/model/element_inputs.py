"""Finds the names that an element reads, which are all that can make it differ between pieces."""

from collections.abc import Iterator, Mapping

from boardgen.base.problems import InputError
from boardgen.layout.model.element import CONTENT, MAP_KINDS, Element
from boardgen.layout.model.layout import Layout
from boardgen.layout.model.style import Style
from boardgen.layout.templates.template import Template, has_placeholder
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq

_Mention = tuple[str, str]
"""`use`, `style` or `placeholder`, with the name that is given."""
_UNKNOWN = ("unknown", "")
"""Stands for names that only drawing would show."""


class ElementInputs:
    def __init__(self, layout: Layout) -> None:
        self._definitions: dict[str, Mapping[str, Style]] = {
            "use": layout.fragments,
            "style": layout.styles,
        }
        self._read: dict[int, tuple[Node, set[_Mention]]] = {}
        """Each map is read once, and held so that no other can take its id."""

    def of(self, element: Element) -> tuple[str, ...] | None:
        """The names that it, its children, styles and fragments read. None if drawing decides."""
        found = set(self._in_map(element.origin))
        if ("use", CONTENT) in found:
            return None
        waiting = list(found)
        while waiting:
            key, name = waiting.pop()
            if key in self._definitions and (named := self._definitions[key].get(name)):
                waiting += (new := self._in_map(named.origin) - found)
                found |= new
        if _UNKNOWN in found:
            return None
        return tuple(name for key, name in found if key == "placeholder")

    def _in_map(self, node: Node) -> set[_Mention]:
        if id(node) not in self._read:
            entries = node.items() if isinstance(node, Map) else [("", node)]
            mentions = {one for key, child in entries for one in self._under(key, child)}
            self._read[id(node)] = node, mentions
        return self._read[id(node)][1]

    def _under(self, key: str, node: Node) -> Iterator[_Mention]:
        if key in MAP_KINDS:
            yield _UNKNOWN
        elif isinstance(node, Map):
            yield from self._in_map(node)
        elif isinstance(node, Seq):
            for child in node:
                yield from self._under(key, child)
        elif key in self._definitions:
            yield _UNKNOWN if has_placeholder(node) else (key, node)
        elif has_placeholder(node):
            yield from _placeholders(node)


def _placeholders(text: Scalar) -> list[_Mention]:
    try:
        return [("placeholder", name) for name in Template(text).names]
    except InputError:
        return [_UNKNOWN]
