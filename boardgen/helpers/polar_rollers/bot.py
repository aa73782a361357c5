"""The tuned bot: it plays for the highest mean score and, on its last turn, for the win."""

from functools import lru_cache
from math import exp, prod
from operator import itemgetter, sub
from random import Random

from boardgen.engine import Game, Move, State
from boardgen.helpers.polar_rollers import Counts
from boardgen.helpers.polar_rollers.odds import Gains, Odds

LEAD_TURNS = 1.5
"""The lead, in average turns, that shifts the odds by a factor of e. Fitted by self-play."""

Tiles = tuple[str, ...]
_AGAIN, _STOP = Move("again"), Move("stop")


class RollersBot:
    def __init__(self, game: Game, players: int) -> None:
        self._game, self._odds = game, Odds(game)
        self._poses, self._target = list(game.values["poses"]), game.values["target"]
        self._tiles = itemgetter(*map(game.rules.shared.index, ("night", "reds", "nights")))
        self._total = game.rules.own.index("total")
        self._flip = lru_cache(maxsize=16384)(self._best_flip)
        self._prospect = lru_cache(maxsize=65536)(self._next_roll)
        self._gains = lru_cache(maxsize=16384)(self._odds.gains)
        self._holds = lru_cache(maxsize=4096)(self._chance_to_hold)
        self._usual_turn = max(1, self._odds.mean(self._counts(())))

    def __reduce__(self) -> tuple[object, ...]:
        return RollersBot, (self._game, 0)

    def choose(self, state: State, random: Random) -> Move:
        step, values = self._game.steps[state.step].name, state.values
        if step == "decide":
            points, gains, is_good_bet = self._prospect(*self._tiles(values))
            board = state.players[state.actor]
            if (total := board[self._total] + points) >= self._target or state.closing:
                is_good_bet = self._rolls_to_win(state, total, gains)
            return _AGAIN if is_good_bet else _STOP
        moves = self._game.moves(state)
        if step == "take":
            return moves[0]  # The night tile, if there is one.
        totals = [board[self._total] for board in state.players]
        needed = state.closing and max(totals) - totals[state.actor] + 1
        return self._flip(moves, self._tiles(values)[0], needed)

    def _counts(self, tiles: Tiles) -> Counts:
        return tuple(map(tiles.count, self._poses))

    def _best_flip(self, moves: tuple[Move, ...], night: Tiles, needed: int | None) -> Move:
        def worth(move: Move) -> float:
            counts = self._counts(night + move.picks)
            return self._odds.mean(counts) if needed is None else self._odds.reach(counts, needed)

        return max(moves, key=worth)

    def _next_roll(self, night: Tiles, reds: Tiles, nights: Tiles) -> tuple[int, Gains, bool]:
        """The points held, what a roll can add, and whether it gains on average."""
        odds, red, dark = self._odds, self._counts(reds), self._counts(nights)
        points = sum(map(int.__mul__, red + dark, odds.red + odds.night))
        # A roll takes two tiles of a pose at most, so more than that make no difference.
        pool = tuple([min(2, n) for n in map(sub, odds.tiles, self._counts(reds + nights))])
        gains = self._gains(pool, tuple([min(2, n) for n in map(sub, self._counts(night), dark)]))
        return points, gains, sum([(points + gain) * p for gain, p in gains]) > points + 1e-9

    def _chance_to_hold(self, lead: int) -> float:
        """The chance that a lead outlasts one player's last turn, with one night tile."""
        poses = [pose for pose, tiles in zip(self._poses, self._odds.tiles, strict=True) if tiles]
        return 1 - max(self._odds.reach(self._counts((pose,)), lead + 1) for pose in poses)

    def _rolls_to_win(self, state: State, total: int, gains: Gains) -> bool:
        """Whether a roll is likelier to win than stopping, where to stop ends the bot's game."""
        scores, holds = [board[self._total] for board in state.players], self._holds
        others = scores[: state.actor] + scores[state.actor + 1 :]
        if not state.closing:
            # An estimate, as after a freeze the game goes on. Playing first is worth half a turn.
            leads = [(score - scores[state.actor]) / self._usual_turn + 0.5 for score in others]
            odds_against = 1 + sum([exp(min(50, lead / LEAD_TURNS)) for lead in leads])
            rolling = (1 - sum([p for _, p in gains])) / odds_against
            to_play, stopping = others, 1.0
        elif total < max(others):
            return True
        else:
            to_play = [scores[seat] for seat in state.closing.left]
            rolling, stopping = 0, 1 / (1 + others.count(total) - to_play.count(total))
        stopping *= prod([holds(total - score) for score in to_play])
        for points, chance in gains:
            for score in to_play:
                chance *= holds(total + points - score)
            if (rolling := rolling + chance) > stopping:
                return True
        return False
