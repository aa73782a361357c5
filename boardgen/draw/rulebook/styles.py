"""Styles the parts of a document: the defaults, overridden by `document-` styles."""

from collections.abc import Iterator, Mapping
from functools import cache

from boardgen.base.problems import Place, Problem, suggest
from boardgen.draw.color import WHITE, contrast
from boardgen.draw.elements.box_builder import BoxBuilder
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.inherited_style import SMALLEST_READABLE, Inherited
from boardgen.draw.paint.painter import WEAK_CONTRAST
from boardgen.layout.model.element import made_element
from boardgen.layout.model.style import Style
from boardgen.layout.units import PT
from boardgen.layout.values import AlreadyReportedError, Scope

PAGE = "document"
_HEADING = {"font": "heading", "color": "{accent}", "leading": "1.15", "align": "left"}
_DEFAULTS: dict[str, tuple[float, dict[str, str]]] = {
    "h1": (2.3, _HEADING),
    "h2": (1.5, _HEADING),
    "h3": (1.12, {"bold": "yes", "align": "left"}),
    "h4": (1, {"bold": "yes", "italic": "yes", "align": "left"}),
    "marker": (1, {"bold": "yes", "color": "{accent}", "align": "right"}),
    "note": (1, {"fill": "{accent} 10%", "radius": "1.5", "padding": "2.5"}),
    "code": (0.95, {"fill": "ink 7%", "padding": "2", "align": "left", "hyphenate": "no"}),
    "table": (0.95, {"stroke": "ink 25%", "padding": "1.3", "align": "left"}),
    "table-header": (1, {"fill": "{accent} 18%", "bold": "yes"}),
    "caption": (0.9, {"italic": "yes", "align": "center"}),
    "footer": (0.8, {"align": "center"}),
}
"""Each part's text size, as a multiple of the size around it, and its other keys."""
_SMALL_PAGE = 100.0


class DocumentStyles:
    """Gives each part's style as an empty box, which has its text style, padding and frame."""

    def __init__(self, builder: BoxBuilder, scope: Scope, place: Place) -> None:
        self._builder, self._scope, self._place = builder, scope, place
        self._own = builder.expander.layout.styles
        accent = builder.resources.colors.get("accent")
        self._accent = "accent" if accent else "ink"
        self._is_legible = (
            accent and contrast(builder.resources.color(accent), WHITE) >= WEAK_CONTRAST
        )
        self.of = cache(self._of)

    def page(self, look: Inherited, width: float, margins: tuple[float, float]) -> Box:
        size = (10 if width >= _SMALL_PAGE else 8) * PT
        return self._box(PAGE, look, {"leading": "1.32"}, font_size=size, padding=margins * 2)

    def _of(self, part: str, look: Inherited) -> Box:
        scale, keys = _DEFAULTS[part]
        size = max(scale * look.font_size, min(look.font_size, SMALLEST_READABLE))
        return self._box(f"{PAGE}-{part}", look, keys, font_size=size)

    def _box(self, name: str, look: Inherited, keys: Mapping[str, str], **sizes: object) -> Box:
        typed = {key: value.format(accent=self._accent) for key, value in keys.items()}
        if not self._is_legible:
            typed.pop("color", None)
        own = self._own[name].bound(self._scope).settings() if name in self._own else {}
        element = made_element(self._place, **typed).model_copy(update=sizes | own)
        if not (box := self._builder.box(element, self._scope, look, 0)):
            raise AlreadyReportedError
        return box


def misnamed_styles(styles: Mapping[str, Style]) -> Iterator[Problem]:
    known = [f"{PAGE}-{part}" for part in _DEFAULTS]
    for name, style in styles.items():
        if name.startswith(f"{PAGE}-") and name not in known:
            message = f"no part of a document takes the style {name}"
            yield Problem(message, style.place, suggest(name, known), "warning")
