"""What a page may ask of the session. Anything else is refused before it is looked at."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from boardgen.base import limits

Index = Annotated[int, Field(ge=0)]
Dice = Literal["real", "page"]
Pace = Literal["paused", "slow", "steady", "quick"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class _Action(_Strict):
    at: str
    """The position that the page was showing."""


class SeatGiven(_Strict):
    name: str
    bot: bool


class StartAction(_Action):
    do: Literal["start"]
    seats: list[SeatGiven]


class ThrowAction(_Action):
    do: Literal["throw"]
    faces: list[Index] | None = None
    """Places among the faces on offer. Without them, the page throws."""


class Tap(_Action):
    do: Literal["move"]
    move: str
    option: Index | None = None
    selected: list[Index] = []


class Set(_Action):
    do: Literal["set"]
    seat: Index
    figure: str
    value: Annotated[int, Field(ge=-limits.RULE_NUMBER, le=limits.RULE_NUMBER)]


class AddNote(_Action):
    do: Literal["note"]
    text: Annotated[str, Field(max_length=limits.NOTE_CHARACTERS)]


class Settings(_Action):
    do: Literal["settings"]
    dice: Dice | None = None
    pace: Pace | None = None


class Plain(_Action):
    do: Literal["back", "hint", "new", "pause", "undo"]


Action = StartAction | ThrowAction | Tap | Set | AddNote | Settings | Plain
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")])
