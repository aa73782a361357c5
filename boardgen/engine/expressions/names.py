"""The names that expressions can use, and what compiled code calls them."""

import keyword
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from boardgen.base.problems import Place, error
from boardgen.engine.expressions.values import WORDS
from boardgen.layout.tree import Node

POSITION = ("seat", "first", "round_number", "in_play")
PLAYERS, PLAYER_COUNT = "players", "len(players)"
RESERVED = frozenset({*POSITION, PLAYERS, "others", "rules", "d6", *WORDS})


class Definition(NamedTuple):
    """An entry of `define`."""

    parameters: tuple[str, ...]
    body: Node


@dataclass
class Names:
    """What every expression of one game can see."""

    rules: Any
    scopes: dict[str, str]
    """Each name in `state`, and whether it is under table, player, round or turn."""
    definitions: dict[str, Definition]
    reads_of: Callable[[str, Place], Iterable[str]]
    """The state that a definition reads, in the order in which its function takes it."""
    constants: dict[str, Any] = field(default_factory=dict)

    def constant(self, value: object) -> str:
        """Code for a value that is known before play."""
        if value is None or type(value) in (int, bool):
            return f"({value!r})"
        name = f"k{len(self.constants)}"
        self.constants[name] = value
        return name


def variable(name: str) -> str:
    """A prefix keeps a designer's names apart from those of the compiled code."""
    return "player_count" if name == PLAYER_COUNT else f"v_{name}"


def local(name: str) -> str:
    return f"l_{name}"


def check_name(name: str, place: Place) -> None:
    if name in RESERVED or keyword.iskeyword(name):
        raise error(f"{name} has a meaning already", place, "choose another name")
    if not is_name(name):
        hint = "start with a letter, and use only letters, digits and _"
        raise error(f'"{name}" cannot be a name in an expression', place, hint)


def is_name(text: str) -> bool:
    return text.isidentifier() and not text.startswith("_")
