"""The `rules` of a Pole Race layout."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from boardgen.base.limits import BOXES, DICE, PLAYERS, RULE_ENTRIES
from boardgen.helpers.schema import Amount, Change, Section

FACES = range(1, 7)

Face = Annotated[int, Field(ge=FACES[0], le=FACES[-1])]
Reward = Literal["reroll", "select", "bonus", "heal"]
Figure = Literal["pole", "supply", "upgrades", "wounds", "same_dice"]
Text = Annotated[str, Field(description="Words to print in place of boardgen's own.")]
DiceChange = Annotated[int, Field(ge=-DICE, le=DICE)]


class TurnNumbers(Section):
    """The base numbers of a turn."""

    action_dice: int = Field(ge=1, le=DICE, description="Dice rolled.")
    rerolls: int = Field(ge=0, le=DICE, description="Re-rolls allowed.")
    wound_at: int = Field(ge=0, le=BOXES, description="How many 1s cause a Wound.")
    virtual_ones: DiceChange = Field(default=0, description="1s counted that no die shows.")
    pole_dice: int = Field(ge=0, le=BOXES, description="Dice allowed on the Pole in a turn.")
    pole_cost: Change = Field(default=0, description="Added to the cost of each Pole box.")
    sponsor_bonus: Change = Field(default=0, description="Added to each die on Sponsors.")


class Effect(Section):
    """Changes that are added to the numbers of a turn, and what else a player gains or loses."""

    action_dice: DiceChange = Field(default=0, description="More or fewer dice rolled.")
    rerolls: DiceChange = Field(default=0, description="More or fewer re-rolls.")
    wound_at: Change = Field(default=0, description="More or fewer 1s needed for a Wound.")
    virtual_ones: DiceChange = Field(default=0, description="1s counted that no die shows.")
    pole_dice: Change = Field(default=0, description="More or fewer dice on the Pole in a turn.")
    pole_cost: Change = Field(default=0, description="Added to the cost of each Pole box.")
    sponsor_bonus: Change = Field(default=0, description="Added to each die on Sponsors.")
    adjust_die: int = Field(
        default=0, ge=0, le=len(FACES) - 1, description="How far one die a turn may be changed."
    )
    supply: Change = Field(
        default=0,
        description="Supply gained or lost: once for an Upgrade, or else as each turn starts.",
    )
    heal: Amount = Field(
        default=0, description="Wounds removed: once for an Upgrade, or else as each turn starts."
    )
    text: Text = ""

    @property
    def changes(self) -> dict[str, int]:
        """The numbers that are not 0."""
        return {key: change for key, change in self if key != "text" and change}


class NamedEffect(Section):
    """An Upgrade reward or a Competitor."""

    name: str = Field(description="The name printed on the board.")
    effect: Effect = Field(default_factory=Effect, description="What it adds to a turn's numbers.")
    text: Text = ""


class Slot(Section):
    """A place on the board where dice buy an Upgrade, once."""

    dice: tuple[Face, ...] = Field(
        min_length=1, max_length=DICE, description="The dice that fill it, in any order."
    )
    save_up: bool = Field(default=False, description="It may be filled over several turns.")


class Upgrades(Section):
    """Lasting effects, bought with dice."""

    slots: tuple[Slot, ...] = Field(
        default=(), max_length=RULE_ENTRIES, description="The slots on each player's board."
    )
    rewards: dict[str, NamedEffect] = Field(
        default_factory=dict,
        max_length=RULE_ENTRIES,
        description="What a filled slot can buy, by the word that logs use.",
    )


class Threshold(Section):
    """Figures that a player must have reached, all at once."""

    pole: Amount = Field(default=0, description="Pole boxes marked.")
    supply: Amount = Field(default=0, description="Supply in hand, after paying for the Pole.")
    upgrades: Amount = Field(default=0, description="Upgrades owned.")
    wounds: Amount = Field(default=0, description="Wound boxes marked.")
    same_dice: Amount = Field(default=0, description="Dice alike among the turn's final dice.")


class Goal(Section):
    """An Achievement, which goes to the first player to meet it."""

    name: str = Field(description="The name printed on the board.")
    at_least: Threshold = Field(description="Figures to reach. Every part of a goal must hold.")
    at_most: dict[Figure, Amount] = Field(
        default_factory=dict, description="Figures not to pass, by the same names."
    )
    text: Text = ""

    @model_validator(mode="before")
    @classmethod
    def _allow_no_minimum(cls, data: object) -> object:
        # A default would drop `at_least: {}` from the hash, and so change stored revisions.
        if isinstance(data, dict) and data.keys() & {"at_most", "text"}:
            return {"at_least": {}, **data}
        return data

    @property
    def minimums(self) -> dict[str, int]:
        """The figures under `at_least` that ask for something."""
        return {figure: least for figure, least in self.at_least if least}


class Achievements(Section):
    """The goals of a game for two or more."""

    goals: dict[str, Goal] = Field(
        default_factory=dict,
        max_length=RULE_ENTRIES,
        description="The goals, by the word that logs use.",
    )
    rewards: tuple[Reward, ...] = Field(
        default=(), description="The single-use rewards; a player can pick each once."
    )


class Scale(Section):
    """A rival's progress in a solo game."""

    name: str = Field(description="The name printed on the board.")
    faces: tuple[Face, ...] = Field(description="The Competitor dice that mark its next box.")
    boxes: tuple[Effect, ...] = Field(
        min_length=1,
        max_length=BOXES,
        description="The effect of each box; {} is none. Marking the last box loses the game.",
    )


