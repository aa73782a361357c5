"""The names that expressions can use, and what compiled code calls them."""

import ast
import keyword
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, Protocol

from boardgen.base.problems import Place, Problem, error
from boardgen.engine.language.values import WORDS
from boardgen.layout.yaml.tree import Node

ACTIVE, IN_TURN = "active", "active.seat"
SEATS_AWAY = {"me": 0, "left": 1, "right": -1}
"""The player who takes the step and their neighbours, each with the seats to go clockwise."""
ONE_PLAYER = (ACTIVE, *SEATS_AWAY)
THROWN = "thrown"
"""The map of named dice. Like those in ONE_PLAYER, this name gives way to a designer's own."""
POSITION = {
    "seat": "actor",
    IN_TURN: "in_turn",
    "first": "first",
    "round_number": "round_number",
    "in_play": "in_play",
}
"""The names for the order of play, each with the field of `State` that holds it."""
PLAYERS, PLAYER_COUNT = "players", "len(players)"
RESERVED = frozenset({*POSITION, PLAYERS, "others", "rules", "d6", *WORDS})
_VARIABLES = {PLAYER_COUNT: "player_count", IN_TURN: "in_turn"}
_DIE = re.compile(r"d([2-9]|[1-9][0-9]|100)")
_SIGNATURE = re.compile(r"([^()]*?) *(?:\(([^()]*)\))?")


class Definition(NamedTuple):
    """An entry of `define`."""

    parameters: tuple[str, ...]
    body: Node


class Parameter(NamedTuple):
    """A parameter of an action. Its value is kept in the state, as the action waits for events."""

    name: str
    state: str
    """The hidden name under `turn` that holds it. A player is kept there as a seat."""
    may_hold_players: bool


class Texts(Protocol):
    """Compiles the calls that take a text under `rules`."""

    def run(self, caller: Any, call: ast.Call, conditions: set[str]) -> list[Any]:
        """The lines for `run(text)`, which stands among the `Statements` of the caller."""

    def value(self, caller: Any, call: ast.Call) -> str:
        """The code for `value(text)`, which the `Translator` that is the caller has met."""

    def may_hold_players(self, parameter: str) -> bool:
        """Whether any call, in `play` or in a text, may pass a player for this parameter."""

    def place_of(self, path: tuple[object, ...]) -> Place | None:
        """Where the value at a path into `rules` is written."""


@dataclass
class Names:
    """The names that the expressions of one game can use, and the constants in their code."""

    rules: Any
    scopes: dict[str, str]
    """Each name in `state`, and whether it is under table, player, round or turn."""
    definitions: dict[str, Definition]
    reads_of: Callable[[str], Iterable[str]]
    """Gives the state that a definition reads, in the order of its compiled parameters."""
    problems: list[Problem]
    """Collects mistakes. A faulty part compiles as null, so that one run finds them all."""
    excused: set[str] = field(default_factory=set)
    """Names that may have been declared in a part of the file that could not be read."""
    has_nameless_throw: bool = False
    """Whether an `into` could not be read, so that any unknown name may be the one it meant."""
    constants: dict[str, Any] = field(default_factory=dict)
    maps: dict[str, Any] = field(default_factory=dict)
    """The value of each entry of `maps`."""
    actions: dict[str, tuple[Parameter, ...]] = field(default_factory=dict)
    parameters: dict[str, Parameter] = field(default_factory=dict)
    """Those of the action that is being read. They hide state of the same name."""
    texts: Texts | None = None
    """It is there only while `play` itself is read."""
    serial: Iterator[int] = field(default_factory=count)
    """Numbers for the names that compiled code makes up."""
    named_dice: tuple[str, ...] = ()
    """The `into` of each roll that stands in a list."""
    is_clockwise: bool = False
    """Whether `others` starts at the next seat. Otherwise it starts at the first."""

    def fixed(self, name: str, default: object) -> object:
        """The value of `rules`, of a map, of true, false or null, or of a die from d2 to d100."""
        if name in self.scopes or name in self.definitions or name in self.parameters:
            return default
        if name in self.maps:
            return self.maps[name]
        if die := _DIE.fullmatch(name):
            return tuple(range(1, int(die[1]) + 1))
        return self.rules if name == "rules" else WORDS.get(name, default)

    def constant(self, value: object) -> str:
        """Code for a value that is known before play."""
        if value is None or type(value) in (int, bool):
            return f"({value!r})"
        name = f"k{len(self.constants)}"
        self.constants[name] = value
        return name


def signature(key: str) -> tuple[str, tuple[str, ...]] | None:
    """The name and the parameters in a key of `define`, such as `price(n)`."""
    match = _SIGNATURE.fullmatch(key)
    return (match[1], tuple(re.findall(r"[^,\s]+", match[2] or ""))) if match else None


def variable(name: str) -> str:
    """What compiled code calls a name in `state`. The prefix keeps it apart from our own."""
    return _VARIABLES.get(name) or as_identifier(f"v_{name}")


def local(name: str) -> str:
    """What compiled code calls a pick, a parameter or a loop variable."""
    return as_identifier(f"l_{name}")


def as_identifier(name: str) -> str:
    """Normalises a name as Python's parser does, which changes some non-English letters."""
    return unicodedata.normalize("NFKC", name)


def check_name(name: str, place: Place) -> None:
    if name in RESERVED or keyword.iskeyword(name):
        raise error(f"{name} has a meaning already", place, "choose another name")
    if not is_name(name):
        hint = "start with a letter, and use only letters, digits and _"
        raise error(f'"{name}" cannot be a name in an expression', place, hint)


def is_name(text: str) -> bool:
    return text.isidentifier() and not text.startswith("_")
