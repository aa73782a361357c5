"""The keys of `measures`, which says what else the lab counts."""

from typing import Annotated

from pydantic import Field

from boardgen.layout.model import fields as f
from boardgen.layout.model.section import Section


class MeasureSection(Section):
    """A figure of your own. It needs one of `share`, `mean`, `bought` and `earned`."""

    each: Annotated[str | None, f.choice("turn", "round", "player", "game")] = Field(
        None, description="What is counted: each `turn` (the default), `round`, `player` or `game`."
    )
    share: f.Name = Field(None, description="A condition. The figure is how often it holds.")
    mean: f.Name = Field(None, description="A number. The figure is its average.")
    when: f.Name = Field(None, description="Count only where this condition holds.")
    out_of: f.Name = Field(None, description="How many things each one counts as. Default 1.")
    among: f.Value = Field(None, description="A list or map. Each `item` of it gets a figure.")
    bought: f.Name = Field(None, description="A player's list of items, in the order chosen.")
    earned: f.Name = Field(None, description="The same for items that are not a choice.")
    label: f.Name = Field(None, description="The words in reports. Default: the measure's name.")
    group: f.Name = Field(None, description="The heading to list it under.")
    unit: f.Name = Field(None, description="What `out_of` counts, in the plural.")
