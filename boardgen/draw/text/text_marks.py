"""Turns a line of shaped text into the marks of a scene."""

from collections.abc import Iterator

from boardgen.draw.color import Color
from boardgen.draw.fonts.shaper import GlyphRun, clusters_of
from boardgen.draw.fonts.typeface import Cluster
from boardgen.draw.scene import Mark, Text


def text_marks(
    runs: tuple[GlyphRun, ...], x: float, y: float, size: float, color: Color
) -> list[Mark]:
    """The marks for runs of one typeface: the text, and art for glyphs that cannot be text."""
    text = Text(runs, x, y, size, color)
    marks: list[Mark] = [text]
    if any([run.has_art for run in runs]):  # noqa: C419 (a list is quicker)
        from boardgen.draw.text.glyph_art import glyph_mark

        for cluster, left in placed_clusters(text):
            for number, across, up in cluster.glyphs if cluster.is_art else ():
                origin = x + (left + across) * size, y - up * size
                marks += glyph_mark(runs[0].typeface, number, origin, size, color)
    return marks


def placed_clusters(text: Text) -> Iterator[tuple[Cluster, float]]:
    """Each cluster, and how many ems along the baseline it starts."""
    left = 0.0
    for _, cluster, advance in clusters_of(text.runs):
        yield cluster, left
        left += advance
