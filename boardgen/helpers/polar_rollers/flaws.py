"""Polar Rollers values that make no game."""

from collections.abc import Iterator

from boardgen.helpers.flaws import Flaw, badly_shared, unwritable_keys
from boardgen.helpers.polar_rollers.rules import SUMS, RollersRules


def flaws(rules: RollersRules) -> Iterator[Flaw]:
    sums = {name: pose.dice for name, pose in rules.poses.items()}
    yield from unwritable_keys(("poses",), rules.poses)
    yield from badly_shared(("poses",), "dice", sums, SUMS, number_is="dice sum", owner_is="pose")
    yield from _tile_values(rules)
    if not any(pose.tiles for pose in rules.poses.values()):
        yield Flaw(("poses",), "there are no tiles to take", "give a pose at least one tile")


def _tile_values(rules: RollersRules) -> Iterator[Flaw]:
    by_red: dict[int, str] = {}
    for name, pose in rules.poses.items():
        if pose.night <= pose.red:
            yield Flaw(
                ("poses", name, "night"),
                f"the night value of {name}, {pose.night}, is not above its red value, {pose.red}",
                "a night tile must be worth more, or flipping one is no gain",
            )
        if (twin := by_red.setdefault(pose.red, name)) != name:
            yield Flaw(
                ("poses", name, "red"),
                f"{name} and {twin} both have the red value {pose.red}",
                "tiles and logs name a pose by its red value, so give each its own",
            )
