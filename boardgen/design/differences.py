"""Lists the values that differ between two sets of rules."""

from collections.abc import Iterator, Mapping
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from boardgen.design.model import Design
from boardgen.engine.check.value_sources import value_of
from boardgen.layout.yaml.sheet_nodes import COPIES, sheets_in
from boardgen.layout.yaml.tree import plain

ABSENT = "(none)"


class Difference(NamedTuple):
    """One value that differs, with both sides as text."""

    key: str
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.key}: {self.old} -> {self.new}"


def differences(old: Design, new: Design) -> list[Difference]:
    """What differs under `rules`, `play` and `helpers`, down to the order of keys."""
    before, after = _played_values(old, new), _played_values(new, old)
    found = list(changes(before, after))
    plays = [plain(each.play_section) if each.play_section else None for each in (old, new)]
    if old.has_house_rules or new.has_house_rules:
        found += changes(*plays, key="play")
    if old.fingerprint != new.fingerprint:
        found += changes(old.helpers_in_use, new.helpers_in_use, key="helpers")
        found += _reorderings(before, after, "")
        found += _reorderings(plays[0], plays[1], "play")
    return found


def _played_values(design: Design, other: Design) -> dict[str, Any]:
    """A design's values, with only those columns of a spreadsheet that both designs read."""
    if not (design.play and design.rules and any(sheets_in(design.rules))):
        return design.values
    values: dict[str, Any] = value_of(design.rules)
    theirs = dict(sheets_in(other.rules))
    for path, sheet in sheets_in(design.rules):
        unshared = {*sheet.headings} - {*theirs.get(path, sheet).headings, COPIES}
        for row in reduce(getitem, path, values).values():
            for heading in unshared:
                del row[heading]
    return values


def _reorderings(old: object, new: object, key: str) -> Iterator[Difference]:
    """The maps in which the keys that both have come in another order."""
    if isinstance(old, list) and isinstance(new, list):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        before, after = (
            [name for name in one if name in old and name in new] for one in (old, new)
        )
        if before != after:
            yield Difference(key or "rules", *(f"in the order {shown(o)}" for o in (before, after)))
        for name in before:
            yield from _reorderings(old[name], new[name], f"{key}.{name}".lstrip("."))


def changes(old: object, new: object, *, key: str = "") -> Iterator[Difference]:
    """Each difference, under its key as --set spells it. A list of single values is one value."""
    if isinstance(old, list) and isinstance(new, list) and any(map(_is_nested, old + new)):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for name in {**old, **new}:
            yield from changes(old.get(name), new.get(name), key=f"{key}.{name}".lstrip("."))
    elif old != new or shown(old) != shown(new):  # To Python, 1 and 1.0 are equal.
        yield Difference(key, shown(old), shown(new))


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def shown(value: object) -> str:
    """A value on one line, as YAML would write it."""
    if isinstance(value, Mapping):
        pairs = (f"{key}: {shown(item)}" for key, item in value.items() if item is not None)
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(shown, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return ABSENT if value is None else " ".join(str(value).split())
