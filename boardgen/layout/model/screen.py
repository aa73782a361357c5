"""Describes what `boardgen play` shows. None of it is printed, and none of it changes the rules."""

from pydantic import Field

from boardgen.layout.error_messages import keys_of
from boardgen.layout.model import fields as f
from boardgen.layout.model.section import Section


class Shows(Section):
    """What a pen would put on an element during a game. Each value is an expression of `play`."""

    tick: f.Name = Field(
        None, description="Cross the element if this holds. On `boxes`, cross this many."
    )
    write: f.Name = Field(None, description="Write this number, text or list in the element.")
    dice: f.Name = Field(None, description="Put a die with this face, or a list of them, on it.")
    ring: f.Name = Field(None, description="Draw a ring around the element if this holds.")
    pawn: f.Name = Field(None, description="Stand the pawn of each player for whom this holds.")
    count: f.Name = Field(None, description="Say how many of it there are, and fade it at 0.")


Shows.BINDABLE = frozenset(keys_of(Shows))


class FigureSection(Section):
    """A value that is always in view. Text alone is its `label`."""

    SHORT_FOR = "label"

    label: f.Name = Field(None, description="Its name on the page. Default: its key.")
    value: f.Name = Field(None, description="An expression. Default: its key.")
    icon: f.Name = Field(None, description="A name under `art`, to draw beside it.")
    text: f.Name = Field(
        None, description="Words to show in place of the label and value. They may use `{value}`."
    )


class RemarkSection(Section):
    """Words that tell the table what a step did."""

    after: f.Name = Field(None, description="The step. Default: the remark's key.")
    when: f.Name = Field(
        None, description="Say it only if this holds. `before` is the player before the step."
    )
    text: f.Name = Field(None, description="The words, with `{expressions}`.")


class ScreenSection(Section):
    """The words and figures of the play page."""

    player: dict[str, FigureSection] | None = Field(
        None, description="Each player's figures. Default: all of the `player` state."
    )
    table: dict[str, FigureSection] | None = Field(
        None,
        description="Figures and effects for everyone, each left out while it is empty or 0. "
        "Default: all of the `table`, `round` and `turn` state.",
    )
    prompts: dict[str, f.Name] = Field(
        {}, description="What is to be done at a step, or at a pick such as `shut.tiles`."
    )
    remarks: dict[str, RemarkSection] = Field({}, description="What steps did, by any name.")
