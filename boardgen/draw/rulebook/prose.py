"""Measures and wraps a document's text, which keeps its size and never shrinks to fit."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.draw.elements.boxes.text import TextContent
from boardgen.draw.elements.expansion import report
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.paint.painter import Painter
from boardgen.draw.resources import Resources
from boardgen.draw.rulebook.strips import Strip
from boardgen.draw.text.paragraph import TextLine, measure_spans
from boardgen.layout.markdown.document import FigureBlock, Phrase
from boardgen.layout.templates.markup import Span, spans
from boardgen.layout.values import AlreadyReportedError, Scope

_BEFORE_A_LETTER = re.compile(r"(?<=\S)(?=\w)")


class Prose:
    """A paragraph or a phrase in one style. An empty one has no lines."""

    def __init__(self, text: list[Span], look: Inherited, resources: Resources, at: Place) -> None:
        self.spans, self.look, self.place, self._resources = text, look, at, resources
        self.pitch = look.font_size * look.leading
        self._content = self._measured(text)

    @property
    def plain(self) -> str:
        return " ".join("".join(span.text for span in self.spans if not span.is_icon).split())

    @property
    def widths(self) -> tuple[float, float]:
        """The width of its longest word, and of its longest line if nothing wraps."""
        return self._content.widths(1)

    def lines(self, width: float) -> list[TextLine]:
        """Wrap the text. A word longer than the line, such as a URL, is split anywhere."""
        if not any(span.text.strip() for span in self.spans):
            return []
        if not self._content.fits_across(width, 1):
            long_word = re.compile(rf"\S{{{max(2, int(width / self.look.font_size))},}}")
            split = partial(long_word.sub, lambda word: _BEFORE_A_LETTER.sub("\u200b", word[0]))
            self._content = self._measured(
                [s if s.is_icon else s._replace(text=split(s.text)) for s in self.spans]
            )
        if not self._content.fits_across(width, 1):
            message = f"{self._content.culprit(width)[0]} does not fit in {max(0, width):.0f} mm"
            raise error(message, self.place, "give the document a larger size, or one column")
        return self._content.lines(width, self.look.font_size)

    def draw(
        self, painter: Painter, lines: list[TextLine], x: float, y: float, width: float
    ) -> None:
        if lines:
            rect = Rect(x, y, width, len(lines) * self.pitch)
            self._content.draw_lines(painter, lines, rect, self.look.font_size)

    def strips(self, left: float, width: float) -> list[Strip]:
        """A strip for each line, kept together so as to leave no widow or orphan."""
        lines = self.lines(width)

        def draw(line: TextLine, painter: Painter, x: float, y: float) -> None:
            self.draw(painter, [line], x + left, y, width)

        joined = {0, len(lines) - 2} - {len(lines) - 1}
        return [
            Strip(self.pitch, self.place, partial(draw, line), keeps_next=number in joined)
            for number, line in enumerate(lines)
        ]

    def _measured(self, text: list[Span]) -> TextContent:
        words = measure_spans(text, self.look, self._resources, self.place)
        return TextContent(words, self.look, self._resources, self.place)


class Compositor:
    """Makes prose of a document's phrases, with their placeholders filled in."""

    def __init__(self, resources: Resources, scope: Scope, problems: list[Problem]) -> None:
        self.resources, self.scope, self.problems = resources, scope, problems

    def prose(self, phrases: Sequence[Phrase], look: Inherited, place: Place) -> Prose:
        """Measure phrases. If any has a mistake, report it at its line and give empty text."""
        try:
            return self._prose(phrases, look, place)
        except (InputError, AlreadyReportedError):
            for phrase in phrases:
                try:
                    self._prose([phrase], look, phrase.place)
                except (InputError, AlreadyReportedError) as mistake:
                    report(mistake, self.problems)
            return self.words("", look, place)

    def caption(self, figure: FigureBlock, remark: str, look: Inherited) -> Prose:
        text = f" {remark}" if figure.caption and remark else remark
        more = Phrase(Span(text, False, False), figure.place)
        return self.prose((*figure.caption, more), look, figure.place)

    def words(self, text: str, look: Inherited, place: Place) -> Prose:
        return self._prose([Phrase(Span(text, False, False), place)], look, place)

    def _prose(self, phrases: Sequence[Phrase], look: Inherited, place: Place) -> Prose:
        text = [span for phrase in phrases for span in self._spans(phrase, look) if span.text]
        return Prose(text, look, self.resources, place)

    def _spans(self, phrase: Phrase, look: Inherited) -> Iterator[Span]:
        bold, italic = phrase.span.bold or look.bold, phrase.span.italic != look.italic
        if phrase.placeholder:
            yield from spans(phrase.placeholder.markup(self.scope), bold, italic)
        else:
            yield phrase.span._replace(bold=bold, italic=italic)
