"""Lays a variant, or a --set option, over its base."""

import difflib
import re
from collections.abc import Collection

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq


def merge(base: Map, variant: Map, problems: list[Problem]) -> Map:
    """The base as a variant changes it: maps merge, `null` removes, and all else replaces."""
    result = base.copy()
    for typed, value in variant.items():
        key = base.spelling(typed)
        old, place = base.get(key), variant.key_places[typed]
        if isinstance(value, Null) and value:
            if result.pop(key, None) is None and difflib.get_close_matches(key, base):
                problems.append(Problem(f"there is no {key} to remove", place, suggest(key, base)))
        elif isinstance(value, Map) and isinstance(old, Map):
            result.put(key, merge(old, value, problems), place)
        # A heading whose lines are all commented out changes nothing.
        elif not (isinstance(value, Null) and isinstance(old, Map)):
            result.put(key, value, place)
    return result


def apply_setting(
    root: Map, setting: str, top_keys: Collection[str], problems: list[Problem]
) -> Map:
    """The tree with one KEY=VALUE applied. KEY has dots, and may leave out `rules.`."""
    place = Place("--set", source=setting)
    _, equals, text = setting.partition("=")
    steps = _key_steps(setting)
    if not equals or not steps or len(steps) > limits.NESTING:
        raise error("--set takes KEY=VALUE", place, "for example: --set rules.target=120")
    if steps[0] in ("extends", "include"):
        raise error(f"--set cannot change {steps[0]}", place, "write that line in the layout")
    if steps[0] not in top_keys:
        steps.insert(0, "rules")
    changed = _set(root, steps, _value(text.strip(), place), problems)
    assert isinstance(changed, Map)
    return changed


def overlap(first: str, second: str) -> bool:
    """Whether two settings, or their keys, name the same value or a value and a part of it."""
    one, other = (_key_steps(each.strip().removeprefix("rules.")) for each in (first, second))
    return bool(one and other) and all(a == b for a, b in zip(one, other, strict=False))


def _key_steps(setting: str) -> list[str]:
    return re.findall(r"[^.\[\]]+", setting.partition("=")[0].strip())


def _value(text: str, place: Place) -> Node:
    if text != "null" and not text.startswith(("[", "{", '"', "'")):
        return Scalar(text, place)
    problems: list[Problem] = []
    node = parse_yaml(text, place.file, problems)
    if problems:
        raise InputError(*problems)
    return node


def _set(node: Node | None, steps: list[str], value: Node, problems: list[Problem]) -> Node:
    if not steps:
        return value
    step, place = steps[0], value.place
    if isinstance(node, Seq):
        positions = [str(index) for index in range(len(node))]
        if step not in positions:
            raise error(f"this list has no item {step}", place, suggest(step, positions))
        items = Seq(node.place)
        items.extend(node)
        items[int(step)] = _set(node[int(step)], steps[1:], value, problems)
        return items
    base = node if isinstance(node, Map) else Map(place)
    # A key may hold dots, as the card St. Mary does.
    joins = (n for n in range(1, len(steps) + 1) if base.spelling(".".join(steps[:n])) in base)
    length = next(joins, 1)
    steps = [step := base.spelling(".".join(steps[:length])), *steps[length:]]
    if len(steps) > 1:
        result = base.copy()
        changed = _set(base.get(step), steps[1:], value, problems)
        result.put(step, changed, base.key_places.get(step, place))
        return result
    return merge(base, Map.of(step, value), problems)
