"""The bots: which tile to flip, which faces to take, and when to stop."""

from functools import lru_cache
from math import exp
from random import Random
from typing import Protocol

from boardgen.games.polar_rollers.lab.odds import Odds
from boardgen.games.polar_rollers.middles import Middle, middles_of
from boardgen.games.polar_rollers.state import State
from boardgen.games.polar_rollers.values import Counts, Values, one_more
from boardgen.games.studying import pick

LEAD_TURNS = 1.5
"""The lead, in average turns, that shifts the odds by a factor of e. Fitted by self-play."""


class Bot(Protocol):
    takes_by_lot: bool
    """Otherwise it takes night tiles first."""

    def start(self, state: State, random: Random) -> tuple[int | None, int]:
        """The pose to flip, and the points below which it would be sure to roll on."""

    def rolls_on(self, state: State, random: Random) -> bool: ...


class RandomBot:
    """Makes each choice by lot."""

    takes_by_lot = True

    def start(self, state: State, random: Random) -> tuple[int | None, int]:
        return pick(random, state.legal_flips() or [None]), 0

    def rolls_on(self, state: State, random: Random) -> bool:
        return random.random() < 0.5


class CautiousBot:
    """Flips the tile that gains most, and stops once it holds half of what is worth a risk."""

    takes_by_lot = False

    def __init__(self, values: Values, odds: Odds) -> None:
        self._values, self._odds = values, odds

    def start(self, state: State, random: Random) -> tuple[int | None, int]:
        night, red = self._values.night, self._values.red
        return max(state.legal_flips(), key=lambda pose: night[pose] - red[pose], default=None), 0

    def rolls_on(self, state: State, random: Random) -> bool:
        return 2 * state.points < self._odds.stake(state.middle)


class StrongBot:
    """Plays for the highest mean score, and on its last turn for the best chance of winning."""

    takes_by_lot = False

    def __init__(self, values: Values, odds: Odds) -> None:
        self._values, self._odds, self._middles = values, odds, middles_of(values)
        self._flips = lru_cache(maxsize=1024)(self._list_flips)
        self._richest_flip = lru_cache(maxsize=4096)(self._find_richest_flip)
        self._boldest_flip = lru_cache(maxsize=16384)(self._find_boldest_flip)
        self._holds = lru_cache(maxsize=4096)(self._chance_to_hold)
        self._threat = lru_cache(maxsize=4096)(self._odds_against)
        self._usual_turn = max(1, odds.prospect((0,) * len(values.tiles)).mean)

    def start(self, state: State, random: Random) -> tuple[int | None, int]:
        board = state.scoreboard
        score = board.scores[board.seat]
        if board.last_turn is None:
            pose, least = self._richest_flip(state.middle)
            return pose, least if score + least < board.target else board.target - score
        behind = max(board.scores) - score
        return self._boldest_flip(state.middle, behind + 1), behind

    def rolls_on(self, state: State, random: Random) -> bool:
        board = state.scoreboard
        if board.last_turn is None and board.scores[board.seat] + state.points < board.target:
            return state.points < self._odds.stake(state.middle)
        return self._rolls_to_win(state)

    def _list_flips(self, middle: Middle) -> dict[int, Counts]:
        night = self._middles.night(middle)
        return {
            pose: one_more(night, pose)
            for pose in self._values.poses
            if night[pose] < self._values.tiles[pose]
        }

    def _find_richest_flip(self, middle: Middle) -> tuple[int | None, int]:
        flips = self._flips(middle)
        best = max(flips, key=lambda pose: self._odds.prospect(flips[pose]).mean, default=None)
        night = self._values.tiles if best is None else flips[best]
        return best, self._odds.prospect(night).lowest_stop

    def _find_boldest_flip(self, middle: Middle, needed: int) -> int | None:
        flips = self._flips(middle)
        return max(flips, key=lambda pose: self._odds.reach(flips[pose], needed), default=None)

    def _chance_to_hold(self, lead: int) -> float:
        """That a lead outlasts the last turn of one player. Night tiles left lying are ignored."""
        flips = self._flips(self._middles.full).values()
        return 1 - max(self._odds.reach(night, lead + 1) for night in flips)

    def _odds_against(self, lead: int) -> float:
        """Of beating a player who is so far ahead, and half a turn more for playing first."""
        return exp(min(50, (lead / self._usual_turn + 0.5) / LEAD_TURNS))

    def _rolls_to_win(self, state: State) -> bool:
        """Stopping now would make this the bot's last turn, if it is not that already."""
        board, holds = state.scoreboard, self._holds
        seat, scores = board.seat, board.scores
        mine, others = scores[seat], scores[seat + 1 :] + scores[:seat]
        total, rolling = mine + state.points, 0.0
        gains, freeze = self._odds.gains(state.middle)
        if not freeze:
            return True
        if board.last_turn is None:
            # An estimate, as after a freeze the game goes on.
            odds_against = 1.0
            for score in others:
                odds_against += self._threat(score - mine)
            rolling, to_play, stopping = freeze / odds_against, others, 1.0
        elif total < max(others):
            return True
        else:
            turns_left = board.last_turn - board.turns - 1
            # A tie is played off, so it is worth a share of a win.
            to_play, stopping = others[:turns_left], 1 / (1 + others[turns_left:].count(total))
        for score in to_play:
            stopping *= holds(total - score)
        # Often the worst roll that takes a tile is good enough, or the best is not.
        if rolling + (1 - freeze) * stopping > stopping:
            return True
        if rolling + (1 - freeze) <= stopping:
            return False
        for points, chance in gains:
            for score in to_play:
                chance *= holds(total + points - score)
            rolling += chance
        return rolling > stopping
