"""Solves a small game exactly, by value iteration (Bellman, 1957) over all of its states."""

from random import Random

import numpy as np

from boardgen.base.problems import InputError
from boardgen.bots.dice_games import is_dice_game
from boardgen.bots.learning.estimate import Estimate
from boardgen.bots.protocol import Bot
from boardgen.engine import Event, Game, Kind, Move, State
from boardgen.engine.language.meter import METER

_MOST_EDGES = 400_000
_MOST_WORK = 20_000_000
_MOST_SWEEPS = 1_500
_DELAY = 1e-9
"""The cost of an event, so that best play never goes round in a circle."""

BestMoves = dict[State, list[Move]]


class Solved:
    """Plays the best moves. `otherwise` plays from a state that the rules alone cannot reach."""

    def __init__(self, game: Game, best: BestMoves, otherwise: Bot) -> None:
        self._game, self._best, self._otherwise = game, best, otherwise

    def choose(self, state: State, random: Random) -> Move:
        if not (moves := self._best.get(self._game.canonical(state))):
            return self._otherwise.choose(state, random)
        return moves[int(random.random() * len(moves))] if moves[1:] else moves[0]


def best_moves(game: Game, players: int, estimate: Estimate, heaviness: float) -> BestMoves | None:
    """The best moves in each canonical state. None if they are too many, or the rules fail.

    It is also None for a game with secret choices, in which no one move need be the best.
    """
    if players > 1 and any(step.is_together for step in game.steps):
        return None
    try:
        tree = _GameGraph(game, players, _MOST_EDGES / max(1, heaviness))
        if len(tree.firsts) < len(tree.states):
            return None
        ends = {
            number: estimate.results(state, consolation=1e-5)
            for number, state in enumerate(tree.states)
            if game.kind(state) is Kind.END
        }
    except InputError:
        return None
    return tree.best_moves(ends) if ends else None


class _GameGraph:
    """Every state of a game, with their edges in one flat list. An end has an edge to itself."""

    def __init__(self, game: Game, players: int, most_edges: float) -> None:
        self._game, self.states = game, [game.canonical(game.start(players))]
        self.firsts: list[int] = []
        self._edges: list[tuple[int, float]] = []
        self._events: list[Event] = []
        numbers, most_work = {self.states[0]: 0}, METER.heavy_work + _MOST_WORK
        for state in self.states:  # It grows as it is read.
            kind = game.kind(state)
            size = game.throw(state).size if kind is Kind.THROW else 1
            if len(self._edges) + size > most_edges or METER.heavy_work > most_work:
                return
            self.firsts.append(len(self._edges))
            for event, chance in self._branches(state, kind):
                after = state if kind is Kind.END else game.canonical(game.apply(state, event))
                if (number := numbers.setdefault(after, len(numbers))) == len(self.states):
                    self.states.append(after)
                self._edges.append((number, chance))
                self._events.append(event)

    def _branches(self, state: State, kind: Kind) -> list[tuple[Event, float]]:
        if kind is Kind.THROW:
            return list(self._game.throw(state).outcomes)
        if kind is Kind.CHOICE:
            return [(move, 0) for move in self._game.moves(state)]
        return [(None, 1)]

    def best_moves(self, ends: dict[int, list[float]]) -> BestMoves:
        firsts, results = np.array(self.firsts), np.array(list(ends.values()))
        targets, chances = (np.array(column) for column in zip(*self._edges, strict=True))
        sizes = np.diff(firsts, append=len(targets))
        movers = np.array([state.actor for state in self.states]).repeat(sizes)
        choices, finished = np.flatnonzero(chances[firsts] == 0), np.array(list(ends))
        values = np.full((len(firsts), results.shape[1]), results.min())
        for _ in range(_MOST_SWEEPS):
            offered = values[targets, movers]
            is_best = np.flatnonzero(offered == np.maximum.reduceat(offered, firsts).repeat(sizes))
            best = is_best[np.searchsorted(is_best, firsts[choices])]
            new = np.add.reduceat(values[targets] * chances[:, None], firsts)
            new[choices] = values[targets[best]]
            new -= _DELAY
            new[finished] = results
            change, values = np.abs(new - values).max(), new
            if change < 10 * _DELAY:
                break
        if not is_dice_game(self._game):  # With no dice to vary them, all games would be the same.
            most = np.maximum.reduceat(offered, firsts).repeat(sizes)
            best = np.flatnonzero((offered > most - _DELAY / 8) & (chances == 0))
        found: BestMoves = {}
        for number, edge in zip(np.searchsorted(firsts, best, "right") - 1, best, strict=True):
            found.setdefault(self.states[number], []).append(self._events[edge])
        return found
