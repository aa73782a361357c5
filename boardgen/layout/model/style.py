"""Describes how an element looks and where it sits. Named styles take the same keys."""

from typing import Annotated

from pydantic import Field

from boardgen.layout.error_messages import keys_of
from boardgen.layout.model import fields as f
from boardgen.layout.model.section import Section


class Style(Section):
    """Keys for size, paint and text, under a name that elements can use."""

    width: f.Extent = Field(None, description="A length, a percentage of the parent, or `fit`.")
    height: f.Extent = Field(None, description="A length, a percentage of the parent, or `fit`.")
    size: f.Size = Field(
        None,
        description="`[width, height]`, or one length for both. "
        "For `boxes`, of each box; for `lines`, the pitch.",
    )
    grow: Annotated[float | None, f.number_between(0, 1000)] = Field(
        None, description="This element's share of the free space in its row or column."
    )
    padding: f.Sides = Field(
        None,
        description="Room inside the edge: one length, `[vertical, horizontal]` or "
        "`[top, right, bottom, left]`.",
    )
    gap: f.Gap = Field(
        None, description="Room between children: one length, or `[across, down]`. Default 1.5 mm."
    )
    spread: f.Flag = Field(None, description="Put the free space between the children.")
    columns: f.Count = Field(
        None, description="The most cells in a row of a `grid` or `boxes`. Default: all that fit."
    )
    balance: f.Flag = Field(
        None, description="Even out the rows of a `grid`: five cells in four columns go 3 and 2."
    )
    path: f.Names = Field(
        None,
        description="The route of a `track` as SVG path data, from 0 to 100 across and down its "
        "box. From a list, the first with room for every child is used.",
    )
    at: f.Position = Field(
        None, description="In a `stack`: `[x, y]` of the anchor, as lengths or percentages."
    )
    anchor: Annotated[str | None, f.choice(*f.ANCHORS)] = Field(
        None,
        description="The point of the element that `at` places, or without `at`, where in a "
        "`stack` it sits: `center`, `top`, `top-left`, `left`, `bottom-right` and so on.",
    )
    rotate: Annotated[float | None, f.number_between(-360, 360)] = Field(
        None, description="Degrees clockwise. At 90 and 270 the content is laid out on its side."
    )

    shape: Annotated[str | None, f.choice(*f.SHAPES)] = Field(
        None,
        description="The outline of the box: `rect`, `pill`, `circle`, `diamond`, `hexagon`, "
        "`triangle` or `star`. It trims an `image`.",
    )
    radius: f.Length = Field(None, description="Rounds the corners of a `rect`.")
    fill: f.Fill = Field(
        None,
        description="The colour inside the box, or of a die or tick box. A list of colours makes "
        "a gradient.",
    )
    gradient: f.Direction = Field(
        None,
        description="The way that a `fill` of several colours runs: `down` (the default), `up`, "
        "`right`, `left`, `radial`, or degrees clockwise from up.",
    )
    background: f.Names = Field(
        None, description="An image that covers the box, behind its content. Low ink drops it."
    )
    border: f.Name = Field(None, description="The colour of a line just inside the edge.")
    border_width: f.Length = Field(
        None, description="Default 0.3 mm. Alone, it gives a border in `color`."
    )
    stroke: f.Name = Field(
        None,
        description="The colour of a line around text, of dividers between children, of a "
        "track's route or of write-in lines.",
    )
    stroke_width: f.Length = Field(
        None, description="Default 0.2 mm; 0.3 mm around text; 0.8 mm on a track."
    )
    dash: f.Length = Field(None, description="The length of the dashes of a border or stroke.")
    shadow: f.Shadow = Field(
        None, description="A colour, or `true` for a see-through black. Low ink drops it."
    )
    shadow_offset: f.Displacement = Field(
        None,
        description="How far the shadow falls: one length, or `[right, down]`. Default 0.5 mm.",
    )
    shadow_blur: f.Length = Field(None, description="Default 0.8 mm. 0 gives a hard edge.")
    opacity: f.Opacity = Field(
        None, description="From 0 (unseen) to 1, or a percentage. Fades all that the element draws."
    )
    clip: f.Flag = Field(None, description="Trim the children's paint to the box's outline.")
    fit: Annotated[str | None, f.choice("contain", "cover", "stretch")] = Field(
        None,
        description="How an image fills its box: `contain`, `cover` or `stretch`. A background "
        "or a shaped image covers by default.",
    )

    font: f.Name = Field(None, description="A font of the theme. Default `body`. Inherited.")
    font_size: f.FontSize = Field(
        None, description="A bare number is points. Default 10 pt. Inherited."
    )
    min_font_size: f.FontSize = Field(
        None, description="Text shrinks to this before it fails. Default 7 pt. Inherited."
    )
    color: f.Name = Field(None, description="Of text, icons and pips. Default `ink`. Inherited.")
    bold: f.Flag = Field(None, description="Inherited.")
    italic: f.Flag = Field(None, description="Inherited.")
    caps: f.Flag = Field(None, description="Set in capitals. Inherited.")
    leading: Annotated[float | None, f.number_between(0.7, 5)] = Field(
        None, description="Line height as a multiple of the font size. Default 1.25. Inherited."
    )
    tracking: Annotated[float | None, f.number_between(-0.1, 1)] = Field(
        None, description="Room added between letters, as a part of the font size. Inherited."
    )
    language: f.LanguageCode = Field(
        None, description="Sets line breaks, hyphens and capitals. Default: the kit's. Inherited."
    )
    hyphenate: f.Flag = Field(None, description="Split words at the ends of lines. Inherited.")
    max_lines: f.Count = Field(None, description="Text shrinks to fit on this many lines.")
    align: Annotated[str | None, f.choice("left", "center", "right", "justify")] = Field(
        None,
        description="`left`, `center` or `right`, for what does not fill its room. `justify` "
        "spreads lines of text to both edges. Inherited.",
    )
    valign: Annotated[str | None, f.choice("top", "middle", "bottom")] = Field(
        None, description="`top`, `middle` or `bottom`, for what does not fill its room. Inherited."
    )

    def settings(self) -> dict[str, object]:
        """The style keys that have a value."""
        values, keys = vars(self), self.model_fields_set & Style.BINDABLE
        return {key: values[key] for key in keys if values[key] is not None}


Style.BINDABLE = frozenset(keys_of(Style))
