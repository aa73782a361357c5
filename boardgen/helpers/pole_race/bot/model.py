"""The values under `rules`, arranged for judging positions. The engine judges the bot's moves."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from boardgen.engine import Game
from boardgen.helpers.pole_race import Dice, rule

Marks = tuple[int, ...]
"""The boxes marked on each solo scale."""
Upgrades = tuple[str, ...]


class Numbers(NamedTuple):
    """The numbers of a turn, or an effect on them."""

    action_dice: int = 0
    rerolls: int = 0
    wound_at: int = 0
    virtual_ones: int = 0
    pole_dice: int = 0
    pole_cost: int = 0
    sponsor_bonus: int = 0


class Board(NamedTuple):
    supply: int
    wounds: int
    pole: int
    last_die: int
    slots: tuple[Dice, ...]
    upgrades: Upgrades


def added(effects: Iterable[Mapping[str, Any]]) -> Numbers:
    rows = [[effect[key] for key in Numbers._fields] for effect in effects]
    return Numbers(*map(sum, zip(*rows, strict=True)))


class Model:
    def __init__(self, game: Game) -> None:
        self.rules = rules = game.values
        self.pole, self.wound_boxes = rules["pole"], int(rules["wound_boxes"])
        self.saves_up = [slot["save_up"] for slot in rules["upgrades"]["slots"]]
        self.upgrades = {key: up["effect"] for key, up in rules["upgrades"]["rewards"].items()}
        self.competitors = {face: added([c["effect"]]) for face, c in rules["competitors"].items()}
        scales = rule(game, "solo.scales").values()
        self.scales = [scale["boxes"] for scale in scales]
        self.scale_of = {face: n for n, scale in enumerate(scales) for face in scale["faces"]}
        self.numbers = lru_cache(maxsize=4096)(self._numbers)
        self.solo_effect = lru_cache(maxsize=4096)(self._solo_effect)

    def _numbers(self, effect: Numbers, upgrades: Upgrades) -> Numbers:
        effects = [self.rules["turn"], effect._asdict(), *(self.upgrades[key] for key in upgrades)]
        dice, rerolls, wound_at, ones, boxes, *rest = added(effects)
        return Numbers(max(1, dice), max(0, rerolls), wound_at, ones, max(0, boxes), *rest)

    def _solo_effect(self, marks: Marks) -> Numbers:
        first = 0 if self.rules["solo"]["active"] == "all" else -1
        marked = (boxes[:n][first:] for boxes, n in zip(self.scales, marks, strict=True))
        return added(box for boxes in marked for box in boxes)

    def marked(self, marks: Marks, scales: tuple[int, ...]) -> Marks | None:
        """The marks after one more on each of these scales, or None if that loses the game."""
        marks = tuple([count + scales.count(scale) for scale, count in enumerate(marks)])
        return None if any(map(int.__ge__, marks, map(len, self.scales))) else marks

    def most_dice(self) -> int:
        """An upper bound on the Action dice of a turn."""

        def most(effects: Iterable[Mapping[str, int]], count: int | None) -> int:
            return sum(sorted((max(0, e["action_dice"]) for e in effects), reverse=True)[:count])

        in_force = None if self.scales and self.rules["solo"]["active"] == "all" else 1
        rivals = [sum(most(boxes, in_force) for boxes in self.scales)]
        rivals += [effect.action_dice for effect in self.competitors.values()]
        bought = most(self.upgrades.values(), len(self.saves_up))
        return most([self.rules["turn"]], 1) + bought + max(rivals)
