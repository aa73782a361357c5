"""Splits marked-up text into words and lines, in ems so that one measuring serves all sizes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from boardgen.base.problems import Place, error
from boardgen.draw.fonts.segmentation import is_spaced, unbreakable_pieces
from boardgen.draw.fonts.shaper import GlyphRun
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.pictures.raster import Raster
from boardgen.draw.resources import Image, Resources
from boardgen.draw.text.measured_words import (
    ICON_STAND_IN,
    ONLY_FOR_BREAKING,
    Icon,
    TextStyle,
    Word,
    close_words,
    joined,
    text_style,
    word,
)
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.language import upper
from boardgen.layout.templates.markup import Span, spans
from boardgen.layout.yaml.tree import Scalar

ICON_HEIGHT = 1.15
_ICON_BEARING = 0.04
_DIE = re.compile("die([0-9]{1,3})")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a\u202c\u2066-\u2069\ufeff]")
_SPACES = str.maketrans({"\t": " "} | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"))
# Only these are composed: normalising all text would also swap some ideographs for others.
_DECOMPOSED = re.compile(".[\u0300-\u036f\u1160-\u11ff\u3099\u309a]+")


class TextLine(NamedTuple):
    words: list[Word]
    width: float
    is_wrapped: bool = False
    """It ends because it is full, and not at a line break or the end of the text."""

    def parts(self) -> list[GlyphRun | Icon]:
        parts = [part for word in self.words[:-1] for part in word.spaced_parts]
        parts += self.words[-1].parts
        return parts

    def justified(self, room: float) -> list[GlyphRun | Icon]:
        """The parts spread to fill `room`: at the spaces or, if a script has none, the letters."""
        parts, free = self.parts(), max(0, room - self.width)
        runs = {at: part for at, part in enumerate(parts) if isinstance(part, GlyphRun)}
        if all(is_spaced(run.text) for run in runs.values()):
            indent = len(list(takewhile(_is_space, parts)))
            runs = {at: run for at, run in runs.items() if at > indent and _is_space(run)}
        # What follows the line's last letter lies outside the room.
        gaps = sum(len(run.clusters) for run in runs.values()) - (len(parts) - 1 in runs)
        for at, run in runs.items() if gaps else ():
            parts[at] = run.loosened(free / gaps)
        return parts


def aspect(image: Image) -> float:
    size = image if isinstance(image, Raster) else image.view
    return size.width / size.height


def measure_words(markup: str, look: Inherited, resources: Resources, place: Place) -> list[Word]:
    return _measured(list(spans(tidied(markup), look.bold, look.italic)), look, resources, place)


def measure_spans(
    text: Sequence[Span], look: Inherited, resources: Resources, place: Place
) -> list[Word]:
    """Measure the words of text whose markup has been parsed already."""
    marked = [span._replace(text=_cleaned(span.text)) for span in text[:-1]]
    marked += (span._replace(text=tidied(span.text)) for span in text[-1:])
    return _measured([span for span in marked if span.text], look, resources, place)


def _measured(
    marked: list[Span], look: Inherited, resources: Resources, place: Place
) -> list[Word]:
    texts = [
        ICON_STAND_IN if is_icon else upper(text, look.language) if look.caps else text
        for text, _, _, is_icon in marked
    ]
    words: list[Word] = []
    mixed: dict[int, list[Word]] = {}
    for span, (pieces, continues) in zip(marked, _pieces_of(texts, look.language), strict=True):
        try:
            if span.is_icon:
                own = [Word((_icon(Scalar(span.text, place), resources),))]
            else:
                typefaces = resources.typefaces(look.font, span.bold, span.italic)
                style = text_style(typefaces, look.tracking, look.language, look.hyphenate)
                own = _words(pieces, style)
        except BadValueError as cause:
            raise error(str(cause), place, cause.hint) from None
        if continues:
            mixed.setdefault(len(words) - 1, [words[-1]]).append(own.pop(0))
        words += own
    for index, stretches in mixed.items():
        words[index] = joined(stretches)
    return words or [Word()]


def break_lines(words: list[Word], room: float) -> Iterator[TextLine]:
    """Break words into lines by first fit, hyphenating those that allow it."""
    line: list[Word] = []
    width = 0.0
    for next_word in words:
        if line and line[-1].ends_line:
            yield TextLine(line, width)
            line = []
        used = width + line[-1].space_width if line else 0.0
        if used + next_word.width > room:
            portions = [next_word]
            if next_word.may_split:
                portions = list(_hyphenated(next_word, room - used, room))
            *heads, next_word = portions
            for head in heads:
                if line and used + head.width > room:
                    yield TextLine(line, width, True)
                    line, used = [], 0.0
                yield TextLine([*line, head], used + head.width, True)
                line, used = [], 0.0
            if line:
                yield TextLine(line, width, True)
                line, used = [], 0.0
        line.append(next_word)
        width = used + next_word.width
    yield TextLine(line, width)


def tidied(text: str) -> str:
    """The text with one kind of line break, composed accents, and no space at its end."""
    return _cleaned(text).rstrip()


def _cleaned(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = _DIRECTION_MARKS.sub("", text.replace("\r\n", "\n").translate(_SPACES))
        text = _DECOMPOSED.sub(lambda match: unicodedata.normalize("NFC", match[0]), text)
    return text


def one_line(text: str) -> str:
    """Text for a caption, which is never broken."""
    return tidied(text).replace("\n", " ").translate(ONLY_FOR_BREAKING)


def icon_width(icon: Icon) -> float:
    """An icon's width without the room at its sides."""
    return icon.width - 2 * _ICON_BEARING


def _hyphenated(whole: Word, first_room: float, room: float) -> Iterator[Word]:
    """A word in portions for successive lines, each as long as its line allows."""
    start, count, free = 0, len(whole.syllables), first_room
    if whole.portion(0, 1).width > first_room:
        free = room
    while start < count:
        end = start + 1
        while end < count and whole.portion(start, end + 1).width <= free:
            end += 1
        yield whole.portion(start, end)
        start, free = end, room


def _pieces_of(texts: Sequence[str], language: str) -> Iterator[tuple[list[str], bool]]:
    """Each text's unbreakable pieces, and whether its first continues the one before."""
    pieces = unbreakable_pieces("".join(texts), language)
    if len(texts) == 1:
        yield pieces, False
        return
    waiting, rest = iter(pieces), ""
    for text in texts:
        own, continues, wanted = [], bool(rest), len(text)
        while wanted:
            rest = rest or next(waiting)
            own.append(rest[:wanted])
            rest, wanted = rest[wanted:], wanted - len(own[-1])
        yield own, continues


def _words(pieces: list[str], style: TextStyle) -> list[Word]:
    words: list[Word] = []
    close: list[str] = []
    for piece in pieces:
        if piece[-1] not in " \u3000\n":
            close.append(piece)
        elif close:
            words += close_words([*close, piece], style)
            close = []
        else:
            words.append(word(piece, style))
    return words + close_words(close, style) if close else words


def _is_space(part: GlyphRun | Icon) -> bool:
    return isinstance(part, GlyphRun) and not part.text.strip(" ")


def _icon(name: Scalar, resources: Resources) -> Icon:
    if name not in resources.art and (die := _DIE.fullmatch(name)):
        return Icon(int(die[1]), ICON_HEIGHT + 2 * _ICON_BEARING)
    image = resources.image((name,))
    return Icon(image, ICON_HEIGHT * aspect(image) + 2 * _ICON_BEARING)
