"""Rasterises SVG art with resvg, once for each size at which it is printed."""

import hashlib
import math
import re
import sys
from functools import partial
from pathlib import Path

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.draw.color import Color
from boardgen.draw.fonts.typeface import Typeface
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.pictures.raster import Raster
from boardgen.draw.svg.document import markup
from boardgen.draw.svg.links import LinkedSvg

PRINT_DPI = 300
_LARGEST_ICON = 30
"""In millimetres. Art up to this size stands beside type, so it gets twice the resolution."""
_MOST_PIXELS = 40_000_000
_SCRIPT = Path(__file__).with_name("resvg_process.py")
_COMPLAINT = re.compile(r"^(?:Warning|Error) \(in (?:usvg|resvg)::[^)]*\): (.*)", re.MULTILINE)
_HARMLESS = re.compile(r"Fallback from|has an invalid '\w+' value|No fonts with|zero-sized shapes")
"""Complaints about what a browser passes over too, or what has a warning of ours."""
_WIDTH, _HEIGHT, _COLOR = "\x01", "\x02", "\x03"
"""Placeholders in the markup. XML cannot hold these characters."""


class RenderedArt:
    def __init__(self, drawing: LinkedSvg, fonts: tuple[Typeface, ...], dpi: int) -> None:
        root, self.view, _ = drawing
        self.fonts = list(dict.fromkeys(typeface.data for typeface in fonts))
        self.dpi, self.place = max(dpi, PRINT_DPI), Place(root.place.file)
        root.attributes |= {"width": _WIDTH, "height": _HEIGHT}
        if root.attributes.get("color", "inherit") in ("inherit", "currentColor"):
            root.attributes["color"] = _COLOR
        self._markup = markup(root)
        self._takes_color = "currentColor" in self._markup
        self.digest = hashlib.sha256(f"{self._markup}{fonts}{self.dpi}".encode()).hexdigest()[:16]
        self._drawn: dict[tuple[int, int, str], tuple[Raster, list[Problem]] | InputError] = {}

    def raster(self, rect: Rect, color: Color, problems: list[Problem]) -> Raster:
        """The art at the size of `rect`, with `color` as its currentColor."""
        ink = f"{color.hex}{round(color.alpha * 255):02x}" if self._takes_color else "#000"
        key = (*self._pixels(rect), ink)
        if key not in self._drawn:
            try:
                self._drawn[key] = self._draw(*key)
            except InputError as mistake:
                self._drawn[key] = mistake  # Or every card of a deck would wait for it again.
        if isinstance(drawn := self._drawn[key], InputError):
            raise InputError(*drawn.problems)
        raster, warnings = drawn
        problems += warnings
        return raster

    def _pixels(self, rect: Rect) -> tuple[int, int]:
        _, _, width, height = self.view
        is_icon = max(rect.width, rect.height) <= _LARGEST_ICON
        dpi = max(self.dpi, 2 * PRINT_DPI) if is_icon else self.dpi
        scale = max(rect.width / width, rect.height / height) * dpi / 25.4
        scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)))
        return math.ceil(round(width * scale, 3)) or 1, math.ceil(round(height * scale, 3)) or 1

    def _draw(self, width: int, height: int, ink: str) -> tuple[Raster, list[Problem]]:
        text = self._markup.replace(_WIDTH, str(width)).replace(_HEIGHT, str(height))
        seconds = limits.ART_SECONDS * max(1, round(width * height / 2e6))
        png, log = self._run(text.replace(_COLOR, ink), seconds)
        warnings = [
            Problem(
                f"part of this art may be missing: {complaint[:120]}", self.place, "", "warning"
            )
            for complaint in dict.fromkeys(_COMPLAINT.findall(log))
            if not _HARMLESS.search(complaint)
        ]
        digest = f"{self.digest}w{width}h{height}c{ink[1:]}"
        return Raster(partial(bytes, png), width, height, digest), warnings

    def _run(self, text: str, seconds: int) -> tuple[bytes, str]:
        import subprocess
        import tempfile

        import resvg_py

        packages = Path(resvg_py.__file__).parent.parent
        command = [sys.executable, "-I", "-S", str(_SCRIPT), str(packages), str(len(self.fonts))]
        hint = "simplify its filters and patterns, or export it as PNG"
        with tempfile.TemporaryDirectory(prefix="boardgen-") as name:
            folder = Path(name)
            (folder / "art.svg").write_text(text, encoding="utf-8")
            for number, font in enumerate(self.fonts):
                (folder / f"{number}.ttf").write_bytes(font)
            try:
                done = subprocess.run(command, cwd=folder, capture_output=True, timeout=seconds)
            except subprocess.TimeoutExpired:
                message = f"drawing this art is over the limit of {seconds} seconds"
                raise error(message, self.place, hint) from None
            if done.returncode:
                raise error("this art is damaged, or too large to draw", self.place, hint)
            log = (done.stdout + done.stderr).decode(errors="replace")
            return (folder / "art.png").read_bytes(), log
