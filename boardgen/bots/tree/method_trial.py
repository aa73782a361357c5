"""Settles how the tree search plays one game: how much work a decision gets, and how it is spent.

A leaf can be valued by the learnt estimate or by playouts. Which is better depends on the game, so
the two play a short match.
"""

from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import fmean, stdev

from boardgen.bots.expectimax.lookahead import Lookahead
from boardgen.bots.learning.estimate import MARGIN, Estimate
from boardgen.bots.learning.prices import prices_of
from boardgen.bots.learning.self_play import GLANCE
from boardgen.bots.playout import most_turns, play_game
from boardgen.bots.tree.player import TreeSearch
from boardgen.bots.tree_limits import WHOLE_GAME, TreeLimits
from boardgen.engine import Game, Played

GAME_WORK = 1_100_000
"""What all the decisions of a game may cost, so that 100 games take about two minutes of CPU."""
DECISION_WORK = 400_000
TRIAL_WORK = 10_000_000
_RATINGS = 15, 60
"""The moves that a decision can rate in any game, and those for which a game may cost double."""
_SHARE_IF_TOGETHER = 0.6
"""A game with a `together` step gets this share of the work, as it is slower than its prices."""
_CROWD = 4
"""With more players than this, that share shrinks, as each line of play holds a move for each."""
_PLAYOUTS_A_DECISION = 40
"""Playouts are cut short where there would be fewer than this."""
_CHOICES_COUNTED = 200
_HURRY = 3
"""The match is played this many times as fast as a real game."""
_FEWEST_GAMES, _MOST_GAMES = 8, 40
_SURE = 2.5
"""The match stops once one side leads by this many standard errors."""


def tree_effort(
    game: Game, estimate: Estimate, trial_work: int, advance: Callable[[float], None]
) -> TreeLimits:
    games: list[Played] = []
    bots, choices = [Lookahead(game, estimate, GLANCE)] * estimate.players, 0
    while choices < _CHOICES_COUNTED and len(games) < _MOST_GAMES:
        games.append(play_game(game, bots, Random(len(games))))
        choices += _choices(game, games[-1])
    prices, decisions = prices_of(game, estimate.features, games), max(1, choices / len(games))
    fewest, wanted = (count * (prices.move + prices.rating) for count in _RATINGS)
    share = int(GAME_WORK / decisions)
    work = max(share, min(wanted, 2 * share))
    if any(step.is_together for step in game.steps):
        work = int(work * _SHARE_IF_TOGETHER * min(1, _CROWD / estimate.players))
    work = min(max(fewest, work), DECISION_WORK)
    effort = TreeLimits(work, 0, prices)
    horizon = work * prices.phases // (_PLAYOUTS_A_DECISION * prices.events * prices.event)
    matches = min(int(trial_work * _HURRY / (work * decisions)), _MOST_GAMES)
    if horizon < 2 * estimate.players or matches < _FEWEST_GAMES:
        advance(1)
        return effort
    rival = effort._replace(horizon=WHOLE_GAME if 3 * horizon > prices.phases else horizon)
    return rival if _is_better(game, estimate, rival, effort, matches, advance) else effort


def _choices(game: Game, played: Played) -> int:
    events = (event for turn in played.turns for event in game.course(turn))
    return sum(len(legal or ()) > 1 for _, _, legal in events)


def _is_better(
    game: Game,
    estimate: Estimate,
    rival: TreeLimits,
    usual: TreeLimits,
    games: int,
    advance: Callable[[float], None],
) -> bool:
    """Whether the rival does better. It takes each side in turn, and the two meet the same luck."""
    seats = range(estimate.players)
    new, old = (
        TreeSearch(game, estimate, each).with_work(each.work // _HURRY) for each in (rival, usual)
    )
    turn_limit = min(2 * usual.prices.phases, most_turns(len(seats)))

    def result(side: set[int], seed: int) -> list[float]:
        bots = [new if seat in side else old for seat in seats]
        played = play_game(game, bots, Random(seed), turn_limit)
        assert played.state
        return estimate.results(played.state, MARGIN) if played.outcome else [0] * len(seats)

    leads: list[float] = []
    while len(leads) < games:
        seed, seat = divmod(len(leads), len(seats))
        side = set(estimate.teams[seat] if estimate.teams else [seat])
        if len(side) == len(seats):  # With no rivals, each plays a game of its own.
            leads.append(fmean(result(side, len(leads))) - fmean(result(set(), len(leads))))
            games -= 1
        else:
            values = result(side, seed)
            leads.append(values[seat] - fmean(values[other] for other in set(seats) - side))
        advance(1 / _MOST_GAMES)
        is_even = len(leads) >= _FEWEST_GAMES and len(leads) % len(seats) == 0
        if is_even and abs(fmean(leads)) > _SURE * stdev(leads) / sqrt(len(leads)):
            break
    advance(1 - len(leads) / _MOST_GAMES)
    return fmean(leads) > 0
