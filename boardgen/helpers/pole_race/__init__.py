"""Pole Race's helpers: its shorthand turns lines into events, and its bot states into moves."""

from functools import reduce
from typing import Any

from boardgen.engine import Game

Dice = tuple[int, ...]
FACES = range(1, 7)


def rule(game: Game, path: str) -> Any:
    """The value under `rules` at a path such as "solo.scales". A missing one is an empty map."""
    return reduce(lambda section, key: section.get(key) or {}, path.split("."), game.values)


def all_effects(game: Game) -> list[dict[str, Any]]:
    named = [*rule(game, "upgrades.rewards").values(), *rule(game, "competitors").values()]
    boxes = [box for scale in rule(game, "solo.scales").values() for box in scale.get("boxes", ())]
    return [*(each["effect"] for each in named), *boxes]
