"""Defines and draws strips: what no column break may split, such as a line or a table row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from boardgen.base.problems import Place
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.content import Content
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.paint.painter import Painter

Draw = Callable[[Painter, float, float], None]
"""Paints a strip, given the left edge of the column and the top of the strip."""


@dataclass
class ContentsEntry:
    """A heading, as the contents list and the PDF's bookmarks know it."""

    title: str
    level: int
    page: int = 0


@dataclass(frozen=True, eq=False)
class StripPanel:
    """A fill and a border around some strips. It is painted anew in each column they reach."""

    box: Box
    left: float
    width: float


@dataclass(frozen=True)
class Strip:
    height: float
    place: Place
    draw: Draw = lambda painter, x, y: None
    above: float = 0
    """Space before it, except at the top of a column."""
    keeps_next: bool = False
    is_wide: bool = False
    """It spans the page's columns."""
    ends_page: bool = False
    panels: tuple[StripPanel, ...] = ()
    section: ContentsEntry | None = None
    header: "Strip | None" = None
    """What to repeat above it at the top of a column."""


def paneled(strips: Sequence[Strip], panel: StripPanel) -> list[Strip]:
    """The strips inside a panel, with its padding above and below them."""
    if not strips:
        return []
    top, _, bottom, _ = panel.box.padding
    first, last = strips[0], strips[-1]
    inside = [replace(first, above=0), *strips[1:]]
    inside[-1] = replace(inside[-1], keeps_next=True)
    head = Strip(top, first.place, above=first.above, keeps_next=True, is_wide=first.is_wide)
    foot = Strip(bottom, last.place, keeps_next=last.keeps_next, is_wide=last.is_wide)
    return [in_panel(strip, panel) for strip in (head, *inside, foot)]


def in_panel(strip: Strip, panel: StripPanel) -> Strip:
    header = strip.header and in_panel(strip.header, panel)
    return replace(strip, panels=(panel, *strip.panels), header=header)


def draw_column(
    painter: Painter, x: float, placed: Sequence[tuple[float, Strip]], depth: int = 0
) -> None:
    """Paint strips inside their nested panels. `placed` has the top of each strip."""
    for panels, run in groupby(placed, lambda pair: pair[1].panels[depth : depth + 1]):
        inside = list(run)
        if not panels:
            for y, strip in inside:
                strip.draw(painter, x, y)
            continue
        top, bottom = inside[0][0], inside[-1][0] + inside[-1][1].height
        rect = Rect(x + panels[0].left, top, panels[0].width, bottom - top)
        draw_inside = partial(draw_column, painter, x, inside, depth + 1)
        paint_around(painter, panels[0].box, rect, draw_inside)


def paint_around(painter: Painter, box: Box, rect: Rect, draw: Callable[[], None]) -> None:
    """Paint an empty box's frame, with whatever `draw` paints as its content."""
    depth = len(painter.backdrops)
    bare = box.element.model_copy(update={"padding": None})
    framed = Box(bare, box.look, _Drawn(draw), box.frame)
    framed.effects = box.effects
    framed.place(painter, rect, 1)
    del painter.backdrops[depth:]


class _Drawn(Content):
    def __init__(self, draw: Callable[[], None]) -> None:
        self._draw = draw

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        self._draw()
