"""How often `compare` takes luck in what `search` has learnt for an effect of the rules.

First it compares a small game with variants that change nothing. Then it sets trainings of one
game against each other, as if a variant had hidden that it changes nothing, and against trainings
of a real change.
"""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from boardgen.design import load_design
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.runs.comparison import compare
from boardgen.lab.runs.simulation import Experiment
from boardgen.lab.statistics.changes import changes_between
from boardgen.lab.statistics.summary import Summary, summarise
from boardgen.lab.statistics.tally import Tally
from boardgen.lab.statistics.trainings import trainings_for
from tests.lab.do_nothing import GEMS, VARIANTS

SEEDS, RUNS, GAMES = 10, 300, 250
POOL_TRAININGS, POOL_GAMES = 16, 250


def do_nothing_variants(folder: Path) -> None:
    for name, text in {"gems": GEMS, **VARIANTS}.items():
        (folder / f"{name}.yaml").write_text(text.replace("target: 15", "target: 60"))
    base = load_design(folder / "gems.yaml")
    for name in VARIANTS:
        designs = [("gems", base), (name, load_design(folder / f"{name}.yaml"))]
        runs = [compare(designs, Experiment(2, 100, seed, "search", 1))[1] for seed in range(SEEDS)]
        real = sum(any(c.verdict == "real" for c in run.changes.values()) for run in runs)
        print(f"{name}: {real} of {SEEDS} runs call something real", flush=True)


class Pool:
    """Many games by each of many trainings, from which the sides of a comparison are dealt."""

    def __init__(self, layout: str, settings: list[str]) -> None:
        self.design = design = load_design(layout, settings)
        experiment = Experiment(2, (6 * POOL_TRAININGS) ** 2, 1, "search", 1)
        match, self.measurer = (
            experiment.retrained(experiment.seat_bots(design)),
            Measurer(design, 2),
        )
        numbers = range(POOL_TRAININGS * POOL_GAMES)
        games = [match(range(number, number + 1), lambda: False).tally for number in numbers]
        self.games = [games[first::POOL_TRAININGS] for first in range(POOL_TRAININGS)]

    def side(self, trainings: list[int], random: Random) -> Summary:
        tally = Tally(2)
        for training in trainings:
            for game in random.sample(self.games[training], GAMES // len(trainings)):
                tally.merge(game)
        return summarise(self.measurer, tally, ("search", "search"))


def share_real(old: Pool, new: Pool, count: int, key: str | None = None) -> float:
    """With `count` trainings a side. One training has no spread, so none is allowed for."""
    random, real = Random(1), 0
    for _ in range(RUNS):
        chosen = random.sample(range(POOL_TRAININGS), 2 * count)
        sides = [old.side(chosen[:count], random), new.side(chosen[count:], random)]
        if count == 1:
            sides = [replace(side, by_training={}) for side in sides]
        changes = changes_between(*sides)
        real += any(c.verdict == "real" for name, c in changes.items() if key in (None, name))
    return real / RUNS


if __name__ == "__main__":
    pig, shorter = Pool("pig", []), Pool("pig", ["target=85"])
    for trainings in (1, trainings_for(GAMES)):
        print(
            f"Pig, {trainings} a side: {share_real(pig, pig, trainings):.1%} of like runs call "
            f"something real; {share_real(pig, shorter, trainings, 'rounds'):.1%} find that a "
            "target of 85 shortens the game",
            flush=True,
        )
    with TemporaryDirectory() as temporary:
        do_nothing_variants(Path(temporary))
