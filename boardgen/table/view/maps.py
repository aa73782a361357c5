"""The game's maps with what is on them, and the cells that can be tapped."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine.language.values import Seat
from boardgen.layout.maps.geometry import GridGeometry, PlacesGeometry
from boardgen.table.choices import Choice, NextPick
from boardgen.table.screen import in_words
from boardgen.table.view.gains import after_step
from boardgen.table.view.viewer import Json, Viewer, is_number
from boardgen.table.zones.maps import PIECE, MapLayer


def drawings_of(viewer: Viewer) -> dict[str, Json]:
    """What never changes about each map. Lengths are in cells."""
    drawings = {}
    for name, town in viewer.game.rules.maps.items():
        geometry, color = town.geometry, viewer.screen.zones.color
        links = geometry.pairs if isinstance(geometry, PlacesGeometry) else ()
        lands = town["kind"] if len({*town["kind"].values()}) > 1 else {}
        drawings[name] = {
            "form": geometry.tiling.name if isinstance(geometry, GridGeometry) else "places",
            "size": geometry.size,
            "cells": [viewer.word(cell)["text"] for cell in geometry.names],
            "centres": [[round(at, 3) for at in geometry.centres[cell]] for cell in geometry.names],
            "lands": [
                (land := lands.get(cell)) and viewer.word(land) | {"color": color(str(land))}
                for cell in geometry.names
            ],
            "links": [
                {"ends": [geometry.order[end] for end in link], "length": town["length"][link]}
                for link in links
            ],
            "isOneWay": isinstance(geometry, PlacesGeometry) and geometry.is_one_way,
        }
    return drawings


def map_zones(viewer: Viewer, seat: int | None, tapping: Json | None) -> Iterator[Json]:
    """The table's maps, or a seat's copies. `tapping` is what `tapping_of` gives.

    A map whose contents are all on the layout's own boards is only shown for a pick.
    """
    plan = viewer.screen.zones.maps
    on_boards = {name for board in viewer.screen.boards for name in board.reads}
    for name in viewer.game.rules.maps:
        if (name in plan.personal) == (seat is None):
            continue
        layers = [layer for layer in plan.layers.values() if layer.map == name]
        layers = [layer for layer in layers if layer.name not in plan.undrawn]
        is_tapped = bool(tapping and name == tapping["map"] and seat in (None, tapping["seat"]))
        if is_tapped or not layers or not on_boards.issuperset(layer.name for layer in layers):
            marks = list(_marks(viewer, layers, seat))
            yield {
                "kind": "map",
                "label": in_words(name),
                "map": name,
                "marks": marks,
                "isTapped": is_tapped,
            }


def _marks(viewer: Viewer, layers: Sequence[MapLayer], seat: int | None) -> Iterator[Json]:
    """Each different thing that is on a map, with the cells or links that it is on."""
    game, plan = viewer.game, viewer.screen.zones.maps
    own = [layer for layer in layers if layer.name in game.rules.own]
    for layer in sorted(layers, key=lambda layer: layer in own):
        order = game.rules.maps[layer.map].geometry.order
        owners = range(len(viewer.names)) if layer in own and seat is None else [seat]
        for owner in owners:
            spots, value = defaultdict(list), game.value(viewer.state, layer.name, owner)
            for spot, item in plan.contents(layer, value):
                spots[item].append(spot)
            for item, found in spots.items():
                mark = _mark(viewer, layer, item, owner if layer in own else None)
                if mark.get("seat") is not None and seat is None and item is PIECE:
                    name = viewer.names[mark["seat"]]
                    is_alone = len(own) == 1 or (layer is own[0] and not isinstance(value, tuple))
                    several = {"text": f"{name}: {mark['text']}", "letter": mark["text"][0]}
                    mark |= {"text": name} if is_alone else several
                yield mark | {
                    "cells": [order[spot] for spot in found if not isinstance(spot, tuple)],
                    "links": [[order[end] for end in one] for one in found if type(one) is tuple],
                }


def _mark(viewer: Viewer, layer: MapLayer, item: Any, owner: int | None) -> Json:
    """How a thing is drawn: as a `piece` on its cell, as the cell's `land`, or as a `number`."""
    color = viewer.screen.zones.color
    if (seat := item if isinstance(item, Seat) else layer.owners.get(item)) is not None:
        name = viewer.names[seat]
        letter = item if isinstance(item, str) and len(item) == 1 else None
        return {"form": "piece", "text": name, "seat": seat, "letter": letter}
    if item is PIECE:
        label = in_words(layer.name)
        return {"form": "piece", "text": label, "seat": owner, "color": color(layer.name)}
    value = viewer.value(item, layer.name)
    if is_number(item):
        return value | {"form": "number", "seat": owner}
    if owner is not None and layer.map not in viewer.screen.zones.maps.personal:
        return value | {"form": "piece", "seat": owner}
    return value | {"form": "land", "color": color(viewer.word(item)["text"].replace(" ", "_"))}


def cell_pick(choice: Choice) -> NextPick | None:
    """The pick that a tap on one cell makes. There is none if several moves would take the cell."""
    picks = [pick for pick in choice.next_picks if pick.map and not pick.is_list and pick.moves]
    return picks[0] if len(picks) == 1 and not choice.tray else None


def tapping_of(viewer: Viewer, choice: Choice) -> Json | None:
    """How a map is tapped now: one cell makes a pick, or several are selected as in a tray."""
    if not viewer.game.rules.maps:
        return None
    pick, tray = cell_pick(choice), choice.tray
    if not (town := pick.map if pick else tray and tray.map):
        return None
    order = viewer.game.rules.maps[town].geometry.order
    earlier = choice.next_picks[0].settled if choice.draft else pick.settled if pick else ()
    tapping: Json = {
        "map": town,
        "picked": [order[c] for c in earlier if type(c) is str and c in order],
    }
    tapping["seat"] = _owner(viewer, choice, town)
    if not pick:
        return tapping
    allowed = {pick.offer.pick(move, pick.name) for move in pick.moves}
    cells = [
        {
            "cell": order[cell],
            "isAllowed": cell in allowed,
            "action": {"do": "move", "move": pick.offer.key, "option": index},
        }
        for index, cell in enumerate(pick.options)
    ]
    return tapping | {"options": cells}


def _owner(viewer: Viewer, choice: Choice, town: str) -> int:
    """Whose copy of a map is tapped: the actor's, unless the move marks just one other player's."""
    game, plan, actor = viewer.game, viewer.screen.zones.maps, viewer.state.actor
    if town not in plan.personal:
        return actor
    pick = next(pick for pick in choice.next_picks if pick.map == town and pick.moves)
    names = [
        name for name in game.rules.own if name in plan.layers and plan.layers[name].map == town
    ]
    with suppress(InputError):  # A fault in the rules is reported if the move is made.
        before, after = pick.offer.state, after_step(game, pick.offer.state, pick.moves[0])
        marked = [
            seat
            for seat in range(len(viewer.names))
            if any(
                game.value(before, name, seat) != game.value(after, name, seat) for name in names
            )
        ]
        return marked[0] if len(marked) == 1 else actor
    return actor
