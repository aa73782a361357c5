"""Values derived from the rules, for layouts to print as `{game.…}`."""

import math
import re

from boardgen.engine import Game
from boardgen.engine.example_turns import Definitions
from boardgen.helpers.pole_race.example import Examples
from boardgen.helpers.pole_race.phrases import effect_parts, goal_text
from boardgen.helpers.pole_race.rules import (
    FACES,
    Effect,
    Goal,
    NamedEffect,
    RaceRules,
    Scale,
    Solo,
)


def facts(game: Game, rules: RaceRules) -> dict[str, object]:
    examples, solo = Examples(game, rules), rules.solo
    return {
        "upgrades": {key: _named(item, once=True) for key, item in rules.upgrades.rewards.items()},
        "competitors": {str(face): _named(rules.competitors.get(face)) for face in FACES},
        "goals": {key: _goal(goal) for key, goal in rules.achievements.goals.items()},
        "scales": {key: _scale(scale, solo) for key, scale in solo.scales.items()} if solo else {},
        "scale_key": _scale_key(solo) if solo else [],
        "effects": _effects_in_use(rules),
        "most_dice": rules.best("action_dice"),
        "pole_cycle": list(FACES[1:]),
        "wound_odds": _wound_odds(game, rules),
        "examples": {
            "solo": examples.example(1) if solo else {},
            "several": examples.example(2) if 2 in game.seats else {},
        },
    }


def _named(item: NamedEffect | None, *, once: bool = False) -> dict[str, object]:
    name = item.name if item else ""
    slug = "-".join(re.findall("[a-z0-9]+", name.lower()))[:60]
    effects = effect_parts(item.effect, item.text, once=once) if item else []
    return {"name": name, "slug": slug, "effects": effects}


def _goal(goal: Goal) -> dict[str, object]:
    figures = list(dict.fromkeys([*goal.minimums, *goal.at_most]))
    return {"name": goal.name, "figures": figures, "text": goal_text(goal)}


def _scale(scale: Scale, solo: Solo) -> dict[str, object]:
    boxes = [_box_parts(box, solo) for box in scale.boxes]
    return {"name": scale.name, "faces": sorted(scale.faces), "boxes": boxes}


def _box_parts(box: Effect, solo: Solo) -> list[dict[str, object]]:
    """A box has no room for text. One with nothing else is numbered, to be found in the key."""
    parts = effect_parts(box)
    if box.text and not box.changes:
        texts = dict.fromkeys(other.text for other in _boxes(solo) if not other.changes)
        parts[0]["amount"] = list(filter(None, texts)).index(box.text) + 1
    return parts


def _boxes(solo: Solo, end: int | None = None) -> list[Effect]:
    return [box for scale in solo.scales.values() for box in scale.boxes[:end]]


def _scale_key(solo: Solo) -> list[dict[str, object]]:
    """The first effect of each kind and direction, and each text of the designer's own."""
    firsts: dict[object, dict[str, object]] = {}
    # A last box never acts: it ends the game.
    for box in _boxes(solo, end=-1):
        kinds = [box.text] if box.text else [(key, n > 0) for key, n in box.changes.items()]
        for kind, part in zip(kinds, _box_parts(box, solo), strict=False):
            firsts.setdefault(kind, part)
    return list(firsts.values())


def _effects_in_use(rules: RaceRules) -> dict[str, bool]:
    """Whether any effect changes each number, for the key to the icons."""
    used = {key for effect in rules.effects for key in effect.changes}
    return {key: key in used for key in Effect.model_fields if key != "text"}


def _wound_odds(game: Game, rules: RaceRules) -> dict[str, float]:
    """The chance of a Wound with no re-roll, and when every die but a 1 is always re-rolled."""
    ask, start, dice = Definitions(game), game.start(game.seats[0]), rules.turn.action_dice
    wounding = [ones for ones in range(dice + 1) if ask(start, "is_wound(some)", some=(1,) * ones)]

    def chance(throws: int) -> float:
        miss = (1 - 1 / len(FACES)) ** throws
        return sum(math.comb(dice, n) * (1 - miss) ** n * miss ** (dice - n) for n in wounding)

    return {"careful": chance(1), "reckless": chance(1 + rules.turn.rerolls)}
