"""Lists a kit's pieces, with their sizes and numbers of copies, before any is drawn."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.draw.elements.expansion import Expander
from boardgen.draw.pieces.piece_shape import may_be_shaped, piece_shape
from boardgen.draw.pieces.tuck_net import TuckNet
from boardgen.draw.rulebook.strips import ContentsEntry
from boardgen.draw.scene import Face
from boardgen.kit.parts.tuck_boxes import sized_net
from boardgen.kit.placeholders.scope import backs_names
from boardgen.layout.data_rows import DataRow
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.model.layout import DOCUMENT_KEYS, Component
from boardgen.layout.model.nets import Standee
from boardgen.layout.sizes import PAGE, PAPER_SIZES, PageSize
from boardgen.layout.templates.template import FilledPlace
from boardgen.layout.units import whole
from boardgen.layout.values import AlreadyReportedError, Scope, as_text, current_item
from boardgen.layout.yaml.sheet_nodes import COUNT_COLUMNS
from boardgen.layout.yaml.tree import Map, Scalar

_NAME_COLUMNS = ("name", "title", "id")
_FOOT, _LEAST_FOOT = 0.25, 3.0
"""As a part of a standee's height, and in millimetres."""


class DocumentPage(NamedTuple):
    """One page of a document."""

    number: int
    face: Face
    sections: list[ContentsEntry]


class Part(NamedTuple):
    """A piece and its copies."""

    key: str
    component: Component
    scope: Scope
    size: tuple[float, float]
    copies: int
    shape: str = "rect"
    """The outline that it is cut to."""
    foot: float = 0
    """The depth of a standee's feet."""
    net: TuckNet | None = None
    """For a tuck box, whose one face is its net."""
    leaf: DocumentPage | None = None
    """For a page of a document."""

    @property
    def has_back(self) -> bool:
        return bool(self.foot or (self.component.back and not (self.net or self.leaf)))

    @property
    def is_page(self) -> bool:
        return isinstance(self.size, PageSize)

    @property
    def name(self) -> str:
        if self.component.name:
            return self.component.name
        name = _column(self.scope, _NAME_COLUMNS)
        return name if isinstance(name, str) else ""


def list_parts(
    components: Mapping[str, Component], expander: Expander, scope: Scope, problems: list[Problem]
) -> list[Part]:
    parts: list[Part] = []
    pieces = 0
    for key, component in components.items():
        try:
            for part in parts_of(key, component, expander, scope):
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


def parts_of(key: str, component: Component, expander: Expander, scope: Scope) -> Iterator[Part]:
    if component.broken:
        return
    _check_kind(key, component)
    if _has(component, "document"):
        for inner in expander.repeater.scopes(component, scope):
            yield _document(key, component.bound(inner), inner)
        return
    if (front := component.front) is None:
        raise error(f"{key} has no front", component.place, "add front: and an element to draw")
    is_plain = component.standee or not may_be_shaped(front, expander.layout)
    for inner in expander.repeater.scopes(component, scope):
        bound = component.bound(inner)
        copies = _copies(bound, inner)
        if bound.backs:
            inner = {**inner, "backs": backs_names(bound.backs)}
        if bound.tuck_box:
            yield _tuck_box(Part(key, bound, inner, (0, 0), copies), expander, scope)
            continue
        if bound.size is None:
            raise error(f"{key} has no size", component.place, "add one, as in size: [63mm, 88mm]")
        shape = "rect" if is_plain else piece_shape(front, inner, bound.size, expander)
        foot = _foot(bound.standee.bound(inner), bound.size[1]) if bound.standee else 0
        yield Part(key, bound, inner, bound.size, copies, shape, foot)


def _document(key: str, component: Component, scope: Scope) -> Part:
    """One part that stands for all the pages of a document, until they are known."""
    if not component.document:
        raise error(f"{key} names no document", component.place_of("document"))
    size = component.size or (PAPER_SIZES["a5"] if component.booklet else PAGE)
    return Part(key, component, scope, size, _copies(component, scope))


def _has(component: Component, key: str) -> bool:
    return getattr(component, key) is not None or key in (component.deferred or ())


def _check_kind(key: str, component: Component) -> None:
    kinds = [kind for kind in ("document", "standee", "tuck_box") if _has(component, kind)]
    for name in DOCUMENT_KEYS if "document" not in kinds else ():
        if _has(component, name):
            hint = "add document: and a Markdown file, or remove this"
            raise error(
                f"on a component, {name} goes with document", component.place_of(name), hint
            )
    if len(kinds) > 1:
        message = f"{key} cannot be both a {kinds[0]} and a {kinds[1]}"
        raise error(message, component.place_of(kinds[1]), "make it two components")
    if kinds and "document" not in kinds and component.backs == "duplex":
        message = f"a {kinds[0]} is printed on one side and folded"
        raise error(message, component.place_of("backs"), "remove backs")


def _foot(standee: Standee, height: float) -> float:
    if standee.depth is None:
        return max(_LEAST_FOOT, _FOOT * height)
    if standee.depth < _LEAST_FOOT:
        message = f"a foot must be at least {_LEAST_FOOT:g} mm deep"
        raise error(message, standee.place_of("depth"), "for a plastic stand, use backs: fold")
    return standee.depth


def _tuck_box(part: Part, expander: Expander, scope: Scope) -> Part:
    """Size a box from what it holds, even if this build leaves those components out."""
    assert part.component.tuck_box
    box, components = part.component.tuck_box.bound(part.scope), expander.layout.components
    if box.broken:
        raise AlreadyReportedError
    held: list[Part] = []
    for name in box.holds or ():
        if name not in components:
            raise error(f"there is no component {name}", name.place, suggest(name, components))
        if components[name].tuck_box or components[name].document:
            kind = "a box itself" if components[name].tuck_box else "a document"
            raise error(f"{name} is {kind}", name.place, "name the cards that go in it")
        if components[name].broken:
            raise AlreadyReportedError
        held += parts_of(name, components[name], expander, scope)
    net = sized_net(box, part.component, [(each.size, each.copies) for each in held])
    component = part.component.model_copy(update={"tuck_box": box})
    return part._replace(component=component, size=net.size, net=net)


def _copies(component: Component, scope: Scope) -> int:
    if component.copies is not None:
        return component.copies
    count = _column(scope, COUNT_COLUMNS)
    try:
        return 1 if count in (None, "") else whole(as_text(count), limits.PIECES)
    except BadValueError as cause:
        hint = "mend the count, or give the component copies: 1 if the column means something else"
        place = FilledPlace.of(count.place, count) if isinstance(count, Scalar) else None
        raise error(f"the count {cause}", place or row_place(scope), hint) from None


def _column(scope: Scope, names: tuple[str, ...]) -> object:
    if not isinstance(row := current_item(scope), dict):
        return None
    cells = {str(key).lower(): value for key, value in row.items()}
    return next((cells[name] for name in names if name in cells), None)


def row_place(scope: Scope) -> Place | None:
    row = current_item(scope)
    return row.place if isinstance(row, DataRow | Map) else None
