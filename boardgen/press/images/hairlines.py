"""Lines in art that are finer than a pixel.

pdfium draws each a whole pixel wide, which blackens small art. Making it paler by as much keeps
the weight that it has on paper.
"""

from functools import lru_cache

from boardgen.draw.scene import Art, Group, Mark, Shape, Stamp

_FINEST = 0.8
"""In pixels. Wider lines come out near enough."""


def with_pale_hairlines(marks: tuple[Mark, ...], scale: float) -> tuple[Mark, ...]:
    """`scale` is the number of pixels in one unit of the marks."""
    return tuple(_in_layout(mark, scale) for mark in marks)


def _in_layout(mark: Mark, scale: float) -> Mark:
    if isinstance(mark, Group):
        return mark._replace(marks=with_pale_hairlines(mark.marks, scale * mark.matrix.scale))
    if isinstance(mark, Stamp):
        return mark._replace(art=_paled(mark.art, float(f"{scale * mark.matrix.scale:.2g}")))
    return mark


@lru_cache(maxsize=1024)
def _paled(art: Art, scale: float) -> Art:
    marks = _in_art(art.marks, scale)
    return art if marks == art.marks else Art(marks, art.view)


def _in_art(marks: tuple[Mark, ...], scale: float) -> tuple[Mark, ...]:
    paled: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Group):
            paled.append(mark._replace(marks=_in_art(mark.marks, scale * mark.matrix.scale)))
        elif isinstance(mark, Shape) and mark.stroke and mark.stroke.width * scale < _FINEST:
            color = mark.stroke.color.faded(round(mark.stroke.width * scale, 2))
            paled += [mark._replace(stroke=None)] if mark.fill else []
            paled.append(mark._replace(fill=None, stroke=mark.stroke._replace(color=color)))
        else:
            paled.append(mark)
    return tuple(paled)
