"""Draws a document's figures: image files, and the layout's own pieces and fragments."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from boardgen.base.problems import Place, error
from boardgen.draw.elements.box_builder import BoxBuilder
from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.rects import TOLERANCE, Rect, stretch
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.paint.painter import LOW_DPI, Painter
from boardgen.draw.pictures.raster import Raster
from boardgen.draw.scene import CUT_LINE, Face, Group, Shape
from boardgen.draw.text.paragraph import aspect
from boardgen.layout import units
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.markdown.document import FigureBlock
from boardgen.layout.model.element import made_element
from boardgen.layout.templates.markup import unescape
from boardgen.layout.values import AlreadyReportedError, Scope
from boardgen.layout.yaml.tree import Scalar

PieceFinder = Callable[[Scalar], tuple[Face, Outline | None]]
"""Gives a face, and the outline that it is cut to, from what follows `piece:`."""
_DRAWING_HEIGHT = 55.0
"""The height given to vector art, which has no size of its own."""
_EDGE = CUT_LINE._replace(width=0.2)


class ScalableDrawing(NamedTuple):
    width: float
    height: float
    draw: Callable[[Painter, Rect], None]
    """Paints it into a rectangle of the same proportions."""

    def scaled(self, by: float) -> "ScalableDrawing":
        return self._replace(width=self.width * by, height=self.height * by)

    def within(self, width: float, height: float) -> "ScalableDrawing":
        return self.scaled(min(1, width / self.width, height / self.height))


class FigureOptions(NamedTuple):
    width: float | units.Share | None
    is_wide: bool
    remark: str
    """A title that sets nothing, which joins the caption."""


def options_of(figure: FigureBlock) -> FigureOptions:
    words = figure.options.split()
    rest = " ".join(word for word in words if word != "wide")
    try:
        width = (units.share(rest) or units.length(rest)) if rest else None
    except BadValueError:
        return FigureOptions(None, False, figure.options)
    if width is not None and units.within(width, 100) < 1:
        raise error(f"a figure cannot be {rest} wide", figure.place, "write a width such as 40mm")
    return FigureOptions(width, "wide" in words, "")


class Figures:
    def __init__(self, builder: BoxBuilder, scope: Scope, find_piece: PieceFinder) -> None:
        self._builder, self._scope, self._find_piece = builder, scope, find_piece

    def drawing(self, figure: FigureBlock, look: Inherited, room: float) -> ScalableDrawing:
        """The figure at the width that it asks for, or else at its own size."""
        asked = options_of(figure).width
        width = None if asked is None else units.within(asked, room)
        source = unescape(figure.source.markup(self._scope))
        kind, _, name = source.partition(":")
        if kind == "fragment":
            drawing = self._fragment(name, figure.place, look, width, room)
        elif kind == "piece":
            drawing = self._piece(Scalar(unquote(name), figure.place))
        else:
            drawing = self._image(Scalar(unquote(source), figure.place), look)
        return drawing.scaled(width / drawing.width) if width else drawing

    def _image(self, name: Scalar, look: Inherited) -> ScalableDrawing:
        layout = self._builder.expander.layout
        for kind, known in (("piece", layout.components), ("fragment", layout.fragments)):
            if name in known and name not in layout.art:
                raise error(f"there is no art called {name}", name.place, f"write {kind}:{name}")
        image = self._builder.resources.image((name,))
        height = _DRAWING_HEIGHT
        if isinstance(image, Raster):
            height = image.height * 25.4 / (LOW_DPI + 1)

        def draw(painter: Painter, rect: Rect) -> None:
            painter.marks.append(painter.image(image, rect, look.color, name.place))

        return ScalableDrawing(height * aspect(image), height, draw)

    def _piece(self, name: Scalar) -> ScalableDrawing:
        face, outline = self._find_piece(name)
        marks = (Group(face.marks, clip=outline), Shape(outline, None, _EDGE)) if outline else None

        def draw(painter: Painter, rect: Rect) -> None:
            matrix = stretch(Rect(0, 0, face.width, face.height), rect)
            painter.marks.append(Group(marks or face.marks, matrix))

        return ScalableDrawing(face.width, face.height, draw)

    def _fragment(
        self, source: str, place: Place, look: Inherited, width: float | None, room: float
    ) -> ScalableDrawing:
        """Draw a fragment. What follows a `?` in its name gives it values, as `with` does."""
        name, _, query = source.partition("?")
        scope, expander = {**self._scope, **dict(parse_qsl(query))}, self._builder.expander
        expander.start_face(expander.problems)
        boxes = self._builder.boxes_for([made_element(place, use=unquote(name))], scope, look, 0)
        if not boxes:
            raise AlreadyReportedError
        least, natural = map(max, zip(*(box.widths(1) for box in boxes), strict=True))
        across = max(least, width or min(natural, room) or room)
        heights = [box.height(box.width_in(across, 1), 1) for box in boxes]
        if sum(heights) < TOLERANCE:
            raise error(f"the fragment {name} has no height of its own", place, "give it a height")
        whole = Rect(0, 0, across, sum(heights))

        def draw(painter: Painter, rect: Rect) -> None:
            depth, top = len(painter.backdrops), 0.0
            with painter.group(stretch(whole, rect)):
                for box, height in zip(boxes, heights, strict=True):
                    box.place_in(painter, Rect(0, top, across, height), 1)
                    top += height
            del painter.backdrops[depth:]

        return ScalableDrawing(whole.width, whole.height, draw)
