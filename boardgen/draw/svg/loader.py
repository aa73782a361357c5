"""Loads an SVG file as vectors if all of it is supported, or else as art for resvg to draw."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from boardgen.base import limits
from boardgen.base.files.user_files import read_bytes
from boardgen.base.problems import InputError, Place, Problem, error, in_file_order
from boardgen.draw.scene import Art
from boardgen.draw.svg.document import too_deep
from boardgen.draw.svg.fonts import ArtFonts, Typefaces
from boardgen.draw.svg.links import DrawingReader, LinkedSvg, svg_text
from boardgen.draw.svg.rendered_art import PRINT_DPI, RenderedArt
from boardgen.draw.svg.values import NotVectorError
from boardgen.draw.svg.vectors import VectorReader
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.files import Files

K = TypeVar("K")
V = TypeVar("V")
_MOST_REMEMBERED = 256
_MOST_WARNINGS = 8


class Surroundings(NamedTuple):
    """What art takes from its layout."""

    files: Files
    font_names: Iterable[str]
    typefaces: Typefaces
    language: str = "en"
    dpi: int = PRINT_DPI


class Artwork(NamedTuple):
    image: Art | RenderedArt
    remarks: tuple[Problem, ...]
    """Warnings, and a note that says why the art is not kept as vectors."""


# A preview reads the same art again after every save.
_self_contained: dict[tuple[str, str, str, int], Artwork] = {}
_rendered: dict[tuple[str, Place], RenderedArt] = {}


def load_svg(path: Path, named_at: Place | None, layout: Surroundings) -> Artwork:
    text = svg_text(read_bytes(path, limits.ART_BYTES, named_at), Place(str(path)))
    return read_svg(text, str(path), layout)


def read_svg(text: str, file: str, layout: Surroundings) -> Artwork:
    key = (text, file, layout.language, layout.dpi)
    if key in _self_contained:
        return _self_contained[key]
    fonts = ArtFonts(layout.font_names, layout.typefaces)
    reader = DrawingReader(layout.files, layout.language, fonts.set_fonts)
    try:
        drawing = reader.read(text, file)
        image, notes = _image(drawing, fonts, layout.dpi)
    except InputError as mistake:
        raise InputError(*_with_lines(mistake.problems, text, file)) from None
    except RecursionError:
        raise too_deep(Place(file)) from None  # The CSS parser has no limit of its own.
    first_of_each = {problem.message: problem for problem in in_file_order(reader.warnings)[::-1]}
    warnings = in_file_order(first_of_each.values())[:_MOST_WARNINGS]
    artwork = Artwork(image, (*notes, *_with_lines(warnings, text, file)))
    return artwork if reader.links or fonts.used else _remembered(_self_contained, key, artwork)


def _image(
    drawing: LinkedSvg, fonts: ArtFonts, dpi: int
) -> tuple[Art | RenderedArt, list[Problem]]:
    vectors = VectorReader(drawing.root)
    try:
        return vectors.art(drawing.room, drawing.drawn), []
    except NotVectorError as cause:
        message = f"this art prints as pixels, not as vectors, because it has {cause}"
    except BadValueError as cause:
        raise error(str(cause), vectors.current.place, cause.hint) from None
    art = RenderedArt(drawing, tuple(fonts.used), dpi)
    note = Problem(message, vectors.current.place, severity="note")
    return _remembered(_rendered, (art.digest, art.place), art), [note]


def _remembered(cache: dict[K, V], key: K, value: V) -> V:
    """Store a value in an LRU cache, unless the key has one already. Returns what it holds."""
    cache[key] = value = cache.pop(key, value)
    if len(cache) > _MOST_REMEMBERED:
        del cache[next(iter(cache))]
    return value


def _with_lines(problems: tuple[Problem, ...], text: str, file: str) -> list[Problem]:
    lines = text.split("\n") if problems else []
    return [
        replace(problem, place=place._replace(source=lines[place.line - 1]))
        if (place := problem.place) and place.file == file and 0 < place.line <= len(lines)
        else problem
        for problem in problems
    ]
