"""What the lab asks of a game: to play it with bots, and to say what happened in it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from boardgen.games.protocol import Played

BOTS = ("strong", "cautious", "random")
"""Every game has these. The first is the default."""

Count = tuple[str, int, int]
"""A measure's key, and what one game adds to its numerator and to its denominator."""

T = TypeVar("T")


def pick(random: Random, choices: Sequence[T]) -> T:
    """Unlike `Random.choice`, `Random.random` is promised to be the same in every Python."""
    return choices[int(random.random() * len(choices))]


class Measure(NamedTuple):
    """A figure that is a ratio of two counts, such as freezes to turns."""

    key: str
    group: str
    label: str
    unit: str
    """What the denominator counts, in the plural."""
    is_share: bool = True
    """A part of a whole, shown as a percentage, as opposed to a mean."""


class Prize(NamedTuple):
    """Something that a player can come to own."""

    key: str
    kind: str
    name: str
    is_picked: bool
    """Bought in preference to others of its kind, as opposed to earned."""


class Reading(NamedTuple):
    """What happened in one game."""

    rounds: int
    turns: int
    counts: Sequence[Count]
    prizes: Sequence[Sequence[str]] = ()
    """For each seat, the keys of its prizes in the order taken."""


class Study(Protocol):
    """A game under one set of rules, for one number of players."""

    @property
    def endings(self) -> Mapping[str, str]:
        """Each `Outcome.ending` that there can be, and its label."""

    @property
    def measures(self) -> Sequence[Measure]: ...

    @property
    def prizes(self) -> Sequence[Prize]: ...

    def play(self, bots: Sequence[str], random: Random, most_turns: int) -> Played:
        """One of BOTS in each seat. The game depends on `random` alone, not on earlier games."""

    def read(self, played: Played) -> Reading: ...

    def log_lines(self, names: Sequence[str], played: Played) -> Iterable[str]: ...
