"""Fits an image, an icon or a die into its box."""

from boardgen.base.problems import Place
from boardgen.draw.color import WHITE, Color
from boardgen.draw.elements.boxes.content import Content
from boardgen.draw.elements.dice import die_face
from boardgen.draw.geometry.rects import TOLERANCE, Rect, stretch
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.paint.painter import Painter
from boardgen.draw.resources import Image
from boardgen.draw.scene import Stamp
from boardgen.draw.text.paragraph import aspect

_SMALLEST = 2.0
_NATURAL_HEIGHT = 20.0


class ImageContent(Content):
    def __init__(self, image: Image, fit: str, look: Inherited, place: Place) -> None:
        self.image, self.fit, self.look, self.place = image, fit, look, place
        self.aspect = aspect(image)

    def widths(self, scale: float) -> tuple[float, float]:
        return _SMALLEST, _NATURAL_HEIGHT * self.aspect

    def height(self, width: float, scale: float, least: bool = False) -> float:
        return min(_SMALLEST, width / self.aspect) if least else width / self.aspect

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        if min(rect.width, rect.height) < TOLERANCE:
            return
        drawn = rect
        if self.fit != "stretch":
            width = (min if self.fit == "contain" else max)(rect.width, rect.height * self.aspect)
            drawn = rect.aligned(width, width / self.aspect, 0.5, 0.5)
        mark = painter.image(self.image, drawn, self.look.color, self.place)
        painter.picture(mark, drawn, drawn if rect.holds(drawn) else rect, self.place)


class DieContent(Content):
    def __init__(self, value: int, color: Color, fill: Color) -> None:
        self.value, self.color, self.fill = value, color, fill

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        side = min(rect.width, rect.height)
        art = die_face(self.value, self.color, WHITE if painter.saves_ink else self.fill)
        if side > TOLERANCE:
            painter.marks.append(Stamp(art, stretch(art.view, rect.aligned(side, side, 0.5, 0.5))))
