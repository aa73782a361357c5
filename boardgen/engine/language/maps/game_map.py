"""Defines the value that a map's name stands for in an expression."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any

from boardgen.engine.language.values import FrozenMap
from boardgen.layout.maps.geometry import CellName, GridGeometry, MapGeometry, PlacesGeometry

KIND = "kind"
CellData = Mapping[CellName, Mapping[str, Any]]


class GameMap(FrozenMap):
    """A map of the game. Its keys, such as `cells`, are what a dot reads: `town.cells`.

    It is compared by a digest of its contents, so it is cheap in a state or in a cache's key.
    """

    __slots__ = ("_digest", "geometry")

    def __init__(self, name: str, geometry: MapGeometry, data: CellData) -> None:
        """`data` has the same keys for every cell, one of which is its `kind`."""
        super().__init__(name=name, cells=geometry.names)
        self.geometry, self.bulk = geometry, (1, 1)
        self[KIND] = FrozenMap({cell: values[KIND] for cell, values in data.items()})
        self["data"] = FrozenMap({cell: FrozenMap(values) for cell, values in data.items()})
        layout: object = None
        if isinstance(geometry, GridGeometry):
            self.update(_grid_keys(geometry))
            layout = geometry.steps, list(geometry.name_at)
        elif isinstance(geometry, PlacesGeometry):
            self.update(_link_keys(geometry))
        self._digest = hashlib.sha256(repr((dict(self), layout)).encode()).hexdigest()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameMap) and self._digest == other._digest

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return f"<map {self['name']} {self._digest}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return GameMap, (self["name"], self.geometry, self["data"])


def _grid_keys(grid: GridGeometry) -> dict[str, object]:
    def grouped(number: Callable[[CellName], int]) -> tuple[tuple[CellName, ...], ...]:
        groups: dict[int, list[CellName]] = {}
        for name in grid.names:
            groups.setdefault(number(name), []).append(name)
        return tuple(tuple(groups[key]) for key in sorted(groups))

    row = FrozenMap({name: cell.row for name, cell in grid.cells.items()})
    column = FrozenMap({name: cell.column for name, cell in grid.cells.items()})
    edge = tuple(
        name
        for (x, y), name in grid.name_at.items()
        if any((x + dx, y + dy) not in grid.name_at for dx, dy in grid.tiling.sides.values())
    )
    return {
        "rows": grouped(row.__getitem__),
        "columns": grouped(column.__getitem__),
        "row": row,
        "column": column,
        "edge": edge,
    }


def _link_keys(places: PlacesGeometry) -> dict[str, object]:
    lengths = {
        (name, other): length
        for name, others in places.links.items()
        for other, length in others.items()
    }
    return {"links": places.pairs, "length": FrozenMap(lengths)}
