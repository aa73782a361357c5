"""Builds the tree of boxes for a layout's elements."""

from collections.abc import Sequence
from functools import partial

from boardgen.base import limits
from boardgen.base.problems import InputError, error
from boardgen.draw.bindings import bindings_of
from boardgen.draw.color import WHITE, Color, contrast
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.column import Column
from boardgen.draw.elements.boxes.container import Container
from boardgen.draw.elements.boxes.content import Content
from boardgen.draw.elements.boxes.effects import effects_of
from boardgen.draw.elements.boxes.frame import Frame
from boardgen.draw.elements.boxes.grid import Grid
from boardgen.draw.elements.boxes.image import DieContent, ImageContent
from boardgen.draw.elements.boxes.row import Row, Table
from boardgen.draw.elements.boxes.ruled_lines import RuledLines
from boardgen.draw.elements.boxes.stack import Sideways, Stack
from boardgen.draw.elements.boxes.text import TextContent
from boardgen.draw.elements.boxes.track import Track
from boardgen.draw.elements.element_cache import ElementCache
from boardgen.draw.elements.expansion import Expander, report
from boardgen.draw.elements.map_builder import MapBuilder
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.paint.blend import fill_of
from boardgen.draw.resources import INK, Resources
from boardgen.draw.scene import Stroke
from boardgen.draw.text.paragraph import measure_words
from boardgen.layout.model.element import MAP_KINDS, Element
from boardgen.layout.model.fields import FIT
from boardgen.layout.model.screen import Shows
from boardgen.layout.values import AlreadyReportedError, Scope

_ICON, _DIE, _TICK_BOX, _LINE_PITCH = 6.0, 8.0, 7.0, 8.0
_BORDER, _DIVIDER, _ROUTE, _TICK_RADIUS = 0.3, 0.2, 0.8, 1.0
_CHARACTERS_AS_AN_ELEMENT = 50
_CONTAINERS: dict[str, type[Container]] = {
    "column": Column,
    "table": Column,
    "row": Row,
    "stack": Stack,
    "grid": Grid,
    "track": Track,
}


