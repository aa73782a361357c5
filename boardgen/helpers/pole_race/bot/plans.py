"""Lists each way for a player to place dice, in arrays that say which throws allow it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from boardgen.engine import Move
from boardgen.engine.language.functions import without
from boardgen.helpers.pole_race import Dice
from boardgen.helpers.pole_race.bot.forecast import Forecaster
from boardgen.helpers.pole_race.bot.model import Board, Model, Numbers, Upgrades
from boardgen.helpers.pole_race.bot.throws import Floats, throws_of

# Only a variant with a great many slots or Upgrades meets these.
_UPGRADES_WEIGHED = 6
_MOST_PURCHASES = 200

Credit = tuple[int, Floats]
"""A goal in reach: the Supply that it asks for, and its worth in Supply to each entry."""


class Plan(NamedTuple):
    """A use for some dice, and the board that it leaves. The other dice go to Sponsors."""

    dice: Dice
    purchases: tuple[Move, ...]
    slots: tuple[Dice, ...]
    upgrades: Upgrades
    run: Dice = ()


class Plans:
    """An entry is a plan together with a kind of hand that it can leave for Sponsors."""

    def __init__(
        self, model: Model, forecaster: Forecaster, board: Board, effect: Numbers, room: int
    ) -> None:
        """`room` is the most boxes that may be marked."""
        self._model, self._forecaster = model, forecaster
        self.throws = throws = throws_of(model.numbers(effect, board.upgrades).action_dice)
        self._plans = plans = [
            plan._replace(dice=tuple(sorted(plan.dice + run)), run=run)
            for plan in self._purchases(board)
            for most in [min(room, model.numbers(effect, plan.upgrades).pole_dice)]
            for run in _runs(board.last_die, min(most, throws.count - len(plan.dice)))
        ]
        bonuses = [model.numbers(Numbers(), plan.upgrades).sponsor_bonus for plan in plans]
        lowest_paid = max(2, -min(bonuses) - effect.sponsor_bonus)
        held = [throws.holding(plan.dice, lowest_paid) for plan in plans]
        allowing, kinds, hands = (np.concatenate(part) for part in zip(*held, strict=True))
        self.sizes = np.array([len(each[2]) for each in held])
        self._plan = np.arange(len(plans), dtype=np.int16).repeat(self.sizes)
        self.ones = throws.faces[hands, 0]

        # Each throw's entries, end to end in the order of the throws.
        firsts = (self.sizes.cumsum() - self.sizes).repeat([len(each[0]) for each in held])
        order = allowing.argsort(kind="stable")
        self._entries, self._throw = (kinds + firsts)[order], allowing[order]
        self._starts = [0, *np.bincount(allowing).cumsum().tolist()]

        self.boxes = np.array([len(plan.run) for plan in plans])
        self.upgrades = np.array([len(plan.upgrades) for plan in plans])
        self._bonuses = tuple(sorted(set(bonuses)))
        rows = np.searchsorted(self._bonuses, bonuses).repeat(self.sizes)
        self._incomes = rows * len(throws.place) + hands
        self._stages: dict[tuple[int, int], Floats] = {}

    def worth(self, ratings: Floats) -> Floats:
        """For each throw, the best rating of the entries that it allows."""
        worth = np.zeros(self.throws.total)
        np.maximum.at(worth, self._throw, ratings.take(self._entries))
        return worth

    def best(self, throw: Dice, ratings: Floats) -> Plan:
        place = self.throws.place[throw]
        entries = self._entries[self._starts[place] : self._starts[place + 1]]
        return self._plans[self._plan.item(entries.item(ratings.take(entries).argmax()))]

    def ahead(self, board: Board, effect: Numbers, credits: list[Credit]) -> tuple[Floats, ...]:
        """For each entry: the Supply left, which may be negative, turns to go, and Wounds to come.

        This is `Forecast.turns` for arrays, in few steps, as the bot spends most of its time here.
        """
        if (stage := (board.pole, effect.pole_cost)) not in self._stages:
            columns = [self._column(plan, board, effect) for plan in self._plans]
            self._stages[stage] = np.array(columns).T.copy()
        price, bill, income, box_turns, wounds = self._stages[stage].repeat(self.sizes, axis=1)
        supply = self.throws.incomes(self._bonuses, effect.sponsor_bonus).take(self._incomes)
        supply += board.supply - price
        means = supply
        for least, worth in credits:
            means = means + (worth * (supply >= least) if least else worth)
        turns = np.maximum(bill - means, 0) / income
        turns *= turns
        turns *= turns
        turns += box_turns
        np.sqrt(np.sqrt(turns, turns), turns)
        return supply, turns, wounds * turns

    def _column(self, plan: Plan, board: Board, effect: Numbers) -> tuple[float, ...]:
        pole, last_die = board.pole + len(plan.run), plan.run[-1] if plan.run else board.last_die
        extra = self._model.numbers(effect, plan.upgrades).pole_cost
        price = sum([max(0, cost + extra) for cost in self._model.pole[board.pole : pole]])
        bill, income, turns, wounds = self._forecaster.of(plan.upgrades, plan.slots, pole, last_die)
        return price, bill, income, turns**4, wounds

    def _purchases(self, board: Board) -> list[Plan]:
        """Uses of the Upgrade slots, those of the fewest slots first."""
        wanted = self._forecaster.ranked_upgrades(board.upgrades, 0)[:_UPGRADES_WEIGHED]
        plans, seen = [Plan((), (), board.slots, board.upgrades)], set()
        for plan in plans:  # It grows as it is read.
            for grown in self._with_one_more_slot(plan, wanted):
                if (grown.slots, grown.upgrades) not in seen and len(plans) < _MOST_PURCHASES:
                    seen.add((grown.slots, grown.upgrades))
                    plans.append(grown)
        return plans

    def _with_one_more_slot(self, plan: Plan, wanted: list[str]) -> Iterator[Plan]:
        offered = [key for key in wanted if key not in plan.upgrades]
        first = plan.purchases[-1].picks[0] + 1 if plan.purchases else 0
        for slot, needed in list(enumerate(plan.slots))[first:] if offered else ():
            least = 1 if self._model.saves_up[slot] else max(1, len(needed))
            sizes = range(least, min(len(needed), self.throws.count - len(plan.dice)) + 1)
            for dice in sorted({some for size in sizes for some in combinations(needed, size)}):
                slots = (*plan.slots[:slot], without(needed, dice), *plan.slots[slot + 1 :])
                for key in [None] if slots[slot] else offered:
                    upgrades = tuple(sorted((*plan.upgrades, key))) if key else plan.upgrades
                    purchases = (*plan.purchases, Move("up", (slot, dice, key)))
                    yield Plan(plan.dice + dice, purchases, slots, upgrades)


def _runs(last_die: int, most: int) -> list[Dice]:
    """The dice that could go on the Pole; first none."""
    starts = [last_die - 1] if last_die else range(5)
    sizes = range(1, most + 1)
    return [(), *(tuple((first + i) % 5 + 2 for i in range(n)) for first in starts for n in sizes)]
