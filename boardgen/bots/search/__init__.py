"""The bots that play any game from its rules alone."""

from collections.abc import Callable

from boardgen.bots.protocol import Bot
from boardgen.bots.search.estimate import Estimate, Weights, first_weights
from boardgen.bots.search.features import Features
from boardgen.bots.search.lookahead import Effort, Lookahead
from boardgen.engine import Game


def _unlearnt(game: Game, players: int) -> Estimate:
    known = first_weights(Features(game, players), players, 30)
    return Estimate(game, players, Weights(30, (), known))


def untrained_bot(game: Game, players: int) -> Bot:
    return Lookahead(game, _unlearnt(game, players), Effort(1, 6, 100))


def cautious_bot(game: Game, players: int) -> Bot:
    return Lookahead(game, _unlearnt(game, players), Effort(1, 6, 300))


def search_bot(game: Game, players: int, advance: Callable[[float], None], like: Bot | None) -> Bot:
    return Lookahead(game, _unlearnt(game, players), Effort(1, 24, 20_000))
