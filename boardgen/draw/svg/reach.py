"""Lists the SVG tags that are drawn, and refuses a file that has too many with `use` expanded."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.draw.svg.document import (
    Tag,
    ids,
    linking_properties,
    split_url,
    too_deep,
    too_many_shapes,
)
from boardgen.draw.svg.vocabulary import DEFINITIONS, LINKING_ELEMENTS


class _Cost(NamedTuple):
    shapes: int = 0
    segments: int = 0
    depth: int = 0


def drawn_tags(root: Tag, segments: dict[Tag, int]) -> list[Tag]:
    """The tags but for hidden layers and unused definitions. `segments` has each path's count."""
    by_id = ids(root)
    costs: dict[Tag, _Cost] = {}
    trail: list[Tag] = []

    def cost(tag: Tag) -> _Cost:
        if tag in costs:
            return costs[tag]
        if tag in trail:
            # Browsers and resvg both pass over a mask or a pattern that uses itself.
            if any(step.name in DEFINITIONS - {"symbol"} for step in trail[trail.index(tag) :]):
                return _Cost()
            raise too_deep(trail[-1].place)
        trail.append(tag)
        if len(trail) > limits.NESTING:
            raise too_deep(tag.place)
        shapes, length, depth = 1, segments.get(tag, 0), 0
        for inner in map(cost, _parts(tag, by_id)):
            shapes, length = shapes + inner.shapes, length + inner.segments
            depth = max(depth, inner.depth)
        trail.pop()
        is_paint = tag.name in ("linearGradient", "radialGradient", "filter")
        costs[tag] = total = _Cost(0 if is_paint else shapes, length, 1 + depth)
        if total.depth > limits.NESTING:
            raise too_deep(tag.place)
        if total.shapes > limits.ART_SHAPES:
            raise too_many_shapes(tag.place)
        if total.segments > limits.ART_SEGMENTS:
            message = f"this art is over the limit of {limits.ART_SEGMENTS:,} segments"
            raise error(message, tag.place, "simplify it, or export it as PNG")
        return total

    cost(root)
    return [tag for tag in root.walk() if tag in costs]


def _parts(tag: Tag, by_id: dict[str, Tag]) -> Iterator[Tag]:
    given = tag.attributes
    links = [given.get("href", "")] if tag.name in LINKING_ELEMENTS else []
    for name in linking_properties(tag):
        rest = given[name]
        while link := split_url(rest):
            _, address, rest = link
            links.append(address)
    targets = [by_id[link[1:]] for link in links if link.startswith("#") and link[1:] in by_id]
    for part in (*targets, *(child for child in tag.children if child.name not in DEFINITIONS)):
        if part.attributes.get("display") != "none" or part.name in DEFINITIONS:
            yield part
