"""The bot's own picture of the rules, for judging positions. The engine judges its moves."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from boardgen.engine import Game

Dice = tuple[int, ...]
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
        self.pole = rules["pole"]
        self.wound_boxes: int = rules["wound_boxes"]
        self.saves_up = [slot["save_up"] for slot in rules["upgrades"]["slots"]]
        self.upgrades = {key: up["effect"] for key, up in rules["upgrades"]["rewards"].items()}
        self.faces = {face: each["effect"] for face, each in rules["competitors"].items()}
        self.competitors = {face: added([effect]) for face, effect in self.faces.items()}
        self.scales = list(rules["solo"]["scales"].values()) if rules["solo"] else []
        self.scale_of = {face: n for n, scale in enumerate(self.scales) for face in scale["faces"]}
        self.scale_boxes = [len(scale["boxes"]) for scale in self.scales]
        self.numbers = lru_cache(maxsize=4096)(self._numbers)
        self.solo_effect = lru_cache(maxsize=4096)(self._solo_effect)

    def _numbers(self, effect: Numbers, upgrades: Upgrades) -> Numbers:
        owned = [self.upgrades[key] for key in upgrades]
        dice, rerolls, wound_at, ones, boxes, *rest = added(
            [self.rules["turn"], effect._asdict(), *owned]
        )
        return Numbers(max(1, dice), max(0, rerolls), wound_at, ones, max(0, boxes), *rest)

    def _solo_effect(self, marks: Marks) -> Numbers:
        first = 0 if self.rules["solo"]["active"] == "all" else -1
        marked = [scale["boxes"][:n][first:] for scale, n in zip(self.scales, marks, strict=True)]
        return added(box for boxes in marked for box in boxes)

    def most_dice(self) -> int:
        """An upper bound on the Action dice of a turn."""

        def gains(effects: Iterable[Mapping[str, Any]]) -> list[int]:
            return sorted((max(0, effect["action_dice"]) for effect in effects), reverse=True)

        in_force = None if self.scales and self.rules["solo"]["active"] == "all" else 1
        solo = sum(sum(gains(scale["boxes"])[:in_force]) for scale in self.scales)
        bought = sum(gains(self.upgrades.values())[: len(self.saves_up)])
        return (
            int(self.rules["turn"]["action_dice"])
            + bought
            + max([solo, *gains(self.faces.values())])
        )

    def is_lost(self, marks: Marks) -> bool:
        return any(map(int.__ge__, marks, self.scale_boxes))
