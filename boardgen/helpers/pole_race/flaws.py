"""Pole Race values that make no game, or leave part of it out of reach."""

from collections.abc import Iterator

from boardgen.helpers.flaws import Flaw, badly_shared, unwritable_keys
from boardgen.helpers.pole_race.rules import FACES, RaceRules, Solo


def flaws(rules: RaceRules) -> Iterator[Flaw]:
    yield from unwritable_keys(("upgrades", "rewards"), rules.upgrades.rewards)
    yield from unwritable_keys(("achievements", "goals"), rules.achievements.goals)
    yield from _table(rules)
    yield from _slots(rules)
    yield from _achievements(rules)
    yield from _words_alone(rules)
    if rules.solo:
        yield from _scales(rules.solo)
        yield from _solo_race(rules, rules.solo)


def _table(rules: RaceRules) -> Iterator[Flaw]:
    if len(rules.start_supply) == 1 and not rules.solo:
        hint = "add a second seat, or the `solo` rules"
        yield Flaw(("start_supply",), "there is one seat but no solo game", hint)
    blank = [str(face) for face in FACES if face not in rules.competitors]
    if blank and rules.competitors:
        message = f"nothing happens when the Competitor die shows {' or '.join(blank)}"
        yield Flaw(("competitors",), message, "give each face an entry", "warning")
    if rules.turn.virtual_ones >= rules.turn.wound_at:
        message = "every turn causes a Wound, whatever the dice show"
        yield Flaw(("turn", "wound_at"), message, "raise it above virtual_ones", "warning")
    if rules.best("pole_dice") <= 0:
        message = "no die can ever go on the Pole"
        yield Flaw(("turn", "pole_dice"), message, "allow at least 1", "warning")


def _slots(rules: RaceRules) -> Iterator[Flaw]:
    most_dice = rules.best("action_dice")
    for index, slot in enumerate(rules.upgrades.slots):
        path = ("upgrades", "slots", index, "dice")
        if 1 in slot.dice:
            message = "this Upgrade slot needs a 1, but 1s go to the Wound area"
            yield Flaw((*path, slot.dice.index(1)), message, "use 2 to 6")
        elif not slot.save_up and len(slot.dice) > most_dice:
            message = f"this slot needs {len(slot.dice)} dice at once; a turn has {most_dice}"
            yield Flaw(path, message, "shorten it, or add save_up: true", "warning")


def _achievements(rules: RaceRules) -> Iterator[Flaw]:
    rewards = rules.achievements.rewards
    for index, reward in enumerate(rewards):
        if reward in rewards[:index]:
            hint = "a player can pick each reward once"
            yield Flaw(("achievements", "rewards", index), f"{reward} is listed twice", hint)
    upgrades = min(len(rules.upgrades.slots), len(rules.upgrades.rewards))
    ceilings = {
        "pole": (len(rules.pole) - 1, "the last Pole box ends the game before goals are tested"),
        "wounds": (rules.wound_boxes - 1, "the last Wound box ends the turn"),
        "upgrades": (upgrades, "each Upgrade takes a slot and a reward of its own"),
        "same_dice": (rules.best("action_dice"), "a turn has no more dice"),
    }
    for key, goal in rules.achievements.goals.items():
        for figure, (most, reason) in ceilings.items():
            if getattr(goal.at_least, figure) > most:
                yield Flaw(
                    ("achievements", "goals", key, "at_least", figure),
                    f"nobody can reach the Achievement {goal.name}",
                    f"{reason}, so ask for {most} at most",
                    "warning",
                )
        for figure, most in goal.at_most.items():
            # Any die is like itself.
            least = max(getattr(goal.at_least, figure), int(figure == "same_dice"))
            if most < least:
                yield Flaw(
                    ("achievements", "goals", key, "at_most", figure),
                    f"nobody can reach the Achievement {goal.name}",
                    f"{figure} is at least {least} here, so allow that many",
                    "warning",
                )


def _words_alone(rules: RaceRules) -> Iterator[Flaw]:
    """Effects and goals that have a text to print, but no number for the engine to follow."""
    for path, name in _text_only(rules):
        message = f"{name} has only text, so the referee and the bots do not know it"
        hint = "it is printed; for them to follow it, give it numbers or a rule under `play:`"
        yield Flaw((*path, "text"), message, hint, "warning")


def _text_only(rules: RaceRules) -> Iterator[tuple[tuple[str | int, ...], str]]:
    named = {("upgrades", "rewards", key): item for key, item in rules.upgrades.rewards.items()}
    faces = {("competitors", str(face)): item for face, item in rules.competitors.items()}
    for path, item in (*named.items(), *faces.items()):
        if (item.text or item.effect.text) and not item.effect.changes:
            yield path if item.text else (*path, "effect"), item.name
    for key, goal in rules.achievements.goals.items():
        if goal.text and not (goal.minimums or goal.at_most):
            yield ("achievements", "goals", key), goal.name
    for key, scale in rules.solo.scales.items() if rules.solo else ():
        for index, box in enumerate(scale.boxes):
            if box.text and not box.changes:
                yield ("solo", "scales", key, "boxes", index), f"box {index + 1} of {scale.name}"


def _scales(solo: Solo) -> Iterator[Flaw]:
    faces = {key: scale.faces for key, scale in solo.scales.items()}
    yield from badly_shared(
        ("solo", "scales"), "faces", faces, FACES, number_is="die face", owner_is="scale"
    )
    if solo.place > solo.roll:
        message = f"{solo.place} Competitor dice must be placed, but {solo.roll} are rolled"
        yield Flaw(("solo", "place"), message, "place no more than `roll`")


def _solo_race(rules: RaceRules, solo: Solo) -> Iterator[Flaw]:
    """Warn if the Pole is too far even with every die and every effect at its best."""
    turns = sum(len(scale.boxes) - 1 for scale in solo.scales.values() if scale.faces) // solo.place
    rules = rules.model_copy(update={"competitors": {}})  # They play no part in solo.
    dice = max(1, rules.best("action_dice"))
    boxes = len(rules.pole)
    discount = rules.best("pole_cost", sign=-1)
    cost = sum(max(0, box + discount) for box in rules.pole)
    per_die = max(0, FACES[-1] + rules.best("sponsor_bonus"))
    income = rules.start_supply[0] + (turns * dice - boxes) * per_die
    message = "the solo game cannot be won: the scales run out before the best rolls"
    if (reach := turns * max(0, min(dice, rules.best("pole_dice")))) < boxes:
        hint = f"{turns} turns can mark at most {reach} of the {boxes} boxes"
        yield Flaw(("pole",), f"{message} reach the Pole", hint, "warning")
    elif income < cost:
        hint = f"{turns} turns bring at most {income} Supply, and the Pole costs at least {cost}"
        yield Flaw(("pole",), f"{message} pay for the Pole", hint, "warning")
