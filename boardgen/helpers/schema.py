"""Parts that the games' models of `rules` share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from boardgen.base import limits

Amount = Annotated[int, Field(ge=0, le=limits.RULE_NUMBER)]
Change = Annotated[int, Field(ge=-limits.RULE_NUMBER, le=limits.RULE_NUMBER)]


class Section(BaseModel):
    """A map in `rules`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
