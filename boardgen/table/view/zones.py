"""All that lies on the table and in front of each player: piles, rows of cards and maps."""

from boardgen.table.choices import Choice
from boardgen.table.view.cards import CardViews
from boardgen.table.view.maps import map_zones
from boardgen.table.view.viewer import Json, Viewer


def zones_of(viewer: Viewer, choice: Choice | None, tapping: Json | None) -> list[Json]:
    """The zones in groups: the table's, and then each player's. A group with none is left out.

    `choice` is that of a person who is to act, and `tapping` says which map they tap.
    """
    screen = viewer.screen
    figures = (*screen.table, *screen.player)
    has_cards = any(screen.zones.has_cards(viewer.state, figure.source) for figure in figures)
    cards = CardViews(viewer, choice.next_picks if choice and has_cards else ())
    groups = []
    for seat in (None, *range(len(viewer.names))):
        rows = list(cards.shared() if seat is None else cards.own(seat))
        rows.sort(key=lambda zone: zone["kind"] != "pile")
        if zones := [*rows, *map_zones(viewer, seat, tapping)]:
            key, title = (
                ("table", "Table") if seat is None else (f"seat {seat}", viewer.names[seat])
            )
            groups.append({"key": key, "title": title, "seat": seat, "zones": zones})
    return groups
