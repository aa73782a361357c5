"""The types that describe a measure, and the keys of the measures that every game has."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from boardgen.engine import Played

SEAT_GAP, TEAM_WINS, NOBODY_WINS, TIES = "seat_gap", "team_wins", "nobody_wins", "ties"
UNFINISHED = "ending.unfinished"
LENGTHS = ("rounds", "turns")

Count = tuple[str, float, int]
"""A measure's key, and what one game adds to its numerator and to its denominator."""


class Contest(NamedTuple):
    """What the players of a game are playing for."""

    is_team: bool = False
    """Several players win or lose together."""
    is_foregone: bool = False
    """The rules give a lone player or a team no way to lose, or no way to win."""
    team_endings: frozenset[str] = frozenset()
    """The endings that name their winners, who then win together against the rest."""

    def victors(self, played: Played) -> tuple[int, ...]:
        """The seats that beat their rivals: a lone winner or a team, but nobody in a tie."""
        winners, ending = played.outcome or ((), "")
        is_by_team = ending in self.team_endings and len(winners) < played.players
        return winners if len(winners) == 1 or is_by_team else ()

    def winners(self, played: Played) -> Collection[int]:
        """The seats that count as winning. A tie between rivals is nobody's win."""
        if self.is_team:
            return range(played.players if played.outcome and played.outcome.winners else 0)
        return self.victors(played)


class Chart(Enum):
    """The chart in which a report shows a figure."""

    WINS = auto()
    """The leading chart, of who wins."""
    GROUP = auto()
    """One with the other shares of its group."""
    FAMILY = auto()
    """One with the other measures that come from the same `among`, which may be means."""
    ITEMS = auto()
    """One with the same share for the other items of its kind."""
    ITEM_WINS = auto()
    """The same, for a share of games won."""


class MeasuredItem(NamedTuple):
    """A move, or a prize that a player can come to own. Each has a few measures under its key."""

    key: str
    kind: str
    name: str
    is_bought: bool = False
    """Players choose it in preference to other prizes, so it can be a first pick."""

    def measure(self, part: str, label: str, unit: str, chart: Chart | None = None) -> "Measure":
        group = f"{self.kind}: {self.name}"
        return Measure(f"{self.key}.{part}", group, label, unit, chart=chart, item=self)


class Measure(NamedTuple):
    """Something that the lab counts. It is a ratio of two counts, such as busts to turns."""

    key: str
    group: str
    label: str
    unit: str
    """What the denominator counts, in the plural."""
    is_share: bool = True
    """It is a part of a whole, shown as a percentage, and not a mean."""
    chart: Chart | None = Chart.GROUP
    item: MeasuredItem | None = None
    definition: tuple[str, ...] = ()
    """For a layout's own measure, the keys that say what it counts."""
