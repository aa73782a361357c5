"""Sizes, pads and rotates an element, and shrinks the text in it until it fits."""

from bisect import bisect_left
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Literal

from boardgen.base.problems import Problem
from boardgen.draw.bindings import Binding
from boardgen.draw.elements.boxes.content import FLOOR, Content
from boardgen.draw.elements.boxes.effects import Effects
from boardgen.draw.elements.boxes.frame import Frame
from boardgen.draw.elements.boxes.text import TextContent
from boardgen.draw.geometry.rects import TOLERANCE, Rect, turn
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.paint.painter import Painter, Paintings
from boardgen.draw.text.shrunk_text import NOTICEABLE, ShrunkText
from boardgen.layout.model.element import Element
from boardgen.layout.model.fields import FIT
from boardgen.layout.units import PT, Share

_SCALES = [*(0.97**step for step in range(1, 110)), FLOOR]
_NO_PADDING = (0.0, 0.0, 0.0, 0.0)
Extent = float | Share | None


class Box:
    """An element that is ready to be measured and painted, much like a box in CSS."""

    __slots__ = (
        *("_heights", "_widths", "bindings", "content", "effects", "element", "frame", "grow"),
        *("look", "pad_x", "pad_y", "padding", "paintings", "set_height", "set_width"),
    )

    def __init__(
        self, element: Element, look: Inherited, content: Content, frame: Frame | None = None
    ) -> None:
        self.element, self.look, self.content, self.frame = element, look, content, frame
        width, height = size if isinstance(size := element.size, tuple) else (size, size)
        self.set_width: Extent = width if element.width is None else element.width
        self.set_height: Extent = height if element.height is None else element.height
        self.effects: Effects | None = None
        self.bindings: tuple[Binding, ...] = ()
        self.paintings: Paintings | None = None
        """A cache of what it painted, which it gets once it is on more than one face."""
        self.grow = element.grow or 0.0
        top, right, bottom, left = self.padding = element.padding or _NO_PADDING
        self.pad_x, self.pad_y = left + right, top + bottom
        self._widths: dict[float, tuple[float, float]] = {}
        self._heights: dict[tuple[float, float, bool], float] = {}

    def widths(self, scale: float) -> tuple[float, float]:
        if isinstance(self.set_width, float) and self.set_width != FIT:
            return self.set_width, self.set_width
        if scale not in self._widths:
            least, natural = self.content.widths(scale)
            self._widths[scale] = least + self.pad_x, natural + self.pad_x
        return self._widths[scale]

    def height(self, width: float, scale: float, least: bool = False) -> float:
        if isinstance(self.set_height, float) and self.set_height != FIT:
            return self.set_height
        key = (width, scale, least)
        if key not in self._heights:
            inner = width - self.pad_x
            height = self.content.height(inner, self._scale_across(inner, scale), least)
            self._heights[key] = height + self.pad_y
        return self._heights[key]

    def width_in(self, room: float, scale: float) -> float:
        """The width that it takes when it has all of `room` to itself."""
        if self.set_width is None:
            return room
        if isinstance(self.set_width, Share):
            return room * self.set_width.fraction
        return min(room, self.widths(scale)[1]) if self.set_width == FIT else self.set_width

    def height_in(self, room: float, width: float, scale: float) -> float:
        if self.set_height is None:
            return room
        if isinstance(self.set_height, Share):
            return room * self.set_height.fraction
        return min(room, self.height(width, scale)) if self.set_height == FIT else self.set_height

    def place_in(self, painter: Painter, slot: Rect, scale: float) -> None:
        """Fill the slot, or sit in it where the alignment says."""
        if self.set_width is not None or self.set_height is not None:
            width = self.width_in(slot.width, scale)
            height = self.height_in(slot.height, width, scale)
            if width > slot.width + TOLERANCE or height > slot.height + TOLERANCE:
                message = f"this box of {_size(width, height)} does not fit in {_size(*slot[2:])}"
                hint = "make it smaller, or give it more room"
                painter.problems.append(Problem(message, self.element.place, hint))
                return
            slot = slot.aligned(width, height, self.look.across, self.look.down)
        self.place(painter, slot, scale)

    def filling(self, side: Literal["set_width", "set_height"]) -> "Box":
        """A copy with no set width or height, to fill a slot that is already its share."""
        setattr(box := copy(self), side, None)
        return box

    def place(self, painter: Painter, rect: Rect, scale: float) -> None:
        if self.paintings is None:
            self._place(painter, rect, scale)
        else:
            painter.repeat(self.paintings, (rect, scale), lambda: self._place(painter, rect, scale))

    def _place(self, painter: Painter, rect: Rect, scale: float) -> None:
        inner = rect if self.padding is _NO_PADDING else rect.inset(*self.padding)
        if not self._fits(inner, scale):
            if not self._fits(inner, FLOOR):
                painter.problems.append(self._overflow(inner))
                return
            scale = _largest(scale, lambda smaller: self._fits(inner, smaller))
            scale = self._scale_across(inner.width, scale)
        if scale < NOTICEABLE:
            self._note_shrinking(painter, scale)
        if self.element.rotate and self.element.rotate % 180 != 90:
            with painter.group(turn(self.element.rotate, rect.center)):
                self._paint(painter, rect, inner, scale)
        else:
            self._paint(painter, rect, inner, scale)

    def _paint(self, painter: Painter, rect: Rect, inner: Rect, scale: float) -> None:
        for binding in self.bindings:
            painter.bindings.append(binding._replace(rect=painter.to_face.bounds(rect)))
        if self.effects:
            draw = partial(self.content.draw, painter, inner, scale)
            self.effects.paint(painter, rect, self.frame, draw)
        elif self.frame:
            self.frame.paint(painter, rect, lambda: self.content.draw(painter, inner, scale))
        else:
            self.content.draw(painter, inner, scale)

    def _note_shrinking(self, painter: Painter, scale: float) -> None:
        text, wanted, printed = self.content, self.look.font_size, self.look.size_at(scale)
        if not isinstance(text, TextContent) or text.max_lines or self.look.may_shrink:
            return
        if printed < NOTICEABLE * wanted:
            painter.shrunk.append(ShrunkText(*text.culprit(0), wanted, printed))

    def _scale_across(self, width: float, scale: float) -> float:
        """The largest scale, up to `scale`, at which the content fits this width."""
        if self.content.fits_across(width, scale):
            return scale
        return _largest(scale, lambda smaller: self.content.fits_across(width, smaller))

    def _fits(self, inner: Rect, scale: float) -> bool:
        _, _, width, height = inner
        return (
            width > -TOLERANCE
            and self.content.fits_across(width, scale)
            and self.content.height(width, scale, least=True) <= height + TOLERANCE
        )

    def _overflow(self, inner: Rect) -> Problem:
        width, height = max(0, inner.width), max(0, inner.height)
        what, place = self.content.culprit(width) or ("what is in this box", self.element.place)
        if self.content.fits_across(width, FLOOR):
            need = f"{self.content.height(width, FLOOR, least=True):.1f} mm of height"
        elif (least := self.content.widths(FLOOR)[0]) > width:
            need = f"{least:.1f} mm of width"
        else:
            need = "more lines than max_lines"
        floor = f"{self.look.size_at(FLOOR) / PT:.3g} pt"
        message = f"{what} does not fit in {_size(width, height)}: even at {floor} it needs {need}"
        return Problem(message, place, "shorten it, give it more room, or lower min_font_size")


def _largest(scale: float, is_enough: Callable[[float], bool]) -> float:
    """Find by binary search the largest scale that is small enough, or else FLOOR."""
    last = len(_SCALES) - 1
    return (
        scale * _SCALES[bisect_left(_SCALES, True, hi=last, key=lambda by: is_enough(scale * by))]
    )


def _size(width: float, height: float) -> str:
    return f"{round(width, 1):g} × {round(height, 1):g} mm"
