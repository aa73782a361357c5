"""The tuned bot. It rates each way to end its turn by the chance of winning from there.

The rating is an estimate. Given the ratings, its re-rolls and placements are the best there are.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import exp, factorial, sqrt
from operator import itemgetter
from random import Random

import numpy as np

from boardgen.engine import Game, Move, State
from boardgen.helpers.pole_race import all_effects
from boardgen.helpers.pole_race.bot.clock import Clock
from boardgen.helpers.pole_race.bot.forecast import Forecaster
from boardgen.helpers.pole_race.bot.model import Board, Model, Numbers, added
from boardgen.helpers.pole_race.bot.plans import Credit, Plans
from boardgen.helpers.pole_race.bot.throws import Floats

# Fitted by self-play, as in forecast.py.
HOPE = 0.02
"""A little credit for being near the Pole, to steer by when a game is as good as decided."""
RACE_LUCK = 0.4
"""The lead, in turns, that shifts the odds by a factor of e with one turn to go."""
REWARD_SUPPLY = 3.5
"""The Supply that an Achievement is as good as."""
SPARE_REROLL = 0.04
"""The gain in its chance of winning for which the bot spends the `reroll` reward."""

_REWARDS = ("bonus", "reroll", "select", None)
_KNOWN_KEYS = {*Numbers._fields, "text"}
_MOST_DICE = 8
_MOST_LIVES = 6
_STEPS_A_WOUND = 512


@lru_cache(maxsize=32)
def _survival(lives: int) -> Floats:
    """The chance of outliving the Wounds expected, by Poisson's law: unhurt now, then hurt."""
    kept = min(lives, _MOST_LIVES)
    expected = np.arange(32 * _STEPS_A_WOUND) / _STEPS_A_WOUND * kept / lives
    terms = [np.exp(-expected) * expected**count / factorial(count) for count in range(kept)]
    return np.column_stack([sum(terms), sum(terms) - terms[-1]]).ravel()


