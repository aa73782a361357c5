"""The layout's boards, with the marks that a pen would have made on them by now."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from boardgen.draw.bindings import Binding
from boardgen.engine.game import Evaluate
from boardgen.engine.language.values import shown
from boardgen.web.play.screen import MarkedBoard, in_words
from boardgen.web.play.viewer import Json, Viewer, is_number


def boards_of(viewer: Viewer) -> list[Json]:
    """Each player's boards, and then each component that the table shares."""
    boards, panes = viewer.screen.boards, []
    if personal := [board for board in boards if board.is_personal]:
        for seat, name in enumerate(viewer.names):
            faces = [_face(viewer, board, seat, f"{name}: {_name(board)}") for board in personal]
            panes.append({"key": f"seat {seat}", "title": name, "seat": seat, "faces": faces})
    shared = (board for board in boards if not board.is_personal)
    for _, group in groupby(shared, lambda board: board.part.key):
        members = sorted(group, key=lambda board: board.is_back)
        faces = [_face(viewer, board, None, _name(board)) for board in members]
        panes.append({"key": "table", "title": _title(members[0]), "seat": None, "faces": faces})
    return panes


def _title(board: MarkedBoard) -> str:
    return str(board.part.component.title or in_words(board.part.key))


def _name(board: MarkedBoard) -> str:
    return " ".join(filter(None, (_title(board), board.part.name, "back" * board.is_back)))


def _face(viewer: Viewer, board: MarkedBoard, seat: int | None, name: str) -> Json:
    marks = [mark for bound in board.bindings for mark in _marks(viewer, *bound, seat)]
    counts = "".join(f", {mark['value']} of it" for mark in marks if mark["kind"] == "count")
    return {
        "picture": board.picture,
        "size": board.size,
        "isPage": board.part.is_page,
        "name": name + counts,
        "marks": marks,
    }


def _marks(
    viewer: Viewer, binding: Binding, evaluate: Evaluate, seat: int | None
) -> Iterator[Json]:
    state, kind = viewer.state, binding.kind
    if kind == "pawn":
        seats = range(len(viewer.names)) if seat is None else [seat]
        value: Any = [one for one in seats if viewer.read(evaluate, state, one)]
    else:
        value = _marked(binding, viewer.read(evaluate, state, seat))
    if value or kind == "count":
        box = [round(length, 2) for length in (*binding.rect.center, *binding.rect[2:])]
        yield {"kind": kind, "box": box, "value": value}


def _marked(binding: Binding, value: Any) -> Any:
    items = value if isinstance(value, tuple) else (value,)
    if binding.tick_box is not None:
        # A number ticks that many boxes, and a list has an item for each.
        is_count = binding.kind in ("tick", "ring") and isinstance(value, int | float)
        items = (value > binding.tick_box,) if is_count else items[binding.tick_box :][:1]
        value = items[0] if items else None
    written = [shown(item) for item in items if item is not None and item is not False]
    if binding.kind == "count":
        return value if is_number(value) else len(written)
    return {"write": " ".join(written), "dice": written}.get(binding.kind, bool(value))
