"""The result of a set of games: its figures, and notes on them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from boardgen.lab.measures.measure import Contest, Measure
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.intervals import Ratio
from boardgen.lab.statistics.remarks import remarks
from boardgen.lab.statistics.tally import Tally


@dataclass(frozen=True)
class Summary:
    """Games for one number of players, under one set of rules."""

    title: str
    revision: str
    players: int
    bots: tuple[str, ...]
    """The bot in each seat. Recorded games have none, and no seed."""
    seed: int | None
    games: int
    wins: tuple[int, ...]
    """The games that each seat won, alone or with its team. Ties are left out."""
    turns: int
    """Player turns, over all games."""
    lengths: Mapping[int, int]
    """How many finished games took each number of rounds."""
    figures: Mapping[str, Figure]
    notes: tuple[str, ...]
    """What stands out, in sentences."""
    samples: Mapping[str, Ratio] = field(default_factory=dict, repr=False, compare=False)
    """The counts behind the figures, for telling a real difference from luck."""
    by_training: Mapping[str, Ratio] = field(default_factory=dict, repr=False, compare=False)
    """The same counts with an observation for each training of the bots, if there were several."""
    contest: Contest = field(default=Contest(), repr=False)
    settings: tuple[str, ...] = ()
    """The --set options under which the games were played."""
    method: str = ""
    """How the `search` bot played, such as "tree search". It is empty if that had no seat."""
    measures: Mapping[str, Measure] = field(default_factory=dict, repr=False, compare=False)
    """What each figure counts."""
    open_cases: Mapping[str, float] = field(default_factory=dict, repr=False)
    """For each figure that logs settle only in part, how much its `n` may lack."""
    turn_lengths: Mapping[int, int] = field(default_factory=dict, repr=False)
    """How many finished games took each number of turns."""
    has_uneven_rounds: bool = field(default=False, repr=False)
    """A round is not a turn for each player, so the number of rounds says little about length."""

    def lengths_in(self, unit: str) -> Mapping[int, int]:
        """How many finished games took each number of `rounds` or `turns`."""
        return self.turn_lengths if unit == "turns" else self.lengths

    def caveat(self, key: str) -> str:
        """What reports add to a figure's label."""
        return " (in part)" if key in self.open_cases else ""


def summarise(
    measurer: Measurer, tally: Tally, bots: tuple[str, ...] = (), seed: int | None = None
) -> Summary:
    wins, turns = [0] * tally.players, 0
    lengths, turn_lengths = Counter[int](), Counter[int]()
    for result, games in tally.results.items():
        turns += result.turns * games
        if result.outcome and result.rounds is not None:
            lengths[result.rounds] += games
            turn_lengths[result.turns] += games
        for seat in result.victors:
            wins[seat] += games
    design, figures = measurer.design, tally.figures(measurer)
    open_cases = {key: cases for key, cases in tally.open_cases.items() if key in figures}
    cautious = figures | {key: figures[key].allowing_for(open_cases[key]) for key in open_cases}
    notes = remarks(cautious, measurer.prizes, tally.players, bots, measurer.contest)
    return Summary(
        title=design.title,
        revision=design.revision,
        players=tally.players,
        bots=bots,
        seed=seed,
        games=tally.results.total(),
        wins=tuple(wins),
        turns=turns,
        lengths=dict(sorted(lengths.items())),
        figures=figures,
        notes=(*measurer.own.notes, *notes),
        samples=dict(tally.ratios(measurer)),
        by_training=tally.by_training(measurer),
        contest=measurer.contest,
        measures={each.key: each for each in measurer.measures(tally.endings(measurer))},
        settings=design.settings if bots else (),
        open_cases=open_cases,
        turn_lengths=dict(sorted(turn_lengths.items())),
        has_uneven_rounds=measurer.has_uneven_rounds,
    )
