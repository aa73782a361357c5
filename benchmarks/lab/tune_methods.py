"""Ways to search a grid, set against each other on stand-in games whose true figures are known.

A stand-in has three values of ten settings each, and its solo game is a coin whose odds depend on
them. The other methods get the most games that ours may spend. Needs optuna for that method.
"""

import statistics
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from importlib.util import find_spec
from itertools import product
from math import exp

import numpy as np

from boardgen.lab.statistics.intervals import Ratio
from boardgen.lab.tuning.goals import Estimates, Goal
from boardgen.lab.tuning.grid import Axis, Point, ValueGrid
from boardgen.lab.tuning.race import Race

STAND_INS = 40
BUDGET = 50_000
POINTS = list(product(range(10), repeat=3))


class StandIn:
    def __init__(self, seed: int) -> None:
        self.dice = dice = np.random.default_rng(seed)
        self.start = dice.integers(2, 8, 3)
        self.grid = ValueGrid(
            [Axis(key, range(10), str(self.start[i])) for i, key in enumerate("abc")]
        )
        self.slopes = dice.uniform(0.1, 0.7, 3) * dice.choice([-1, 1], 3)
        self.bends = dice.normal(0, 0.025, (3, 3))
        self.bumps = dice.normal(0, 0.08, (10, 10, 10))
        # In every other game the values do little, so that many candidates come close.
        self.strength = 0.2 if seed % 2 else 1
        goals = [0.25, 0.35, 0.6, 0.7, 0.8] if self.strength == 1 else [0.43, 0.57]
        self.goal = Goal("wins", float(dice.choice(goals)), 0.02, True)
        self.wins: Counter[Point] = Counter()
        self.games: Counter[Point] = Counter()

    def truth(self, point: Point) -> float:
        step = np.array(point) - self.start
        log_odds = self.slopes @ step + step @ self.bends @ step + self.bumps[point]
        return 1 / (1 + exp(-self.strength * log_odds))

    def play(self, point: Point, games: int) -> float:
        """Plays more games, and gives how far all of the point's games are from the goal."""
        self.wins[point] += int(self.dice.binomial(games, self.truth(point)))
        self.games[point] += games
        return abs(self.wins[point] / self.games[point] - self.goal.value)

    def cost(self, point: Point, distance: float) -> float:
        """What the other methods minimise: a miss of the goal first, and then the change."""
        return max(0, distance - 0.01) + 0.02 * self.grid.change(point)


def guided_race(game: StandIn) -> Point:
    def play(wanted: Mapping[Point, int]) -> Iterator[tuple[Point, Estimates]]:
        for point, games in wanted.items():
            game.play(point, games - game.games[point])
            ratio = Ratio()
            ratio.add(1, 1, game.wins[point])
            ratio.add(0, 1, games - game.wins[point])
            yield point, {"wins": ratio.share()}

    race = Race(game.grid, [game.goal], play, 8000)
    race.run()
    return race.ranking()[0]


def halving(game: StandIn, field: list[Point], budget: int) -> Point:
    """Each round has the same games, and keeps the best third."""
    rounds = int(np.ceil(np.log(len(field)) / np.log(3)))
    while len(field) > 1:
        games = max(1, budget // rounds // len(field))
        costs = {point: game.cost(point, game.play(point, games)) for point in field}
        field = sorted(field, key=costs.__getitem__)[: -(-len(field) // 3)]
    return field[0]


def simple_race(game: StandIn) -> Point:
    return halving(game, POINTS, BUDGET)


def with_optuna(sampler: str, game: StandIn) -> Point:
    """Half of the games go to 100 trials, and half to a race between the best nine."""
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    costs: dict[Point, float] = {}

    def objective(trial: optuna.Trial) -> float:
        point = tuple(trial.suggest_int(key, 0, 9) for key in "abc")
        costs[point] = game.cost(point, game.play(point, BUDGET // 200))
        return costs[point]

    study = optuna.create_study(sampler=getattr(optuna.samplers, sampler)(seed=0))
    study.enqueue_trial(dict(zip("abc", game.grid.start, strict=True)))
    study.optimize(objective, n_trials=100)
    return halving(game, sorted(costs, key=costs.__getitem__)[:9], BUDGET // 2)


def main() -> None:
    methods = {"boardgen's race": guided_race, "a simple race": simple_race}
    if find_spec("optuna"):
        methods["Optuna's TPE, then a race"] = partial(with_optuna, "TPESampler")
    for name, method in methods.items():
        rows = []
        for seed in range(STAND_INS):
            game = StandIn(seed)
            misses = {point: abs(game.truth(point) - game.goal.value) for point in POINTS}
            least = min(game.grid.change(point) for point in POINTS if misses[point] <= 0.02)
            answer = method(game)
            steps = max(0, game.grid.change(answer) - least) * 9
            rows.append((misses[answer] <= 0.02, steps, len(game.games), game.games.total()))
        met, steps, tried, games = map(statistics.mean, zip(*rows, strict=True))
        print(
            f"{name}: within 2 points in {met:.0%}, {steps:.2f} steps more change than needed, "
            f"{tried:.0f} candidates, {games:,.0f} games",
            flush=True,
        )


if __name__ == "__main__":
    main()
