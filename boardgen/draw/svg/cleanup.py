"""Normalises an SVG tree to follow browsers, on the points where resvg differs from them."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from boardgen.base.problems import error
from boardgen.draw.geometry.path_data import read_path_data
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.svg import values
from boardgen.draw.svg.css import Remarks
from boardgen.draw.svg.document import Tag, ids, linking_properties, split_url
from boardgen.draw.svg.shapes import outline_of
from boardgen.draw.svg.vocabulary import (
    DEFINITIONS,
    GEOMETRY,
    NEUTRAL,
    REFERENCES,
    RENDERED_ELEMENTS,
    RENDERED_PROPERTIES,
)
from boardgen.layout.error_messages import BadValueError

_TO_PATHS = "in your drawing program, convert the text to paths"
_ANIMATIONS = {"animate", "animateColor", "animateMotion", "animateTransform", "set"}
_PIXEL_FILTERS = {"feConvolveMatrix", "feDiffuseLighting", "feSpecularLighting"}
_MOST_OCTAVES = 9
"""Browsers stop here, as more cannot be seen."""


def prune(tag: Tag, language: str, remarks: Remarks) -> None:
    """Leave only tags that draw, with one branch of each `switch`."""
    kept: list[Tag | str] = []
    is_chosen = False
    for part in tag.content:
        if isinstance(part, str):
            kept += [part] if tag.name in ("text", "tspan", "textPath", "a") else []
        elif part.name not in RENDERED_ELEMENTS:
            if loss := _loss(part):
                remarks.setdefault(tag, []).append(part.remark(*loss))
        elif part.name in DEFINITIONS or (_applies(part, language) and not is_chosen):
            part.attributes.pop("systemLanguage", None)
            is_chosen |= tag.name == "switch" and part.name not in DEFINITIONS
            prune(part, language, remarks)
            kept += [part] if part.name != "text" or part.text.strip() else []
    tag.content = kept
    if tag.name == "switch":
        tag.name = "g"


def _applies(tag: Tag, language: str) -> bool:
    languages = tag.attributes.get("systemLanguage", language).lower().split(",")
    spoken = {name.strip().partition("-")[0] for name in languages}
    return "requiredExtensions" not in tag.attributes and language in spoken


def _loss(tag: Tag) -> tuple[str, str] | None:
    """A message and a hint, if the designer would miss this tag."""
    if tag.attributes.get("display") == "none" or "requiredExtensions" in tag.attributes:
        return None
    if tag.name == "flowRoot" and tag.text.strip():
        words = " ".join(tag.text.split())[:30]
        return f"the flowed text '{words}' is left out, as it is in a browser", _TO_PATHS
    if tag.name == "foreignObject" and tag.children:
        return "the HTML in <foreignObject> is left out", _TO_PATHS
    if tag.name in _ANIMATIONS:
        return f"<{tag.name}> is left out, so the art is drawn as it is before it moves", ""
    if tag.name in ("script", "tref") and (tag.text.strip() or "href" in tag.attributes):
        return f"<{tag.name}> is left out", ""
    return None


def settle(root: Tag, remarks: Remarks) -> dict[Tag, int]:
    """Mend each tag's attributes. Returns the number of segments in each path."""
    by_id, segments = ids(root), {}
    for tag in root.walk():
        given, messages = tag.attributes, list(_drop_dead_links(tag, by_id))
        if tag.name == "path":
            try:
                path = read_path_data("" if given.get("d") == "none" else given.get("d", ""))
            except BadValueError as cause:
                raise error(str(cause), tag.place, "simplify it, or export it as PNG") from None
            given["d"], segments[tag] = path.text, path.segments
            if not path.is_whole:
                messages.append("part of this is not SVG path data, and is left out")
        elif "points" in given:
            segments[tag] = (given["points"].count(" ") + given["points"].count(",")) // 3
        _spell_out(tag)
        messages += _differences(tag)
        if messages:
            remarks.setdefault(tag, []).extend(map(tag.remark, messages))
    return segments


def _differences(tag: Tag) -> Iterator[str]:
    """Warn where the print will differ from a browser's, and remove what cannot be drawn."""
    given = tag.attributes
    if tag.name == "symbol" and given.pop("transform", ""):
        yield "the transform on <symbol> is not drawn"
    if tag.name in _PIXEL_FILTERS:
        yield f"<{tag.name}> works pixel by pixel, so it will look different in print"
    if "points" in given and re.search(r"[^-+.,0-9eE\s]", given["points"]):
        yield "part of these points is not numbers, and is left out"
    for name in sorted(NEUTRAL.keys() & given.keys() - RENDERED_PROPERTIES):
        value = given.pop(name)
        if tag.text or not name.startswith(("text", "font", "direction")):
            yield f"'{name}: {value[:40]}' is not drawn"


def _spell_out(tag: Tag) -> None:
    """Rewrite the attributes that resvg would misread in a form that it knows."""
    given = tag.attributes
    if "pathLength" in given and tag.name in GEOMETRY:
        _scale_dashes(tag)
    if given.get("numOctaves", "").isdecimal():
        given["numOctaves"] = f"{min(float(given['numOctaves']), _MOST_OCTAVES):.0f}"
    if given.get("white-space", "").startswith("pre"):
        given["xml:space"] = "preserve"
    if tag.name in ("rect", "circle", "ellipse"):
        given |= dict.fromkeys(("marker-start", "marker-mid", "marker-end"), "none")
    for name in ("width", "height", "rx", "ry"):
        if given.get(name) == "auto":
            del given[name]


def _drop_dead_links(tag: Tag, by_id: dict[str, Tag]) -> list[str]:
    given, messages = tag.attributes, []
    for name in linking_properties(tag):
        link = split_url(given[name])
        if not link or not link[1].startswith("#"):
            continue
        before, address, after = link
        target = by_id.get(address[1:])
        is_off = name == "clip-path" and target and target.attributes.get("display") == "none"
        if not target or target.name not in REFERENCES[name] or is_off:
            given[name] = (before + after).strip() or "none"
            if name in ("fill", "stroke") and not after:
                messages.append(f"the {name} is left out, as no paint has the id {address[1:41]}")
    address = given.get("href", "")
    if address.startswith("#") and address[1:] not in by_id and tag.name != "a":
        del given["href"]
        messages.append(f"nothing in this art has the id {address[1:41]}")
    return messages


def _scale_dashes(tag: Tag) -> None:
    """Apply `pathLength`, which resvg lacks, by scaling the dashes to the real length."""
    given = tag.attributes
    with suppress(BadValueError, KeyError, ZeroDivisionError):
        lines = outline_of(tag, Rect(0, 0, 100, 100)).polylines
        length = sum(math.dist(*ends) for line in lines for ends in pairwise(line))
        scale = length / values.length(given["pathLength"])
        dashes = values.lengths(given["stroke-dasharray"])
        offset = values.length(given.get("stroke-dashoffset", "0"))
        given["stroke-dasharray"] = " ".join(str(dash * scale) for dash in dashes)
        given["stroke-dashoffset"] = str(offset * scale)
        del given["pathLength"]
