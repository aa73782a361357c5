"""Finds the mistakes that need no drawing, so also in components that this build leaves out."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from boardgen.base.problems import InputError, Problem
from boardgen.draw.resources import Resources
from boardgen.layout.model.element import CONTAINERS, CONTENT, Element
from boardgen.layout.model.layout import Layout
from boardgen.layout.model.style import Style
from boardgen.layout.yaml.tree import Scalar


def static_problems(layout: Layout, resources: Resources) -> Iterator[Problem]:
    faces = (face for part in layout.components.values() for face in part.elements)
    elements = list(_walk([*faces, *layout.fragments.values()]))
    for element in elements:
        yield from _kind_problems(element)
    styles = (*elements, *layout.styles.values())
    colors = chain(*map(_colors, styles), resources.colors.values())
    yield from _name_problems(resources.color, colors)
    yield from _name_problems(resources.check_font, (style.font for style in styles))
    if CONTENT in layout.fragments:
        place = layout.place_of("fragments", CONTENT)
        yield Problem(f"a fragment cannot be called {CONTENT}", place, "rename it")


def _walk(elements: Iterable[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        for key in (*CONTAINERS, CONTENT):
            if children := getattr(element, key):
                yield from _walk(children)
        yield from _walk(element.map_parts)


def _kind_problems(element: Element) -> Iterator[Problem]:
    if len(element.kinds) > 1:
        first, second, *_ = element.kinds
        hint = f"put the two in a column or row; in a variant, remove one with {first}: null"
        place = element.origin.key_places[second]
        yield Problem(f"one element cannot be both {first} and {second}", place, hint)
    if element.content and "use" not in element.kinds:
        hint = "add use: and a fragment's name, or call this list column"
        yield Problem("content goes with use", element.place_of(CONTENT), hint)


def _colors(style: Style) -> list[Scalar]:
    fills = style.fill if isinstance(style.fill, tuple) else (style.fill,)
    paints = (style.color, *fills, style.border, style.stroke, style.shadow)
    return [paint for paint in paints if isinstance(paint, Scalar)]


def _name_problems(
    look_up: Callable[[Scalar], object], names: Iterable[Scalar | None]
) -> Iterator[Problem]:
    for name in filter(None, names):
        try:
            look_up(name)
        except InputError as mistake:
            yield from mistake.problems
