"""Values derived from the rules, for layouts to print as `{game.…}`."""

import math
import re

from boardgen.games.pole_race.example import example
from boardgen.games.pole_race.phrases import effect_part, effect_parts, goal_text
from boardgen.games.pole_race.rules import FACES, Goal, NamedEffect, Rules, Scale, Solo
from boardgen.games.pole_race.values import Numbers, Values, best_number, is_wound


def facts(rules: Rules) -> dict[str, object]:
    values, solo = Values(rules), rules.solo
    return {
        "upgrades": {key: _named(reward) for key, reward in rules.upgrades.rewards.items()},
        "competitors": {str(face): _named(rules.competitors.get(face)) for face in FACES},
        "goals": {key: _goal(goal) for key, goal in rules.achievements.goals.items()},
        "scales": {key: _scale(scale) for key, scale in solo.scales.items()} if solo else {},
        "scale_key": _scale_key(solo) if solo else [],
        "most_dice": best_number(rules, "action_dice"),
        "pole_cycle": list(FACES[1:]),
        "wound_odds": {
            "careful": _wound_odds(values.base, throws=1),
            "reckless": _wound_odds(values.base, throws=1 + values.base.rerolls),
        },
        "examples": {
            "solo": example(values, 1) if solo else {},
            "several": example(values, 2) if 2 in rules.seats else {},
        },
    }


def _named(item: NamedEffect | None) -> dict[str, object]:
    name = item.name if item else ""
    slug = "-".join(re.findall("[a-z0-9]+", name.lower()))[:60]
    return {"name": name, "slug": slug, "effects": effect_parts(item.effect) if item else []}


def _goal(goal: Goal) -> dict[str, object]:
    figures = [figure for figure, least in vars(goal.at_least).items() if least]
    return {"name": goal.name, "figures": figures, "text": goal_text(goal.at_least)}


def _scale(scale: Scale) -> dict[str, object]:
    boxes = [effect_parts(box) for box in scale.boxes]
    return {"name": scale.name, "faces": sorted(scale.faces), "boxes": boxes}


def _scale_key(solo: Solo) -> list[dict[str, object]]:
    """The first effect of each kind and direction. A last box never acts: it ends the game."""
    firsts: dict[tuple[str, bool], int] = {}
    for box in (box for scale in solo.scales.values() for box in scale.boxes[:-1]):
        for number, change in vars(box).items():
            if change:
                firsts.setdefault((number, change > 0), change)
    return [effect_part(number, change) for (number, _), change in firsts.items()]


def _wound_odds(numbers: Numbers, throws: int) -> float:
    """The chance of a Wound when each die is thrown up to this often, until it shows a 1."""
    dice, miss = numbers.action_dice, (1 - 1 / len(FACES)) ** throws
    return sum(
        math.comb(dice, ones) * (1 - miss) ** ones * miss ** (dice - ones)
        for ones in range(dice + 1)
        if is_wound(numbers, (1,) * ones)
    )
