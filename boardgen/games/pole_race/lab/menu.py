"""All that a board could do with its dice, laid out in arrays against every throw."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from boardgen.games.pole_race.lab.outlook import Forecaster
from boardgen.games.pole_race.lab.throws import Flags, Floats, Throws
from boardgen.games.pole_race.legal import pole_runs, slot_dice
from boardgen.games.pole_race.moves import Board, Fill
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.values import (
    NO_EFFECT,
    Dice,
    Numbers,
    Values,
    best_number,
    pole_price,
    turn_numbers,
    without,
)

# Only a variant with a great many slots, Upgrades or dice meets these.
_UPGRADES_WEIGHED = 6
_MOST_PURCHASES = 200
_MOST_ENTRIES = 200_000

Credit = tuple[int, Floats]
"""The Supply that an entry must leave, and then what more it is as good as having."""


class Plan(NamedTuple):
    """A use for some dice, and the board that it leaves. The other dice go to Sponsors."""

    dice: Dice
    fills: tuple[Fill, ...]
    slots: tuple[Dice, ...]
    upgrades: tuple[str, ...]
    run: Dice = ()


class Menu:
    """An entry is a plan together with a kind of hand that it can leave for Sponsors."""

    def __init__(self, values: Values, throws: Throws, plans: list[Plan]) -> None:
        self.throws, self.plans = throws, plans
        held = [throws.holding(plan.dice, _lowest_paid(values)) for plan in plans]
        self.sizes = np.array([len(each.hands) for each in held])
        self._plan = np.arange(len(plans), dtype=np.int16).repeat(self.sizes)
        hands = np.concatenate([each.hands for each in held])
        self._ones = throws.ones[hands].astype(np.int8)

        # Each throw's entries, end to end in the order of the throws.
        firsts = self.sizes.cumsum() - self.sizes
        entries = np.concatenate([each.kinds + n for each, n in zip(held, firsts, strict=True)])
        allowed_by = np.concatenate([each.throws for each in held])
        order = allowed_by.argsort(kind="stable")
        self._entries, self._throw = entries[order], allowed_by[order]
        self._starts = np.append(0, np.bincount(allowed_by).cumsum()).astype(np.int32)

        self.boxes = np.array([len(plan.run) for plan in plans])
        self.longest = int(self.boxes.max())
        self.on_longest = (self.boxes == self.longest).repeat(self.sizes)
        self.upgrades = np.array([len(plan.upgrades) for plan in plans])
        bonuses = [turn_numbers(values, NO_EFFECT, plan.upgrades).sponsor_bonus for plan in plans]
        self._bonuses = tuple(sorted(set(bonuses)))
        rows = np.searchsorted(self._bonuses, bonuses).repeat(self.sizes)
        self._incomes = rows * len(throws.place) + hands
        self._values = values
        self._stages: dict[tuple[int, int], Floats] = {}
        self._wounded: dict[int, Flags] = {}

    def worth(self, ratings: Floats) -> Floats:
        """For each throw, the best rating of the entries that it allows."""
        worth = np.zeros(self.throws.total)
        np.maximum.at(worth, self._throw, ratings.take(self._entries))
        return worth

    def best_plan(self, throw: Dice, ratings: Floats) -> Plan:
        place = self.throws.place[throw]
        entries = self._entries[self._starts.item(place) : self._starts.item(place + 1)]
        return self.plans[self._plan.item(entries.item(ratings.take(entries).argmax()))]

    def wounded(self, numbers: Numbers) -> Flags:
        """The entries that bring a Wound."""
        if (enough := numbers.wound_at - numbers.virtual_ones) not in self._wounded:
            self._wounded[enough] = self._ones >= min(max(enough, 0), self.throws.count + 1)
        return self._wounded[enough]

    def ahead(
        self, forecaster: Forecaster, board: Board, effect: Numbers, credits: list[Credit]
    ) -> tuple[Floats, Floats, Floats]:
        """For each entry: the Supply left, which may be negative, turns to go, and Wounds to come.

        This is `Outlook.turns` for arrays, in few steps and in place, as a game's time goes here.
        """
        if (stage := (board.pole, effect.pole_cost)) not in self._stages:
            self._stages[stage] = self._stage(forecaster, board, effect.pole_cost)
        rows = self._stages[stage].repeat(self.sizes, axis=1)
        supply = self.throws.incomes(self._bonuses, effect.sponsor_bonus).take(self._incomes)
        supply += board.supply
        supply -= rows[0]
        means = supply
        for least, worth in credits:
            means = means + (worth * (supply >= least) if least else worth)
        turns = np.maximum(rows[1], means)
        turns -= means
        turns /= rows[2]
        turns *= turns
        turns *= turns
        turns += rows[3]
        np.sqrt(np.sqrt(turns, turns), turns)
        return supply, turns, rows[4] * turns

    def _stage(self, forecaster: Forecaster, board: Board, pole_cost: int) -> Floats:
        """A column for each plan: its price, and the outlook after it."""
        columns = []
        for plan in self.plans:
            last_die, boxes = plan.run[-1] if plan.run else board.last_die, len(plan.run)
            numbers = turn_numbers(self._values, Numbers(pole_cost=pole_cost), plan.upgrades)
            price = pole_price(self._values, numbers, board.pole, boxes)
            bill, income, box_turns, wounds = forecaster.outlook(
                plan.upgrades, plan.slots, board.pole + boxes, last_die
            )
            columns.append((price, bill, income, box_turns**4, wounds))
        return np.array(columns).T.copy()


@lru_cache(maxsize=8)
def _lowest_paid(values: Values) -> int:
    return max(FACES[1], -best_number(values.rules, "sponsor_bonus", sign=-1))


def list_plans(
    values: Values, forecaster: Forecaster, throws: Throws, board: Board, effect: Numbers, room: int
) -> list[Plan]:
    """`room` is the most boxes that may be marked. The first plan places nothing."""
    plenty = tuple(FACES[1:]) * throws.count
    plans, entries = [], 0
    for purchase in _purchases(values, forecaster, board, throws.count):
        allowed = turn_numbers(values, effect, purchase.upgrades).pole_dice
        limit = min(allowed, room, throws.count - len(purchase.dice))
        for run in pole_runs(board.last_die, plenty, limit):
            plans.append(purchase._replace(dice=tuple(sorted(purchase.dice + run)), run=run))
            entries += len(throws.holding(plans[-1].dice, _lowest_paid(values)).throws)
        if entries > _MOST_ENTRIES * (1 + throws.count // 8):
            break
    return plans


def _purchases(values: Values, forecaster: Forecaster, board: Board, count: int) -> list[Plan]:
    """Uses of the Upgrade slots, those of the fewest slots first."""
    wanted = forecaster.ranked_upgrades(board.upgrades, 0)[:_UPGRADES_WEIGHED]
    plans = [Plan((), (), board.slots, board.upgrades)]
    seen = set()
    for plan in plans:  # It grows as it is read.
        for grown in _with_one_more_slot(values, board, plan, wanted, count):
            if (grown.slots, grown.upgrades) not in seen and len(plans) < _MOST_PURCHASES:
                seen.add((grown.slots, grown.upgrades))
                plans.append(grown)
    return plans


def _with_one_more_slot(
    values: Values, board: Board, plan: Plan, wanted: list[str], count: int
) -> Iterator[Plan]:
    offered = [key for key in wanted if key not in plan.upgrades]
    first = plan.fills[-1].slot + 1 if plan.fills else 0
    for slot in range(first, len(board.slots) if offered else 0):
        for dice in slot_dice(values, board, slot, board.slots[slot]):
            if len(plan.dice) + len(dice) > count:
                continue
            needed = without(board.slots[slot], dice) or ()
            slots = (*plan.slots[:slot], needed, *plan.slots[slot + 1 :])
            for key in [None] if needed else offered:
                upgrades = tuple(sorted((*plan.upgrades, key))) if key else plan.upgrades
                yield Plan(plan.dice + dice, (*plan.fills, Fill(slot, dice, key)), slots, upgrades)