class Solo(Section):
    """The game for one."""

    roll: int = Field(ge=1, le=DICE, description="Competitor dice rolled each round.")
    place: int = Field(ge=1, le=DICE, description="How many of them must be placed.")
    active: Literal["rightmost", "all"] = Field(
        description="Which marked boxes of a scale are in force."
    )
    scales: dict[str, Scale] = Field(
        min_length=1, max_length=RULE_ENTRIES, description="The rivals' scales."
    )


class RaceRules(Section):
    """The values of Pole Race."""

    start_supply: tuple[Amount, ...] = Field(
        min_length=1,
        max_length=PLAYERS,
        description="Supply at the start, by seat. Its length is the most players.",
    )
    wound_boxes: int = Field(ge=1, le=BOXES, description="Marking the last puts a player out.")
    pole: tuple[Amount, ...] = Field(
        min_length=1, max_length=BOXES, description="The Supply cost of each Pole box."
    )
    turn: TurnNumbers = Field(description="The base numbers, to which every effect is added.")
    upgrades: Upgrades = Field(default_factory=Upgrades, description="Slots and what they buy.")
    competitors: dict[Face, NamedEffect] = Field(
        default_factory=dict,
        description="For two or more: the effect of each face of the Competitor die.",
    )
    achievements: Achievements = Field(
        default_factory=Achievements, description="For two or more: goals and their rewards."
    )
    solo: Solo | None = Field(default=None, description="The game for one, if there is one.")

    def best(self, number: str, sign: int = 1) -> int:
        """A bound on one number of a turn: the highest it can be, or with sign -1 the lowest."""

        def gain(effect: Effect) -> int:
            return max(0, sign * int(getattr(effect, number)))

        rewards = sorted(
            (gain(item.effect) for item in self.upgrades.rewards.values()), reverse=True
        )
        events = max((gain(item.effect) for item in self.competitors.values()), default=0)
        if solo := self.solo:
            in_force = sum if solo.active == "all" else max
            events = max(events, sum(in_force(map(gain, s.boxes)) for s in solo.scales.values()))
        return int(getattr(self.turn, number)) + sign * (
            sum(rewards[: len(self.upgrades.slots)]) + events
        )

    @property
    def effects(self) -> list[Effect]:
        """All that can act. The last box of a scale never does: it ends the game."""
        named = [*self.upgrades.rewards.values(), *self.competitors.values()]
        scales = self.solo.scales.values() if self.solo else ()
        return [
            *(item.effect for item in named),
            *(box for scale in scales for box in scale.boxes[:-1]),
        ]


RULES = RaceRules
