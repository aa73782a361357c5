"""How often `compare` and `stats` call a difference real when both sides play the same rules."""

from random import Random

from boardgen.design import load_design
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.runs.simulation import Experiment
from boardgen.lab.statistics.changes import changes_between
from boardgen.lab.statistics.summary import Summary, summarise
from boardgen.lab.statistics.tally import Tally

POOL, RUNS = 1500, 300
SIDES = ((2, 2), (3, 3), (5, 5), (20, 20), (300, 5))


def rates(layout: str, players: int) -> None:
    """Each run deals two sides afresh from one pool of games."""
    design, random = load_design(layout), Random(1)
    match, measurer = (
        Experiment(players, POOL, 1, "strong", 1).seat_bots(design),
        Measurer(design, players),
    )
    pool = [match(range(number, number + 1), lambda: False).tally for number in range(POOL)]

    def side(games: int) -> Summary:
        tally = Tally(players)
        for game in random.choices(pool, k=games):
            tally.merge(game)
        return summarise(measurer, tally, match.names)

    for old, new in SIDES:
        runs = (changes_between(side(old), side(new)).values() for _ in range(RUNS))
        real = sum(any(change.verdict == "real" for change in run) for run in runs)
        print(f"{design.title}, {old} games against {new}: {real / RUNS:.1%} of runs", flush=True)


if __name__ == "__main__":
    rates("pole-race", 1)
    rates("polar-rollers", 3)
