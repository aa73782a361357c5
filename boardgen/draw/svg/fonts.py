"""Sets the text in SVG art in the layout's fonts, so that it is the same on every computer."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from boardgen.base.problems import Problem
from boardgen.draw.fonts.typeface import Typeface
from boardgen.draw.svg.document import Tag
from boardgen.draw.svg.links import LinkedSvg

Typefaces = Callable[[str, bool, bool], tuple[Typeface, ...]]
"""The files of a layout's font, given its name and whether bold and italic are wanted."""

_GENERIC = {"serif", "sansserif", "sans", "monospace", "cursive", "fantasy", "systemui"}
_TYPOGRAPHIC_FAMILY = 16
_STYLES = ((False, False), (True, False), (False, True), (True, True))
_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp", "Mn")


class ArtFonts:
    def __init__(self, names: Iterable[str], typefaces: Typefaces) -> None:
        self.names, self.typefaces = dict.fromkeys(["body", "heading", *names]), typefaces
        self.used: dict[Typeface, None] = {}
        """The typefaces needed, in the order in which resvg is to try them."""

    def set_fonts(self, drawing: LinkedSvg) -> list[Problem]:
        """Put a family that resvg will be given in place of each that the drawing asks for."""
        drawing.root.attributes.setdefault("font-family", "sans-serif")
        return list(self._visit(drawing.root, "body", None, set(drawing.drawn)))

    def _visit(
        self, tag: Tag, font: str, lacking: Tag | None, drawn: set[Tag]
    ) -> Iterator[Problem]:
        """Set a tag's fonts. `lacking` is named for a font that was asked for and not found."""
        if (asked := tag.attributes.get("font-family", "inherit")) != "inherit":
            families = [name.strip(" '\"") for name in asked.split(",")]
            found = next(filter(None, map(self._font_called, families)), None)
            is_met = found or _key(families[0]) in _GENERIC
            font = found or "body"
            lacking = None if is_met else Tag(families[0], {}, tag.place)
            tag.attributes["font-family"] = f"'{_family(self.typefaces(font, False, False)[0])}'"
        text = "".join(part for part in tag.content if isinstance(part, str))
        if text.strip() and tag in drawn:
            yield from self._check(tag, text, font, lacking)
        for child in tag.children:
            yield from self._visit(child, font, lacking, drawn)

    def _check(self, tag: Tag, text: str, font: str, lacking: Tag | None) -> Iterator[Problem]:
        for name in dict.fromkeys((font, "body")):
            self.used |= {face: None for style in _STYLES for face in self.typefaces(name, *style)}
        if lacking:
            message = f"the font {lacking.name[:60]} is not the layout's, so the body font is used"
            yield lacking.remark(message, "add it under theme.fonts, or convert the text to paths")
        for char in dict.fromkeys(text):
            is_seen = unicodedata.category(char) not in _UNSEEN
            if is_seen and not any(face.has(char) for face in self.used):
                message = f"the layout's font has no character {char} (U+{ord(char):04X})"
                yield tag.remark(message, "list a font that has it under theme.fonts")
                break

    def _font_called(self, family: str) -> str | None:
        """The layout's font for a family: by its own name, or else by the name in its file."""
        if family in self.names:
            return family
        for name in self.names:
            first = self.typefaces(name, False, False)[0]
            if _key(family) in map(_key, (_family(first), first.family, first.name)):
                return name
        return None


def _key(family: str) -> str:
    return re.sub(r"[\s_-]", "", family).casefold()


def _family(typeface: Typeface) -> str:
    """The family name by which resvg knows a typeface."""
    return str(typeface.face.get_name(_TYPOGRAPHIC_FAMILY) or typeface.family).replace("'", "")
