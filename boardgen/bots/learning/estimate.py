"""A linear value function: a state's chance of winning or, with no rivals, its final score."""

from collections.abc import Hashable, Mapping, Sequence
from math import exp
from operator import getitem, mul
from typing import Any, NamedTuple

from boardgen.bots.dice_games import is_dice_game
from boardgen.bots.learning.features import AMOUNT, Features, facts
from boardgen.bots.learning.projection import settled
from boardgen.bots.teams import is_cooperative
from boardgen.engine import Game, State
from boardgen.engine.state import BETWEEN, END, Agenda

_CONSOLATION = 0.04
"""Reward shaping: the share of a result that is for coming close, so that a loss teaches too."""
MARGIN = 0.4
"""That share where games are too slow to learn from wins alone, which vary more than scores."""
_DRAW = 0.5
"""On a board, a game that nobody wins is a draw, and is worth this much of an even share."""
_MOST_REMEMBERED = 20_000
_LEAST_ODDS = 1e-30

FactWeights = Mapping[str, Mapping[str, Sequence[float]]]
"""By source and fact: its weight in mid-game, and what that gains from start to end."""


class Weights(NamedTuple):
    """What has been learnt about a game."""

    scale: float
    """The standard deviation of final scores in random play."""
    rows: Sequence[str]
    """The sources whose lists keep their length."""
    facts: FactWeights
    teams: Sequence[Sequence[int]] = ()
    """For each seat, the seats that win and lose with it. It is empty if each plays alone."""


class _Terms(dict[Any, complex]):
    """Caches what each value of a source adds to a rating, as a complex pair of weights."""

    def __init__(self, weights: Mapping[str, Sequence[float]], is_row: bool) -> None:
        self._weights = {name: complex(*pair) for name, pair in weights.items()}
        self._is_row = is_row

    def __missing__(self, value: Any) -> complex:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        weights, found = self._weights, facts(value, self._is_row) if self._weights else ()
        self[value] = sum([weights[name] * amount for name, amount in found if name in weights], 0j)
        return self[value]


class _Ratings:
    """Rates each seat of a state, as the weighted sum of its facts."""

    def __init__(self, features: Features, rows: Sequence[str], weights: FactWeights) -> None:
        self._features = features
        self._terms = [_Terms(weights.get(name, {}), name in rows) for name in features.sources]
        self._known: dict[Hashable, dict[Hashable, tuple[complex, float]]] = {}
        self._size = 0

    def __call__(self, state: State) -> list[float]:
        if self._size > _MOST_REMEMBERED:
            self._known, self._size = {}, 0
        known = self._known.setdefault(self._features.setting(state), {})
        sums, stage = [], -1.0
        for place in enumerate(state.players):
            if (found := known.get(place)) is None:
                values, reached = self._features.values(state, place[0])
                found = known[place] = sum(map(getitem, self._terms, values), 0j), reached
                self._size += 1
            sums.append(found[0])
            if found[1] > stage:
                stage = found[1]
        return [total.real + stage * total.imag for total in sums]


def first_weights(features: Features, scale: float) -> dict[str, dict[str, list[float]]]:
    """The prior weights, before any learning: points are good, and so is nearing a win."""
    weights = {
        f"(goal {index})": {AMOUNT: [-2 * goal.worth / goal.full_gap, 0]}
        for index, goal in enumerate(features.goals)
    }
    return {**weights, "(score)": {AMOUNT: [1 / scale, 0]}}


class Estimate:
    """Estimates a state's worth. Each seat gets a rating, and a softmax makes those chances."""

    def __init__(self, game: Game, players: int, weights: Weights) -> None:
        self._game, self.players, self.weights = game, players, weights
        self.features = features = Features(game, players)
        self.teams = teams = weights.teams
        is_one_team = bool(teams) and len(teams[0]) == players
        has_rivals = players > 1 and not (is_one_team or is_cooperative(game))
        self.is_for_points = not has_rivals and features.score is not None
        self.can_all_lose = (
            players == 1 or is_one_team or any(e.winner == "nobody" for e in game.rules.endings)
        )
        self.is_dice_game = is_dice_game(game)
        is_raw = self.is_for_points or self.is_dice_game
        self._consolation = _CONSOLATION if self.is_dice_game or not features.score else MARGIN
        sizes = [] if is_raw else [len(team) for team in teams] or [1] * players
        self._floors = [_CONSOLATION / size for size in sizes]
        """On a board, a chance can come so near to 1 that it must be kept below a real win."""
        self._draw = _DRAW / players if has_rivals and not is_raw else 0
        self._has_fixed_order = game.rules.has_fixed_order
        self._learnt = _Ratings(features, weights.rows, weights.facts)
        self._first = _Ratings(features, weights.rows, first_weights(features, weights.scale))

    def __reduce__(self) -> tuple[Any, ...]:
        return Estimate, (self._game, self.players, self.weights)

    def __call__(self, state: State) -> float:
        """The worth of the state to its actor."""
        return self.values(state)[state.actor]

    def values(self, state: State) -> list[float]:
        """The worth of a state to each seat. One in mid-turn is taken as if the turn were over."""
        if state.step >= 0:
            state = state._replace(step=BETWEEN, agenda=Agenda())
        elif not self._has_fixed_order:
            state = settled(self._game, state)
        if state.step == END:
            return self.results(state)
        chances = self._chances(state, self._learnt)
        if not self._floors:
            return chances
        return [
            floor + (1 - 2 * _CONSOLATION) * chance
            for floor, chance in zip(self._floors, chances, strict=True)
        ]

    def unlearnt(self) -> "Estimate":
        """The estimate as it was before any learning, which goes only by scores and endings."""
        facts = first_weights(self.features, self.weights.scale)
        return Estimate(self._game, self.players, self.weights._replace(facts=facts))

    def alive(self, state: State) -> list[bool]:
        """For each seat, whether it or a team-mate is still in play."""
        teams = self.teams or [[seat] for seat in range(self.players)]
        return [any(seat in state.in_play for seat in team) for team in teams]

    def _chances(self, state: State, rate: _Ratings) -> list[float]:
        ratings = rate(state)
        if self.teams:
            ratings = [sum([ratings[seat] for seat in team]) / len(team) for team in self.teams]
        if self.is_for_points:
            return ratings
        top = max(*ratings, 0) if self.can_all_lose else max(ratings)
        odds = [exp(rating - top) + _LEAST_ODDS for rating in ratings]
        if len(state.in_play) < len(odds) and state.step != END:
            odds = list(map(mul, odds, self.alive(state)))
        whole = sum(odds) + (exp(-top) if self.can_all_lose else 0) or 1
        return [each / whole for each in odds]

    def results(self, state: State, consolation: float = 0) -> list[float]:
        """What a finished game is worth to each seat."""
        consolation = consolation or self._consolation
        outcome, closeness = self._game.outcome(state), self._chances(state, self._first)
        winners = outcome.winners if outcome else ()
        if self.is_for_points:
            return [close - (not winners) for close in closeness]
        if not winners and self._draw:
            return [(1 - consolation) * self._draw + consolation * close for close in closeness]
        return [
            (1 - consolation) * (seat in winners) / max(1, len(winners)) + consolation * close
            for seat, close in enumerate(closeness)
        ]


def untrained(game: Game, players: int) -> Estimate:
    return Estimate(game, players, Weights(1, (), first_weights(Features(game, players), 1)))
