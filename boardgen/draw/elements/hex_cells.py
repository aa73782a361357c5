"""Builds the boxes for each cell of a hex map."""

from collections.abc import Callable, Iterator

from boardgen.draw.elements.boxes.box import Box
from boardgen.draw.elements.boxes.hex_map import HexCell
from boardgen.draw.elements.expansion import Expander
from boardgen.draw.inherited_style import Inherited
from boardgen.layout.hex_data import cell_scopes
from boardgen.layout.model.element import Element, HexMap, made_element
from boardgen.layout.values import Scope

BoxMaker = Callable[[Element, Scope, Inherited, int], Box | None]
_OWN_SIZE = {"icon", "die", "boxes"}


def hex_cells(
    owner: Element,
    grid: HexMap,
    scope: Scope,
    look: Inherited,
    depth: int,
    expander: Expander,
    box: BoxMaker,
) -> Iterator[HexCell]:
    hexes = grid.hexes()
    expander.spend(owner, depth, len(hexes))
    look = look._replace(across=0.5, down=0.5)
    label = made_element(grid.place_of("coordinates"), text="{hex}", font_size="7", valign="top")
    for cell, inner in zip(hexes, cell_scopes(grid, hexes, expander.repeater, scope), strict=True):
        instances = expander.expand([grid.cell] if grid.cell else [], inner, depth)
        made = (box(_six_sided(element), names, look, depth) for element, names in instances)
        boxes = [each for each in made if each]
        label_look = look._replace(color=boxes[-1].look.color) if boxes else look
        yield HexCell(
            cell, boxes, box(label, inner, label_look, depth) if grid.coordinates else None
        )


def _six_sided(element: Element) -> Element:
    """Give an element the cell's shape, unless it has a shape or a size of its own."""
    own = (element.shape, element.size, element.width, element.height)
    if any(value is not None for value in own) or _OWN_SIZE & set(element.kinds):
        return element
    update: dict[str, object] = {"shape": "hexagon"}
    if element.clip is None and element.kinds and "text" not in element.kinds:
        update["clip"] = True
    if not (element.border or element.border_width):
        update["border_width"] = 0.0
    return element.model_copy(update=update)
