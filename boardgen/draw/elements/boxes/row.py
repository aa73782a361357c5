"""Lays out the children of a `row` from left to right, and aligns the rows of a `table`."""

from itertools import zip_longest
from typing import NamedTuple

from boardgen.base.problems import Place
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.container import Container, share_out
from boardgen.draw.elements.boxes.content import FLOOR
from boardgen.draw.geometry.rects import TOLERANCE, Rect
from boardgen.draw.paint.painter import Painter
from boardgen.layout.units import Share


class WidthClaim(NamedTuple):
    """What a cell asks of its row's width."""

    least: float = 0
    natural: float = 0
    grow: float = 0
    fraction: float = 0
    is_set: bool = False


class Row(Container):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.table: Table | None = None
        self._own_claims: dict[float, list[WidthClaim]] = {}
        self._shared: dict[tuple[float, float], list[float]] = {}

    def own_claims(self, scale: float) -> list[WidthClaim]:
        if scale not in self._own_claims:
            self._own_claims[scale] = [_claim(child, scale) for child in self.children]
        return self._own_claims[scale]

    def widths(self, scale: float) -> tuple[float, float]:
        claims = self._claims(scale)
        gaps = self.gap_x * (len(claims) - 1)
        return sum(c.least for c in claims) + gaps, sum(c.natural for c in claims) + gaps

    def fits_across(self, width: float, scale: float) -> bool:
        return self.widths(scale)[0] <= width + TOLERANCE

    def height(self, width: float, scale: float, least: bool = False) -> float:
        cells = zip(self.children, self._shares(width, scale), strict=False)
        return max(child.height(share, scale, least) for child, share in cells)

    def culprit(self, width: float) -> tuple[str, Place] | None:
        cells = list(zip(self.children, self._shares(width, FLOOR), strict=False))
        if self.fits_across(width, FLOOR):
            child, share = max(cells, key=lambda cell: cell[0].height(cell[1], FLOOR, least=True))
        else:
            child, share = max(cells, key=lambda cell: cell[1])
            if 2 * share < self.widths(FLOOR)[0]:
                return None
        return child.content.culprit(share - child.pad_x)

    def draw(self, painter: Painter, rect: Rect, scale: float) -> None:
        shares = self._shares(rect.width, scale)
        lefts, gap = self.offsets(shares, rect.width, self.gap_x, self.look.across)
        for child, left, share in zip(self.children, lefts, shares, strict=False):
            if isinstance(child.set_width, Share):
                child = child.filling("set_width")
            self.draw_child(painter, child, Rect(rect.x + left, rect.y, share, rect.height), scale)
        if self.stroke:
            edges = [rect.x + left - gap / 2 for left in lefts[1:]]
            self.draw_dividers(painter, [((x, rect.y), (x, rect.bottom)) for x in edges])

    def _claims(self, scale: float) -> list[WidthClaim]:
        return self.table.claims(scale) if self.table else self.own_claims(scale)

    def _shares(self, width: float, scale: float) -> list[float]:
        if (key := (width, scale)) not in self._shared:
            self._shared[key] = self._divided(width, self._claims(scale))
        return self._shared[key]

    def _divided(self, width: float, claims: list[WidthClaim]) -> list[float]:
        room = width - self.gap_x * (len(claims) - 1)
        wishes = [
            max(claim.least, room * claim.fraction)
            if claim.grow or claim.fraction
            else claim.natural
            for claim in claims
        ]
        if (excess := sum(wishes) - room) <= 0:
            return share_out(room, wishes, [claim.grow for claim in claims])
        slack = [wish - claim.least for wish, claim in zip(wishes, claims, strict=True)]
        cut = min(1.0, excess / max(sum(slack), TOLERANCE))
        return [wish - spare * cut for wish, spare in zip(wishes, slack, strict=True)]


class Table:
    """Makes rows agree on their columns. A width or `grow` on one cell holds for its column."""

    def __init__(self, children: list[Box]) -> None:
        self._rows = [child.content for child in children if isinstance(child.content, Row)]
        self._claims: dict[float, list[WidthClaim]] = {}
        for row in self._rows:
            row.table = self

    def claims(self, scale: float) -> list[WidthClaim]:
        if scale not in self._claims:
            rows = (row.own_claims(scale) for row in self._rows)
            claims = list(map(_column_claim, zip_longest(*rows, fillvalue=WidthClaim())))
            if not any(claim.grow for claim in claims):
                claims = [c if c.is_set else c._replace(grow=c.natural or 1) for c in claims]
            self._claims[scale] = claims
        return self._claims[scale]


def _claim(child: Box, scale: float) -> WidthClaim:
    least, natural = child.widths(scale)
    if isinstance(child.set_width, Share):
        return WidthClaim(least, natural, 0, child.set_width.fraction, True)
    is_set = child.set_width is not None
    return WidthClaim(least, natural, 0 if is_set else child.grow, 0, is_set)


def _column_claim(cells: tuple[WidthClaim, ...]) -> WidthClaim:
    least, natural, grow, fraction, _ = map(max, zip(*cells, strict=True))
    if set_widths := [cell.natural for cell in cells if cell.is_set]:
        return WidthClaim(least, max(least, *set_widths), grow, fraction, True)
    return WidthClaim(least, natural, grow)