class BoxBuilder:
    """Makes a box for an element. A kind that is no container has a method of its name."""

    def __init__(self, expander: Expander, resources: Resources) -> None:
        self.expander, self.resources = expander, resources
        self._children: ElementCache[list[Box]] = ElementCache(expander)
        self._looks: dict[int, tuple[Element, Inherited, Inherited]] = {}

    def boxes_for(
        self, elements: Sequence[Element], scope: Scope, look: Inherited, depth: int
    ) -> list[Box]:
        instances = self.expander.expand(elements, scope, depth)
        return [box for part, inner in instances if (box := self.box(part, inner, look, depth))]

    def _shared_boxes(
        self, elements: Sequence[Element], scope: Scope, look: Inherited, depth: int
    ) -> list[Box]:
        """Build boxes, or reuse those of another face. They must therefore not be changed."""
        boxes: list[Box] = []
        for element in elements:
            build = partial(self.boxes_for, (element,), scope, look, depth)
            own, is_reused = self._children.get(element, scope, look, build)
            for box in own if is_reused else ():
                box.paintings = box.paintings or {}
            boxes += own
        return boxes

    def box(self, element: Element, scope: Scope, look: Inherited, depth: int) -> Box | None:
        """The element's box, or None if it has nothing to show or its mistake was reported."""
        try:
            look = self._look(element, look)
            kind = element.kinds[0] if element.kinds else None
            box: Box | None
            if kind is None:
                box = self._framed(element, look, Content())
            elif kind in _CONTAINERS:
                box = self._container(kind, element, scope, look, depth)
            elif kind in MAP_KINDS:
                box = self._map(element, scope, look, depth)
            else:
                box = getattr(self, f"_{kind}")(element, scope, look)
            if box:
                box.effects = effects_of(element, self.resources)
            if box and element.shows:
                _bind(box, element.shows.bound(scope))
        except (InputError, AlreadyReportedError) as mistake:
            report(mistake, self.expander.problems)
            return None
        if box and element.rotate and element.rotate % 180 == 90:
            box.content = Sideways(Box(_bare(element), look, box.content), element.rotate)
        return box

    def _look(self, element: Element, outer: Inherited) -> Inherited:
        """The style inside an element. The last is cached, as the next card mostly repeats it."""
        last = self._looks.get(id(element.origin))
        if not (last and last[0] is element and last[1] == outer):
            last = element, outer, outer.under(element, self.resources)
            self._looks[id(element.origin)] = last
        return last[2]

    def _container(
        self, kind: str, element: Element, scope: Scope, look: Inherited, depth: int
    ) -> Box:
        # `Table` changes its rows, so they cannot be shared with other faces.
        build = self.boxes_for if kind == "table" else self._shared_boxes
        children = build(getattr(element, kind) or (), scope, look, depth + 1)
        if not children:
            return self._framed(element, look, Content())
        if kind == "track" and len(children) > limits.BOXES:
            raise error(f"this track is over the limit of {limits.BOXES:,} stops", element.place)
        if kind == "table":
            Table(children)
        width = _ROUTE if kind == "track" else _DIVIDER
        color = element.stroke and self.resources.color(element.stroke)
        stroke = _stroke(color, element.stroke_width or width, element) if color else None
        return self._framed(element, look, _CONTAINERS[kind](children, element, look, stroke))

    def _map(self, element: Element, scope: Scope, look: Inherited, depth: int) -> Box | None:
        if not (source := element.map or element.hex_map) or source.broken:
            return None
        color = self.resources.color(element.stroke) if element.stroke else look.color
        stroke = _stroke(color, element.stroke_width or _BORDER, element) if color.alpha else None
        builder = MapBuilder(element, source.bound(scope), look, depth + 1, self.expander, self.box)
        if not (content := builder.content(scope, stroke)):
            return None
        box = self._framed(element, look, content)
        if not content.across and box.set_width is None and element.grow is None:
            box.grow = 1
        return box

    def _text(self, element: Element, scope: Scope, look: Inherited) -> Box | None:
        if not element.text:
            return None
        place, markup = element.text.place, element.text.markup(scope)
        self.expander.spend(element, 0, len(markup) // _CHARACTERS_AS_AN_ELEMENT)
        words = measure_words(markup, look, self.resources, place)
        if len(words) == 1 and not words[0].parts:
            return self._framed(element, look, Content())
        content = TextContent(words, look, self.resources, place, element.max_lines)
        return self._framed(element, look, content)

    def _image(self, element: Element, scope: Scope, look: Inherited) -> Box | None:
        if not (names := element.image or element.icon):
            return None
        image, is_shaped = self.resources.image(names), bool(element.image and element.shape)
        fit = element.fit or ("cover" if is_shaped else "contain")
        if element.image and (element.shape or element.radius):
            element = element.model_copy(update={"clip": element.clip is not False})
        content = ImageContent(image, fit, look, names[0].place)
        box = self._framed(element, look, content)
        if box.set_width is None and isinstance(box.set_height, float) and box.set_height != FIT:
            if content.fit == "contain" and not box.grow:
                box.set_width = (box.set_height - box.pad_y) * content.aspect + box.pad_x
        elif box.set_width is None and element.grow is None:
            box.grow = 1
        return box

    def _icon(self, element: Element, scope: Scope, look: Inherited) -> Box | None:
        return self._image(_sized(element, _ICON), scope, look)

    def _die(self, element: Element, scope: Scope, look: Inherited) -> Box | None:
        if element.die is None:
            return None
        if isinstance(element.fill, tuple):
            raise error("a die has one colour", element.fill[0].place, "remove the others")
        fill = self.resources.color(element.fill) if element.fill else WHITE
        return Box(_sized(element, _DIE), look, DieContent(element.die, look.color, fill))

    def _boxes(self, element: Element, scope: Scope, look: Inherited) -> Box | None:
        if not element.boxes:
            return None
        self.expander.spend(element, 0, element.boxes)
        plain = Frame(
            element.shape or "rect",
            _TICK_RADIUS if element.radius is None else element.radius,
            WHITE,
            _stroke(look.color if contrast(look.color, WHITE) > 2 else INK, _BORDER, element),
        )
        given = self._frame(element, look) or plain
        frame = plain._replace(fill=given.fill or plain.fill, border=given.border or plain.border)
        one = _bare(element, size=element.size or _TICK_BOX)
        ticks = [Box(one, look, Content(), frame) for _ in range(element.boxes)]
        return Box(
            element.model_copy(update={"size": None}), look, Grid(ticks, element, look, None)
        )

    def _lines(self, element: Element, scope: Scope, look: Inherited) -> Box | None:
        if not element.lines:
            return None
        color = self.resources.color(element.stroke) if element.stroke else look.color.faded(0.6)
        stroke = _stroke(color, element.stroke_width or _DIVIDER, element)
        width, pitch = size if isinstance(size := element.size, tuple) else (None, size)
        content = RuledLines(element.lines, pitch or _LINE_PITCH, stroke)
        sizes = {"size": None, "width": width if element.width is None else element.width}
        return self._framed(element.model_copy(update=sizes), look, content)

    def _framed(self, element: Element, look: Inherited, content: Content) -> Box:
        return Box(element, look, content, self._frame(element, look))

    def _frame(self, element: Element, look: Inherited) -> Frame | None:
        fill, border, names = element.fill, element.border, element.background
        if not (fill or border or names or element.clip or element.shape or element.border_width):
            return None
        color = self.resources.color
        edge = color(border) if border else look.color
        width = _BORDER if element.border_width is None else element.border_width
        is_painted = fill or names or element.image
        has_edge = border or element.border_width or (element.shape and not is_painted)
        background = None
        if names:
            image = self.resources.image(names)
            background = ImageContent(image, element.fit or "cover", look, names[0].place)
        return Frame(
            element.shape or "rect",
            element.radius or 0,
            fill_of(element, self.resources),
            _stroke(edge, width, element) if has_edge and width and edge.alpha else None,
            background,
            bool(element.clip),
        )


def _bind(box: Box, shows: Shows) -> None:
    """Attach an element's `shows` to its box, or to each box in a set of tick boxes."""
    if box.element.boxes and isinstance(box.content, Grid):
        for index, tick_box in enumerate(box.content.children):
            tick_box.bindings = tuple(bindings_of(shows, index))
    else:
        box.bindings = tuple(bindings_of(shows))


def _stroke(color: Color, width: float, element: Element) -> Stroke:
    dash = max(element.dash, 0.1) if element.dash else 0
    return Stroke(color, width, (dash, dash * 0.6 + width) if dash else ())


def _sized(element: Element, default: float) -> Element:
    """The element with a `size`, so that it is square unless it has a width and a height."""
    if element.size is not None:
        return element
    given = (side for side in (element.width, element.height) if isinstance(side, float))
    return element.model_copy(update={"size": next((side for side in given if side > 0), default)})


def _bare(element: Element, **settings: object) -> Element:
    """A copy of the element with only these settings, and its place in the file."""
    return element.model_copy(update=dict.fromkeys(element.settings()) | settings)
