"""The layout's boards, with the marks that a pen would have made on them by now."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from boardgen.engine.game import Evaluate
from boardgen.engine.language.values import shown
from boardgen.table.pictures import BoardSpot
from boardgen.table.screen import MarkedBoard
from boardgen.table.view.viewer import Json, Viewer, is_number


def boards_of(viewer: Viewer) -> list[Json]:
    """Each player's boards, and then each component that the table shares."""
    boards, panes = viewer.screen.boards, []
    if personal := [board for board in boards if board.is_personal]:
        for seat, name in enumerate(viewer.names):
            faces = [_face(viewer, board, seat) for board in personal]
            panes.append({"key": f"seat {seat}", "title": name, "seat": seat, "faces": faces})
    shared = (board for board in boards if not board.is_personal)
    for _, group in groupby(shared, lambda board: board.picture.component):
        members = sorted(group, key=lambda board: board.picture.is_back)
        faces = [_face(viewer, board, None) for board in members]
        title = members[0].picture.title
        panes.append({"key": "table", "title": title, "seat": None, "faces": faces})
    return panes


def _face(viewer: Viewer, board: MarkedBoard, seat: int | None) -> Json:
    picture, owner = board.picture, "" if seat is None else f"{viewer.names[seat]}: "
    marks = [mark for bound in board.spots for mark in _marks(viewer, *bound, seat)]
    counts = "".join(f", {mark['value']} of it" for mark in marks if mark["kind"] == "count")
    return {
        "picture": picture.path,
        "size": picture.size,
        "isPage": picture.is_page,
        "name": owner + picture.name + counts,
        "marks": marks,
    }


def _marks(viewer: Viewer, spot: BoardSpot, evaluate: Evaluate, seat: int | None) -> Iterator[Json]:
    state, kind = viewer.state, spot.kind
    if kind == "pawn":
        seats = range(len(viewer.names)) if seat is None else [seat]
        value: Any = [one for one in seats if viewer.read(evaluate, state, one)]
    else:
        value = _marked(spot, held := viewer.read(evaluate, state, seat))
        if kind == "write" and isinstance(held, str) and _is_of_a_map(viewer, spot):
            picture = viewer.value(held).get("picture")
            kind, value = ("picture", picture) if picture else (kind, value)
    if value or kind == "count":
        box = [round(length, 2) for length in spot.box]
        yield {"kind": kind, "box": box, "value": value}


def _is_of_a_map(viewer: Viewer, spot: BoardSpot) -> bool:
    """Whether a spot shows what a name of the state holds for one cell, as `drawn['A1']` does."""
    return spot.expression.partition("[")[0].strip() in viewer.screen.zones.maps.layers


def _marked(spot: BoardSpot, value: Any) -> Any:
    """What the page draws at a spot whose expression has this value."""
    items = value if isinstance(value, tuple) else (value,)
    if spot.tick_box is not None:
        # A number ticks that many boxes, and a list has an item for each.
        is_count = spot.kind in ("tick", "ring") and isinstance(value, int | float)
        items = (value > spot.tick_box,) if is_count else items[spot.tick_box :][:1]
        value = items[0] if items else None
    written = [shown(item) for item in items if item is not None and item is not False]
    if spot.kind == "count":
        return value if is_number(value) else len(written)
    return {"write": " ".join(written), "dice": written}.get(spot.kind, bool(value))
