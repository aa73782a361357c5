"""What the referee asks of a game that has its own way of writing logs."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from boardgen.engine import Game, Turn
from boardgen.interfaces.reading import Reading

PART = re.compile(r"[^|,\s](?:[^|,]*[^|,\s])?")
"""One part of a line, between commas or bars, without the spaces around it."""


class Shorthand:
    """A bundled game's own way of writing turns. Text comes in lower case."""

    steps: ClassVar[Mapping[str, Mapping[str, int]]]
    """The steps that it has words for, each with its moves and how many picks they have."""
    state_kinds: ClassVar[Mapping[str, object]]
    rule_kinds: ClassVar[Mapping[str, object]]
    """What it reads of `state` and `rules`, in the kinds that misfits.py checks."""
    figures: ClassVar[Mapping[str, str]]
    """The figures that it has words for, and what reports call them."""
    columns: ClassVar[Mapping[str, Sequence[str]]]
    """Its log sheet's columns, in order, with the keywords for which the heading can stand."""
    switches: ClassVar[Mapping[str, Sequence[str]]]
    """The settings of each rule that can be read in several ways, by its key in `rules`."""
    seating_hint: ClassVar[str | None] = None
    """How to seat more players. With None, a game of any number is judged, with a note."""
    lacks_moves = False
    """Whether the rules bring in moves for which it has no words."""
    track_lengths: Mapping[str, int] = {}
    """For figures that are marked in boxes: how many boxes a board has."""
    words: Sequence[Sequence[str]] = ()
    """Sets of words that a writer may mix up."""
    omissions: Sequence[str] = ()
    """What a writer may forget at the end of a part, while the line still makes sense."""

    def __init__(self, game: Game, is_house_ruled: bool) -> None:
        raise NotImplementedError

    def owns(self, part: str, line: str) -> bool:
        """Whether a part that starts with a number is shorthand, and not a house rule's throw."""
        raise NotImplementedError

    def read(self, text: str, is_opening: bool) -> Reading | None:
        """None leaves the line to the general notation. Raises UnreadableError."""
        raise NotImplementedError

    def parts(self, turn: Turn) -> Sequence[str]:
        """Write a played turn or opening, as one part for each column."""
        raise NotImplementedError

    def last_change(self, name: str, value: Any) -> str:
        """Words for what last happened to a player's value, where its name would say little."""
        return ""
