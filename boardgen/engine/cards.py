"""A spreadsheet's row as a value in play."""

from collections.abc import Mapping
from typing import Any

from boardgen.engine.language.values import FrozenMap
from boardgen.layout.yaml.sheet_nodes import column_key


class Card(FrozenMap):
    """A map whose items are the cells that play reads, and which can look up the others too.

    Only items are sorted, compared, hashed and counted, so a picture or a flavour text cannot
    change a game. A `because`, a fact or a measure can still ask for one by name.
    """

    __slots__ = ("_cells",)

    def __init__(self, items: Mapping[Any, Any], cells: Mapping[str, Any]) -> None:
        """`cells` is the whole row, under the `column_key` of each heading."""
        super().__init__(items)
        self._cells = cells

    def __missing__(self, key: object) -> Any:
        if key in self:
            return self._cells[column_key(str(key))]
        raise KeyError(key)

    def __contains__(self, key: object) -> bool:
        return super().__contains__(key) or (
            isinstance(key, str | int) and column_key(str(key)) in self._cells
        )

    def get(self, key: object, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (dict(self), self._cells)
