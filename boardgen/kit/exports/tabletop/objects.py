"""Defines the objects of a Tabletop Simulator save file, and their units.

The sizes here come from other tools' files, not from Tabletop Simulator itself.
"""

import re
from typing import Any, NamedTuple

from boardgen.base.problems import printable
from boardgen.draw.color import WHITE, Color

ObjectState = dict[str, Any]

CARD_HEIGHT = 88.9
"""In millimetres, at scale 1. A card's width follows from its image."""
UNIT = CARD_HEIGHT / 3.06
"""Millimetres to one unit of the table."""
TILE_SIDE = FIGURE_HEIGHT = 2 * UNIT
BOOK_HEIGHT = 4 * UNIT
"""These too are at scale 1."""

_MARKUP = re.compile(
    r"\[(?=(/?([biusc]|su[bp]|url)|url=[^]]*|-|[0-9a-f]{2}|[0-9a-f]{6,8})\])", re.I
)


class Item(NamedTuple):
    """Something that lies on the table."""

    state: ObjectState
    size: tuple[float, float]
    """The room that it takes, in millimetres."""


def new_object(
    kind: str,
    name: str,
    scale: tuple[float, float, float] = (1, 1, 1),
    color: Color = WHITE,
    **more: Any,
) -> ObjectState:
    """An object that faces the player at the near side of the table."""
    place = {"posX": 0, "posY": 1.5, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    scales = {f"scale{axis}": round(value, 4) for axis, value in zip("XYZ", scale, strict=True)}
    return {
        "Name": kind,
        "Transform": place | scales,
        "Nickname": without_tags(name),
        "Description": "",
        "GMNotes": "",
        "ColorDiffuse": dict(zip("rgb", color[:3], strict=True)),
        **dict.fromkeys(("Locked", "IgnoreFoW"), False),
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
        **more,
    }


def without_tags(name: str) -> str:
    """Break up tags such as [b] in a name with an unseen space, so that they show as typed."""
    return _MARKUP.sub("[\u200b", printable(name))


def save_state(title: str, objects: list[ObjectState]) -> ObjectState:
    """The JSON of a saved object. It has the form of a saved game, with the usual settings."""
    grey, black = (dict.fromkeys("rgb", level) for level in (0.5, 0))
    return {
        "SaveName": without_tags(title),
        **dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Rules", "VersionNumber"), ""),
        **dict.fromkeys(("XmlUI", "LuaScript", "LuaScriptState"), ""),
        **dict.fromkeys(("Gravity", "PlayArea"), 0.5),
        "Grid": {"Type": 0, "Color": black, "Opacity": 0.75, "xSize": 2, "ySize": 2}
        | dict.fromkeys(("Lines", "ThickLines", "Snapping", "Offset", "BothSnapping"), False),
        "Lighting": {
            "LightIntensity": 0.54,
            "LightColor": {"r": 1, "g": 0.98, "b": 0.89},
            "AmbientIntensity": 1.3,
            "AmbientType": 0,
            "ReflectionIntensity": 1,
            **{f"Ambient{where}Color": grey for where in ("Sky", "Equator", "Ground")},
            "LutIndex": 0,
            "LutContribution": 1,
        },
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0, "HandTransforms": []},
        "Turns": {"Type": 0, "TurnOrder": [], "PassTurns": True}
        | dict.fromkeys(("Enable", "Reverse", "SkipEmpty"), False),
        "DecalPallet": [],
        "TabStates": {},
        "ObjectStates": objects,
    }
