"""Which values differ between two sets of rules."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardgen.design.loader import Design
from boardgen.layout.tree import plain

ABSENT = "(none)"


class Difference(NamedTuple):
    key: str
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.key}: {self.old} -> {self.new}"


def differences(old: Design, new: Design) -> list[Difference]:
    found = list(changes(old.values, new.values))
    if old.own_play or new.own_play:
        plays = (plain(design.tree["play"]) if design.play else None for design in (old, new))
        found += changes(*plays, key="play")
    return found


def changes(old: object, new: object, *, key: str = "") -> Iterator[Difference]:
    """Keys are spelled as --set takes them. A list of plain values is shown whole."""
    if isinstance(old, list) and isinstance(new, list) and any(map(_is_nested, old + new)):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for name in {**old, **new}:
            yield from changes(old.get(name), new.get(name), key=f"{key}.{name}".lstrip("."))
    elif old != new:
        yield Difference(key, shown(old), shown(new))


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def shown(value: object) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{key}: {shown(item)}" for key, item in value.items() if item is not None)
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(shown, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return ABSENT if value is None else " ".join(str(value).split())
