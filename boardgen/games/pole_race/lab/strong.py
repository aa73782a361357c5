"""The strong bot. It rates each way to end its turn by the chance of winning from there.

The rating is an estimate. Given the ratings, its re-rolls and placements are the best there are.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from random import Random

import numpy as np

from boardgen.games.pole_race.lab.clock import Clock, Marks, chance_at
from boardgen.games.pole_race.lab.menu import Credit, Menu, list_plans
from boardgen.games.pole_race.lab.outlook import Forecaster
from boardgen.games.pole_race.lab.playing import reroll, roll
from boardgen.games.pole_race.lab.survival import survival
from boardgen.games.pole_race.lab.throws import Flags, Floats, Throws, throws_of
from boardgen.games.pole_race.legal import most_rerolls
from boardgen.games.pole_race.moves import Board, Move, Opening
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import (
    NO_EFFECT,
    Dice,
    Numbers,
    Values,
    is_scale_full,
    marks_after,
    solo_effect,
    without,
)

# Fitted by self-play, like those in pace.py.
HOPE = 0.02
"""A little credit for being near the Pole, to steer by when a game is as good as decided."""
RACE_LUCK = 0.4
"""The lead, in turns, that shifts the odds by a factor of e with one turn to go."""
REWARD_SUPPLY = 3.5
"""The Supply that an Achievement is as good as."""
SPARE_REROLL = 0.04
"""The gain in its chance of winning for which the bot spends the `reroll` reward."""

_REWARDS = ("bonus", "reroll", "select")


class StrongBot:
    def __init__(self, values: Values, players: int) -> None:
        self._values = values
        self._forecaster = Forecaster(values, solo=players == 1)
        self._clock = Clock(values, self._forecaster) if players == 1 else None
        self._first_turns: dict[Marks, tuple[Floats, Floats]] = {}
        self._round = lru_cache(maxsize=16384)(self._look_at_round)
        few_dice = values.base.action_dice <= 6
        self._menu = lru_cache(maxsize=2048 if few_dice else 32)(self._make_menu)

    def opening(self, state: State, choices: Sequence[Opening], random: Random) -> Opening:
        board = state.boards[0]
        if len(choices) == 1:
            return choices[0]
        outlook = self._forecaster.of_board(board)
        turns = outlook.turns(board.supply)
        lives, marks, owned = self._values.wound_boxes - board.wounds, state.marks, board.upgrades
        unhurt, hurt = survival(lives).of(outlook.wounds * max(0, turns - 1))

        def rating(opening: Opening) -> float:
            if not (ahead := self._round(marks_after(self._values, marks, opening.placed), owned)):
                return -1
            curve, progress, wound = ahead
            chance = chance_at(curve, turns - progress) + HOPE * progress / (1 + turns)
            return chance * (unhurt + wound * (hurt - unhurt))

        return max(choices, key=rating)

    def _look_at_round(
        self, marks: Marks, upgrades: tuple[str, ...]
    ) -> tuple[Sequence[float], float, float] | None:
        """With these marks: the clock's curve, the turn's progress and its chance of a Wound."""
        assert self._clock
        if is_scale_full(self._values, marks):
            return None
        effect = solo_effect(self._values, marks)
        return self._clock.with_turn(marks), *self._forecaster.progress(effect, upgrades)

    def select(self, state: State, random: Random) -> int | None:
        """The face that does most for this bot and least for the others."""
        me, *others = (state.boards[seat] for seat in state.next_order())

        def good_for(board: Board, face: int) -> float:
            effect = self._values.competitors.get(face, NO_EFFECT)
            progress, wound = self._forecaster.progress(effect, board.upgrades)
            return progress - wound * 4 / (self._values.wound_boxes - board.wounds) ** 2

        return max(FACES, key=lambda f: good_for(me, f) - max(good_for(b, f) for b in others))

    def reward(self, offered: Sequence[str], random: Random) -> str:
        return min(offered, key=_REWARDS.index)

    def move(self, state: State, random: Random) -> Move:
        board = state.boards[state.waiting[0]]
        numbers = state.numbers(board)
        menu = self._menu_for(board, numbers.action_dice, state.effect)
        if state.solo and state.round == 1:
            # This turn has by far the most plans, and every game starts with one of a few.
            if state.marks not in self._first_turns:
                self._first_turns[state.marks] = self._rate(state, board, numbers, menu)
            ratings, worth = self._first_turns[state.marks]
        else:
            ratings, worth = self._rate(state, board, numbers, menu)
        rolls = self._roll(menu.throws, worth, numbers.rerolls, most_rerolls(state), random)
        plan = menu.best_plan(rolls[-1], ratings)
        left = without(rolls[-1], plan.dice) or ()
        return Move(rolls, plan.fills, left[left.count(1) :], plan.run)

    def _roll(
        self, throws: Throws, worth: Floats, free: int, most: int, random: Random
    ) -> tuple[Dice, ...]:
        rolls = [roll(random, throws.count)]
        for used in range(most):
            kept, hoped = throws.best_keep(rolls[-1], worth, max(1, free - used))
            gain = hoped - worth.item(throws.place[rolls[-1]])
            if kept == rolls[-1] or gain <= (SPARE_REROLL if used == free else 1e-12):
                break
            rolls.append(reroll(random, kept, throws.count))
        return tuple(rolls)

    def _menu_for(self, board: Board, dice: int, effect: Numbers) -> Menu:
        """Leave out of the key all that the plans do not depend on, so that menus are shared."""
        room = min(dice, len(self._values.pole) - board.pole)
        upgrades = tuple(sorted(board.upgrades))
        return self._menu(board.slots, upgrades, board.last_die, dice, effect.pole_dice, room)

    def _make_menu(
        self,
        slots: tuple[Dice, ...],
        upgrades: tuple[str, ...],
        last_die: int,
        dice: int,
        pole_dice: int,
        room: int,
    ) -> Menu:
        board, throws = Board(0, 0, 0, last_die, slots, upgrades), throws_of(dice)
        effect = Numbers(pole_dice=pole_dice)
        plans = list_plans(self._values, self._forecaster, throws, board, effect, room)
        return Menu(self._values, throws, plans)

    def _rate(
        self, state: State, board: Board, numbers: Numbers, menu: Menu
    ) -> tuple[Floats, Floats]:
        """Each entry of the menu, and each throw by its best entry."""
        wounded = menu.wounded(numbers)
        credit = self._rewards(state, board, menu, wounded) if state.open_goals else []
        supply, turns, wounds = menu.ahead(self._forecaster, board, state.effect, credit)
        ratings = (
            self._clock.chance(state.marks, turns) if self._clock else self._race(state, turns)
        )
        ratings += HOPE / (1 + turns)
        if menu.longest == len(self._values.pole) - board.pole:
            ratings[menu.on_longest] = 1 + 2 * HOPE
        ratings *= survival(self._values.wound_boxes - board.wounds).of_each(wounds, wounded)
        ratings[supply < 0] = -1
        return ratings, menu.worth(ratings)

    def _rewards(self, state: State, board: Board, menu: Menu, wounded: Flags) -> list[Credit]:
        """What each open goal is worth to the entries that would meet it."""
        credits: list[Credit] = []
        for key in state.open_goals if len(board.picked) < len(self._values.rewards) else ():
            goal = self._values.goals[key]
            near = (menu.boxes >= goal.pole - board.pole) & (menu.upgrades >= goal.upgrades)
            if goal.wounds <= board.wounds + 1 and near.any():
                worth: Floats = np.where(near, REWARD_SUPPLY, 0).repeat(menu.sizes)
                credits.append(
                    (goal.supply, worth * wounded if goal.wounds > board.wounds else worth)
                )
        return credits

    def _race(self, state: State, turns: Floats) -> Floats:
        """The chance of getting to the Pole before the others do."""
        rivals = [
            self._forecaster.of_board(board).turns(board.supply) - (seat in state.waiting)
            for seat, board in enumerate(state.boards)
            if seat != state.waiting[0] and not state.is_out(seat)
        ]
        nearest = min(rivals)
        luck = RACE_LUCK * sqrt(1 + max(0, nearest))
        field = sum(exp((nearest - rival) / luck) for rival in rivals)
        return np.asarray(1 / (1 + field * np.exp(np.minimum((turns - nearest) / luck, 50))))
