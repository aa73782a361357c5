"""Works out the size of an SVG drawing, and fits a `viewBox` into its viewport."""

import re
from contextlib import suppress

from boardgen.base.problems import error
from boardgen.draw.geometry.rects import Matrix, Rect, shift, stretch
from boardgen.draw.svg import values
from boardgen.draw.svg.document import Tag
from boardgen.draw.svg.values import NotVectorError

_ASPECT = re.compile(r"(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?")
_SHARE = {"Min": 0, "Mid": 0.5, "Max": 1}
_LEAST = 1e-3
_SAME_SHAPE = 0.002
"""Drawing programs round a page's size, which is no reason for a margin."""


def view_box(tag: Tag) -> Rect | None:
    box = values.numbers(tag.attributes.get("viewBox", ""))
    if box and (len(box) != 4 or min(box[2:]) < _LEAST):
        raise NotVectorError(f"the viewBox '{tag.attributes['viewBox'][:40]}'")
    return Rect(*box) if box else None


def fitted(tag: Tag, room: Rect) -> Matrix:
    """The transform from the coordinates inside a tag to those of its viewport."""
    if not (box := view_box(tag)):
        return shift(room.x, room.y)
    rule = tag.attributes.get("preserveAspectRatio") or "xMidYMid"
    if not (match := _ASPECT.fullmatch(rule)):
        raise NotVectorError(f"preserveAspectRatio '{rule[:40]}'")
    if not match[1]:
        return stretch(box, room)
    scale = (max if match[3] == "slice" else min)(room.width / box.width, room.height / box.height)
    size = box.width * scale, box.height * scale
    return stretch(box, room.aligned(*size, _SHARE[match[1]], _SHARE[match[2]]))


def stretches_freely(root: Tag) -> bool:
    given = root.attributes
    is_sized = all(_side(given.get(name, "")) for name in ("width", "height"))
    return given.get("preserveAspectRatio") == "none" and not is_sized


def settle_size(root: Tag) -> Rect:
    """Give the outermost tag a plain size and a viewBox. Returns its room."""
    box = None
    with suppress(NotVectorError):
        box = view_box(root)
    width, height = (_side(root.attributes.get(name, "")) for name in ("width", "height"))
    if not box and not (width and height):
        raise error(
            "this art has no size", root.place, 'give it one, such as viewBox="0 0 100 100"'
        )
    room = box = box or Rect(0, 0, width, height)
    if width and height and abs(width / height * box.height / box.width - 1) > _SAME_SHAPE:
        room = Rect(0, 0, box.width, box.width * height / width)
    else:
        root.attributes["preserveAspectRatio"] = "none"
    root.attributes |= {"width": str(room.width), "height": str(room.height)}
    root.attributes["viewBox"] = " ".join(map(str, box))
    return room


def _side(text: str) -> float:
    """A width or height, or 0 if it is left to the page that shows the art."""
    with suppress(NotVectorError):
        side = values.length(re.sub("r?em$", "pc", text), 0)
        return side if side >= _LEAST else 0
    return 0
