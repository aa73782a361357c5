"""The names that an element reads: all that can make it differ from one piece to the next."""

from collections.abc import Iterator

from boardgen.base.problems import InputError
from boardgen.layout.element import CONTENT, Element
from boardgen.layout.model import Layout
from boardgen.layout.template import Template, has_placeholder
from boardgen.layout.tree import Map, Node, Scalar, Seq


def inputs_of(element: Element, layout: Layout) -> tuple[str, ...] | None:
    """In its children, styles and fragments too. None if the layout alone does not tell."""
    names: set[str] = set()
    waiting, seen = [element.origin], set()
    while waiting:
        origin = waiting.pop()
        for key, text in _texts(origin, ""):
            is_reference = key in ("use", "style")
            is_passed_in = (key, text) == ("use", CONTENT) and origin is element.origin
            if is_passed_in or (is_reference and has_placeholder(text)) or key == "hex_map":
                return None
            named = (layout.fragments if key == "use" else layout.styles).get(text)
            if is_reference and named and (key, text) not in seen:
                seen.add((key, text))
                waiting.append(named.origin)
            try:
                names.update(Template(text).names if has_placeholder(text) else ())
            except InputError:
                return None
    return tuple(names)


def _texts(node: Node, key: str) -> Iterator[tuple[str, Scalar]]:
    """Each single value, with the key that it stands under. A hex map's key covers all of it."""
    if isinstance(node, Scalar):
        yield key, node
    elif isinstance(node, Seq):
        for child in node:
            yield from _texts(child, key)
    elif isinstance(node, Map):
        for inner, child in node.items():
            yield from _texts(child, key if key == "hex_map" else inner)
