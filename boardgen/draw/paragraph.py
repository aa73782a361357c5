"""Marked-up text as words, measured in ems so that one measuring serves every size."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgen.base.problems import Place
from boardgen.draw.inherited import Inherited
from boardgen.draw.resources import Image, Resources
from boardgen.draw.scene import Art
from boardgen.draw.typeface import Run, shaped
from boardgen.layout.markup import spans
from boardgen.layout.tree import Scalar

ICON_HEIGHT = 1.15
_ICON_BEARING = 0.04
_DIE = re.compile("die([0-9]{1,3})")
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
# A line may break after a space, after an ideograph, and after a dash or slash between letters.
_PIECES = re.compile(
    rf"\n| +|[{_IDEOGRAPH}][\u3001\u3002\u300d\uff01\uff09\uff0c\uff1f]*"
    rf"|[^ \n{_IDEOGRAPH}]+?(?:(?<=[^\W\d]{{2}})[-/–—](?=[^\W\d]{{2}})|(?![^ \n{_IDEOGRAPH}]))"
)
_BREAKS_AFTER = re.compile(rf"[{_IDEOGRAPH}].*|.*[^\W\d][-/–—]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a\u202c\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff]")
_SPACES = str.maketrans(
    {"\t": " ", "\r": "\n", "\v": "\n", "\x85": "\n", "\u2028": "\n", "\u2029": "\n"}
)
_FIXED_SPACES = str.maketrans(dict.fromkeys("\xa0\u2007\u202f", " "))


class Icon(NamedTuple):
    image: Image | int
    """A number is the face of a die."""
    width: float


class Word:
    """What must stay on one line, and the space that follows it."""

    __slots__ = ("ends_line", "parts", "space", "space_width", "width")

    def __init__(self) -> None:
        self.parts: list[Run | Icon] = []
        self.space: tuple[Run, ...] = ()
        self.width = self.space_width = 0.0
        self.ends_line = False

    def add(self, parts: Sequence[Run | Icon]) -> None:
        self.parts += parts
        for part in parts:
            self.width += part.width


class Line(NamedTuple):
    words: list[Word]
    width: float


def aspect(image: Image) -> float:
    size = image.view if isinstance(image, Art) else image
    return size.width / size.height


def measure_words(markup: str, look: Inherited, resources: Resources, place: Place) -> list[Word]:
    words, may_break = [Word()], False
    for span in spans(_tidied(markup), look.bold, look.italic):
        typefaces = resources.typefaces(look.font, span.bold, span.italic)
        text = span.text.upper() if look.caps else span.text
        for piece in [span.text] if span.is_icon else _PIECES.findall(text):
            word = words[-1]
            if piece[0] == " ":
                word.space += shaped(piece, typefaces, look.tracking)
                word.space_width, may_break = sum(run.width for run in word.space), True
                continue
            if word.ends_line or (may_break and piece != "\n"):
                words.append(word := Word())
            if piece == "\n":
                word.ends_line = True
            elif span.is_icon:
                word.add([_icon(Scalar(piece, place), resources)])
            else:
                word.add(shaped(piece.translate(_FIXED_SPACES), typefaces, look.tracking))
            may_break = not piece.isalnum() or not piece.isascii()
            may_break = may_break and bool(_BREAKS_AFTER.fullmatch(piece))
    return words


def break_lines(words: list[Word], room: float) -> Iterator[Line]:
    line: list[Word] = []
    width = 0.0
    for word in words:
        if line:
            last = line[-1]
            if last.ends_line or width + last.space_width + word.width > room:
                yield Line(line, width)
                line, width = [], 0.0
            else:
                width += last.space_width
        line.append(word)
        width += word.width
    yield Line(line, width)


def _tidied(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", text.replace("\r\n", "\n").translate(_SPACES))
        text = unicodedata.normalize("NFC", text)
    return text.rstrip()


def _icon(name: Scalar, resources: Resources) -> Icon:
    if name not in resources.art and (die := _DIE.fullmatch(name)):
        return Icon(int(die[1]), ICON_HEIGHT + 2 * _ICON_BEARING)
    image = resources.image((name,))
    return Icon(image, ICON_HEIGHT * aspect(image) + 2 * _ICON_BEARING)


def icon_width(icon: Icon) -> float:
    """Without the room at its sides."""
    return icon.width - 2 * _ICON_BEARING
