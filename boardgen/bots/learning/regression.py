"""Fits an estimate's weights to played games: TD(lambda) (Sutton, 1988) by ridge regression."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.bots.learning.estimate import Estimate, Weights, first_weights
from boardgen.bots.learning.features import AMOUNT, COUNT, CURVE, EXACTLY, ORDER, SMALL, facts
from boardgen.bots.learning.projection import CLOSING_PHASES
from boardgen.engine import Played

Floats = NDArray[np.float64]
Column = tuple[int, str]
"""A source, by its position, and one of its facts."""

_LAMBDA = 0.45
"""How much of a state's target comes from later states rather than from the next estimate."""
_TURN_COST = 0.003
"""What a lone scorer loses by taking another turn, so that it gets on with the game."""
_RIDGE = {AMOUNT: 1, COUNT: 15, CURVE: 30, EXACTLY: 80}
"""How many states it takes to move a weight halfway from its first value."""
_STAGE_RIDGE = 3
_SCARCE_RIDGE = 15
"""Other games than dice games have far more facts, and give fewer games to weigh them by."""
_MOST_FACTS = 200
_FEWEST_SIGHTINGS = 8
_PASSES, _PASSES_A_HESSIAN = 30, 10
_DIGITS = 4
"""Weights are rounded, so that the last bits of one machine's arithmetic do not change a game."""


class TrainingGame(NamedTuple):
    """One game, as the states between its turns."""

    values: list[list[Any]]
    """For each state and then each seat, the value of each source."""
    stages: list[float]
    in_play: list[list[bool]]
    results: list[float] | None
    """None if the game was cut off."""


def example_of(estimate: Estimate, played: Played) -> TrainingGame:
    seats, values, stages = range(played.players), [], []
    # Nobody asks what a state is worth just before its points are added up.
    states = [t.before for t in played.turns if t.events or t.phase not in CLOSING_PHASES]
    for state in states:
        rows = [estimate.features.values(state, seat) for seat in seats]
        values += [row for row, _ in rows]
        stages.append(max(stage for _, stage in rows))
    in_play = [estimate.alive(state) for state in states]
    results = estimate.results(played.state) if played.outcome and played.state else None
    return TrainingGame(values, stages, in_play, results)


def fitted(estimate: Estimate, examples: Sequence[TrainingGame]) -> Weights:
    """Fit new weights to some games, starting from those of `estimate`."""
    sources, old = estimate.features.sources, estimate.weights
    columns, table = _table(estimate, [row for example in examples for row in example.values])
    kinds = [name[0] for _, name in columns]
    is_amount = np.isin(kinds, [AMOUNT, CURVE])
    spread = np.where(is_amount, table.std(axis=0), 1)
    ridge = np.array([_RIDGE[kind] for kind in kinds]) * spread**2
    ridge = ridge * (1 if estimate.is_dice_game else _SCARCE_RIDGE)
    ridge[[sources[source] == ORDER for source, _ in columns]] = 0.01

    def listed(known: Any) -> Floats:
        return np.array(
            [known.get(sources[s], {}).get(name, (0, 0)) for s, name in columns]
        ).T.ravel()

    players = len(examples[0].in_play[0])
    stages = np.array([stage for example in examples for stage in example.stages]).repeat(players)
    inputs = np.hstack([table, table * stages[:, None]]).reshape(-1, players, 2 * len(columns))
    if estimate.teams:
        inputs = np.stack([inputs[:, team].mean(axis=1) for team in estimate.teams], axis=1)
    first = listed(first_weights(estimate.features, old.scale))
    regression = _Regression(estimate, examples, inputs)
    weights = regression.solve(listed(old.facts), first, np.append(ridge, ridge * _STAGE_RIDGE))
    found: dict[str, dict[str, list[float]]] = {}
    for (source, name), pair in zip(columns, weights.reshape(2, -1).T.tolist(), strict=True):
        found.setdefault(sources[source], {})[name] = pair
    return averaged([old._replace(facts=found)])


def averaged(several: Sequence[Weights]) -> Weights:
    sums: dict[str, dict[str, Floats]] = {}
    for weights in several:
        for source, known in weights.facts.items():
            for name, pair in known.items():
                sums.setdefault(source, {}).setdefault(name, np.zeros(2))[:] += pair
    means = {
        source: {
            name: [float(f"{w / len(several):.{_DIGITS}g}") for w in pair]
            for name, pair in known.items()
        }
        for source, known in sums.items()
    }
    return several[0]._replace(facts=means)


