"""Wraps and paints text with icons in it, and warns where it will be hard to read."""

import math
from functools import cached_property
from operator import attrgetter

from boardgen.base.problems import Place, Problem
from boardgen.draw.color import Color
from boardgen.draw.elements.boxes.content import Content
from boardgen.draw.elements.dice import die_face
from boardgen.draw.fonts.segmentation import can_hyphenate
from boardgen.draw.fonts.shaper import GlyphRun
from boardgen.draw.geometry.rects import IDENTITY, TOLERANCE, Rect, stretch
from boardgen.draw.inherited_style import SMALLEST_READABLE, Inherited
from boardgen.draw.paint.painter import Painter
from boardgen.draw.resources import Resources
from boardgen.draw.scene import Stamp
from boardgen.draw.text.measured_words import Icon, Word
from boardgen.draw.text.paragraph import ICON_HEIGHT, TextLine, break_lines, icon_width
from boardgen.draw.text.text_marks import text_marks
from boardgen.layout.units import PT

_WIDTH = attrgetter("width")
_DESCENT = 0.2
"""In ems."""
_SAFE_ZONE_SLACK = 0.2
"""Letters stand back about this far from the edge of their box, so the usual padding is safe."""


class TextContent(Content):
    def __init__(
        self,
        words: list[Word],
        look: Inherited,
        resources: Resources,
        place: Place,
        max_lines: int | None = None,
    ) -> None:
        self.words, self.look, self.place, self.max_lines = words, look, place, max_lines
        self.cap_height = resources.typefaces(look.font, look.bold, look.italic)[0].cap_height
        self.unwrapped = list(break_lines(words, math.inf))
        self.natural = max(map(_WIDTH, self.unwrapped))
        self.longest_word = max(map(_WIDTH, words))

    @cached_property
    def narrowest(self) -> float:
        """The least width in ems. Only the words that might decide it are hyphenated."""
        least = 0.0
        for word in sorted(self.words, key=lambda word: -word.width):
            if word.width <= least:
                break
            least = max(least, word.narrowest)
        return least

    def lines(self, width: float, size: float) -> list[TextLine]:
        room = (width + TOLERANCE) / size
        return self.unwrapped if self.natural <= room else list(break_lines(self.words, room))

    def widths(self, scale: float) -> tuple[float, float]:
        size = self.look.size_at(scale)
        least = self.natural if self.max_lines == 1 else self.narrowest
        return least * size, self.natural * size

    def fits_across(self, width: float, scale: float) -> bool:
        size = self.look.size_at(scale)
        if self.longest_word * size > width + TOLERANCE < self.narrowest * size:
            return False
        return not self.max_lines or len(self.lines(width, size)) <= self.max_lines

    def height(self, width: float, scale: float, least: bool = False) -> float:
        size = self.look.size_at(scale)
        return len(self.lines(width, size)) * size * self.look.leading

    def culprit(self, width: float) -> tuple[str, Place]:
        parts = (part for word in self.words[:12] for part in word.spaced_parts)
        start = "".join(part.text for part in parts if isinstance(part, GlyphRun)).strip()
        return f"the text '{start[:30]}{'...' if len(start) > 30 else ''}'", self.place

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        size = self.look.size_at(scale)
        self.draw_lines(painter, self.lines(rect.width, size), rect, size)

    def draw_lines(self, painter: Painter, lines: list[TextLine], rect: Rect, size: float) -> None:
        """Paint lines that `lines` gave: all of them, or those that fall on one page."""
        look, pitch = self.look, size * self.look.leading
        widest = max(map(_WIDTH, lines)) * size
        block = rect.aligned(widest, len(lines) * pitch, look.across, look.down)
        color = painter.ink(look.color, block)
        self._check(painter, block, size, color)
        # Capitals sit in the middle of the line, which centres a number in its box.
        baseline = block.y + (pitch + self.cap_height * size) / 2
        for line in lines:
            x = rect.x + (rect.width - line.width * size) * look.across
            is_spread = look.justify and line.is_wrapped
            parts = line.justified(rect.width / size) if is_spread else line.parts()
            self._draw_line(painter, parts, x, baseline, size, color)
            baseline += pitch

    def _check(self, painter: Painter, block: Rect, size: float, color: Color) -> None:
        on_face = block if painter.to_face == IDENTITY else painter.to_face.bounds(block)
        if not painter.bounds.holds(on_face):
            message = f"{self.culprit(0)[0]} runs off the edge of the piece"
            painter.problems.append(Problem(message, self.place, "move it, or give it a width"))
        elif painter.safe_margin:
            self._check_safe_zone(painter, block, size)
        if size < SMALLEST_READABLE - 1e-6:
            hint = f"under {SMALLEST_READABLE / PT:.0f} pt is hard to read across a table"
            painter.warn(f"this text is tiny: {size / PT:.2g} pt", self.place, hint)
        if self.look.hyphenate and not can_hyphenate(self.look.language):
            message = f"boardgen cannot hyphenate the language {self.look.language}"
            painter.warn(message, self.place, "put soft hyphens where its words may be split")
        painter.check_contrast(color, block, self.place)

    def _check_safe_zone(self, painter: Painter, block: Rect, size: float) -> None:
        above = size * (self.look.leading - self.cap_height) / 2
        ink = painter.to_face.bounds(block.inset(above, 0, above - _DESCENT * size, 0))
        if not painter.bounds.grown(_SAFE_ZONE_SLACK - painter.safe_margin).holds(ink):
            message = f"{self.culprit(0)[0]} is outside the safe zone, and may be cut off"
            hint = f"keep text {painter.safe_margin:.1f} mm from the edge of the card"
            painter.warn(message, self.place, hint)

    def _draw_line(
        self,
        painter: Painter,
        parts: list[GlyphRun | Icon],
        x: float,
        y: float,
        size: float,
        color: Color,
    ) -> None:
        runs: list[GlyphRun] = []
        start = x
        for part in parts:
            if runs and (isinstance(part, Icon) or part.typeface is not runs[0].typeface):
                painter.marks += text_marks(tuple(runs), start, y, size, color)
                runs = []
            if isinstance(part, Icon):
                self._draw_icon(painter, part, x, y, size, color)
            else:
                start = start if runs else x
                runs.append(part)
            x += part.width * size
        if runs:
            painter.marks += text_marks(tuple(runs), start, y, size, color)

    def _draw_icon(
        self, painter: Painter, icon: Icon, x: float, y: float, size: float, color: Color
    ) -> None:
        capital = Rect(x, y - self.cap_height * size, icon.width * size, self.cap_height * size)
        rect = capital.aligned(icon_width(icon) * size, ICON_HEIGHT * size, 0.5, 0.5)
        if isinstance(icon.image, int):
            art = die_face(icon.image, color)
            painter.marks.append(Stamp(art, stretch(art.view, rect)))
        else:
            painter.marks.append(painter.image(icon.image, rect, color, self.place))
