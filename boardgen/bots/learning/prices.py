"""Prices the work of a search in one game, by the engine's meter, so that no clock is needed.

A unit of work takes about a microsecond on the machine in docs/performance.md.
"""

from collections.abc import Sequence
from operator import mul
from statistics import fmean

from boardgen.bots.learning.features import Features, ReadingWork
from boardgen.bots.tree_limits import Prices
from boardgen.engine import Game, Move, Played
from boardgen.engine.language.meter import METER

_EVENTS_PRICED = 1_000
_EVENT = 6
_OWN_ORDER = 6
"""What an event costs on top of that, in a game whose turns do not just go round the table."""
_LOOP_ROUND = 0.15
_LISTED_MOVE = 0.5
_READING = ReadingWork(phases=45, loop_rounds=_LOOP_ROUND, sources=0.6, facts=0.4)


def prices_of(game: Game, features: Features, games: Sequence[Played]) -> Prices:
    """Replay some games, and add up what the meter counts for them."""
    moves, listings, ratings, total = list[float](), list[float](), list[float](), 0.0
    least = _EVENT + _OWN_ORDER * (not game.rules.has_fixed_order)
    work, turns = METER.heavy_work, [turn for played in games for turn in played.turns]
    METER.forget()
    count = 0
    for turn in turns:
        state = game.apply(turn.before, None)
        opening = least + _LOOP_ROUND * METER.used
        total += opening
        for _, event, legal in game.course(turn):
            if isinstance(event, Move) and legal:
                game.moves(state)
                listings.append(_LOOP_ROUND * METER.used + _LISTED_MOVE * len(legal) + opening)
                total, opening = total + listings[-1] - opening, 0
            state = game.apply(state, event)
            moves.append(least + _LOOP_ROUND * METER.used)
        ratings.append(sum(map(mul, features.work(turn.before), _READING)))
        if (count := count + len(turn.events) + 1) > _EVENTS_PRICED:
            break
    METER.excuse(METER.heavy_work - work)
    return Prices(
        move=_mean(moves),
        listing=_mean(listings),
        event=_mean([(total + sum(moves)) / count]),
        rating=_mean(ratings),
        phases=_mean([len(turns) / len(games)]),
        events=_mean([sum(len(turn.events) + 1 for turn in turns) / len(games)]),
    )


def _mean(values: Sequence[float]) -> int:
    return max(1, round(fmean(values or [0])))