def _table(estimate: Estimate, rows: list[list[Any]]) -> tuple[list[Column], Floats]:
    """Build the design matrix: the facts that tell most states apart, and their amounts by row."""
    parts, use = [], dict[Column, float]()
    for source, values in enumerate(zip(*rows, strict=True)):
        name, seen = estimate.features.sources[source], Counter(values)
        amounts: dict[str, Floats] = {}
        for index, value in enumerate(seen):
            for fact, amount in facts(value, name in estimate.weights.rows):
                if fact not in amounts and len(amounts) < 10 * _MOST_FACTS:
                    amounts[fact] = np.zeros(len(seen))
                if fact in amounts:
                    amounts[fact][index] += amount
        times = np.array(list(seen.values()))
        large = {
            fact[1:]
            for fact in amounts
            if fact[0] == AMOUNT and np.abs(amounts[fact]).max() > SMALL
        }
        for fact, column in amounts.items():
            if fact[0] == EXACTLY and fact[1:].rpartition(" ")[0] in large:
                continue
            unusual = (
                len(rows) - np.bincount(np.unique(column, return_inverse=True)[1], times).max()
            )
            if unusual >= _FEWEST_SIGHTINGS or name == ORDER:
                use[source, fact] = np.inf if name == ORDER else unusual / _RIDGE[fact[0]]
        positions = {value: index for index, value in enumerate(seen)}
        parts.append((amounts, np.array([positions[value] for value in values])))
    columns = sorted(sorted(use, key=lambda column: -use[column])[:_MOST_FACTS])
    return columns, np.column_stack([parts[s][0][fact][parts[s][1]] for s, fact in columns])


class _Regression:
    """A linear or softmax regression. `inputs` has an entry for each state, seat and weight."""

    def __init__(
        self, estimate: Estimate, examples: Sequence[TrainingGame], inputs: Floats
    ) -> None:
        self._estimate, self._inputs = estimate, inputs
        self._rows = inputs.reshape(-1, inputs.shape[2])
        self._in_play = np.array([seats for example in examples for seats in example.in_play])
        lengths = np.array([len(example.stages) for example in examples])
        self._lasts = lengths.cumsum() - 1
        self._earlier = [self._lasts[lengths > back] - back for back in range(1, lengths.max())]
        self._ended = self._lasts[[example.results is not None for example in examples]]
        self._results = np.array([example.results for example in examples if example.results])

    def _predictions(self, weights: Floats) -> Floats:
        ratings = (self._rows @ weights).reshape(self._in_play.shape)
        if self._estimate.is_for_points:
            return ratings
        top = ratings.max(axis=1, keepdims=True)
        odds = np.exp(ratings - top) * self._in_play + 1e-30
        nobody = np.exp(np.minimum(-top, 50)) * self._estimate.can_all_lose
        return np.asarray(odds / (odds.sum(axis=1, keepdims=True) + nobody))

    def _targets(self, predictions: Floats) -> Floats:
        targets, cost = predictions.copy(), _TURN_COST * self._estimate.is_for_points
        if len(self._ended):
            targets[self._ended] = self._results
        for states in self._earlier:
            following = (1 - _LAMBDA) * predictions[states + 1] + _LAMBDA * targets[states + 1]
            targets[states] = following - cost
        return targets

    def _curvature(self, predictions: Floats) -> tuple[Floats, float]:
        """The Hessian of the loss, and how much one state adds to it."""
        if self._estimate.is_for_points:
            return self._rows.T @ self._rows, 1
        rows = self._rows * np.sqrt(predictions).reshape(-1, 1)
        means = np.einsum("ns,nsw->nw", predictions, self._inputs)
        return rows.T @ rows - means.T @ means, max(1e-4, (predictions * (1 - predictions)).mean())

    def solve(self, weights: Floats, first: Floats, ridge: Floats) -> Floats:
        """Minimise the loss by Newton's method. The TD targets are renewed after each step."""
        for count in range(_PASSES):
            predictions = self._predictions(weights)
            if count < 3 or count % _PASSES_A_HESSIAN == 0:
                hessian, unit = self._curvature(predictions)
                size = 1 / np.sqrt(np.diag(hessian).clip(0) + unit * ridge)
                inverse = np.linalg.inv((hessian + np.diag(unit * ridge)) * np.outer(size, size))
            errors = (self._targets(predictions) - predictions).ravel()
            step = size * (
                inverse @ (size * (errors @ self._rows - unit * ridge * (weights - first)))
            )
            is_linear, change = self._estimate.is_for_points, (self._rows @ step).std()
            weights = weights + step / (1 if is_linear else 1.5 + change)
        return weights
