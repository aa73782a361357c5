"""Downsamples the pictures that have more pixels than a kit needs."""

import math
from collections.abc import Iterable, Iterator, Mapping

from boardgen.draw.pictures.raster import Raster
from boardgen.draw.scene import Face, Group, Mark, Picture, Shadow

_WORTHWHILE = 0.95
"""Resampling to a larger part of the width than this would cost sharpness and save little."""


def downsampled(pieces: Iterable[tuple[Face, ...]], dpi: int) -> list[tuple[Face, ...]]:
    """Give each picture `dpi` where it is drawn largest, so that one copy serves every use."""
    pieces = list(pieces)
    needed: dict[Raster, float] = {}
    for face in (face for faces in pieces for face in faces):
        for (raster, rect), scale in _pictures(face.marks, dpi / 25.4):
            share = scale * max(rect.width / raster.width, rect.height / raster.height)
            needed[raster] = max(share, needed.get(raster, 0))
    smaller = {
        raster: raster.resampled(*(_whole(side * share) for side in (raster.width, raster.height)))
        for raster, share in needed.items()
        if share < _WORTHWHILE
    }
    return [
        tuple(face._replace(marks=_swapped(face.marks, smaller)) for face in faces)
        for faces in pieces
    ]


def _whole(pixels: float) -> int:
    return max(1, math.ceil(round(pixels, 3)))


def _pictures(marks: Iterable[Mark], scale: float) -> Iterator[tuple[Picture, float]]:
    for mark in marks:
        if isinstance(mark, Picture):
            yield mark, scale
        elif isinstance(mark, Group):
            yield from _pictures(mark.marks, scale * mark.matrix.scale)


def _swapped(marks: Iterable[Mark], smaller: Mapping[Raster, Raster]) -> tuple[Mark, ...]:
    def swap(mark: Mark) -> Mark:
        if isinstance(mark, Group | Shadow):
            return mark._replace(marks=_swapped(mark.marks, smaller))
        if isinstance(mark, Picture):
            return mark._replace(raster=smaller.get(mark.raster, mark.raster))
        return mark

    return tuple(map(swap, marks))
