"""`search` and `cautious`: the same look-ahead, with much learning and effort or with little."""

from collections.abc import Callable

from boardgen.bots.protocol import Bot
from boardgen.bots.search.estimate import Estimate
from boardgen.bots.search.lookahead import Lookahead
from boardgen.bots.search.solver import Solved, best_moves
from boardgen.bots.search.training import EFFORTS, Budget, Training
from boardgen.engine import Game

_SEARCH = Budget(generations=8, generation=600_000, training_game=15_000, game=200_000)
_NEAR_VARIANT = _SEARCH._replace(generations=1)
_CAUTIOUS = Budget(generations=2, generation=40_000, training_game=0, game=8_000)


def search_bot(game: Game, players: int, advance: Callable[[float], None], like: Bot | None) -> Bot:
    training = Training(game, players)
    if training.seems_small() and (best := best_moves(game, players, training.estimate())):
        advance(1)
        return Solved(game, best, Lookahead(game, training.estimate(), EFFORTS[2]))
    if isinstance(like, Lookahead) and isinstance(like.estimate, Estimate):
        return training.learn(_NEAR_VARIANT, advance, like.estimate.weights)
    return training.learn(_SEARCH, advance)


def cautious_bot(game: Game, players: int) -> Bot:
    return Training(game, players).learn(_CAUTIOUS, lambda share: None)
