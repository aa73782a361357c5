"""Where on a face the state of a game belongs. Nothing is painted: the play page does that."""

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
    """Which of a set of tick boxes this is."""
    rect: Rect = Rect(0, 0, 0, 0)
    """On the face, once the box has been placed."""


def bindings_of(shows: Shows, tick_box: int | None = None) -> Iterator[Binding]:
    for kind in sorted(Shows.BINDABLE):
        if expression := getattr(shows, kind):
            yield Binding(kind, expression, tick_box)
