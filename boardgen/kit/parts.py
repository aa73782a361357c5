"""The list of a kit's pieces, before any is drawn."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.layout.data import Record
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.model import Component
from boardgen.layout.repetition import Repeater, current_item
from boardgen.layout.sizes import PageSize
from boardgen.layout.tree import Map
from boardgen.layout.units import whole
from boardgen.layout.values import AlreadyReportedError, Scope, as_text

_COUNT_COLUMNS = ("copies", "count", "quantity", "qty")
_NAME_COLUMNS = ("name", "title", "id")


class Part(NamedTuple):
    """A piece and its copies."""

    key: str
    component: Component
    scope: Scope
    size: tuple[float, float]
    copies: int

    @property
    def is_page(self) -> bool:
        return isinstance(self.size, PageSize)

    @property
    def name(self) -> str:
        if self.component.name:
            return self.component.name
        name = _column(self.scope, _NAME_COLUMNS)
        return name if isinstance(name, str) else ""

    @property
    def row_place(self) -> Place | None:
        return _row_place(self.scope)


def list_parts(
    components: Mapping[str, Component], repeater: Repeater, scope: Scope, problems: list[Problem]
) -> list[Part]:
    parts: list[Part] = []
    pieces = 0
    for key, component in components.items():
        try:
            for part in _parts_of(key, component, repeater, scope):
                pieces += max(1, part.copies)
                if pieces > limits.PIECES:
                    message = f"the kit is over the limit of {limits.PIECES:,} pieces"
                    raise error(message, component.place_of("copies"))
                parts += [part] if part.copies else []
        except InputError as mistake:
            problems += mistake.problems
        except AlreadyReportedError:
            continue
        if pieces > limits.PIECES:
            return []
    return parts


def _parts_of(key: str, component: Component, repeater: Repeater, scope: Scope) -> Iterator[Part]:
    if component.broken:
        return
    if component.front is None:
        raise error(f"{key} has no front", component.place, "add front: and an element to draw")
    for inner in repeater.scopes(component, scope):
        bound = component.bound(inner)
        if bound.size is None:
            raise error(f"{key} has no size", component.place, "add one, as in size: [63mm, 88mm]")
        copies = _counted(inner) if bound.copies is None else bound.copies
        yield Part(key, bound, inner, bound.size, copies)


def _counted(scope: Scope) -> int:
    count = _column(scope, _COUNT_COLUMNS)
    try:
        return 1 if count in (None, "") else whole(as_text(count), limits.PIECES)
    except BadValueError as cause:
        hint = "mend the count, or give the component copies: 1 if the column means something else"
        raise error(f"the count {cause}", _row_place(scope), hint) from None


def _column(scope: Scope, names: tuple[str, ...]) -> object:
    if not isinstance(row := current_item(scope), dict):
        return None
    cells = {str(key).lower(): value for key, value in row.items()}
    return next((cells[name] for name in names if name in cells), None)


def _row_place(scope: Scope) -> Place | None:
    row = current_item(scope)
    return row.place if isinstance(row, Record | Map) else None
