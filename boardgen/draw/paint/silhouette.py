"""Redraws marks in one flat colour, for a text's outline or a shadow with a hard edge."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from boardgen.draw.color import Color
from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.rects import Matrix, Rect, bounding, shift
from boardgen.draw.scene import Art, Group, Mark, Picture, Shape, Stamp, Stroke, Text
from boardgen.draw.text.text_marks import placed_clusters


def silhouette(marks: Iterable[Mark], color: Color, spread: float = 0) -> list[Mark]:
    """The marks in one colour, grown by `spread` on every side, and without pictures.

    Letters become shapes, so that their words are copied from a PDF only once.
    """
    flat = list(_flat(marks, color._replace(alpha=1), spread))
    return [Group(tuple(flat), opacity=color.alpha)] if flat and color.alpha < 1 else flat


def is_vector(marks: Iterable[Mark]) -> bool:
    """True if `silhouette` would leave nothing out."""
    for mark in marks:
        inner = mark.art if isinstance(mark, Stamp) else mark
        if isinstance(inner, Picture) or (
            isinstance(inner, Art | Group) and not is_vector(inner.marks)
        ):
            return False
    return True


def extent(marks: Iterable[Mark]) -> Rect:
    """A rectangle that holds all that they paint."""
    rects = [_extent(mark) for mark in marks]
    return bounding([corner for it in rects for corner in ((it.x, it.y), (it.right, it.bottom))])


def _extent(mark: Mark) -> Rect:
    if isinstance(mark, Text):
        return extent(_flat([mark], mark.color, 0))
    if isinstance(mark, Shape):
        bounds = shift(mark.x, mark.y).bounds(mark.outline.bounds)
        return bounds.grown(mark.stroke.width) if mark.stroke else bounds
    if isinstance(mark, Stamp):
        return mark.matrix.bounds(mark.art.view)
    if isinstance(mark, Group):
        return mark.matrix.bounds(mark.clip.bounds if mark.clip else extent(mark.marks))
    return mark.rect


def _flat(marks: Iterable[Mark], color: Color, spread: float) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Text):
            yield from _letters(mark, color, spread)
        elif isinstance(mark, Shape):
            yield _flat_shape(mark, color, spread)
        elif isinstance(mark, Stamp):
            yield Stamp(_flat_art(mark.art, color, _within(spread, mark.matrix)), mark.matrix)
        elif isinstance(mark, Group):
            inner = _flat(mark.marks, color, _within(spread, mark.matrix))
            yield mark._replace(marks=tuple(inner))


def _within(length: float, matrix: Matrix) -> float:
    return round(length / (matrix.scale or 1), 5)


def _flat_shape(shape: Shape, color: Color, spread: float) -> Shape:
    stroke = shape.stroke and shape.stroke._replace(color=color)
    if spread:
        stroke = Stroke(color, 2 * spread + (stroke.width if stroke else 0), (), "round", "round")
    return shape._replace(fill=shape.fill and color, stroke=stroke)


@lru_cache(maxsize=1024)
def _flat_art(art: Art, color: Color, spread: float) -> Art:
    return Art(_flat(art.marks, color, spread), art.view.grown(spread))


def _letters(text: Text, color: Color, spread: float) -> Iterator[Stamp]:
    typeface, size = text.runs[0].typeface, text.size
    for cluster, left in placed_clusters(text):
        if not cluster.is_art and (outline := typeface.outline(cluster.glyphs)).segments:
            letter = _letter(outline, color, round(spread / size, 5))
            yield Stamp(letter, Matrix(size, 0, 0, size, text.x + left * size, text.y))


@lru_cache(maxsize=4096)
def _letter(outline: Outline, color: Color, spread: float) -> Art:
    """A letter as art in ems, which a file stores once however often it is used."""
    return Art(
        [_flat_shape(Shape(outline), color, spread)._replace(fill=color)],
        outline.bounds.grown(spread + 0.02),
    )
