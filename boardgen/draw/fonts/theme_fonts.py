"""Turns the name of a theme's font into typefaces, in the order in which to try them."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from boardgen.base.bundled import FONTS
from boardgen.base.problems import Problem, error
from boardgen.draw.fonts.font_choice import choose_typeface
from boardgen.draw.fonts.font_file import FontFile, load_font_file
from boardgen.draw.fonts.typeface import Typeface
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.model.fonts import Font, FontSource
from boardgen.layout.yaml.tree import Scalar

_TEXT_FONTS = {
    (False, False): "SourceSans3-Regular.ttf",
    (True, False): "SourceSans3-Bold.ttf",
    (False, True): "SourceSans3-It.ttf",
    (True, True): "SourceSans3-BoldIt.ttf",
}
_HEADING_FONT = "Vollkorn-Bold.ttf"


def text_typeface(bold: bool = False, italic: bool = False) -> Typeface:
    return _bundled(_TEXT_FONTS[bold, italic])


@cache
def _bundled(name: str) -> Typeface:
    return choose_typeface(load_font_file(FONTS / name))


class ThemeFonts:
    def __init__(self, fonts: Mapping[str, Font], open_file: Callable[[Scalar], FontFile]) -> None:
        self._fonts, self._open_file = fonts, open_file
        self.typefaces = cache(self._typefaces)
        self.warnings: dict[str, Problem] = {}
        """They are keyed by message, so that a file named twice is reported once."""

    def _typefaces(self, name: str, bold: bool, italic: bool) -> tuple[Typeface, ...]:
        """A font's typefaces in the order to try them, ending with the bundled text font."""
        if name in self._fonts:
            own = list(self._own(self._fonts[name], bold, italic))
        else:
            own = [_bundled(_HEADING_FONT)] if name == "heading" else []
        return (*own, text_typeface(bold or name == "heading", italic))

    def _own(self, font: Font, bold: bool, italic: bool) -> Iterator[Typeface]:
        if bold and italic and font.bold_italic:
            styled, is_bold = font.bold_italic, True
        elif bold and font.bold:
            styled, is_bold = font.bold, True
        else:
            styled, is_bold = (font.italic if italic else None) or (), False
        for sources, is_bold_file in ((styled, is_bold), (font.regular, False)):
            for source in sources or ():
                if not source.broken:
                    yield self._typeface(source, bold, italic, is_bold_file)

    def _typeface(self, source: FontSource, bold: bool, italic: bool, is_bold: bool) -> Typeface:
        if source.file is None:
            raise error("this font has no file", source.place, "add file: and its name")
        file = self._open_file(source.file)
        try:
            try:
                typeface = choose_typeface(file, source.face, source.weight, bold, italic, is_bold)
            except UnicodeDecodeError:
                raise file.damaged("its names are garbled") from None
        except BadValueError as cause:
            raise error(str(cause), source.file.place, cause.hint) from None
        for message, hint in typeface.doubts:
            self.warnings.setdefault(message, Problem(message, source.file.place, hint, "warning"))
        return typeface
