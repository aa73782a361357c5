"""The actions that a page can send to the session. `ACTION` parses one, and refuses all else."""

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
    """`Session.at`, as it was in the view that the page was showing."""


class SeatGiven(_Strict):
    name: str
    bot: bool


class StartAction(_Action):
    do: Literal["start"]
    seats: list[SeatGiven]


class ThrowAction(_Action):
    do: Literal["throw"]
    faces: list[Index] | None = None
    """Indexes into the faces that the view offered. With None, the session throws.

    The cards that a draw is sure to give are not among them.
    """


class MoveAction(_Action):
    do: Literal["move"]
    move: str
    option: Index | None = None
    selected: list[Index] = []
    """Indexes into the tray."""


class SetAction(_Action):
    do: Literal["set"]
    seat: Index
    figure: str
    value: Annotated[int, Field(ge=-limits.RULE_NUMBER, le=limits.RULE_NUMBER)]


class NoteAction(_Action):
    do: Literal["note"]
    text: Annotated[str, Field(max_length=limits.NOTE_CHARACTERS)]


class SettingsAction(_Action):
    do: Literal["settings"]
    dice: Dice | None = None
    pace: Pace | None = None


class PlainAction(_Action):
    do: Literal["back", "hint", "new", "pause", "undo"]


Action = (
    StartAction | ThrowAction | MoveAction | SetAction | NoteAction | SettingsAction | PlainAction
)
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")])