class RaceBot:
    def __init__(self, game: Game, players: int) -> None:
        self._game, self._players, self._model = game, players, Model(game)
        self._forecaster = Forecaster(self._model, solo=players == 1)
        self._clock = Clock(self._model, self._forecaster) if players == 1 else None
        names = ("supply", "wounds", "pole", "route", "slots", "upgrades")
        self._board_values = itemgetter(*map(game.rules.own.index, names))
        self._effect = lru_cache(maxsize=4096)(added)
        plans_kept = 2048 if game.values["turn"]["action_dice"] <= 6 else 32
        self._plans = lru_cache(maxsize=plans_kept)(partial(Plans, self._model, self._forecaster))
        self._rate_first = lru_cache(maxsize=64)(self._rate)
        self._lasting = itemgetter(slice(game.rules.shared.index("effects") + 1))
        self._turn: object = None
        self._to_do: list[Move] = []

    @staticmethod
    def knows(game: Game) -> bool:
        """Whether the game has only such effects, goals and rewards as this bot weighs."""
        goals, rewards = itemgetter("goals", "rewards")(game.values["achievements"])
        return (
            not any(each[key] for each in all_effects(game) for key in each.keys() - _KNOWN_KEYS)
            and not any(goal["at_most"] or goal["at_least"]["same_dice"] for goal in goals.values())
            and all(any(goal["at_least"].values()) or not goal["text"] for goal in goals.values())
            and set(rewards) <= set(_REWARDS)
            and Model(game).most_dice() <= _MOST_DICE
        )

    def __reduce__(self) -> tuple[object, ...]:
        return RaceBot, (self._game, self._players)

    def choose(self, state: State, random: Random) -> Move:
        step, turn = self._game.steps[state.step].name, (random, state.actor, state.round_number)
        moves = self._game.moves(state)
        if step == "place" and self._clock and len(moves) > 1:
            return self._place(state, moves, self._clock)
        if step == "select":
            return max(moves[:-1], key=lambda move: self._advantage(state, *move.picks))
        if step == "claim":
            return min(moves, key=lambda move: _REWARDS.index(move.picks[1]))
        if step not in ("reroll", "upgrade", "advance"):
            return moves[0]  # Supply in hand is never worse than a Bonus to come.
        if turn != self._turn:
            # The first turn has by far the most plans, and every game starts with one of a few.
            rate = self._rate_first if state.round_number == 1 else self._rate
            lasting = state._replace(values=self._lasting(state.values))
            self._turn, self._to_do, self._rated = turn, [], rate(lasting, step == "reroll")
        plans, ratings, worth, rerolls = self._rated
        value = self._game.value
        if step == "reroll":
            free = rerolls - value(state, "rerolled")
            again, gain = plans.throws.best_reroll(value(state, "dice"), worth, max(1, free))
            is_worth_it = again and gain > (1e-12 if free > 0 else SPARE_REROLL)
            move = Move("reroll", (again,)) if is_worth_it else Move("stay")
        else:
            if not self._to_do:
                with_ones = ((1,) * _MOST_DICE + value(state, "dice"))[-plans.throws.count :]
                plan = plans.best(with_ones, ratings)
                self._to_do = [*plan.purchases, Move("done"), Move("pole", (plan.run, ()))]
            move = self._to_do.pop(0 if step == "upgrade" else -1)
        # The last legal move is the one that does nothing, which serves for a run of no dice too.
        return move if move in moves else moves[-1]

    def _board(self, state: State, seat: int) -> Board:
        supply, wounds, pole, route, slots, upgrades = self._board_values(state.players[seat])
        last_die = route[-1] if route else 0
        return Board(supply, wounds, pole, last_die, slots, tuple(sorted(upgrades)))

    def _place(self, state: State, moves: Sequence[Move], clock: Clock) -> Move:
        """Choose the solo Competitor dice that leave the best chance of winning."""
        board, marks = self._board(state, 0), tuple(self._game.value(state, "marks").values())
        forecast, model = self._forecaster.of_board(board), self._model
        turns = forecast.turns(board.supply)
        row = 2 * int(min(31, forecast.wounds * max(0, turns - 1)) * _STEPS_A_WOUND)
        unhurt, hurt = map(float, _survival(model.wound_boxes - board.wounds)[row : row + 2])

        def rating(move: Move) -> float:
            scales = tuple([model.scale_of[die] for die in move.picks[0]])
            if not (after := model.marked(marks, scales)):
                return -1
            progress, wound = self._forecaster.progress(model.solo_effect(after), board.upgrades)
            chance = clock.chance_before_turn(after, turns - progress)
            return (chance + HOPE * progress / (1 + turns)) * (unhurt + wound * (hurt - unhurt))

        return max(moves, key=rating)

    def _advantage(self, state: State, face: int) -> float:
        """How much more a Competitor does for this bot than for any other player."""
        effect, good = self._model.competitors.get(face, Numbers()), {}
        for seat in state.in_play:
            board = self._board(state, seat)
            progress, wound = self._forecaster.progress(effect, board.upgrades)
            good[seat] = progress - wound * 4 / (self._model.wound_boxes - board.wounds) ** 2
        return good.pop(state.actor) - max(good.values())

    def _rate(self, state: State, may_wound: bool) -> tuple[Plans, Floats, Floats, int]:
        """The plans, the rating of each entry and of each throw, and the turn's re-rolls."""
        value, model = partial(self._game.value, state), self._model
        board, achievements = self._board(state, state.actor), model.rules["achievements"]
        effect, room = self._effect(value("effects")), len(model.pole) - board.pole
        has_rewards = len(value("picked")) < len(achievements["rewards"])
        numbers = model.numbers(effect, board.upgrades)
        # Plans are shared between all turns that agree on what they depend on.
        bonus = effect.sponsor_bonus * (numbers.sponsor_bonus < -2)
        shape = Numbers(effect.action_dice, 0, 0, 0, effect.pole_dice, 0, bonus)
        plans = self._plans(Board(0, 0, 0, *board[3:]), shape, min(room, numbers.action_dice))
        wounded = plans.ones >= (numbers.wound_at - numbers.virtual_ones if may_wound else 99)
        credits: list[Credit] = []
        for key in value("open_goals") if has_rewards else ():
            goal = achievements["goals"][key]["at_least"]
            near = (plans.boxes >= goal["pole"] - board.pole) & (plans.upgrades >= goal["upgrades"])
            if goal["wounds"] <= board.wounds + 1 and near.any():
                worth = (near * REWARD_SUPPLY).repeat(plans.sizes)
                needs_wound = goal["wounds"] > board.wounds
                credits.append((goal["supply"], worth * wounded if needs_wound else worth))
        supply, turns, wounds = plans.ahead(board, effect, credits)
        marks = tuple(value("marks").values())
        ratings = self._clock.chance(marks, turns) if self._clock else self._race(state, turns)
        ratings += HOPE / (1 + turns)
        if room <= numbers.action_dice:
            ratings[(plans.boxes == room).repeat(plans.sizes)] = 1 + 2 * HOPE
        rows = 2 * (wounds * _STEPS_A_WOUND).astype(np.intp) + wounded
        ratings *= _survival(model.wound_boxes - board.wounds).take(rows, mode="clip")
        ratings[supply < 0] = -1
        return plans, ratings, plans.worth(ratings), numbers.rerolls

    def _race(self, state: State, turns: Floats) -> Floats:
        """The chance of getting to the Pole before the others do."""
        boards = {seat: self._board(state, seat) for seat in state.in_play if seat != state.actor}
        rivals = [
            self._forecaster.of_board(board).turns(board.supply) - (seat in state.waiting)
            for seat, board in boards.items()
        ]
        luck = RACE_LUCK * sqrt(1 + max(0, nearest := min(rivals)))
        field = sum(exp((nearest - rival) / luck) for rival in rivals)
        return np.asarray(1 / (1 + field * np.exp(np.minimum((turns - nearest) / luck, 50))))
