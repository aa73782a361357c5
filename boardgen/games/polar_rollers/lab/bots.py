"""The bots: which tile to flip, which faces to take, and when to stop."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, prod
from random import Random
from typing import Protocol

from boardgen.games.polar_rollers.lab.odds import ROLLS, Counts, Odds
from boardgen.games.polar_rollers.state import State
from boardgen.games.polar_rollers.values import Roll, Tile, Values
from boardgen.games.studying import pick

LEAD_TURNS = 1.5
"""The lead, in average turns, that shifts the odds by a factor of e. Fitted by self-play."""


class Bot(Protocol):
    def flip(self, state: State, random: Random) -> int | None: ...

    def take(self, state: State, roll: Roll, random: Random) -> tuple[Tile, ...] | None:
        """None takes night tiles first."""

    def rolls_on(self, state: State, random: Random) -> bool: ...


class RandomBot:
    """Makes each choice by lot."""

    def flip(self, state: State, random: Random) -> int | None:
        return pick(random, state.legal_flips() or [None])

    def take(self, state: State, roll: Roll, random: Random) -> tuple[Tile, ...] | None:
        return pick(random, state.legal_takes(roll) or [None])

    def rolls_on(self, state: State, random: Random) -> bool:
        return random.random() < 0.5


class CautiousBot:
    """Flips the tile that gains most, and stops once it holds half of what is worth a risk."""

    def __init__(self, values: Values, odds: Odds) -> None:
        self._values, self._odds = values, odds

    def flip(self, state: State, random: Random) -> int | None:
        night, red = self._values.night, self._values.red
        return max(state.legal_flips(), key=lambda pose: night[pose] - red[pose], default=None)

    def take(self, state: State, roll: Roll, random: Random) -> None:
        return None

    def rolls_on(self, state: State, random: Random) -> bool:
        return 2 * state.points < self._odds.stake(tuple(state.middle), tuple(state.night))


class StrongBot:
    """Plays for the highest mean score, and on its last turn for the best chance of winning."""

    def __init__(self, values: Values, odds: Odds) -> None:
        self._values, self._odds = values, odds
        self._richest_flip = lru_cache(maxsize=4096)(self._find_richest_flip)
        self._boldest_flip = lru_cache(maxsize=16384)(self._find_boldest_flip)
        self._overtakes = lru_cache(maxsize=4096)(self._chance_to_overtake)
        self._usual_turn = odds.turn_value((0,) * len(values.tiles))

    def flip(self, state: State, random: Random) -> int | None:
        board = state.scoreboard
        if board.last_turn is None:
            return self._richest_flip(tuple(state.night))
        needed = max(board.scores) - board.scores[board.seat] + 1
        return self._boldest_flip(tuple(state.night), needed)

    def take(self, state: State, roll: Roll, random: Random) -> None:
        return None

    def rolls_on(self, state: State, random: Random) -> bool:
        board = state.scoreboard
        if board.last_turn is None and board.scores[board.seat] + state.points < board.target:
            return state.points < self._odds.stake(tuple(state.middle), tuple(state.night))
        return self._rolls_to_win(state)

    def _flips(self, night: Counts) -> dict[int, Counts]:
        return {
            pose: (*night[:pose], night[pose] + 1, *night[pose + 1 :])
            for pose in self._values.poses
            if night[pose] < self._values.tiles[pose]
        }

    def _find_richest_flip(self, night: Counts) -> int | None:
        flips = self._flips(night)
        return max(flips, key=lambda pose: self._odds.turn_value(flips[pose]), default=None)

    def _find_boldest_flip(self, night: Counts, needed: int) -> int | None:
        flips = self._flips(night)
        return max(flips, key=lambda pose: self._odds.reach(flips[pose], needed), default=None)

    def _chance_to_overtake(self, lead: int) -> float:
        """Of a player who is this far behind, with one turn left."""
        flips = self._flips((0,) * len(self._values.tiles)).values()
        return max(self._odds.reach(night, lead + 1) for night in flips)

    def _rolls_to_win(self, state: State) -> bool:
        """Stopping now would make this the bot's last turn, if it is not that already."""
        board = state.scoreboard
        mine, *others = board.scores[board.seat :] + board.scores[: board.seat]
        total = mine + state.points
        if total < max(others):
            return True
        to_play = len(others) if board.last_turn is None else board.last_turn - board.turns - 1
        waiting, done = others[:to_play], others[to_play:]

        def chance(total: int) -> float:
            # A tie is played off, so it is worth a share of a win.
            share = 1 / (1 + done.count(total))
            return share * prod([1 - self._overtakes(total - score) for score in waiting])

        gains = self._odds.gains(tuple(state.middle), tuple(state.night))
        freezes = ROLLS - sum([ways for _, ways in gains])
        frozen = self._chance_if_frozen(mine, others) if board.last_turn is None else 0
        rolling = sum([ways * chance(total + points) for points, ways in gains]) + freezes * frozen
        return rolling > ROLLS * chance(total) + 1e-9

    def _chance_if_frozen(self, mine: int, others: Sequence[int]) -> float:
        """An estimate, as the game goes on. The others are half a turn up, for playing first."""
        leads = ((score - mine) / self._usual_turn + 0.5 for score in others)
        return 1 / (1 + sum(exp(min(50, lead / LEAD_TURNS)) for lead in leads))
