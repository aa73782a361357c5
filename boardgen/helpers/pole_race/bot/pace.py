"""Estimates of what a player gains in a turn, given the effects in force."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from boardgen.helpers.pole_race import FACES
from boardgen.helpers.pole_race.bot.model import Model, Numbers

# Fitted by self-play. They describe how the bot plays, and hold no value of the game.
REROLLED = 0.17
"""The share of dice that a re-roll picks up."""
HUNTING = 0.8
"""What a re-roll adds to the search for one face, as a share of a fresh throw."""

_SLOWEST = 0.02
"""A floor on rates, so that a hopeless position is far off rather than infinitely so."""


class Pace(NamedTuple):
    """Means for one turn."""

    income: float
    """Supply, if every die went to Sponsors."""
    boxes: float
    """Pole boxes, if Supply were no object."""
    wounds: float
    pole_cost: float
    sponsor_bonus: float
    looks: float
    """Dice seen, re-rolls included."""


@lru_cache(maxsize=4096)
def pace_under(numbers: Numbers) -> Pace:
    looks = 1 + HUNTING * numbers.rerolls
    return Pace(
        max(_SLOWEST, numbers.action_dice * _die_income(numbers)),
        max(_SLOWEST, _run_length(numbers, looks)),
        _wound_chance(numbers),
        numbers.pole_cost,
        numbers.sponsor_bonus,
        numbers.action_dice * looks,
    )


def chance_of_face(looks: float) -> float:
    return float(1 - (1 - 1 / len(FACES)) ** looks)


def usual_effects(model: Model, solo: bool) -> list[Numbers]:
    """A fair sample of what the Competitors do in a game."""
    if not solo:
        return [model.competitors.get(face, Numbers()) for face in FACES]
    # The scales are out of step, as they are in play, or their worst boxes would coincide.
    scales = list(enumerate(model.scale_boxes))
    marks = [[(step + 3 * n) % 20 * boxes // 20 for n, boxes in scales] for step in range(20)]
    return [model.solo_effect(tuple(each)) for each in marks]


def _die_income(numbers: Numbers) -> float:
    pay = [max(0, face + numbers.sponsor_bonus) for face in FACES[1:]]
    mean = sum(pay) / len(FACES)
    for _ in range(numbers.rerolls):
        mean = sum(max(kept, mean) for kept in pay) / len(FACES)
    return mean


def _run_length(numbers: Numbers, looks: float) -> float:
    boxes, chance = 0.0, 1.0
    for placed in range(min(numbers.pole_dice, numbers.action_dice)):
        chance *= chance_of_face((numbers.action_dice - placed) * looks)
        boxes += chance
    return boxes


def _wound_chance(numbers: Numbers) -> float:
    dice = numbers.action_dice
    one = sum(REROLLED**roll for roll in range(numbers.rerolls + 1)) / len(FACES)
    enough = range(max(0, numbers.wound_at - numbers.virtual_ones), dice + 1)
    return sum(comb(dice, ones) * one**ones * (1 - one) ** (dice - ones) for ones in enough)
