"""Draws one face of a piece: expands its elements, builds their boxes and paints them."""

from boardgen.base.problems import Problem
from boardgen.draw.color import Color
from boardgen.draw.elements.box_builder import BoxBuilder
from boardgen.draw.elements.element_cache import ElementCache
from boardgen.draw.elements.expansion import Expander
from boardgen.draw.geometry.outline import Outline, rectangle
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.paint.painter import Painter
from boardgen.draw.resources import Resources
from boardgen.draw.scene import Face, Shape
from boardgen.draw.text.shrunk_text import shrink_warnings
from boardgen.layout.language import language_of
from boardgen.layout.model.element import CONTAINERS, Element
from boardgen.layout.values import Scope

_SAFE_MARGIN = 3.0
"""A cut that wanders this far still misses the text."""
_NO_PAPER = Shape(Outline([]))
"""A face that is just a picture has the picture's own shape."""


class FaceDrawer:
    def __init__(
        self, expander: Expander, resources: Resources, bleed: float, saves_ink: bool
    ) -> None:
        self.builder = BoxBuilder(expander, resources)
        self.bleed, self.saves_ink = bleed, saves_ink
        self.safe_margin = 0.0
        """Text that comes closer than this to the cut gets a warning."""
        self._faces: ElementCache[Face] = ElementCache(expander)

    def painter(self, bounds: Rect, problems: list[Problem]) -> Painter:
        return Painter(bounds, self.bleed, self.saves_ink, problems, self.safe_margin)

    def look(self, scope: Scope) -> Inherited:
        """The style that the outermost element of a face inherits."""
        return Inherited(self.builder.resources.ink, language=language_of(scope).code)

    def draw(
        self,
        root: Element,
        scope: Scope,
        size: tuple[float, float],
        is_page: bool,
        problems: list[Problem],
        backdrop: Color | None = None,
    ) -> Face:
        """Draw a face. Mistakes are added to `problems`, and the face is then of no use."""
        self.builder.expander.start_face(problems)

        def paint() -> Face:
            bounds = Rect(0, 0, *size)
            painter = self.painter(bounds, problems)
            if backdrop:
                painter.shape(Shape(rectangle(bounds.grown(self.bleed)), backdrop), bounds)
            for element, inner in list(self.builder.expander.expand([root], scope, 0)):
                self._paint_root(painter, element, inner, self.look(scope), is_page)
            if painter.shrunk:
                problems.extend(shrink_warnings(painter.shrunk))
            return Face(*size, tuple(painter.marks), painter.paper, tuple(painter.bindings))

        setting = size, is_page, backdrop, self.bleed, self.safe_margin, language_of(scope).code
        return self._faces.get(root, scope, setting, paint)[0]

    def _paint_root(
        self, painter: Painter, element: Element, scope: Scope, look: Inherited, is_page: bool
    ) -> None:
        """Paint an outermost element, which by default is centred and kept clear of the cut."""
        kind = element.kinds[0] if element.kinds else None
        if kind not in CONTAINERS:
            look = look._replace(across=0.5, down=0.5)
        if element.padding is None and not is_page and kind not in ("stack", "image", None):
            margin = min(_SAFE_MARGIN, min(painter.bounds[2:]) / 10) + (element.border_width or 0)
            element = element.model_copy(update={"padding": (margin,) * 4})
        if box := self.builder.box(element, scope, look, 0):
            box.place_in(painter, painter.bounds, 1)
            if kind in ("image", "icon") and not box.frame:
                painter.paper = _NO_PAPER
