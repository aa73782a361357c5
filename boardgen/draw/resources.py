"""Loads the colours, fonts and images that a layout names, each once."""

import re
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.draw.color import WHITE, Color, css_color
from boardgen.draw.fonts.font_file import load_font_file
from boardgen.draw.fonts.theme_fonts import ThemeFonts
from boardgen.draw.pictures.raster import Raster, load_raster
from boardgen.draw.scene import Art
from boardgen.draw.svg import PRINT_DPI, SUFFIXES, RenderedArt, Surroundings, load_svg
from boardgen.layout.files import Files
from boardgen.layout.model.layout import Layout
from boardgen.layout.yaml.tree import Scalar

T = TypeVar("T")
Image = Art | RenderedArt | Raster
INK = Color(0.1, 0.11, 0.14)
CLEAR = Color(1, 1, 1, 0)

_TINT = re.compile(r"(.+) ([0-9]{1,2}(?:\.[0-9]+)?|100)%")


class Resources:
    def __init__(self, layout: Layout, files: Files, dpi: int = PRINT_DPI) -> None:
        self.files, self.art = files, layout.art
        self.colors = layout.theme.colors if layout.theme else {}
        self.fonts = layout.theme.fonts if layout.theme else {}
        self.theme_fonts = ThemeFonts(self.fonts, lambda name: self._file(name, load_font_file))
        self.typefaces = self.theme_fonts.typefaces
        self.remarks: list[Problem] = []
        """Warnings and notes about the art that has been loaded."""
        self._loaded: dict[Hashable, Any] = {}
        language = (layout.language or "en").lower().replace("_", "-").partition("-")[0]
        self._around_art = Surroundings(files, self.fonts, self.typefaces, language, dpi)

    def color(self, name: Scalar) -> Color:
        if name not in self._loaded:
            self._loaded[name] = self._mix(name.strip(), name.place, ())
        color: Color = self._loaded[name]
        return color

    @property
    def ink(self) -> Color:
        return self.color(name) if (name := self.colors.get("ink")) else INK

    def _mix(self, text: str, place: Place, chain: tuple[str, ...]) -> Color:
        if (value := self.colors.get(text)) and text not in chain and len(chain) < 20:
            return self._mix(value.strip(), value.place, (*chain, text))
        if len(text) < 100 and (tint := _TINT.fullmatch(text)):
            return self._mix(tint[1], place, chain).faded(float(tint[2]) / 100).over(WHITE)
        if color := {"none": CLEAR, "ink": INK}.get(text) or css_color(text):
            return color
        hint = suggest(text, self.colors) or 'write one such as "#c8372d" or navy'
        raise error(f"there is no colour {text}", place, hint)

    def check_font(self, name: Scalar) -> str:
        if name not in self.fonts and name not in ("body", "heading"):
            known = dict.fromkeys(["body", "heading", *self.fonts])
            hint = f"name it under theme.fonts, or {suggest(name, known)}"
            raise error(f"there is no font {name}", name.place, hint)
        return name

    def image(self, candidates: tuple[Scalar, ...]) -> Image:
        """Load the first candidate that exists. Each is a name under `art`, or a file."""
        names = [name for given in candidates for name in self.art.get(given) or (given,)]
        if not names:
            raise error("this list of images is empty")
        for name in names:
            if self.files.find(name, name.place):
                return self._file(name, self._load_image)
        last = names[-1]
        if "." in last:
            raise self.files.missing(last, last.place)
        hint = suggest(last, self.art) or f"add a line under art, such as {last}: {last}.svg"
        raise error(f"there is no art called {last}", last.place, hint)

    def _load_image(self, path: Path, named_at: Place) -> Image:
        if path.suffix.lower() not in SUFFIXES:
            return load_raster(path, named_at)
        image, remarks = load_svg(path, named_at, self._around_art)
        self.remarks += remarks
        return image

    def _file(self, name: Scalar, load: Callable[[Path, Place], T]) -> T:
        """Load a file once. If that fails, each later use raises the same error."""
        key = (path := self.files.require(name, name.place), load)
        if key not in self._loaded:
            try:
                self._loaded[key] = load(path, name.place)
            except InputError as mistake:
                self._loaded[key] = mistake
        if isinstance(self._loaded[key], InputError):
            raise InputError(*self._loaded[key].problems)
        loaded: T = self._loaded[key]
        return loaded
