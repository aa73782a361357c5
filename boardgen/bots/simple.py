"""The bots that do not look ahead: `random`, and those that a designer writes under `bots`."""

from random import Random

from boardgen.base.problems import error
from boardgen.engine import Game, Move, State
from boardgen.engine.language.values import shown


class RandomBot:
    def __init__(self, game: Game) -> None:
        self._game = game

    def choose(self, state: State, random: Random) -> Move:
        moves = self._game.moves(state)
        # Unlike `Random.choice`, `Random.random` is promised to be the same in every Python.
        return moves[int(random.random() * len(moves))]


class DesignersBot:
    """Plays the legal move that its expressions rate highest; in a tie, the first."""

    def __init__(self, game: Game, name: str) -> None:
        self._game, self._name = game, name
        self._ratings = {}
        for (step, move), rating in game.rules.bots[name].items():
            rule = game.steps[step].moves[move]
            self._ratings[step, move] = game.evaluator(rating, rule.picks, rule)

    def __reduce__(self) -> tuple[object, ...]:
        return DesignersBot, (self._game, self._name)

    def choose(self, state: State, random: Random) -> Move:
        return max(self._game.moves(state), key=lambda move: self._rating(state, move))

    def _rating(self, state: State, move: Move) -> float:
        rate = self._ratings.get((state.step, move.name))
        rating = rate(state, move.picks) if rate else 0
        if not isinstance(rating, int | float):
            place = self._game.rules.bots[self._name][state.step, move.name].place
            message = f"a bot rates a move with a number, but this is {shown(rating) or 'empty'}"
            raise error(message, place, "true counts as 1, and false as 0")
        return rating
