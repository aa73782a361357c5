"""Builds the boxes for the cells, names and links of a `map` or a `hex_map`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import cast

from boardgen.base.problems import Problem, error, suggest
from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.map import CellBoxes, GridContent, MapContent, MapLook
from boardgen.draw.elements.boxes.places import PlacesContent
from boardgen.draw.elements.expansion import Expander
from boardgen.draw.inherited_style import Inherited
from boardgen.draw.scene import Stroke
from boardgen.layout.cell_scopes import MAPS, NamedMap, cell_scopes
from boardgen.layout.maps.geometry import CellName, GridGeometry, PlacesGeometry, column_name
from boardgen.layout.maps.tilings import SQUARES
from boardgen.layout.model.element import Element, HexMap, MapDrawing, made_element
from boardgen.layout.values import Scope, look_up

BoxMaker = Callable[[Element, Scope, Inherited, int], Box | None]
_OWN_SIZE = {"icon", "die", "boxes"}


class MapBuilder:
    """Builds the content of one map element, whose placeholders are already filled in."""

    def __init__(
        self,
        owner: Element,
        source: MapDrawing | HexMap,
        look: Inherited,
        depth: int,
        expander: Expander,
        box: BoxMaker,
    ) -> None:
        self._owner, self._source, self._depth = owner, source, depth
        self._look = look._replace(across=0.5, down=0.5)
        self._expander, self._box = expander, box

    def content(self, scope: Scope, stroke: Stroke | None) -> MapContent | None:
        """The map, or None if a placeholder leaves nothing to draw, as a blank shape does."""
        source, owner = self._source, self._owner
        if isinstance(source, HexMap):
            named: NamedMap | None = NamedMap(source.geometry(), {})
            names = "cells" if source.coordinates else "none"
        else:
            named = _chosen_map(source, scope)
            names = source.coordinates or ("edges" if source.name and not source.shape else "none")
        if not named:
            return None
        geometry = named.geometry
        self._expander.spend(owner, self._depth, len(geometry.names))
        scopes = cell_scopes(source, named, self._expander.repeater, scope)
        what = "this hex map" if isinstance(source, HexMap) else "this map"
        look = MapLook(source.across, owner.gap[0] if owner.gap else 0, stroke, what, source.place)
        if isinstance(geometry, PlacesGeometry):
            label = self._label("{cell}") if names != "none" else None
            cells = self._cells(scopes, "circle", label)
            return PlacesContent(geometry, cells, look, self._links(geometry, scope))
        assert isinstance(geometry, GridGeometry)
        if geometry.tiling is SQUARES and names == "edges":
            columns, rows = self._edge_labels(geometry, scope)
            return GridContent(geometry, self._cells(scopes, None, None), look, columns, rows)
        text = "{hex}" if isinstance(source, HexMap) else "{cell}"
        label = self._label(text, font_size="7", valign="top") if names != "none" else None
        shape = None if geometry.tiling is SQUARES else "hexagon"
        return GridContent(geometry, self._cells(scopes, shape, label), look, {}, {})

    def _label(self, text: str, **style: str) -> Element:
        return made_element(self._source.place_of("coordinates"), text=text, **style)

    def _cells(
        self, scopes: Mapping[CellName, Scope], shape: str | None, label: Element | None
    ) -> dict[CellName, CellBoxes]:
        source, cells = self._source, {}
        kinds = source.kinds if isinstance(source, MapDrawing) else {}
        self._check_kinds(kinds, {str(scope.get("kind")) for scope in scopes.values()})
        cell = source.cell
        if isinstance(source, MapDrawing) and source.shape and not cell:
            cell = made_element(source.place, fill=f"{self._look.color.hex} 30%")
        for name, scope in scopes.items():
            boxes = self._boxes([kinds.get(str(scope.get("kind"))), cell], scope, shape)
            look = self._look
            if boxes and shape != "circle":  # The name of a place is not on it, but beside it.
                look = look._replace(color=boxes[-1].look.color)
            named = self._box(label, scope, look, self._depth) if label else None
            cells[name] = CellBoxes(boxes, named)
        return cells

    def _check_kinds(self, styled: Collection[str], found: set[str]) -> None:
        """Warns of a kind that seems misspelt: no cell has it, and another has no element."""
        bare = sorted(found - {*styled, ""})
        for kind in (kind for kind in styled if bare and kind not in found):
            place = self._source.origin["kinds"].key_places[kind]
            message = f"no cell of this map is of the kind {kind}"
            self._expander.problems.append(Problem(message, place, suggest(kind, bare), "warning"))

    def _boxes(
        self, elements: Sequence[Element | None], scope: Scope, shape: str | None
    ) -> list[Box]:
        instances = self._expander.expand(list(filter(None, elements)), scope, self._depth)
        made = (
            self._box(_shaped(element, shape), names, self._look, self._depth)
            for element, names in instances
        )
        return list(filter(None, made))

    def _edge_labels(
        self, grid: GridGeometry, scope: Scope
    ) -> tuple[dict[CellName, Box], dict[CellName, Box]]:
        """The letter of each column and the number of each row, by a cell that lies in it."""
        label = self._label("{item}")
        columns = {column_name(cell.column): name for name, cell in grid.cells.items()}
        rows = {str(cell.row): name for name, cell in grid.cells.items()}

        def boxes(texts: dict[str, CellName]) -> dict[CellName, Box]:
            return {
                name: box
                for text, name in texts.items()
                for box in self._boxes([label], {**scope, "item": text}, None)
            }

        return boxes(columns), boxes(rows)

    def _links(
        self, places: PlacesGeometry, scope: Scope
    ) -> dict[tuple[CellName, CellName], list[Box]]:
        source = cast(MapDrawing, self._source)
        lengths = {(start, end): places.links[start][end] for start, end in places.pairs}
        self._expander.spend(self._owner, self._depth, len(lengths))
        element = source.link
        if not element and set(lengths.values()) != {1}:
            style = {"fill": "white", "padding": "0.5", "radius": "1", "color": "ink"}
            element = made_element(source.place, text="{link.length}", **style)
        links = {}
        for (start, end), length in lengths.items():
            link = {"from": start, "to": end, "length": length}
            links[start, end] = self._boxes([element], {**scope, "link": link}, None)
        return links


def _chosen_map(source: MapDrawing, scope: Scope) -> NamedMap | None:
    given = [key for key in ("name", "shape", "squares") if _is_written(source, key)]
    if not given or ("squares" in given and len(given) > 1):
        hint = 'for example, map: town or map: {shape: "#./##"}'
        raise error("a map takes a name, a shape or both, or else squares", source.place, hint)
    if not all(getattr(source, key) for key in given):
        return None
    named = _named_map(source, scope) if source.name else None
    geometry = named and named.geometry
    if source.link and not isinstance(geometry, PlacesGeometry):
        raise error("link goes with a map of places", source.origin.key_places["link"], "remove it")
    if named and not source.shape:
        return named
    if isinstance(geometry, PlacesGeometry):
        raise error("a shape needs squares or hexes, not places", source.place_of("shape"))
    tiling = geometry.tiling if isinstance(geometry, GridGeometry) else SQUARES
    return NamedMap(source.own_geometry(tiling), {})


def _is_written(source: MapDrawing, key: str) -> bool:
    return getattr(source, key) is not None or key in source.deferred


def _named_map(source: MapDrawing, scope: Scope) -> NamedMap:
    maps = cast(Mapping[str, NamedMap], look_up(MAPS, scope))
    if (name := str(source.name)) not in maps:
        hint = suggest(name, maps) or "add it under maps: in play, or write squares: [5, 5]"
        raise error(f"there is no map {name}", source.place_of("name"), hint)
    return maps[name]


def _shaped(element: Element, shape: str | None) -> Element:
    """Give an element the cell's shape, unless it has a shape or a size of its own."""
    own = (element.shape, element.size, element.width, element.height)
    if not shape or any(value is not None for value in own) or _OWN_SIZE & set(element.kinds):
        return element
    update: dict[str, object] = {"shape": shape}
    if element.clip is None and element.kinds and "text" not in element.kinds:
        update["clip"] = True
    if not (element.border or element.border_width):
        update["border_width"] = 0.0
    return element.model_copy(update=update)
