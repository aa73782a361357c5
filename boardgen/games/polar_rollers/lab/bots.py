"""The bots: which tile to flip, which faces to take, and when to stop."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, prod
from random import Random
from typing import Protocol

from boardgen.games.polar_rollers.lab.odds import Counts, Odds
from boardgen.games.polar_rollers.state import State
from boardgen.games.polar_rollers.values import Values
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
        return 2 * state.points < self._odds.stake((*state.middle, *state.night))


class StrongBot:
    """Plays for the highest mean score, and on its last turn for the best chance of winning."""

    takes_by_lot = False

    def __init__(self, values: Values, odds: Odds) -> None:
        self._values, self._odds = values, odds
        self._flips = lru_cache(maxsize=1024)(self._list_flips)
        self._richest_flip = lru_cache(maxsize=4096)(self._find_richest_flip)
        self._boldest_flip = lru_cache(maxsize=16384)(self._find_boldest_flip)
        self._holds = lru_cache(maxsize=4096)(self._chance_to_hold)
        self._usual_turn = max(1, odds.prospect((0,) * len(values.tiles)).mean)

    def start(self, state: State, random: Random) -> tuple[int | None, int]:
        board = state.scoreboard
        score = board.scores[board.seat]
        if board.last_turn is None:
            pose, least = self._richest_flip(tuple(state.night))
            return pose, min(least, board.target - score)
        behind = max(board.scores) - score
        return self._boldest_flip(tuple(state.night), behind + 1), behind

    def rolls_on(self, state: State, random: Random) -> bool:
        board = state.scoreboard
        seat = board.seat
        if board.last_turn is None and board.scores[seat] + state.points < board.target:
            return state.points < self._odds.stake((*state.middle, *state.night))
        return self._rolls_to_win(state, seat)

    def _list_flips(self, night: Counts) -> dict[int, Counts]:
        return {
            pose: (*night[:pose], night[pose] + 1, *night[pose + 1 :])
            for pose in self._values.poses
            if night[pose] < self._values.tiles[pose]
        }

    def _find_richest_flip(self, night: Counts) -> tuple[int | None, int]:
        flips = self._flips(night)
        best = max(flips, key=lambda pose: self._odds.prospect(flips[pose]).mean, default=None)
        return best, self._odds.prospect(night if best is None else flips[best]).lowest_stop

    def _find_boldest_flip(self, night: Counts, needed: int) -> int | None:
        flips = self._flips(night)
        return max(flips, key=lambda pose: self._odds.reach(flips[pose], needed), default=None)

    def _chance_to_hold(self, lead: int) -> float:
        """That a lead outlasts the last turn of one player. Night tiles left lying are ignored."""
        flips = self._flips((0,) * len(self._values.tiles)).values()
        return 1 - max(self._odds.reach(night, lead + 1) for night in flips)

    def _rolls_to_win(self, state: State, seat: int) -> bool:
        """Stopping now would make this the bot's last turn, if it is not that already."""
        board = state.scoreboard
        total = board.scores[seat] + state.points
        gains, freeze = self._odds.gains((*state.middle, *state.night))
        if not freeze:
            return True
        mine, *others = board.scores[seat:] + board.scores[:seat]
        to_play = len(others) if board.last_turn is None else board.last_turn - board.turns - 1
        leads = [total - score for score in others[:to_play]]
        # A tie is played off, so it is worth a share of a win.
        stopping = prod(map(self._holds, leads)) / (1 + others[to_play:].count(total))
        rolling = freeze * self._chance_if_frozen(mine, others) if board.last_turn is None else 0
        for points, chance in gains:
            for lead in leads:
                chance *= self._holds(lead + points)
            rolling += chance
        return rolling > stopping

    def _chance_if_frozen(self, mine: int, others: Sequence[int]) -> float:
        """An estimate, as the game goes on. The others are half a turn up, for playing first."""
        leads = ((score - mine) / self._usual_turn + 0.5 for score in others)
        return 1 / (1 + sum(exp(min(50, lead / LEAD_TURNS)) for lead in leads))
