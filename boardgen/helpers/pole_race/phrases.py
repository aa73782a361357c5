"""Effects and goals in words, with the marks of a layout's text."""

from boardgen.base.message_words import counted, listed
from boardgen.helpers.pole_race.rules import Effect, Goal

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
        "Each Pole box costs {n}\u00a0Supply more.",
        "Each Pole box costs {n}\u00a0Supply less.",
    ),
    "sponsor_bonus": (
        "Each Sponsor die brings {n}\u00a0Supply more.",
        "Each Sponsor die brings {n}\u00a0Supply less.",
    ),
    "adjust_die": ("Once a turn, change a die (not a :die1:) by {up_to}{n}.", ""),
    "supply": (
        "Start each turn by gaining {n}\u00a0Supply.",
        "Start each turn by losing {n}\u00a0Supply.",
    ),
    "heal": ("Start each turn by healing {n} Wound{s}.", ""),
}
# In an Upgrade, these happen once.
_UPGRADE_EFFECTS = _EFFECTS | {
    "supply": ("Gain {n}\u00a0Supply at once.", "Lose {n}\u00a0Supply at once."),
    "heal": ("Heal {n} Wound{s} at once.", ""),
}
# For each figure of a goal: its verb under at_least and at_most, its noun, and its icon.
_FIGURES = {
    "pole": ("mark", "have", "Pole box", "Pole boxes", "pole"),
    "supply": ("hold", "hold", "Supply", "Supply", "supply"),
    "upgrades": ("own", "own", "Upgrade", "Upgrades", "upgrade"),
    "wounds": ("take", "have", "Wound", "Wounds", "wound"),
    "same_dice": ("roll", "roll", "die alike", "dice alike", "same_dice"),
}


def effect_parts(effect: Effect, text: str = "", *, once: bool = False) -> list[dict[str, object]]:
    """One part for each number that the effect changes. `once` words it as an Upgrade.

    The designer's own text takes the place of all of ours. With no number, it is a `house_rule`.
    """
    parts = [effect_part(number, change, once=once) for number, change in effect.changes.items()]
    if own := " ".join(filter(None, (text, effect.text))):
        first, *others = parts or [{"number": "house_rule", "change": 0, "amount": ""}]
        return [first | {"text": own}, *(part | {"text": ""} for part in others)]
    return parts


def effect_part(number: str, change: int, *, once: bool = False) -> dict[str, object]:
    size = abs(change)
    dice, plural, up_to = ("die", "", "") if size == 1 else ("dice", "s", "up to ")
    wording = (_UPGRADE_EFFECTS if once else _EFFECTS)[number][change < 0]
    text = wording.format(n=size, dice=dice, s=plural, up_to=up_to)
    sign = "±" if number == "adjust_die" else "−" if change < 0 else "+"
    return {"number": number, "change": change, "amount": f"{sign}{size}", "text": text}


def goal_text(goal: Goal) -> str:
    if goal.text:
        return goal.text
    demands = [
        *(_demand(figure, least, is_most=False) for figure, least in goal.minimums.items()),
        *(_demand(figure, most, is_most=True) for figure, most in goal.at_most.items()),
    ]
    text = listed(demands or ["finish a turn"])
    return text[0].upper() + text[1:]


def _demand(figure: str, amount: int, *, is_most: bool) -> str:
    reach, keep, one, many, icon = _FIGURES[figure]
    verb = reach if not is_most else f"{keep} at most" if amount else keep
    return f"{verb} {counted(amount, one, many)}\u00a0:{icon}:"
