"""Bots that have learnt nothing and search little, so that tests of their reasoning are quick."""

from random import Random

from boardgen.bots import play_game
from boardgen.bots.expectimax.lookahead import Lookahead
from boardgen.bots.learning.estimate import untrained
from boardgen.bots.learning.self_play import GLANCE, Training
from boardgen.bots.simple import RandomBot
from boardgen.bots.tree.player import TreeSearch
from boardgen.bots.tree_limits import WHOLE_GAME, Prices, TreeLimits
from boardgen.engine import Game, Kind
from boardgen.engine.language.values import frozen
from boardgen.layout.yaml.parser import parse_yaml

KINDS = ["turn search", "tree", "playouts"]
TREES = KINDS[1:]
PRICES = Prices(move=10, listing=10, event=10, rating=10, phases=10, events=30)


def game_of(text):
    return Game(parse_yaml(text, "game.yaml", [])["play"], frozen({}))


def small_bot(kind, game, players, work=6_000, estimate=None):
    estimate = estimate or untrained(game, players)
    if kind == "turn search":
        return Lookahead(game, estimate, GLANCE)
    horizon = WHOLE_GAME if kind == "playouts" else 0
    return TreeSearch(game, estimate, TreeLimits(work, horizon, PRICES))


def first_choice(game, players):
    state = game.start(players)
    while game.kind(state) is not Kind.CHOICE:
        state = game.apply(state, None)
    return state


def first_moves(kind, text, players=2, knows_teams=False):
    """The names of the moves with which a bot opens a game without throws, under several seeds."""
    game = game_of(text)
    estimate = Training(game, players).estimate() if knows_teams else None
    bot, state = small_bot(kind, game, players, estimate=estimate), first_choice(game, players)
    return {bot.choose(state, Random(seed)).name for seed in range(6)}


def wins_against_random(game, bot, games, players=2):
    wins = 0
    for number in range(games):
        bots = [bot if seat == number % players else RandomBot(game) for seat in range(players)]
        wins += play_game(game, bots, Random(number)).outcome.winners == (number % players,)
    return wins
