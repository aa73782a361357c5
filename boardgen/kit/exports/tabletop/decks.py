"""Makes decks of cards, whose images are on sheets of up to 70."""

import math
from collections.abc import Sequence

from boardgen.draw.color import Color
from boardgen.draw.digests import digest
from boardgen.draw.geometry.outline import rectangle
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.scene import Face, Shape
from boardgen.kit.exports.manifest import ManifestRow, manifest_row
from boardgen.kit.exports.tabletop.assets import Assets
from boardgen.kit.exports.tabletop.objects import (
    CARD_HEIGHT,
    Item,
    ObjectState,
    new_object,
    without_tags,
)
from boardgen.kit.model import Faces
from boardgen.kit.parts.listing import Part
from boardgen.layout.sizes import Size

_COLUMNS, _ROWS = 10, 7
_SLOTS = _COLUMNS * _ROWS
_PLAIN_BACK = Color(0.3, 0.34, 0.42)
_LONGEST_CARD, _NARROWEST_CARD, _LEAST_SQUARE_CARD = 130, 35, 55


def is_card(part: Part) -> bool:
    """Whether players would hold it in their hand. A small square is a tile."""
    short, long = sorted(part.size)
    least = _NARROWEST_CARD if long > 1.2 * short else _LEAST_SQUARE_CARD
    return part.shape == "rect" and not part.foot and least <= short and long <= _LONGEST_CARD


def deck(
    cards: Sequence[tuple[Part, Faces]], stem: str, title: str, assets: Assets
) -> tuple[Item, list[ManifestRow]]:
    """A deck of cards of one size. They lie face down, with the first on top."""
    size = cards[0][0].size
    scale = (size[1] / CARD_HEIGHT, 1, size[1] / CARD_HEIGHT)
    sheets: ObjectState = {}
    states, entries = [], []
    for start in range(0, len(cards), _SLOTS):
        some, number = cards[start : start + _SLOTS], assets.next_sheet_number()
        sheet, names = _sheet([faces for _, faces in some], stem, start // _SLOTS + 1, assets)
        sheets[str(number)] = sheet
        for slot, (part, _) in enumerate(some):
            own: ObjectState = {
                "CardID": 100 * number + slot,
                "CustomDeck": {str(number): sheet},
                "Hands": True,
            }
            for _ in range(part.copies):
                states.append(new_object("Card", part.name, scale, HideWhenFaceDown=True, **own))
            entries.append(manifest_row(part, *names))
    if len(states) == 1:
        states[0]["Nickname"] = states[0]["Nickname"] or without_tags(title)
        return Item(states[0], size), entries
    ids = [state["CardID"] for state in states]
    whole = new_object("DeckCustom", title, scale, DeckIDs=ids, CustomDeck=sheets)
    for state in (whole, *states):
        state["Transform"]["rotZ"] = 180
    return Item(whole | {"HideWhenFaceDown": True, "ContainedObjects": states}, size), entries


def _sheet(
    cards: list[Faces], stem: str, number: int, assets: Assets
) -> tuple[ObjectState, tuple[str, str]]:
    fronts = [faces[0] for faces in cards]
    size = fronts[0].width, fronts[0].height
    plain = Face(*size, (Shape(rectangle(Rect(0, 0, *size).grown(1)), _PLAIN_BACK),))
    backs = [faces[1] if len(faces) > 1 else plain for faces in cards]
    grid, is_unique = _grid(len(cards), size), len({digest(back.marks) for back in backs}) > 1
    front = assets.image(f"{stem}-sheet-{number}-front", fronts, grid)
    if is_unique:
        back = assets.image(f"{stem}-sheet-{number}-back", backs, grid)
    else:
        back = assets.image(f"{stem}-back", backs[:1])
    return {
        "FaceURL": assets.url(front),
        "BackURL": assets.url(back),
        "NumWidth": grid[0],
        "NumHeight": grid[1],
        "BackIsHidden": True,
        "UniqueBack": is_unique,
    }, (front, back)


def _grid(count: int, size: Size) -> tuple[int, int]:
    """The squarest grid for a sheet, which gives each card the most pixels. It is 2 × 2 or more."""
    grids = ((across, max(2, math.ceil(count / across))) for across in range(2, _COLUMNS + 1))
    possible = (grid for grid in grids if grid[1] <= _ROWS)
    return min(possible, key=lambda grid: max(grid[0] * size[0], grid[1] * size[1]))
