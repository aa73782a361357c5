"""A variant's own words for the rules that it changes, which a rules page prints."""

from boardgen.design import Design
from boardgen.layout.tree import Map, Node, Null, Scalar, Seq

KEY = "house_rules"
_LINE_CHARACTERS = 95
_INLINE_LINES = 4
"""What fits in a box on a page of rules."""


def house_rules_scope(design: Design) -> dict[str, object]:
    """What a layout reads as `{house_rules.…}`."""
    paragraphs = _paragraphs(_words(design))
    lines = sum(1 + len(paragraph) // _LINE_CHARACTERS for paragraph in paragraphs)
    shown = bool(paragraphs)
    return {
        "paragraphs": paragraphs,
        "shown": shown,
        "inline": shown and lines <= _INLINE_LINES,
        "long": lines > _INLINE_LINES,
    }


def _words(design: Design) -> Node | None:
    values = design.tree.get("values")
    return values.get(KEY) if isinstance(values, Map) else None


def _paragraphs(words: Node | None) -> list[str]:
    """Each line of a text, each item of a list, or each `name: text` of a map."""
    if isinstance(words, Seq):
        return [paragraph for item in words for paragraph in _paragraphs(item)]
    if isinstance(words, Map):
        return [f"**{name}:** {' '.join(_paragraphs(text))}" for name, text in words.items()]
    if isinstance(words, Scalar) and not isinstance(words, Null):
        return [line.strip() for line in words.splitlines() if line.strip()]
    return []
