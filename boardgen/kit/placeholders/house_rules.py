"""A variant's own words for the rules that it changes, which a rules page prints."""

from collections.abc import Iterator

from boardgen.base.problems import Place, Problem
from boardgen.design import Design
from boardgen.layout.yaml.overrides import overlap
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq

KEY = "house_rules"
_LINE_CHARACTERS = 95
_INLINE_LINES = 4
"""What fits in a box on a page of rules."""


def house_rules_scope(design: Design) -> dict[str, object]:
    """What a layout reads as `{house_rules.…}`."""
    paragraphs = _paragraphs(_words(design))
    lines = sum(1 + len(paragraph) // _LINE_CHARACTERS for paragraph in paragraphs)
    shown = bool(paragraphs) or _needs_words(design)
    return {
        "paragraphs": paragraphs,
        "shown": shown,
        "inline": shown and lines <= _INLINE_LINES,
        "long": lines > _INLINE_LINES,
    }


def house_rules_warnings(design: Design) -> Iterator[Problem]:
    if _needs_words(design) and not _paragraphs(_words(design)):
        is_set = any(overlap(setting, "play") for setting in design.settings)
        place = Place("--set") if is_set else design.tree.key_places["play"]
        message = "this changes `play`, but the house rules on the rules page are empty"
        hint = f'tell the players what is different: values: {{{KEY}: "Your words"}}'
        yield Problem(message, place, hint, "warning")


def _needs_words(design: Design) -> bool:
    """Whether a variant changes its base's `play`, and its kit has a place to say how."""
    return _words(design) is not None and design.changes_play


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
