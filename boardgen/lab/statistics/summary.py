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
    """The games that each seat won, with ties left out."""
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
    measures: Mapping[str, Measure] = field(default_factory=dict, repr=False, compare=False)
    """What each figure counts."""
    open_cases: Mapping[str, float] = field(default_factory=dict, repr=False)
    """For each figure that logs settle only in part, how much its `n` may lack."""

    def caveat(self, key: str) -> str:
        """What reports add to a figure's label."""
        return " (in part)" if key in self.open_cases else ""


def summarise(
    measurer: Measurer, tally: Tally, bots: tuple[str, ...] = (), seed: int | None = None
) -> Summary:
    wins, turns, lengths = [0] * tally.players, 0, Counter[int]()
    for (outcome, rounds, turns_each), games in tally.results.items():
        turns += turns_each * games
        if outcome:
            if rounds is not None:
                lengths[rounds] += games
            if len(outcome.winners) == 1:
                wins[outcome.winners[0]] += games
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
    )
