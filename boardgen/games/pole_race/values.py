"""The rules as plain tuples, and the sums of effects."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from boardgen.games.pole_race.rules import Effect, Rules, TurnNumbers

Dice = tuple[int, ...]


class Numbers(NamedTuple):
    """The numbers of a turn, or an effect on them."""

    action_dice: int = 0
    rerolls: int = 0
    wound_at: int = 0
    virtual_ones: int = 0
    pole_dice: int = 0
    pole_cost: int = 0
    sponsor_bonus: int = 0


NO_EFFECT = Numbers()


class Threshold(NamedTuple):
    pole: int
    supply: int
    upgrades: int
    wounds: int


def added(effects: Iterable[Numbers]) -> Numbers:
    return Numbers(*map(sum, zip(NO_EFFECT, *effects, strict=True)))


def _numbers(section: Effect | TurnNumbers) -> Numbers:
    return Numbers(*(getattr(section, number) for number in Numbers._fields))


class Values:
    """Compile once and share between games. Upgrades and goals go by their keys."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.start_supply = rules.start_supply
        self.wound_boxes = rules.wound_boxes
        self.pole = rules.pole
        self.base = _numbers(rules.turn)
        self.slots = tuple(tuple(sorted(slot.dice)) for slot in rules.upgrades.slots)
        self.saves_up = tuple(slot.save_up for slot in rules.upgrades.slots)
        self.upgrades = {key: _numbers(up.effect) for key, up in rules.upgrades.rewards.items()}
        self.competitors = {face: _numbers(c.effect) for face, c in rules.competitors.items()}
        goals = rules.achievements.goals
        self.goals = {
            key: Threshold(*(getattr(goal.at_least, figure) for figure in Threshold._fields))
            for key, goal in goals.items()
        }
        self.rewards: tuple[str, ...] = rules.achievements.rewards

        solo = rules.solo
        scales = list(solo.scales.values()) if solo else []
        self.solo_roll, self.solo_place = (solo.roll, solo.place) if solo else (0, 0)
        self.scale_of = {face: index for index, scale in enumerate(scales) for face in scale.faces}
        self.scale_boxes = tuple(len(scale.boxes) for scale in scales)
        cumulative = solo is not None and solo.active == "all"
        self.scale_effects = tuple(_in_force(scale.boxes, cumulative) for scale in scales)
        """`scale_effects[scale][marks]` is what a scale does with that many boxes marked."""


def _in_force(boxes: Iterable[Effect], cumulative: bool) -> tuple[Numbers, ...]:
    effects = [NO_EFFECT]
    for box in map(_numbers, boxes):
        effects.append(added([effects[-1], box]) if cumulative else box)
    return tuple(effects)


@lru_cache(maxsize=16384)
def marks_after(values: Values, marks: tuple[int, ...], placed: Dice) -> tuple[int, ...]:
    """The boxes marked on each solo scale, once these Competitor dice are placed."""
    counts = list(marks)
    for scale in map(values.scale_of.__getitem__, placed):
        counts[scale] = min(counts[scale] + 1, values.scale_boxes[scale])
    return tuple(counts)


def is_scale_full(values: Values, marks: tuple[int, ...]) -> bool:
    return any(map(int.__ge__, marks, values.scale_boxes))


@lru_cache(maxsize=4096)
def solo_effect(values: Values, marks: tuple[int, ...]) -> Numbers:
    return added(scale[count] for scale, count in zip(values.scale_effects, marks, strict=True))


@lru_cache(maxsize=4096)
def turn_numbers(values: Values, effect: Numbers, upgrades: tuple[str, ...]) -> Numbers:
    """The base numbers, plus the round's effect and a player's Upgrades, held at their floors."""
    total = added([values.base, effect, *(values.upgrades[key] for key in upgrades)])
    return total._replace(
        action_dice=max(1, total.action_dice),
        rerolls=max(0, total.rerolls),
        pole_dice=max(0, total.pole_dice),
    )


@lru_cache(maxsize=8192)
def without(dice: Dice, taken: Dice) -> Dice | None:
    """What is left of `dice`, or None if they do not include all of `taken`."""
    left = list(dice)
    for die in taken:
        if die not in left:
            return None
        left.remove(die)
    return tuple(left)


def next_pole_die(die: int) -> int:
    return 2 if die == 6 else die + 1


def is_wound(numbers: Numbers, dice: Dice) -> bool:
    return dice.count(1) + numbers.virtual_ones >= numbers.wound_at


def income(numbers: Numbers, dice: Dice) -> int:
    """The Supply that dice on Sponsors bring."""
    bonus = numbers.sponsor_bonus
    if bonus >= -1:  # No die can fall below 0, so the sum is quick.
        return sum(dice) + bonus * len(dice)
    return sum(max(0, die + bonus) for die in dice)


def pole_price(values: Values, numbers: Numbers, marked: int, boxes: int) -> int:
    """The cost of the next `boxes` Pole boxes, after `marked` of them."""
    price = 0
    for cost in values.pole[marked : marked + boxes]:
        price += max(0, cost + numbers.pole_cost)
    return price


def best_number(rules: Rules, number: str, sign: int = 1) -> int:
    """A bound on one number of a turn: the highest it can be, or with sign -1 the lowest."""

    def gain(effect: object) -> int:
        return max(0, sign * int(getattr(effect, number)))

    rewards = sorted((gain(item.effect) for item in rules.upgrades.rewards.values()), reverse=True)
    events = max((gain(item.effect) for item in rules.competitors.values()), default=0)
    if solo := rules.solo:
        in_force = sum if solo.active == "all" else max
        events = max(events, sum(in_force(map(gain, s.boxes)) for s in solo.scales.values()))
    bought = sum(rewards[: len(rules.upgrades.slots)])
    return int(getattr(rules.turn, number)) + sign * (bought + events)
