"""Models a rulebook as blocks of text, tables and figures, each of which knows its line."""

from typing import NamedTuple

from boardgen.base.problems import Place
from boardgen.layout.templates.markup import Span
from boardgen.layout.templates.template import Template


class Phrase(NamedTuple):
    """Words in one weight, an icon, or a placeholder that is yet to be filled in."""

    span: Span
    place: Place
    placeholder: Template | None = None


class FigureBlock(NamedTuple):
    source: Template
    caption: tuple[Phrase, ...]
    options: str
    """Markdown's title, which may hold a width and the word `wide`."""
    place: Place


class Paragraph(NamedTuple):
    phrases: tuple[Phrase, ...]
    figures: tuple[FigureBlock, ...]
    place: Place


class Heading(NamedTuple):
    level: int
    text: Paragraph


class CodeBlock(NamedTuple):
    text: Paragraph


class Listing(NamedTuple):
    start: int | None
    """None for bullets."""
    items: "tuple[tuple[Block, ...], ...]"
    place: Place


class NoteBlock(NamedTuple):
    blocks: "tuple[Block, ...]"
    place: Place


class TableBlock(NamedTuple):
    rows: tuple[tuple[Paragraph, ...], ...]
    """The first is the header."""
    alignments: tuple[float | None, ...]
    """Of each column: 0 is left and 1 is right."""
    place: Place


class Rule(NamedTuple):
    place: Place


class PageBreak(NamedTuple):
    place: Place


Block = Paragraph | Heading | CodeBlock | Listing | NoteBlock | TableBlock | Rule | PageBreak
