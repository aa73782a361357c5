"""The `rules` of a Polar Rollers layout."""

from typing import Annotated, Literal

from pydantic import Field

from boardgen.base import limits
from boardgen.helpers.schema import Section

SUMS = range(2, 13)
"""What the two dice that stand in for a bear can add up to."""


class Pose(Section):
    """A way for a bear to land, and the tiles that it takes."""

    tiles: int = Field(ge=0, le=limits.RULE_ENTRIES, description="How many tiles show this pose.")
    red: int = Field(ge=1, le=limits.TILE_POINTS, description="Points on the red side.")
    night: int = Field(ge=1, le=limits.TILE_POINTS, description="Points on the night side.")
    dice: tuple[Annotated[int, Field(ge=SUMS[0], le=SUMS[-1])], ...] = Field(
        min_length=1, description="The sums of two dice that mean a bear landed in this pose."
    )
    pair: bool = Field(
        default=False, description="Both bears must land this way, and take one tile between them."
    )


class RollersRules(Section):
    """The values of Polar Rollers."""

    target: int = Field(
        ge=1, le=limits.RULE_NUMBER, description="The total that starts the last turns."
    )
    partial_match: Literal["keep", "freeze"] = Field(
        description="When two bears ask for tiles and only one is there: keep it, or freeze."
    )
    poses: dict[str, Pose] = Field(
        min_length=1, description="The poses, by the name that logs use for them."
    )

    @property
    def side(self) -> str | None:
        """The pose that logs write as S, if there is one."""
        named = (name for name in self.poses if name.casefold() == "side")
        return next(named, next((name for name in self.poses if self.poses[name].pair), None))


RULES = RollersRules
