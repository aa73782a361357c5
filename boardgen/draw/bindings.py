"""Records where on a face a game's values are shown, so that the play page can draw them."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgen.draw.geometry.rects import Rect
from boardgen.layout.model.screen import Shows
from boardgen.layout.yaml.tree import Scalar


class Binding(NamedTuple):
    kind: str
    """A key of `shows`."""
    expression: Scalar
    tick_box: int | None = None
    """Its index, if it is one of a set of tick boxes."""
    rect: Rect = Rect(0, 0, 0, 0)
    """Its place on the face, which is known once the box has been placed."""


def bindings_of(shows: Shows, tick_box: int | None = None) -> Iterator[Binding]:
    for kind in sorted(Shows.BINDABLE):
        if expression := getattr(shows, kind):
            yield Binding(kind, expression, tick_box)
