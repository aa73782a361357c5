"""Effects and goals in words, with the marks of a layout's text. No user text gets in."""

from boardgen.games.pole_race.rules import Effect, Threshold
from boardgen.games.wording import counted, listed

# For each number of a turn: what raising it means, and what lowering it means.
_EFFECTS = {
    "action_dice": ("Roll {n} more Action {dice}.", "Roll {n} Action {dice} fewer."),
    "rerolls": ("You have {n} more re-roll{s}.", "You have {n} re-roll{s} fewer."),
    "wound_at": ("A Wound needs {n} more :die1:.", "A Wound needs {n} fewer :die1:."),
    "virtual_ones": (
        "Count {n} extra :die1: towards a Wound.",
        "Count {n} fewer :die1: towards a Wound.",
    ),
    "pole_dice": (
        "{n} more {dice} may go on the Pole each turn.",
        "{n} {dice} fewer may go on the Pole each turn.",
    ),
    "pole_cost": (
        "Each Pole box costs {n}\u00a0:supply:\u00a0more.",
        "Each Pole box costs {n}\u00a0:supply:\u00a0less.",
    ),
    "sponsor_bonus": (
        "Each Sponsor die brings {n}\u00a0:supply:\u00a0more.",
        "Each Sponsor die brings {n}\u00a0:supply:\u00a0less.",
    ),
}


def effect_parts(effect: Effect) -> list[dict[str, object]]:
    """One part for each number that the effect changes."""
    return [effect_part(number, change) for number, change in vars(effect).items() if change]


def effect_part(number: str, change: int) -> dict[str, object]:
    size = abs(change)
    dice, plural = ("die", "") if size == 1 else ("dice", "s")
    text = _EFFECTS[number][change < 0].format(n=size, dice=dice, s=plural)
    return {"number": number, "change": change, "text": text}


def goal_text(goal: Threshold) -> str:
    demands = {
        f"mark {counted(goal.pole, 'Pole box', 'Pole boxes')}\u00a0:pole:": goal.pole,
        f"hold {goal.supply} Supply\u00a0:supply:": goal.supply,
        f"own {counted(goal.upgrades, 'Upgrade')}\u00a0:upgrade:": goal.upgrades,
        f"take {counted(goal.wounds, 'Wound')}\u00a0:wound:": goal.wounds,
    }
    text = listed([words for words, figure in demands.items() if figure] or ["finish a turn"])
    return text[0].upper() + text[1:]
