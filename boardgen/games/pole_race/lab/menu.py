"""All that a board could do with its dice, laid out in arrays against every throw."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from boardgen.games.pole_race.lab.outlook import Forecaster, Outlook
from boardgen.games.pole_race.lab.throws import Floats, Throws
from boardgen.games.pole_race.legal import pole_runs, slot_dice
from boardgen.games.pole_race.moves import Board, Fill
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.values import (
    NO_EFFECT,
    Dice,
    Numbers,
    Values,
    turn_numbers,
    without,
)

# Only a variant with a great many slots, Upgrades or dice meets these.
_UPGRADES_WEIGHED = 6
_MOST_PURCHASES = 200
_MOST_ENTRIES = 200_000


class Plan(NamedTuple):
    """A use for some dice, and the board that it leaves. The other dice go to Sponsors."""

    dice: Dice
    fills: tuple[Fill, ...]
    slots: tuple[Dice, ...]
    upgrades: tuple[str, ...]
    run: Dice = ()


class Stage(NamedTuple):
    """The plans of a menu at one point on the Pole. Each array has a column for each plan."""

    outlooks: Floats
    costs: Floats
    """Of each box that the plan marks, before the Competitors' effect; then minus infinity."""


class Menu:
    """An entry is a plan together with a throw that allows it."""

    def __init__(self, values: Values, throws: Throws, plans: list[Plan]) -> None:
        self.throws, self.plans = throws, plans
        held = [throws.holding(plan.dice) for plan in plans]
        self.sizes = np.array([len(found) for found, _ in held])
        self.throw = np.concatenate([found for found, _ in held])
        self.plan = np.arange(len(plans), dtype=np.int16).repeat(self.sizes)
        self.ones = throws.ones[self.throw].astype(np.int8)
        self.boxes = np.array([len(plan.run) for plan in plans])
        self.longest = int(self.boxes.max())
        self.upgrades = np.array([len(plan.upgrades) for plan in plans])
        numbers = [turn_numbers(values, NO_EFFECT, plan.upgrades) for plan in plans]
        self._pole_costs = [each.pole_cost for each in numbers]
        self._bonuses = sorted({each.sponsor_bonus for each in numbers})
        self._incomes = np.concatenate(
            [
                self._bonuses.index(each.sponsor_bonus) * len(throws.place) + left
                for each, (_, left) in zip(numbers, held, strict=True)
            ]
        )
        self._values = values
        self._stages: dict[int, Stage] = {}

    def stage(self, forecaster: Forecaster, board: Board) -> Stage:
        if board.pole not in self._stages:
            outlooks = [self._outlook(forecaster, board, plan) for plan in self.plans]
            costs = np.add.outer(self._values.pole[board.pole :][: self.longest], self._pole_costs)
            marked = np.arange(self.longest)[:, None] < self.boxes
            self._stages[board.pole] = Stage(np.array(outlooks).T, np.where(marked, costs, -np.inf))
        return self._stages[board.pole]

    def _outlook(self, forecaster: Forecaster, board: Board, plan: Plan) -> Outlook:
        last_die = plan.run[-1] if plan.run else board.last_die
        return forecaster.outlook(plan.upgrades, plan.slots, board.pole + len(plan.run), last_die)

    def supply(self, stage: Stage, effect: Numbers, before: int) -> Floats:
        """The Supply that each entry leaves; negative if it cannot be paid for."""
        bonuses = tuple([bonus + effect.sponsor_bonus for bonus in self._bonuses])
        prices = np.add.reduce(np.maximum(stage.costs + effect.pole_cost, 0))
        supply: Floats = (before - prices).repeat(self.sizes)
        return supply + self.throws.incomes(bonuses).take(self._incomes)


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
            entries += len(throws.holding(plans[-1].dice)[0])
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
